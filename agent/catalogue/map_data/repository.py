"""What the agent needs of the store of mapped places."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from agent.catalogue.map_data.mapped_places import MappedPlace
from agent.catalogue.map_data.neighbourhoods import Neighbourhood
from agent.chat.place_refs import PlaceRef
from agent.domain.geo import Point
from agent.domain.restaurants import Finding


class CityMap(NamedTuple):
    """The last good answer about a city."""

    fetched_at: datetime
    places: int
    neighbourhoods: Sequence[Neighbourhood]


class SearchableRow(NamedTuple):
    """A place ready to be stored. Making one is work for a thread."""

    json: str
    name_keys: Sequence[str]
    words: str


class Unjoined(NamedTuple):
    ref: PlaceRef
    list_id: int | None
    """The list that holds it, or that pasted the only page about it."""


class MapFilter(NamedTuple):
    """A place must have one from each group of `words` and of `tags`, and none of `without`."""

    words: Sequence[Sequence[str]] = ()
    tags: Sequence[Sequence[str]] = ()
    without: Sequence[str] = ()
    with_hours: bool = False


class NearbyPlace(NamedTuple):
    id: int
    latitude: float
    longitude: float
    hours: str | None


class MapData(Protocol):
    async def claim(self, city: str, at: datetime, stale: datetime, retry: datetime) -> bool:
        """Whether to ask: its map is from before `stale`, and nobody has asked since `retry`."""

    async def release(self, city: str) -> None: ...

    async def city_map(self, city: str) -> CityMap | None: ...

    async def write_places(
        self, city: str, rows: Sequence[SearchableRow], at: datetime
    ) -> None: ...

    async def complete(self, city: str, city_map: CityMap) -> None:
        """The places written at its `fetched_at` are now all that the city has."""

    async def name_keys(self, city: str) -> dict[int, str]:
        """Each place's keys, between commas, by its id."""

    async def places(self, ids: Collection[int]) -> dict[int, MappedPlace]: ...

    async def at_house_numbers(self, city: str, numbers: Collection[str]) -> list[MappedPlace]: ...

    async def unjoined(self, city: str, list_ids: Sequence[int], limit: int) -> list[Unjoined]:
        """What has changed since it was last tried: restaurants, or else those lists' entries."""

    async def withdraw(self, refs: Sequence[PlaceRef]) -> None:
        """Take away what the last try gave them."""

    async def record(
        self, city: str, ref: PlaceRef, mapped_id: int | None, finding: Finding | None
    ) -> None:
        """Keep a try's outcome. Entries that held the mapped place now hold its restaurant."""

    async def nearest(
        self, city: str, list_id: int, point: Point, wanted: MapFilter, limit: int
    ) -> list[NearbyPlace]:
        """Nearest first, without those that the list or its catalogue has."""
