"""Narrowing a list by been or not yet, cuisine, price and neighbourhood, and grouping it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from agent.domain.cuisines import CUISINES, families_of
from agent.domain.lists import Entry, ListedEntry, Values
from agent.domain.name_matching import find_named
from agent.language.negation import DO_NOT
from agent.language.prices import parse_price
from agent.text import fold

_GAP = "|"
_NOT_YET = (
    rf"(?:not|{DO_NOT}|yet to|still to|want to|to)(?: (?:we|i|yet))*"
    r" (?:been|visit(?:ed)?|tried|try|gone|go)|not yet|unvisited|untried|to ?do"
)
_BEEN = r"been|visited|tried|went"
_FILLER = (
    r"all|by|for|in|at|on|to|of|and|or|only|just|the|that|which|where|are|is|we|weve|i|ive|have|yet"
    r"|already|places?|restaurants?|spots?|ones|food|cuisine|price|neighbou?rhood|filter"
)


@dataclass(frozen=True)
class ListFilter:
    been: bool | None = None
    cuisines: tuple[str, ...] = ()
    """Any one will do, and likewise any one neighbourhood."""
    bands: tuple[int, int] | None = None
    neighbourhoods: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    """Words that are none of these."""

    def admits(self, place: Values) -> bool:
        band, served = band_of(place.price), _served(place.cuisine or "")
        return (
            self.been in (None, bool(place.visits))
            and (not self.cuisines or any(f" {fold(each)} " in served for each in self.cuisines))
            and (not self.bands or self.bands[0] <= band <= self.bands[1])
            and (
                not self.neighbourhoods
                or any(_has(place.neighbourhood, each) for each in self.neighbourhoods)
            )
        )

    @property
    def terms(self) -> list[str]:
        """In words that `parse_filter` reads back as this filter."""
        been = {True: "been", False: "not yet", None: ""}[self.been]
        price = "–".join("$" * band for band in dict.fromkeys(self.bands or ()))
        terms = (been, " or ".join(self.cuisines), price, " or ".join(self.neighbourhoods))
        return [term for term in terms if term]


def band_of(price: str | None) -> int:
    """From 1 to 4, or 0 for a price that is unknown or no band."""
    signs = (price or "").strip()
    return len(signs) if set(signs) <= set("$€£") else 0


def parse_filter(text: str, places: Sequence[Values]) -> ListFilter:
    """The list's own labels are the vocabulary, so a city needs no table of neighbourhoods."""
    price = parse_price(text)
    words = fold(price.rest if price else text)
    areas = _labels(place.neighbourhood for place in places)
    kinds = _labels([*(place.cuisine for place in places), *CUISINES])
    neighbourhoods, words = _take(words, areas)
    cuisines, words = _take(words, kinds)
    words, not_yet = _drop(_NOT_YET, words)
    words, has_been = _drop(_BEEN, words)
    been = False if not_yet else bool(has_been) or None
    unknown = []
    for phrase in filter(None, map(str.strip, _drop(_FILLER, words)[0].split(_GAP))):
        if near := find_named(phrase, areas.values(), str).matches:
            neighbourhoods += near
        elif alike := find_named(phrase, kinds.values(), str).matches:
            cuisines += alike
        else:
            unknown.append(phrase)
    return ListFilter(
        been, tuple(cuisines), price.bands if price else None, tuple(neighbourhoods), tuple(unknown)
    )


def _labels(labels: Iterable[str | None]) -> dict[str, str]:
    return {fold(label): label for label in set(labels) if label and fold(label)}


def _take(words: str, labels: dict[str, str]) -> tuple[list[str], str]:
    found = []
    for label in sorted(labels, key=lambda each: (-len(each), each)):
        if label in words:
            words, count = _drop(re.escape(label), words)
            found += [labels[label]] if count else []
    return found, words


def _drop(pattern: str, words: str) -> tuple[str, int]:
    return re.subn(rf"\b(?:{pattern})\b", _GAP, words)


@lru_cache(maxsize=1024)
def _served(cuisine: str) -> str:
    return f" {' , '.join([fold(cuisine), *families_of(cuisine)])} "


def _has(label: str | None, words: str) -> bool:
    return f" {fold(words)} " in f" {fold(label or '')} "


Grouping = Literal["neighbourhood", "cuisine", "price"]


def grouped(entries: Sequence[ListedEntry], by: Grouping | None) -> list[tuple[str | None, Entry]]:
    """Each entry with its heading. Order is kept within a group, and the unlabelled come last."""
    if by is None:
        return [(None, each.entry) for each in entries]
    groups: dict[str, tuple[str, list[Entry]]] = {}
    for entry, values, _, _ in entries:
        label = getattr(values, by) or ""
        groups.setdefault(fold(label) or label, (label, []))[1].append(entry)
    in_order = (groups[key] for key in sorted(groups, key=lambda key: (not key, key)))
    return [(label or f"No {by} yet", entry) for label, group in in_order for entry in group]
