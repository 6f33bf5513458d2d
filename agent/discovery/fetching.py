"""Getting the pages: from the publications side by side, from a pasted link, or from a folder."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial

from agent.calls import timed, tried_twice
from agent.catalogue.call_cache import CallCache, key_of
from agent.catalogue.saved_pages import SavedArticles
from agent.catalogue.web_search import Fetched, WebQuery, WebSearch
from agent.discovery import wording
from agent.discovery.requests import DiscoveryQuery
from agent.discovery.run_state import PageKey, PublicationResult, RunContext, RunState, address_of
from agent.domain.cities import City, Publication
from agent.domain.pages import Page
from agent.errors import ServiceError, TablescoutError
from agent.store import Store
from agent.text import host_of
from agent.values import Frozen, now

SOURCE_SECONDS = 60.0
SEARCH_FRESH_FOR = timedelta(hours=12)
PAGE_KEPT_FOR = timedelta(days=2)
"""Longer than any search that points at it is fresh."""
LONGEST_PAGE = 500_000
CLOSURES = "{city} restaurants closed, closing {year}"


class NothingFetched(TablescoutError):
    def __init__(self, what_happened: str, causes: Iterable[str]) -> None:
        self.what_happened = what_happened
        self.cause = "; ".join(dict.fromkeys(causes))
        super().__init__(f"{what_happened} {self.cause}")


class PageKeys(Frozen):
    clippings: tuple[PageKey, ...]
    """Its pages, under the name that stored runs use."""


def queries_for(
    publication: Publication, city: City, request: DiscoveryQuery, year: int
) -> list[WebQuery]:
    asked = [
        words.replace("{city}", city.name).replace("{year}", str(year))
        for words in (*publication.queries, CLOSURES)
    ]
    if request.is_steered:
        kind = "restaurant openings" if request.openings else "restaurants"
        steer = ("new", request.about, kind, request.area, city.name, str(year))
        asked.append(" ".join(filter(None, steer)))
    return [
        WebQuery(words=words, domains=(publication.domain,), results=publication.results)
        for words in asked
    ]


@dataclass
class WebFetcher:
    """One run's calls to the web."""

    web: WebSearch
    cache: CallCache
    context: RunContext
    max_age_days: int
    credits: float = 0
    _done: dict[str, PublicationResult] = field(default_factory=dict)
    _progress_lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def of_publications(self) -> RunState:
        publications = self.context.city.publications
        await self._show_progress()
        async with asyncio.TaskGroup() as group:
            for publication in publications:
                group.create_task(self._search(publication))
        sources = tuple(self._done[each.name] for each in publications)
        failures = [source.failure for source in sources if source.failure]
        if failures and not any(source.clippings for source in sources):
            raise NothingFetched(wording.NO_SOURCE_ANSWERED, failures)
        return RunState(sources=sources, credits=self.credits)

    async def of_link(self, link: str) -> RunState:
        try:
            page_keys = await self._once(key_of("link", link), partial(self._fetch_one, link))
        except ServiceError as error:
            raise NothingFetched(wording.LINK_NOT_FETCHED, [str(error)]) from error
        source = PublicationResult(
            name=_source_of(link, self.context.city), clippings=page_keys[:1]
        )
        return RunState(sources=(source,), credits=self.credits)

    async def _fetch_one(self, link: str) -> Fetched:
        fetched = await self.web.fetch([link])
        if not fetched.pages:  # Raised, so that Try again does not find a stored nothing.
            raise ServiceError(host_of(link), wording.SITE_GAVE_NOTHING)
        return fetched

    async def _search(self, publication: Publication) -> None:
        with timed("source_searched", source=publication.name) as logged:
            async with asyncio.TaskGroup() as group:
                calls = [group.create_task(self._try(*each)) for each in self._calls(publication)]
            results = [call.result() for call in calls]
            found = [each for page_keys, _ in results for each in page_keys]
            source = PublicationResult(
                name=publication.name,
                clippings=_distinct(each for each in found if publication.published(each.url)),
                roams=not publication.local,
                failure=next((failure for _, failure in results if failure), None),
            )
            logged.update(pages=len(source.clippings), failure=source.failure)
        self._done[publication.name] = source
        await self._show_progress()

    def _calls(
        self, publication: Publication
    ) -> list[tuple[str, Callable[[], Awaitable[Fetched]]]]:
        today, context = now().date(), self.context
        since = {"since": today - timedelta(days=self.max_age_days)}
        lists = publication.lists
        return [
            *([(key_of("lists", *lists), partial(self.web.fetch, lists))] if lists else []),
            *(
                (
                    key_of("search", query, self.max_age_days),
                    partial(self.web.search, query.model_copy(update=since)),
                )
                for query in queries_for(publication, context.city, context.request, today.year)
            ),
        ]

    async def _try(
        self, key: str, call: Callable[[], Awaitable[Fetched]]
    ) -> tuple[tuple[PageKey, ...], str | None]:
        """The pages, or why there are none. A source's calls start together, and share its time."""
        try:
            async with asyncio.timeout(SOURCE_SECONDS):
                return await self._once(key, call), None
        except ServiceError as error:
            return (), str(error)
        except TimeoutError:
            return (), wording.took_over(SOURCE_SECONDS)

    async def _once(self, key: str, call: Callable[[], Awaitable[Fetched]]) -> tuple[PageKey, ...]:
        async def buy() -> PageKeys:
            fetched = await tried_twice(call)
            self.credits += fetched.credits
            return PageKeys(clippings=await _stored(self.context.store, fetched.pages))

        return (await self.cache.get(PageKeys, key, SEARCH_FRESH_FOR, buy)).clippings

    async def _show_progress(self) -> None:
        names = [each.name for each in self.context.city.publications]
        async with self._progress_lock:
            await self.context.show_progress(wording.searching(self.context, names, self._done))


