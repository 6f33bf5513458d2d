"""Whether two listings are one restaurant. A wrong merge is worse than a missed one."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import fuzz

from agent.domain.address_matching import (
    at_different_addresses,
    at_one_spot,
    digits_of,
    parse_street_address,
)
from agent.domain.pages import Facts
from agent.text import fold

# Out of 100: a slip of a letter or two, which is forgiven only at the same address.
NEARLY_THE_SAME = 88

_NOTE = re.compile(r"\s[(\[]([^()\[\]]*)[)\]]")
_NOT_A_BRANCH = re.compile(r"the|closed|.*\blocations?")
_ALSO_CALLED = re.compile(r"\s?/\s?(?=\D{3})")
_BY_A_CHEF = re.compile(r"(?s)(.+) by (?!the |me$)(.+)")
_CITY = re.compile(
    r"(.+?) (?:(?P<dc>(?:washington )?d ?c|washington)|(?P<ny>nyc|new york)|(?P<chicago>chicago)"
    r"|(?P<sf>sf|san francisco)|(?P<la>los angeles))"
)
_SAYS_NOTHING = re.compile(
    r"^(?:the |restaurant |ristorante )+| (?:the|restaurant(?: and (?:bar|lounge))?|ristorante)$"
)
_LINKING_WORDS = frozenset({"the", "and", "s"})
_SPELLINGS = {"delicatessen": "deli", "company": "co", "barbecue": "bbq", "n": "and", "saint": "st"}

Indexed = TypeVar("Indexed", bound=Hashable)


class _Name(NamedTuple):
    keys: frozenset[str]
    """Each thing it is called, without spaces or words that tell no places apart."""
    words: frozenset[str]
    notes: frozenset[str]
    """The words in its brackets."""
    branch: tuple[str | None, ...]
    """What would tell it from a namesake: its note, its chef, its city and its subtitle."""
    host: frozenset[str]
    """The words after "at": "Dawa at Elmina" is a guest of Elmina, and not Elmina."""


def same_place(a_name: str, a_facts: Facts, b_name: str, b_facts: Facts) -> bool:
    """Equal names match unless they are somewhere else; similar names only at one address."""
    a, b = _parsed(a_name), _parsed(b_name)
    together = at_one_spot(a_facts, b_facts)
    if together is None:
        branches = zip(a.branch, b.branch, strict=True)
        return bool(a.keys & b.keys) and not any(x and y and x != y for x, y in branches)
    if not together or a.keys & b.keys:
        return together
    similar = _shortens(a, b) or _shortens(b, a) or _slip(a, b)
    return similar and not at_different_addresses(a_facts, b_facts)


class PlaceIndex(Generic[Indexed]):
    """Finds a listing's place among thousands, comparing it only with those that could match.

    A place is any hashable value, such as an id. Add it once for each listing that it has.
    """

    def __init__(self) -> None:
        self._listings: dict[Indexed, list[tuple[str, Facts]]] = defaultdict(list)
        self._by_key: dict[Hashable, dict[Indexed, None]] = defaultdict(dict)

    def add(self, name: str, facts: Facts, place: Indexed) -> None:
        if (name, facts) not in self._listings[place]:
            self._listings[place].append((name, facts))
        for key in match_keys(name, facts):
            self._by_key[key][place] = None

    def find(self, name: str, facts: Facts) -> Indexed | None:
        """The one place that this is. A bare name that fits two branches finds neither."""
        matches = self.matches(name, facts)
        if len(matches) > 1:
            here = [place for place in matches if True in self._whereabouts(place, facts)]
            alike = [place for place in matches if (name, facts) in self._listings[place]]
            matches = here[:1] or alike[:1]
        return matches[0] if matches else None

    def matches(self, name: str, facts: Facts) -> list[Indexed]:
        """Every place that this could be."""
        near = {
            place: None for key in match_keys(name, facts) for place in self._by_key.get(key, ())
        }
        return [place for place in near if self._is(place, name, facts)]

    def _is(self, place: Indexed, name: str, facts: Facts) -> bool:
        # A listing without an address must not join two branches that each have one.
        if self._whereabouts(place, facts) == {False}:
            return False
        return any(same_place(name, facts, *listing) for listing in self._listings[place])

    def _whereabouts(self, place: Indexed, facts: Facts) -> set[bool | None]:
        return {at_one_spot(facts, known) for _, known in self._listings[place]} - {None}


def match_keys(name: str, facts: Facts) -> Iterator[Hashable]:
    """Two listings of the same place share at least one."""
    yield from _parsed(name).keys
    if address := parse_street_address(facts.address):
        yield address.street, address.number
    if phone := digits_of(facts.phone):
        yield "phone", phone
    if facts.point:
        yield round(facts.point.latitude, 3), round(facts.point.longitude, 3)


@lru_cache(maxsize=16384)
def _parsed(name: str) -> _Name:
    notes = [note for note in map(fold, _NOTE.findall(name)) if not _NOT_A_BRANCH.fullmatch(note)]
    bare = _NOTE.sub("", name)
    title, _, subtitle = bare.partition(": ")
    words = _respelt(title)
    chef = _BY_A_CHEF.fullmatch(words)
    city = _CITY.fullmatch(chef[1] if chef else words)
    cores = [city[1] if city else chef[1] if chef else words, _respelt(bare)]
    cores += map(_respelt, _ALSO_CALLED.split(title))
    keys = {_SAYS_NOTHING.sub("", core).replace(" ", "") for core in cores} - {""}
    return _Name(
        keys=frozenset(keys or name.split()),
        words=_telling(_respelt(bare)),
        notes=_telling(" ".join(notes)),
        branch=(" ".join(notes), chef and chef[2], city and city.lastgroup, fold(subtitle)),
        host=_telling(words.partition(" at ")[2]),
    )


def _respelt(name: str) -> str:
    return " ".join(_SPELLINGS.get(word, word) for word in fold(name.replace("+", "&")).split())


def _telling(words: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in words.split() if word not in _LINKING_WORDS)


def _shortens(short: _Name, long: _Name) -> bool:
    is_only_its_host = bool(long.host) and short.words <= long.host
    return bool(short.words) and short.words <= long.words | long.notes and not is_only_its_host


def _slip(a: _Name, b: _Name) -> bool:
    return any(fuzz.ratio(one, other) >= NEARLY_THE_SAME for one in a.keys for other in b.keys)
