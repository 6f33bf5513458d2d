"""The places that only the map has. There are too many to hold, so Postgres picks among them."""

from collections.abc import Collection, Iterable
from datetime import datetime
from heapq import merge
from math import inf

from agent.catalogue.map_data.mapped_places import OFFERS
from agent.catalogue.map_data.repository import MapFilter
from agent.chat.place_refs import PlaceRef
from agent.domain.cities import city_named
from agent.domain.geo import Point
from agent.domain.hours import Openness
from agent.domain.lists import DiningList
from agent.pacing import paced
from agent.search.filtering import NEIGHBOURHOOD_KM, RINGS_KM, PlaceMatch, when_at, zone_of
from agent.search.query import Search, SearchQuery
from agent.search.relevance import excluded_terms
from agent.search.traits import states
from agent.search.vocabulary import terms_in
from agent.store import Store

MOST_HOURS_CHECKED = 300
REVIEWED_SEEMS_NEARER = 2
"""A critic's pick is worth this many times the walk."""


async def unreviewed_matches(
    store: Store, dining_list: DiningList, search: Search, now: datetime, most: int
) -> list[PlaceMatch]:
    """Nearest first. Where a time is asked for, only those known to be open."""
    query, origin = search.wish, search.origin
    city, wanted = city_named(dining_list.city), _filter_for(query)
    point = origin.point if origin else city.centre
    if not (wanted and point):
        return []
    limit = len(search.passed_over) + (MOST_HOURS_CHECKED if wanted.with_hours else most)
    async with store.transaction() as tx:
        nearest = await tx.map_data.nearest(city.name, dining_list.id, point, wanted, limit)
    when, matches = when_at(query, now, None), list[PlaceMatch]()
    async for place_id, latitude, longitude, hours in paced(nearest):
        ref, km = (
            PlaceRef("restaurant", place_id),
            point.km_to(Point(latitude=latitude, longitude=longitude)),
        )
        if len(matches) == most or km > _reach_km(search):
            break
        is_timed = query.open_now or query.when
        state = when.openness_of(hours, complete=True, zone=zone_of(now)) if is_timed else None
        if str(ref) not in search.passed_over and (state is Openness.OPEN or not wanted.with_hours):
            matches.append(PlaceMatch(ref, str(ref), km if origin else None, 0, state))
    return matches


def by_nearness(picks: Iterable[PlaceMatch], unreviewed: Iterable[PlaceMatch]) -> list[PlaceMatch]:
    """The two as one, each keeping its own order."""

    def walk(match: PlaceMatch, share: float) -> tuple[bool, float, PlaceMatch]:
        return (
            match.openness is not Openness.OPEN,
            inf if match.km is None else match.km * share,
            match,
        )

    walks = (walk(e, 1 / REVIEWED_SEEMS_NEARER) for e in picks), (walk(e, 1) for e in unreviewed)
    return [match for *_, match in merge(*walks, key=lambda each: each[:2])]


def _filter_for(query: SearchQuery) -> MapFilter | None:
    """`None` for what the map cannot tell: prices, awards, likeness and the list's own history."""
    by_price = query.bands or query.order in ("cheapest", "dearest")
    tags = [_tags_for(group) for group in query.musts]
    if by_price or query.award or query.like or query.visited or query.listed or not all(tags):
        return None
    others = (term for term in (*query.moods, *terms_in(query.words)) if term not in query.or_else)
    words = [(*query.cuisines, *query.or_else), *((term,) for term in (*others, query.name))]
    return MapFilter(
        words=[named for group in words if (named := [*filter(None, group)])],
        tags=tags,
        without=excluded_terms(query),
        with_hours=bool(query.open_now or query.when) and not (query.even_if_closed or query.name),
    )


def _tags_for(needs: Collection[str]) -> list[str]:
    return [tag for tag in OFFERS.values() if any(states(need, tag) for need in needs)]


def _reach_km(search: Search) -> float:
    query = search.wish
    if query.any_distance or query.name or not search.origin:
        return inf
    return query.within_km or (NEIGHBOURHOOD_KM if query.inside else RINGS_KM[0])
