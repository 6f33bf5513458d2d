"""Getting the pages: from the publications side by side, from a pasted link, or from a folder."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from agent.calls import timed
from agent.catalogue.page_sources import SavedArticle, SavedArticles, WebQuery
from agent.discovery import wording
from agent.discovery.cached_web import CachedWeb, Collected, stored
from agent.discovery.requests import DiscoveryQuery
from agent.discovery.run_state import PageKey, PublicationResult, RunContext, RunState, address_of
from agent.domain.cities import SAMPLE_CITY, City, Publication
from agent.errors import TablescoutError
from agent.text import host_of
from agent.values import now

SOURCE_SECONDS = 60.0
LONGEST_SNIPPET = 2000
CLOSURES = "{city} restaurants closed, closing {year}"


class NothingFetched(TablescoutError):
    def __init__(self, what_happened: str, causes: Iterable[str]) -> None:
        self.what_happened = what_happened
        self.cause = "; ".join(dict.fromkeys(causes))
        super().__init__(f"{what_happened} {self.cause}")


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
    web: CachedWeb
    context: RunContext
    _done: dict[str, PublicationResult] = field(default_factory=dict)
    _progress_lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def of_publications(
        self, paused: Mapping[str, date], read_early: Callable[[Sequence[PageKey]], Awaitable[None]]
    ) -> RunState:
        """A listing takes two calls in turn, so the others' pages are read while it is followed."""
        publications = self.context.city.publications
        for name, until in paused.items():
            self._done[name] = PublicationResult(name=name, paused_until=until)
        await self._show_progress()
        wanted = [each for each in publications if each.name not in paused]
        async with asyncio.TaskGroup() as group:
            searches = {each: group.create_task(self._search(each)) for each in wanted}
            await asyncio.gather(*(task for each, task in searches.items() if not each.listings))
            if not all(task.done() for task in searches.values()):
                await read_early([page for each in self._done.values() for page in each.clippings])
        sources = tuple(self._done[each.name] for each in publications)
        failures = [source.failure for source in sources if source.failure]
        if failures and not any(source.clippings for source in sources):
            raise NothingFetched(wording.NO_SOURCE_ANSWERED, failures)
        return RunState(sources=sources, credits=self.web.credits)

    async def of_link(self, link: str) -> RunState:
        found = Collected()
        await self.web.fetch([link], found)
        if not found.pages:
            causes = found.failures or [wording.site_gave_nothing(link)]
            raise NothingFetched(wording.LINK_NOT_FETCHED, causes)
        name = _source_of(link, self.context.city)
        source = PublicationResult(name=name, clippings=tuple(found.pages))
        return RunState(sources=(source,), credits=self.web.credits)

    async def _search(self, publication: Publication) -> None:
        with timed("source_searched", source=publication.name) as logged:
            found = await self._collect(publication)
            pages = _distinct(each for each in found.pages if publication.published(each.url))
            had = {address_of(each.url) for each in pages}
            source = PublicationResult(
                name=publication.name,
                clippings=pages,
                roams=not publication.local,
                failure=next(iter(found.failures), None),
                missed=tuple(sorted(url for url in found.missed if address_of(url) not in had)),
            )
            logged.update(pages=len(pages), failure=source.failure, missed=source.missed)
        self._done[publication.name] = source
        await self._show_progress()

    async def _collect(self, publication: Publication) -> Collected:
        """A source's calls start together, and share its time."""
        found, context = Collected(), self.context
        try:
            async with asyncio.timeout(SOURCE_SECONDS), asyncio.TaskGroup() as group:
                group.create_task(self.web.fetch(publication.lists, found))
                for listing in publication.listings:
                    group.create_task(self.web.follow(listing, publication, found))
                for query in queries_for(publication, context.city, context.request, now().year):
                    group.create_task(self.web.search(query, found))
        except TimeoutError:
            found.failures.append(wording.took_over(SOURCE_SECONDS))
        return found

    async def _show_progress(self) -> None:
        names = [each.name for each in self.context.city.publications]
        async with self._progress_lock:
            await self.context.show_progress(wording.searching(self.context, names, self._done))


async def from_folder(folder: SavedArticles, context: RunContext) -> RunState:
    saved = await folder.load()
    if not saved.articles:
        raise NothingFetched(wording.NO_ARTICLES, saved.unreadable[:3] or [wording.EMPTY_FOLDER])
    articles = [each for each in saved.articles if _is_for(each, context)]
    if not articles:
        raise NothingFetched(
            wording.none_about(context.city.name), [wording.HOW_TO_SAVE_FOR_A_TRIP]
        )
    page_keys = await stored(context.store, [article.page for article in articles])
    kept = set(_distinct(page_keys))
    by_source: dict[str, list[PageKey]] = {each.name: [] for each in context.city.publications}
    for article, page_key in zip(articles, page_keys, strict=True):
        if page_key in kept:
            kept.remove(page_key)
            name = article.publication or _source_of(page_key.url, context.city)
            by_source.setdefault(name, []).append(page_key)
    sources = [
        PublicationResult(name=name, clippings=tuple(own)) for name, own in by_source.items() if own
    ]
    return RunState(sources=tuple(sources), notes=wording.passed_over(saved.unreadable))


def _is_for(article: SavedArticle, context: RunContext) -> bool:
    """The folder is the home city's, so a trip takes only what is plainly about its own."""
    if context.list.stay is None or context.owner.city == SAMPLE_CITY:
        return True
    page, city = article.page, context.city
    publication = city.publication_of(page.url)
    return bool(publication and publication.local) or city.is_named_in(f"{page.title} {page.url}")


def _source_of(url: str, city: City) -> str:
    publication = city.publication_of(url)
    return publication.name if publication else host_of(url)


def _distinct(page_keys: Iterable[PageKey]) -> tuple[PageKey, ...]:
    """The latest whole copy of each page: one search may bring only its snippet."""
    best_last = sorted(
        page_keys, key=lambda each: (each.length > LONGEST_SNIPPET, each.seen_on, each.length)
    )
    by_address = {address_of(each.url): each for each in best_last}
    return tuple(by_address[address] for address in sorted(by_address))
