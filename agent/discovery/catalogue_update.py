"""Stores what each page says under the restaurant that it is about, and ranks those afresh."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from agent.calls import timed
from agent.catalogue.call_cache import key_of, rules_version
from agent.catalogue.extraction import pick_quote
from agent.catalogue.judging.judge import Judged
from agent.catalogue.ranking import profile_of
from agent.catalogue.repository import Catalogue, PageOwner, StoredPage
from agent.discovery.run_state import PageKey, address_of
from agent.domain.pages import ExtractedPage, PageEntry
from agent.domain.place_matching import PlaceIndex
from agent.domain.restaurants import Mention
from agent.pacing import paced
from agent.values import now


@dataclass(frozen=True)
class JudgedPage:
    """A page that has been read and judged."""

    source: str
    page_key: PageKey
    reading: ExtractedPage
    judged: Sequence[Judged]

    @cached_property
    def address(self) -> str:
        return address_of(self.page_key.url)

    @cached_property
    def digest(self) -> str:
        said = (part for each in self.judged for part in (each.passage, each.judgement))
        return key_of("filed", rules_version(), self.source, self.page_key.key, *said)

    @property
    def survived(self) -> bool:
        """A fetch that lost the page's words must not replace one that had them."""
        return any(each.passage.entry.text or each.passage.entry.award for each in self.judged)

    def stale_on(self, max_age_days: int) -> date:
        """A saved article is as old today as it was on the day that it was saved."""
        age = self.page_key.seen_on - (self.reading.dated or self.page_key.seen_on)
        return now().date() + timedelta(days=max_age_days) - age

    def mention(self, judged: Judged) -> Mention:
        return Mention(
            source=self.source,
            url=self.page_key.url,
            page_title=self.reading.title,
            page_kind=judged.passage.kind,
            dated=self.reading.dated,
            seen_on=self.page_key.seen_on,
            entry=judged.passage.entry,
            quote=pick_quote(judged.passage.entry),
            judgement=judged.judgement,
        )


async def store_pages(
    catalogue: Catalogue, owner: PageOwner, pages: Sequence[JudgedPage], max_age_days: int
) -> list[int]:
    """The ids of the restaurants on these pages. Storing the same pages again writes nothing."""
    await catalogue.lock(owner.city)
    today, is_shared = now().date(), owner.list_id is None
    # First, so that a standing guide which has just been fetched again is stored again.
    touched = await catalogue.drop_stale(owner.city, today) if is_shared else set()
    pages = [page for page in pages if page.stale_on(max_age_days) >= today]
    stored = await catalogue.digests(owner)
    changed = [
        page
        async for page in paced(pages)
        if stored.get(page.address) != page.digest and (page.survived or page.address not in stored)
    ]
    if changed:
        with timed("catalogue_write", city=owner.city, pages=len(changed)):
            ids = await _match(catalogue, owner, changed)
            touched |= await catalogue.file(
                owner, [await _stored(page, ids, max_age_days) for page in changed]
            )
    if is_shared:
        await _rank(catalogue, touched)
    return await catalogue.mentioned_on(owner, [page.address for page in pages])


async def _match(
    catalogue: Catalogue, owner: PageOwner, pages: Sequence[JudgedPage]
) -> dict[PageEntry, int]:
    index: PlaceIndex[int] = PlaceIndex()
    async for place in paced(await catalogue.candidates_for(owner)):
        for mention in place.mentions:
            index.add(mention.entry.name, mention.entry.facts, place.id)
        if not place.mentions:
            index.add(place.name, place.facts, place.id)
    entries = [judged.passage.entry for page in pages for judged in page.judged]
    ids = {}
    # Those with an address go first, so that both branches exist before a bare name meets them.
    entries.sort(key=lambda each: not (each.facts.address or each.facts.point))
    async for entry in paced(entries):
        ids[entry] = index.find(entry.name, entry.facts) or await catalogue.add(owner.city)
        index.add(entry.name, entry.facts, ids[entry])
    return ids


async def _stored(page: JudgedPage, ids: dict[PageEntry, int], max_age_days: int) -> StoredPage:
    mentions = [(ids[each.passage.entry], page.mention(each)) async for each in paced(page.judged)]
    return StoredPage(
        url=page.address,
        digest=page.digest,
        stale_on=page.stale_on(max_age_days),
        mentions=tuple(mentions),
    )


async def _rank(catalogue: Catalogue, ids: Collection[int]) -> None:
    """A place that no page speaks of now keeps its last profile, for the lists that hold it."""
    if not ids:
        return
    with timed("rank", restaurants=len(ids)):
        mentioned = paced((await catalogue.mentions_of(ids)).items())
        await catalogue.describe({each: profile_of(mentions) async for each, mentions in mentioned})
