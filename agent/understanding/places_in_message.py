"""Finds the places that a message speaks of, wherever in it they stand."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from agent.language.negation import is_negated
from agent.language.numbers import ORDINAL
from agent.language.references import REFERENCE, Last, Shown, parse_reference
from agent.text import fold
from agent.understanding.examples import is_everyday_word
from agent.understanding.place_resolver import KnownPlace, PlaceResolver
from agent.understanding.requests import Request, TextKind

R = TypeVar("R", bound=Request)

MOST_WORDS = 60
SHORTEST_PART_OF_A_NAME = 4
MOST_WORDS_WITHOUT_AN_OBJECT = 3

_REFERENCE = re.compile(REFERENCE, re.IGNORECASE)
_DESCRIBED = re.compile(r"(?i)\b(?:the|that) (?:\w+ ){1,2}?(?:one|place|spot|restaurant|joint)\b")
_CARD_NUMBER = re.compile(
    r"(?<!\bat )(?<!\bof )(?<!\ba )\b\d\d?\b(?! (?:\d\d|[ap]m|people|stars?|of)\b)"
)
_NO_PART_OF_A_NAME = frozenset(
    """as because but cause cos i id if ill im it its just please she since so that thats they
    theyre though too unless we weve were when which while""".split()  # noqa: SIM905
)
_OPENS_WITH_IT = re.compile(r"(?:it|them) ")
_THEM = re.compile(r"(?i)\b(?:(?:both of )?them(?: both| all)?|both)\b")
_POSITION = re.compile(rf"\bthe {ORDINAL}\b(?! of)")
_PRONOUN = re.compile(
    r"\b(?:it|its|that|this|(?<!is )(?<!are )there|they|them|their|both|those|these)\b"
)


class PlaceMention(NamedTuple):
    words: str
    """As they stand in the folded message."""
    place: KnownPlace


@lru_cache(maxsize=16)  # The router and several rules ask about the same words.
def mentions_in(
    text: str, places: PlaceResolver, *, numbers: bool = False
) -> Sequence[PlaceMention]:
    """In the message's order. With `numbers`, a bare "2" is the place shown with that number."""
    said = " ".join(fold(text).split()[:MOST_WORDS])
    rest, found = f" {said} ", list[PlaceMention]()

    def take(words: str, place: KnownPlace | None) -> None:
        nonlocal rest
        if place and f" {words} " in rest:
            found.append(PlaceMention(words, place))
            rest = rest.replace(f" {words} ", " | ")

    for place in places.named_in(text):
        take(fold(place.name), place)
        take(fold(place.name).removeprefix("the "), place)
    for words in pointers_in(rest, places):
        take(words, places.resolve(words).only)
    shown = (place for each in places.messages for _, place in places.in_message(each))
    nearby = places.listed_and(shown)
    for words in _short_runs(rest.split()):
        # Everyday words are only words, unless a name begins with two of them.
        if f" {words} " in rest and (
            nearby.begins_a_name(words) or not all(map(is_everyday_word, words.split()))
        ):
            take(words, nearby.find(words).only)
    for words in _POSITION.findall(rest) if numbers else ():
        take(words, places.resolve(words).only)
    for number in _CARD_NUMBER.findall(rest) if numbers else ():
        take(number, places.numbered.get(int(number)))
    return sorted(found, key=lambda each: f" {said} ".find(f" {each.words} "))


def pointers_in(text: str, places: PlaceResolver) -> list[str]:
    """Words that may point at a place shown: "the second one", "the Lao place", "the winner"."""
    references = (each[0] for each in _REFERENCE.finditer(text))
    shown = (each for each in references if isinstance(parse_reference(each), Shown))
    return list(filter(None, (*shown, *_DESCRIBED.findall(text), places.alias_in(text))))


def places_meant(text: str, places: PlaceResolver, *, numbers: bool = False) -> list[KnownPlace]:
    """Those that it mentions and does not refuse; or, if it mentions none, what "it" would be."""
    if mentions := mentions_in(text, places, numbers=numbers):
        wanted = (each.place for each in mentions if not is_negated(text, each.words))
        return list(dict.fromkeys(wanted))
    is_brief = len(text.split()) <= MOST_WORDS_WITHOUT_AN_OBJECT
    return places.last if len(places.last) == 1 and (is_brief or points_back(text)) else []


def with_known_places(request: R, text: str, places: PlaceResolver) -> R:
    """With a known place for a rule's "Tern if it isn't there", and for its "it" after a name."""
    mentions = mentions_in(text, places)
    given = {places.resolve(each).only for each in request.texts(TextKind.PLACE)}

    def known(reference: str) -> str:
        words = fold(reference)
        is_padded = _OPENS_WITH_IT.match(words) and not places.resolve(reference).matches
        if is_padded or isinstance(parse_reference(reference), Last):
            named = {each.place for each in mentions}
            if len(named) == 1 and not given <= named:
                return named.pop().reference
            return words.split()[0] if is_padded else reference
        for each in () if places.resolve(reference).matches else mentions:
            rest = words.removeprefix(each.words).split()
            if (
                words.startswith(f"{each.words} ")
                and len(rest) > 1
                and rest[0] in _NO_PART_OF_A_NAME
            ):
                return each.place.reference
        return reference

    return request.with_texts(TextKind.PLACE, known)


def strays_from(before: str, clause: str, request: Request, places: PlaceResolver) -> bool:
    """It took the "it" of "Tern has got dear. Mark it $$$$" for a place on screen."""
    named = {each.place for each in mentions_in(before, places)}
    if not named or mentions_in(clause, places):
        return False
    given = (e for e in request.texts(TextKind.PLACE) if not isinstance(parse_reference(e), Last))
    return any(places.resolve(each).only not in named for each in given)


def with_them_named(clause: str, before: str, places: PlaceResolver) -> str:
    """After "Sam loves Tern and Kiln", "add them both" is "add Tern, Kiln"."""
    if not _THEM.search(clause) or len(named := places_meant(before, places)) < 2:
        return clause
    return _THEM.sub(lambda _: ", ".join(each.name for each in named), clause, count=1)


def points_back(text: str) -> bool:
    return _PRONOUN.search(fold(text)) is not None


def _short_runs(words: Sequence[str]) -> Iterator[str]:
    for run in (*pairwise(words), *zip(words)):
        if "|" not in run and len("".join(run)) >= SHORTEST_PART_OF_A_NAME:
            yield " ".join(run)
