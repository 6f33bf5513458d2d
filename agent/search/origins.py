"""Where "near me", "near Dupont Circle" and "a bar near there for before" are."""

from collections.abc import Collection
from datetime import timedelta
from string import capwords
from typing import NamedTuple

import numpy as np
import structlog

from agent.catalogue.geocoding import CachedGeocoder
from agent.catalogue.map_data.neighbourhoods import Neighbourhoods
from agent.chat.access.quotas import OverQuota
from agent.chat.place_refs import PlaceRef
from agent.chat.turn import Turn
from agent.domain.geo import Point
from agent.domain.lists import DiningList
from agent.errors import Refusal, ServiceError
from agent.search import names
from agent.search.columnar_index import SearchScope
from agent.search.index import load_places
from agent.search.parsing.location import THERE, areas_called
from agent.search.parsing.times import window_at
from agent.search.query import Origin, SearchQuery
from agent.search.traits import set_in
from agent.text import fold, listed
from agent.understanding.place_resolver import KnownPlace, places_for
from agent.values import now

YOU, HOME = "you", "home"

log = structlog.get_logger()
FROM_THE_TABLE = {"before": -timedelta(hours=1), "after": timedelta(hours=2)}
STILL_AT_THE_TABLE = timedelta(hours=4)


class PlaceFinders(NamedTuple):
    """What can place a name: the city's own map first, and else the geocoder."""

    list: DiningList | None
    neighbourhoods: Neighbourhoods
    geocoder: CachedGeocoder | None


async def own_origin(
    shared: Point | None,
    dining_list: DiningList | None,
    maps: CachedGeocoder | None,
) -> Origin | None:
    """A location shared just now, or else the list's home."""
    if shared:
        return Origin(label=YOU, point=shared)
    if dining_list is None:
        return None
    point, address = dining_list.preferences.home, dining_list.preferences.home_address
    if address and not point:
        point = await _on_the_map(address, dining_list, maps, eateries=True)
    return Origin(label=HOME, point=point) if point else None


async def named_origin(
    name: str, scope: SearchScope, finders: PlaceFinders, *, an_area: bool
) -> Origin | None:
    """A neighbourhood, a landmark, an address or, unless `an_area` is wanted, a restaurant."""
    areas = frozenset(areas_called(name, scope.areas))
    if not areas and scope.having(set_in([name])).any():
        areas = frozenset([name])
    if " or " in name and len(areas) > 1:
        return Origin(label=listed(map(capwords, sorted(areas)), "or"), areas=areas)
    label = capwords(next(iter(areas)) if len(areas) == 1 else name)
    if not (areas or an_area) and name in scope.names:
        if point := scope.middle_of(np.array(scope.names) == name):
            itself = scope.indexed[scope.names.index(name)].attributes.key
            return Origin(label=label, point=point, place=itself)
        areas = frozenset(list(scope.indexed[scope.names.index(name)].attributes.areas)[:1])
        label = capwords(next(iter(areas), name))
    if len(mapped := areas_called(fold(label), finders.neighbourhoods.names)) == 1:
        [area] = mapped
        if point := finders.neighbourhoods.middle_of(area):
            return Origin(label=capwords(area), point=point, areas=areas | mapped)
    point = await _on_the_map(
        label, finders.list, finders.geocoder, eateries=not (an_area or areas)
    )
    rough = point is None
    if areas and rough:
        point = scope.middle_of(scope.within(areas))
    return Origin(label=label, point=point, areas=areas, rough=rough) if point or areas else None


async def _on_the_map(
    words: str, dining_list: DiningList | None, maps: CachedGeocoder | None, *, eateries: bool
) -> Point | None:
    try:
        found = await maps.find(words, dining_list) if maps and dining_list else []
    except (ServiceError, OverQuota) as error:
        log.warning("geocoder_unavailable", cause=str(error), effect="Searching without it.")
        return None
    return next((each.point for each in found if eateries or not each.serves_food), None)


async def around_a_restaurant(
    turn: Turn, query: SearchQuery, areas: Collection[str]
) -> SearchQuery:
    """With the restaurant's position and, for before or after a plan there, its time."""
    dining_list = turn.visitor.list
    is_an_area = query.inside or areas_called(query.near or "", areas)
    if not (query.near or query.around_meal) or is_an_area or dining_list is None:
        return query
    place = await _spoken_of(turn, query)
    async with turn.store.transaction() as tx:
        since = now() - STILL_AT_THE_TABLE
        plans = await tx.plans.ahead(dining_list.id, since, turn.chat.person_id)
    if place:
        plans = [each for each in plans if each.place.name == place.name]
    elif query.near not in (None, THERE):
        return query
    plan = min(plans, key=lambda each: each.stage != "booked", default=None)
    if plan and not place:
        place = KnownPlace(
            plan.place.name, PlaceRef.parse(plan.place.key) if plan.place.key else None
        )
    if place is None and query.near == THERE:
        raise Refusal("Near where? Give me a restaurant, a neighbourhood or an address.")
    if place is None or not (plan or query.near or query.near_me):
        return query.but(around_meal=None)
    if plan and query.around_meal:
        at = max(plan.sitting.local + FROM_THE_TABLE[query.around_meal], dining_list.local_now())
        start = at.replace(tzinfo=None, second=0, microsecond=0)
        query = query if query.when else query.but(when=window_at(start, dining_list.local_now()))
    near, anchor = names.plain_name(place.name), await _origin_at(turn, place)
    return query.but(near=near, anchor=anchor, near_me=False, around_meal=None)


async def _spoken_of(turn: Turn, query: SearchQuery) -> KnownPlace | None:
    """Only a whole name counts, since "near Dupont" does not mean the Dupont Grill."""
    places = await places_for(turn)
    if query.near in (None, THERE):
        return places.resolve("last").only
    meant = places.resolve(query.near or "").only
    return meant if meant and names.plain_name(meant.name) == query.near else None


async def _origin_at(turn: Turn, place: KnownPlace) -> Origin | None:
    async with turn.store.transaction() as tx:
        loaded = await load_places(tx, [place.ref] if place.ref else [], turn.list.id)
    placed = (each for each in loaded.values() if each.facts.point)
    return next((Origin(label=place.name, point=e.facts.point, place=e.key) for e in placed), None)
