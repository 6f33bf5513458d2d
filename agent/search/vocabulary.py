"""The words of eating out, and how a mistyped one is corrected.

Everything here is folded: lower case, without accents or hyphens.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agent.domain.cuisines import CUISINES, members_of
from agent.search.thesaurus import DISHES, EVERYDAY_FARE, MOODS, SIGNS_OF_A_CUISINE, load
from agent.text import fold, split_terms


def any_of(phrases: Iterable[str], ending: str = "") -> str:
    """A pattern for the longest of `phrases` that stands as whole words."""
    return rf"\b(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))}){ending}\b"


_WORDS = load("words")
FILLER = frozenset[str](_WORDS["filler"])
SAME_CUISINE: dict[str, str] = _WORDS["cuisine_aliases"]
CUISINE_NAMES = frozenset(
    {*map(fold, CUISINES), *SAME_CUISINE} - {*_WORDS["not_national_cuisines"]}
)
"""The cuisines that filter. Pizza or sushi is served by more places than are filed under it."""

_CUISINES = frozenset({*CUISINE_NAMES, *map(fold, CUISINES)})
KNOWN_WORDS = frozenset({*_CUISINES, *MOODS, *DISHES})
_SET_PHRASES = frozenset(each + end for each in KNOWN_WORDS if " " in each for end in ("", "s"))
_MOST_WORDS = max(each.count(" ") + 1 for each in _SET_PHRASES)


class Need(NamedTuple):
    """Something that a place has only if a source says so."""

    label: str
    asked_as: str
    stated_as: str
    dietary: bool = False
    allergen: str | None = None


REACTION = r"(?:allerg|intoleran|sensitiv)\w+"


def _allergy(label: str, allergen: str, also_asked_as: str | None = None) -> Need:
    """Prose that speaks of an allergy is as often a warning, so only "free" is evidence."""
    stated_as = rf"(?:{allergen}) free"
    allergy = rf"(?:{allergen}) {REACTION}"
    avoided = rf"(?:{REACTION} to|no|without) (?:{allergen})"
    asked_as = "|".join(filter(None, [stated_as, allergy, avoided, also_asked_as]))
    return Need(label, asked_as, stated_as, dietary=True, allergen=allergen)


NEEDS = {
    name: _allergy(**row) if "allergen" in row else Need(**row)
    for name, row in load("needs").items()
}

AVOIDANCES = frozenset(name for name, need in NEEDS.items() if need.allergen)
A_NEED = rf"\b(?:{'|'.join(need.asked_as for need in NEEDS.values())})\b"
A_DIET = rf"\b(?:{'|'.join(need.asked_as for need in NEEDS.values() if need.dietary)})\b"
ALLERGEN = rf"\b(?:{'|'.join(need.allergen for need in NEEDS.values() if need.allergen)})\b"

STARS = r"(?:michelin )?star(?:s|red)?"
_BIB = r"(?:michelin )?bib(?: gourmands?)?"
AWARDS = {
    "2 or 3 stars": (
        "two or three Michelin stars",
        rf"(?:at least (?:two|2)|(?:two|2)(?: or | to |-)(?:three|3|more)) {STARS}",
    ),
    "star or bib": (
        "Michelin-starred or Bib Gourmand",
        rf"{STARS} or (?:a )?{_BIB}|{_BIB} or (?:a )?{STARS}",
    ),
    "3 stars": ("three Michelin stars", rf"(?:three|3) {STARS}"),
    "2 stars": ("two Michelin stars", rf"(?:two|2) {STARS}"),
    "1 star": ("one Michelin star", rf"(?:one|1) {STARS}"),
    "green star": ("Michelin Green Star", r"(?:michelin )?green star"),
    "star": ("Michelin-starred", r"michelin star(?:s|red)?|starred"),
    "bib": ("Bib Gourmand", _BIB),
    "james beard": ("James Beard", r"james beard(?: award\w*)?(?: winn\w+)?"),
    "michelin": ("in the Michelin Guide", r"michelin(?: guide)?"),
    "award": ("award-winning", r"award(?:s|ed| winn\w+)?"),
}
"""In the order to try them in: one whose words hold another's comes before it."""


def terms_in(words: str) -> list[str]:
    """Word by word, except that a set phrase such as "fish and chips" stays whole."""
    return list(split_terms(words, _SET_PHRASES, _MOST_WORDS))


def is_known(term: str) -> bool:
    return not KNOWN_WORDS.isdisjoint(forms_of(term))


def is_a_kind(term: str) -> bool:
    """A cuisine, or everyday fare."""
    return any(form in EVERYDAY_FARE or form in _CUISINES for form in forms_of(term))


def forms_of(term: str) -> tuple[str, ...]:
    """Itself, and whatever it could be the plural of."""
    return term, term.removesuffix("s"), term.removesuffix("es"), re.sub("ies$", "y", term)


def related_to(term: str) -> tuple[str, ...]:
    """Other words that would show a place to have what `term` asks for."""
    members = map(fold, members_of(term.title()))
    namesakes = (other for other, usual in SAME_CUISINE.items() if usual == term)
    rows = (MOODS.get(form) or DISHES.get(form) for form in forms_of(term))
    related = next(filter(None, rows), ())
    return tuple(dict.fromkeys([*related, *members, *namesakes, *SIGNS_OF_A_CUISINE.get(term, ())]))


RELATED_WORDS = frozenset(word for term in KNOWN_WORDS for word in related_to(term))


_SPELLINGS = sorted(
    word
    for word in {*KNOWN_WORDS, "vegetarian", "michelin", "restaurant", "outdoor"}
    if len(word) >= 6 and " " not in word
)
_LONG_WORD = re.compile(r"\b[a-z]{6,}\b(?! (?:ave|avenue|st|street|rd|road|blvd)\b)")
"""Georgia Avenue is no slip for Georgian."""


def respelt(text: str) -> str:
    return _LONG_WORD.sub(_respelt, text)


def _respelt(word: re.Match[str]) -> str:
    """A changed letter is left alone in a short word: "banish" is not "danish"."""
    typed = word[0]
    close = process.extractOne(typed, _SPELLINGS, scorer=OSA.distance, score_cutoff=1)
    if not close or typed[:2] != close[0][:2] or typed.startswith(close[0]):
        return typed
    meant = close[0]
    # Without its last letter a word is often another, as "martin" is. "Jamaica" does mean the food.
    if meant.startswith(typed) and meant not in CUISINE_NAMES:
        return typed
    swapped_or_dropped = sorted(typed) == sorted(meant) or len(typed) != len(meant)
    return meant if len(meant) >= 8 or (swapped_or_dropped and len(meant) == 7) else typed


def corrected(word: str) -> str:
    """A word with a letter dropped or two swapped. Only safe for one that no place has."""
    slips = (
        known
        for known in KNOWN_WORDS
        if known[0] == word[0] and OSA.distance(word, known) == 1
        if not Counter(word) - Counter(known)
    )
    return min(slips, default=word) if len(word) > 3 else word
