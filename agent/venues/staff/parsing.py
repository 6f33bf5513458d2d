"""Parses the values in staff orders: tables, a name, service days, hours and a sitting's end."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language import formatting
from agent.language.date_ranges import ParsedDays, parse_days
from agent.language.scanner import find_name
from agent.language.time_spans import CLOCK, LENGTH, length_of, parse_time_span
from agent.language.times import Mealtime, parse_time
from agent.language.when import ParsedWhen, parse_when
from agent.text import fold, shorten
from agent.values import Frozen
from agent.venues.guest_details import tidy_name
from agent.venues.opening_hours import closing_time
from agent.venues.staff import wording

LONGEST_REASON = 200
SHORTEST_SITTING, LONGEST_SITTING = timedelta(minutes=15), timedelta(hours=16)

_TABLES = re.compile(
    r"(?:\b(?:on|at|to) )?\b(?:tables? ?t?|t)#?(\d{1,3}(?:(?:, ?| and | ?& ?| ?\+ ?|-)t?\d{1,3}"
    r"(?![\d:.]| ?[ap]m| ?- ?\d| to ))*)\b",
    re.I,
)
_BEFORE_A_TABLE = re.compile(r"(?:\b(?:on|at|to|in|and) )?(?:\bthe )?(?:\btables? )?$", re.I)
_NOT_THE_NAME = re.compile(
    r"an?|the|for|of|to|at|on|in|under|name|table|party|people|guests|covers|booking|reservation"
    r"|and|with|from|is|it|now|just",
    re.I,
)
_A_LENGTH = re.compile(
    rf"(?:\b(?P<lead>for|by|to) )?(?:\b(?:another|an extra) )?{LENGTH}"
    r"(?: more| longer| (?P<less>less|shorter))?(?! (?:later|earlier))",
    re.I,
)
_UNTIL = re.compile(rf"\b(?:until|till?) (?:(?P<clock>{CLOCK})(?![\w:])|clos(?:e|ing)\b)", re.I)
_SPAN = re.compile(rf"(\bfrom )?(?<![\w:/.-]){CLOCK}(?: ?[-–] ?| to ){CLOCK}(?![\w:/-])", re.I)
_FROM = re.compile(rf"\bfrom (?={CLOCK}\b)", re.I)

_REASON = re.compile(r"\b(?:because(?: of)?|due to|owing to|reason)\b:?|[:;](?= ?[^\W\d])", re.I)
_MEAL = re.compile(
    r"(?:^|(?<=, )|\b(?:for|at|during) )(?:the )?"
    r"(?P<meal>breakfast|brunch|lunch|dinner|morning|afternoon|evening|night)(?: service| only)*\b",
    re.I,
)
_EVENING = re.compile(r"\b(?:toni(?:ght|te)|this evening)\b", re.I)
_AT = re.compile(rf"\b(?:(?:early|late) )?at (?={CLOCK}\b)", re.I)
_ONLY_FILLER = re.compile(
    r"^(?:[\s,.:;–—-]|(?:for|on|from|and|all day|the (?:whole )?day|early|inclusive|only"
    r"|the (?:restaurant|kitchen)$)\b)+",
    re.I,
)


class SittingEnd(Frozen):
    """When a sitting ends: after a `length`, `at` a time, or with neither, at closing."""

    length: timedelta | None = None
    at: time | None = None
    is_total: bool = False
    """As in "extend it to 3 hours", where a length would otherwise be added."""

    def after(self, starts: datetime, venue: Venue) -> datetime:
        day = venue.service_day(starts)
        if self.length is not None:
            return starts + self.length
        if self.at is None:
            return closing_time(venue, starts) or venue.day_span(day)[1]
        # "Until 1" is after midnight, for a party that sits down at 8.
        readings = (self.at, self.at.replace(hour=(self.at.hour + 12) % 24))
        later = [ends for at in readings if (ends := venue.instant(day, at)) > starts]
        return min(later, default=starts)

    def length_from(self, starts: datetime, venue: Venue) -> timedelta:
        return checked_length(self.after(starts, venue) - starts)


class ParsedHours(NamedTuple):
    """What a closure, or a change of hours, says."""

    days: tuple[date, ...]
    starts: time | None
    ends: time | None
    meal: Mealtime | None
    reason: str


def checked_length(length: timedelta) -> timedelta:
    if not SHORTEST_SITTING <= length <= LONGEST_SITTING:
        raise Refusal(wording.impossible_length(SHORTEST_SITTING, LONGEST_SITTING))
    return length


def take_tables(text: str, names: Sequence[str] = ()) -> tuple[list[str], str]:
    """`table 3`, `tables 3, 4 and 7`, `tables 3-5` or some of `names`, and the text without them.

    A name without a figure, such as Window, must be introduced: it could be a guest's too.
    """
    tables = []
    if found := _TABLES.search(text):
        runs = re.findall(r"(\d+)(?:-t?(\d+))?", found[1], re.I)
        numbers = {n for first, last in runs for n in range(int(first), int(last or first) + 1)}
        tables, text = [*map(str, sorted(numbers))], text.replace(found[0], " ", 1)
    for name in sorted(names, key=len, reverse=True):
        span = None if name.isdigit() else find_name(text, name)
        lead = span and _BEFORE_A_TABLE.search(text, 0, span[0])
        if span and lead and (lead[0] or not span[0] or re.search(r"\d", name)):
            tables.append(name)
            text = f"{text[: lead.start()]} {text[span[1] :]}"
    return tables, text


def take_end(text: str, *, spans: bool = False) -> tuple[SittingEnd | None, str]:
    """A sitting's end, and the text without it. With `spans`, "6-10pm" needs no "from"."""
    if until := _UNTIL.search(text):
        at = next(iter(parse_time(f"at {until['clock']}"))) if _is_a_time(until["clock"]) else None
        if at is not None or not until["clock"]:
            return SittingEnd(at=at), _FROM.sub("at ", text.replace(until[0], " ", 1))
    for span in _SPAN.finditer(text):
        if (spans or span[1]) and all(map(_is_a_time, re.findall(CLOCK, span[0], re.I))):
            starts, ends, _ = parse_time_span(span[0])
            if starts and ends:
                return SittingEnd(at=ends), text.replace(span[0], f" at {starts:%I:%M %p} ", 1)
    for found in _A_LENGTH.finditer(text):
        if not re.search(r"\b(?:in|back) (?:about )?$", text[: found.start()][-20:], re.I):
            length = -length_of(found) if found["less"] else length_of(found)
            end = SittingEnd(length=length, is_total=(found["lead"] or "").lower() == "to")
            return end, text.replace(found[0], " ", 1)
    return None, text


