"""Opening hours in OpenStreetMap's syntax: open, closed or unknown, and how to say them.

Hours are what a clock on the restaurant's wall shows, so every `datetime` given here must be in
the restaurant's own time zone. That is also what keeps them right across daylight-saving changes.
A rule for public holidays (`PH off`) applies only where the name of that `zone` is given.
"""

import re
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import opening_hours
from opening_hours import OpeningHours, State, validate

from agent.domain.geo import country_of

DAY = timedelta(days=1)
LUNCH_ENDS_BY = time(17)
_TIME_RANGE = re.compile(r"(\d?\d):(\d\d) ?- ?(\d?\d):(\d\d)")
_NO_SMALL_HOURS = "23:59-24:00"
_BY_ARRANGEMENT = re.compile(r"appointment|arrangement|on request|call ahead", re.IGNORECASE)


class Openness(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    UNKNOWN = "unknown"


class OpenPeriod(NamedTuple):
    """One stretch of service, by the wall clock. It may end on the next day."""

    opens: datetime
    closes: datetime


def readable(hours: str | None) -> bool:
    return _split_hours(hours, None) is not None


def openness(
    hours: str | None, at: datetime, *, complete: bool = False, zone: str = ""
) -> Openness:
    """Whether a place serves at `at`.

    Guides often print only a day's first service, so a day that lists only lunch says nothing of
    dinner. Pass `complete` for hours that come from the restaurant itself.
    """
    return openness_between(hours, at, at + timedelta(minutes=1), complete=complete, zone=zone)


def openness_between(
    hours: str | None, start: datetime, end: datetime, *, complete: bool = False, zone: str = ""
) -> Openness:
    """Whether a place serves at any moment from `start` until `end`."""
    if start.tzinfo:
        start, end = start.replace(tzinfo=None), end.replace(tzinfo=None)
    day = start.date()
    states = {
        state
        for ahead in range(-1, (end.date() - day).days + 1)
        for (opens, closes), state in _services(hours, day + DAY * ahead, zone)
        if opens < end and start < closes
    }
    if Openness.OPEN in states:
        return Openness.OPEN
    if states or (not complete and _silent_on_dinner(hours, day, end, zone)):
        return Openness.UNKNOWN
    return Openness.CLOSED


def openness_throughout(
    hours: str | None, start: datetime, end: datetime, *, complete: bool = False, zone: str = ""
) -> Openness:
    """Whether a place serves from `start` until `end` without a break."""
    days = (start.date() + DAY * ahead for ahead in (-1, 0, 1))
    closings = (period.closes for day in days for period, _ in _services(hours, day, zone))
    moments = [start, *(each for each in closings if start < each < end)]
    states = {openness(hours, each, complete=complete, zone=zone) for each in moments}
    return next(e for e in (Openness.CLOSED, Openness.UNKNOWN, Openness.OPEN) if e in states)


def openings_on(hours: str | None, day: date, zone: str = "") -> list[OpenPeriod] | None:
    """The services that begin on `day`, as naive times: `[]` if closed, `None` if unknown."""
    services = _services(hours, day, zone)
    if any(state is Openness.UNKNOWN for _, state in services):
        return None
    return [opening for opening, _ in services]


def day_in_words(hours: str | None, day: date, zone: str = "") -> str | None:
    """`11:30 am–2:30 pm, 5–10 pm`, `closed`, or `None` where the hours do not say."""
    openings = openings_on(hours, day, zone)
    if openings is None:
        return None
    return ", ".join(map(_opening_in_words, openings)) or "closed"


def is_a_holiday_for(hours: str | None, day: date, zone: str) -> bool:
    """Whether a public holiday changes that day's hours."""
    return _services(hours, day, zone) != _services(hours, day, "")


def week_in_words(hours: str | None, today: date) -> str | None:
    """`Mon closed; Tue–Sat 5–10 pm; Sun 11 am–3 pm`, for the seven days from `today`.

    Hours that cannot be read, such as a person's own note, come back as they were written.
    """
    week = sorted((today + DAY * ahead for ahead in range(7)), key=date.weekday)
    runs = []
    for words, run in groupby(week, key=lambda day: day_in_words(hours, day)):
        first, *rest = run
        days = "Daily" if len(rest) == 6 else "–".join(f"{day:%a}" for day in [first, *rest[-1:]])
        if words:
            runs.append(f"{days} {words}")
    return "; ".join(runs) or (hours or "").strip('" ') or None


def clock_in_words(moment: datetime | time) -> str:
    """`8 pm`, `7:30 pm`, `noon`, `midnight`."""
    if moment.minute == 0 and moment.hour in (0, 12):
        return "noon" if moment.hour else "midnight"
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes} {'am' if moment.hour < 12 else 'pm'}"


