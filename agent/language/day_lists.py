"""Several days at once: "February 23 to 28", "Monday and Wednesday", "next week"."""

import re
from datetime import date, datetime, time
from itertools import islice
from typing import NamedTuple

from agent.errors import Refusal
from agent.language import formatting
from agent.language.days import DAY, MONTH, WEEK, WEEKDAY, DayParser, months_on
from agent.language.numbers import NUMBER, number
from agent.language.scanner import LONGEST_MESSAGE, USED, Scanner
from agent.text import listed

MOST_DAYS = 366
MOST_JOINTS = 20

_THROUGH = r" ?[-–—] ?|\b(?:to|through|thru|until|till?) "
_AND = r",? (?:and|&|\+) |, "
_DATE = r"(\d\d?)(?:st|nd|rd|th)?"
_NO_CLOCK = r"\b(?![:.]\d| ?[ap]m\b)"
_MONTH_FIRST = re.compile(
    rf"\b({MONTH})\.? {_DATE} ?({_THROUGH}|{_AND})(?:the )?{_DATE}{_NO_CLOCK}(?! {MONTH}| ?-| to )",
    re.I,
)
_MONTH_LAST = re.compile(
    rf"(?<![\w:./-]){_DATE} ?({_THROUGH}|{_AND})(?:the )?{_DATE} (?:of )?({MONTH})", re.I
)
_PERIOD = re.compile(
    r"\b(?:(?:all|the rest|rest) (?:of )?)?(?:(?P<which>this|next|last|past|the) |(?<=all )|^)"
    rf"(?:(?P<count>{NUMBER}) )?(?P<unit>weekend|week|month|day(?=s))s?\b(?:['’]s)?",
    re.I,
)
_A_WEEKDAY = re.compile(rf"\b{WEEKDAY}\b", re.I)


class ParsedDays(NamedTuple):
    days: tuple[date, ...]
    rest: str


def parse_days(text: str, now: datetime, *, back: bool = False) -> ParsedDays:
    """Every day that is meant, in order. With `back`, they are looked for behind `now`.

    A date that cannot be, or that has two fair readings, raises `Refusal`.
    """
    text = " ".join(text.split())[:LONGEST_MESSAGE]
    if not _A_WEEKDAY.search(text) and (period := _PERIOD.search(text)):
        days = _between(*_period(period, now.date(), back))
        return ParsedDays(days, " ".join(text.replace(period[0], " ", 1).split()))
    text = _MONTH_FIRST.sub(r"\1 \2 \3 \1 \4", text)
    if not re.search(rf"\b{MONTH}\.? \d", text, re.I):
        text = _MONTH_LAST.sub(r"\1 \4 \2 \3 \4", text)
    read = [_range(part, now, back) for part in _parts(" ".join(text.split()), now)]
    rest = ", ".join(each.rest for each in read if each.rest)
    return ParsedDays(tuple(sorted({day for each in read for day in each.days})), rest)


def _period(found: re.Match[str], today: date, back: bool) -> tuple[date, date]:
    """The week runs from Monday. Ahead, "this week" is what is left of it."""
    which, unit = (found["which"] or "this").lower(), found["unit"].lower()
    step = {"next": 1, "last": -1, "past": -1}.get(which, 0)
    if found["count"] or which == "past":
        days = number((found["count"] or "a").lower()) * {"day": 1, "month": 30}.get(unit, 7)
        further = DAY * (min(max(days, 1), MOST_DAYS + 1) - 1)
        return (today - further, today) if step < 0 or back else (today, today + further)
    monday = today - DAY * today.weekday() + WEEK * step
    first, last = monday + DAY * (5 if unit == "weekend" else 0), monday + 6 * DAY
    if unit == "month":
        first, last = months_on(today, step), months_on(today, step + 1) - DAY
    return (first, last) if step or back else (max(first, today), last)


def _parts(text: str, now: datetime) -> list[str]:
    """Cut where a new day begins. The comma of "Tuesday, February 23" cuts nothing."""
    parts, start = [], 0
    for joint in islice(re.finditer(_AND, text, re.I), MOST_JOINTS):
        before, after = text[start : joint.start()], text[joint.end() :]
        names_its_weekday = _A_WEEKDAY.fullmatch(before.rpartition(" ")[2]) and joint[0] == ", "
        if (_A_WEEKDAY.match(after) or not names_its_weekday) and _begins_with_a_day(after, now):
            parts.append(before)
            start = joint.end()
    return [*parts, text[start:]]


def _range(text: str, now: datetime, back: bool) -> ParsedDays:
    for joint in islice(re.finditer(_THROUGH, text, re.I), MOST_JOINTS):
        before, after = text[: joint.start()], text[joint.end() :]
        is_inside_a_date = before[-1:].isdigit() and joint[0] == "-" and after[:1].isdigit()
        if not is_inside_a_date and _begins_with_a_day(after, now):
            begins = _one_day(before, now, back)
            if not (begins.days or joint[0][0].isalpha()):
                break
            first = next(iter(begins.days), now.date())
            ends = _one_day(after, datetime.combine(first, time(12)), back=False)
            last = next(iter(ends.days), first)
            return ParsedDays(_between(first, last), f"{begins.rest} {ends.rest}".strip())
    return _one_day(text, now, back)


def _one_day(text: str, now: datetime, back: bool) -> ParsedDays:
    words = Scanner(text)
    readings = DayParser(words, now, back=back).read().readings
    if words.problems:
        raise Refusal(" ".join(words.problems))
    if len(readings) > 1:
        either = listed(map(formatting.day, readings), "or")
        raise Refusal(f"Do you mean {either}? Say it again in full.")
    return ParsedDays(readings, words.rest)


def _begins_with_a_day(text: str, now: datetime) -> bool:
    words = Scanner(text[:40])
    DayParser(words, now).read()
    return words.text.removeprefix("on ").removeprefix("the ").startswith(USED)


def _between(first: date, last: date) -> tuple[date, ...]:
    if last < first:
        raise Refusal(f"{formatting.day(last)} comes before {formatting.day(first)}.")
    if (last - first).days >= MOST_DAYS:
        raise Refusal("That is more than a year. Give me a shorter time.")
    return tuple(first + DAY * ahead for ahead in range((last - first).days + 1))
