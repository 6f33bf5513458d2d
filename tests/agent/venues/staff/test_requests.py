from typing import get_args

import pytest

from agent.venues.staff.handlers import ORDERS
from agent.venues.staff.requests import OrderKind

pytestmark = pytest.mark.channels("telegram")


def test_every_order_has_a_handler():
    assert set(ORDERS) == set(get_args(OrderKind))


async def test_a_phone_booking_is_filled_in_as_the_caller_speaks(group):
    hal = await group.staff("Heron")
    await hal.say("phone booking tomorrow")
    await hal.say("8")
    await hal.say("4")
    assert "Saturday, March 6 at 8 pm for 4" in (await hal.say("Ruiz")).text
    await hal.say("yes, book it")
    assert await group.standing() == [("Ruiz", "Heron", "Sat 20:00", 4)]


async def test_an_order_beats_the_guests_rule_for_the_same_words(group):
    hal = await group.staff("Heron")
    await (await hal.say("phone booking Ruiz, 4 tomorrow at 8")).tap("Confirm")
    assert "Take this off the book" in (await hal.say("cancel Ruiz, they can't come")).text
    assert "Ruiz, 4" in (await hal.say("bookings tomorrow")).text


async def test_what_is_denied_is_not_done(group):
    hal = await group.staff("Heron")
    await (await hal.say("phone booking Ruiz, 4 tonight at 8")).tap("Confirm")
    for words in (
        "Ruiz is not here",
        "don't seat Ruiz",
        "is Ruiz here?",
        "is Ruiz here",
        "ping when Ruiz is here",
    ):
        assert "Seated" not in (await hal.say(words)).text


async def test_hurried_orders(group):
    hal = await group.staff("Heron")
    assert "for 3 · table 3" in (await hal.say("3 walk ins t3")).text
    assert "Finished" in (await hal.say("t3 done")).text
    assert "Take this booking" in (await hal.say("book Kerr, 2 people sunday 7pm")).text


async def test_only_a_staff_chat_is_shown_the_staffs_help(group, ada):
    assert "walk-in 2" in (await (await group.staff()).say("/help")).text
    assert "/staff" not in (await ada.say("/help")).text


async def test_what_the_staff_say_is_not_taken_for_a_search(group, chat):
    hal = await group.staff("Heron")
    await chat.say(await group.code("Heron"))
    await hal.say("walk-in 2 Garcia")
    assert "Try “tonight”" in (await hal.say("can someone fix the dishwasher?")).text
    assert "Porch" not in (await hal.say("find me a good thai place")).text
    assert "No booking under “Lopez”" in (await chat.say("find Lopez")).text
    puzzled = await chat.say("Garcia wants something vegetarian, somewhere quiet?")
    assert "I've done nothing" in puzzled.text and "Seated: Heron" in puzzled.text


async def test_an_order_that_fits_several_venues_is_settled_with_a_tap(group):
    mia = await group.staff(None)
    earlier, later = [(await mia.say(f"walk-in {size}")).offering("Heron") for size in (2, 3)]
    assert "out of date" in (await earlier.tap("Heron")).text
    await later.tap("Heron")
    assert await group.standing() == [("Walk-in", "Heron", "Fri 12:00", 3)]


class TestWithAModel:
    @pytest.fixture
    def settings(self, clock, openai):
        return {"access": "closed", **openai.settings}

    async def test_staff_on_a_closed_bot_get_the_model_and_strangers_do_not(
        self, group, ada, openai
    ):
        hal = await group.staff("Heron")
        openai.understands(do="staff", order="walk_in", party=3, tables=["4"])
        await ada.say("three people at the door, table 4")
        assert openai.asked("Requests") == []
        question = (await hal.say("tres personas en la puerta, mesa 4")).offering("Confirm")
        assert "Seat a walk-in · for 3 · table 4" in question.text
        assert await group.standing() == []
        await question.tap("Confirm")
        assert await group.standing() == [("Walk-in", "Heron", "Fri 12:00", 3)]

    async def test_in_a_staff_chat_the_orders_take_the_place_of_a_members_skills(
        self, group, chat, openai
    ):
        openai.understands(do="thanks")
        await chat.say("qué noche tan larga")
        await chat.say(await group.code("Heron"))
        await chat.say("qué noche tan larga")
        member, staff = (each["messages"][0]["content"] for each in openai.called("Requests"))
        assert "discover(" in member and "staff(" not in member
        assert "staff(" in staff and "discover(" not in staff
        assert "menu(" in staff and "menu(" not in member and "wishes(" in member
        assert len(staff) < len(member)

    async def test_a_correction_replaces_the_read_back(self, group, openai):
        hal = await group.staff("Heron")
        openai.understands(do="staff", order="book", guest="Ruiz", when="tomorrow 8", party=4)
        first = (await hal.say("apunta a Ruiz mañana a las 8, cuatro")).offering("Confirm")
        openai.understands(do="staff", order="book_more", party=6)
        await (await hal.say("perdón, son seis personas al final")).tap("Confirm")
        assert first.labels == []
        assert await group.standing() == [("Ruiz", "Heron", "Sat 20:00", 6)]
