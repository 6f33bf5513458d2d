"""A message that is used up phrase by phrase, so that no word is read twice."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rapidfuzz.distance import OSA

from agent.errors import Refusal
from agent.text import fold

T = TypeVar("T")
PatternMatch = re.Match[str]

LONGEST_MESSAGE = 1000
MOST_WORDS_OF_SET_PHRASES = 24
USED = "\x00"
NAMED = "\x01"

START = r"(?<![\w:/$#.'-])"
"""Not in the middle of a word, a price or a longer number."""

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "tomorrow")
_COULD_BE_A_DAY = re.compile(r"\b(?!sundry|sunray)(?:[mtwfs][a-z]{3,}|[TWS][a-z]{5,})[yw]\b")
_EVERYDAY = (
    "a|about|actually|after|again|also|and|any|anywhere|are|available|around|as|at|be|because|before|book"
    "|booked|booking|breakfast|brunch|but|by|can|cheers|could|dinner|do|evening|fine|for|from"
    "|good|great|i|i'd|i'll|i'm|if|in|including|inside|instead|is|it|it's|its|just|latest|let's"
    "|lunch|make|maybe|morning|my|myself|near|next|night|no|not|now|ok|okay|on|only|or|outside|perhaps"
    "|please|pls|plz|probably|rather|reservation|reserve|say|sharp|should|so|sorry|sounds|table"
    "|thank|thanks|that|that's|the|then|there|this|thx|to|today|tomorrow|tonight|too|total|try"
    "|under|was|we|we'd|we'll|we're|were|will|with|works|would|yeah|yes"
    f"|{'|'.join(_DAYS)}|tmrw?|tonite|tue|tues|weds|thu|thurs?|fri"
)
ENDS = rf"(?=\s*(?:$|[{USED}{NAMED},;!?()]|[.:/-](?!\d))|\s+(?:\d|(?:{_EVERYDAY})\b))"
"""What follows does not carry a name on, as the next word does in "at 2 Amys"."""
COUNTS_NOTHING_ELSE = (
    r"(?![\w%-]|[.:/]\d| (?:(?:big|small) )?(?:table|hour|hr|min|minute|day|night|week|month"
    r"|year|star|mile|km|dollar|buck|course|high ?chair|more)s?\b)"
)
_BEGINS = re.compile(rf"(?:^|[{USED}{NAMED},.;:!?(]|\b(?:{_EVERYDAY}))\s*$")
_DENIED = re.compile(
    r"\b(?:not|instead of|rather than|except|(?:can'?t|cannot) (?:do|make))"
    r"(?: (?:at|on|for|the))* $"
)
_OR = re.compile(r",? ?(?:or|/)(?: (?:maybe|else|at|on|for|the))* ?")
_LEFT_DANGLING = re.compile(
    rf"(?:\b(?:at|on|for|around|about|by|from|to|of|the|or|not|instead)\s+|@\s*){{0,6}}{USED}+",
    re.I,
)
_PLAIN_MARKS = str.maketrans('’‘`"–—−', "''''---")


@dataclass(frozen=True)
class ScannedPhrase(Generic[T]):
    start: int
    end: int
    readings: tuple[T, ...]


class Scanner:
    """`text` is the message in lower case, with what has been read masked in place."""

    def __init__(self, message: str, names: Iterable[str] = ()) -> None:
        spaced = " ".join(message.split())
        spaced = _COULD_BE_A_DAY.sub(lambda word: _respelt(word[0]), spaced)
        self._typed, self._unread = spaced[:LONGEST_MESSAGE], spaced[LONGEST_MESSAGE:]
        self.text = "".join(char.lower()[0] for char in self._typed).translate(_PLAIN_MARKS)
        self.problems: list[str] = []
        for name in names:
            if span := find_name(self._typed, name):
                self._mask(*span, NAMED)
        self.whole = self.text

    def take(
        self, pattern: str, meaning: Callable[[PatternMatch], Sequence[T]]
    ) -> list[ScannedPhrase[T]]:
        """Use up each match that has a meaning. One that is denied ("not Friday") says nothing."""
        found = []
        for match in re.finditer(pattern, self.text):
            try:
                readings = tuple(meaning(match))
            except Refusal as refusal:
                self.problems.append(str(refusal))
                self._mask(*match.span(), USED)
                continue
            if readings:
                self._mask(*match.span(), USED)
                if not _DENIED.search(self.whole, 0, match.start()):
                    found.append(ScannedPhrase(*match.span(), readings))
        return found

    def drop(self, pattern: str) -> bool:
        return bool(self.take(pattern, lambda _: [True]))

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.whole) is not None

    def stands_alone(self, match: PatternMatch) -> bool:
        """Only everyday words are beside it, unlike the numbers in "Pier 5" and "2 Amys"."""
        follows = re.compile(ENDS).match(self.text, match.end())
        return bool(follows and _BEGINS.search(self.text, 0, match.start()))

    def in_a_title(self, match: PatternMatch) -> bool:
        """The weaker test, for where a number is expected: a capitalised word is beside it."""
        start, end = match.span("count")
        before = re.search(r"\w [A-Z][a-z]+ $", self._typed[:start])
        after = re.match(r" [A-Z][a-z]", self._typed[end:])
        return bool(
            (before and not _BEGINS.search(self.text, 0, start))
            or (after and not re.compile(ENDS).match(self.text, end))
        )

    def as_typed(self, match: PatternMatch) -> str:
        return self._typed[match.start() : match.end()]

    def last_word(self, found: Iterable[ScannedPhrase[T]]) -> tuple[T, ...]:
        """People correct themselves, so the last one counts, with any joined to it by "or"."""
        readings: list[T] = []
        end = None
        for said in sorted(found, key=lambda said: said.start):
            if end is None or not _OR.fullmatch(self.whole, end, said.start):
                readings.clear()
            readings += said.readings
            end = said.end
        return tuple(dict.fromkeys(readings))

    @property
    def rest(self) -> str:
        """What was not read, as it was typed."""
        pairs = zip(self._typed, self.text, strict=True)
        kept = "".join(USED if seen == USED else typed for typed, seen in pairs)
        return " ".join((_LEFT_DANGLING.sub(" ", kept) + self._unread).split()).strip(" ,.")

    def _mask(self, start: int, end: int, mark: str) -> None:
        self.text = self.text[:start] + mark * (end - start) + self.text[end:]


def _respelt(word: str) -> str:
    """ "Thrusday" and "tommrow". The shorter capitalised ones are left, since Munday is a name."""
    typed = word.lower()
    for day in _DAYS:
        slips = 2 if day in ("wednesday", "tomorrow") else 1
        if typed not in _DAYS and typed[0] == day[0] and OSA.distance(typed, day) <= slips:
            return day
    return word


def find_name(text: str, name: str) -> tuple[int, int] | None:
    """Where `name` first stands in `text` as whole words, whatever its case and accents."""
    wanted = fold(name).replace(" ", "")
    tokens = [(fold(word[0]), word) for word in re.finditer(r"[\w'’]+|&", text)]
    for first in range(len(tokens) if wanted else 0):
        joined = ""
        for folded, word in tokens[first:]:
            joined += folded.replace(" ", "")
            if joined == wanted:
                return tokens[first][1].start(), word.end()
            if not joined or not wanted.startswith(joined):
                break
    return None


def without(text: str, name: str) -> str:
    span = find_name(text, name)
    return " ".join(f"{text[: span[0]]} {text[span[1] :]}".split()) if span else text


def phrase_kinds(folded: str, kinds: Mapping[str, re.Pattern[str]]) -> list[str] | None:
    """The kind of each phrase in turn, or `None` unless every word belongs to one.

    The longest phrase wins, so that "of course not" is one phrase and not two.
    """
    words, found = folded.split(), []
    if len(words) > MOST_WORDS_OF_SET_PHRASES:
        return None
    while words:
        matches = (
            (kind, length)
            for length in range(len(words), 0, -1)
            for kind, pattern in kinds.items()
            if pattern.fullmatch(" ".join(words[:length]))
        )
        if (longest := next(matches, None)) is None:
            return None
        found.append(longest[0])
        words = words[longest[1] :]
    return found
