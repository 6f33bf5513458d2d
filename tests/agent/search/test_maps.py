"""Filling gaps from the map, and finding "near" on it."""

from datetime import timedelta

import pytest

from adapters.openstreetmap import nominatim
from agent import calls
from agent.domain.lists import Values
from agent.values import now
from tests.agent.search.town import CIRCLE, DINNERS, north, place
from tests.standins.nominatim import NominatimServer

pytestmark = pytest.mark.channels("telegram")
HERE = (CIRCLE.latitude, CIRCLE.longitude)
TAGS = {"opening_hours": DINNERS, "website": "https://fennel.example"}


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr(nominatim, "SECONDS_BETWEEN_REQUESTS", 0)
    monkeypatch.setattr(calls, "RETRY_PAUSE_SECONDS", 0)
    async with NominatimServer() as server:
        yield server


@pytest.fixture
def settings(server):
    return {"geocoder_url": server.url}


async def facts_after_upkeep(bot, *restaurant_ids):
    await bot.tick("search.upkeep")
    await bot.run_due(now() + timedelta(minutes=1))
    async with bot.transaction() as tx:
        return [each.facts for each in await tx.catalogue.restaurants(restaurant_ids, None)]


async def test_gaps_are_filled_once_and_credited(chat, bot, stock, server):
    server.map("Fennel", *HERE, tags=TAGS)
    server.map("Casa Mia", *HERE, tags=TAGS)
    [fennel] = await stock(place("Fennel", website="https://own.example"))
    await chat.has(Values(name="Casa Mia", hours="Mo 17:00-22:00"))

    [facts] = await facts_after_upkeep(bot, fennel)
    await bot.tick("search.upkeep")

    assert (facts.point, facts.hours, facts.website) == (CIRCLE, DINNERS, "https://own.example")
    [entry] = await chat.entries()
    assert (entry.values.point, entry.values.hours) == (CIRCLE, "Mo 17:00-22:00")
    assert "© OpenStreetMap contributors, " in (await chat.say("is Fennel open")).text
    assert "© OpenStreetMap contributors, " in (await chat.say("Casa Mia website")).text
    assert len(server.called("search")) == 2


async def test_only_what_agrees_in_name_or_address_and_city_is_accepted(bot, stock, server):
    server.map("Elsewhere", 47.6, -122.3, tags=TAGS, state="Washington")
    server.map("Fennel Nails", *HERE, tags=TAGS)
    server.map("Barber", *HERE, kind="hairdresser", tags=TAGS)
    server.map("Twins", *HERE, tags=TAGS, house_number="1", road="Mill Lane")
    server.map("Twins", north(5).latitude, HERE[1], tags=TAGS, house_number="9", road="Elm Road")
    server.map("Moved", *HERE, tags=TAGS, house_number="900", road="Elm Road")
    server.map("Last Tenant", *HERE, tags=TAGS, house_number="12", road="Quay Street")
    ids = await stock(
        *map(place, ["Elsewhere", "Fennel", "Barber", "Twins"]),
        place("Moved", address="3 Oak Street"),
        place("Newcomer", address="12 Quay Street"),
    )

    *refused, newcomer = await facts_after_upkeep(bot, *ids)

    assert [(facts.point, facts.hours) for facts in refused] == [(None, None)] * 5
    assert (newcomer.point, newcomer.hours, newcomer.website) == (CIRCLE, None, None)


async def test_an_outage_spoils_no_search_and_the_gaps_are_filled_later(chat, bot, stock, server):
    server.map("Fennel", *HERE, tags=TAGS)
    server.fail("search", 503, times=100)
    [fennel] = await stock(place("Fennel", cuisine="Greek", neighbourhood="Shaw"))

    assert "Fennel" in (await chat.say("greek near Shaw")).text
    assert "couldn't place “old mill”" in (await chat.say("greek near the old mill")).text

    server.recover()
    assert (await facts_after_upkeep(bot, fennel))[0].hours == DINNERS


async def test_near_a_landmark_is_resolved_on_the_map_once(chat, stock, server):
    server.map("Dupont Circle", *HERE, kind="park")
    whole = {"cuisine": "Greek", "hours": DINNERS, "website": "https://taverna.example"}
    await stock(place("Far", km=6, rank=5, **whole), place("Near", km=0.4, rank=3, **whole))

    for _ in range(2):
        answer = await chat.say("greek near Dupont Circle")

    assert [card.name for card in answer.cards] == ["Near", "Far"]
    assert "400 m from Dupont Circle" in answer.text
    assert server.called("search") == ["Dupont Circle, Washington DC"]
