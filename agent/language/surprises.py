"""The words by which someone asks that a plan be kept from the others, or no longer be."""

import re
from typing import NamedTuple

from agent.language.negation import DO_NOT
from agent.language.politeness import strip_politeness

_S = r"(?:['’]?s| is| was| will be|['’]?ll be)"
_THEM = (
    r"(?:him|her|them|he|she|they|any(?:one|body)(?: else)?|every(?:one|body)(?: else)?|the others"
    r"|(?:my|our|the) (?:other )?\w+|(?!(?:me|us|you|it|i|we|a|an|to|about)\b)\w+)"
)
_IT = r"(?:it|this|that|(?:the|my|our|this|that) \w+)(?: (?:one|booking|reservation|plan|dinner))?"
_HIDDEN = r"(?:private|(?:an? )?(?:surprise|secret)|hidden|between us|to yourself|under wraps)"
_A_SURPRISE = r"(?:an? )?(?:\w+ ){0,2}?(?:surprise|secret)\b(?! (?:menu|that|how|bar|spot)\b)"
_FOR_WHOM = rf"(?: (?:for|from) (?:(?:his|her|my|our) (?:\w+['’]s )?\w+|{_THEM}))?"
_THE_RESTAURANT = r"(?!the (?:restaurant|staff|kitchen)\b)"
_HIDES = re.compile(
    rf"\b(?:(?:keep|make|mark) (?:{_IT}|(?P<name>(?:[\w'’&]+ ){{0,3}}?[\w'’&]+)) (?:as )?{_HIDDEN}"
    r"(?! (?:room|dining|table|party|event))"
    rf"|keep {_IT} (?:quiet(?! and| but)|on the (?:dl|down low)|(?=from ))"
    rf"|(?:it|this|that){_S} (?:(?:meant|supposed|going) to be |gonna be )?"
    rf"(?:(?!no\b|not\b){_A_SURPRISE}|private\b(?! \w))"
    rf"|(?:as|(?:i['’]?m )?(?:planning|organi[sz]ing)|(?:i want )?it to be)"
    rf" {_A_SURPRISE}(?: (?:dinner|party))?"
    rf"|(?:(?:i|i['’]?[md]) )?"
    rf"(?:(?:want|trying|going|like) to surprise|surprising) {_THEM}"
    rf"|(?:don['’]?t|do not) (?:tell|notify|message|let|mention (?:it|this) to) "
    rf"{_THE_RESTAURANT}{_THEM}"
    r"(?: (?:know|find out|see)(?: it| this)?| about (?:it|this|that)| yet)?"
    r"(?= ?[^\w\s]|$| it| ple)"
    rf"|(?:i )?don['’]?t want {_THEM} (?:to (?:know|find out)|knowing|finding out)"
    rf"|(?:he|she|they|(?:my|our) \w+) (?:can['’]?t|cannot|must(?:n['’]?t| not)|shouldn['’]?t)"
    r" (?:know|find out)"
    rf"|hide {_IT}(?= from )|^private(?: please)?(?=\W*$)"
    rf"){_FOR_WHOM}(?: about (?:it|this))?",
    re.IGNORECASE,
)
_REVEALS = re.compile(
    rf"\b(?:(?:it|this|that)(?:{_S} (?:not|no longer)| isn['’]?t)"
    r" (?:an? )?(?:surprise|secret|private)"
    rf"|(?:no need to|{DO_NOT}(?: (?:need|have) to)?) keep {_IT} {_HIDDEN}"
    rf"|make {_IT} public|you can tell (?:him|her|them|the others)(?= now))(?: any ?more| now)?",
    re.IGNORECASE,
)
_LOOSE_ENDS = re.compile(
    r"^(?:\W|(?:and|but|so|oh|sh+|psst|because|cause|tho|though|btw)\b)+", re.IGNORECASE
)


class Secrecy(NamedTuple):
    private: bool
    name: str
    """The words that say which plan, where they are more than "it"."""
    rest: str


def parse_secrecy(text: str) -> Secrecy | None:
    """ "Don't tell him, it's a surprise" asks for it, and "surprise me" does not."""
    text = " ".join(text.split())
    said = _REVEALS if _REVEALS.search(text) else _HIDES
    if not (found := list(said.finditer(text))):
        return None
    name = next(filter(None, (each.groupdict().get("name") for each in found)), "")
    pieces = (_trimmed(each) for each in said.sub("\n", text).split("\n"))
    rest = ", ".join(each for each in pieces if strip_politeness(each))
    return Secrecy(said is _HIDES, name, rest)


def _trimmed(piece: str) -> str:
    words = _LOOSE_ENDS.sub("", piece).split()
    while words and _LOOSE_ENDS.fullmatch(words[-1]):
        words.pop()
    return " ".join(words).rstrip(",;.")
