"""A list, and the entries on it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple, Self
from zoneinfo import ZoneInfo

from agent.domain.geo import Point
from agent.domain.pages import Facts
from agent.domain.place_matching import match_keys
from agent.domain.restaurants import Finding, Restaurant
from agent.text import CleanText, fold
from agent.values import Frozen, now

DEFAULT_MINIMUM_RANK = 2.0


class WeeklyScout(Frozen):
    weekday: int
    """Monday is 0."""
    hour: int
    minute: int = 0
    chat_id: int


class Preferences(Frozen):
    """What a list's owners set in /settings, besides its city and time zone."""

    minimum_rank: float = DEFAULT_MINIMUM_RANK
    home_address: str | None = None
    home: Point | None = None
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()
    weekly_scout: WeeklyScout | None = None
    usual_weekdays: tuple[int, ...] = ()
    usual_times: tuple[str, ...] = ()
    """`HH:MM`: one time, or the earliest and the latest."""
    usual_party: int | None = None


class Stay(Frozen):
    """What makes a list a trip."""

    first_day: date
    last_day: date
    near: CleanText | None = None
    """Where they are staying."""
    from_home: bool = False
    """It is a trip of the home list, so its allowances are the home list's."""


class DiningList(Frozen):
    id: int
    name: str
    city: str
    timezone: str
    is_home: bool = False
    founder_id: int | None = None
    preferences: Preferences = Preferences()
    sheet_id: str | None = None
    stay: Stay | None = None
    trips: tuple["DiningList", ...] = ()
    """Loaded by `Lists.get` alone."""

    @property
    def is_under_way(self) -> bool:
        """It is a trip, and today is one of its days by its own clock."""
        today = self.local_now().date()
        return self.stay is not None and self.stay.first_day <= today <= self.stay.last_day

    def local_now(self) -> datetime:
        return now().astimezone(ZoneInfo(self.timezone))


class Diner(Frozen):
    """Someone who was at a meal, and what they made of it."""

    person_id: int | None = None
    """`None` for someone who does not use the bot, or who is known only from a file."""
    name: CleanText | None = None
    rating: float | None = None
    """From 1 to 5."""
    words: CleanText | None = None


class Cost(Frozen):
    amount: float
    currency: CleanText = ""
    """Its sign, where one was given."""
    per_head: bool = False


class Visit(Frozen):
    """A meal. With no `diners`, its rating and note are nobody's in particular."""

    on: date | None = None
    rating: float | None = None
    """From 1 to 5: the mean of the diners' ratings."""
    note: CleanText | None = None
    """The diners' words, joined."""
    diners: tuple[Diner, ...] = ()
    dishes: tuple[CleanText, ...] = ()
    cost: Cost | None = None

    def with_diners(self, diners: Iterable[Diner]) -> Self:
        """The one way to set the diners, so that `rating` and `note` follow them."""
        diners = tuple(diners)
        ratings = [each.rating for each in diners if each.rating]
        words = dict.fromkeys(each.words for each in diners if each.words)
        rating = round(fmean(ratings), 2) if ratings else None
        return self.but(diners=diners, rating=rating, note="; ".join(words) or None)

    @property
    def other_dishes(self) -> list[str]:
        """Those that nobody's words name."""
        return [each for each in self.dishes if fold(each) not in fold(self.note or "")]

    @property
    def everyone(self) -> tuple[Diner, ...]:
        """The diners, or a nameless one to hold a rating or note that is nobody's."""
        if self.diners or not (self.rating or self.note):
            return self.diners
        return (Diner(rating=self.rating, words=self.note),)


class Tip(Frozen):
    """Who recommended a place, and what they said."""

    by: CleanText | None = None
    words: CleanText | None = None


class DinerVerdict(Frozen):
    """One person's "never again", or their side of "Fig was better than Tern"."""

    kind: Literal["better", "worse", "never again"]
    person_id: int | None = None
    name: CleanText | None = None
    said_at: datetime | None = None
    """The two places of a comparison hold the same moment, which is what pairs them."""


class Values(Frozen):
    """What an entry can say. Among a person's own values, `None` leaves it to the catalogue."""

    name: CleanText | None = None
    booking_website: CleanText | None = None
    description: CleanText | None = None
    reasons: CleanText | None = None
    price: CleanText | None = None
    cuisine: CleanText | None = None
    source_ranks: Mapping[str, float] | None = None
    priority: float | None = None
    added_on: date | None = None
    notes: CleanText | None = None
    address: CleanText | None = None
    neighbourhood: CleanText | None = None
    point: Point | None = None
    hours: CleanText | None = None
    phone: CleanText | None = None
    visits: tuple[Visit, ...] = ()
    tips: tuple[Tip, ...] = ()
    verdicts: tuple[DinerVerdict, ...] = ()

    @property
    def is_never_again(self) -> bool:
        return any(each.kind == "never again" for each in self.verdicts)


