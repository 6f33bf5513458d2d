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
from agent.discovery.catalogue_update import JudgedPage, store_pages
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
    _locks: NamedLocks = field(default_factory=NamedLocks)
    _slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(CALLS_AT_ONCE))

    def __post_init__(self) -> None:
        store, limits = self.store, self.limits
        self._cache = CallCache(store)
        self._readings = CachedPageReader(
            store, self.reader, limits.max_age_days, limits.radius_km, self._locks
        )
        web, credits = self.web, limits.lookup_credits
        self.missing_facts = MissingFacts(
            store, Lookups(store, web, self._cache, credits) if web else None
        )

    def context_for(
        self, dining_list: DiningList, request: DiscoveryQuery, run: Run | None
    ) -> RunContext:
        city = city_named(dining_list.city)
        owner = PageOwner(
            city=SAMPLE_CITY if self.is_sample else city.name,
            list_id=dining_list.id if request.link else None,
        )
        return RunContext(self.store, dining_list, city, owner, request, run)

    async def search(self, context: RunContext, _: RunState) -> RunState:
        async with self.store.transaction() as tx:
            await tx.catalogue.forget_expired()
        if self.web is None:
            return await from_folder(self.folder, context)
        calls = WebFetcher(self.web, self._cache, context, self.limits.max_age_days)
        link = context.request.link
        return await (calls.of_link(link) if link else calls.of_publications())

    async def read(self, context: RunContext, state: RunState) -> RunState:
        await context.show_progress(wording.working(context, state, wording.READING))
        return await self._readings.sift(context, state)

    async def judge(self, context: RunContext, state: RunState) -> RunState:
        if not (model := self.quotas.model_for(payer_of(context.list))):
            return state
        await context.show_progress(wording.working(context, state, wording.JUDGING))
        readings = await self._readings.of([page_key for _, page_key in state.pages])
        with_openings = context.request.openings or context.request.link is not None
        judge = Judge(
            model, self._judgements(context), self._slots, context.is_wanted, with_openings
        )
        try:
            async with asyncio.timeout(JUDGING_SECONDS), self._locks.at(f"judge:{context.owner}"):
                await judge.consider(list(readings.values()))
            notes = wording.unjudged(judge.faults)
        except TimeoutError:
            notes = wording.judging_took_over(JUDGING_SECONDS)
        return state.but(
            notes=(*state.notes, *notes),
            input_tokens=judge.input_tokens,
            output_tokens=judge.output_tokens,
        )

    async def match(self, context: RunContext, state: RunState) -> RunState:
        readings = await self._readings.of([page_key for _, page_key in state.pages])
        judged = await self._judgements(context).recall([readings[each] for _, each in state.pages])
        pages = [
            JudgedPage(source.name, page_key, readings[page_key], said)
            for (source, page_key), said in zip(state.pages, judged, strict=True)
        ]
        # Waiting here, rather than on the database's lock, leaves the connections free for taps.
        async with self._locks.at(f"file:{context.owner.city}"), self.store.transaction() as tx:
            ids = await store_pages(tx.catalogue, context.owner, pages, self.limits.max_age_days)
        sources = []
        for source in state.sources:
            count = sum(len(page.judged) for page in pages if page.source == source.name)
            log.info("source_read", source=source.name, restaurants=count)
            sources.append(source.model_copy(update={"mentions": count}))
        return state.but(sources=tuple(sources), restaurant_ids=tuple(ids))

    async def compare(self, context: RunContext, state: RunState) -> RunState:
        await self.catch_up(context.list.id)
        return await self._chosen(context, state)

    async def look_up(self, context: RunContext, state: RunState) -> RunState:
        first_batch = [offer.restaurant_id for offer in state.choice.offers[:BATCH_SIZE]]
        if not (credits := await self.missing_facts.fill(context.list.id, first_batch)):
            return state
        # What was found may rule a place out: it is cheap, or in another town.
        return await self._chosen(context, state.but(credits=state.credits + credits))

    async def _chosen(self, context: RunContext, state: RunState) -> RunState:
        async with self.store.transaction() as tx:
            return state.but(choice=await choose(tx, context, state, self.limits.radius_km))

    def _judgements(self, context: RunContext) -> JudgementCache:
        model = self.quotas.model
        return JudgementCache(self.store, model.name if model else None, context.owner.list_id)
