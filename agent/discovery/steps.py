"""The steps of a discovery. Each may run twice, and none pays twice for anything."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import structlog

from agent.catalogue.call_cache import CallCache, NamedLocks
from agent.catalogue.judging.judge import CALLS_AT_ONCE, Judge, JudgementCache
from agent.catalogue.lookup import Lookups
from agent.catalogue.repository import PageOwner
from agent.catalogue.saved_pages import SavedArticles
from agent.catalogue.web_search import WebSearch
from agent.chat.access.quotas import Quotas, payer_of
from agent.discovery import wording
from agent.discovery.cards.batches import BATCH_SIZE
from agent.discovery.catalogue_update import JudgedPage, file_pages
from agent.discovery.fetching import WebFetcher, from_folder
from agent.discovery.missing_facts import MissingFacts
from agent.discovery.page_reader import CachedPageReader, PageReader
from agent.discovery.repository import Run
from agent.discovery.requests import DiscoveryQuery
from agent.discovery.run_state import RunContext, RunState
from agent.discovery.selection import choose
from agent.domain.cities import SAMPLE_CITY, city_named
from agent.domain.lists import DiningList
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
    _turns: NamedLocks = field(default_factory=NamedLocks)
    _slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(CALLS_AT_ONCE))

    def __post_init__(self) -> None:
        store, limits = self.store, self.limits
        self._answers = CallCache(store)
        self._readings = CachedPageReader(
            store, self.reader, limits.max_age_days, limits.radius_km, self._turns
        )
        web, credits = self.web, limits.lookup_credits
        self.gaps = MissingFacts(
            store, Lookups(store, web, self._answers, credits) if web else None
        )

    def errand(
        self, dining_list: DiningList, request: DiscoveryQuery, run: Run | None
    ) -> RunContext:
        city = city_named(dining_list.city)
        shelf = PageOwner(
            city=SAMPLE_CITY if self.is_sample else city.name,
            list_id=dining_list.id if request.link else None,
        )
        return RunContext(self.store, dining_list, city, shelf, request, run)

    async def search(self, errand: RunContext, _: RunState) -> RunState:
        async with self.store.transaction() as tx:
            await tx.catalogue.forget_expired()
        if self.web is None:
            return await from_folder(self.folder, errand)
        calls = WebFetcher(self.web, self._answers, errand, self.limits.max_age_days)
        link = errand.request.link
        return await (calls.of_link(link) if link else calls.of_publications())

    async def read(self, errand: RunContext, tally: RunState) -> RunState:
        await errand.tell(wording.working(errand, tally, wording.READING))
        return await self._readings.sift(errand, tally)

    async def judge(self, errand: RunContext, tally: RunState) -> RunState:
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

    async def match(self, errand: RunContext, tally: RunState) -> RunState:
        readings = await self._readings.of([clipping for _, clipping in tally.clippings])
        judged = await self._memory(errand).recall([readings[each] for _, each in tally.clippings])
        pages = [
            JudgedPage(source.name, clipping, readings[clipping], said)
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

    async def compare(self, errand: RunContext, tally: RunState) -> RunState:
        await self.catch_up(errand.list.id)
        return await self._chosen(errand, tally)

    async def look_up(self, errand: RunContext, tally: RunState) -> RunState:
        first_batch = [offer.restaurant_id for offer in tally.choice.offers[:BATCH_SIZE]]
        if not (credits := await self.gaps.fill(errand.list.id, first_batch)):
            return tally
        # What was found may rule a place out: it is cheap, or in another town.
        return await self._chosen(errand, tally.but(credits=tally.credits + credits))

    async def _chosen(self, errand: RunContext, tally: RunState) -> RunState:
        async with self.store.transaction() as tx:
            return tally.but(choice=await choose(tx, errand, tally, self.limits.radius_km))

    def _memory(self, errand: RunContext) -> JudgementCache:
        model = self.quotas.model
        return JudgementCache(self.store, model.name if model else None, errand.shelf.list_id)
