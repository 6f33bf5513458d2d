"""Places like another: "something like Juniper, but cheaper", or "nothing like Juniper"."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from agent.search import names
from agent.search.columnar_index import FloatColumn, Mask, SearchScope
from agent.search.places import SearchablePlace
from agent.search.query import SimilarTo
from agent.search.relevance import Relevance
from agent.search.traits import traits_of
from agent.search.vocabulary import AWARDS, KNOWN_WORDS, NEEDS
from agent.text import fold

LONGEST_NAME_WORDS = 6
CUISINE_WEIGHT = 0.5
AWARD_WEIGHT = 0.15
PRICE_WEIGHT = 0.2
PORTRAIT_SENTENCES = 3

_NOT = (
    r"(?:(?<!there.s )(?<!theres )(?<!there is )(?:nothing|nowhere)"
    r"|(?<!do )(?<!did )(?<!does )(?<!would )not|isn['’]?t|less"
    r"|(?:no|not|avoid|(?:don['’]?t|do not) (?:want|show(?: me| us)?))"
    r" (?:(?:any|some)(?:thing|where)|(?:an? |any )?(?:place|spot|restaurant)s?))"
    r"(?: (?:at all|too|so|very|remotely|that['’]?s))*"
)
_COMPARES = re.compile(
    rf"(?i)\b(?:(?P<not>{_NOT}) )?(?:(?P<like>like)|(?:similar|comparable|akin|alternatives?) to"
    r"|reminds? (?:me|us) of|(?:same|similar) (?:vibes?|style|feel) (?:as|to)|along the lines of"
    r"|(?P<unlike>unlike|different (?:from|than|to)|(?:the )?opposite of))\b"
)
_LIKES = re.compile(r"(?:i|we|you|u|they)d?|would|really|do|dont|didnt|doesnt|not|feel\w*|looks?")
"""After these, "like" compares nothing."""
_FOND_OF = re.compile(
    r"(?i)^(?:i|we) (?:really )?(?:loved?|liked?|enjoyed) (?P<name>[^,.!]+)[,.!] .*"
    r"\b(?:similar|like (?:it|that))\b"
)
_JUST_SIMILAR = re.compile(r"(?i)\bsimilar(?: places| ones| spots| restaurants)?\b(?! to| \w+ as)")


class LikePhrase(NamedTuple):
    name: str
    rest: str
    """The request without the comparison."""
    unlike: bool


def comparisons_in(text: str) -> Iterator[LikePhrase]:
    """Each run of words after "like" that could be the place meant. Longest first."""
    text = _JUST_SIMILAR.sub("like it", _FOND_OF.sub(r"like \g<name> ,", text))
    for found in _COMPARES.finditer(text):
        before, after = text[: found.start()], text[found.end() :].split()
        unlike = bool(found["not"]) != bool(found["unlike"])
        if found["like"] and not unlike and _LIKES.fullmatch(fold(before).rpartition(" ")[2]):
            continue
        for end in range(min(len(after), LONGEST_NAME_WORDS), 0, -1):
            if name := fold(" ".join(after[:end])):
                yield LikePhrase(name, " ".join([before, ",", *after[end:]]), unlike)


def example_of(place: SearchablePlace, *, unlike: bool = False) -> SimilarTo:
    """Its name is kept out of the portrait, or namesakes would seem to resemble it."""
    labels = [passage.text for passage in place.passages if passage.label]
    prose = islice((each.text for each in place.sentences() if not each.label), PORTRAIT_SENTENCES)
    portrait = ". ".join(filter(None, [place.facts.cuisine, *labels, *prose]))
    traits = sorted(traits_of(place))
    return SimilarTo(
        name=place.name,
        unlike=unlike,
        portrait=place.unnamed_in(portrait),
        cuisines=tuple(each for each in traits if each in KNOWN_WORDS and each not in NEEDS),
        awards=tuple(each for each in traits if each in AWARDS),
        band=place.price_band,
    )


def resemblance(
    scope: SearchScope, example: SimilarTo, alike: FloatColumn, asked: Relevance
) -> Relevance:
    """`alike` is to the example's portrait, and `asked` is the fit to any other words."""
    similarity = _similarity(scope, example, alike)
    matching = asked.matching & _others(scope, example) & (similarity > 0)
    scores = similarity + asked.scores
    return Relevance(scores, matching, _above_the_usual(scores, matching))


def contrast(
    scope: SearchScope,
    example: SimilarTo,
    alike: FloatColumn,
    asked: Relevance,
    *,
    any_cuisine: bool,
) -> Relevance:
    """Similarity counts against a place, and its cuisine rules it out unless one was asked for."""
    matching = asked.matching & _others(scope, example)
    if any_cuisine:
        matching &= ~scope.having(example.cuisines)
    # Being less alike than usual earns nothing, or the places we know least of would lead.
    too_alike = _above_the_usual(_similarity(scope, example, alike), matching)
    return Relevance(asked.scores - too_alike, matching, asked.merit)


def _similarity(scope: SearchScope, example: SimilarTo, alike: FloatColumn) -> FloatColumn:
    scores = (
        alike
        + CUISINE_WEIGHT * _share_of(scope, example.cuisines)
        + AWARD_WEIGHT * _share_of(scope, example.awards)
    )
    if example.band:
        scores += PRICE_WEIGHT * np.nan_to_num(1 - np.abs(scope.bands - example.band) / 2).clip(0)
    return scores


def _others(scope: SearchScope, example: SimilarTo) -> Mask:
    return np.asarray(np.array(scope.names) != names.plain_name(example.name))


def _above_the_usual(scores: FloatColumn, among: Mask) -> FloatColumn:
    """Any two restaurants are somewhat alike, so only what is above the usual counts."""
    return np.asarray(scores - (np.median(scores[among]) if among.any() else 0)).clip(0)


def _share_of(scope: SearchScope, traits: tuple[str, ...]) -> FloatColumn:
    return np.asarray(sum(scope.having([each]) for each in traits) / max(len(traits), 1))
