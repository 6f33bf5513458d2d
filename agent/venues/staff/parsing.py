"""The values in the staff's orders: tables, a guest's name, a service day and a stretch of it."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta

from agent.domain.venues import DAY_TURNS_AT, Venue
from agent.errors import Refusal
from agent.language import formatting
from agent.language.time_spans import parse_time_span
from agent.language.when import ParsedWhen, parse_when
from agent.text import fold
from agent.venues.guest_details import tidy_name
from agent.venues.staff import wording

_TABLES = re.compile(
    r"(?:\b(?:on|at|to) )?\b(?:tables? ?|t)#?(\d{1,3}(?:(?:, ?| and | ?& ?| ?\+ ?|-)\d{1,3}"
    r"(?![\d:.]| ?[ap]m| ?- ?\d| to ))*)\b",
    re.I,
)
_NOT_THE_NAME = re.compile(
    r"an?|the|for|of|to|at|on|in|under|name|table|party|people|guests|booking|reservation"
    r"|and|with|from|is|it|now",
    re.I,
)
_ABOUT_THE_BOOK = r"book|bookings|reservations|covers|coming|booked"
_ONLY_OF_THE_BOOK = re.compile(
    rf"(?:(?:{_ABOUT_THE_BOOK}|show|list|see|the|me|us|our|whos?|is|in|whats?|on|for|at|do|we|have"
    r"|got|any|all|s|how|many|does|look|looks|looking|like|hows)(?: |$))*"
)


def day_of_the_book(text: str, venue: Venue, now: datetime) -> date | None:
    """The day whose book the words ask for, if that is all that they ask."""
    singular = re.sub(r"['’]s\b|(?<=day)s\b|(?<=night)s\b", "", text)
    parsed = parse_when(singular, _service_noon(venue, now))
    rest = fold(parsed.rest)
    if parsed.times or parsed.parties or not _ONLY_OF_THE_BOOK.fullmatch(rest):
        return None
    if parsed.days:
        return min(parsed.days)
    return venue.service_day(now) if re.search(_ABOUT_THE_BOOK, rest) else None


def take_tables(text: str) -> tuple[list[int], str]:
    """`table 3`, `tables 3, 4 and 7` or `tables 3-5`, and the text without them."""
    found = _TABLES.search(text)
    if not found:
        return [], text
    runs = re.findall(r"(\d+)(?:-(\d+))?", found[1])
    tables = {n for first, last in runs for n in range(int(first), int(last or first) + 1)}
    return sorted(tables), text.replace(found[0], " ", 1)


def name_in(rest: str) -> str:
    """What is left of an order once all else is understood."""
    words = re.findall(r"[^\W\d_][\w'’-]*", re.sub(r"['’]s\b", "", rest))
    return tidy_name(" ".join(word for word in words if not _NOT_THE_NAME.fullmatch(word)))


def names_in(text: str, names: Sequence[str]) -> list[str]:
    """Those that stand in the text, so that a Ms Friday is not read as a day."""
    words = f" {fold(text)} "
    return [name for name in names if f" {fold(name)} " in words]


def parse_service_day(text: str, venue: Venue, now: datetime) -> date | None:
    parsed = _parse_when(text, _service_noon(venue, now))
    _be_sure([formatting.day(day) for day in parsed.days])
    return parsed.days[0] if parsed.days else None


def parse_coming_day(text: str, venue: Venue, now: datetime) -> date | None:
    day = parse_service_day(text, venue, now)
    if day and day < venue.service_day(now):
        raise Refusal(formatting.impossible_day(day, venue.service_day(now)))
    return day


def parse_stretch(text: str, venue: Venue, now: datetime) -> tuple[datetime, datetime]:
    """ "From 6 to 8", "until 9", "from 7", "at 7" (one sitting), or the whole of a day."""
    first, last, rest = parse_time_span(text)
    day = parse_coming_day(rest, venue, now) or venue.service_day(now)
    starts, ends = venue.day_span(day)
    if first is not None or last is not None:
        starts = starts if first is None else _instant(first, venue, day)
        ends = ends if last is None else _instant(last, venue, day)
    elif times := _parse_when(rest, venue.local(now)).times:
        _be_sure([formatting.clock(at) for at in times])
        starts = _instant(times[0], venue, day)
        ends = starts + venue.rules.dining_time
    if starts >= ends:
        raise Refusal(wording.WHICH_TABLE)
    if ends <= now:
        raise Refusal(formatting.past_time(venue.local(ends), venue.local(now)))
    return max(starts, now.replace(second=0, microsecond=0)), ends


def _instant(at: time, venue: Venue, day: date) -> datetime:
    return datetime.combine(day + timedelta(days=at < DAY_TURNS_AT), at, venue.zone).astimezone(UTC)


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
