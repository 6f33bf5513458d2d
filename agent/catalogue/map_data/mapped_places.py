"""A place as OpenStreetMap has it, and what the agent needs of the server that gives them."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from datetime import date
from typing import NamedTuple, Protocol

from agent.catalogue.map_data.neighbourhoods import Neighbourhood
from agent.domain.cuisines import families_of
from agent.domain.geo import Point
from agent.domain.pages import Facts
from agent.domain.restaurants import MAP_SOURCE, Finding
from agent.text import fold
from agent.values import Frozen

KIND_WORDS = {
    "Bar": "bar drinks cocktails",
    "Pub": "pub bar drinks beer",
    "Beer garden": "beer garden bar drinks",
    "Cafe": "cafe coffee",
    "Fast food": "fast food quick",
    "Food court": "food court hall quick",
    "Ice cream": "ice cream dessert",
}
OFFERS = {
    "diet:vegan": "Vegan options",
    "diet:vegetarian": "Vegetarian options",
    "diet:pescetarian": "Pescatarian options",
    "diet:halal": "Halal options",
    "diet:kosher": "Kosher options",
    "diet:gluten_free": "Gluten-free options",
    "diet:dairy_free": "Dairy-free options",
    "wheelchair": "Step-free access",
    "outdoor_seating": "Outdoor seats",
}
"""By the map's own key."""


class MappedPlace(Frozen):
    url: str
    """Its page on the map, which identifies it from one week to the next."""
    name: str
    other_names: tuple[str, ...] = ()
    street: str | None = None
    house_number: str | None = None
    facts: Facts
    tags: tuple[str, ...] = ()
    """Its kind and what it offers, in words: "Pub", "Vegan options", "Outdoor seats"."""

    @property
    def point(self) -> Point:
        assert self.facts.point
        return self.facts.point

    def finding(self, found_on: date) -> Finding:
        return Finding(
            facts=self.facts, source=MAP_SOURCE, url=self.url, found_on=found_on, tags=self.tags
        )

    @property
    def search_words(self) -> str:
        """What a search may ask of it: its names, its cuisines and their families, and its kind."""
        cuisine = self.facts.cuisine or ""
        kinds = (KIND_WORDS.get(tag, "") for tag in self.tags)
        return fold(
            " ".join([self.name, *self.other_names, cuisine, *families_of(cuisine), *kinds])
        )


class CityExtract(NamedTuple):
    """One whole answer about a city."""

    neighbourhoods: Sequence[Neighbourhood]
    places: Iterator[MappedPlace]
    """Parsed as they are taken, which is work for a thread."""


class MapServer(Protocol):
    def extract(self, centre: Point, radius_km: float) -> AbstractAsyncContextManager[CityExtract]:
        """Ask once. A failed or partial answer raises a `ServiceError`."""
