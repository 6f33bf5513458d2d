"""Fills what our places lack from their city's map."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from agent.calls import timed
from agent.catalogue.map_data.joining import OurPlace, joined, our_place, point_at_address
from agent.catalogue.map_data.mapped_places import MappedPlace
from agent.catalogue.map_data.name_similarity import MappedNameIndex
from agent.catalogue.map_data.neighbourhoods import Neighbourhoods
from agent.catalogue.map_data.repository import Unjoined
from agent.chat.place_refs import PlaceRef
from agent.domain.cities import City, city_named
from agent.domain.pages import Facts
from agent.domain.restaurants import MAP_SOURCE, Finding
from agent.store import Store, Transaction

PLACES_A_BATCH = 50
MAP_HOME = "https://www.openstreetmap.org/copyright"


async def fill_gaps(store: Store, city: City) -> None:
    """Join whatever is new or has changed. With nothing to do, it costs three queries."""
    async with store.transaction() as tx:
        if (city_map := await tx.map_data.city_map(city.name)) is None:
            return
        list_ids = [e.id for e in await tx.lists.all() if city_named(e.city).name == city.name]
        if not await tx.map_data.unjoined(city.name, list_ids, 1):
            return
        keys = await tx.map_data.name_keys(city.name)
    index = await asyncio.to_thread(MappedNameIndex, keys)
    filler = _Filler(
        city, index, Neighbourhoods(city_map.neighbourhoods), city_map.fetched_at.date()
    )
    while True:
        async with store.transaction() as tx:
            await tx.catalogue.lock(city.name)
            if not (batch := await tx.map_data.unjoined(city.name, list_ids, PLACES_A_BATCH)):
                return
            with timed("map_joined", city=city.name, places=len(batch)):
                await filler.fill(tx, batch)


@dataclass(frozen=True)
class _Filler:
    city: City
    index: MappedNameIndex
    neighbourhoods: Neighbourhoods
    fetched_on: date

    async def fill(self, tx: Transaction, batch: Sequence[Unjoined]) -> None:
        # First, so that last week's join is no evidence for this week's.
        await tx.map_data.withdraw([each.ref for each in batch])
        stated = {ref: (name, facts) async for ref, name, facts in _as_stated(tx, batch, self.city)}
        for ref, _ in batch:
            outcome = await self._look_up(tx, *stated[ref]) if ref in stated else (None, None)
            await tx.map_data.record(self.city.name, ref, *outcome)

    async def _look_up(
        self, tx: Transaction, name: str, facts: Facts
    ) -> tuple[int | None, Finding | None]:
        area = self.neighbourhoods.middle_of(facts.neighbourhood or "")
        ours = our_place(name, facts, self.city, area)
        ids = await asyncio.to_thread(self.index.shortlist, ours.names)
        shortlist: Mapping[int, MappedPlace] = await tx.map_data.places(ids)
        if mapped_id := await asyncio.to_thread(joined, ours, shortlist):
            found = shortlist[mapped_id].finding(self.fetched_on)
        else:
            spot = await self._position(tx, ours)
            found = Finding(facts=spot, source=MAP_SOURCE, url=MAP_HOME, found_on=self.fetched_on)
        gaps = Facts(**{field: value for field, value in found.facts if not getattr(facts, field)})
        return mapped_id, found.but(facts=gaps) if found.tags or gaps != Facts() else None

    async def _position(self, tx: Transaction, ours: OurPlace) -> Facts:
        """What the map can say of a place that it does not have."""
        facts, point = ours.facts, ours.facts.point
        if facts.address and not point:
            numbers = re.findall(r"\b\d+\b", facts.address)
            neighbours = await tx.map_data.at_house_numbers(self.city.name, numbers)
            point = point_at_address(ours, neighbours)
        return Facts(point=point, neighbourhood=point and self.neighbourhoods.around(point))


async def _as_stated(
    tx: Transaction, batch: Sequence[Unjoined], city: City
) -> AsyncIterator[tuple[PlaceRef, str, Facts]]:
    for (kind, list_id), group in groupby(batch, key=lambda each: (each.ref.kind, each.list_id)):
        ids = [each.ref.id for each in group]
        if kind == "entry" and list_id:
            for entry in await tx.entries.by_ids(list_id, ids):
                # One from a trip, or from the sample, is not its namesake here.
                if entry.restaurant is None or entry.restaurant.city == city.name:
                    yield PlaceRef(kind, entry.id), entry.name, entry.facts
        else:
            for restaurant in await tx.catalogue.restaurants(ids, list_id):
                yield PlaceRef(kind, restaurant.id), restaurant.name, restaurant.facts
