from datetime import timedelta

import pytest
from icalendar import Calendar

from tests.house import FRIDAY, at
from tests.standins.messengers import Messengers

pytestmark = pytest.mark.channels("telegram")

SATURDAY, SUNDAY = FRIDAY + timedelta(days=1), FRIDAY + timedelta(days=2)
THE_TABLE = "a table for 4 at Quince on Sunday at 7"


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_one_message_and_confirm_book_a_sample_venue(chat):
    question = (await chat.say("book The Copper Quince tomorrow at 7 for 4")).offering("Confirm")
    assert "Saturday, March 6 at 7 pm for 4" in question.text
    await chat.say("confirm")
    assert "Booked: The Copper Quince (sample)" in chat.messages.text
    assert "· booked" in (await chat.say("/bookings")).text


async def test_a_confirmation_has_a_reference_and_a_calendar_file(group, ada):
    reference = await group.books(ada, THE_TABLE)
    (event,) = Calendar.from_ical(ada.messages[-1].file[1]).walk("VEVENT")
    assert (event["dtstart"].dt, event["dtend"].dt) == (at("19:00", SUNDAY), at("20:30", SUNDAY))
    assert reference in event["description"]
    assert "Your bookings stand" in (await ada.say("cancel")).text
    assert await group.standing() == [("Ada", "Quince", "Sun 19:00", 4)]


async def test_confirm_tapped_twice_books_once_and_a_day_late_books_nothing(group, ada, bo):
    question = (await ada.say("book Heron tonight at 7 for 2")).offering("Confirm")
    data = question.buttons["Confirm"]
    await question.tap("Confirm", wait=False)
    await question.tap("Confirm", data=data)
    assert len(await group.standing()) == 1

    late = (await bo.say("book Heron tonight at 8 for 2")).offering("Confirm")
    await group.passes(at("12:00", SATURDAY))
    await late.tap("Confirm")
    assert "Not booked" in late.text and "has already passed" in late.text
    assert await group.bot.parts.pool.fetchval("SELECT count(*) FROM reservations") == 1


async def test_a_full_slot_offers_times_then_venues_then_the_waitlist(group, ada, bo):
    await group.books(ada, THE_TABLE)
    (full,) = await bo.say(f"{THE_TABLE}, one of us has a nut allergy")
    assert full.labels == ["5 pm", "5:30 pm", "8:30 pm", "9 pm", "Heron", "Join waitlist"]
    question = (await full.tap("Heron")).offering("Confirm")
    assert "nut allergy" in question.text
    await question.tap("Confirm")
    assert ("Bo", "Heron", "Sun 19:00", 4) in await group.standing()


async def test_the_waitlist_holds_a_freed_table_for_each_in_turn(group, ada, bo):
    cy = group.guest(3, "Cy")
    await group.books(ada, THE_TABLE)
    for guest in (bo, cy):
        await (await guest.say(THE_TABLE)).tap("Join waitlist")
    await (await ada.say("cancel my booking")).tap("Confirm")
    offer = bo.messages[-1]
    take = offer.buttons["Confirm"]
    assert "holding it for you until 3 pm" in offer.text
    assert "came free" not in cy.messages.text

    await group.passes(at("15:01"))
    assert "The hold ran out" in bo.messages[-1].text
    assert "You keep your place" in (await offer.tap("Confirm", data=take)).text
    await cy.messages.tap("Confirm")
    assert await group.standing() == [("Cy", "Quince", "Sun 19:00", 4)]


async def test_if_the_new_time_goes_before_confirm_the_old_booking_stands(group, ada, bo):
    reference = await group.books(ada, THE_TABLE)
    question = (await ada.say("move my booking to 9pm")).offering("Confirm")
    await group.books(bo, "a table for 2 at Quince on Sunday at 9pm")
    await question.tap("Confirm")
    assert f"{reference} stands as it was" in question.text
    assert ("Ada", "Quince", "Sun 19:00", 4) in await group.standing()

    await (await question.tap("Heron")).tap("Confirm")
    assert [each for each in await group.standing() if "Ada" in each] == [
        ("Ada", "Heron", "Sun 21:00", 4)
    ]


async def test_only_its_guest_can_see_or_change_a_booking(group, ada, bo):
    reference = await group.books(ada, THE_TABLE)
    card = ada.messages.offering("Cancel booking")
    (own,) = await bo.say("/venues")
    forged = [
        *card.buttons.values(),
        *(f"1:{verb}:1" for verb in ("htake", "hleave", "hkeep", "hremember")),
    ]
    for data in forged:
        await own.tap("Book Quince", data=data)
    for words in (f"cancel {reference}", "yes", "/bookings", f"/staff cancel {reference}"):
        await bo.say(words)
    assert "Ada" not in bo.messages.text and "Sunday" not in bo.messages.text
    assert reference not in (await ada.in_group().say("/bookings")).text
    assert await group.standing() == [("Ada", "Quince", "Sun 19:00", 4)]


async def test_the_same_request_confirmed_in_two_chats_is_one_booking(group, ada):
    words = "book Heron on Sunday at 7 for 2"
    again = (await ada.in_group().say(words)).offering("Confirm")
    await group.books(ada, words)
    await again.tap("Confirm")
    assert "would be a second table" in again.text
    assert len(await group.standing()) == 1