async def from_folder(folder: SavedArticles, context: RunContext) -> RunState:
    saved = await folder.load()
    if not saved.articles:
        raise NothingFetched(wording.NO_ARTICLES, saved.unreadable[:3] or [wording.EMPTY_FOLDER])
    page_keys = await _stored(context.store, [article.page for article in saved.articles])
    kept = set(_distinct(page_keys))
    by_source: dict[str, list[PageKey]] = {each.name: [] for each in context.city.publications}
    for article, page_key in zip(saved.articles, page_keys, strict=True):
        if page_key in kept:
            kept.remove(page_key)
            name = article.publication or _source_of(page_key.url, context.city)
            by_source.setdefault(name, []).append(page_key)
    sources = [
        PublicationResult(name=name, clippings=tuple(own)) for name, own in by_source.items() if own
    ]
    return RunState(sources=tuple(sources), notes=wording.passed_over(saved.unreadable))


def _source_of(url: str, city: City) -> str:
    publication = city.publication_of(url)
    return publication.name if publication else host_of(url)


def _distinct(page_keys: Iterable[PageKey]) -> tuple[PageKey, ...]:
    """The latest and fullest copy of each page: one search may bring only its snippet."""
    best_last = sorted(page_keys, key=lambda each: (each.seen_on, each.length))
    by_address = {address_of(each.url): each for each in best_last}
    return tuple(by_address[address] for address in sorted(by_address))


async def _stored(store: Store, pages: Sequence[Page]) -> tuple[PageKey, ...]:
    pages = [page.model_copy(update={"text": page.text[:LONGEST_PAGE]}) for page in pages]
    keyed = [(_key_of_page(page), page) for page in pages]
    async with store.transaction() as tx:
        await tx.catalogue.remember(dict(keyed), PAGE_KEPT_FOR)
    return tuple(
        PageKey(
            url=page.url, title=page.title, key=key, length=len(page.text), seen_on=page.seen_on
        )
        for key, page in keyed
    )


def _key_of_page(page: Page) -> str:
    """A live page keeps its key from day to day, for as long as it says the same."""
    saved_on = None if page.seen_on == now().date() else page.seen_on
    return key_of("page", page.url, page.title, page.text, str(page.published), str(saved_on))
