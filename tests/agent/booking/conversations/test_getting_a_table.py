from datetime import date

import pytest

from agent.domain.lists import Preferences, Values, Visit
from agent.domain.pages import Facts, PageEntry, PageKind
from agent.domain.restaurants import Mention
from tests.harness import profile

on_one_channel = pytest.mark.channels("telegram")


async def test_one_message_gets_the_link_and_never_says_booked(ana, clock):
    clock.jump(3, 5, 12)
    (answer,) = await ana.say("four at Juniper next Friday at half seven")
    assert "Juniper · Friday, March 12 at 7:30 pm for 4" in answer.text
    assert "Nothing is booked yet" in answer.text
    assert answer.buttons["Open OpenTable"].endswith("?covers=4&dateTime=2049-03-12T19%3A30")
    assert "no bookings" in (await ana.say("/bookings")).text


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_only_what_is_missing_is_asked_for_and_a_restart_loses_nothing(ana, bot):
    days = await ana.say("/book junipr for me and my wife")
    assert "Which day?" in days.text
    times = await days.tap("Fri Mar 5")
    assert "9:30 pm" not in times[0].labels
    await bot.restart()
    assert "Friday, March 5 at 8 pm for 2" in (await ana.say("8")).text


@on_one_channel
async def test_corrections_replace_the_link(ana):
    first = await ana.say("book Seven Lanterns on Friday at 7:30 for 4")
    assert "Pick 7:30 pm there" in first.text
    assert "at 8 pm for 4" in (await ana.say("make it 8")).text
    (latest,) = await ana.say("one more is coming")
    assert latest.buttons["Open Resy"].endswith("seven-lanterns?date=2049-03-05&seats=5")
    assert first[0].labels == []
    elsewhere = await ana.say("actually Pier 5")
    assert "Pier 5 · Friday, March 5 at 8 pm for 5" in elsewhere.text
    assert "Call them on 202-555-0105" in elsewhere.text
    assert "closed on Monday" in (await ana.say("Juniper on Monday instead")).text


@on_one_channel
async def test_a_place_that_we_do_not_know_needs_no_verb_either(ana):
    (answer,) = await ana.say("four at Blue Door on Friday at half seven")
    assert "Blue Door · Friday, March 5 at 7:30 pm for 4" in answer.text
    (another,) = await ana.say("Kiln, tomorrow at 8 for 2")
    assert "Kiln · Wednesday, March 3 at 8 pm for 2" in another.text
    assert "Fennel Cafe · Friday" in (await ana.say("Fennel Cafe, Friday at 8 for 4")).text
    for kind in ("sushi", "Wine Bar", "North Indian", "outdoor seating"):
        assert "Nothing is booked" not in (await ana.say(f"{kind} for 4 on Friday at 8")).text


@on_one_channel
async def test_next_friday_is_answered_at_once_with_the_other_one_a_tap_away(ana):
    aside, link = await ana.say("four at Juniper next Friday at half seven")
    assert "Friday, March 12 at 7:30 pm for 4" in link.text
    assert "Which Friday? I've taken March 12" in aside.text
    assert "Friday, March 5 at 7:30 pm for 4" in (await aside.tap("Fri Mar 5 instead")).text
    assert (aside.labels, link.labels) == ([], [])


@on_one_channel
async def test_two_fair_readings_get_a_question(ana):
    which = await ana.say("I booked Juniper next Friday at 7 for 6")
    assert "Friday, March 5 or Friday, March 12?" in which.text
    await ana.say("book Juniper on March 12 at 7 for 6")
    either = await ana.say("make it 8")
    assert "March 12 at 7 pm for 8" in (await either.tap("8 people")).text
    twice = await ana.say("November 7 at 1:30am")
    assert "1:30 am EST for 8" in (await twice.tap("1:30 am EST")).text


@on_one_channel
async def test_a_refusal_keeps_the_rest_of_the_request(ana):
    refused = await ana.say("book Juniper today at 1pm for -8")
    assert "at least one person" in refused.text
    assert "1 pm today has already passed" in refused.text
    assert "more than 100" in (await ana.say("7pm for 500")).text
    assert "Tuesday, March 2 at 7 pm for 2" in (await ana.say("2")).text
    assert "no such date" in (await ana.say("February 30")).text


@on_one_channel
async def test_a_change_of_subject_is_no_answer(ana):
    await ana.say("book Juniper")
    assert "Juniper · " not in (await ana.say("find thai food open Friday at 8")).text
    assert "Dropped the request for Juniper" in (await ana.say("/cancel")).text
    assert "Juniper · " not in (await ana.say("Friday")).text
    for request in ("best thai in town", "recommend a steakhouse", "delete Pier 5"):
        await ana.say("/book")
        assert "Which day?" not in (await ana.say(request)).text


@on_one_channel
async def test_buttons_answer_only_for_their_own_person_and_list(ana, partner, stranger):
    days = await ana.in_group().say("/book Juniper")
    assert "isn't part of" in (await partner.in_group().tap(days[0], "Tomorrow")).text
    (link,) = await ana.in_group().say("Friday at 8 for 2", reply_to=days[0])
    await stranger.in_group().tap(link, "I booked it")
    assert "no bookings" in (await ana.say("/bookings")).text
    assert (
        "no longer have" in (await ana.in_group().tap(link, "I booked it", data="1:book:e999")).text
    )


