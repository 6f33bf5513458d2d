"""Looks for a text on which a pattern's time grows faster than the text does.

Texts come from the pattern itself: what leads up to a repeat, a piece said over and over, and an
ending that fails. Time is this thread's CPU time, which other work on the machine does not add to.
"""

import re
import signal
import time
from collections import deque
from collections.abc import Iterator
from re import _compiler, _parser
from re import _constants as op
from typing import NamedTuple

GROWTH = 4
TRIALS = ((100, 5), (400, 6), (800, 8), (800, 8), (800, 8))
"""How many pieces, and how many times slower `GROWTH` times as many must be to go on to the next.

Linear time gives 4 and quadratic 16. The first trials are cheap, and the last rule out chance.
"""
HOPELESS_SECONDS = 0.5
CHARACTERS = " a1A.\n,-$/:'*_#(["
FAILING_END = "\n\x07"
REPEATS = (op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT)
MOST_SAMPLES = 6


class Pump(NamedTuple):
    start: str
    piece: str
    end: str = FAILING_END

    def text(self, pieces: int) -> str:
        return self.start + self.piece * pieces + self.end


def slow_text(pattern: re.Pattern, method: str) -> Pump | None:
    pumps = dict.fromkeys(_pumps(_parser.parse(pattern.pattern, pattern.flags), "", []))
    before = signal.signal(signal.SIGVTALRM, _give_up)
    try:
        return next(
            (each for each in pumps if each.piece and _is_slow(pattern, method, each)), None
        )
    finally:
        signal.signal(signal.SIGVTALRM, before)


def _is_slow(pattern: re.Pattern, method: str, pump: Pump) -> bool:
    try:
        return all(
            _seconds(pattern, method, pump.text(pieces * GROWTH))
            > slower * _seconds(pattern, method, pump.text(pieces))
            for pieces, slower in TRIALS
        )
    except TimeoutError:
        return True


def _seconds(pattern: re.Pattern, method: str, text: str) -> float:
    subject = text.encode() if isinstance(pattern.pattern, bytes) else text
    signal.setitimer(signal.ITIMER_VIRTUAL, HOPELESS_SECONDS)
    try:
        started = time.thread_time()
        found = getattr(pattern, method)(subject)
        deque(found if method == "finditer" else (), maxlen=0)
        return time.thread_time() - started
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _give_up(*_) -> None:
    raise TimeoutError


def _pumps(items, before: str, after: list[str]) -> Iterator[Pump]:
    """`before` is a text that leads to these items, and `after` the texts of those that follow."""
    plain = [_samples(item, items.state)[0] for item in items]
    for at, (kind, value) in enumerate(items):
        start, rest = before + "".join(plain[:at]), [*filter(None, plain[at + 1 :]), *after]
        if kind in REPEATS and value[1] == op.MAXREPEAT:
            for piece in _sequence_samples(value[2]):
                yield Pump(start, piece)
                yield Pump(start, piece, "".join(rest) + FAILING_END)
                # A search starts again wherever the pattern's beginning comes again.
                yield from (Pump("", start + piece + gap) for gap in ("", " "))
                # What ends this repeat may also be a part of it.
                for count in (1, 2, len(rest) - 1, len(rest)):
                    yield Pump(start, piece + "".join(rest[:count]))
        for inner in _inside(kind, value):
            yield from _pumps(inner, start, rest)


def _inside(kind, value) -> list:
    if kind is op.BRANCH:
        return value[1]
    if kind is op.ATOMIC_GROUP:
        return [value]
    if kind is op.GROUPREF_EXISTS:
        return [each for each in value[1:] if each]
    return [value[-1]] if kind in (*REPEATS, op.SUBPATTERN, op.ASSERT, op.ASSERT_NOT) else []


def _sequence_samples(items) -> list[str]:
    each = [_samples(item, items.state) for item in items]
    count = max(map(len, each), default=1)
    return ["".join(texts[n % len(texts)] for texts in each) for n in range(count)]


def _samples(item, state) -> list[str]:
    """A few texts that one item matches, the plainest first."""
    kind, value = item
    if kind is op.LITERAL:
        return [chr(value)]
    if kind in (op.IN, op.ANY, op.NOT_LITERAL):
        return _members(item, state)
    if kind in (op.ASSERT, op.ASSERT_NOT) or not (inner := _inside(kind, value)):
        return [""]
    texts = [text for each in inner for text in _sequence_samples(each)]
    if kind in REPEATS:
        texts = [texts[0] * value[0], *(each * max(value[0], 1) for each in texts)]
    return list(dict.fromkeys(texts))[:MOST_SAMPLES]


_known_members: dict[str, list[str]] = {}


def _members(item, state) -> list[str]:
    key = f"{item} {state.flags}"
    if key not in _known_members:
        listed = item[1] if item[0] is op.IN else []
        own = [v if k is op.LITERAL else v[0] for k, v in listed if k in (op.LITERAL, op.RANGE)]
        alone = _parser.SubPattern(_parser.State(), [item])
        one = _compiler.compile(alone, state.flags)
        found = one.findall("".join(dict.fromkeys([*CHARACTERS, *map(chr, own)])))
        plainest = sorted(found, key=lambda each: each != "a")
        _known_members[key] = [each for each in plainest if each][:MOST_SAMPLES] or [""]
    return _known_members[key]
