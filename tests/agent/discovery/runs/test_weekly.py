import asyncio
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from adapters.postgres.workers import SLOTS
from agent.discovery.graph import DiscoveryGraph
from agent.discovery.weekly import AT_ONCE, next_time
from agent.domain.lists import Preferences, WeeklyScout
from agent.jobs import Lane
from agent.values import now
from tests.guides import EATER, MICHELIN, closures, guide, place_page
from tests.harness import Answer, eventually

pytestmark = pytest.mark.channels("telegram")
ZONE = "America/New_York"
WEEKLY = "discovery.weekly"
WEEK = timedelta(weeks=1, hours=1)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("weekday", "hour", "after", "due"),
    [
        (4, 9, "2027-01-01 13:59", "2027-01-01 14:00"),
        (4, 9, "2027-01-01 14:00", "2027-01-08 14:00"),
        (4, 21, "2027-01-02 01:00", "2027-01-02 02:00"),
        (4, 9, "2027-03-12 14:00", "2027-03-19 13:00"),
        (6, 2, "2027-03-13 00:00", "2027-03-14 07:00"),
        (6, 1, "2027-11-07 05:00", "2027-11-14 06:00"),
    ],
)
def test_the_next_time_is_local_whatever_the_clocks_do(weekday, hour, after, due):
    plan = WeeklyScout(weekday=weekday, hour=hour, chat_id=1)
    assert next_time(plan, ZONE, utc(after)) == utc(due)


class Calendar:
    def __init__(self, chat, clock):
        self.chat, self.clock = chat, clock

    async def set(self, from_now):
        chat = await self.chat.record()
        async with self.chat.bot.transaction() as tx:
            dining_list = await tx.lists.get(chat.list_id)
            at = dining_list.local_now() + (from_now or timedelta())
            plan = WeeklyScout(
                weekday=at.weekday(), hour=at.hour, minute=at.minute, chat_id=chat.id
            )
            preferences = Preferences(weekly_scout=None if from_now is None else plan)
            await tx.lists.save(dining_list.model_copy(update={"preferences": preferences}))
        return await self.after(timedelta())

    async def after(self, wait):
        before = len(self.chat.messages)
        self.clock.shift(wait)
        await asyncio.gather(self.chat.bot.tick(WEEKLY), self.chat.bot.tick(WEEKLY))
        return Answer(self.chat.messages[before:])


@pytest.fixture
def calendar(chat):
    with time_machine.travel(now()) as clock:
        yield Calendar(chat, clock)


async def test_it_sends_five_unseen_places_once_a_week_and_then_is_silent(
    calendar, bot, partner, tavily
):
    tavily.publish(EATER, guide(*(f"Table {number}" for number in range(5))))
    await partner.record()
    assert await calendar.set(timedelta(hours=3)) == []
    assert await calendar.after(timedelta(hours=1)) == []
    assert tavily.calls == []

    await bot.restart()
    first = await calendar.after(timedelta(days=1))
    assert len(first.cards) == 5
    assert "This week's scout: 5 new places" in first.text
    assert all("More" not in message.labels for message in first)
    assert partner.messages.cards == []

    await bot.restart()
    assert await calendar.after(timedelta(minutes=1)) == []
    second = await calendar.after(WEEK)
    assert len(second.cards) == 2
    assert not {card.name for card in first.cards} & {card.name for card in second.cards}
    assert await calendar.after(WEEK) == []


async def test_a_time_just_past_waits_a_week_and_off_means_off(calendar, tavily):
    await calendar.set(-timedelta(hours=2))
    await calendar.set(None)
    await calendar.after(WEEK)
    await calendar.set(timedelta(hours=3))
    assert tavily.calls == []


@pytest.mark.settings(access="open", daily_discoveries=0)
async def test_a_list_with_no_allowance_left_is_told_once_that_its_week_is_skipped(
    calendar, stranger, tavily
):
    await stranger.say("/start")
    calendar.chat = stranger
    await calendar.set(timedelta(hours=1))
    [told] = await calendar.after(timedelta(hours=2))
    assert "skipped this week's scout" in told.text
    assert await calendar.after(timedelta(minutes=1)) == []
    assert tavily.calls == []


async def test_it_tells_of_awards_and_asks_before_removing_what_closed(calendar, chat, tavily):
    tavily.publish(f"{MICHELIN}tern", place_page("Tern", "One Star"))
    await chat.say("/discover")
    await chat.say("yes")
    await calendar.set(timedelta(hours=1))

    tavily.publish(f"{MICHELIN}tern", place_page("Tern"))
    tavily.publish(f"{MICHELIN}marrow", place_page("Marrow", "Bib Gourmand"))
    tavily.publish(EATER, guide("Tern", "Marrow"))
    tavily.publish("https://dc.eater.com/gone", closures("Alder House", "Other"), found_by="clos")
    news = await calendar.after(timedelta(days=1))
    assert "Tern has lost an award: One Michelin star" in news.text
    assert "Marrow has a new award: Michelin Bib Gourmand" in news.text
    assert "Eater DC reports that Alder House has closed" in news.text
    assert "Quince Row" not in news.text
    assert "Alder House" in await chat.listed()

    assert await calendar.after(WEEK) == []
    await news.tap("Remove")
    assert set(await chat.listed()) == {"Tern", "Marrow", "Quince Row"}


async def test_an_award_is_not_lost_because_its_page_grew_old(calendar, chat, tavily):
    tavily.publish(f"{MICHELIN}tern", place_page("Tern", "One Star"))
    await chat.say("/discover")
    await chat.say("yes")
    await calendar.set(timedelta(hours=1))
    del tavily.pages[f"{MICHELIN}tern"]
    assert await calendar.after(timedelta(days=400)) == []
    assert [entry.restaurant.award for entry in await chat.entries()] == [None] * 4


async def test_many_lists_at_one_hour_leave_room_for_a_persons_own_discovery(
    calendar, bot, chat, monkeypatch
):
    crowd, under_way, go_on = SLOTS[Lane.BACKGROUND] + 1, [], asyncio.Event()
    run = DiscoveryGraph.run

    async def slow_when_weekly(self, context):
        if context.run.request.weekly:
            under_way.append(context.list.id)
            await go_on.wait()
        return await run(self, context)

    monkeypatch.setattr(DiscoveryGraph, "run", slow_when_weekly)
    groups = [chat.in_group(f"club {number}") for number in range(crowd)]
    for number, group in enumerate(groups):
        await group.say(f"new list called Club {number}")
        await Calendar(group, calendar.clock).set(timedelta(hours=1))
    calendar.clock.shift(timedelta(hours=2))
    (schedule,) = (each for each in bot.bot.features.schedules if each.name == WEEKLY)
    await schedule.run()
    await eventually(lambda: len(under_way) >= AT_ONCE)

    await chat.say("/discover", wait=False)
    await eventually(lambda: chat.messages.cards)
    assert len(under_way) == AT_ONCE

    go_on.set()
    await bot.settled()
    assert all(group.messages.cards for group in groups)