def _opening_in_words(opening: OpenPeriod) -> str:
    if opening.closes - opening.opens >= DAY:
        return "open all day"
    opens, closes = map(clock_in_words, opening)
    if opens[-3:] == closes[-3:] and opening.opens.date() == opening.closes.date():
        opens = opens[:-3]
    return f"{opens}–{closes}"


class _SplitHours(NamedTuple):
    """Hours cut in two at midnight.

    In the strict syntax Saturday's rule cuts Friday's late night short, which no one who writes
    `Fr 17:00-02:00; Sa 17:00-23:00` means. So the small hours are looked up under their evening.
    """

    until_midnight: OpeningHours
    small_hours: OpeningHours


@lru_cache(maxsize=4096)
def _split_hours(hours: str | None, country: str | None) -> _SplitHours | None:
    if not hours or not validate(hours):
        return None
    if not _TIME_RANGE.search(hours) and str(OpeningHours(hours).normalize()) == "closed":
        # "Mo off" names the day of rest and leaves the other days unsaid.
        hours = f"24/7 unknown; {hours}"
    early = _TIME_RANGE.sub(lambda times: _cut_at_midnight(times)[0], hours)
    late = _TIME_RANGE.sub(lambda times: _cut_at_midnight(times)[1], hours)
    return _SplitHours(OpeningHours(early, country=country), OpeningHours(late, country=country))


@cache
def _country_of_holidays(zone: str) -> str | None:
    """`None` also for a country whose holidays the library lacks."""
    country = country_of(zone)
    try:
        OpeningHours("PH off", country=country)
    except opening_hours.UnknownCountryError:  # type: ignore[attr-defined]  # Its stubs omit it.
        return None
    return country


def _cut_at_midnight(times: re.Match[str]) -> tuple[str, str]:
    opens, closes = (60 * int(times[hour]) + int(times[hour + 1]) for hour in (1, 3))
    overrun = closes if closes <= opens else closes - 24 * 60
    if overrun <= 0:
        return times[0], _NO_SMALL_HOURS
    return f"{times[1]}:{times[2]}-24:00", f"00:00-{overrun // 60:02}:{overrun % 60:02}"


@lru_cache(maxsize=16384)
def _services(hours: str | None, day: date, zone: str) -> tuple[tuple[OpenPeriod, Openness], ...]:
    """The stretches that begin on `day` and are not known to be closed."""
    midnight = datetime.combine(day, time())
    next_midnight = midnight + DAY
    schedule = _split_hours(hours, _country_of_holidays(zone) if "PH" in (hours or "") else None)
    if schedule is None:
        return ((OpenPeriod(midnight, next_midnight), Openness.UNKNOWN),)
    _, until, late, _ = next(schedule.small_hours.intervals(midnight, next_midnight))
    runs_late = late != State.CLOSED and until is not None and until < next_midnight
    services = []
    for opens, closes, state, note in schedule.until_midnight.intervals(midnight, next_midnight):
        if closes == next_midnight and runs_late and until:
            closes = until + DAY
        if state != State.CLOSED:
            known = state == State.OPEN and not _BY_ARRANGEMENT.search(note)
            opening = OpenPeriod(opens, closes or next_midnight)
            services.append((opening, Openness.OPEN if known else Openness.UNKNOWN))
    return tuple(services)


def _silent_on_dinner(hours: str | None, day: date, end: datetime, zone: str) -> bool:
    services = _services(hours, day, zone)
    lunch_ends = datetime.combine(day, LUNCH_ENDS_BY)
    if not services or services[-1][0].closes > lunch_ends or end <= lunch_ends:
        return False
    # A source that prints two services on some day would have printed both on this one.
    return all(len(_services(hours, day + DAY * ahead, zone)) < 2 for ahead in range(7))
