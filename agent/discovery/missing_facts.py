"""Looks up the prices, addresses and booking links that a batch of cards would lack."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from agent.catalogue.lookup import Lookups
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
