import asyncio
from datetime import UTC, date, datetime

import pytest
from icalendar import Calendar

on_one_channel = pytest.mark.channels("telegram")


def event_in(messages):
    (content,) = [message.file[1] for message in messages if message.file]
    return Calendar.from_ical(content).walk("VEVENT")[0]


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_from_i_booked_it_to_the_visit(ana, bot, clock):
    link = await ana.say("book Juniper on Friday at 7:30 for 4")
    noted = await link.tap("I booked it")
    assert "you booked Juniper: Friday, March 5 at 7:30 pm for 4" in noted.text
    assert event_in(noted).start == datetime(2049, 3, 6, 0, 30, tzinfo=UTC)
    await bot.restart()
    assert await clock.reach(3, 3, 12, chat=ana) == []
    (reminder,) = await clock.reach(3, 4, 10, chat=ana)
    assert "Tomorrow: Juniper" in reminder.text
    asked = await clock.reach(3, 6, 10, chat=ana)
    assert "How was Juniper on Friday?" in asked.text
    await asked.tap("5")
    (visit,) = (await ana.entries())[0].own.visits
    assert (visit.on, visit.rating) == (date(2049, 3, 5), 5)


@on_one_channel
async def test_the_other_members_hear_once_though_both_tap(ana, partner, clock):
    await partner.say("thanks")
    (link,) = await ana.in_group().say("/book Juniper on Friday at 7:30 for 4")
    await asyncio.gather(*(each.in_group().tap(link, "I booked it") for each in (ana, partner)))
    assert (ana.messages.text + partner.messages.text).count(" booked Juniper") == 1
    assert "already in your plans" in (await ana.say("we booked juniper friday 7:30 for 4")).text
    await clock.reach(3, 4, 10, chat=ana)
    assert [each.messages.text.count("Tomorrow: Juniper") for each in (ana, partner)] == [1, 1]


@on_one_channel
async def test_the_time_that_was_free_may_differ_from_the_time_asked_for(ana):
    await ana.say("book Juniper on Friday at 7:30 for 4")
    assert "Friday, March 5 at 8:15 pm for 4" in (await ana.say("I booked it for 8:15")).text


@on_one_channel
async def test_a_move_takes_its_reminder_and_calendar_entry_along(booked, partner, clock):
    first = event_in(booked.messages)
    await partner.say("thanks")
    question = await booked.say("move Friday's dinner to Sunday at 8")
    moved = await question.tap("Confirm")
    assert "must be told too: 202-555-0101" in question.text
    assert "Ana moved Juniper to Sunday, March 7 at 8 pm for 4" in partner.messages.text
    assert event_in(moved)["uid"] == first["uid"]
    assert event_in(moved)["sequence"] > first["sequence"]
    assert await clock.reach(3, 6, 9, chat=booked) == []
    assert "Sunday, March 7" in (await clock.reach(3, 6, 10, chat=booked)).text


async def test_bookings_cancels_a_plan_and_its_reminders(booked, clock):
    question = await (await booked.say("/bookings")).tap("Cancel 1")
    await question.tap("Confirm")
    assert "out of your plans" in question.text
    assert "must be told too" in question.text
    assert await clock.reach(3, 4, 10, chat=booked) == []
    assert await clock.reach(3, 6, 10, chat=booked) == []


@on_one_channel
async def test_a_change_that_could_be_to_either_plan_asks_which(booked):
    await booked.say("I booked Pier 5 on Saturday at 8 for 2")
    which = await booked.say("one more is coming")
    assert "Move Pier 5 to Saturday, March 6 at 8 pm for 3?" in (await which.tap("2")).text
    assert "no booking like that" in (await booked.say("cancel my table on Sunday")).text
    assert "no booking like that" in (await booked.say("cancel my table at Ember")).text


@on_one_channel
async def test_a_plan_is_changed_or_called_off_in_everyday_words(booked):
    for words, asked in {
        "we can't make it at 7:30, can we do 8?": "Move Juniper to Friday, March 5 at 8 pm for 4?",
        "we'll be 6": "Move Juniper to Friday, March 5 at 7:30 pm for 6?",
        "move my booking to 9 because the train is late": "at 9 pm for 4?",
        "cancel my booking, my son is ill": "Call off Juniper",
        "we can't come on Friday": "Call off Juniper",
        "Something came up, so I need to cancel": "Call off Juniper",
    }.items():
        question = await booked.say(words)
        assert asked in question.text
        await question.tap("Cancel")
    assert "no booking like that" in (await booked.say("change my Ember booking to 9")).text
    assert "Where?" in (await booked.say("tomorrow at 7 for 2")).text
    await booked.say("Pier 5")
    assert "Dropped the request for Pier 5" in (await booked.say("please cancel")).text


@on_one_channel
async def test_a_question_that_events_have_overtaken_does_nothing(booked, partner):
    stale = await booked.say("move Juniper to 9")
    await (await partner.say("cancel junipr")).tap("Confirm")
    await stale.tap("Confirm")
    assert "has changed since" in stale.text
    assert "no bookings" in (await booked.say("my reservations")).text


@on_one_channel
async def test_a_reminder_whose_time_has_passed_is_dropped(booked, clock):
    assert await clock.reach(3, 5, 20, chat=booked) == []


@on_one_channel
async def test_words_answer_the_morning_after_and_add_a_new_place(ana, clock):
    await ana.say("I booked Blue Heron tonight at 8 for 2")
    assert "Today: Blue Heron" in (await clock.reach(3, 2, 18, chat=ana)).text
    assert "put it on your list" in (await clock.reach(3, 3, 10, chat=ana)).text
    await ana.say("4/5, get the oysters")
    entry = (await ana.entries())[-1]
    (visit,) = entry.own.visits
    assert (entry.name, visit.on) == ("Blue Heron", date(2049, 3, 2))
    assert (visit.rating, visit.note) == (4, "get the oysters")


@on_one_channel
async def test_no_visit_is_recorded_for_those_who_did_not_go(booked, clock):
    asked = await clock.reach(3, 6, 10, chat=booked)
    await asked.tap("We didn't go")
    assert "No visit" in asked.text
    assert (await booked.entries())[0].own.visits == ()


async def test_calling_a_plan_off_takes_it_off_the_calendar(booked):
    def latest_event():
        files = [each.file[1] for each in booked.messages if each.file]
        return Calendar.from_ical(files[-1]).walk("VEVENT")[0]

    added = latest_event()
    await (await booked.say("cancel my booking")).tap("Confirm")
    cancelled = latest_event()
    assert (cancelled["uid"], cancelled["status"]) == (added["uid"], "CANCELLED")
    assert cancelled["sequence"] > added["sequence"]
