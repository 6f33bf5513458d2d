from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from agent.domain.lists import Values
from agent.sharing.polls.ballot import closing_time
from agent.sharing.polls.rules import parse_poll
from agent.values import now

pytestmark = pytest.mark.channels("telegram", "slack")
THURSDAY = datetime(2026, 3, 5, 18, tzinfo=ZoneInfo("America/New_York"))
PLACES = {"Juniper": 5, "Marlowe": 4, "Quince": 3, "Saffron": 2}


@pytest.fixture
async def poll(chat):
    await chat.has(*(Values(name=name, priority=rank) for name, rank in PLACES.items()))
    [message] = await chat.in_group().say("Where should we go on Friday?")
    return message


@pytest.mark.parametrize(
    ("words", "hours"),
    [
        ("where should we go on Friday?", 21),
        ("where should we go next month", 24),
        ("where should we go close to Dupont?", 24),
        ("where should we go, somewhere close on Friday", 21),
        ("where should we go that closes late", 24),
        ("where should we eat tonight at 8", 1),
        ("where should we go on Friday? closing in 2 hours", 2),
        ("where should we go, voting closes at 9pm", 3),
    ],
)
def test_voting_closes_in_time_to_book(words, hours):
    asked = parse_poll(words)
    assert closing_time(asked.wishes, asked.closes, THURSDAY) == THURSDAY + timedelta(hours=hours)


async def test_anyone_in_the_chat_has_one_changeable_vote_until_the_deadline(
    poll, chat, partner, stranger, bot
):
    group = chat.in_group()
    await partner.in_group().tap(poll, "Juniper")
    await stranger.in_group().tap(poll, "Juniper")
    await stranger.in_group().tap(poll, "Marlowe")
    await group.tap(poll, "Marlowe")
    assert "1 vote: Ben" in poll.text
    assert "2 votes: Cy and Ana" in poll.text
    await bot.restart()
    await bot.run_due(now() + timedelta(days=1))
    assert "Voting has closed" in poll.text
    result = group.messages[-1]
    assert "Marlowe it is, with 2 of 3 votes" in result.text
    assert result.buttons["Book"].endswith(".3")
    assert await chat.listed() == list(PLACES)


async def test_only_the_organiser_swaps_closes_and_breaks_a_tie(poll, chat, partner):
    ana, ben = chat.in_group(), partner.in_group()
    await ben.tap(poll, "Quince")
    for label in ("Swap 3", "Close now"):
        assert "Only the person" in (await ben.tap(poll, label)).text
    await ana.tap(poll, "Swap 3")
    assert poll.labels[:3] == ["Juniper", "Marlowe", "Saffron"]
    assert "Ben" not in poll.text
    await ben.tap(poll, "Saffron")
    await ana.tap(poll, "Juniper")
    [tie] = await ana.tap(poll, "Close now")
    assert tie.labels == ["Juniper", "Saffron"]
    await ben.tap(tie, "Juniper")
    await ana.tap(tie, "Saffron")
    assert "Saffron it is" in tie.text


async def test_a_vote_from_another_chat_does_not_count(poll, stranger):
    [own] = await stranger.say("delete my data")
    await stranger.tap(own, "Cancel", data=poll.buttons["Juniper"])
    assert "Cy" not in poll.text


async def test_anyone_may_type_a_vote(poll, partner, stranger):
    assert (await stranger.in_group().say("i vote 2")).text == "Cy votes for Marlowe."
    await partner.in_group().say("my vote is for quince")
    assert "Marlowe and Quince are level" in (await stranger.in_group().say("whos winning")).text
    await partner.in_group().say("change my vote to the second one")
    assert "2 votes: Cy and Ben" in poll.text
    assert "Which of these" in (await stranger.in_group().say("i vote 7")).text


async def test_the_winner_can_be_booked_and_a_late_vote_is_refused(poll, chat):
    group = chat.in_group()
    await group.say("2")
    assert "Marlowe leads" in (await group.say("who's winning?")).text
    await group.tap(poll, "Close now")
    assert "Voting has closed" in (await group.say("i vote 1")).text
    assert "Marlowe" in (await group.say("book the winner")).text


async def test_a_poll_respects_a_diet(chat):
    cuisines = {"Ember": "Steakhouse", "Fern": "Vegetarian", "Sprout": "Vegan", "Chop": "Barbecue"}
    await chat.has(*(Values(name=name, cuisine=each) for name, each in cuisines.items()))
    [poll] = await chat.in_group().say("where should we go friday? 4 of us, one is vegetarian")
    assert sorted(poll.labels[:2]) == ["Fern", "Sprout"]


async def test_a_poll_offers_the_places_that_were_named_and_closes_when_its_organiser_says(chat):
    await chat.has("Juniper", "Marlowe", "Old Oak", "Tern")
    group = chat.in_group()
    [poll] = await group.say("make a poll with tern and marlowe")
    assert [name for name in await chat.listed() if name in poll.text] == ["Marlowe", "Tern"]
    await group.say("I vote Tern")
    assert "Tern" in (await group.say("end the poll please")).text
    assert "closed" in (await group.say("I vote Marlowe")).text


@pytest.mark.channels("telegram")
async def test_an_option_may_be_named_by_its_first_word(chat):
    await chat.has("Marlowe Oyster Room", "Juniper", "Quince", "Saffron")
    [poll] = await chat.in_group().say("poll: Marlowe / Juniper / Quince")
    assert poll.labels[:3] == ["Marlowe Oyster Room", "Juniper", "Quince"]
