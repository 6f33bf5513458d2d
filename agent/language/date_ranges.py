"""Several days at once: "February 23 to 28", "Monday and Wednesday", "in March", "next week"."""

import re
from collections.abc import Callable
from datetime import date, datetime, time
from itertools import islice
from typing import NamedTuple

from agent.errors import Refusal
from agent.language import formatting
from agent.language.days import (
    DAY,
    MONTH,
    WEEK,
    WEEKDAY,
    DayParser,
    coming,
    month_of,
    months_on,
    weekday_of,
)
from agent.language.numbers import NUMBER, number
from agent.language.scanner import LONGEST_MESSAGE, USED, Scanner
from agent.language.when import parse_past_day, parse_when
from agent.text import listed

MOST_DAYS = 366
MOST_JOINTS = 20

_LONGEST_DAYS = 36500
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "weekend": 7, "month": 30, "year": 365}
_STEPS = {"past": -1, "last": -1, "this": 0, "next": 1, "the": 0}
_YEAR = r"(?:19|20)\d\d"
_UNTIL = r"until|till?|through|thru"
_THROUGH = rf" ?[-–—] ?|\b(?:to|{_UNTIL}) "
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


class DateRange(NamedTuple):
    first: date
    last: date
    label: str = ""
    """Completes "3 meals …"."""

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last


def take_past_period(text: str, now: datetime) -> tuple[DateRange | None, str]:
    """The period, and the other words in lower case. A month is the latest to have begun."""
    text, today = " ".join(text.lower().split()), now.date()
    before, since, after = text.partition("since ")
    if since and (found := take_past_period(after.replace("since ", ""), now))[0]:
        start = found[0].first
        return DateRange(start, today, f"since {_with_year(start)}"), f"{before}{found[1]}"
    day, rest = parse_past_day(text, now, names=re.findall(r"\b(?:top|best) \d+", text))
    if day and "weekend" in text:
        return DateRange(day - DAY, day + DAY, f"on the weekend of {_with_year(day)}"), rest.lower()
    if day:
        return DateRange(day, day, f"on {_with_year(day)}"), rest.lower()
    for pattern, parse in _PAST:
        if said := re.search(rf"\b(?:(?:in|during|of|for|from|over|so far) )?{pattern}\b", text):
            return parse(said, today), f"{text[: said.start()]} {text[said.end() :]}"
    return None, text


def take_coming_period(text: str, now: datetime) -> tuple[DateRange | None, str]:
    """The days of a stay, which may have begun, and the other words."""
    for pattern, parse in _COMING:
        said = re.search(rf"(?i)(?:\b(?:from|between|on|for|over) )?\b{pattern}", text)
        if said and (period := parse(said, now)):
            return period, f"{text[: said.start()].rstrip()},{text[said.end() :]}"
    when = parse_when(text, now)
    if not when.days:
        return None, text
    last = when.days[-1] if "weekend" in text.lower() else when.days[0]
    return DateRange(when.days[0], last), when.rest


def _calendar_range(unit: str, day: date, step: int = 0) -> DateRange:
    """The year, month, week or weekend that is `step` on from this day's. Weeks run from Monday."""
    if unit == "year":
        year = day.year + step
        return DateRange(date(year, 1, 1), date(year, 12, 31), f"in {year}")
    if unit == "month":
        first = months_on(day, step)
        return DateRange(first, months_on(first, 1) - DAY, f"in {first:%B %Y}")
    monday = day - DAY * day.weekday() + WEEK * step
    first = monday + DAY * (5 if unit == "weekend" else 0)
    return DateRange(first, monday + 6 * DAY, f"{('last', 'this', 'next')[step + 1]} {unit}")


def _month(said: re.Match[str], today: date) -> DateRange:
    month = month_of(said["month"])
    year = today.year - (month > today.month or (month == today.month and bool(said["last"])))
    if said["which"]:
        year = today.year + _STEPS[said["which"]]
    return _calendar_range("month", date(int(said["year"] or year), month, 1))


def _trailing(said: re.Match[str], today: date) -> DateRange:
    days = min(number(said["count"] or "1") * _DAYS_IN[said["unit"]], _LONGEST_DAYS)
    return DateRange(today - DAY * days, today, f"since {_with_year(today - DAY * days)}")


def _with_year(day: date) -> str:
    return f"{formatting.short_day(day)}, {day.year}"


_PAST: tuple[tuple[str, Callable[[re.Match[str], date], DateRange]], ...] = (
    (
        # "May" and "mar" are months only after a word that leads to one, or alone.
        rf"(?P<last>last )?(?:(?<=in )|(?<=of )|(?<=last )|^|(?!may\b))(?P<month>{MONTH})"
        rf"(?:,? (?:of )?(?:(?P<year>{_YEAR})|(?P<which>this|last) year))?",
        _month,
    ),
    (
        rf"(?:the (?:last|past)|past|last(?= \w+ \w+s\b)) (?:(?P<count>{NUMBER}) )?"
        r"(?P<unit>day|week|month|year)s?",
        _trailing,
    ),
    (
        r"(?P<which>this|last) (?P<unit>week|month|year)",
        lambda said, today: _calendar_range(said["unit"], today, _STEPS[said["which"]]),
    ),
    (r"the year(?! \d)", lambda _, today: _calendar_range("year", today)),
    (rf"(?P<year>{_YEAR})", lambda said, _: _calendar_range("year", date(int(said["year"]), 1, 1))),
)


def _day(words: str, now: datetime) -> date | None:
    return next(iter(parse_when(words, now).days), None)


