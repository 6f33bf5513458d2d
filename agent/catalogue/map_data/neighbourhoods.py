"""A city's neighbourhoods, which the map gives as points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from agent.domain.geo import Point
from agent.text import fold

WIDEST_KM = 1.5
"""From its middle. Beyond it, a place is more likely in one that the map lacks."""


class Neighbourhood(NamedTuple):
    name: str
    latitude: float
    longitude: float

    @property
    def point(self) -> Point:
        return Point(latitude=self.latitude, longitude=self.longitude)


class Neighbourhoods:
    def __init__(self, known: Sequence[Neighbourhood]) -> None:
        self._known = known
        self._latitudes = np.array([each.latitude for each in known])
        self._longitudes = np.array([each.longitude for each in known])
        self.names = [fold(each.name) for each in known]

    def around(self, point: Point) -> str | None:
        if not self._known:
            return None
        across = (self._longitudes - point.longitude) * np.cos(np.radians(point.latitude))
        nearest = self._known[np.hypot(self._latitudes - point.latitude, across).argmin()]
        return nearest.name if nearest.point.km_to(point) <= WIDEST_KM else None

    def middle_of(self, name: str) -> Point | None:
        """`None` also where two towns of the city's area each have one of that name."""
        folded = fold(name)
        return (
            self._known[self.names.index(folded)].point if self.names.count(folded) == 1 else None
        )
