import asyncio

import pytest

from agent.domain.pages import Facts, PageEntry, PageKind
from agent.domain.restaurants import Mention
from agent.values import now
from tests.harness import eventually, profile

SEVEN = ["Juniper", "Marlowe", "Quince", "Saffron", "Tamarind", "Umber", "Verbena"]
with_buttons = pytest.mark.channels("telegram", "slack")


async def test_five_cards_come_at_a_time_and_more_numbers_on(chat):
    batch = await chat.is_offered(*SEVEN)
    assert [card.name for card in batch.cards] == SEVEN[:5]
    assert (
        batch.cards[0].text
        == "1. Juniper · 4.0 from one guide\nLevantine · $$$ · Navy Yard\nCooked over fire."
    )
    assert batch.cards[0].labels == ["Add", "Skip", "Details"]
    assert (batch[-1].text, batch[-1].labels) == ("2 more places left.", ["More", "Add all"])
    more = await batch.tap("More")
    assert [card.text.split(" ·")[0] for card in more.cards] == ["6. Umber", "7. Verbena"]
    assert "More" not in batch[-1].labels + more[-1].labels


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_add_edits_the_card_and_undo_reopens_it(chat):
    card = (await chat.is_offered(*SEVEN)).cards[1]
    assert await card.tap("Add") == []
    assert "Added by Ana" in card.text
    assert await chat.listed() == ["Marlowe"]
    await card.tap("Undo")
    assert card.labels == ["Add", "Skip", "Details"]
    assert await chat.listed() == []
    await card.tap("Add")
    assert await chat.listed() == ["Marlowe"]


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_a_card_still_works_after_a_restart(chat, bot):
    card = (await chat.is_offered("Juniper")).cards[0]
    await bot.restart()
    await card.tap("Add")
    assert await chat.listed() == [card.name]


@pytest.mark.channels("telegram")
async def test_a_card_waits_at_an_interrupt_and_works_even_if_its_thread_is_lost(chat, bot):
    card = (await chat.is_offered("Juniper")).cards[0]
    paused = "SELECT count(*) FROM checkpoint_writes WHERE channel = '__interrupt__'"
    assert await bot.parts.pool.fetchval(paused) == 1
    await bot.parts.pool.execute("TRUNCATE checkpoints, checkpoint_writes, checkpoint_blobs")
    await card.tap("Add")
    assert await chat.listed() == ["Juniper"]


async def test_undecided_cards_come_back_under_their_numbers_and_decided_ones_do_not(chat):
    first = await chat.is_offered(*SEVEN)
    await first[0].tap("Add")
    await first[2].tap("Skip")
    again = await chat.is_offered(*SEVEN)
    assert [card.text.split(" ·")[0] for card in again.cards] == [
        *("2. Marlowe", "4. Saffron", "5. Tamarind", "6. Umber", "7. Verbena")
    ]


async def test_numbers_start_again_once_no_card_is_open(chat):
    await (await chat.is_offered("Juniper", "Marlowe")).tap("Add all")
    assert sorted(await chat.listed()) == ["Juniper", "Marlowe"]
    assert "up to date" in (await chat.is_offered("Juniper", "Marlowe")).text
    assert (await chat.is_offered("Quince")).text.startswith("1. Quince")


@with_buttons
async def test_add_and_skip_at_the_same_moment_have_one_effect(chat, partner, bot):
    card = (await chat.in_group().is_offered("Juniper")).cards[0]
    add, skip = card.buttons["Add"], card.buttons["Skip"]
    taps = [(chat, "Add", add), (partner, "Skip", skip), (chat, "Add", add)]
    await asyncio.gather(*(who.tap(card, label, data=data) for who, label, data in taps))
    assert await bot.parts.pool.fetchval("SELECT count(*) FROM changes") == 1
    assert await chat.listed() == (["Juniper"] if "Added by Ana" in card.text else [])


@with_buttons
async def test_every_chats_copy_of_a_card_shows_who_decided_it(chat, partner):
    mine = (await chat.is_offered("Juniper")).cards[0]
    await (await partner.is_offered("Juniper")).tap("Skip")
    assert "Skipped by Ben" in mine.text


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_details_cites_each_source_and_leaves_the_card_open(chat):
    mention = Mention(
        source="Eater DC",
        url="https://dc.eater.com/maps/best",
        page_title="The best",
        page_kind=PageKind.GUIDE,
        seen_on=now().date(),
        entry=PageEntry(name="Juniper"),
        quote="Order the lamb.",
    )
    facts = Facts(address="1 Elm St", hours="Mo-Su 17:00-22:00", booking_link="https://b.example/j")
    card = (await chat.is_offered(profile("Juniper", mentions=(mention,), facts=facts))).cards[0]
    [details] = await card.tap("Details")
    for expected in ("Eater DC · 4.0", "“Order the lamb.”", "1 Elm St", "10"):
        assert expected in details.text
    assert details.links == [mention.url, facts.booking_link]
    assert "Add" in card.labels


@pytest.mark.parametrize("name", ["Chez_Léa *Bar <3", "鮨" * 30])
@pytest.mark.channels("telegram", "slack", "terminal")
async def test_awkward_names_and_long_descriptions_stay_text(chat, name):
    card = (await chat.is_offered(profile(name, description="<b>&\x1b " * 2000))).cards[0]
    assert card.name == name
    assert "<b>&" in card.text
    await card.tap("Add")
    assert await chat.listed() == [name]


async def test_a_skip_can_be_explained_listed_and_taken_back(chat):
    card = (await chat.is_offered("Juniper")).cards[0]
    await card.tap("Skip")
    await card.tap("Not for us")
    assert "fewer like it" in card.text
    assert "Juniper · not for us" in (await chat.say("what did we skip?")).text
    await (await chat.say("unskip junipr")).tap("Add")
    assert await chat.listed() == ["Juniper"]


async def test_undo_in_words_names_the_change_and_goes_back_one_at_a_time(chat):
    batch = await chat.is_offered(*SEVEN)
    await batch[0].tap("Add")
    await batch[1].tap("Skip")
    assert (await chat.say("/undo")).text == "Undid skipping Marlowe."
    assert (await chat.say("undo")).text == "Undid adding Juniper."
    assert "no change to undo" in (await chat.say("undo that")).text
    assert batch.cards[0].labels == batch.cards[1].labels == ["Add", "Skip", "Details"]


@pytest.mark.channels("telegram")
async def test_a_tap_waits_for_the_list_before_it_claims_and_so_cannot_deadlock(chat, bot):
    [card, _] = await chat.is_offered("Juniper")
    list_id, pool = (await chat.record()).list_id, bot.parts.pool
    waiting = """SELECT true FROM pg_stat_activity
                 WHERE datname = current_database() AND wait_event_type = 'Lock'"""
    async with pool.acquire() as db, db.transaction():
        await db.execute("SELECT FROM lists WHERE id = $1 FOR NO KEY UPDATE", list_id)
        await card.tap("Add", wait=False)
        await eventually(lambda: pool.fetchval(waiting))
        await db.execute("SELECT FROM proposals FOR NO KEY UPDATE NOWAIT")
    await bot.settled()
    assert await chat.listed() == ["Juniper"]
