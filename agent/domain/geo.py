"""Places on the globe and the distance between them."""

from importlib.resources import files
from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple

from pydantic import Field

from agent.values import Frozen

EARTH_RADIUS_KM = 6371.0


class Point(Frozen):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)

    def km_to(self, other: "Point") -> float:
        here, there = radians(self.latitude), radians(other.latitude)
        across = radians(other.longitude - self.longitude)
        haversine = sin((there - here) / 2) ** 2 + cos(here) * cos(there) * sin(across / 2) ** 2
        return 2 * EARTH_RADIUS_KM * asin(min(1.0, sqrt(haversine)))


def country_of(zone: str) -> str | None:
    """The two-letter code of a time zone's country."""
    table = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8")
    rows = (row.split("\t") for row in table.splitlines())
    return next((row[0] for row in rows if row[2:3] == [zone]), None)


KM_A_MILE = 1.609
DETOUR = 1.3
"""Streets are longer than the straight line by about this much."""
WALKING_KMH = 4.8
TOWN_KMH = 22
OPEN_ROAD_KMH = 65
TOWN_KM = 8
LONGEST_WALK_KM = 1.6


class TravelTime(NamedTuple):
    minutes: int
    walking: bool


def travel_time(km: float) -> TravelTime:
    if km <= LONGEST_WALK_KM:
        return TravelTime(max(1, round(60 * km * DETOUR / WALKING_KMH)), walking=True)
    hours = DETOUR * (min(km, TOWN_KM) / TOWN_KMH + max(0, km - TOWN_KM) / OPEN_ROAD_KMH)
    return TravelTime(5 * max(1, round(12 * hours)), walking=False)


def km_in_minutes(minutes: float, *, walking: bool) -> float:
    hours = minutes / 60 / DETOUR
    if walking:
        return hours * WALKING_KMH
    in_town = min(hours, TOWN_KM / TOWN_KMH)
    return in_town * TOWN_KMH + (hours - in_town) * OPEN_ROAD_KMH
