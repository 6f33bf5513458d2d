import pytest

from tests.agent.booking.conversations.conftest import clock  # noqa: F401
from tests.agent.search.town import place

TOWN = [
    place("Tern", "Crab cakes and lobster rolls on the pier.", cuisine="Seafood", rank=4.9),
    place("Heron", "Whole grilled fish, and little else.", cuisine="Seafood", rank=4.1),
    place("Ember", "A steakhouse with a pork chop.", cuisine="American", price="$$$$", rank=4.8),
    place("Fern", "A vegetarian menu, and wheelchair access.", cuisine="American", price="$$"),
    place("Lotus", "Papaya salad with peanuts.", cuisine="Thai", price="$$", rank=4.5),
]


@pytest.fixture
def base_settings(base_settings, tmp_path):
    """With a source of its own, the bot loads no sample places."""
    return {**base_settings, "pages_dir": tmp_path}


@pytest.fixture
async def town(bot, clock):  # noqa: F811
    async with bot.transaction() as tx:
        city = (await tx.lists.home()).city
        return {each.name: await tx.catalogue.add(city, each) for each in TOWN}


def card_for(answer, name):
    return next(each for each in answer.cards if each.name == name)
