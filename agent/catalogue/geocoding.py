"""What the agent needs of a geocoder, which is only for what a person asks to have placed."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol

from agent.calls import tried_twice
from agent.chat.access.quotas import Paid, Quotas, payer_of
from agent.domain.cities import City, city_named
from agent.domain.geo import Point
from agent.domain.lists import DiningList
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


@dataclass(frozen=True)
class CachedGeocoder:
    """Each question to the server counts against the list's allowance, or raises `OverQuota`."""

    store: Store
    geocoder: Geocoder
    quotas: Quotas

    async def find(self, words: str, dining_list: DiningList) -> list[Located]:
        """What the map has by that name in or around the list's city."""
        city = city_named(dining_list.city)
        query = words if city.is_named_in(words.partition(",")[2]) else f"{words}, {city.name}"
        key = f"geocode:{fold(query)}"
        async with self.store.transaction() as tx:
            answer = (await tx.catalogue.recall(_Answer, [key], MAP_KEEPS_FOR)).get(key)
        if answer is None:
            answer = _Answer(found=tuple(await self.ask(query, dining_list)))
            async with self.store.transaction() as tx:
                await tx.catalogue.remember({key: answer}, MAP_KEEPS_FOR)
        return [each for each in answer.found if _is_in(each, city)]

    async def ask(self, query: str, dining_list: DiningList) -> list[Located]:
        """The server's own answer, from anywhere in the world. It is not kept."""
        await self.quotas.spend_now(Paid.FETCH, payer_of(dining_list))
        return await tried_twice(lambda: self.geocoder.find(query))


def _is_in(located: Located, city: City) -> bool:
    if city.centre:
        return city.centre.km_to(located.point) <= CITY_REACH_KM
    return fold(city.name.partition(",")[0]) in map(fold, located.areas)
