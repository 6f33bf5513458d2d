"""The sheet as people meet it in chat. The merge's many cases are in test_rounds.py."""

import asyncio
import math
import re
from datetime import timedelta

import pytest

from agent.sheets import sync
from agent.sheets.sync import CHECK_ALL_SHEETS
from agent.values import now
from tests.harness import eventually
from tests.standins.sheets import ACCOUNT

on_telegram = pytest.mark.channels("telegram")
KEPT = [
    ["Date nights"],
    [],
    ["Name", "Who said", "Rating"],
    ["Fig", "Sam", "4,5"],
    ["Lune", "", "?!x"],
]


async def test_changes_go_both_ways_and_a_deleted_row_can_be_undone(chat, sheet, a_minute_later):
    card = (await chat.is_offered("Juniper")).cards[0]
    await card.tap("Add")
    assert (sheet.tab.title, sheet.tab.names) == ("Restaurant List", ["Juniper"])

    sheet.tab.add_row({"Restaurant Name": "Fig", "Notes": "Go early"})
    assert await a_minute_later() == []
    assert await chat.listed() == ["Juniper", "Fig"]

    sheet.tab.delete_row("Juniper")
    assert "now off your list: Juniper" in (await a_minute_later()).text
    assert "Undid removing Juniper" in (await chat.say("/undo")).text
    assert sheet.tab.names == ["Fig", "Juniper"]
    assert sheet.tab.cell("Juniper", "Eater DC Rank").value == 4


@on_telegram
async def test_adding_forty_places_takes_at_most_five_requests(chat, google, sheet):
    names = [f"Place {number}" for number in range(40)]
    preview = await chat.say("/import " + "\n".join(names))
    google.calls.clear()
    await preview.tap("Confirm")
    assert sheet.tab.names == names
    assert len(google.requests) <= 5


@on_telegram
async def test_add_works_while_google_is_down_and_the_sheet_follows(bot, chat, google, sheet):
    first, second = (await chat.is_offered("Juniper", "Fig")).cards
    google.fail("*", 429, times=math.inf)
    told = await first.tap("Add")
    assert "sheet will follow" in first.text
    assert "Your list is saved" in told.text
    assert await second.tap("Add") == []
    assert sheet.tab.names == []

    google.recover()
    await bot.run_due(now() + timedelta(minutes=1))
    assert sheet.tab.names == ["Juniper", "Fig"]
    assert "caught up" in chat.messages[-1].text


@on_telegram
async def test_a_run_of_taps_waits_for_a_lull_and_is_one_write(
    bot, chat, google, sheet, monkeypatch
):
    cards = (await chat.is_offered("Juniper", "Fig", "Lune")).cards
    lull = asyncio.Event()
    monkeypatch.setattr(sync, "_wait_for_quiet", lull.wait)
    google.calls.clear()
    for card in cards:
        await card.tap("Add", wait=False)
    await eventually(lambda: all("Undo" in card.labels for card in cards))
    lull.set()
    await bot.settled()
    assert sorted(sheet.tab.names) == ["Fig", "Juniper", "Lune"]
    assert google.requests == ["read", "metadata", "read", "write"]


@on_telegram
async def test_a_discovery_sees_what_was_just_typed_into_the_sheet(bot, chat, sheet):
    await chat.record()
    await bot.tick(CHECK_ALL_SHEETS)
    sheet.tab.add_row({"Restaurant Name": "Fig"})
    await chat.say("/discover")
    assert await chat.listed() == ["Fig"]


@on_telegram
async def test_retries_end_and_leave_it_to_the_minutes_check(bot, chat, google):
    await chat.record()
    google.fail("*", 503, times=math.inf)
    await chat.has("Fig")
    await bot.settled()
    for _ in range(3):
        await bot.run_due(now() + timedelta(days=1))
    assert await bot.parts.pool.fetchval("SELECT count(*) FROM procrastinate_jobs") == 0


@on_telegram
async def test_an_unshared_sheet_is_reported_once_with_the_address(chat, sheet, a_minute_later):
    await chat.record()
    sheet.access = None
    assert f"Share it with {ACCOUNT} as an Editor" in (await a_minute_later()).text
    assert await a_minute_later() == []
    assert ACCOUNT in (await chat.say("Is the sheet up to date?")).text


@on_telegram
@pytest.mark.parametrize(("answer", "left"), [("Confirm", "F"), ("Cancel", "FABCDE")])
async def test_many_vanished_rows_are_asked_about(bot, chat, sheet, a_minute_later, answer, left):
    await chat.has(*"ABCDEF")
    await bot.settled()
    for name in "ABCDE":
        sheet.tab.delete_row(name)
    question = await a_minute_later()
    assert "5 rows vanished" in question.text
    assert await a_minute_later() == []
    assert (len(await chat.listed()), sheet.tab.names) == (6, ["F"])

    await question.tap(answer)
    assert sheet.tab.names == list(left)
    assert await chat.listed() == sorted(left)