def _between(said: re.Match[str], now: datetime) -> DateRange | None:
    """Either end may leave its month to the other: "Jan 22-24", "22-24 Jan", "Jan 30 to 2"."""
    opening, closing = said["first"].lower(), said["last"].lower()
    month = re.search(rf"\b{MONTH}", f"{opening} {closing}")
    if month and re.fullmatch(_NTH, opening):
        opening = f"{opening} {month[0]}"
    if re.fullmatch(_NTH, opening) and not opening.isdigit():
        opening = f"the {opening.removeprefix('the ')}"
    if opening.isdigit() or not (first := _day(opening, now)):
        return None
    return _until(first, closing, now)


def _until(first: date, closing: str, now: datetime) -> DateRange | None:
    if re.fullmatch(WEEKDAY, closing):
        return DateRange(first, coming(weekday_of(closing), first))
    if re.fullmatch(_NTH, closing):
        closing = f"on the {closing.removeprefix('the ')}"
    last = _day(closing, datetime.combine(first, now.timetz()))
    return DateRange(first, last) if last else None


def _for_so_long(said: re.Match[str], now: datetime) -> DateRange | None:
    first = _day(said["first"], now) if said["first"] else now.date()
    days = min(number(said["count"].lower()) * _DAYS_IN[said["unit"].lower()], _LONGEST_DAYS)
    nights = days - (said["unit"].lower() == "day")
    return DateRange(first, first + DAY * nights) if first else None


def _week(said: re.Match[str], now: datetime) -> DateRange:
    week = _calendar_range("week", now.date(), _STEPS[said["which"].lower()])
    return DateRange(max(week.first, now.date()), week.last)


_NTH = r"(?:the )?\d\d?(?:st|nd|rd|th)?"
_ONE_DAY = (
    rf"(?:(?:{WEEKDAY},? )?(?:\d{{4}}-\d\d-\d\d|\d\d?/\d\d?(?:/\d{{2,4}})?"
    rf"|(?:{MONTH}\.? ?{_NTH}|{_NTH} (?:of )?{MONTH})(?:,? {_YEAR})?|{_NTH})"
    rf"|(?:this |next )?{WEEKDAY}|today|tomorrow)\b"
)
_TO = rf"(?: ?[-–—] ?| (?:to|{_UNTIL}|and) )"
_COMING: tuple[tuple[str, Callable[[re.Match[str], datetime], DateRange | None]], ...] = (
    (rf"(?P<first>{_ONE_DAY}){_TO}(?P<last>{_ONE_DAY})", _between),
    (
        rf"(?:{_UNTIL}) (?P<last>{_ONE_DAY})",
        lambda said, now: _until(now.date(), said["last"].lower(), now),
    ),
    (
        rf"(?:(?P<first>{_ONE_DAY}) )?for (?P<count>{NUMBER}|a) (?P<unit>day|night|week)s?\b",
        _for_so_long,
    ),
    (r"(?P<which>this|next) week\b", _week),
)


class ParsedDays(NamedTuple):
    days: tuple[date, ...]
    rest: str


def parse_days(text: str, now: datetime, *, back: bool = False) -> ParsedDays:
    """Every day that is meant, in order. With `back`, they are looked for behind `now`.

    A date that cannot be, or that has two fair readings, raises `Refusal`.
    """
    text = " ".join(text.split())[:LONGEST_MESSAGE]
    if not _A_WEEKDAY.search(text) and (period := _PERIOD.search(text)):
        days = _days_between(*_period(period, now.date(), back))
        return ParsedDays(days, " ".join(text.replace(period[0], " ", 1).split()))
    text = _MONTH_FIRST.sub(r"\1 \2 \3 \1 \4", text)
    if not re.search(rf"\b{MONTH}\.? \d", text, re.I):
        text = _MONTH_LAST.sub(r"\1 \4 \2 \3 \4", text)
    parts = [_range(part, now, back) for part in _parts(" ".join(text.split()), now)]
    rest = ", ".join(each.rest for each in parts if each.rest)
    return ParsedDays(tuple(sorted({day for each in parts for day in each.days})), rest)


def _period(found: re.Match[str], today: date, back: bool) -> tuple[date, date]:
    """Ahead, "this week" is what is left of it."""
    which, unit = (found["which"] or "this").lower(), found["unit"].lower()
    step = _STEPS[which]
    if found["count"] or which == "past":
        days = number((found["count"] or "a").lower()) * _DAYS_IN[unit]
        further = DAY * (min(max(days, 1), MOST_DAYS + 1) - 1)
        return (today - further, today) if step < 0 or back else (today, today + further)
    first, last, _ = _calendar_range(unit, today, step)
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
            return ParsedDays(_days_between(first, last), f"{begins.rest} {ends.rest}".strip())
    return _one_day(text, now, back)


def _one_day(text: str, now: datetime, back: bool) -> ParsedDays:
    words = Scanner(text)
    readings = DayParser(words, now, back=back).parse().readings
    if words.problems:
        raise Refusal(" ".join(words.problems))
    if len(readings) > 1:
        either = listed(map(formatting.day, readings), "or")
        raise Refusal(f"Do you mean {either}? Say it again in full.")
    return ParsedDays(readings, words.rest)


def _begins_with_a_day(text: str, now: datetime) -> bool:
    words = Scanner(text[:40])
    DayParser(words, now).parse()
    return words.text.removeprefix("on ").removeprefix("the ").startswith(USED)


def _days_between(first: date, last: date) -> tuple[date, ...]:
    if last < first:
        raise Refusal(f"{formatting.day(last)} comes before {formatting.day(first)}.")
    if (last - first).days >= MOST_DAYS:
        raise Refusal("That is more than a year. Give me a shorter time.")
    return tuple(first + DAY * ahead for ahead in range((last - first).days + 1))
