"""The steps of a discovery. Each may run twice, and none pays twice for anything."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

import structlog

from agent.catalogue.call_cache import CallCache, NamedLocks
from agent.catalogue.judging.judge import Judge, JudgementCache
from agent.catalogue.judging.model_calls import ModelCalls
from agent.catalogue.lookup import Lookups
from agent.catalogue.map_data.city_maps import CityMaps
from agent.catalogue.page_sources import SavedArticles, WebSearch
from agent.catalogue.repository import PageOwner
from agent.chat.access.quotas import Quotas, payer_of
from agent.discovery import wording
from agent.discovery.cached_web import CachedWeb
from agent.discovery.cards.batches import BATCH_SIZE
from agent.discovery.catalogue_update import JudgedPage, store_pages
from agent.discovery.empty_sources import EmptySources
from agent.discovery.enrichment import BlurbWriter, MissingFacts
from agent.discovery.fetching import WebFetcher, from_folder
from agent.discovery.page_reader import CachedPageReader, PageReader
from agent.discovery.repository import Run
from agent.discovery.requests import DiscoveryQuery
from agent.discovery.run_state import RunContext, RunState
from agent.discovery.selection import choose
from agent.domain.cities import SAMPLE_CITY, city_named
from agent.domain.lists import DiningList
from agent.store import Store

JUDGING_SECONDS = 180.0
MAPPING_SECONDS = 15.0
WRITING_SECONDS = 60.0

log = structlog.get_logger()


@dataclass(frozen=True)
class Limits:
    max_age_days: int
    radius_km: float
    model_calls_at_once: int
    """No more are queued at the model, so that a message is next in line."""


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
    city_maps: CityMaps
    _locks: NamedLocks = field(default_factory=NamedLocks)

    def __post_init__(self) -> None:
        store, limits = self.store, self.limits
        self._cache = CallCache(store)
        self._slots = asyncio.Semaphore(limits.model_calls_at_once)
        self._readings = CachedPageReader(
            store, self.reader, limits.max_age_days, limits.radius_km, self._locks
        )
        lookups = Lookups(store, self.web, self._cache, self.quotas) if self.web else None
        self.missing_facts = MissingFacts(store, lookups)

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
        self.city_maps.refresh(context.city, payer_of(context.list))
        async with self.store.transaction() as tx:
            await tx.catalogue.forget_expired()
        if self.web is None:
            return await from_folder(self.folder, context)
        web = CachedWeb(self.web, self._cache, self.store, self.limits.max_age_days)
        if link := context.request.link:
            return await WebFetcher(web, context).of_link(link)
        paused = await self._empty(context).paused()
        read_early = partial(self._readings.read_early, context)
        return await WebFetcher(web, context).of_publications(paused, read_early)

    async def read(self, context: RunContext, state: RunState) -> RunState:
        await context.show_progress(wording.working(context, state, wording.READING))
        return await self._readings.sift(context, state)

    async def judge(self, context: RunContext, state: RunState) -> RunState:
        async def consider(calls: ModelCalls) -> None:
            await context.show_progress(wording.working(context, state, wording.JUDGING))
            readings = await self._readings.of([page_key for _, page_key in state.pages])
            with_openings = context.request.openings or context.request.link is not None
            judge = Judge(calls, self._judgements(context), with_openings)
            await judge.consider(list(readings.values()))

        return await self._with_model(context, state, consider, JUDGING_SECONDS)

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
        state = state.but(sources=tuple(sources), restaurant_ids=tuple(ids))
        if self.web and not context.request.link:
            await self._empty(context).note(state)
        return state

    async def compare(self, context: RunContext, state: RunState) -> RunState:
        await self.catch_up(context.list.id)
        await self.city_maps.catch_up(
            context.city, payer_of(context.list), filling_seconds=MAPPING_SECONDS
        )
        return await self._chosen(context, state)

    async def look_up(self, context: RunContext, state: RunState) -> RunState:
        """Completes the cards: facts for the first batch and, meanwhile, blurbs for them all."""
        offered = [offer.restaurant_id for offer in state.choice.offers]
        shown = offered[:BATCH_SIZE] if context.request.weekly else offered

        async def write(calls: ModelCalls) -> None:
            await BlurbWriter(calls, context).write(shown)

        async with asyncio.TaskGroup() as group:
            writing = group.create_task(self._with_model(context, state, write, WRITING_SECONDS))
            credits = await self.missing_facts.fill(context.list.id, offered[:BATCH_SIZE])
        state = writing.result().but(credits=state.credits + credits)
        # What was found may rule a place out: it is cheap, or in another town.
        return await self._chosen(context, state) if credits else state

    async def _with_model(
        self,
        context: RunContext,
        state: RunState,
        work: Callable[[ModelCalls], Awaitable[None]],
        seconds: float,
    ) -> RunState:
        """The state with the work's cost and troubles. Rules stand in for what it left undone."""
        if state.model_is_down or not (model := self.quotas.model_for(payer_of(context.list))):
            return state
        seconds *= model.slowness
        calls = ModelCalls(model, self._slots, context.is_wanted)
        try:
            async with asyncio.timeout(seconds), self._locks.at(f"{work.__name__}:{context.owner}"):
                await work(calls)
            notes, is_down = wording.model_faults(calls.faults), calls.has_given_up
        except TimeoutError:
            notes, is_down = wording.model_took_over(seconds), not calls.answered
        return state.but(
            notes=tuple(dict.fromkeys((*state.notes, *notes))),
            model_is_down=is_down,
            input_tokens=state.input_tokens + calls.input_tokens,
            output_tokens=state.output_tokens + calls.output_tokens,
        )

    async def _chosen(self, context: RunContext, state: RunState) -> RunState:
        async with self.store.transaction() as tx:
            return state.but(choice=await choose(tx, context, state, self.limits.radius_km))

    def _empty(self, context: RunContext) -> EmptySources:
        model = self.quotas.model
        return EmptySources(context, model.name if model else None)

    def _judgements(self, context: RunContext) -> JudgementCache:
        model = self.quotas.model
        return JudgementCache(self.store, model.name if model else None, context.owner.list_id)
