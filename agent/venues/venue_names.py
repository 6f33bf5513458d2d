"""Which venue a sentence is about."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from agent.domain.name_matching import find_named
from agent.domain.venues import Venue
from agent.text import fold

LONGEST_NAME_WORDS = 12
MOST_WORDS = 100
_AFTER_A_PREPOSITION = re.compile(r"\b(?:at|of|from) ((?:the )?[^\W\d]{4,}(?: [^\W\d]{3,})?)", re.I)


class VenuesNamed(NamedTuple):
    venues: list[Venue]
    """More than one where the words fit several branches."""
    rest: str


def venue_in(text: str, venues: Sequence[Venue]) -> VenuesNamed:
    """By its whole name anywhere, or by a part or a misspelling of it after "at"."""
    by_key = defaultdict(list)
    for venue in venues:
        for key in {_key(venue.name), _key(venue.title)} - {""}:
            by_key[key].append(venue)
    words = list(re.finditer(r"\S+", text))[:MOST_WORDS]
    for length in range(min(len(words), LONGEST_NAME_WORDS), 0, -1):
        for first, last in zip(words, words[length - 1 :], strict=False):
            if named := by_key.get(_key(text[first.start() : last.end()])):
                return _narrowed(named, f"{text[: first.start()]} {text[last.end() :]}")
    for found in list(_AFTER_A_PREPOSITION.finditer(text))[:3]:
        for typed in (found[1], found[1].rpartition(" ")[0]):
            if named := find_named(typed, venues, lambda venue: venue.name).matches:
                return _narrowed(named, text.replace(typed, " ", 1))
    return VenuesNamed([], text)


def venues_called(typed: str, venues: Sequence[Venue]) -> list[Venue]:
    """For words that are nothing but a name."""
    return venue_in(typed, venues).venues or find_named(typed, venues, lambda v: v.title).matches


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return fold(re.sub(r"['’]s\b", "s", name)).removeprefix("the ").replace(" ", "")


def _narrowed(branches: list[Venue], rest: str) -> VenuesNamed:
    for venue in branches:
        if venue.branch and (found := re.search(rf"\b{re.escape(venue.branch)}", rest, re.I)):
            return VenuesNamed([venue], rest.replace(found[0], " ", 1))
    return VenuesNamed(branches, rest)
