"""What someone is looking for."""

from collections.abc import Collection, Iterable
from datetime import datetime, time, timedelta
from typing import Literal

from agent.domain.geo import Point
from agent.domain.hours import Openness, openness_between, openness_throughout
from agent.people.diners import Leanings
from agent.search.vocabulary import NEEDS, terms_in
from agent.values import Frozen

DEFAULT_COUNT = 5
MAX_COUNT = 10
MAX_PARTY = 999

SortOrder = Literal["best", "cheapest", "dearest", "nearest"]


class OpenWindow(Frozen):
    """A stretch of wall-clock time during some of which a place should be open."""

    start: datetime
    end: datetime
    label: str
    throughout: bool = False
    """Some of it will not do, as for "lunch from 12 till 3"."""

    def openness_of(self, hours: str | None, *, complete: bool, zone: str) -> Openness:
        check = openness_throughout if self.throughout else openness_between
        return check(hours, self.start, self.end, complete=complete, zone=zone)

    def label_if(self, state: str) -> str:
        """A place is open until eleven, or else closed by then."""
        return self.label.replace(" until ", " by ") if state == "closed" else self.label

    @property
    def at(self) -> time | None:
        """The time of day, where one was asked for rather than a meal or a day."""
        return self.start.time() if self.end - self.start == timedelta(minutes=1) else None


class SimilarTo(Frozen):
    """A place that the answers should resemble, or else be `unlike`."""

    name: str
    unlike: bool = False
    portrait: str = ""
    """What is said of it, in short."""
    cuisines: tuple[str, ...] = ()
    awards: tuple[str, ...] = ()
    band: int | None = None


class Origin(Frozen):
    """Where distances are measured from."""

    label: str
    point: Point | None = None
    areas: frozenset[str] = frozenset()
    """The neighbourhoods that go by its name. A place in one is near, coordinates or none."""
    rough: bool = False
    """The point is only the middle of the places that we know there."""
    place: str | None = None
    """Its key, where it is a restaurant."""
    asked_for: bool = True
    """False where we only happen to know where the person is."""