class Entry(Frozen):
    """A place on a list. A person's `own` values are kept apart, safe from any discovery."""

    id: int
    list_id: int
    own: Values
    restaurant: Restaurant | None = None
    found: Facts = Facts()
    """Looked up for this entry, and shown where the catalogue is silent."""
    mapped: Finding | None = None
    """The part of that which came from the map, to credit."""
    revision: int = 0
    """Goes up with every change, so that a confirmation can tell that it is out of date."""

    @property
    def values(self) -> Values:
        """What to show: a person's own value where there is one, else the catalogue's."""
        known = _catalogue_values(self.restaurant) if self.restaurant else Values()
        gaps = {
            f: value for f, value in _fact_values(self.found) if value and not getattr(known, f)
        }
        own = {field: value for field, value in self.own if value is not None}
        if known.source_ranks and self.own.source_ranks:
            own["source_ranks"] = {**known.source_ranks, **self.own.source_ranks}
        return known.model_copy(update=gaps | own)

    @property
    def own_facts(self) -> dict[str, object]:
        stated = {
            field: value for field, value in self.own if value and field in Facts.model_fields
        }
        link = self.own.booking_website
        return stated | ({"booking_link": link} if link else {})

    @property
    def facts(self) -> Facts:
        """A person's own, else the catalogue's, else what was looked up."""
        known = self.restaurant.facts if self.restaurant else Facts()
        gaps = {field: value for field, value in self.found if not getattr(known, field)}
        return known.model_copy(update=gaps | self.own_facts)

    @property
    def findings(self) -> tuple[Finding, ...]:
        known = self.restaurant.findings if self.restaurant else ()
        is_news = self.mapped and self.mapped.url not in {each.url for each in known}
        return (*known, self.mapped) if self.mapped and is_news else known

    @property
    def name(self) -> str:
        return self.own.name or (self.restaurant.name if self.restaurant else "")

    @property
    def sample(self) -> bool:
        return self.restaurant is not None and self.restaurant.sample


def _fact_values(facts: Facts) -> Values:
    return Values(
        booking_website=facts.booking_link or facts.website,
        price=facts.price,
        cuisine=facts.cuisine,
        address=facts.address,
        neighbourhood=facts.neighbourhood,
        point=facts.point,
        hours=facts.hours,
        phone=facts.phone,
    )


def _catalogue_values(restaurant: Restaurant) -> Values:
    return _fact_values(restaurant.facts).model_copy(
        update={
            "name": restaurant.name,
            "description": restaurant.description,
            "reasons": restaurant.reasons,
            "source_ranks": restaurant.source_ranks,
            "priority": restaurant.shown_rank,
        }
    )


def best_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (-(entry.values.priority or 0), entry.name.casefold()))


class ListedEntry(NamedTuple):
    entry: Entry
    values: Values
    order: tuple[float, str]
    """As `best_first` sorts."""
    keys: frozenset[Hashable]

    @classmethod
    def of(cls, entry: Entry) -> Self:
        values, keys = entry.values, match_keys(entry.name, Facts(address=entry.own.address))
        return cls(entry, values, (-(values.priority or 0), entry.name.casefold()), frozenset(keys))


@dataclass(frozen=True, eq=False)
class ListContents:
    """The entries with what is costly to work out from them, to be kept between messages."""

    listed: Sequence[ListedEntry]
    """In the order that they were added."""

    @cached_property
    def values(self) -> list[Values]:
        return [each.values for each in self.listed]

    @cached_property
    def best_first(self) -> list[ListedEntry]:
        return sorted(self.listed, key=lambda each: each.order)

    def get(self, entry_id: int) -> Entry | None:
        return next((each.entry for each in self.listed if each.entry.id == entry_id), None)

    def that_could_be(self, restaurant_id: int | None, name: str, facts: Facts) -> list[Entry]:
        """Those that hold this restaurant, or share a form of its name or its address."""
        keys = frozenset(match_keys(name, facts))
        return [
            entry
            for entry, _, _, own_keys in self.listed
            if not keys.isdisjoint(own_keys)
            or (restaurant_id and entry.restaurant and entry.restaurant.id == restaurant_id)
        ]
