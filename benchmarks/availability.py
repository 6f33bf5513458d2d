"""How long it takes to say who has a table, across a group's every venue.

    python -m benchmarks.availability DATA_FOLDER

Loads `booking/venues_bangalore.csv` into a scratch Postgres, fills the three days of its booking
window, and times what a guest's question runs, from opening the transaction to the answer.
"""

import asyncio
import logging
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from pathlib import Path

import structlog

from adapters.postgres.connections import Pool, open_pool
from adapters.postgres.embedded import embedded_postgres
from adapters.postgres.jobs import SERVE
from adapters.postgres.schema import migrate
from adapters.postgres.store import PostgresStore
from agent.domain.venues import Venue
from agent.store import Transaction
from agent.values import now
from agent.venues.availability import alternatives, occupancy_around, vacancies
from agent.venues.importing.importer import apply_import, plan_import
from agent.venues.importing.venues_file import read_venues
from agent.venues.occupancy import Obstacle
from agent.venues.opening_hours import slots_on
from agent.venues.reservations import Guest, TableRequest

ROUNDS = 300
SHARE_TAKEN = 0.8
TARGET_MS = 50

Question = Callable[[Transaction, Venue, datetime, int], Awaitable[object]]


async def who_has_a_table(tx: Transaction, venue: Venue, starts: datetime, party: int) -> object:
    return await vacancies(tx.house, await tx.house.venues.all(), party, venue.local(starts), now())


async def instead_of_a_full_slot(
    tx: Transaction, venue: Venue, starts: datetime, party: int
) -> object:
    asked = TableRequest(venue_id=venue.id, starts=starts, party=party, guest=Guest())
    occupancy = await occupancy_around(tx.house, venue, starts)
    return await alternatives(tx.house, occupancy, Obstacle.FULL, asked, now())


async def bare_read(tx: Transaction, venue: Venue, starts: datetime, party: int) -> object:
    return await tx.house.venues.get(venue.id)


async def fill(pool: Pool, venues: list[Venue], days: list[datetime], dice: random.Random) -> int:
    """Blocks stand in for parties, since availability reads only the sittings."""
    sittings = [
        (venue.id, table, starts, starts + venue.rules.dining_time)
        for venue in venues
        for day in days
        for table in range(1, len(venue.rules.tables) + 1)
        for starts in slots_on(venue, venue.service_day(day))[table % 3 :: 3]
        if dice.random() < SHARE_TAKEN
    ]
    await pool.executemany("INSERT INTO sittings VALUES ($1, $2, tstzrange($3, $4))", sittings)
    await pool.execute("ANALYZE")
    return len(sittings)


async def measure(url: str, file: bytes) -> None:
    dice = random.Random(1)
    await migrate(url)
    async with open_pool(url) as pool:
        store = PostgresStore(pool, SERVE)
        listings = read_venues(file, "the venues file", "Asia/Kolkata").listings
        async with store.transaction() as tx:
            await apply_import(tx.house, await plan_import(tx.house, listings, now()), now())
            venues = await tx.house.venues.all()
        days = [now() + timedelta(days=ahead) for ahead in range(4)]
        print(f"{len(venues)} venues, {await fill(pool, venues, days, dice):,} sittings")
        questions: list[Question] = [bare_read, who_has_a_table, instead_of_a_full_slot]
        taken: dict[Question, list[float]] = {question: [] for question in questions}
        for _ in range(ROUNDS):
            venue = dice.choice(venues)
            starts = dice.choice(slots_on(venue, venue.service_day(dice.choice(days[1:3]))))
            for question in questions:
                began = time.perf_counter()
                async with store.transaction() as tx:
                    await question(tx, venue, starts, dice.randint(1, 6))
                taken[question].append((time.perf_counter() - began) * 1000)
    bare = statistics.median(taken[bare_read])
    for question, times in taken.items():
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(
            f"{question.__name__.replace('_', ' '):<24} median {median:5.1f} ms"
            f" ({median / bare:3.0f} × bare)   p95 {p95:5.1f} ms (target {TARGET_MS})"
        )


def main() -> None:
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    with tempfile.TemporaryDirectory() as home, embedded_postgres(Path(home)) as url:
        asyncio.run(measure(url, (Path(sys.argv[1]) / "booking/venues_bangalore.csv").read_bytes()))


if __name__ == "__main__":
    main()
