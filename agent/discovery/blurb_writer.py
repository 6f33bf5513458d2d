"""Has the model write about the places that a run will show, and about no others."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from agent.catalogue.call_cache import key_of
from agent.catalogue.judging import blurbs
from agent.catalogue.judging.model_calls import CALLS_AT_ONCE, ModelCalls
from agent.discovery.run_state import RunContext
from agent.domain.pages import PageEntry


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
