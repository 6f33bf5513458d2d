"""Finding "near" with the geocoder."""

import pytest

from adapters.openstreetmap import nominatim
from agent import calls
from tests.agent.search.town import CIRCLE, DINNERS, place
from tests.harness import Chat
from tests.standins.nominatim import NominatimServer

pytestmark = pytest.mark.channels("telegram")
HERE = (CIRCLE.latitude, CIRCLE.longitude)


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr(nominatim, "SECONDS_BETWEEN_REQUESTS", 0)
    monkeypatch.setattr(calls, "RETRY_PAUSE_SECONDS", 0)
    async with NominatimServer() as server:
        yield server


@pytest.fixture
def settings(server):
    return {"geocoder_url": server.url}


async def test_no_job_asks_the_geocoder_and_its_outage_spoils_no_search(chat, bot, stock, server):
    await stock(place("Fennel", cuisine="Greek", neighbourhood="Shaw"))
    await bot.tick("search.upkeep")
    assert server.calls == []

    server.fail("search", 503, times=100)
    assert "Fennel" in (await chat.say("greek near Shaw")).text
    assert "couldn't place “old mill”" in (await chat.say("greek near the old mill")).text


async def test_near_a_landmark_is_resolved_on_the_map_once(chat, stock, server):
    server.map("Dupont Circle", *HERE, kind="park")
    whole = {"cuisine": "Greek", "hours": DINNERS, "website": "https://taverna.example"}
    await stock(place("Far", km=6, rank=5, **whole), place("Near", km=0.4, rank=3, **whole))

    for _ in range(2):
        answer = await chat.say("greek near Dupont Circle")

    assert [card.name for card in answer.cards] == ["Near", "Far"]
    assert "400 m from Dupont Circle" in answer.text
    assert server.called("search") == ["Dupont Circle, Washington DC"]


@pytest.mark.settings(access="open", daily_fetches=2, daily_fetches_total=3)
async def test_the_geocoder_is_rationed_for_each_and_for_all_but_not_at_home(
    chat, stranger, bot, platform, stock, server
):
    await stock(place("Fennel", cuisine="Greek"))
    await stranger.say("/settings home 14 Elm St NW")
    for landmark in ("old mill", "old mill", "old forge"):
        answer = await stranger.say(f"greek near the {landmark}")
    assert "couldn't place “old forge”" in answer.text
    assert len(server.calls) == 2

    other = Chat(bot, platform, platform.user_id(4), "Di")
    for number in (15, 16):
        await other.say(f"/settings home {number} Elm St NW")
    assert len(server.calls) == 3
    await chat.say("greek near the old forge")
    assert len(server.calls) == 4
