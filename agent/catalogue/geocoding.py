"""What the agent needs of a geocoder, which is only for what a person asks to have placed."""

from datetime import timedelta
from typing import Protocol

from agent.calls import tried_twice
from agent.domain.cities import City
from agent.domain.geo import Point
from agent.store import Store
from agent.text import CleanText, fold
from agent.values import Frozen


class Located(Frozen):
    """One thing on the map: a restaurant, a street address, a neighbourhood or a town."""

    name: CleanText
    """Empty for a bare street address."""
    label: CleanText
    """Its name and whole address on one line, fit to read back to a person."""
    point: Point
    areas: tuple[CleanText, ...] = ()
    """The town, county and state that it lies in."""
    serves_food: bool = False


class Geocoder(Protocol):
    async def find(self, words: str) -> list[Located]:
        """What the map has for `words`, likeliest first, in one try, or raise a `ServiceError`.

        It keeps to the server's rate, so a call may wait a second or two. Put the city in `words`.
        """


MAP_KEEPS_FOR = timedelta(days=30)
CITY_REACH_KM = 50


class _Answer(Frozen):
    found: tuple[Located, ...]


class CachedGeocoder:
    def __init__(self, store: Store, geocoder: Geocoder) -> None:
        self._store = store
        self._geocoder = geocoder

    async def find(self, words: str, city: City) -> list[Located]:
        """What the map has by that name in or around the city."""
        query = words if city.is_named_in(words.partition(",")[2]) else f"{words}, {city.name}"
        key = f"geocode:{fold(query)}"
        async with self._store.transaction() as tx:
            answer = (await tx.catalogue.recall(_Answer, [key], MAP_KEEPS_FOR)).get(key)
        if answer is None:
            answer = _Answer(found=tuple(await tried_twice(lambda: self._geocoder.find(query))))
            async with self._store.transaction() as tx:
                await tx.catalogue.remember({key: answer}, MAP_KEEPS_FOR)
        return [each for each in answer.found if _is_in(each, city)]


def _is_in(located: Located, city: City) -> bool:
    if city.centre:
        return city.centre.km_to(located.point) <= CITY_REACH_KM
    return fold(city.name.partition(",")[0]) in map(fold, located.areas)
