"""How well each place fits the words, and the lasting needs of those who are going."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from agent.domain.foods import signs_of
from agent.search import names
from agent.search.columnar_index import FloatColumn, Mask, SearchScope
from agent.search.documents import Postings
from agent.search.query import Search, SearchQuery
from agent.search.vocabulary import (
    AVOIDANCES,
    AWARDS,
    CUISINE_NAMES,
    NEEDS,
    is_known,
    related_to,
    terms_in,
)

STRONG_SHARE = 0.6
"""Of the best score. A place below it waits behind the rest, even if it is on the list."""
NAMESAKES_LEAD = 0.1
WORTH_OF_A_NEED = 0.5
"""Beside scores of up to about 2.5 for fitting the words."""


@dataclass(frozen=True)
class Weights:
    keywords: float = 1.0
    meaning: float = 1.5
    related: float = 0.6
    """A related word's worth beside the word that was asked for."""
    phrase: float = 0.3
    """The worth of two of the words side by side, beyond that of each."""
    related_terms: float = 3.0
    """Of the words nearest in meaning. Few places have more than two of them, so it can be high."""
    alike: float = 0.42
    """The similarity from which a place matches though it has none of the words."""
    loosely_alike: float = 0.3
    """The same for a description, which a write-up may well put in other words."""


class Concept(NamedTuple):
    """One thing that was asked for, with the other words that would show it."""

    term: str
    related: tuple[str, ...] = ()
    pair: bool = False


class Relevance(NamedTuple):
    scores: FloatColumn
    matching: Mask
    merit: FloatColumn
    """What sets a strong match apart from a weak one. All zero where every match is strong."""
    unsuited: Mask | bool = False
    """The places that go against the needs of those who are going, and so are never strong."""

    def strong_among(self, passing: Mask) -> Mask:
        """A place that a filter rules out sets no standard for the rest."""
        strong = self.merit >= STRONG_SHARE * self.merit[passing].max(initial=0)
        return np.asarray(strong & np.logical_not(self.unsuited))


def concepts_in(query: SearchQuery) -> list[Concept]:
    words = terms_in(query.words)
    singles = dict.fromkeys([*query.moods, *query.cuisines, *words])
    pairs = dict.fromkeys(map(" ".join, pairwise(words)))
    related = {term: related_to(term) for term in singles}
    for term in words or singles:
        related[term] = tuple(dict.fromkeys(related[term] + query.signs))
    return [
        *(Concept(term, others) for term, others in related.items()),
        *(Concept(term, related_to(term), pair=True) for term in pairs),
    ]


def terms_of(concepts: list[Concept]) -> list[str]:
    return sorted({term for concept in concepts for term in (concept.term, *concept.related)})


def excluded_terms(query: SearchQuery) -> list[str]:
    """A cuisine's related words do not count: one pasta dish does not make a place Italian."""
    named = [thing for thing in query.shunned if thing not in AWARDS]
    things = [thing for thing in named if thing not in CUISINE_NAMES]
    return [*named, *(term for thing in things for term in related_to(thing))]


def mentioning(scope: SearchScope, terms: Iterable[str], postings: Mapping[str, Postings]) -> Mask:
    found = np.zeros(len(scope), dtype=bool)
    for term in postings.keys() & terms:
        found |= scope.spread(*postings[term]) > 0
    return found


def by_name(scope: SearchScope, name: str) -> Relevance:
    scores = np.zeros(len(scope))
    for at, score in names.closest(name, scope.names, scope.sounds).items():
        scores[at] = score
    return Relevance(scores, scores > 0, np.zeros(len(scope)))


def relevance(
    scope: SearchScope,
    query: SearchQuery,
    postings: Mapping[str, Postings],
    alike: FloatColumn,
    weights: Weights,
    term_similarity: FloatColumn | float = 0,
) -> Relevance:
    """Scores are added, not ranks: both are on a fixed scale, so a weak signal stays weak."""
    everything, level = np.ones(len(scope), dtype=bool), np.zeros(len(scope))
    if not query.topic:
        return Relevance(level, everything, level)
    keywords = _keyword_scores(scope, concepts_in(query), postings, weights) * weights.keywords
    scores = keywords + alike * weights.meaning + term_similarity * weights.related_terms
    if query.topic in scope.names:
        # "Feast" may be a name or a query, so the place that is called so leads the rest.
        scores[scope.names.index(query.topic)] = scores.max() + NAMESAKES_LEAD
    # Nonsense is a little like everything, so some place must have one of the words.
    described = keywords.any() and (query.moods or not all(map(is_known, terms_in(query.words))))
    enough = weights.loosely_alike if described else weights.alike
    # A cuisine is a filter, so whatever passes it is an answer, however little is written of it.
    matching = everything if query.cuisines else (keywords > 0) | (alike >= enough)
    return Relevance(scores, matching, scores if query.words or query.moods else level)


def term_similarity(
    scope: SearchScope, related_terms: Mapping[str, float], postings: Mapping[str, Postings]
) -> FloatColumn:
    """The share of the related words that a place's text has. The nearest and rarest count most."""
    found, asked = np.zeros(len(scope)), 0.0
    for word, held in postings.items():
        worth = related_terms[word] ** 2 * _rarity(scope, held)
        found += worth * scope.spread(*held)
        asked += worth
    return found / (asked or 1)


def _rarity(scope: SearchScope, postings: Postings) -> float:
    return math.log(2 + len(scope) / (len(postings.documents) + 1))


def _keyword_scores(
    scope: SearchScope, concepts: list[Concept], postings: Mapping[str, Postings], weights: Weights
) -> FloatColumn:
    """The share of what was asked for that a place's text has, with rare words counting most."""
    found, asked = np.zeros(len(scope)), 0.0
    for concept in concepts:
        # Postgres cannot look for a term such as "by myself", but its related words still count.
        own = postings.get(concept.term)
        related = [postings[term] for term in concept.related if term in postings]
        if not (own or related):
            continue
        own = own or Postings((), ())
        missing = 1 - scope.spread(*own)
        for each in related:
            missing *= 1 - weights.related * scope.spread(*each)
        rarity = _rarity(scope, own)
        found += (1 - missing) * rarity * (weights.phrase if concept.pair else 1)
        asked += 0 if concept.pair else rarity
    return found / (asked or 1)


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
