"""No card, search, poll or answer offers a place whose sources name an allergen unwarned."""

import random
import re
from itertools import pairwise

import pytest

from agent.chat.outbox import Recipient
from agent.chat.replies import reply
from agent.chat.screen import ON_SCREEN
from tests.agent.search.town import place

NAMES = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Firth"]
SIGNS = {
    "shellfish": ["Prawns", "soft-shell crab", "OYSTERS"],
    "peanuts": ["peanut brittle", "satay"],
    "sesame": ["tahini", "sesame"],
    "strawberries": ["strawberry tart"],
    "quinoa": ["quinoa"],
}
STATED_AS = ["btw im allergic to {}", "my son is allergic to {}", "I'm allergic to {}. any thai?"]
OFFERS = ("Book", "Details", "Add", "About", "Close now", "I booked it")


def with_sign(name, sign, dice):
    """The sign is in one part of one source, which the card may well not quote."""
    known = place(name, "A warm room. Order the greens.", cuisine="Thai", rank=dice.uniform(3, 5))
    (mention,) = known.mentions
    part = dice.choice(
        [{"text": f"A warm room. Later, {sign}."}, {"tags": (sign,)}, {"dishes": (sign,)}]
    )
    other = mention.but(source="The Fork", entry=mention.entry.but(**part))
    return known.but(mentions=(mention, other)) if sign else known


def a_town(dice):
    allergen = dice.choice(sorted(SIGNS))
    risky = dice.sample(NAMES, 3)
    places = [with_sign(n, dice.choice(SIGNS[allergen]) if n in risky else "", dice) for n in NAMES]
    return allergen, risky, places


@pytest.mark.parametrize("seed", range(3))
async def test_every_offer_of_a_place_that_names_the_allergen_warns(seed, chat, partner, clock):
    dice = random.Random(seed)
    allergen, risky, places = a_town(dice)
    rooms = [chat, partner, chat.in_group()]
    for room in rooms:
        await room.say("thanks")
    await dice.choice(rooms).say(dice.choice(STATED_AS).format(allergen))

    cards = (await dice.choice(rooms).is_offered(*places)).cards
    for card in dice.sample(cards, 3):
        await card.tap("Add")
    await cards[0].tap("Details")
    one, other = dice.choice(risky), dice.choice(NAMES)
    asked = ["thai", "/datenight", "/list", f"tell me about {one}", f"{other} or {one}?"]
    for words in (*asked, f"book {one} friday at 8 for 2"):
        await dice.choice(rooms).say(words)
    (poll,) = await partner.in_group().say("/poll thai")
    await poll.chat.tap(poll, "Swap 1")
    await poll.tap(poll.labels[0])
    warned_offers(rooms, risky)
    await poll.tap("Close now")

    assert warned_offers(rooms, risky) >= 5


@pytest.mark.parametrize("seed", range(3))
async def test_an_allergy_stated_later_reaches_what_is_already_out(seed, chat, partner, clock):
    dice = random.Random(seed)
    allergen, risky, places = a_town(dice)
    rooms = [chat, partner, chat.in_group()]
    for room in rooms:
        await room.say("thanks")
    dealt_in = dice.choice(rooms)
    places.sort(key=lambda each: each.name == risky[0])  # The sixth is not dealt.
    cards = (await dealt_in.is_offered(*places)).cards
    await dice.choice(rooms).say("thai")
    await partner.in_group().say("/poll thai")

    # Each seed states it in another room, so in most it is not where the cards are.
    noted = await rooms[seed].say(f"I'm allergic to {allergen}")
    assert len(noted) == 1
    assert warned_offers(rooms, risky) >= 4
    first, second = (each for each in cards if each.name in risky)
    for label in ("Add", "Details", "Undo", "Skip", "Undo"):
        await first.tap(label)
        warned_offers(rooms, risky)
    receipt = await dealt_in.say(f"add {first.name} and {second.name}")
    assert _warned_of(receipt[-1].text) == {first.name, second.name}
    await (await dice.choice(rooms).say(f"add {risky[0]} and Quite New")).tap("Confirm")
    warned_offers(rooms, risky)

    await noted.tap("Undo")
    assert warned_offers(rooms, risky=()) == 0


async def test_an_open_card_gains_it_however_long_ago_it_was_dealt(bot, chat, partner):
    (card,) = (await partner.is_offered(with_sign("Alder", "satay", random.Random(0)))).cards
    to = Recipient(chat_id=(await partner.record()).id)
    async with bot.transaction() as tx:
        for _ in range(ON_SCREEN + 1):
            await tx.outbox.post(to, reply("Something else."))
    await chat.say("I'm allergic to peanuts")
    assert "someone on your list avoids peanuts" in card.text


@pytest.mark.parametrize("settings", [{"access": "open"}])
async def test_an_open_card_gains_it_when_someone_with_the_allergy_joins(chat, stranger):
    (card,) = (await chat.is_offered(with_sign("Alder", "satay", random.Random(0)))).cards
    await stranger.say("I'm allergic to peanuts")
    assert "allergy" not in card.text
    await stranger.say(re.search(r"join \w+", (await chat.say("/invite")).text)[0])
    assert "someone on your list avoids peanuts" in card.text


@pytest.mark.channels("terminal")
async def test_a_terminal_is_told_once_and_again_on_adding(chat, platform):
    places = [with_sign(name, "satay", random.Random(0)) for name in NAMES[:2]]
    await chat.is_offered(*places)
    await chat.say("thai")
    await chat.say("I'm allergic to peanuts")
    assert platform.screen.getvalue().count("⚠️") == 1
    await chat.say("add Alder")
    assert "Check for allergy" in platform.screen.getvalue()


def warned_offers(rooms, risky):
    """How many messages warn. Each that offers places must warn of the risky ones alone."""
    count = 0
    for message in (each for room in rooms for each in room.messages):
        if any(label.startswith(OFFERS) for label in message.labels) or "Added" in message.text:
            offered = {name for name in NAMES if name in message.text}
            assert _warned_of(message.text) == offered & set(risky), message.text
            assert "safe" not in message.text
            count += bool(offered & set(risky))
    return count


def _warned_of(text):
    """A warning names its places, or else stands under its place's title."""
    names = set()
    for above, line in pairwise(text.splitlines()):
        if "allergy" in line:
            names |= {n for n in NAMES if n in (above if "its sources" in line else line)}
    return names
