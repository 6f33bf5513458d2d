from datetime import timedelta

import pytest

from agent.venues import operator_commands
from tests.house import FRIDAY, at

pytestmark = pytest.mark.channels("telegram")


async def test_a_code_works_once_and_only_for_its_venue(group, ada, bo):
    code = await group.code("Quince")
    hal = group.guest(50, "Hal")
    assert "Staff chat for Quince" in (await hal.say(code)).text
    assert "wrong, used or out of date" in (await bo.say(code)).text

    elsewhere = await group.books(ada, "book Heron tonight at 7 for 2")
    here = await group.books(bo, "book Quince tonight at 7 for 2, we need a high chair")
    assert here in hal.messages[-1].text and "high chair" in hal.messages[-1].text
    assert "can't find" in (await hal.say(f"cancel {elsewhere}")).text
    assert "Ada" not in (await hal.say("tonight")).text


@pytest.mark.channels("telegram", "slack")
async def test_staff_whom_no_setting_admits_run_an_evening_from_a_group(group, bot):
    await bot.restart(access="closed")
    hal, ivy = (group.guest(n, name).in_group("floor") for n, name in [(50, "Hal"), (51, "Ivy")])
    await hal.say(await group.code("Heron"))
    await ivy.say("phone booking Ruiz for 4 at 7:15, 202-555-0143")
    await ivy.say("yes")
    await (await hal.say("move Ruiz to 12:30pm")).tap("Confirm")
    assert "table 3" in (await hal.say("block table 2 until 3pm")).text
    assert "table 4" in (await ivy.say("walk-in 4")).text
    await (await hal.say("tonight's book")).tap("Seat Ruiz")
    assert "Ruiz, 4 · table 3 · seated" in (await hal.say("today")).text
    assert "No table for 4" in (await ivy.say("walk-in 4")).text


async def test_a_no_show_frees_the_table_and_counts_in_the_report(group, ada, bo, bot):
    hal = await group.staff()
    await group.books(ada, "book Quince tonight at 7 for 4, for my birthday")
    await ada.messages.tap("Add the offer")
    await bo.say("book Quince tonight at 7 for 2")
    assert "is booked for" in (await hal.say("no-show Ada")).text
    await group.passes(at("19:20"))
    await hal.say("Ada didn't show")
    assert "Seated" in (await hal.say("walk-in 2")).text

    report = (await operator_commands.report(bot.parts.store, "Quince", days=1)).period.figures
    assert report.model_dump(exclude={"counts", "median_seconds_to_book"}) == {
        "booking_success_rate": 0.5,
        "share_without_staff": 1.0,
        "staff_minutes_saved": 4.0,
        "no_show_rate": 1.0,
        "table_turns_per_day": 1.0,
        "offer_take_rate": 1.0,
        "mean_rating": None,
    }
    assert 0 < report.median_seconds_to_book < 600


async def test_a_large_party_goes_to_the_staff_and_is_told_if_it_lapses(group, ada, bo):
    hal = await group.staff("Heron")
    await group.books(ada, "book Heron on Sunday at 7 for 10")
    assert await group.standing() == []
    await hal.messages.tap("Accept")
    assert "Booked: Heron" in ada.messages.text and "Joined tables" in ada.messages.text

    await group.books(bo, "book Heron on Monday at 7 for 12")
    asked = hal.messages.offering("Accept")
    await group.passes(at("12:05", FRIDAY + timedelta(days=1)))
    assert "didn't answer in time" in bo.messages[-1].text
    assert (asked.labels, await group.standing()) == ([], [("Ada", "Heron", "Sun 19:00", 10)])


async def test_closing_a_date_cancels_nobody_whom_the_staff_have_not_seen(group, ada, bo):
    hal = await group.staff("Heron")
    await group.books(ada, "book Heron on Sunday at 7 for 2")
    question = (await hal.say("close Sunday")).offering("Confirm")
    assert "Ada" in question.text
    await group.books(bo, "book Heron on Sunday at 8 for 2")
    await question.tap("Confirm")
    assert "Bo" in question.text and len(await group.standing()) == 2

    await question.tap("Confirm")
    assert await group.standing() == []
    assert "The restaurant has cancelled this" in ada.messages[-2].text
    assert "closed on Sunday" in (await bo.say("book Heron on Sunday at 8 for 2")).text
    await hal.say("reopen Sunday")
    await group.books(bo, "book Heron on Sunday at 8 for 2")


async def test_a_guest_who_asks_for_a_person_gets_an_answer(group, ada):
    await ada.say("book Quince on Sunday at 7 for 2")
    assert "202-555-0100" in (await ada.say("can I talk to a person?")).text

    hal = await group.staff()
    await ada.say("I'd like to speak to someone about a cake")
    assert "about a cake" in hal.messages[-1].text
    await hal.say("Cancel nothing, we bake!", reply_to=hal.messages[-1])
    assert "Hal at Quince: Cancel nothing, we bake!" in ada.messages[-1].text
    await ada.say("Lemon, please", reply_to=ada.messages[-1])
    assert "Lemon, please" in hal.messages[-1].text


async def test_a_dismissed_chat_cannot_confirm_what_it_began(group, ada, bot):
    hal = await group.staff()
    await group.books(ada, "book Quince on Sunday at 7 for 2")
    question = (await hal.say("cancel Ada")).offering("Confirm")
    await operator_commands.staff_code(bot.parts.store, "Quince", replace=True)
    await question.tap("Confirm")
    assert "not a staff chat" in question.text
    assert len(await group.standing()) == 1


async def test_a_guest_hears_what_the_staff_do_to_their_booking(group, ada):
    hal = await group.staff()
    await group.books(ada, "book Quince on Sunday at 7 for 2")
    await (await hal.say("move Ada to 8:15")).tap("Confirm")
    assert "Changed: Quince\nSunday, March 7 at 8:15 pm" in ada.messages.text

    await group.books(ada, "make it 9 people")
    await hal.messages.tap("Decline")
    assert "Your earlier booking is unchanged" in ada.messages[-1].text

    await group.load("name,hours\nQuince,12:00-15:00")
    assert "falls outside the new hours" in hal.messages[-1].text
    await (await hal.say("cancel Ada")).tap("Confirm")
    assert "The restaurant has cancelled this" in ada.messages[-2].text
    assert await group.standing() == []


async def test_a_wait_whose_own_timer_never_rings_still_ends(group, ada, bot):
    await group.books(ada, "book Quince tonight at 8 for 9")
    group.clock.move_to(at("16:05").timestamp())
    await bot.tick("house.overdue")
    assert "didn't answer in time" in ada.messages[-1].text
