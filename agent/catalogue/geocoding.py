"""What the agent needs of a geocoder."""

from datetime import timedelta
from typing import Protocol

from agent.calls import tried_twice
from agent.domain.address_matching import at_one_spot
from agent.domain.cities import City
from agent.domain.geo import Point
from agent.domain.hours import readable
from agent.domain.pages import Facts
from agent.domain.place_matching import same_place
from agent.store import Store
from agent.text import CleanText, fold
from agent.values import Frozen

MAP_SOURCE = "OpenStreetMap"
MAP_CREDIT = "© OpenStreetMap contributors"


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
    facts: Facts = Facts()
    url: str | None = None
    """Its page on the map, to cite."""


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

    async def find(self, words: str, city: City, town: str | None = None) -> list[Located]:
        """What the map has by that name in or around the city."""
        query = (
            words if city.is_named_in(words.partition(",")[2]) else f"{words}, {town or city.name}"
        )
        key = f"geocode:{fold(query)}"
        async with self._store.transaction() as tx:
            answer = (await tx.catalogue.recall(_Answer, [key], MAP_KEEPS_FOR)).get(key)
        if answer is None:
            answer = _Answer(found=tuple(await tried_twice(lambda: self._geocoder.find(query))))
            async with self._store.transaction() as tx:
                await tx.catalogue.remember({key: answer}, MAP_KEEPS_FOR)
        return [each for each in answer.found if _is_in(each, city, town)]

    async def facts_for(self, name: str, facts: Facts, city: City) -> Located | None:
        """The place itself if it is on the map; otherwise its address, which gives only a point."""
        namesakes = await self.find(name, city, facts.town)
        eateries = (each for each in namesakes if each.serves_food)
        same = [each for each in eateries if same_place(name, facts, each.name, each.facts)]
        # Without an address, there is no telling two branches apart.
        if len(same) == 1 or (same and (facts.address or facts.point)):
            hours = same[0].facts.hours if readable(same[0].facts.hours) else None
            return same[0].model_copy(
                update={"facts": same[0].facts.model_copy(update={"hours": hours})}
            )
        if facts.address and not facts.point:
            for each in await self.find(facts.address, city, facts.town):
                if at_one_spot(Facts(address=facts.address), Facts(address=each.facts.address)):
                    spot = Facts(point=each.point, neighbourhood=each.facts.neighbourhood)
                    return each.model_copy(update={"facts": spot})
        return None


def _is_in(located: Located, city: City, town: str | None) -> bool:
    if city.centre:
        return city.centre.km_to(located.point) <= CITY_REACH_KM
    areas = {fold(area) for area in located.areas}
    return bool(areas & {fold(town or ""), fold(city.name.partition(",")[0])})
