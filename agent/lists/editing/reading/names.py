"""Telling where a place's name begins and ends."""

import re
from collections.abc import Iterable
from functools import cache, partial
from itertools import pairwise

from rapidfuzz import process

from agent.lists.editing.fields import LONGEST_FACT, unquoted
from agent.lists.editing.orders import IT, MOST_ORDERS
from agent.lists.naming import find_named
from agent.patterns import regex
from agent.text import fold

LONGEST_NAME_WORDS = 10
SHORTLIST = 30

_PRONOUN = regex(r"its?|they|theyre|them|their|there|(?:that|this)(?: one| place)?")
_NO_PLACE = regex(
    r"(?:an?|some|any|another|more|my|our|your|me|us|all|every\w*|what\w*|which|who|to|from)\b.*"
    r"|.* (?:to|from) (?:my|our) .*|.* calendar|\w+ (?:more|people|persons?|guests?|seats?)\b.*"
    r"|(?:the |this |that )?(?:whole |last )?(?:list|sheet|data|account|poll|filters?|skips?"
    r"|bookings?|reservations?|table|reminders?|watch|waitlist|time|date|day|party)"
    r"(?: (?:at|for|on|to|of)\b.*)?"
)
_BETWEEN_NAMES = regex(r"(?i)(\s*,\s*(?:and\s+)?|\s+(?:and|&|\+)\s+)")


class Known:
    """The names on the list, and those that only the catalogue has."""

    def __init__(self, listed: Iterable[str] = (), others: Iterable[str] = ()) -> None:
        self._listed = [fold(name) for name in listed]
        self._all = [*self._listed, *map(fold, others)]
        self._whole = set(self._all)
        self._pairs = {pair for name in self._all for pair in pairwise(name.split())}
        self._lists = cache(partial(self._matches, names=self._listed))
        self._knows = cache(partial(self._matches, names=self._all))
        self.consulted = False

    def lists(self, name: str) -> bool:
        return name == IT or self._lists(name)

    def knows(self, name: str) -> bool:
        return name == IT or self._knows(name)

    def spells(self, name: str) -> bool:
        """Whether it is a whole name, as it is spelt."""
        self.consulted = True
        return len(name) <= LONGEST_FACT and fold(name) in self._whole

    def joins(self, left: str, between: str, right: str) -> bool:
        """Whether some name runs across these words, as "Juniper & Ash" does across "and"."""
        words = fold(" ".join([*left.split()[-1:], between, *right.split()[:1]])).split()
        return len(words) > 1 and self._pairs.issuperset(pairwise(words))

    def within(self, text: str) -> list[str]:
        words = f" {fold(text)} "
        return [name for name in self._all if f" {name} " in words]

    def _matches(self, name: str, names: list[str]) -> bool:
        """A message asks this many times, so only the likeliest names get the full comparison."""
        self.consulted = True
        if len(name.split()) > LONGEST_NAME_WORDS:
            return False
        likeliest = [each for each, _, _ in process.extract(fold(name), names, limit=SHORTLIST)]
        return bool(find_named(name, likeliest, str).matches)


def tidy_name(typed: str) -> str:
    return _bare(re.sub(r"(?i),? (?:please|pls|thanks|too|as well|again|instead)\W*$", "", typed))


def _bare(typed: str) -> str:
    name = " ".join(unquoted(typed.strip(" ,;:-–—")).split()).rstrip(".,!?")
    return IT if _PRONOUN.fullmatch(fold(name)) else name


def could_be_a_place(name: str, known: Known) -> bool:
    """ "Remove my booking" and "add two people" are about something else."""
    if name == IT or known.spells(name):
        return True
    is_title = re.match(r"(?!My |Our )[A-Z]\w* [A-Z]", name) is not None
    fits = len(name.split()) <= LONGEST_NAME_WORDS and any(map(str.isalnum, name))
    return fits and (is_title or not _NO_PLACE.fullmatch(fold(name)))


def names_in(typed: str, known: Known) -> list[str]:
    """`Albi, Daru and Juniper & Ash` is three names. A name in quotes is taken whole."""
    whole = tidy_name(typed)
    if unquoted(typed) != typed.strip() or known.spells(whole):
        return [whole]
    first, *rest = _BETWEEN_NAMES.split(typed.strip(" ,"), maxsplit=2 * MOST_ORDERS)
    names = [first]
    for between, name in zip(rest[::2], rest[1::2], strict=True):
        is_sign = between.strip() in ("&", "+")
        apart = not is_sign or (known.spells(names[-1]) and known.spells(name))
        if apart and not known.joins(names[-1], between, name):
            names.append(name)
        else:
            names[-1] += between + name
    return [tidy_name(name) for name in names if fold(name) not in ("please", "pls", "thanks", "")]


def leading_name(text: str, known: Known) -> tuple[str, str] | None:
    """The known name that the text starts with, and the rest."""
    ends = [word.end() for word in re.finditer(r"\S+", text)][:LONGEST_NAME_WORDS]
    starts = [(_bare(text[:end]), text[end:]) for end in reversed(ends)]
    for fits in (known.spells, known.knows):
        for name, rest in starts:
            if fits(name):
                return name, rest.strip()
    return None