def name_in(rest: str) -> str:
    """What is left of an order once all else is understood."""
    words = re.findall(r"[^\W\d_][\w'’-]*", re.sub(r"['’]s\b", "", rest))
    return tidy_name(" ".join(word for word in words if not _NOT_THE_NAME.fullmatch(word)))


def names_in(text: str, names: Sequence[str]) -> list[str]:
    """Those that stand in the text, so that a Ms Friday is not read as a day."""
    words = f" {fold(text)} "
    return [name for name in names if f" {fold(name)} " in words]


def parse_service_days(text: str, venue: Venue, now: datetime, *, back: bool = False) -> ParsedDays:
    return parse_days(text, _service_noon(venue, now), back=back)


def parse_coming_days(text: str, venue: Venue, now: datetime) -> ParsedDays:
    parsed, today = parse_service_days(text, venue, now), venue.service_day(now)
    if parsed.days and parsed.days[-1] < today:
        raise Refusal(formatting.impossible_day(parsed.days[-1], today))
    return parsed._replace(days=tuple(day for day in parsed.days if day >= today))


def parse_hours(text: str, venue: Venue, now: datetime) -> ParsedHours:
    """Days, then part of each or a meal. Whatever else is said is the reason."""
    said, *because = _REASON.split(text, maxsplit=1)
    if because and not parse_service_days(said, venue, now).days:
        said, because = text, []
    days, rest = parse_coming_days(said, venue, now)
    starts, ends, rest = parse_time_span(_AT.sub("from ", rest))
    meal = Mealtime.DINNER if _EVENING.search(said) else None
    if found := _MEAL.search(rest := rest.strip()):
        meal = parse_when(found["meal"], now).meal
        rest = rest.replace(found[0], " ", 1)
    if parse_when(rest, now).times or _MEAL.search(_ONLY_FILLER.sub("", rest)):
        raise Refusal(wording.ONE_INTERVAL)
    parts = (_ONLY_FILLER.sub("", each).strip(" ,.") for each in (rest, *because))
    reason = shorten(", ".join(filter(None, parts)), LONGEST_REASON)
    if not days and (starts or ends or meal):
        days = (venue.service_day(now),)
    return ParsedHours(days, starts, ends, None if starts or ends else meal, reason)


def parse_interval(text: str, venue: Venue, now: datetime) -> tuple[datetime, datetime]:
    """ "From 6 to 8", "until 9", "from 7", "at 7" (one sitting), or whole days."""
    first, last, rest = parse_time_span(text)
    days = parse_coming_days(rest, venue, now).days or (venue.service_day(now),)
    day, starts, ends = days[0], venue.day_span(days[0])[0], venue.day_span(days[-1])[1]
    if len(days) > 1 and (first or last or (days[-1] - day).days >= len(days)):
        raise Refusal(wording.ONE_INTERVAL)
    if first is not None or last is not None:
        starts = starts if first is None else venue.instant(day, first)
        ends = ends if last is None else venue.instant(day, last)
    elif len(days) == 1 and (times := _parse_when(rest, venue.local(now)).times):
        _be_sure([formatting.clock(at) for at in times])
        starts = venue.instant(day, times[0])
        ends = starts + venue.rules.dining_time
    if starts >= ends:
        raise Refusal(wording.WHICH_TABLE)
    if ends <= now:
        raise Refusal(formatting.past_time(venue.local(ends), venue.local(now)))
    return max(starts, now.replace(second=0, microsecond=0)), ends


def _is_a_time(clock: str | None) -> bool:
    """Rules may not refuse, so a time that cannot be is left in the words for the handler."""
    try:
        return bool(clock and parse_time(f"at {clock}"))
    except Refusal:
        return False


def _service_noon(venue: Venue, now: datetime) -> datetime:
    """To the staff, "tonight" at one in the morning is still the evening that they are working."""
    return datetime.combine(venue.service_day(now), time(12), venue.zone)


def _parse_when(text: str, local_now: datetime) -> ParsedWhen:
    parsed = parse_when(text, local_now)
    if parsed.problems:
        raise Refusal(" ".join(parsed.problems))
    return parsed


def _be_sure(readings: Sequence[str]) -> None:
    if len(readings) > 1:
        raise Refusal(wording.which_reading(readings))
