"""Telling where a place's name begins and ends."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from agent.language.politeness import SIGN_OFF
from agent.language.references import Last, parse_reference
from agent.lists.editing.edits import IT, MOST_EDITS
from agent.lists.editing.fields import LONGEST_FACT, unquoted
from agent.text import fold
from agent.understanding.place_resolver import KnownPlace, PlaceResolver

LONGEST_NAME_WORDS = 10

_NO_PLACE = re.compile(
    r"(?s)(?:an?|some|any|another|more|my|our|your|me|us|all|every\w*|what\w*|which|who|to|from)\b.*"
    r"|.* (?:to|from) (?:my|our) .*|.* calendar|\w+ (?:more|people|persons?|guests?|seats?)\b.*"
    r"|(?:the |this |that )?(?:whole |last )?(?:list|sheet|data|account|poll|filters?|skips?"
    r"|bookings?|reservations?|table|reminders?|watch|waitlist|time|date|day|party)"
    r"(?: (?:at|for|on|to|of)\b.*)?|.+ (?:it|them|me|us|my|our)\b.*"
)
_BETWEEN_NAMES = re.compile(r"(?i)(\s?,\s*(?:and\s+)?|\s(?:and|n|&|\+)\s+)")


class KnownNames:
    """What the grammar asks the resolver while it tries out where a name might end."""

    def __init__(self, places: PlaceResolver) -> None:
        self.places = places
        # It asks many times, so a misspelling is looked for only on the list and the screen.
        nearby = places.among_listed([*places.page, *places.numbered.values()])
        self._resolve = cache(nearby.resolve)

    def lists(self, name: str) -> bool:
        return name == IT or any(each in self.places.listed for each in self._matches(name))

    def knows(self, name: str) -> bool:
        return name == IT or self.spells(name) or bool(self._matches(name))

    def has_heard_of(self, name: str) -> bool:
        """As `knows`, and by part of the name of a place that only the catalogue has."""
        is_short = len(name.split()) <= LONGEST_NAME_WORDS
        return self.knows(name) or (is_short and bool(self.places.resolve(name).matches))

    def spells(self, name: str) -> bool:
        return len(name) <= LONGEST_FACT and self.places.is_name(name)

    def is_numbered(self, name: str) -> bool:
        return any(each in self.places.numbered.values() for each in self._matches(name))

    def joins(self, left: str, between: str, right: str) -> bool:
        """Whether some name runs across these words, as "Juniper & Ash" does across "and"."""
        words = fold(" ".join([*left.split()[-1:], between, *right.split()[:1]])).split()
        return len(words) > 1 and all(self.places.has_in_a_name(*pair) for pair in pairwise(words))

    def within(self, text: str) -> list[str]:
        return [fold(each.name) for each in self.places.named_in(text)]

    def _matches(self, name: str) -> Sequence[KnownPlace]:
        return self._resolve(name).matches if len(name.split()) <= LONGEST_NAME_WORDS else ()


def tidy_name(typed: str) -> str:
    return _bare(re.sub(rf"(?i),? (?:{SIGN_OFF}|too|as well|again|instead)\W*$", "", typed))


def _bare(typed: str) -> str:
    name = " ".join(unquoted(typed.strip(" ,;:-–—")).split()).rstrip(".,!?")
    is_it = isinstance(parse_reference(name), Last) or not name or fold(name) == "theyre"
    return IT if is_it and fold(name) not in ("them", "last") else name


def could_be_a_place(name: str, known: KnownNames) -> bool:
    """ "Remove my booking" and "add two people" are about something else."""
    if name == IT or known.spells(name):
        return True
    is_title = re.match(r"(?!My |Our )[A-Z]\w* [A-Z]", name) is not None
    fits = len(name.split()) <= LONGEST_NAME_WORDS and any(map(str.isalnum, name))
    if re.search(r"\w{4}[.!?] |[;\n]", name):
        return False
    return fits and (is_title or not _NO_PLACE.fullmatch(fold(name)))


def names_in(typed: str, known: KnownNames) -> list[str]:
    """`Albi, Daru and Juniper & Ash` is three names. A name in quotes is taken whole."""
    whole = tidy_name(typed)
    if unquoted(typed) != typed.strip() or known.spells(whole):
        return [whole]
    first, *rest = _BETWEEN_NAMES.split(typed.strip(" ,"), maxsplit=2 * MOST_EDITS)
    names = [first]
    for between, name in zip(rest[::2], rest[1::2], strict=True):
        is_sign = between.strip() in ("&", "+", "n")
        apart = not is_sign or (known.spells(names[-1]) and known.spells(name))
        if apart and not known.joins(names[-1], between, name):
            names.append(name)
        else:
            names[-1] += between + name
    tidied = [tidy_name(name) for name in names if not re.fullmatch(f"{SIGN_OFF}|", fold(name))]
    return [each for name in tidied for each in _run_together(name, known)]


def _run_together(text: str, known: KnownNames) -> list[str]:
    """In a hurry, people leave out the commas between names."""
    names = [each.name for each in known.places.named_in(text)]
    return names if len(names) > 1 and fold(" ".join(names)) == fold(text) else [text]


def leading_name(text: str, known: KnownNames) -> tuple[str, str] | None:
    """The known name that the text starts with, and the rest."""
    ends = [word.end() for word in re.finditer(r"\S+", text)][:LONGEST_NAME_WORDS]
    starts = [(_bare(text[:end]), text[end:]) for end in reversed(ends)]
    for fits in (known.spells, known.knows):
        for name, rest in starts:
            if fits(name):
                return name, rest.strip()
    return None
