"""How the lasting needs of the people who are going reorder a search."""

import re
from collections.abc import Mapping

from agent.domain.foods import signs_of
from agent.search.columnar_index import SearchScope
from agent.search.documents import Postings
from agent.search.query import Search
from agent.search.relevance import Relevance, mentioning
from agent.search.vocabulary import AVOIDANCES, NEEDS

WORTH_OF_A_NEED = 0.5
"""Beside scores of up to about 2.5 for fitting the words."""


def avoided_terms(search: Search) -> list[str]:
    return [sign for food in search.leanings.avoided for sign in signs_of(food)]


def with_leanings(
    fit: Relevance, scope: SearchScope, search: Search, postings: Mapping[str, Postings]
) -> Relevance:
    """A place that a source says meets a need moves up, and one that goes against one waits."""
    leanings = search.leanings
    if not leanings.note or search.wish.order != "best":
        return fit
    unsuited = mentioning(scope, avoided_terms(search), postings) | scope.having(leanings.avoided)
    if leanings.top_band:
        unsuited |= scope.bands > leanings.top_band
    scores = fit.scores
    for need in _needs_in(leanings.wanted):
        scores = scores + WORTH_OF_A_NEED * scope.having([need])
    return fit._replace(scores=scores, unsuited=unsuited)


def known_allergies_in(search: Search) -> tuple[str, ...]:
    """Few sources call a place "nut-free", and a known allergy is warned of in any case."""
    known = AVOIDANCES.intersection(_needs_in(search.leanings.wanted))
    return tuple(need for need in search.wish.needs if need in known)


def _needs_in(wanted: tuple[str, ...]) -> list[str]:
    return [
        name
        for name, need in NEEDS.items()
        if any(re.fullmatch(need.asked_as, each) for each in wanted)
    ]
