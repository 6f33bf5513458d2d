"""Reading pages, wherever the work is done."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Protocol
from urllib.parse import urlsplit

from agent.catalogue.call_cache import NamedLocks, key_of, rules_version
from agent.catalogue.extraction import read_page
from agent.catalogue.judging.fact_check import without_instructions
from agent.discovery import wording
from agent.discovery.run_state import PageKey, PublicationResult, RunContext, RunState
from agent.domain.cities import City
from agent.domain.pages import ExtractedPage, Facts, Page
from agent.errors import ServiceError
from agent.pacing import made_progress
from agent.store import Store


class PageReader(Protocol):
    def read(self, pages: Sequence[Page], max_age_days: int) -> AsyncGenerator[ExtractedPage]:
        """`reading_of` each page, in order, as soon as it is read."""


class InlineReader:
    """For the sample, which is too short to be worth a process."""

    async def read(self, pages: Sequence[Page], max_age_days: int) -> AsyncGenerator[ExtractedPage]:
        for page in pages:
            yield reading_of(page, max_age_days)


def reading_of(page: Page, max_age_days: int) -> ExtractedPage:
    """What a page tells a diner. What it tells a machine reaches neither a model nor a card."""
    reading = read_page(page, max_age_days)
    entries = tuple(
        entry.model_copy(update={"text": without_instructions(entry.text)})
        for entry in reading.entries
    )
    if unsure := reading.unsure:
        lines = (replace(line, text=without_instructions(line.text)) for line in unsure.lines)
        unsure = unsure.but(lines=tuple(lines))
    return reading.but(entries=entries, unsure=unsure)


FRESH_FOR = timedelta(days=8)
"""A page that has not changed is not read again for next week's scout."""
KEPT_FOR = timedelta(days=9)


@dataclass(frozen=True)
class CachedPageReader:
    store: Store
    reader: PageReader
    max_age_days: int
    radius_km: float
    locks: NamedLocks

    async def sift(self, context: RunContext, state: RunState) -> RunState:
        async with self.locks.at(f"read:{context.owner}"):
            readings = await self.of([page_key for _, page_key in state.pages], FRESH_FOR)
        sifted = (self._sifted(source, readings, context.city) for source in state.sources)
        return state.but(sources=tuple(sifted))

    async def read_early(self, context: RunContext, page_keys: Sequence[PageKey]) -> None:
        """Only to save `sift` time. It meets any fault again, and reports it."""
        with suppress(ServiceError):
            async with self.locks.at(f"read:{context.owner}"):
                await self.of(page_keys, FRESH_FOR)

    async def of(
        self, page_keys: Sequence[PageKey], within: timedelta | None = None
    ) -> dict[PageKey, ExtractedPage]:
        rules = rules_version(), self.max_age_days
        keys = {each: key_of("reading", each.key, *rules) for each in page_keys}
        async with self.store.transaction() as tx:
            known = await tx.catalogue.recall(ExtractedPage, list(keys.values()), within)
            unread = {each.key: key for each, key in keys.items() if key not in known}
            pages = await tx.catalogue.recall(Page, unread)
        if len(pages) < len(unread):
            raise ServiceError("The discovery", wording.PAGES_EXPIRED)
        if pages:
            in_order = (unread[key] for key in pages)
            readings = self.reader.read(list(pages.values()), self.max_age_days)
            async with aclosing(readings):
                # Each is kept at once, so that a second try reads only the rest.
                async for reading in readings:
                    known[key := next(in_order)] = reading
                    async with self.store.transaction() as tx:
                        await tx.catalogue.remember({key: reading}, KEPT_FOR)
                    made_progress()
        return {each: known[key] for each, key in keys.items()}

    def _sifted(
        self, source: PublicationResult, readings: dict[PageKey, ExtractedPage], city: City
    ) -> PublicationResult:
        faults = {}
        for page_key in source.clippings:
            reading = readings[page_key]
            if reading.unusable_because:
                faults[page_key] = reading.unusable_because
            elif source.roams and not is_about(city, self.radius_km, page_key, reading):
                faults[page_key] = wording.OF_ANOTHER_CITY
        kept = tuple(each for each in source.clippings if each not in faults)
        return source.model_copy(update={"clippings": kept, "unusable": tuple(faults.values())})


def is_about(city: City, radius_km: float, page_key: PageKey, reading: ExtractedPage) -> bool:
    """By its address, its title or where its places are. A site's menus name every city."""

    def is_local(facts: Facts) -> bool:
        if facts.point and city.centre:
            return city.centre.km_to(facts.point) <= radius_km
        return city.is_named_in(f"{facts.town or ''} {facts.region or ''}")

    heading = f"{urlsplit(page_key.url).path} {page_key.title} {reading.title}"
    placed = [each.facts for each in reading.entries if each.facts.point or each.facts.town]
    return city.is_named_in(heading) or sum(map(is_local, placed)) > len(placed) / 2
