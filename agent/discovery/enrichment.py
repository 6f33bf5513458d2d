"""Completes the cards that a run will show, with facts from look-ups and blurbs from the model."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from agent.catalogue.call_cache import key_of
from agent.catalogue.judging import blurbs
from agent.catalogue.judging.model_calls import CALLS_AT_ONCE, ModelCalls
from agent.catalogue.lookup import Lookups
from agent.discovery.run_state import RunContext
from agent.domain.pages import PageEntry
from agent.domain.restaurants import Restaurant
from agent.store import Store


@dataclass(frozen=True)
class MissingFacts:
    store: Store
    lookups: Lookups | None

    async def fill(self, list_id: int, restaurant_ids: Sequence[int]) -> float:
        """Give the credits spent. A look-up that fails leaves its gaps as they were."""
        if not (lookups := self.lookups):
            return 0
        async with self.store.transaction() as tx:
            places = await tx.catalogue.restaurants(restaurant_ids, list_id)
        async with asyncio.TaskGroup() as group:
            fillings = [
                group.create_task(self._fill(lookups, list_id, place))
                for place in filter(_has_gaps, places)
            ]
        return sum(each.result() for each in fillings)

    async def _fill(self, lookups: Lookups, list_id: int, place: Restaurant) -> float:
        found, spent = await lookups.find(list_id, place.city, place.name, place)
        known = {finding.url for finding in place.findings}
        async with self.store.transaction() as tx:
            for each in found.findings if found else ():
                if each.url not in known:
                    await tx.catalogue.fill_in(place.id, each.facts, each.source, each.url)
        return spent


def _has_gaps(place: Restaurant) -> bool:
    facts = place.facts
    return not place.sample and not (facts.price and facts.address and facts.booking_link)


@dataclass(frozen=True)
class BlurbWriter:
    calls: ModelCalls
    context: RunContext

    async def write(self, restaurant_ids: Sequence[int]) -> None:
        """In one round of calls. Each answer is stored as it arrives."""
        unwritten = list((await self._unwritten(restaurant_ids)).items())
        size = ceil(len(unwritten) / CALLS_AT_ONCE) or 1
        async with asyncio.TaskGroup() as group:
            for start in range(0, len(unwritten), size):
                group.create_task(self._write(dict(unwritten[start : start + size])))

    async def _unwritten(self, ids: Sequence[int]) -> dict[int, PageEntry]:
        owner = self.context.owner
        async with self.context.store.transaction() as tx:
            # As the owner sees them, so that no pasted page's words reach a city's blurb.
            places = await tx.catalogue.restaurants(ids, owner.list_id)
            written = await tx.catalogue.blurb_digests(owner, ids)
        return {
            place.id: material
            for place in places
            if (material := blurbs.material_for(place.name, place.mentions))
            and written.get(place.id) != self._digest(material)
        }

    async def _write(self, batch: dict[int, PageEntry]) -> None:
        entries = list(batch.values())
        answer = await self.calls.ask(blurbs.Drafts, blurbs.INSTRUCTIONS, blurbs.question(entries))
        if answer is None:
            return
        async with self.context.store.transaction() as tx:
            await tx.catalogue.lock(self.context.owner.city)
            for place_id, blurb in zip(batch, blurbs.checked(entries, answer), strict=True):
                if blurb:
                    digest = self._digest(batch[place_id])
                    await tx.catalogue.keep_blurb(self.context.owner, place_id, blurb, digest)

    def _digest(self, material: PageEntry) -> str:
        shown = blurbs.question([material])
        return key_of("blurb", self.calls.model.name, blurbs.INSTRUCTIONS, shown)
