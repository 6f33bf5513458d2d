import asyncio
from functools import partial

import pytest

from adapters.openstreetmap import nominatim
from adapters.openstreetmap.nominatim import Nominatim
from adapters.postgres.connections import open_pool
from adapters.postgres.rate_limit import turn_at
from agent.errors import PassingFault, ServiceError
from tests.standins.nominatim import NominatimServer


@pytest.fixture
async def server():
    async with NominatimServer() as server:
        yield server


async def test_a_place_comes_back_with_its_position_and_areas(server):
    server.map("Fennel\x00", 38.9, -77.04, house_number="12", road="Quay Street")

    [found] = await Nominatim(server.url, "Tablescout").find("Fennel, Washington DC")

    assert (found.name, found.serves_food, found.point.latitude) == ("Fennel", True, 38.9)
    assert found.areas == ("Washington", "District of Columbia")


async def test_requests_made_together_keep_to_the_servers_rate(monkeypatch):
    monkeypatch.setattr(nominatim, "SECONDS_BETWEEN_REQUESTS", 0.06)
    async with NominatimServer(seconds_between_requests=0.05) as server:
        geocoder = Nominatim(server.url, "Tablescout")
        assert await asyncio.gather(*(geocoder.find(word) for word in "abc")) == [[], [], []]


async def test_processes_that_share_a_database_keep_to_it_together(monkeypatch, database_url):
    monkeypatch.setattr(nominatim, "SECONDS_BETWEEN_REQUESTS", 0.06)
    async with (
        NominatimServer(seconds_between_requests=0.05) as server,
        open_pool(database_url) as pool,
    ):
        processes = [
            Nominatim(server.url, "Tablescout", partial(turn_at, pool, "geocoder"))
            for _ in range(3)
        ]
        answers = await asyncio.gather(*(each.find(word) for each in processes for word in "ab"))
        assert answers == [[]] * 6


async def test_a_turn_that_never_ends_holds_up_the_next_only_for_its_limit(database_url):
    async with open_pool(database_url) as pool, asyncio.timeout(30):
        async with turn_at(pool, "geocoder", 0.05, 0), turn_at(pool, "geocoder", 60, 60):
            pass
        assert await pool.fetchval("SELECT free_at > now() + interval '30 s' FROM send_paces")


@pytest.mark.parametrize(
    ("trouble", "fault"),
    [
        (429, PassingFault),
        (503, PassingFault),
        ("disconnect", PassingFault),
        ("timeout", PassingFault),
        (403, ServiceError),
        (200, ServiceError),
    ],
)
async def test_faults_say_whether_another_try_may_help(server, trouble, fault, monkeypatch):
    if trouble == "timeout":
        monkeypatch.setattr(nominatim, "TIMEOUT_SECONDS", 0.05)
    server.fail("search", trouble, times=2)
    with pytest.raises(ServiceError) as raised:
        await Nominatim(server.url, "Tablescout").find("Fennel")
    assert type(raised.value) is fault
