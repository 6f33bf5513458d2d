"""Fetches each city's map once a week, for all lists and processes."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from contextvars import Context
from datetime import timedelta
from itertools import islice

import structlog

from agent.calls import timed
from agent.catalogue.map_data.gap_filling import fill_gaps
from agent.catalogue.map_data.mapped_places import CityExtract, MapServer
from agent.catalogue.map_data.name_similarity import keys_of
from agent.catalogue.map_data.neighbourhoods import Neighbourhoods
from agent.catalogue.map_data.repository import CityMap, SearchableRow
from agent.chat.access.quotas import OverQuota, Paid, Quotas
from agent.domain.cities import City
from agent.domain.geo import Point, country_of
from agent.errors import DatabaseFault, PassingFault, ServiceError
from agent.store import Store
from agent.values import now

FRESH_FOR = timedelta(days=7)
RETRY_AFTER = timedelta(minutes=50)
"""So that the next hourly upkeep tries again."""
WAIT_SECONDS = 5.0
WIDEST_RADIUS_KM = 30
PLACES_A_BATCH = 250
LEAST_TO_COMPARE = 100
"""A city with more places does not lose half of them in a week: such an answer is partial."""

_NUMBER_FIRST = {"US", "CA", "GB", "IE", "FR", "AU", "NZ", "ZA", "IN", "SG", "MY", "PH", "TH", "VN"}

log = structlog.get_logger()


class CityMaps:
    """A download is a task and not a job, since it may take minutes and nothing waits for it."""

    def __init__(
        self, store: Store, server: MapServer | None, radius_km: float, quotas: Quotas
    ) -> None:
        self._store, self._server, self._quotas = store, server, quotas
        self._radius_km = min(radius_km, WIDEST_RADIUS_KM)
        self._refreshing: dict[str, asyncio.Task[None]] = {}
        self._one_at_a_time = asyncio.Lock()

    def refresh(self, city: City, payer_id: int | None) -> None:
        """Begin a download, if one is due and the payer's allowance has room."""
        if self._server and city.centre and city.name not in self._refreshing:
            refreshing = self._refresh(self._server, city, city.centre, payer_id)
            task = self._refreshing[city.name] = asyncio.create_task(refreshing, context=Context())
            task.add_done_callback(lambda _: self._refreshing.pop(city.name))

    async def catch_up(
        self, city: City, payer_id: int | None, *, filling_seconds: float | None = None
    ) -> None:
        """Fill the city's gaps, from a new map if one is due and comes soon."""
        self.refresh(city, payer_id)
        if task := self._refreshing.get(city.name):
            await asyncio.wait([task], timeout=WAIT_SECONDS)
        with suppress(TimeoutError):  # The next call goes on from there.
            async with asyncio.timeout(filling_seconds):
                await fill_gaps(self._store, city)

    async def aclose(self) -> None:
        for task in (tasks := list(self._refreshing.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _refresh(
        self, server: MapServer, city: City, centre: Point, payer_id: int | None
    ) -> None:
        try:
            async with self._store.transaction() as tx:
                at = now()
                is_ours = await tx.map_data.claim(city.name, at, at - FRESH_FOR, at - RETRY_AFTER)
                if is_ours:
                    await self._quotas.spend(tx, Paid.CITY_MAP, payer_id)
            if is_ours:
                await self._download(server, city, centre)
                await fill_gaps(self._store, city)
        except (ServiceError, DatabaseFault, OverQuota) as error:
            log.warning("map_unavailable", cause=str(error), effect="The last good one is kept.")

    async def _download(self, server: MapServer, city: City, centre: Point) -> None:
        try:
            async with self._one_at_a_time, server.extract(centre, self._radius_km) as extract:
                with timed("map_loaded", city=city.name) as logged:
                    logged["places"] = await self._load(city, extract)
        except asyncio.CancelledError:  # The process is ending, so the next one may ask at once.
            async with self._store.transaction() as tx:
                await tx.map_data.release(city.name)
            raise

    async def _load(self, city: City, extract: CityExtract) -> int:
        """In one transaction, so that a fault leaves the last map whole."""
        rows, count, at = _rows(extract, city), 0, now()
        async with self._store.transaction() as tx:
            before = await tx.map_data.city_map(city.name)
            while batch := await asyncio.to_thread(list, islice(rows, PLACES_A_BATCH)):
                await tx.map_data.write_places(city.name, batch, at)
                count += len(batch)
            had = before.places if before else 0
            if count < (had / 2 if had >= LEAST_TO_COMPARE else min(had, 1)):
                raise PassingFault("Overpass", f"it gave {count} places where there were {had}")
            await tx.map_data.complete(city.name, CityMap(at, count, extract.neighbourhoods))
        return count


def _rows(extract: CityExtract, city: City) -> Iterator[SearchableRow]:
    """Each with its neighbourhood, and its address as the country writes one."""
    neighbourhoods = Neighbourhoods(extract.neighbourhoods)
    number_first = country_of(city.timezone or "") in _NUMBER_FIRST
    for place in extract.places:
        parts = [place.house_number, place.street][:: 1 if number_first else -1]
        facts = place.facts.but(
            address=place.street and " ".join(filter(None, parts)),
            neighbourhood=place.facts.neighbourhood or neighbourhoods.around(place.point),
        )
        whole = place.but(facts=facts)
        json = whole.model_dump_json(exclude_defaults=True)
        yield SearchableRow(json, keys_of(whole, city), whole.search_words)
