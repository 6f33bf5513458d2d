"""Untried places, each with the meal that suggests it."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from agent.diary.meals import Meal, RankedPlace, meals_in
from agent.search.finder import Finder, Searcher
from agent.search.places import SearchablePlace, entry_place
from agent.search.query import SearchQuery
from agent.search.similar_places import example_of

MEALS_TO_GO_BY = 3


class DiarySuggestion(NamedTuple):
    place: SearchablePlace
    because_of: Meal


async def suggestions(
    finder: Finder,
    searcher: Searcher,
    liked: Sequence[RankedPlace],
    turned_down: set[int],
    count: int,
) -> list[DiarySuggestion]:
    """The best-liked places take turns to suggest one. `turned_down` holds restaurants' ids."""
    alike: list[list[DiarySuggestion]] = []
    for ranked in liked[:MEALS_TO_GO_BY]:
        best = max(meals_in([ranked.entry]), key=lambda meal: meal.visit.rating or 0)
        example = example_of(entry_place(ranked.entry))
        query = SearchQuery(like=example, visited=False, count=2 * count)
        hits = (await finder.page(searcher, await finder.begin(searcher, query))).hits
        places = (hit.place for hit in hits if hit.place.restaurant_id not in turned_down)
        real = (each for each in places if ranked.entry.sample or not each.sample)
        alike.append([DiarySuggestion(place, best) for place in real if not place.closed])
    chosen: dict[str, DiarySuggestion] = {}
    for each in filter(None, chain.from_iterable(zip_longest(*alike))):
        chosen.setdefault(each.place.key, each)
    return list(chosen.values())[:count]
