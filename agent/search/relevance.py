"""How well each place fits the words: keywords and meaning, fused."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from agent.search.arrays import Column, Mask, np
from agent.search.documents import Postings
from agent.search.stacks import Scope
from agent.search.vocabulary import related_to
from agent.search.wish import Wish

STRONG_SHARE = 0.6
"""Of the best score. A place below it waits behind the rest, even if it is on the list."""


@dataclass(frozen=True)
class Weights:
    keywords: float = 1.0
    meaning: float = 1.5
    related: float = 0.6
    """A related word's worth beside the word that was asked for."""
    phrase: float = 0.3
    """The worth of two of the words side by side, beyond that of each."""
    alike: float = 0.42
    """The likeness from which a place matches though it has none of the words."""


class Idea(NamedTuple):
    """One thing that was asked for, with the other words that would show it."""

    term: str
    related: tuple[str, ...] = ()
    pair: bool = False


class Relevance(NamedTuple):
    scores: Column
    matching: Mask
    strong: Mask


def ideas_in(wish: Wish) -> list[Idea]:
    words = wish.words.split()
    singles = dict.fromkeys([*wish.moods, *wish.cuisines, *words])
    pairs = dict.fromkeys(map(" ".join, pairwise(words)))
    return [
        *(Idea(term, related_to(term)) for term in singles),
        *(Idea(term, related_to(term), pair=True) for term in pairs),
    ]


def terms_of(ideas: list[Idea]) -> list[str]:
    return sorted({term for idea in ideas for term in (idea.term, *idea.related)})


def relevance(
    scope: Scope,
    wish: Wish,
    postings: Mapping[str, Postings],
    alike: Column,
    weights: Weights,
) -> Relevance:
    """Scores are added, not ranks: both are on a fixed scale, so a weak signal stays weak."""
    everything = np.ones(len(scope), dtype=bool)
    if not wish.topic:
        return Relevance(np.zeros(len(scope)), everything, everything)
    keywords = _keyword_scores(scope, ideas_in(wish), postings, weights) * weights.keywords
    scores = keywords + alike * weights.meaning
    # A cuisine is a filter, so whatever passes it is an answer, however little is written of it.
    matching = everything if wish.cuisines else (keywords > 0) | (alike >= weights.alike)
    if not (wish.words or wish.moods):
        return Relevance(scores, matching, everything)
    return Relevance(scores, matching, scores >= STRONG_SHARE * scores.max(initial=0))


def _keyword_scores(
    scope: Scope, ideas: list[Idea], postings: Mapping[str, Postings], weights: Weights
) -> Column:
    """The share of what was asked for that a place's text has, with rare words counting most."""
    found, asked = np.zeros(len(scope)), 0.0
    for idea in (idea for idea in ideas if idea.term in postings):
        missing = 1 - scope.spread(*postings[idea.term])
        for term in (term for term in idea.related if term in postings):
            missing *= 1 - weights.related * scope.spread(*postings[term])
        holders = len(postings[idea.term].documents)
        rarity = math.log(2 + len(scope) / (holders + 1))
        found += (1 - missing) * rarity * (weights.phrase if idea.pair else 1)
        asked += 0 if idea.pair else rarity
    return found / (asked or 1)
