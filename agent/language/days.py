"""Which day is meant: a weekday, a date, a holiday, or so many days from today."""

import calendar
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from agent.errors import Refusal
from agent.language.numbers import NUMBER, ORDINAL, number, ordinal
from agent.language.scanner import ENDS, START, USED, PatternMatch, ScannedPhrase, Scanner

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)
NIGHT_ENDS_HOUR = 4
JUST_MISSED = timedelta(days=45)
"""A date this recent, given without a year, is a slip and not a plan for next year."""

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_HOLIDAYS = {
    r"valentine'?s(?: day)?": (2, 14),
    "halloween": (10, 31),
    "(?:christmas|xmas) eve": (12, 24),
    "(?:christmas|xmas) day|(?<=on )(?:christmas|xmas)": (12, 25),
    "boxing day": (12, 26),
    "new year'?s eve|nye": (12, 31),
    "new year'?s day": (1, 1),
}

WEEKDAY = (
    r"(?:(?:mon|tues|wed(?:nes|ens|ns)|thurs?|fri|sat[ue]r|sun)day|tues|weds|thurs?|tue|thu|fri"
    rf"|(?:mon|wed|sat|sun){ENDS})"
)
MONTH = (
    r"(?:jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_NTH = rf"(?:{ORDINAL}|\d\d?\b)"
_YEAR = r"(?:,? (?:of )?(?P<year>(?:19|20)\d\d)\b| (?P<which>this|next|last) year)?"
_DAY_FIRST = rf"(?: day)?(?: of |[ -]?)(?P<month>{MONTH}){_YEAR}"
_NOT_A_BIRTHDAY = r"(?<![^t]'s )(?<!\bmy )(?<!\bour )(?<!\bhis )(?<!\bher )"
_TOMORROW = r"(?:tomm?orr?ow|tmrw?|tomoz|2mor(?:ro|row)?)\b"
_TONIGHT = r"\b(?:toni(?:ght|te)|2nite)\b"


def weekday_of(word: str) -> int:
    return _WEEKDAYS.index(word[:3])


def month_of(word: str) -> int:
    return _MONTHS.index(word[:3]) + 1


def coming(weekday: int, today: date) -> date:
    """Today counts."""
    return today + DAY * ((weekday - today.weekday()) % 7)


def months_on(day: date, months: int) -> date:
    """The first of the month that is `months` after this day's."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


@dataclass(frozen=True)
class Days:
    readings: tuple[date, ...]
    by_weekday: bool
    """Only a weekday was named, so the same day a week on would fit the words too."""


class DayParser:
    """Parses days ahead of `now`, or with `back`, days behind it."""

    def __init__(self, words: Scanner, now: datetime, *, back: bool = False) -> None:
        self._words = words
        self._today = now.date()
        self._small_hours = now.hour < NIGHT_ENDS_HOUR
        self._back = back

    def parse(self) -> Days:
        dates = self._words.last_word([*self._dates(), *self._counted(), *self._holidays()])
        near = self._near()
        weekdays = self._words.take(
            rf"\b(?:(?P<week>next|this|last) week,? (?:on )?)?"
            rf"(?:(?P<which>this coming|this past|this|coming|next|last) )?(?P<day>{WEEKDAY})\b"
            r"(?:'s)?(?: (?:of )?(?P<after>(?:next|this|last) week(?:end)?|after next|week)\b)?",
            self._weekday,
        )
        if dates:
            return Days(_agreeing(dates, self._words.last_word(weekdays), self._today), False)
        readings = self._words.last_word([*near, *weekdays]) or self._weekend()
        return Days(readings, by_weekday=not near)

    def _dates(self) -> list[ScannedPhrase[date]]:
        take = self._words.take
        return [
            *take(r"\b(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)\b", self._dated),
            *take(r"(?<![\d/])(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?(?![\d/])", self._in_figures),
            *take(r"\b(\d\d?)[.-](\d\d?)[.-](\d{4}|\d\d)\b", self._in_figures),
            *take(rf"\b(?P<day>{ORDINAL}){_DAY_FIRST}", self._dated),
            *take(rf"\b(?P<day>\d\d?)(?! {MONTH} {_NTH}){_DAY_FIRST}", self._dated),
            *take(rf"\b(?P<month>{MONTH})\.? ?(?:the )?(?P<day>{_NTH}){_YEAR}", self._dated),
            *take(
                rf"\b(?P<nth>last|{ORDINAL}) (?P<day>day|{WEEKDAY}) (?:of|in) "
                rf"(?P<month>(?:the|this|next) month|{MONTH})",
                self._within_month,
            ),
            *take(
                rf"\b(?P<day>{_NTH})(?: day)? (?:of )?(?P<which>this|next|last|the) month\b",
                self._day_of_month,
            ),
            *take(
                rf"{_NOT_A_BIRTHDAY}\b(?P<day>\d\d?(?:st|nd|rd|th)|(?<=on the ){_NTH}){ENDS}",
                self._day_of_month,
            ),
        ]

    def _dated(self, match: PatternMatch) -> list[date]:
        month = int(match["month"]) if match["month"].isdigit() else month_of(match["month"])
        year = int(match["year"]) if match["year"] else None
        if which := match.groupdict().get("which"):
            year = self._today.year + _step(which)
        return self._real(match, [(month, ordinal(match["day"]))], year)

    def _in_figures(self, match: PatternMatch) -> list[date]:
        if match[0] == "24/7" or (self._back and not match[3] and match[2] in ("5", "10")):
            return []  # "Open 24/7", and a rating of "4/5".
        first, second = int(match[1]), int(match[2])
        year = int(match[3]) + (2000 if len(match[3]) == 2 else 0) if match[3] else None
        return self._real(match, [(first, second), (second, first)], year)

    def _real(
        self, match: PatternMatch, days: list[tuple[int, int]], year: int | None
    ) -> list[date]:
        years = [year] if year else range(self._today.year - 1, self._today.year + 2)
        found = [self._nearest(_existing((each, *day) for each in years)) for day in days]
        if not any(found):
            raise Refusal(f"There's no such date as “{match[0]}”.")
        return [day for day in found if day]

    def _nearest(self, days: list[date]) -> date | None:
        if self._back:
            return max((day for day in days if day <= self._today), default=min(days, default=None))
        ahead = (day for day in days if day >= self._today - JUST_MISSED)
        return min(ahead, default=max(days, default=None))

    def _day_of_month(self, match: PatternMatch) -> list[date]:
        which = match.groupdict().get("which")
        steps = [0, -1, -2] if self._back else [0, 1, 2]
        if which not in (None, "the"):
            steps = [_step(which)]
        months = [months_on(self._today, step) for step in steps]
        days = _existing((month.year, month.month, ordinal(match["day"])) for month in months)
        if not days:
            raise Refusal(f"There's no such date as “{match[0]}”.")
        fitting = (day for day in days if day == self._today or (day < self._today) == self._back)
        return [next(fitting, days[0])]

    def _within_month(self, match: PatternMatch) -> list[date]:
        """As in "the last Friday of March"."""
        which = match["month"].split()[0]
        ahead = (
            _step(which) if " " in match["month"] else (month_of(which) - self._today.month) % 12
        )
        first = months_on(self._today, ahead)
        days = [first + DAY * n for n in range(calendar.monthrange(first.year, first.month)[1])]
        if match["day"] != "day":
            days = [day for day in days if day.weekday() == weekday_of(match["day"])]
        return days[-1:] if match["nth"] == "last" else days[ordinal(match["nth"]) - 1 :][:1]

    def _counted(self) -> list[ScannedPhrase[date]]:
        length = (
            rf"(?P<count>{NUMBER}|a) (?:more )?(?P<unit>day|night|week|fortnight)s?\b"
            rf"(?: and (?P<days>{NUMBER}|a) days?\b)?"
        )
        origin = rf"(?P<origin>now|today|{_TOMORROW}|{WEEKDAY})\b"
        return [
            *self._words.take(rf"{START}(?:in )?{length} (?:from|on) {origin}", self._so_far),
            *self._words.take(rf"\bin (?:about )?{length}(?:'? time)?", self._so_far),
            *self._words.take(rf"{START}{length} ago\b", self._so_far),
        ]

    def _so_far(self, match: PatternMatch) -> list[date]:
        unit = {"week": 7, "fortnight": 14}.get(match["unit"], 1)
        days = number(match["count"]) * unit + number(match["days"] or "0")
        if days > 3660:
            raise Refusal("That's too far off for me to plan.")
        start, origin = self._today, match.groupdict().get("origin") or "now"
        if re.match(_TOMORROW, origin):
            start += DAY
        elif origin not in ("now", "today"):
            start = coming(weekday_of(origin), start)
        return [start + DAY * (-days if match[0].endswith("ago") else days)]

    def _holidays(self) -> list[ScannedPhrase[date]]:
        thursdays = [coming(3, date(self._today.year + ahead, 11, 22)) for ahead in (-1, 0, 1)]
        return [
            *(said for name, day in _HOLIDAYS.items() for said in self._holiday(name, day)),
            *self._words.take(
                r"\bthanksgiving\b", lambda _: [self._nearest(thursdays) or self._today]
            ),
        ]

    def _holiday(self, name: str, day: tuple[int, int]) -> list[ScannedPhrase[date]]:
        return self._words.take(rf"\b(?:{name})\b", lambda match: self._real(match, [day], None))

    def _near(self) -> list[ScannedPhrase[date]]:
        today, take = self._today, self._words.take
        # Before bed, "tomorrow" may still mean the day that the clock has already begun.
        tomorrow = [today + DAY, today] if self._small_hours else [today + DAY]
        tonight = today - DAY if self._small_hours and self._back else today
        return [
            *take(rf"\b(?:the )?day after {_TOMORROW}", lambda _: [today + 2 * DAY]),
            *take(r"\b(?:the )?(?:day before yesterday|night before last)\b", self._two_days_ago),
            *take(r"\b(?:yesterday|last (?:night|nite|evening))\b(?:'s)?", lambda _: [today - DAY]),
            *take(rf"\b{_TOMORROW}(?:'s)?", lambda _: tomorrow),
            *take(rf"{_TONIGHT}(?:'s)?", lambda _: [tonight]),
            *take(
                r"\b(?:(?:later |earlier )?today(?:'s)?|this (?:morning|afternoon|evening))\b",
                lambda _: [today],
            ),
        ]

    def _two_days_ago(self, _: PatternMatch) -> list[date]:
        return [self._today - 2 * DAY]

    def _weekday(self, match: PatternMatch) -> list[date]:
        today, weekday = self._today, weekday_of(match["day"])
        soonest = coming(weekday, today)
        this_weeks = today + DAY * (weekday - today.weekday())
        week = match["week"] or (match["after"] or " ").split(" ")[0]
        if (
            self._back
            and match[0] == "sat"
            and not self._words.has(r"\bon sat\b|\bsat (?:night|eve)")
        ):
            return []
        if week in ("after", "week"):
            return [coming(weekday, today + DAY) + WEEK]
        if week in ("next", "last"):
            return [this_weeks + WEEK * _step(week)]
        if match["which"] in ("last", "this past"):
            return [soonest - WEEK]
        if self._back:
            return [today if soonest == today else soonest - WEEK]
        if match["which"] != "next":
            return [soonest]
        if soonest == today or (soonest == today + DAY and soonest == this_weeks):
            return [soonest + WEEK]
        # "Next Friday", said on a Tuesday, is this week's to some people and next week's to others.
        return (
            [soonest, soonest + WEEK] if this_weeks > today or soonest == today + DAY else [soonest]
        )

    def _weekend(self) -> tuple[date, ...]:
        def days(match: PatternMatch) -> list[date]:
            saturday = self._today + DAY * (5 - self._today.weekday()) + WEEK * _step(match[1])
            if self._back:
                return [saturday - WEEK if saturday > self._today else saturday]
            return [day for day in (saturday, saturday + DAY) if day >= self._today]

        return self._words.last_word(self._words.take(r"\b(this|next|last|the) weekend\b", days))


def names_a_night(words: Scanner, now: datetime) -> bool:
    """Whether the small hours that follow the day are meant, as in "Friday night at 1"."""
    if words.has(_TONIGHT):
        return now.hour >= NIGHT_ENDS_HOUR
    return words.has(r"\b(?:mid)?night\b")


def drop_parts_of_day(words: Scanner) -> None:
    part = r"(?:morning|afternoon|evening|night)\b"
    words.drop(rf"\b(?:in the|at) {part}|(?<={USED} ){part}|\b(?<!date ){part}(?= (?:at )?{USED})")


def _agreeing(dates: tuple[date, ...], weekdays: tuple[date, ...], today: date) -> tuple[date, ...]:
    """A weekday settles "3/4". One that contradicts the date leaves both to ask about."""
    if not weekdays:
        return dates
    weekday = weekdays[0].weekday()
    if agreed := tuple(day for day in dates if day.weekday() == weekday):
        return agreed
    return dates if dates[0] < today else (*dates, coming(weekday, dates[0] - 3 * DAY))


def _existing(days: Iterable[tuple[int, int, int]]) -> list[date]:
    found = []
    for year, month, day in days:
        with suppress(ValueError):
            if 1900 <= year <= 2999:
                found.append(date(year, month, day))
    return found


def _step(which: str | None) -> int:
    return {"next": 1, "last": -1}.get(which or "", 0)