class SearchQuery(Frozen):
    words: str = ""
    """Dishes and whatever else no rule parsed. Like moods, they rank places and bar none."""
    signs: tuple[str, ...] = ()
    """Other words that a model thinks would show a place to have those."""
    moods: tuple[str, ...] = ()
    name: str | None = None
    """Set when the words turn out to be a place's name."""
    like: SimilarTo | None = None

    cuisines: tuple[str, ...] = ()
    """Any one will do."""
    or_else: tuple[str, ...] = ()
    """Those of the words that will do in a cuisine's place, as in "Thai or pizza"."""
    needs: tuple[str, ...] = ()
    either: tuple[tuple[str, ...], ...] = ()
    """Groups of those needs in which any one will do."""
    award: str | None = None
    shunned: tuple[str, ...] = ()
    bands: tuple[int, int] | None = None
    """The lowest and highest price band, from 1 to 4."""
    budget: str | None = None
    """As it was said, to read back beside the bands."""
    visited: bool | None = None
    listed: bool | None = None

    near: str | None = None
    anchor: Origin | None = None
    """Where `near` is, when the conversation settled that."""
    around_meal: Literal["before", "after"] | None = None
    """Of a plan, which then gives the place and the time."""
    near_me: bool = False
    inside: bool = False
    """In the neighbourhood that `near` names, not only close to it."""
    within_km: float | None = None
    any_distance: bool = False

    when: OpenWindow | None = None
    open_now: bool = False
    even_if_closed: bool = False

    order: SortOrder = "best"
    count: int = DEFAULT_COUNT
    surprise: bool = False

    party: int | None = None
    """It filters nothing, and goes with each Book button."""
    company: tuple[str, ...] = ()
    """Who comes this time, such as "mother", whose needs then count too."""
    asks_availability: bool = False
    may_lack_features: bool = False
    """No place has them all, so those that have the most will do."""
    ignored: tuple[str, ...] = ()
    """Parts of the request that could not be used, to be named in the reply."""

    @property
    def has_a_location(self) -> bool:
        return bool(self.near or self.near_me or self.within_km or self.any_distance)

    @property
    def features(self) -> list[tuple[str, ...]]:
        """Those of the `musts` that are no diet."""
        return [group for group in self.musts if not any(NEEDS[need].dietary for need in group)]

    @property
    def needs_an_origin(self) -> bool:
        return not self.name and bool(self.near_me or self.within_km or self.order == "nearest")

    @property
    def is_open_nearby(self) -> bool:
        """Someone who is hungry now is better served by what is near than by what is praised."""
        return self.open_now and bool(self.near or self.needs_an_origin) and not self.name

    @property
    def topic(self) -> str:
        """Everything that bears on relevance, as one phrase."""
        return " ".join([*self.moods, *self.cuisines, *self.words.split()])

    @property
    def musts(self) -> list[tuple[str, ...]]:
        """The needs, in groups. A place must meet one from each."""
        alone = (need for need in self.needs if not any(need in group for group in self.either))
        return [*self.either, *((need,) for need in alone)]

    def without(self, terms: Collection[str]) -> "SearchQuery":
        """No longer asking for those moods, cuisines, words or needs."""

        def kept(asked: Collection[str]) -> tuple[str, ...]:
            return tuple(each for each in asked if each not in terms)

        words = " ".join(kept(terms_in(self.words)))
        return self.but(
            moods=kept(self.moods),
            cuisines=kept(self.cuisines),
            or_else=kept(self.or_else),
            words=words,
            signs=kept(self.signs) if words == self.words else (),
            needs=kept(self.needs),
            either=tuple(group for group in map(kept, self.either) if len(group) > 1),
        )

    def excluding(self, things: Iterable[str]) -> "SearchQuery":
        return self.but(shunned=tuple(dict.fromkeys([*self.shunned, *things])))

    def allowing(self, things: Collection[str]) -> "SearchQuery":
        """No longer ruling those out."""
        return self.but(shunned=tuple(each for each in self.shunned if each not in things))


class Search(Frozen):
    """A query, and how far through its answers the person has come."""

    wish: SearchQuery
    """The query, under the name that stored searches have for it."""
    origin: Origin | None = None
    unplaced: str | None = None
    """A place name that no map or neighbourhood had."""
    leanings: Leanings = Leanings()
    unsourced: tuple[str, ...] = ()
    """Allergens that no source calls any match free of, and that are warned of instead."""
    seed: int = 0
    """Orders a surprise, so that a retried turn picks the same place."""
    shown: tuple[str, ...] = ()
    ring: int = 0
    """The widest circle reached so far."""

    @property
    def passed_over(self) -> set[str | None]:
        """What has been shown, and the place that the others should be near."""
        return {*self.shown, self.origin.place if self.origin else None}

    def after(self, keys: list[str], rings: list[int]) -> "Search":
        shown, ring = (*self.shown, *keys), max([self.ring, *rings])
        return self.model_copy(update={"shown": shown, "ring": ring})


FILTERS = {
    "time": ("when", "open_now"),
    "price": ("bands", "budget"),
    "distance": ("within_km", "inside"),
    "award": ("award",),
    "needs": ("needs", "either"),
    "visits": ("visited",),
    "list": ("listed",),
    "shunned": ("shunned",),
    "cuisine": ("cuisines", "or_else"),
}
"""Each filter that can be loosened, the least painful first, with the fields that state it."""


def cleared(query: SearchQuery, *fields: str) -> SearchQuery:
    return query.but(**{field: SearchQuery.model_fields[field].default for field in fields})


def loosened(query: SearchQuery, name: str) -> SearchQuery:
    if name == "time":
        return query.but(even_if_closed=True)
    query = cleared(query, *FILTERS[name])
    return query.but(any_distance=True) if name == "distance" else query
