"""Which places answer a query, and in what order. Every filter applies before any cut."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np

from agent.chat.place_refs import PlaceRef
from agent.domain.hours import Openness
from agent.search.columnar_index import FloatColumn, Mask, SearchScope
from agent.search.parsing.times import right_now
from agent.search.query import FILTERS, OpenWindow, Origin, SearchQuery
from agent.search.relevance import Relevance
from agent.search.traits import only_signs_of, set_in
from agent.search.vocabulary import AVOIDANCES

RINGS_KM = (35, 50, 80)
FURTHER_AFIELD = len(RINGS_KM)
UNPLACED = FURTHER_AFIELD + 1
"""The last ring, for places that may be anywhere when somewhere near was asked for."""
NEIGHBOURHOOD_KM = 0.8
HALF_AS_NEAR_KM = 1.5
NEARNESS_WEIGHT = 0.6
RANK_WEIGHT = 0.01
TIERS_A_FEATURE = 8 * (UNPLACED + 1)
"""Lacking a feature sets a place behind all the rings."""


class PlaceMatch(NamedTuple):
    ref: PlaceRef
    key: str
    km: float | None
    ring: int
    openness: Openness | None
    """At the time that was asked for, if one was."""
    vectors: bytes = b""


@dataclass
class PlaceFilter:
    """One query held against one scope."""

    scope: SearchScope
    query: SearchQuery
    relevance: Relevance
    shunned: Mask
    origin: Origin | None
    now: datetime
    seed: int = 0
    serving: Mask | bool = False
    """The places that have a dish which will do in a cuisine's place."""
    _openness: dict[tuple[str | None, str | None, bool], Openness] = field(default_factory=dict)

    def matches(self) -> Iterator[PlaceMatch]:
        """Lazily, since hours are slow to evaluate."""
        for _, peers in groupby(self._in_order(), key=lambda each: each[1] // 2):
            yield from map(self._match, self._open_first(peers))

    def _open_first(self, peers: Iterator[tuple[int, int]]) -> Iterator[int]:
        """The list's own lead, but those of unknown hours take under half a page from the open."""
        unknown, closed = list[int](), list[int]()
        waiting = {Openness.UNKNOWN: unknown, Openness.CLOSED: closed}
        for tier, places in groupby(peers, key=itemgetter(1)):
            for at, _ in places:
                if (state := self._open(at)) and state in waiting:
                    waiting[state].append(at)
                else:
                    yield at
            if not self._time_bars:
                yield from (*unknown, *closed)
                del unknown[:], closed[:]
            elif self.query.order == "best" and tier % 2 == 0:
                spared = (self.query.count - 1) // 2
                yield from unknown[:spared]
                del unknown[:spared]
        yield from unknown

    def worth_loosening(self) -> list[str]:
        """The filters that stand in the way of the places that come nearest to matching."""
        obstacles = np.sum(list(self._barred.values()), axis=0)
        if not self._candidates.any():
            return []
        nearest = self._candidates & (obstacles == obstacles[self._candidates].min())
        named = {name for name, barred in self._barred.items() if (barred & nearest).any()}
        states = map(self._open, np.flatnonzero(nearest).tolist())
        if self._time_bars and all(state is Openness.CLOSED for state in states):
            named.add("time")
        return [name for name in FILTERS if name in named]

    def _match(self, at: int) -> PlaceMatch:
        km = None if np.isnan(self._km[at]) else float(self._km[at])
        _, ref, attributes, vectors = self.scope.indexed[at]
        return PlaceMatch(ref, attributes.key, km, int(self._rings[at]), self._open(at), vectors)

    @cached_property
    def _candidates(self) -> Mask:
        """A place that has closed for good is found only by its name."""
        return (
            self.scope.own & self.relevance.matching & (~self.scope.closed | bool(self.query.name))
        )

    def _in_order(self) -> Iterator[tuple[int, int]]:
        scope, order = self.scope, self.query.order
        scores = self.relevance.scores + RANK_WEIGHT * scope.ranks
        if self.origin and self.origin.asked_for:
            scores = scores + NEARNESS_WEIGHT / (
                1 + np.nan_to_num(self._near, nan=np.inf) / HALF_AS_NEAR_KM
            )
        if self.query.surprise:
            scores = scores + np.random.default_rng(self.seed).random(len(scope))
        passes = self._candidates & ~np.any(list(self._barred.values()), axis=0)
        tiers = 8 * self._rings + 2 * ~self.relevance.strong_among(passes)
        for group in self.query.features if self.query.may_lack_features else ():
            tiers += TIERS_A_FEATURE * ~scope.having(group)
        # An order that was asked for holds across the list and the catalogue alike.
        if order == "best":
            tiers += 4 * self._doubtful_cuisine() + ~scope.listed
        asked = {"cheapest": scope.bands, "dearest": -scope.bands, "nearest": self._near}
        keys = [-scores, *([asked[order]] if order in asked else []), tiers]
        passing = np.flatnonzero(passes)
        ordered = passing[np.lexsort([key[passing] for key in keys])]
        return zip(ordered.tolist(), tiers[ordered].tolist(), strict=True)

    def _doubtful_cuisine(self) -> Mask:
        """The places that have no more than signs of any cuisine that was asked for."""
        doubtful = np.full(len(self.scope), bool(self.query.cuisines))
        for cuisine in self.query.cuisines:
            doubtful &= self.scope.having([only_signs_of(cuisine)]) | ~self.scope.having([cuisine])
        return np.asarray(doubtful & np.logical_not(self.serving))

    @cached_property
    def _km(self) -> FloatColumn:
        if self.origin and self.origin.point:
            return self.scope.km_from(self.origin.point)
        return np.full(len(self.scope), np.nan)

    @cached_property
    def _in_area(self) -> Mask:
        areas = self.origin.areas if self.origin else ()
        return self.scope.within(areas) | self.scope.having(set_in(areas))

    @cached_property
    def _near(self) -> FloatColumn:
        """Like `_km`, with a guess for a place that is known only to be in the neighbourhood."""
        return np.where(np.isnan(self._km) & self._in_area, NEIGHBOURHOOD_KM / 2, self._km)

    @cached_property
    def _rings(self) -> FloatColumn:
        if self.query.name or self.query.any_distance or self.query.within_km or not self.origin:
            return np.zeros(len(self.scope))
        rings = np.searchsorted(RINGS_KM, self._near).astype(np.float64)
        return np.where(np.isnan(self._near), UNPLACED if self.origin.asked_for else 0, rings)

    @cached_property
    def _barred(self) -> dict[str, Mask]:
        """For each filter but the time, the places that it rules out."""
        query, scope = self.query, self.scope
        barred = {"shunned": self.shunned | scope.having({*query.shunned} - AVOIDANCES)}
        if query.cuisines:
            barred["cuisine"] = ~(scope.having(query.cuisines) | self.serving)
        spared = query.features if query.may_lack_features else []
        if musts := [group for group in query.musts if group not in spared]:
            barred["needs"] = ~np.all([scope.having(group) for group in musts], axis=0)
        if query.award:
            barred["award"] = ~scope.having([query.award])
        if query.bands:
            barred["price"] = ~((query.bands[0] <= scope.bands) & (scope.bands <= query.bands[1]))
        if query.visited is not None:
            barred["visits"] = scope.visited != query.visited
        if query.listed is not None:
            barred["list"] = scope.listed != query.listed
        if self.origin and self.origin.asked_for and not query.name:
            barred["distance"] = self._too_far()
        return barred

    def _too_far(self) -> Mask:
        if limit := self.query.within_km:
            spans_the_area = limit >= 2 * NEIGHBOURHOOD_KM
            return ~((self._near if spans_the_area else self._km) <= limit)
        if self.query.inside:
            return ~(self._in_area | (self._km <= NEIGHBOURHOOD_KM))
        return np.equal(self._rings, FURTHER_AFIELD)

    @cached_property
    def _time_bars(self) -> bool:
        return not (self.query.even_if_closed or self.query.name)

    @cached_property
    def _when(self) -> OpenWindow:
        return when_at(self.query, self.now, None)

    def _open(self, at: int) -> Openness | None:
        if not (self.query.open_now or self.query.when):
            return None
        attributes = self.scope.indexed[at].attributes
        key = attributes.hours, attributes.timezone, attributes.complete_hours
        if key not in self._openness:
            when = (
                when_at(self.query, self.now, attributes.timezone)
                if attributes.timezone
                else self._when
            )
            zone = zone_of(self.now, attributes.timezone)
            self._openness[key] = when.openness_of(
                attributes.hours, complete=attributes.complete_hours, zone=zone
            )
        return self._openness[key]


def when_at(query: SearchQuery, now: datetime, timezone: str | None) -> OpenWindow:
    """The time in question, on the clock of a place that may be in another zone."""
    return query.when or right_now(now.astimezone(ZoneInfo(timezone)) if timezone else now)


def zone_of(now: datetime, timezone: str | None = None) -> str:
    """A place's own time zone, or else that of the person's clock."""
    return timezone or str(now.tzinfo)


def as_a_page(matches: list[PlaceMatch], query: SearchQuery) -> list[PlaceMatch]:
    """Whichever places made the page, the list's own are shown first, and then the open ones."""
    if query.order != "best" or query.may_lack_features:
        return matches
    certainty = [None, Openness.OPEN, Openness.UNKNOWN, Openness.CLOSED]
    return sorted(
        matches, key=lambda m: (m.ring, m.ref.kind != "entry", certainty.index(m.openness))
    )
