"""One run's calls to the web. Each answer is stored as it arrives, and no failure ever is."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta

from agent import calls
from agent.catalogue.call_cache import CallCache, key_of
from agent.catalogue.page_sources import WebQuery, WebSearch
from agent.discovery.run_state import PageKey, address_of
from agent.domain.cities import Publication
from agent.domain.pages import Page
from agent.errors import PassingFault, ServiceError
from agent.store import Store
from agent.values import Frozen, now

SEARCH_FRESH_FOR = timedelta(hours=12)
LISTING_FRESH_FOR = timedelta(days=6)
"""A place's own page seldom changes, but each weekly scout should see it afresh."""
PAGE_KEPT_FOR = timedelta(days=7)
"""Longer than anything that points at it is fresh."""
LONGEST_PAGE = 500_000
PAGES_A_CALL = 10


class PageKeys(Frozen):
    clippings: tuple[PageKey, ...]
    """Its pages, under the name that stored runs use."""


class PlaceLinks(Frozen):
    urls: tuple[str, ...]


@dataclass
class Collected:
    """Filled in as answers arrive, so that what came before a time limit is kept."""

    pages: list[PageKey] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    """The addresses that gave nothing, although the service answered."""
    failures: list[str] = field(default_factory=list)

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        try:
            yield
        except ServiceError as error:
            self.failures.append(str(error))


class _NoLinks(Exception):
    """Raised so that an empty listing is not stored as an answer."""


@dataclass
class CachedWeb:
    web: WebSearch
    cache: CallCache
    store: Store
    max_age_days: int
    credits: float = 0

    async def search(self, query: WebQuery, into: Collected) -> None:
        async def buy() -> PageKeys:
            recent = query.but(since=now().date() - timedelta(days=self.max_age_days))
            fetched = await calls.tried_twice(lambda: self.web.search(recent))
            self.credits += fetched.credits
            return PageKeys(clippings=await stored(self.store, fetched.pages))

        with into.noting_failure():
            key = key_of("search", query, self.max_age_days)
            found = await self.cache.get(PageKeys, key, SEARCH_FRESH_FOR, buy)
            into.pages += found.clippings

    async def follow(self, listing: str, publication: Publication, into: Collected) -> None:
        """Fetch the places that a listing links to, up to its share of the publication's budget."""
        most = max(publication.most_places // len(publication.listings), 1)

        async def buy() -> PlaceLinks:
            linked = await calls.tried_twice(
                lambda: self.web.links(listing, publication.place_path, most)
            )
            self.credits += linked.credits
            own = {address_of(url): url for url in linked.urls if publication.is_place_page(url)}
            if not own:
                into.missed.append(listing)
                raise _NoLinks
            return PlaceLinks(urls=tuple(own.values())[:most])

        with into.noting_failure(), suppress(_NoLinks):
            key = key_of("listing", listing, publication.place_path, most)
            links = await self.cache.get(PlaceLinks, key, LISTING_FRESH_FOR, buy)
            await self.fetch(links.urls, into, LISTING_FRESH_FOR)

    async def fetch(
        self, urls: Sequence[str], into: Collected, fresh_for: timedelta = SEARCH_FRESH_FOR
    ) -> None:
        """Each page is stored under its own address, so only those still missing are asked for."""
        keys = {url: key_of("address", url) for url in urls}
        async with self.cache.locks.at(key_of("addresses", *urls)):
            async with self.store.transaction() as tx:
                known = await tx.catalogue.recall(PageKey, keys.values(), fresh_for)
            into.pages += known.values()
            wanted = [url for url in urls if keys[url] not in known]
            async with asyncio.TaskGroup() as group:
                for start in range(0, len(wanted), PAGES_A_CALL):
                    group.create_task(self._fetch_batch(wanted[start : start + PAGES_A_CALL], into))

    async def _fetch_batch(self, urls: Sequence[str], into: Collected) -> None:
        """The second try takes each page alone, so that a slow one cannot lose the others."""
        with into.noting_failure():
            with suppress(PassingFault):
                urls = await self._buy(urls, into)
            async with asyncio.TaskGroup() as group:
                for url in urls:
                    group.create_task(self._fetch_again(url, into))

    async def _fetch_again(self, url: str, into: Collected) -> None:
        await asyncio.sleep(calls.RETRY_PAUSE_SECONDS)
        with into.noting_failure():
            into.missed.extend(await self._buy([url], into))

    async def _buy(self, urls: Sequence[str], into: Collected) -> list[str]:
        """The addresses that gave nothing."""
        fetched = await self.web.fetch(urls)
        self.credits += fetched.credits
        pages = await stored(self.store, [page for page in fetched.pages if page.text.strip()])
        # A lone page is the one that was asked for, wherever a redirect has led.
        by_address = {address_of(page.url if urls[1:] else urls[0]): page for page in pages}
        found = {url: by_address[address_of(url)] for url in urls if address_of(url) in by_address}
        async with self.store.transaction() as tx:
            answers = {key_of("address", url): page for url, page in found.items()}
            await tx.catalogue.remember(answers, LISTING_FRESH_FOR)
        into.pages += found.values()
        return [url for url in urls if url not in found]


async def stored(store: Store, pages: Sequence[Page]) -> tuple[PageKey, ...]:
    pages = [page.but(text=page.text[:LONGEST_PAGE]) for page in pages]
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