class TestASheetThatPeopleKeep:
    @pytest.fixture
    def sheet(self, google):
        return google.create(KEPT)

    async def test_it_is_previewed_before_the_first_write(self, bot, chat, google, sheet):
        await chat.has("Juniper", "Fig")
        await bot.settled()
        preview = (await chat.say("/sheet")).offering("Confirm")
        for words in (
            "tab “Sheet1”",
            "1 place will join your list: Lune",
            "“Rating” as Overall Priority Rank",
            "own columns alone: Who said",
            "C5: Overall Priority Rank “?!x” is not a rank",
        ):
            assert words in preview.text
        assert not google.called("write")

        assert "can't read" not in (await preview.tap("Confirm")).text
        assert sheet.tab.header[:4] == ["Name", "Who said", "Rating", "Booking Website"]
        assert sheet.tab.names == ["Fig", "Lune", "Juniper"]
        assert [(e.name, e.own.priority) for e in await chat.entries()] == [
            ("Juniper", None),
            ("Fig", 4.5),
            ("Lune", None),
        ]
        assert "no change to undo" in (await chat.say("/undo")).text

    @on_telegram
    async def test_a_first_message_brings_the_preview_and_a_no_is_remembered(
        self, bot, chat, google
    ):
        await bot.settled()
        await (await chat.say("/list")).tap("Cancel")
        await bot.restart()
        assert (await chat.say("thanks")).text.count("Sync your list") == 0
        assert not google.called("write")
        assert "Sync your list" in (await chat.say("/sheet")).text


class TestLinkingInChat:
    @pytest.fixture
    def settings(self, google):
        return {"google_credentials_json": google.credentials, "google_sheets_api_url": google.url}

    async def link(self, chat, sheet):
        steps = await chat.say(sheet.url)
        sheet.tab.insert_row(len(sheet.tab.rows), re.search(r"SCOUT-\w+", steps.text)[0].lower())
        return await steps.tap("Done")

    async def test_an_owner_proves_a_sheet_with_a_code(self, chat, sheet):
        await chat.has("Fig")
        sheet.access = None
        steps = await chat.say(f"here's our sheet {sheet.url}")
        code = re.search(r"SCOUT-\w+", steps.text)[0]
        unshared = await steps.tap("Done")
        assert ACCOUNT in unshared.text

        sheet.access = "editor"
        no_code = await unshared.tap("Try again")
        assert f"can't see {code}" in no_code.text

        sheet.tab.insert_row(0, "", code)
        assert "Linked" in (await no_code.tap("Try again")).text
        assert (sheet.tab.header[0], sheet.tab.names) == ("Restaurant Name", ["Fig"])

    @on_telegram
    async def test_a_code_is_no_place_and_works_once(self, chat, google):
        sheet = google.create([["Name", "Food"], ["Fig", "Thai"]])
        await (await self.link(chat, sheet)).tap("Confirm")
        assert await chat.listed() == sheet.tab.names == ["Fig"]
        assert "no code waiting" in (await chat.messages.tap("Done")).text

    @on_telegram
    @pytest.mark.settings(access="open")
    async def test_a_sheet_belongs_to_one_list(self, chat, stranger, sheet):
        await chat.has("Secret Supper")
        await self.link(chat, sheet)
        unproved = await (await stranger.say(sheet.url)).tap("Done")
        assert "Secret" not in unproved.text
        assert "belongs to another list" in (await self.link(stranger, sheet)).text
        assert await stranger.listed() == []

    @on_telegram
    async def test_only_an_owner_links_or_unlinks(self, bot, chat, stranger, sheet):
        await self.link(chat, sheet)
        await stranger.say("hi")
        home, theirs = await chat.record(), await stranger.record()
        async with bot.transaction() as tx:
            await tx.lists.admit(home.list_id, theirs.person_id, owner=False)
            await tx.chats.point(theirs.id, home.list_id)
        for words in ("please disconnect from the sheet", sheet.url.replace("StandIn", "Another")):
            assert "Only an owner" in (await stranger.say(words)).text

        assert "Unlinked" in (await chat.say("/sheet unlink")).text
        await chat.has("Fig")
        await bot.settled()
        assert sheet.tab.names == []


class TestWithoutAKey:
    @pytest.fixture
    def settings(self):
        return {}

    @on_telegram
    async def test_a_pasted_sheet_gets_the_setting_that_is_missing(self, chat, sheet):
        assert "GOOGLE_CREDENTIALS_FILE" in (await chat.say(sheet.url)).text