async def test_needs_are_remembered_only_with_consent_and_an_offer_comes_once(group, ada):
    await group.books(ada, f"{THE_TABLE} for my birthday, I'm allergic to nuts, kiwi and sesame")
    extras = ada.messages.offering("Add the offer")
    later = "a table for 2 at Quince on Monday at 7, it's Jo's birthday"
    assert "kiwi" not in (await ada.say(later)).text
    await extras.tap("Remember me")
    await group.books(ada, later)
    assert "allergic to nuts, kiwi and sesame" in ada.messages.offering("Change").text
    assert ada.messages.text.count("Cake for birthdays") == 1
    await ada.say("forget my needs")
    assert "kiwi" not in (await ada.say("book Heron tonight at 8 for 2")).text


async def test_a_venue_that_needs_a_phone_number_asks_for_it(group, ada):
    assert "needs a phone number" in (await ada.say("book Porch tomorrow at 1pm for 2")).text
    await group.books(ada, "202 555 0177")
    assert await group.standing() == [("Ada", "Porch", "Sat 13:00", 2)]


async def test_a_reminder_follows_a_change_and_a_rating_follows_the_meal(group, ada):
    await group.books(ada, THE_TABLE)
    await group.books(ada, "move my booking to 9pm")
    await group.passes(at("19:01", SATURDAY))
    assert "Reminder" not in ada.messages.text
    await group.passes(at("21:01", SATURDAY))
    reminder = ada.messages[-1]
    assert reminder.labels == ["Keep", "Cancel"]
    await reminder.tap("Keep")
    assert "Kept" in reminder.text
    await group.passes(at("23:01", SUNDAY))
    await ada.say("4")
    assert "4 out of 5" in ada.messages[-1].text


async def test_letters_go_where_the_guest_gave_an_address(group, ada, bo, bot):
    async with Messengers() as post:
        await bot.restart(notify_email_url=post.email_url, notify_sms_url=post.sms_url)
        await group.books(bo, "book Heron tonight at 8 for 2")
        reference = await group.books(
            ada, "book Quince tonight at 8 for 2, ada@example.com, +1 202 555 0143"
        )
        await group.passes(at("18:01"))
    assert [(to, mail["subject"]) for to, mail in post.called("email")] == [
        (["ada@example.com"], "Booked: Quince"),
        (["ada@example.com"], "Reminder: Quince"),
    ]
    assert [reference in sent["message"] for sent in post.called("sms")] == [True, True]


async def test_a_guest_follows_a_link_reads_the_menu_and_checks_who_has_a_table(group, ada, bot):
    async with bot.transaction() as tx:
        quince, *_ = await tx.house.venues.all()
    assert "Daily noon–11 pm" in (await ada.say(f"/start venue-{quince.id}")).text
    assert "Onion soup" in (await ada.say("what's on the menu?")).text
    (free,) = await ada.say("which restaurants have a table for 6 tonight at 8?")
    assert free.labels == ["Heron"]
    (times,) = await ada.say("what's available at Porch tomorrow for 2?")
    assert "at noon, 12:30 pm, 1 pm, 1:30 pm, 2 pm, 2:30 pm, 3 pm, 3:30 pm." in times.text


async def test_deleting_a_guests_data_leaves_only_the_name_on_what_is_to_come(group, ada, bot):
    await group.books(ada, f"{THE_TABLE}, ada@example.com, nut allergy")
    await bot.parts.pool.execute("DELETE FROM people WHERE name = 'Ada'")
    assert await bot.parts.pool.fetchval("SELECT guest FROM reservations") == {"name": "Ada"}
    await group.passes(at("23:00", SUNDAY))
    await bot.tick("house.forget")
    assert await bot.parts.pool.fetchval("SELECT guest FROM reservations") == {}


async def test_a_guest_hears_of_a_letter_that_could_not_be_sent(group, ada, bot):
    async with Messengers() as post:
        post.mailboxes_unknown.add("ada@example.com")
        await bot.restart(notify_email_url=post.email_url)
        bot.expect_failed_jobs = True
        await group.books(ada, f"{THE_TABLE}, ada@example.com")
        while "couldn't send" not in ada.messages.text:
            await bot.run_due(at("13:00"))
    assert len(await group.standing()) == 1


async def test_changing_ones_number_does_not_text_any_number_of_phones(group, ada, bot):
    async with Messengers() as post:
        await bot.restart(notify_sms_url=post.sms_url, daily_guest_messages=2)
        await group.books(ada, f"{THE_TABLE}, +1 202 555 0140")
        for last in (1, 2):
            await (await ada.say(f"my number is +1 202 555 014{last}")).tap("Confirm")
    assert [sent["to"][-1] for sent in post.called("sms")] == ["0", "1"]
    assert "couldn't send" in ada.messages.text


async def test_a_cancelled_booking_comes_off_the_calendar(group, ada):
    await group.books(ada, THE_TABLE)
    await ada.say("cancel my booking")
    await ada.say("yes")
    added, cancelled = (Calendar.from_ical(each.file[1]) for each in ada.messages if each.file)
    assert cancelled["method"] == "CANCEL"
    assert cancelled.walk("VEVENT")[0]["uid"] == added.walk("VEVENT")[0]["uid"]
