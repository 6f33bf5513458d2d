"""The background work behind search: filling gaps from the map, and embedding what is new."""

from dataclasses import dataclass
from datetime import timedelta

from agent.catalogue.map_data.city_maps import CityMaps
from agent.chat.access.quotas import payer_of
from agent.domain.cities import city_named
from agent.domain.lists import DiningList
from agent.jobs import Job, Schedule, Task
from agent.search.index import Index, partitions_of
from agent.store import Store, Transaction
from agent.understanding.capability import Capability
from agent.values import now

REFRESH, EMBED = "search.refresh", "search.embed"
FILL_IN = "search.fill_in"
"""Release 0.1 may have left one queued."""
SEARCHES_KEEP_FOR = timedelta(days=90)


@dataclass(frozen=True)
class IndexingJobs:
    store: Store
    index: Index
    city_maps: CityMaps

    @property
    def capability(self) -> Capability:
        return Capability(
            tasks=[
                Task(REFRESH, self._refresh, seconds=None),
                Task(EMBED, self._embed),
                Task(FILL_IN, self._hourly, seconds=None),
            ],
            schedules=[Schedule("search.upkeep", "17 * * * *", self._hourly)],
        )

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
        # Of a city's lists the last pays for its map, and the home list is not rationed.
        home_last = sorted(lists, key=lambda each: payer_of(each) is None)
        for city, payer in {city_named(each.city): payer_of(each) for each in home_last}.items():
            await self.city_maps.catch_up(city, payer)
        for partition in dict.fromkeys(
            partition for each in lists for partition in partitions_of(each)
        ):
            await self.index.write_documents(partition)
        async with self.store.transaction() as tx:
            await embed_later(tx)

    async def _embed(self) -> None:
        """It does a little and queues the rest, so that it holds no worker for long."""
        if await self.index.embed_some():
            async with self.store.transaction() as tx:
                await embed_later(tx)


async def embed_later(tx: Transaction) -> None:
    await tx.jobs.defer(Job(EMBED, lock=EMBED, unless_waiting=True))


async def refresh_later(tx: Transaction, list_id: int) -> None:
    """Map, index and embed what is new. Otherwise the hourly upkeep does."""
    await tx.jobs.defer(Job(REFRESH, {"list_id": list_id}, unless_waiting=True))