@on_one_channel
async def test_a_polls_winner_is_booked_for_those_who_voted(ana, partner, stranger):
    (poll,) = await ana.in_group().say("Where should we go?")
    for voter in (ana, partner, stranger):
        await voter.in_group().tap(poll, "Juniper")
    (days,) = await (await poll.tap("Close now")).tap("Book")
    link = await (await days.tap("Fri Mar 5")).tap("7 pm")
    assert link[0].buttons["Open OpenTable"].endswith("?covers=3&dateTime=2049-03-05T19%3A00")


@on_one_channel
async def test_a_sources_advice_is_passed_on_with_a_reminder_for_that_day(ana, clock):
    mention = Mention(
        source="The Gazette",
        url="https://gazette.example/best",
        page_title="Best",
        page_kind=PageKind.GUIDE,
        seen_on=date(2049, 1, 1),
        entry=PageEntry(name="Ember", text="Superb. Tables open a month ahead at noon."),
    )
    facts = Facts(booking_link="https://www.exploretock.com/ember")
    await ana.is_offered(profile("Ember", facts=facts, mentions=(mention,)))
    link = await ana.say("book Ember on April 16 at 7 for 2")
    assert "The Gazette: “Tables open a month ahead at noon.”" in link.text
    await link.tap("Remind me")
    assert "not booked yet" in (await ana.say("/bookings")).text
    assert "Nothing is booked yet" in (await ana.say("move Ember to April 17")).text
    assert await clock.reach(3, 16, 12, chat=ana) == []
    (nudge,) = await clock.reach(3, 17, 11, 50, chat=ana)
    assert "Time to book" in nudge.text
    assert "date=2049-04-17" in nudge.buttons["Open Tock"]


async def test_a_date_night_offers_three_untried_places_when_they_are_open(ana):
    await ana.has(
        Values(name="Been There", priority=5.0, visits=(Visit(rating=4),)),
        Values(name="Weekends", priority=4.9, hours="Sa-Su 17:00-22:00"),
        Values(name="Late Friday", priority=4.0, hours="Fr 20:00-23:00"),
    )
    offered = await ana.say("Plan a date night in the next month, Thursday or Friday, 7 to 8")
    assert [line for line in offered.text.splitlines() if line[1:2] == "." or "March" in line] == [
        "1. Juniper",
        "Thursday, March 4 at 7 pm · open then",
        "2. Late Friday",
        "Friday, March 5 at 8 pm · open then",
        "3. Pier 5",
        "Thursday, March 11 at 7 pm · I don't know its hours then",
    ]
    assert "Late Friday · Friday, March 5 at 8 pm for 2" in (await offered.tap("Book 2")).text


@on_one_channel
async def test_a_date_night_keeps_to_the_kind_asked_for_or_says_why_not(ana):
    await ana.has(Values(name="Basil", cuisine="Thai", neighbourhood="Docks"))
    offered = await ana.say("plan a romantic thai date night in Docks")
    assert (offered[0].labels, "1. Basil" in offered.text) == (["Book 1"], True)
    assert "I can't choose by “romantic”" in offered.text
    assert "no untried place (Ethiopian)" in (await ana.say("plan an Ethiopian date night")).text


@on_one_channel
async def test_the_usual_days_times_and_party_are_used(ana, bot):
    usual = Preferences(usual_weekdays=(5,), usual_times=("18:00",), usual_party=3)
    async with bot.transaction() as tx:
        await tx.lists.save((await tx.lists.home()).model_copy(update={"preferences": usual}))
    assert "Saturday, March 6 at 6 pm" in (await ana.say("plan a date night")).text
    (asked,) = await ana.say("book Juniper")
    assert ("3 people" in asked.text, asked.labels[0]) == (True, "Sat Mar 6")


@on_one_channel
async def test_vague_answers_bad_luck_and_giving_up(ana):
    assert "Which one?" in (await ana.say("book Juniper or Pier 5 for 2")).text
    assert "Which day?" in (await ana.say("juniper")).text
    assert "Fri Mar 12" in (await ana.say("next week"))[0].labels
    assert "What time?" in (await ana.say("the 12th")).text
    assert "What time?" in (await ana.say("whenever")).text
    await ana.say("7")
    other_times = await ana.say("it's all booked up")
    assert "at 7:30 pm for 2" in (await other_times.tap("7:30 pm")).text
    assert "Dropped the request" in (await ana.say("never mind")).text


@on_one_channel
async def test_it_is_the_place_on_screen(ana):
    (card,) = (await ana.is_offered("Ember")).cards
    await card.tap("Details")
    assert (
        "Ember · Friday, March 5 at 8 pm for 2" in (await ana.say("book it Friday at 8 for 2")).text
    )


@on_one_channel
async def test_two_branches_are_told_apart(ana):
    await ana.has(*(Values(name="Saffron", address=at) for at in ("1 Dock Rd", "2 Hill St")))
    (which,) = await ana.say("book saffron tomorrow at 8 for 2")
    assert which.labels == ["Saffron (1 Dock Rd)", "Saffron (2 Hill St)"]
    await ana.say("the Hill one")
    assert b"LOCATION:2 Hill St" in (await ana.say("I booked it"))[-1].file[1]


async def test_another_weekday_is_in_the_week_of_the_table_in_hand(ana):
    await ana.say("Kiln on March 17 at 8 for 2")
    assert "Thursday, March 18" in (await ana.say("Thursday instead")).text
    assert "Friday, March 5" in (await ana.say("no, this Friday")).text
