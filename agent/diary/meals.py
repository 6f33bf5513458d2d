"""The meals on a list, and the order that its people's ratings and verdicts put its places in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import product
from statistics import fmean
from typing import NamedTuple

from agent.domain.lists import DinerVerdict, Entry, Visit
from agent.language.date_ranges import DateRange
from agent.text import fold

LIKED = 3.5
MIDDLING = 3.0
"""Where a place that nobody rated stands."""


class Meal(NamedTuple):
    entry: Entry
    visit: Visit


class RankedPlace(NamedTuple):
    entry: Entry
    rating: float | None
    better_than: Sequence[Entry]

    @property
    def is_liked(self) -> bool:
        return self.rating >= LIKED if self.rating else bool(self.better_than)


def meals_in(
    entries: Sequence[Entry], period: DateRange | None = None, only: str = ""
) -> list[Meal]:
    """Newest first. Each word of `only` must begin a word of the place or of the visit."""
    words = [f" {word.removesuffix('s')}" for word in fold(only).split()]
    every = (Meal(entry, visit) for entry in entries for visit in entry.own.visits)
    meals = [
        meal
        for meal in every
        if (period is None or period.holds(meal.visit.on))
        and (not words or all(map(_searchable(meal).__contains__, words)))
    ]
    return sorted(meals, key=lambda meal: meal.visit.on or date.min, reverse=True)


def ranking(
    entries: Sequence[Entry], meals: Sequence[Meal], person_id: int | None = None
) -> list[RankedPlace]:
    """The places of these meals, best first, by everyone's word or by one person's.

    A place stands by its mean rating, and is lifted to just above any that it was better than.
    One that nobody is going back to is left out.
    """
    ratings: dict[int, list[float]] = {meal.entry.id: [] for meal in meals}
    for entry, visit in meals:
        ratings[entry.id] += filter(None, [_rating(visit, person_id)])
    mean = {entry_id: round(fmean(given), 1) for entry_id, given in ratings.items() if given}
    by_id = {each.id: each for each in entries}
    beats = _comparisons(entries, person_id)
    order: dict[int, None] = {}
    for entry_id in sorted(ratings, key=lambda each: -mean.get(each, MIDDLING)):
        _place_after_its_betters(entry_id, beats, order)
    return [
        RankedPlace(by_id[each], mean.get(each), [by_id[worse] for worse in beats[each]])
        for each in order
        if each in ratings and not _is_never_again(by_id[each], person_id)
    ]


def _rating(visit: Visit, person_id: int | None) -> float | None:
    if person_id is None or not visit.diners:
        return visit.rating
    return next((each.rating for each in visit.diners if each.person_id == person_id), None)


def _verdicts(entry: Entry, person_id: int | None) -> Iterator[DinerVerdict]:
    return (each for each in entry.own.verdicts if person_id in (None, each.person_id))


def _is_never_again(entry: Entry, person_id: int | None) -> bool:
    return any(each.kind == "never again" for each in _verdicts(entry, person_id))


def _comparisons(entries: Sequence[Entry], person_id: int | None) -> dict[int, list[int]]:
    """For each entry, those that it was better than. A later word overrules an earlier one."""
    sides: dict[float, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        for verdict in _verdicts(entry, person_id):
            if verdict.said_at:
                sides[verdict.said_at.timestamp()][verdict.kind].append(entry.id)
    beats: dict[int, list[int]] = defaultdict(list)
    for _, said in sorted(sides.items(), reverse=True):
        for better, worse in product(said["better"], said["worse"]):
            if worse not in beats[better] and better not in _at_or_below(worse, beats):
                beats[better].append(worse)
    return beats


def _at_or_below(entry_id: int, beats: dict[int, list[int]]) -> set[int]:
    found, edge = {entry_id}, {entry_id}
    while edge := {worse for each in edge for worse in beats.get(each, ())} - found:
        found |= edge
    return found


def _place_after_its_betters(
    entry_id: int, beats: dict[int, list[int]], order: dict[int, None]
) -> None:
    if entry_id not in order:
        for better in [each for each, worse in beats.items() if entry_id in worse]:
            _place_after_its_betters(better, beats, order)
        order[entry_id] = None


def _searchable(meal: Meal) -> str:
    values, visit = meal.entry.values, meal.visit
    of_the_place = (meal.entry.name, values.cuisine, values.neighbourhood)
    of_the_visit = (visit.note, *visit.dishes, *(each.name for each in visit.diners))
    return " " + fold(" ".join(filter(None, (*of_the_place, *of_the_visit))))
