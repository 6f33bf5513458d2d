"""How long a search takes over 10,000 restaurants, and how much memory the process then holds.

    python -m benchmarks.search_speed DATA_FOLDER MODEL_FOLDER [--places N]

Another process fills the catalogue with invented places. This one, with the whole bot assembled,
then times words to finished cards, in turn with a floor: one bare ranked full-text query.
"""

import argparse
import asyncio
import random
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from agent.domain.geo import Point
from agent.domain.lists import DiningList, Values
from agent.domain.pages import Facts, PageEntry, PageKind
from agent.domain.restaurants import Mention, Profile
from agent.lists.changes import begin_change
from agent.search import wording
from agent.search.finder import Finder
from agent.search.places import sentences_in
from agent.search.vocabulary import CUISINE_NAMES
from benchmarks.search_bench import indexed, opened, real_mentions
from bot import services
from bot.wiring import assemble

ROUNDS = 20
ON_THE_LIST = 200
SENTENCES_A_PLACE = 7
CENTRE = Point(latitude=38.9047, longitude=-77.0365)
AREAS = ("Dupont Circle", "Georgetown", "Navy Yard", "Shaw", "Petworth", "Capitol Hill")
QUERIES = (
    "somewhere romantic and Italian near Dupont, open Friday at 8",
    "oysters and natural wine",
    "cozy Japanese, not sushi, under $100 a head",
    "Thai in Georgetown, cheapest first",
    "open now near me",
    "vegan with a patio",
    "somewhere we haven't been for a birthday",
    "top 10 tacos within 3 km",
    "a lively place with dumplings and cocktails",
    "Michelin star seafood tomorrow at 7",
    "halal Nordic for $, open Monday at 4am",
    "surprise me",
    "karolimo bistrow",
)
FLOOR = """
    SELECT id FROM search_documents, websearch_to_tsquery('english', 'oysters or wine') AS query
    WHERE words @@ query ORDER BY ts_rank(words, query) DESC LIMIT 5
"""


async def real_sentences(data: Path) -> list[str]:
    """So that words are as common or rare as they really are. Each is embedded only once, but
    every place holds, and is scanned by, its own copy."""
    texts = (mention.entry.text for mention in await real_mentions(data))
    return sorted({sentence for text in texts for sentence in sentences_in(text)})


def invented(dice: random.Random, pool: list[str]) -> Profile:
    syllables = dice.choices(["ka", "ro", "li", "mo", "ve", "sa", "tu", "ne", "pi", "da"], k=4)
    name = f"{''.join(syllables).title()} {dice.choice(['Bistro', 'House', 'Room', 'Table'])}"
    opens, closes = dice.randint(11, 18), dice.randint(20, 25) % 24
    days = f"{dice.choice(['Mo', 'Tu', 'We'])}-{dice.choice(['Fr', 'Sa', 'Su'])}"
    facts = Facts(
        cuisine=dice.choice(sorted(CUISINE_NAMES)).title(),
        price="$" * dice.randint(1, 4),
        neighbourhood=dice.choice(AREAS),
        hours=f"{days} {opens}:{dice.choice(['00', '30'])}-{closes:02}:{dice.choice(['00', '30'])}",
        point=Point(
            latitude=dice.gauss(CENTRE.latitude, 0.1), longitude=dice.gauss(CENTRE.longitude, 0.1)
        ),
    )
    mention = Mention(
        source="The Table",
        url="https://table.example/guide",
        page_title="Where to eat",
        page_kind=PageKind.GUIDE,
        seen_on=date(2026, 1, 1),
        entry=PageEntry(
            name=name, text=" ".join(dice.sample(pool, SENTENCES_A_PLACE)), facts=facts
        ),
    )
    return Profile(
        name=name,
        facts=facts,
        award="One Michelin star" if dice.random() < 0.02 else None,
        mentions=(mention,),
        source_ranks={"The Table": dice.randint(20, 50) / 10},
    )


async def fill(data: Path, model: Path, home: Path, places: int) -> None:
    dice = random.Random(1)
    pool = await real_sentences(data)
    async with opened(model, home) as parts:
        _, dining_list = await indexed(parts, (invented(dice, pool) for _ in range(places)))
        async with parts.store.transaction() as tx:
            change = await begin_change(tx, dining_list.id, None, "setting up")
            for each in await tx.catalogue.restaurants(range(1, ON_THE_LIST + 1), dining_list.id):
                await change.add(Values(), each)
        await indexed(parts, [])
        await parts.pool.execute("VACUUM ANALYZE")


async def answer(finder: Finder, dining_list: DiningList, words: str) -> None:
    searcher = await finder.searcher(dining_list, CENTRE)
    results = await finder.page(
        searcher, await finder.begin(searcher, await finder.understand(searcher, words))
    )
    for number, hit in enumerate(results.hits):
        wording.card(hit, number, 1, results.search, searcher.local_now())


async def measure(model: Path, home: Path) -> None:
    async with opened(model, home) as parts:
        await assemble(parts, [])
        finder = await parts.shared(services.finder)
        async with parts.store.transaction() as tx:
            dining_list = await tx.lists.home()
        started = time.perf_counter()
        await answer(finder, dining_list, QUERIES[0])
        print(f"First search, which loads the model and the city: {since(started):.0f} ms")
        taken: dict[str, list[float]] = {words: [] for words in QUERIES}
        floor = []
        for words in QUERIES * ROUNDS:
            started = time.perf_counter()
            await answer(finder, dining_list, words)
            taken[words].append(since(started))
            started = time.perf_counter()
            await parts.pool.fetch(FLOOR)
            floor.append(since(started))
    for words, each in taken.items():
        print(f"{median(each):6.1f} ms  {words}")
    searches = [each for times in taken.values() for each in times]
    print(f"Search: p50 {median(searches):.1f} ms, p95 {p95(searches):.1f} ms")
    print(f"The slowest query's first run: {max(times[0] for times in taken.values()):.1f} ms")
    print(f"Floor:  p50 {median(floor):.1f} ms, p95 {p95(floor):.1f} ms")
    print(f"Search p95 is {p95(searches) / p95(floor):.1f} times the floor's")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


def since(started: float) -> float:
    return (time.perf_counter() - started) * 1000


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def fill_apart(data: Path, model: Path, home: Path, places: int) -> None:
    asyncio.run(fill(data, model, home, places))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path, help="the model is downloaded here if it is absent")
    parser.add_argument("--places", type=int, default=10_000)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the catalogue between runs")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        home = arguments.keep or Path(scratch) / "home"
        if not home.exists():
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                apart.submit(
                    fill_apart, arguments.data, arguments.model, home, arguments.places
                ).result()
        asyncio.run(measure(arguments.model, home))
