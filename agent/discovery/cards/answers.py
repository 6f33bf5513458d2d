"""Reads a typed answer to cards, such as "add 1, 3 and 5 but not 2". It never guesses."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from agent.language.politeness import INTERJECTION, SECOND_THOUGHTS, SIGN_OFF
from agent.language.yes_no import parse_yes_no
from agent.lists.naming import find_named
from agent.patterns import regex
from agent.text import ONE_TO_TEN, fold

LONGEST_RANGE = 50


_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_COUNT = rf"(?:{'|'.join(ONE_TO_TEN)}|\d{{1,2}})"
# A longer number, such as 1789, is a restaurant's name.
_NUMBER = rf"(?:{'|'.join(ONE_TO_TEN)}|\d{{1,3}})"

_GRAMMAR = {
    "stop": r";",
    "details": r"(?:tell me (?:more )?(?:about|on)|(?:more )?(?:details?|info)|more (?:about|on))"
    r"(?: (?:on|about|for|of))?",
    "refuse": r"(?:dont|do not|never) (?:add|want|keep|save|like)|remove(?= \d)",
    "doubt": r"maybe|perhaps|or|not sure|dont skip|do not skip|if|either",
    "rethink": SECOND_THOUGHTS,
    "noise": rf"{INTERJECTION}|{SIGN_OFF}",
    "all": r"(?:all|everything|every one|the lot|both)(?: of (?:them|these|those))?(?: five| 5)?",
    "rest": r"(?:the )?(?:rest|others|remaining)|everything else",
    "except": r"but not|except(?: for)?|apart from|other than|without|w o|minus|not",
    "but": r"but",
    "add": r"add?|keep|save|take|yes(?: to)?|yeah|yep|yup|ok|okay|want|approve|like"
    r"|(?:looks?|sounds?) (?:good|great)",
    "skip": r"skip|drop|no(?: to)?|pass(?: on)?|reject|nope|nah",
    "end": rf"(?:first|top|last) {_COUNT}(?! \d)",
    "ordinal": rf"(?:{'|'.join(_ORDINALS)}|[1-5](?:st|nd|rd|th)|last|top)(?: one)?",
    "range": rf"{_NUMBER} (?:to|through|thru) {_NUMBER}",
    "number": _NUMBER,
    "filler": r"(?:to|on) (?:my|our|the) list|and|the|them|these|those|just|only|also"
    r"|plus|too|then|numbers?|nos|cards?|ones|i|id|ill|we|wed|well|lets|go with|do"
    r"|can you|could you|can u|def|definitely|please|pls|thanks|thank you|thx",
}
_REFERENCES = frozenset({"number", "range", "end", "ordinal", "all", "rest", "name", "part"})
_ASIDES = frozenset({"rethink", "noise"})
_VERDICTS = ("add", "skip")
# In "no, just 2" the no is about what came before, and not about 2.
_CORRECTION = regex(r"(?i)^\s*(?:no|nope|nah)(?:\s*[,;!]|\.(?!\s*\d)|\s+(?=just\b|only\b))")
_YES_EXCEPT = regex(r"(?i)^\W*(?:yes|yeah|yep|ok(?:ay)?|looks? good)\W+(?=but\b|except\b)")
_PLAIN_VERB = regex(r"(?i)\b(?:add|skip|drop|pass|reject|keep|save)\b")
_TIME_OR_DECIMAL = regex(r"\d[:.]\d")
_TOKEN = regex("|".join(rf"(?P<{kind}>(?:{words})(?= |$))" for kind, words in _GRAMMAR.items()))


@dataclass(frozen=True)
class Answer:
    add: Sequence[int] = ()
    skip: Sequence[int] = ()
    details: Sequence[int] = ()
    mixed: bool = False
    """It holds both a yes and a no, so it is read back before anything happens."""
    unclear: bool = False
    by_name: bool = field(default=False, compare=False)
    """It gives names alone, with no number or position."""


UNCLEAR = Answer(unclear=True)

Wish = Literal["add", "skip", "details"]
Token = tuple[str, str]
"""A kind from the grammar, and its words."""


@dataclass
class _Reader:
    wish: Wish = "add"
    wishes: dict[int, Wish] = field(default_factory=dict)
    sweeping: set[int] = field(default_factory=set)
    """Covered only by "all" or a range, which a later word about the card itself overrides."""
    excepted: bool = False
    contradicted: bool = False
    dangling: bool = False

    def turn_to(self, wish: Wish) -> None:
        self.wish, self.dangling = wish, True

    def make_exception(self) -> None:
        self.excepted = True
        self.turn_to("add" if self.wish == "skip" and self.sweeping else "skip")

    def take(self, numbers: Sequence[int], *, sweep: bool = False) -> None:
        self.dangling = False
        for number in numbers:
            if self.wishes.get(number, self.wish) != self.wish and number not in self.sweeping:
                self.contradicted |= not sweep
                continue
            self.wishes[number] = self.wish
            (self.sweeping.add if sweep else self.sweeping.discard)(number)

    def wished(self, wish: Wish) -> list[int]:
        return [number for number, each in self.wishes.items() if each == wish]


def read_answer(text: str, batch: Sequence[int], names: Mapping[int, str]) -> Answer | None:
    """What the words say about the cards, or `None` when they are about something else.

    `batch` holds the numbers on screen in their order, and `names` the open cards' names.
    """
    text, corrects = _CORRECTION.subn("", _YES_EXCEPT.sub("all ", text))
    tokens = list(_tokens(text, names))
    asides = {kind for kind, _ in tokens} & _ASIDES
    tokens = [token for token in tokens if token[0] not in asides]
    kinds = {kind for kind, _ in tokens}
    if "unknown" in kinds:
        return UNCLEAR if _is_aimed_at_cards(text, tokens, bool(batch or names)) else None
    if not kinds & _REFERENCES:
        is_a_fragment = kinds & {"add", "skip", "details", "doubt"} and not parse_yes_no(text)
        return UNCLEAR if is_a_fragment and not asides else None
    has_verb = bool(kinds & {"add", "skip", "refuse", "except"})
    if _is_something_else(text, kinds & _REFERENCES, has_verb=has_verb):
        return None
    # Alone, "2" adds it. "2?", "ugh 2" and "nvm 2" may well mean the opposite.
    wavers = ("?" in text or asides) and not has_verb and "details" not in kinds
    if wavers or "doubt" in kinds or _TIME_OR_DECIMAL.search(text):
        return UNCLEAR
    # Second thoughts are read back, and so is a noise beside anything vaguer than "add" or "skip".
    unsure = "rethink" in asides or (asides and not _PLAIN_VERB.search(text))
    reader = _Reader(excepted=bool(corrects or unsure))
    answer = _answer(list(_verdicts_first(tokens)), batch, reader)
    return replace(answer, by_name=kinds & _REFERENCES <= {"name", "part"})


def _is_something_else(text: str, references: Set[str], *, has_verb: bool) -> bool:
    """A bare name, "top 3" and "7:30" are no answers, nor is "I want sushi" to Sushi Taro."""
    if references == {"part"}:
        return not _PLAIN_VERB.search(text)
    is_a_search = references <= {"name", "part"} or fold(text).startswith("top ")
    return (is_a_search and not has_verb) or re.search(r"\d:\d\d", text) is not None


def _is_aimed_at_cards(text: str, tokens: Sequence[Token], any_cards: bool) -> bool:
    """In "add 1 and Rasika" the 1 is a card; in "add 2 Amys" it begins a name."""
    kinds = [kind for kind, _ in tokens]
    leads = next(kind for kind in kinds if kind not in ("filler", "stop"))
    if leads == "all":
        return "except" in kinds or "but" in kinds
    decides = leads in (*_VERDICTS, "refuse") and _PLAIN_VERB.search(text)
    if not (any_cards and decides) or _TIME_OR_DECIMAL.search(text):
        return False
    before, after = ["stop", *kinds[:-1]], [*kinds[1:], "stop"]
    return any(
        kind in ("number", "range", "end") and "unknown" not in (previous, following)
        for previous, kind, following in zip(before, kinds, after, strict=True)
    )


def _verdicts_first(tokens: Sequence[Token]) -> Iterator[Token]:
    """Turn "1 yes 2 no" into "yes 1 no 2", in each clause that puts its verdicts last."""
    meant = (token for token in tokens if token[0] != "filler")
    for _, group in groupby(meant, key=lambda token: token[0] == "stop"):
        clause = list(group)
        verdicts_last = clause[0][0] in _REFERENCES and clause[-1][0] in _VERDICTS
        waiting: list[Token] = []
        for token in clause:
            if verdicts_last and token[0] in _VERDICTS:
                yield from (token, *waiting)
                waiting = []
            else:
                waiting.append(token)
        yield from waiting


def _answer(tokens: Sequence[Token], batch: Sequence[int], reader: _Reader) -> Answer:
    for kind, words in tokens:
        match kind:
            case "add" | "skip" | "details":
                reader.turn_to(kind)
            case "refuse":
                reader.excepted = True
                reader.turn_to("skip")
            case "except" | "but":
                reader.make_exception()
            case "all" | "rest" | "end" | "range":
                if not (numbers := _several(kind, words, batch)):
                    return UNCLEAR
                reader.take(numbers, sweep=True)
            case "ordinal":
                if not (numbers := _by_position(words.split()[0], batch)):
                    return UNCLEAR
                reader.take(numbers)
            case "number" | "name" | "part":
                reader.take([_value(words)])
    add, skip, details = reader.wished("add"), reader.wished("skip"), reader.wished("details")
    if (
        reader.contradicted
        or (reader.dangling and (skip or reader.wish != "add"))
        or (details and (add or skip))
    ):
        return UNCLEAR
    return Answer(add, skip, details, mixed=reader.excepted or bool(add and skip))


def _several(kind: str, words: str, batch: Sequence[int]) -> Sequence[int]:
    first, last = words.split()[0], words.split()[-1]
    if kind == "range":
        numbers = range(_value(first), _value(last) + 1)
        return numbers if len(numbers) <= LONGEST_RANGE else ()
    if kind == "end":
        if not 0 < (count := _value(last)) <= len(batch):
            return ()
        return batch[-count:] if first == "last" else batch[:count]
    return () if first == "both" and len(batch) != 2 else batch


def _by_position(word: str, batch: Sequence[int]) -> Sequence[int]:
    if word in ("last", "top"):
        return batch[-1:] if word == "last" else batch[:1]
    index = _ORDINALS.index(word) if word in _ORDINALS else int(word[0]) - 1
    return batch[index : index + 1]


def _value(word: str) -> int:
    return int(word) if word.isdecimal() else ONE_TO_TEN[word]


def _tokens(text: str, names: Mapping[int, str]) -> Iterator[Token]:
    text = re.sub(r"(?<=\d)\s*[-–—]\s*#?(?=\d)", " to ", text)
    text = re.sub(r"(?i)\bno\.\s*(?=\d)", " ", text)
    rest = " ; ".join(fold(clause) for clause in re.split(r"[,;\n]", text) if fold(clause))
    whole_names = sorted(((fold(name), n) for n, name in names.items()), key=lambda e: -len(e[0]))
    while rest:
        # A whole name comes first, since "The First Floor" and "No Goodbyes" are no grammar.
        named = next((e for e in whole_names if e[0] and f"{rest} ".startswith(f"{e[0]} ")), None)
        if named:
            kind, words, used = "name", str(named[1]), named[0]
        elif token := _TOKEN.match(rest):
            kind, words, used = token.lastgroup or "", token[0], token[0]
        else:
            used = _until_grammar(rest)
            number = find_named(used, names, names.__getitem__).only
            kind, words = ("unknown", used) if number is None else ("part", str(number))
        yield kind, words
        rest = rest[len(used) :].lstrip()


def _until_grammar(text: str) -> str:
    words = text.split()
    length = next((n for n in range(1, len(words)) if _TOKEN.match(" ".join(words[n:]))), None)
    return " ".join(words[:length])
