"""A search around a restaurant: "a bar near there for before"."""

from collections.abc import Collection
from datetime import timedelta

from agent.chat.place_refs import PlaceRef
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.search import names, wording
from agent.search.index import load_places
from agent.search.parsing.location import THERE, areas_called
from agent.search.parsing.times import window_at
from agent.search.query import Origin, SearchQuery
from agent.understanding.place_resolver import KnownPlace, places_for
from agent.values import now

FROM_THE_TABLE = {"before": -timedelta(hours=1), "after": timedelta(hours=2)}
STILL_AT_THE_TABLE = timedelta(hours=4)


async def anchored(turn: Turn, query: SearchQuery, areas: Collection[str]) -> SearchQuery:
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
        raise Refusal(wording.NEAR_WHERE)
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
