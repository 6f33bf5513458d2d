"""The background work behind search: embedding what is new, and filling gaps from the map."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import structlog

from agent.catalogue.geocoding import MAP_KEEPS_FOR, MAP_SOURCE, CachedGeocoder, Located
from agent.domain.cities import city_named
from agent.domain.lists import DiningList
from agent.domain.pages import Facts
from agent.domain.restaurants import Finding
from agent.errors import ServiceError
from agent.jobs import Job, Schedule, Task
from agent.search.documents import Unmapped
from agent.search.index import Index, load_places, partitions_of
from agent.search.places import SearchablePlace
from agent.store import Store, Transaction
from agent.understanding.capability import Capability
from agent.values import now

EMBED, FILL_IN = "search.embed", "search.fill_in"
MAPPED_A_JOB = 5
MAP_REST = timedelta(seconds=2)
"""Between jobs. A piped chat waits for work in hand, and a city takes minutes to map."""
SEARCHES_KEEP_FOR = timedelta(days=90)

log = structlog.get_logger()


@dataclass(frozen=True)
class IndexingJobs:
    """Each job does a little and queues the rest, so none holds a worker for long."""

    store: Store
    index: Index
    maps: CachedGeocoder | None

    @property
    def capability(self) -> Capability:
        return Capability(
            tasks=[
                Task(REFRESH, self._refresh, seconds=None),
                Task(EMBED, self._embed),
                Task(FILL_IN, self._fill_in, seconds=None),
            ],
            schedules=[Schedule("search.upkeep", "17 * * * *", self._hourly)],
        )

    async def catch_up(self, tx: Transaction, *, embed: bool = True) -> None:
        if embed:
            await _queue(tx, EMBED)
        if self.maps and await tx.search.unmapped(now() - MAP_KEEPS_FOR, 1):
            await _queue(tx, FILL_IN)

    async def _hourly(self) -> None:
        async with self.store.transaction() as tx:
            await tx.search.prune(now() - SEARCHES_KEEP_FOR)
            lists = await tx.lists.all()
        await self._index(lists)

    async def _refresh(self, list_id: int) -> None:
        async with self.store.transaction() as tx:
            lists = [each for each in await tx.lists.all() if each.id == list_id]
        await self._index(lists)

    async def _index(self, lists: list[DiningList]) -> None:
        for partition in dict.fromkeys(
            partition for each in lists for partition in partitions_of(each)
        ):
            await self.index.write_documents(partition)
        async with self.store.transaction() as tx:
            await self.catch_up(tx)

    async def _embed(self) -> None:
        if await self.index.embed_some():
            async with self.store.transaction() as tx:
                await _queue(tx, EMBED)

    async def _fill_in(self) -> None:
        async with self.store.transaction() as tx:
            wanted = await tx.search.unmapped(now() - MAP_KEEPS_FOR, MAPPED_A_JOB)
        try:
            for each in wanted:
                await self._look_up(each)
        except ServiceError as error:
            log.warning("geocoder_unavailable", cause=str(error), effect="Gaps are filled later.")
            return
        if len(wanted) == MAPPED_A_JOB:
            async with self.store.transaction() as tx:
                await _queue(tx, FILL_IN, at=now() + MAP_REST)

    async def _look_up(self, wanted: Unmapped) -> None:
        partition, list_id = wanted.partition, wanted.partition.list_id
        async with self.store.transaction() as tx:
            place = (await load_places(tx, [wanted.ref], list_id)).get(wanted.ref)
            city = city_named((await tx.lists.get(list_id)).city if list_id else partition.owner)
        located = place and self.maps and await self.maps.facts_for(place.name, place.facts, city)
        async with self.store.transaction() as tx:
            if place and located:
                await _keep(tx, place, located, private=list_id is not None)
            await tx.search.map_was_asked(wanted.document_id, now())


async def _keep(
    tx: Transaction, place: SearchablePlace, located: Located, *, private: bool
) -> None:
    """What was found by one list's own name or address for a place stays with that list."""
    gaps = {field: value for field, value in located.facts if not getattr(place.facts, field)}
    facts = Facts(**gaps)
    if facts == Facts():
        return
    if place.ref.kind == "entry":
        finding = Finding(facts=facts, source=MAP_SOURCE, url=located.url, found_on=now().date())
        await tx.entries.note_found(place.ref.id, facts)
        await tx.search.cite(place.ref.id, finding)
    elif not private:
        await tx.catalogue.fill_in(place.ref.id, facts, MAP_SOURCE, located.url)


async def _queue(tx: Transaction, task: str, at: datetime | None = None) -> None:
    await tx.jobs.defer(Job(task, lock=task, at=at, unless_waiting=True))


REFRESH = "search.refresh"


async def refresh_later(tx: Transaction, list_id: int) -> None:
    """Index, embed and map what is new. Otherwise the list's next search sets that going."""
    await tx.jobs.defer(Job(REFRESH, {"list_id": list_id}, unless_waiting=True))
