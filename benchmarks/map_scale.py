"""What a city of 25,000 mapped places costs: in stalls, in memory, and in search's time.

    python -m benchmarks.map_scale DATA_FOLDER MODEL_FOLDER [--mapped N] [--places N]

Another process serves the map. This one, with the whole bot assembled, searches a catalogue, loads
and joins the map, and then searches in turn with the map and without it.
"""

import argparse
import asyncio
import json
import os
import random
import resource
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path

from adapters.openstreetmap.overpass import Overpass
from agent.catalogue.map_data import city_maps
from agent.domain.cities import city_named
from agent.domain.lists import DiningList
from agent.search.finder import Finder
from benchmarks.search_bench import indexed, opened
from benchmarks.search_speed import CENTRE, QUERIES, answer, invented, p95, real_sentences, since
from bot.parts import Parts, quotas
from bot.wiring import assemble
from tests.standins.openstreetmap import OverpassServer

ROUNDS = 10
NEIGHBOURHOODS = 400
SYLLABLES = [onset + vowel for onset in "bdfgklmnprstvz" for vowel in "aeiou"]
MAP_QUERIES = ("what's open near me", "kebab", "vegan burger near me")


def serve_the_map(data: Path, mapped: int, pipe: Connection) -> None:
    """Real places' tags, under invented names and in invented spots."""
    real = json.loads((data / "places" / "osm_helsinki.json").read_bytes())["elements"]
    dice, server = random.Random(1), OverpassServer()
    for number in range(mapped + NEIGHBOURHOODS):
        name = "".join(dice.choices(SYLLABLES, k=3)).title()
        point = CENTRE.but(
            latitude=dice.gauss(CENTRE.latitude, 0.06), longitude=dice.gauss(CENTRE.longitude, 0.06)
        )
        tags = (
            dice.choice(real)["tags"] if number < mapped else {"name": "Park", "place": "quarter"}
        )
        others = {key: value for key, value in tags.items() if key not in ("name", "building")}
        server.map(f"{name} {tags['name'].split()[-1]}", point, **others)

    async def serve() -> None:
        async with server:
            pipe.send(server.settings["overpass_url"])
            await asyncio.Event().wait()

    asyncio.run(serve())


async def timed_round(finder: Finder, dining_list: DiningList) -> list[float]:
    times = []
    for words in (*QUERIES, *MAP_QUERIES):
        started = time.perf_counter()
        await answer(finder, dining_list, words)
        times.append(since(started))
    return times


async def stalls_during(work: asyncio.Task[None]) -> list[float]:
    """How late the event loop was for each of a run of short sleeps."""
    stalls = []
    while not work.done():
        started = time.perf_counter()
        await asyncio.sleep(0.005)
        stalls.append(since(started) - 5)
    await work
    return stalls


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def resident_megabytes() -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 2**10


async def measure(data: Path, model: Path, places: int, url: str) -> None:
    dice, pool = random.Random(1), await real_sentences(data)
    async with opened(model) as parts:
        await assemble(parts, [])
        finder, home = await indexed(parts, (invented(dice, pool) for _ in range(places)))
        await timed_round(finder, home)
        peak, resident, started = peak_megabytes(), resident_megabytes(), time.perf_counter()

        city_maps.WAIT_SECONDS = 3600
        maps = city_maps.CityMaps(
            parts.store, Overpass(url, parts.settings.user_agent()), 50, await quotas(parts)
        )
        stalls = await stalls_during(
            asyncio.create_task(maps.catch_up(city_named(home.city), None))
        )
        count = await parts.pool.fetchval("SELECT places FROM city_maps")
        print(
            f"Loaded {count:,} mapped places and tried {places:,} joins: {since(started):,.0f} ms"
        )
        print(f"The event loop was late by: p95 {p95(stalls):.0f} ms, at most {max(stalls):.0f} ms")

        await indexed(parts, [])
        await parts.pool.execute("VACUUM ANALYZE")
        await timed_round(finder, home)
        with_map, without = list[float](), list[float]()
        for _ in range(ROUNDS):
            with_map += await timed_round(finder, home)
            async with hidden(parts):
                without += await timed_round(finder, home)
    print(f"Search p95: {p95(with_map):.1f} ms with the map, {p95(without):.1f} ms without")
    print(f"That is {p95(with_map) / p95(without):.2f} times")
    print(f"Peak memory rose by {peak_megabytes() - peak:.0f} MB")
    print(f"Resident memory rose by {resident_megabytes() - resident:.0f} MB")


@asynccontextmanager
async def hidden(parts: Parts) -> AsyncIterator[None]:
    """An empty table in the map's place."""
    await parts.pool.execute(
        """ALTER TABLE mapped_places RENAME TO set_aside;
           CREATE TABLE mapped_places (LIKE set_aside INCLUDING ALL)"""
    )
    yield
    await parts.pool.execute(
        "DROP TABLE mapped_places; ALTER TABLE set_aside RENAME TO mapped_places"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path, help="the model is downloaded here if it is absent")
    parser.add_argument("--mapped", type=int, default=25_000)
    parser.add_argument("--places", type=int, default=500, help="in the catalogue")
    arguments = parser.parse_args()
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    serving = (arguments.data, arguments.mapped, theirs)
    context.Process(target=serve_the_map, args=serving, daemon=True).start()
    asyncio.run(measure(arguments.data, arguments.model, arguments.places, ours.recv()))
