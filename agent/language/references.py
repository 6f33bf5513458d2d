"""How a message points at a place: "it", "the second one", or a name."""

import re
from dataclasses import dataclass

from agent.language.numbers import ORDINAL, UNIT, number, ordinal
from agent.text import fold


@dataclass(frozen=True)
class Last:
    """The place that was last talked about."""


@dataclass(frozen=True)
class Shown:
    number: int
    by_position: bool = False
    """It counts along the screen, from 1 or back from -1, and is not the number on a card."""


@dataclass(frozen=True)
class Named:
    name: str


Reference = Last | Shown | Named

_THING = r"(?:one|place|spot|restaurant|option|card|result|choice)"
_LAST = rf"(?:(?:that|this|(?:the |that )?same)(?: {_THING})?|the (?:place|restaurant)|it|there)"
# A longer number, such as 1789, or one such as 007, is a restaurant's name.
_NUMBER = rf"(?:(?!0[0-9])[0-9]{{1,3}}|{UNIT}|ten|eleven|twelve)"
_LABEL = r"(?:number|num|no\.?|shown|option|card|result)"
_FROM_THE_END = r"(?:(?:second|next)[ -](?:to[ -])?last|last|final|bottom)"
_POSITION = rf"(?:{_FROM_THE_END}|{ORDINAL}|top)"

REFERENCE = (
    rf"(?:#{_NUMBER}|\b(?:{_LABEL} {_NUMBER}|(?:the )?{_POSITION} {_THING}"
    rf"|the {_POSITION}(?=\W*$)|{_LAST}))\b"
)
"""A reference other than a name or a bare number, for finding one inside a sentence."""

_IS_LAST = re.compile(rf"{_LAST}|last|its|they|them|their|here")
_IS_NUMBER = re.compile(rf"(?:(?:the )?{_LABEL} ?)?({_NUMBER})")
_IS_POSITION = re.compile(rf"(?:the |that )?({_POSITION})(?: {_THING})?")


def parse_reference(text: str) -> Reference:
    """What the whole text points at. Whatever is no pronoun, number or position is a name."""
    words = fold(text)
    if _IS_LAST.fullmatch(words):
        return Last()
    if found := _IS_NUMBER.fullmatch(words):
        return Shown(number(found[1]))
    if found := _IS_POSITION.fullmatch(words):
        return Shown(_position(found[1]), by_position=True)
    return Named(" ".join(text.split()).strip('"“” '))


def _position(words: str) -> int:
    if re.fullmatch(_FROM_THE_END, words):
        return -2 if " " in words else -1
    return 1 if words == "top" else ordinal(words)
