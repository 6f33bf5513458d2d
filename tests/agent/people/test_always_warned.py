"""No card, search, poll or answer offers a place whose sources name an allergen unwarned."""

import random

import pytest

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


@pytest.mark.parametrize("seed", range(3))
async def test_every_offer_of_a_place_that_names_the_allergen_warns(seed, chat, partner, clock):
    dice = random.Random(seed)
    allergen = dice.choice(sorted(SIGNS))
    risky = dice.sample(NAMES, 3)
    places = [with_sign(n, dice.choice(SIGNS[allergen]) if n in risky else "", dice) for n in NAMES]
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
    checked = [*_offers_in(rooms)]
    await poll.tap("Close now")

    checked += _offers_in(rooms)
    assert sum(bool(set(names) & set(risky)) for _, names in checked) >= 5
    for text, names in checked:
        assert text.count("allergy") == len(set(names) & set(risky)), text
        assert "safe" not in text


def _offers_in(rooms):
    for message in (each for room in rooms for each in room.messages):
        if any(label.startswith(OFFERS) for label in message.labels):
            yield message.text, [name for name in NAMES if name in message.text]
