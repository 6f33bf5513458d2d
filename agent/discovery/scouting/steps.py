"""The steps of a discovery. Each may run twice, and none pays twice for anything."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import structlog

from agent.access.quotas import Quotas, payer_of
from agent.discovery.cards.dealing import BATCH_SIZE
from agent.discovery.catalogue import Shelf
from agent.discovery.cities import SAMPLE_CITY, city_named
from agent.discovery.judging.judge import CALLS_AT_ONCE, Judge, Memory
from agent.discovery.saved import SavedArticles
from agent.discovery.scouting import wording
from agent.discovery.scouting.answers import Answers, Turns
from agent.discovery.scouting.choosing import choose
from agent.discovery.scouting.errand import Errand, Tally
from agent.discovery.scouting.filing import Appraised, file_pages
from agent.discovery.scouting.gaps import Gaps
from agent.discovery.scouting.lookups import Lookups
from agent.discovery.scouting.reader import PageReader
from agent.discovery.scouting.readings import Readings
from agent.discovery.scouting.requests import DiscoveryQuery
from agent.discovery.scouting.runs import Run
from agent.discovery.scouting.searching import WebRound, from_folder
from agent.discovery.web import WebSearch
from agent.lists.entries import DiningList
from agent.store import Store

JUDGING_SECONDS = 180.0

log = structlog.get_logger()


@dataclass(frozen=True)
class Limits:
    max_age_days: int
    radius_km: float
    lookup_credits: int


@dataclass
class Steps:
    store: Store
    web: WebSearch | None
    folder: SavedArticles
    """Read when there is no web."""
    is_sample: bool
    reader: PageReader
    quotas: Quotas
    limits: Limits
    catch_up: Callable[[int], Awaitable[None]]
    """Brings the list with this id up to date with its sheet."""
    _turns: Turns = field(default_factory=Turns)
    _slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(CALLS_AT_ONCE))

    def __post_init__(self) -> None:
        store, limits = self.store, self.limits
        self._answers = Answers(store)
        self._readings = Readings(
            store, self.reader, limits.max_age_days, limits.radius_km, self._turns
        )
        web, credits = self.web, limits.lookup_credits
        self.gaps = Gaps(store, Lookups(store, web, self._answers, credits) if web else None)

    def errand(self, dining_list: DiningList, request: DiscoveryQuery, run: Run | None) -> Errand:
        city = city_named(dining_list.city)
        shelf = Shelf(
            city=SAMPLE_CITY if self.is_sample else city.name,
            list_id=dining_list.id if request.link else None,
        )
        return Errand(self.store, dining_list, city, shelf, request, run)

    async def search(self, errand: Errand, _: Tally) -> Tally:
        async with self.store.transaction() as tx:
            await tx.catalogue.forget_expired()
        if self.web is None:
            return await from_folder(self.folder, errand)
        calls = WebRound(self.web, self._answers, errand, self.limits.max_age_days)
        link = errand.request.link
        return await (calls.of_link(link) if link else calls.of_publications())

    async def read(self, errand: Errand, tally: Tally) -> Tally:
        await errand.tell(wording.working(errand, tally, wording.READING))
        return await self._readings.sift(errand, tally)

    async def judge(self, errand: Errand, tally: Tally) -> Tally:
        if not (model := self.quotas.model_for(payer_of(errand.list))):
            return tally
        await errand.tell(wording.working(errand, tally, wording.JUDGING))
        readings = await self._readings.of([clipping for _, clipping in tally.clippings])
        with_openings = errand.request.openings or errand.request.link is not None
        judge = Judge(model, self._memory(errand), self._slots, errand.is_wanted, with_openings)
        try:
            async with asyncio.timeout(JUDGING_SECONDS), self._turns.at(f"judge:{errand.shelf}"):
                await judge.consider(list(readings.values()))
            notes = wording.unjudged(judge.faults)
        except TimeoutError:
            notes = wording.judging_took_over(JUDGING_SECONDS)
        return tally.but(
            notes=(*tally.notes, *notes),
            input_tokens=judge.input_tokens,
            output_tokens=judge.output_tokens,
        )

    async def match(self, errand: Errand, tally: Tally) -> Tally:
        readings = await self._readings.of([clipping for _, clipping in tally.clippings])
        judged = await self._memory(errand).recall([readings[each] for _, each in tally.clippings])
        pages = [
            Appraised(source.name, clipping, readings[clipping], said)
            for (source, clipping), said in zip(tally.clippings, judged, strict=True)
        ]
        # Waiting here, rather than on the database's lock, leaves the connections free for taps.
        async with self._turns.at(f"file:{errand.shelf.city}"), self.store.transaction() as tx:
            ids = await file_pages(tx.catalogue, errand.shelf, pages, self.limits.max_age_days)
        sources = []
        for source in tally.sources:
            count = sum(len(page.judged) for page in pages if page.source == source.name)
            log.info("source_read", source=source.name, restaurants=count)
            sources.append(source.model_copy(update={"mentions": count}))
        return tally.but(sources=tuple(sources), restaurant_ids=tuple(ids))

    async def compare(self, errand: Errand, tally: Tally) -> Tally:
        await self.catch_up(errand.list.id)
        return await self._chosen(errand, tally)

    async def look_up(self, errand: Errand, tally: Tally) -> Tally:
        first_batch = [offer.restaurant_id for offer in tally.choice.offers[:BATCH_SIZE]]
        if not (credits := await self.gaps.fill(errand.list.id, first_batch)):
            return tally
        # What was found may rule a place out: it is cheap, or in another town.
        return await self._chosen(errand, tally.but(credits=tally.credits + credits))

    async def _chosen(self, errand: Errand, tally: Tally) -> Tally:
        async with self.store.transaction() as tx:
            return tally.but(choice=await choose(tx, errand, tally, self.limits.radius_km))

    def _memory(self, errand: Errand) -> Memory:
        model = self.quotas.model
        return Memory(self.store, model.name if model else None, errand.shelf.list_id)
