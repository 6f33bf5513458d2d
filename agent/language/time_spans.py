"""A stretch of the day, "from 6 to 8" or "after 5pm", and a length such as "30 min"."""

import re
from datetime import time, timedelta
from typing import NamedTuple

from agent.language.days import MONTH, NIGHT_ENDS_HOUR, WEEKDAY
from agent.language.numbers import UNIT, number
from agent.language.times import parse_time

CLOCK = rf"(?:(?:\d\d?|{UNIT}|ten|eleven|twelve)(?:[:.]\d\d)?(?: ?[ap]m)?|noon|midday|midnight)"
NOW = r"(?:right )?now|currently|at the moment"

_NOTHING_ELSE = rf"(?![\w/-]|[:.]\d| ?%| (?:{MONTH}|people|guests|persons|of us)\b)"
_BETWEEN = re.compile(
    rf"(?P<lead>\b(?:from|between) )?(?<![\w:$/.-])(?P<starts>{CLOCK})"
    rf"(?: ?[-–] ?| (?:to|until|till?|and) )(?P<ends>{CLOCK}){_NOTHING_ELSE}",
    re.IGNORECASE,
)
_FROM = re.compile(rf"\b(?:from|after) ({CLOCK}){_NOTHING_ELSE}", re.IGNORECASE)
_UNTIL = re.compile(rf"\b(?:until|till?|before) ({CLOCK}){_NOTHING_ELSE}", re.IGNORECASE)
_ONLY_A_CLOCK = re.compile(r"[:.]|[ap]m|noon|mid", re.IGNORECASE)
_DAYTIME = re.compile(r"\b(?:breakfast|brunch|lunch\w*|morning|afternoon|cafe|coffee|bakery)\b")
_PLAINER = {
    rf"({WEEKDAY})(?<=day)s": r"\1",
    r"(?:in )?((?:half )?an hour|\S+ (?:hours|min\w*)) from now": r"in \1",
    r"till?": "until",
}
_ENDS_BY_DAY = {r"until 12(?! ?[ap] ?m)": "until noon"}
_ENDS_BY_NIGHT = {
    r"until ([12](?! ?[ap] ?m)|[1-4](?::\d\d)?(?= ?a ?m\b))(?: ?a ?m)?": r"until night at \1am",
    r"until 12(?! p ?m| noon)(?: ?a ?m)?": "until midnight",
}
_COUNT = rf"\d{{1,4}}(?:\.\d\d?)?|(?:twenty|thirty|forty|fifty)(?:[ -]five)?|fifteen|ten|{UNIT}"
_MORE = r"(?: more| extra)?"
_MINUTES = r" ?(?:min(?:ute)?s?|m)"
LENGTH = (
    rf"(?<![\w:.])(?:(?P<half_hour>half(?: an)? hour)"
    rf"|(?:(?P<hours>{_COUNT}|an?)(?P<half> and a half)?{_MORE} ?(?:hours?|hrs?|h)|hour)"
    rf"(?:(?P<and_half> and a half)"
    rf"|(?P<past>(?<=h)[0-5]\d| [0-5]\d(?={_MINUTES}\b))(?:{_MINUTES})?)?"
    rf"|(?P<minutes>{_COUNT}){_MORE}{_MINUTES})\b"
)


class TimeSpan(NamedTuple):
    starts: time | None
    ends: time | None
    """In the small hours, it is on the next date."""
    rest: str


def parse_time_span(text: str, *, expected: bool = True) -> TimeSpan:
    """An hour without am or pm is when people eat, unless the other end says otherwise.

    Unless a span is `expected`, "2 to 4" is not one. A time that cannot be raises `Refusal`.
    """
    spans = _BETWEEN.finditer(text)
    if span := next((each for each in spans if expected or _ONLY_A_CLOCK.search(each[0])), None):
        starts, ends = _readings(span["starts"]), _readings(span["ends"])
        pairs = [(first, last) for last in ends for first in starts]
        in_order = [pair for pair in pairs if _in_the_day(pair[0]) < _in_the_day(pair[1])]
        if pairs:
            return TimeSpan(*(in_order or pairs)[0], text.replace(span[0], " ", 1))
    first, text = _bound(_FROM, text)
    last, text = _bound(_UNTIL, text)
    return TimeSpan(first, last, text)


def in_plain_times(folded: str) -> str:
    """ "Fridays till 9" and "an hour from now", in the words that `parse_when` knows."""
    return _reworded(folded, _PLAINER)


def with_plain_ends(folded: str) -> str:
    """ "Until 2 on Friday" ends on Saturday, unless the talk is of lunch or coffee."""
    return _reworded(folded, _ENDS_BY_DAY if _DAYTIME.search(folded) else _ENDS_BY_NIGHT)


def _reworded(text: str, meanings: dict[str, str]) -> str:
    for said, meant in meanings.items():
        text = re.sub(rf"(?<!\S)(?:{said})(?!\S)", meant, text)
    return text


def _bound(pattern: re.Pattern[str], text: str) -> tuple[time | None, str]:
    if (found := pattern.search(text)) and (readings := _readings(found[1])):
        return readings[0], text.replace(found[0], " ", 1)
    return None, text


def _readings(clock: str) -> tuple[time, ...]:
    return *parse_time(f"at {clock}"), *parse_time(f"at {clock}", at_mealtimes=False)


def _in_the_day(at: time) -> tuple[bool, time]:
    return at.hour < NIGHT_ENDS_HOUR, at


def length_of(found: re.Match[str]) -> timedelta:
    """For a match of `LENGTH`."""
    if found["half_hour"]:
        return timedelta(minutes=30)
    if found["minutes"]:
        return timedelta(minutes=_amount(found["minutes"]))
    past = 30 if found["half"] or found["and_half"] else int(found["past"] or 0)
    return timedelta(hours=_amount(found["hours"] or "an"), minutes=past)


def _amount(count: str) -> float:
    return float(count) if count[0].isdigit() else number(count.lower())
