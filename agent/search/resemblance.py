"""Places like another: "something like Juniper, but cheaper"."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from agent.patterns import regex
from agent.search import names
from agent.search.arrays import Column, np
from agent.search.asking.questions import LONGEST_NAME_WORDS
from agent.search.places import Place
from agent.search.relevance import STRONG_SHARE, Relevance
from agent.search.stacks import Scope
from agent.search.traits import traits_of
from agent.search.vocabulary import AWARDS, KNOWN_WORDS
from agent.search.wish import Example
from agent.text import fold

CUISINE_WEIGHT = 0.5
AWARD_WEIGHT = 0.15
PRICE_WEIGHT = 0.2
PORTRAIT_SENTENCES = 3

_COMPARES = regex(
    r"(?i)(?P<before>\S+ )?\b(?:(?P<like>like)|(?:similar|comparable|akin|alternatives?) to"
    r"|reminds? (?:me|us) of|(?:same|similar) (?:vibes?|style|feel) (?:as|to)|along the lines of)\b"
)
_LIKES = regex(r"(?:i|we|you|u|they)d?|would|really|do|dont|didnt|doesnt|not|feel\w*|looks?")
"""After these, "like" compares nothing."""
_FOND_OF = regex(
    r"(?i)^(?:i|we) (?:really )?(?:loved?|liked?|enjoyed) (?P<name>[^,.!]+)[,.!] .*"
    r"\b(?:similar|like (?:it|that))\b"
)
_JUST_SIMILAR = regex(r"(?i)\bsimilar(?: places| ones| spots| restaurants)?\b(?! to| \w+ as)")


class Comparison(NamedTuple):
    name: str
    rest: str
    """The request without the comparison."""


def comparisons_in(text: str) -> Iterator[Comparison]:
    """Each run of words after "like" that could be the place meant. Longest first."""
    text = _JUST_SIMILAR.sub("like it", _FOND_OF.sub(r"like \g<name> ,", text))
    for found in _COMPARES.finditer(text):
        if found["like"] and _LIKES.fullmatch(fold(found["before"] or "")):
            continue
        before, after = text[: found.start()] + (found["before"] or ""), text[found.end() :].split()
        for end in range(min(len(after), LONGEST_NAME_WORDS), 0, -1):
            if name := fold(" ".join(after[:end])):
                yield Comparison(name, " ".join([before, ",", *after[end:]]))


def example_of(place: Place) -> Example:
    """Its name is kept out of the portrait, or namesakes would seem to resemble it."""
    labels = [passage.text for passage in place.passages if passage.label]
    prose = islice((each.text for each in place.sentences() if not each.label), PORTRAIT_SENTENCES)
    portrait = ". ".join(filter(None, [place.facts.cuisine, *labels, *prose]))
    traits = sorted(traits_of(place))
    return Example(
        name=place.name,
        portrait=portrait.replace(place.name, "it"),
        cuisines=tuple(each for each in traits if each in KNOWN_WORDS),
        awards=tuple(each for each in traits if each in AWARDS),
        band=place.price_band,
    )


def resemblance(scope: Scope, example: Example, alike: Column, asked: Relevance) -> Relevance:
    """`alike` is to the example's portrait, and `asked` is the fit to any other words."""
    scores = (
        alike
        + CUISINE_WEIGHT * _share_of(scope, example.cuisines)
        + AWARD_WEIGHT * _share_of(scope, example.awards)
    )
    if example.band:
        scores += PRICE_WEIGHT * np.nan_to_num(1 - np.abs(scope.bands - example.band) / 2).clip(0)
    others = np.array(scope.names) != names.plain_name(example.name)
    matching = asked.matching & others & (scores > 0)
    scores = (scores + asked.scores) * matching
    # Any two restaurants are somewhat alike, so only what is above the usual counts as strong.
    above = scores - (np.median(scores[matching]) if matching.any() else 0)
    return Relevance(scores, matching, above >= STRONG_SHARE * above.max(initial=0))


def _share_of(scope: Scope, traits: tuple[str, ...]) -> Column:
    return np.asarray(sum(scope.having([each]) for each in traits) / max(len(traits), 1))
