"""A place as OpenStreetMap has it, and what the agent needs of the server that gives them."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol

from agent.domain.geo import Point
from agent.domain.pages import Facts
from agent.values import Frozen


class MappedPlace(Frozen):
    url: str
    """Its page on the map, which identifies it from one week to the next."""
    name: str
    other_names: tuple[str, ...] = ()
    facts: Facts
    tags: tuple[str, ...] = ()
    """Its kind and what it offers, in words: "Pub", "Vegan options", "Outdoor seats"."""


class Neighbourhood(NamedTuple):
    name: str
    latitude: float
    longitude: float


class CityExtract(NamedTuple):
    """One whole answer about a city."""

    neighbourhoods: Sequence[Neighbourhood]
    places: Iterator[MappedPlace]
    """Parsed as they are taken, which is work for a thread."""


class MapServer(Protocol):
    def extract(self, centre: Point, radius_km: float) -> AbstractAsyncContextManager[CityExtract]:
        """Ask once. A failed or partial answer raises a `ServiceError`."""
