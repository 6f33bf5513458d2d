"""A run of days: "in March" or "last year" behind us, and "January 22 to 24" ahead."""

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from agent.language import formatting
from agent.language.days import DAY, MONTH, WEEK, WEEKDAY, coming, month_of, months_on, weekday_of
from agent.language.numbers import NUMBER, number
from agent.language.when import parse_past_day, parse_when

_YEAR = r"(?:19|20)\d\d"
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "month": 30, "year": 365}
_LONGEST_DAYS = 36500


class Period(NamedTuple):
    first: date
    last: date
    label: str = ""
    """Completes "3 meals …"."""

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last


def take_past_period(text: str, now: datetime) -> tuple[Period | None, str]:
    """The period, and the other words in lower case. A month is the latest to have begun."""
    text, today = " ".join(text.lower().split()), now.date()
    before, since, after = text.partition("since ")
    if since and (found := take_past_period(after.replace("since ", ""), now))[0]:
        start = found[0].first
        return Period(start, today, f"since {_with_year(start)}"), f"{before}{found[1]}"
    day, rest = parse_past_day(text, now, names=re.findall(r"\b(?:top|best) \d+", text))
    if day and "weekend" in text:
        return Period(day - DAY, day + DAY, f"on the weekend of {_with_year(day)}"), rest.lower()
    if day:
        return Period(day, day, f"on {_with_year(day)}"), rest.lower()
    for pattern, read in _PAST:
        if said := re.search(rf"\b(?:(?:in|during|of|for|from|over|so far) )?{pattern}\b", text):
            return read(said, today), f"{text[: said.start()]} {text[said.end() :]}"
    return None, text


def take_coming_period(text: str, now: datetime) -> tuple[Period | None, str]:
    """The days of a stay, which may have begun, and the other words."""
    for pattern, read in _COMING:
        said = re.search(rf"(?i)(?:\b(?:from|between|on|for|over) )?\b{pattern}", text)
        if said and (period := read(said, now)):
            return period, f"{text[: said.start()].rstrip()},{text[said.end() :]}"
    heard = parse_when(text, now)
    if not heard.days:
        return None, text
    last = heard.days[-1] if "weekend" in text.lower() else heard.days[0]
    return Period(heard.days[0], last), heard.rest


def _month(said: re.Match[str], today: date) -> Period:
    month = month_of(said["month"])
    year = today.year - (month > today.month or (month == today.month and bool(said["last"])))
    if said["which"]:
        year = today.year - (said["which"] == "last")
    return _whole_month(date(int(said["year"] or year), month, 1))


def _whole_month(first: date) -> Period:
    return Period(first, months_on(first, 1) - DAY, f"in {first:%B %Y}")


def _year(year: int) -> Period:
    return Period(date(year, 1, 1), date(year, 12, 31), f"in {year}")


def _this_or_last(said: re.Match[str], today: date) -> Period:
    back = said["which"] == "last"
    if said["unit"] == "week":
        monday = today - DAY * today.weekday() - WEEK * back
        return Period(monday, monday + 6 * DAY, f"{said['which']} week")
    if said["unit"] == "month":
        return _whole_month(months_on(today, -back))
    return _year(today.year - back)


def _trailing(said: re.Match[str], today: date) -> Period:
    days = min(number(said["count"] or "1") * _DAYS_IN[said["unit"]], _LONGEST_DAYS)
    return Period(today - DAY * days, today, f"since {_with_year(today - DAY * days)}")


def _with_year(day: date) -> str:
    return f"{formatting.short_day(day)}, {day.year}"


_PAST: tuple[tuple[str, Callable[[re.Match[str], date], Period]], ...] = (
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
    (r"(?P<which>this|last) (?P<unit>week|month|year)", _this_or_last),
    (r"the year(?! \d)", lambda _, today: _year(today.year)),
    (rf"(?P<year>{_YEAR})", lambda said, _: _year(int(said["year"]))),
)


def _day(words: str, now: datetime) -> date | None:
    return next(iter(parse_when(words, now).days), None)


def _between(said: re.Match[str], now: datetime) -> Period | None:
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


def _until(first: date, closing: str, now: datetime) -> Period | None:
    if re.fullmatch(WEEKDAY, closing):
        return Period(first, coming(weekday_of(closing), first))
    if re.fullmatch(_NTH, closing):
        closing = f"on the {closing.removeprefix('the ')}"
    last = _day(closing, datetime.combine(first, now.timetz()))
    return Period(first, last) if last else None


def _for_so_long(said: re.Match[str], now: datetime) -> Period | None:
    first = _day(said["first"], now) if said["first"] else now.date()
    days = min(number(said["count"].lower()) * _DAYS_IN[said["unit"].lower()], _LONGEST_DAYS)
    nights = days - (said["unit"].lower() == "day")
    return Period(first, first + DAY * nights) if first else None


def _week(said: re.Match[str], now: datetime) -> Period:
    monday = now.date() - DAY * now.weekday() + WEEK * (said["which"].lower() == "next")
    return Period(max(monday, now.date()), monday + 6 * DAY)


_NTH = r"(?:the )?\d\d?(?:st|nd|rd|th)?"
_ONE_DAY = (
    rf"(?:(?:{WEEKDAY},? )?(?:\d{{4}}-\d\d-\d\d|\d\d?/\d\d?(?:/\d{{2,4}})?"
    rf"|(?:{MONTH}\.? ?{_NTH}|{_NTH} (?:of )?{MONTH})(?:,? {_YEAR})?|{_NTH})"
    rf"|(?:this |next )?{WEEKDAY}|today|tomorrow)\b"
)
_TO = r"(?: ?[-–—] ?| (?:to|until|till?|through|thru|and) )"
_COMING: tuple[tuple[str, Callable[[re.Match[str], datetime], Period | None]], ...] = (
    (rf"(?P<first>{_ONE_DAY}){_TO}(?P<last>{_ONE_DAY})", _between),
    (
        rf"(?:until|till?|through|thru) (?P<last>{_ONE_DAY})",
        lambda said, now: _until(now.date(), said["last"].lower(), now),
    ),
    (
        rf"(?:(?P<first>{_ONE_DAY}) )?for (?P<count>{NUMBER}|a) (?P<unit>day|night|week)s?\b",
        _for_so_long,
    ),
    (r"(?P<which>this|next) week\b", _week),
)
