"""Where "near me" and "near Dupont Circle" are."""

from string import capwords
from typing import NamedTuple

import numpy as np
import structlog

from agent.catalogue.geocoding import CachedGeocoder
from agent.catalogue.map_data.neighbourhoods import Neighbourhoods
from agent.chat.access.quotas import OverQuota
from agent.domain.geo import Point
from agent.domain.lists import DiningList
from agent.errors import ServiceError
from agent.search.columnar_index import SearchScope
from agent.search.parsing.location import areas_called
from agent.search.query import Origin
from agent.search.traits import set_in
from agent.text import fold, listed

YOU, HOME = "you", "home"

log = structlog.get_logger()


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
