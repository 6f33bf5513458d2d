"""Reads a typed answer to cards, such as "add 1, 3 and 5 but not 2". It never guesses."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from agent.domain.name_matching import find_named
from agent.language.negation import DO_NOT, EXCEPT
from agent.language.numbers import ORDINAL, UNIT, number, ordinal
from agent.language.politeness import (
    INTERJECTION,
    PLEASE,
    REACTION,
    SECOND_THOUGHTS,
    SIGN_OFF,
    THANKS,
    strip_politeness,
)
from agent.language.yes_no import parse_yes_no
from agent.text import fold

LONGEST_RANGE = 50

# A longer number, such as 1789, is a restaurant's name.
_NUMBER = rf"(?:{UNIT}|ten|\d{{1,3}})"
_THING = r"(?:one|place|spot|restaurant|card|option)"
_KEEN = (
    r"(?:(?:ive|weve) )?(?:been (?:dying|meaning|wanting)|always wanted) to (?:go|try)"
    r"(?: there| it| that| them)?|cant wait|for sure|obviously|obv|def|definitely|absolutely"
)

_GRAMMAR = {
    "stop": r";",
    "details": r"(?:tell me (?:more )?(?:about|on)|(?:more )?(?:details?|info)|more (?:about|on))"
    r"(?: (?:on|about|for|of))?",
    "refuse": rf"{DO_NOT} (?:add|want|keep|save|like)|remove(?= \d)|not (?:feeling|into|keen on)",
    "doubt": r"maybe|perhaps|or|not sure|dont skip|do not skip|if|either",
    "rethink": SECOND_THOUGHTS,
    "noise": rf"(?!{PLEASE}|{THANKS})(?:{INTERJECTION}|{SIGN_OFF})",
    "all": r"(?:all|everything|every one|the lot|both)(?: of (?:them|these|those))?"
    rf"(?: {_NUMBER}(?: of (?:them|these|those))?(?! (?:to|through|thru) \d))?",
    "rest": r"(?:the )?(?:rest|others|remaining)|everything else",
    "except": rf"(?!(?:any|every)){EXCEPT}|without|w o|minus|not",
    "but": r"but",
    "add": r"add?|keep|save|take|yes(?: to)?|yeah|yep|yup|ok|okay|want|approve|like"
    rf"|(?:looks?|sounds?) (?:{REACTION})",
    "skip": r"skip|drop|no(?: to)?|pass(?: on)?|reject|(?:nope|nah)(?: on| to)?",
    "end": rf"(?:first|top|last) {_NUMBER}(?! \d)",
    "ordinal": rf"(?:{ORDINAL}|last|top)(?: {_THING})?",
    "range": rf"{_NUMBER} (?:to|through|thru) {_NUMBER}",
    "number": _NUMBER,
    "them": r"them|these|those|em",
    "filler": r"(?:to|on) (?:my|our|the) list|and|the|just|only|also|plus|too|then|numbers?|nos"
    rf"|{_THING}s|card|option|restaurant(?= \d)|i|id|ill|we|wed|well|lets|go with|do"
    rf"|(?:can|could) (?:you|u)|{_KEEN}|{PLEASE}|{THANKS}",
}
_REFERENCES = frozenset(
    {"number", "range", "end", "ordinal", "all", "rest", "them", "name", "part"}
)
_ASIDES = frozenset({"rethink", "noise"})
_VERDICTS = ("add", "skip")
# In "no, just 2" the no is about what came before, and not about 2.
_CORRECTION = re.compile(r"(?i)^\s*(?:no|nope|nah)(?:\s*[,;!]|\.(?!\s*\d)|\s+(?=just\b|only\b))")
_YES_EXCEPT = re.compile(r"(?i)^\W*(?:yes|yeah|yep|ok(?:ay)?|looks? good)\W+(?=but\b|except\b)")
_PLAIN_VERB = re.compile(r"(?i)\b(?:add|skip|drop|pass|reject|keep|save)\b")
_ENDS_IN_YES = re.compile(rf"\b(?:yes|yep|yeah)(?: (?:{_KEEN}|{PLEASE}))*$")
_DESCRIBED = re.compile(rf"(?:the|that) (?!{ORDINAL}|last|top)\w+(?: \w+)?? {_THING}\b")
_DECLINING = re.compile(
    rf"skip|{DO_NOT} add(?: any(?:thing)?(?: of)?)?(?: them| these| those)?|add no(?:ne|thing)"
)
_TIME_OR_DECIMAL = re.compile(r"\d[:.]\d")
_TOKEN = re.compile(
    "|".join(rf"(?P<{kind}>(?:{words})(?= |$))" for kind, words in _GRAMMAR.items())
)


@dataclass(frozen=True)
class CardChoice:
    add: Sequence[int] = ()
    skip: Sequence[int] = ()
    details: Sequence[int] = ()
    mixed: bool = False
    """It holds both a yes and a no, so it is read back before anything happens."""
    by_name: bool = field(default=False, compare=False)
    """It gives names alone, with no number or position."""
    by_pronoun: bool = field(default=False, compare=False)
    words_left_over: bool = field(default=False, compare=False)


UNCLEAR = CardChoice()
"""It is about the cards, and does not say which."""

CardVerdict = Literal["add", "skip", "details"]
Token = tuple[str, str]
"""A kind from the grammar, and its words."""


@dataclass
class _Choices:
    verdict: CardVerdict = "add"
    verdicts: dict[int, CardVerdict] = field(default_factory=dict)
    sweeping: set[int] = field(default_factory=set)
    """Covered only by "all" or a range, which a later word about the card itself overrides."""
    excepted: bool = False
    contradicted: bool = False
    dangling: bool = False

    def turn_to(self, verdict: CardVerdict) -> None:
        self.verdict, self.dangling = verdict, True

    def make_exception(self) -> None:
        self.excepted = True
        self.turn_to("add" if self.verdict == "skip" and self.sweeping else "skip")

    def take(self, numbers: Sequence[int], *, sweep: bool = False) -> None:
        self.dangling = False
        for card in numbers:
            if self.verdicts.get(card, self.verdict) != self.verdict and card not in self.sweeping:
                self.contradicted |= not sweep
                continue
            self.verdicts[card] = self.verdict
            (self.sweeping.add if sweep else self.sweeping.discard)(card)

    def given(self, verdict: CardVerdict) -> list[int]:
        return [card for card, each in self.verdicts.items() if each == verdict]


def may_be_an_answer(text: str) -> bool:
    """A test of the words alone, before any card is loaded."""
    return any(kind not in ("unknown", "filler", "stop") for kind, _ in _tokens(text, {}, _nothing))


def means_the_rest(text: str) -> bool:
    return any(kind in ("rest", "all", "them") for kind, _ in _tokens(text, {}, _nothing))


def says_add_or_skip(text: str) -> bool:
    return re.search(r"(?i)\b(?:add|skip)\b", text) is not None


def declines_all(text: str) -> bool:
    """A "skip" or "don't add" that picks out no card."""
    return _DECLINING.fullmatch(fold(strip_politeness(text))) is not None


def _nothing(description: str) -> None:
    return None


def parse_answer(
    text: str,
    batch: Sequence[int],
    names: Mapping[int, str],
    described: Callable[[str], int | None] = _nothing,
) -> CardChoice | None:
    """What the words say about the cards, or `None` when they are about something else.

    `batch` holds the numbers on screen in their order, and `names` the open cards' names.
    `described` gives the number of "the Lao place".
    """
    text, corrects = _CORRECTION.subn("", _YES_EXCEPT.sub("all ", text))
    tokens = list(_tokens(text, names, described))
    if any(kind in _REFERENCES - {"them"} for kind, _ in tokens):
        tokens = [token for token in tokens if token[0] != "them"]
    # In "Tern looks good, add it", the place has been named. Alone, "it" is left unknown.
    if tokens and tokens[0][0] in _REFERENCES and tokens[-1] == ("unknown", "it"):
        tokens.pop()
    asides = {kind for kind, _ in tokens} & _ASIDES
    tokens = [token for token in tokens if token[0] not in asides]
    kinds = {kind for kind, _ in tokens}
    if "unknown" in kinds:
        is_aimed = _is_aimed_at_cards(text, tokens, bool(batch or names))
        return CardChoice(words_left_over=True) if is_aimed else None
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
    choices = _Choices(excepted=bool(corrects or unsure))
    answer = _answer(list(_verdicts_first(tokens)), batch, choices)
    by_name = kinds & _REFERENCES <= {"name", "part"}
    return replace(answer, by_name=by_name, by_pronoun="them" in kinds)


def _is_something_else(text: str, references: Set[str], *, has_verb: bool) -> bool:
    """A bare name, "top 3" and "7:30" are no answers, nor is "I want sushi" to Sushi Taro."""
    if references in ({"part"}, {"them"}):
        return not (_PLAIN_VERB.search(text) or _ENDS_IN_YES.search(fold(text)))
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


def _answer(tokens: Sequence[Token], batch: Sequence[int], choices: _Choices) -> CardChoice:
    for kind, words in tokens:
        match kind:
            case "add" | "skip" | "details":
                choices.turn_to(kind)
            case "refuse":
                choices.excepted = True
                choices.turn_to("skip")
            case "except" | "but":
                choices.make_exception()
            case "all" | "them" | "rest" | "end" | "range":
                if not (numbers := _several(kind, words, batch)):
                    return UNCLEAR
                choices.take(numbers, sweep=True)
            case "ordinal":
                if not (numbers := _by_position(words.split()[0], batch)):
                    return UNCLEAR
                choices.take(numbers)
            case "number" | "name" | "part":
                choices.take([number(words)])
    add, skip, details = choices.given("add"), choices.given("skip"), choices.given("details")
    if (
        choices.contradicted
        or (choices.dangling and (skip or choices.verdict != "add"))
        or (details and (add or skip))
    ):
        return UNCLEAR
    return CardChoice(add, skip, details, mixed=choices.excepted or bool(add and skip))


def _several(kind: str, words: str, batch: Sequence[int]) -> Sequence[int]:
    first, last = words.split()[0], words.split()[-1]
    if kind == "range":
        numbers = range(number(first), number(last) + 1)
        return numbers if len(numbers) <= LONGEST_RANGE else ()
    if kind == "end":
        if not 0 < (count := number(last)) <= len(batch):
            return ()
        return batch[-count:] if first == "last" else batch[:count]
    # "All 3" of five may mean card 3, or three of them.
    said = re.search(rf"(?<!every) ({_NUMBER})\b", words)
    expected = 2 if first == "both" else number(said[1]) if said else len(batch)
    return batch if expected == len(batch) else ()


def _by_position(word: str, batch: Sequence[int]) -> Sequence[int]:
    if word in ("last", "top"):
        return batch[-1:] if word == "last" else batch[:1]
    index = ordinal(word) - 1
    return batch[index : index + 1]


def _tokens(
    text: str, names: Mapping[int, str], described: Callable[[str], int | None]
) -> Iterator[Token]:
    text = re.sub(r"(?<=\d)\s*[-–—]\s*#?(?=\d)", " to ", text)
    text = re.sub(r"(?i)\bno\.\s*(?=\d)", " ", text)
    rest = " ; ".join(fold(clause) for clause in re.split(r"[,;\n]", text) if fold(clause))
    whole_names = sorted(((fold(name), n) for n, name in names.items()), key=lambda e: -len(e[0]))
    while rest:
        # A whole name comes first, since "The First Floor" and "No Goodbyes" are no grammar.
        if named := _name_opening(rest, whole_names):
            kind, words, used = "name", str(named[1]), named[0]
        elif (phrase := _DESCRIBED.match(rest)) and (card := described(phrase[0])):
            kind, words, used = "part", str(card), phrase[0]
        elif token := _TOKEN.match(rest):
            kind, words, used = token.lastgroup or "", token[0], token[0]
        else:
            used = _until_known(rest, whole_names)
            card = find_named(used, names, names.__getitem__).only
            kind, words = ("unknown", used) if card is None else ("part", str(card))
        yield kind, words
        rest = rest[len(used) :].lstrip()


def _name_opening(text: str, names: Sequence[tuple[str, int]]) -> tuple[str, int] | None:
    return next((each for each in names if each[0] and f"{text} ".startswith(f"{each[0]} ")), None)


def _until_known(text: str, names: Sequence[tuple[str, int]]) -> str:
    for gap in re.finditer(" ", text):
        if _TOKEN.match(text, gap.end()) or _name_opening(text[gap.end() :], names):
            return text[: gap.start()]
    return text
