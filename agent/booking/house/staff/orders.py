"""What the staff type, read by rule: a verb, and then tables, times or a guest's name."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from agent.booking import spoken
from agent.booking.house.staff import wording
from agent.booking.house.venues import DAY_TURNS_AT, Venue
from agent.booking.house.wishes import tidy_name
from agent.errors import Refusal
from agent.language.when import ParsedWhen, parse_when
from agent.patterns import regex
from agent.text import fold

LONGEST_ORDER = 2000

_STATES = {
    "seated": r"seated|seat|sat|(?:is |are )?here|(?:has |have )?arrived",
    "no-show": r"(?:is a |was a |a )?no[ -]?show(?:ed)?|didn['’]?t (?:show|come)(?: up)?",
    "left": r"(?:has |have )?(?:left|gone)|finished|is free",
    "block": r"is (?:broken|out of (?:order|service|action))",
    "walk-in": r"walk[ -]?ins?",
}
_VERBS = {
    "reply": r"reply(?: to)?(?= #?\d)",
    "walk-in": r"(?:seat )?(?:an? )?walk[ -]?ins?",
    "phone": r"(?:take an? |new |add an? |add )?(?:tele)?phone(?: booking| reservation)?"
    r"(?! (?:is|number)\b)|(?:take an? |new |add an? |add )(?:booking|reservation)",
    "book": r"book|reserve",
    "move": r"move|change|reschedule",
    "cancel": r"cancel",
    "unblock": r"unblock|release|(?:re-?)?open(?= tables?\b)",
    "block": r"block(?: off| out)?",
    "close": r"closed?(?! (?:to|by)\b)|we(?:['’]re| are) closed",
    "reopen": r"re-?open",
    "accept": r"accept|approve",
    "decline": r"decline|reject|refuse",
    "seated": r"seated|seat|arrived",
    "no-show": r"no[ -]?show",
    "left": r"left|free up",
}
_LEADING = {
    verb: regex(rf"(?:please |mark )?(?:{words})\b[\s:,]*(.*)", re.I | re.S)
    for verb, words in _VERBS.items()
}
_TRAILING = {
    verb: regex(rf"(?:mark )?(.{{1,60}}?),? (?:as )?(?:{words})[.!]*", re.I)
    for verb, words in _STATES.items()
}
_TABLES = regex(
    r"(?:\b(?:on|at|to) )?\b(?:tables? ?|t)#?(\d{1,3}(?:(?:, ?| and | ?& ?| ?\+ ?|-)\d{1,3}"
    r"(?![\d:.]| ?[ap]m| ?- ?\d| to ))*)\b",
    re.I,
)
_CLOCK = r"(?:\d{1,2}(?:[:.]\d\d)? ?(?:[ap]m)?|noon|midnight)"
_SPAN = regex(
    rf"(?:(?:from |between )?(?<![\d-])\b({_CLOCK}) ?)?"
    rf"(?:(?<=[\dm ])[-–]|\b(?:to|until|till|and) ) ?({_CLOCK})(?![\w-])",
    re.I,
)
_ISO_DATE = regex(r"\d{4}-\d\d-\d\d")
_NOT_THE_NAME = regex(
    r"an?|the|for|of|to|at|on|in|under|name|table|party|people|guests|booking|reservation|please"
    r"|and|with|from|is|it|now",
    re.I,
)
_ABOUT_THE_BOOK = r"book|bookings|reservations|covers|coming|booked"
_ONLY_OF_THE_BOOK = regex(
    rf"(?:(?:{_ABOUT_THE_BOOK}|show|list|see|the|me|us|our|whos?|is|in|whats?|on|for|at|do|we|have"
    r"|got|any|all|please|s|how|many)(?: |$))*"
)


class Order(NamedTuple):
    verb: str
    words: str


def read_order(text: str) -> Order | None:
    text = text.strip().lstrip(" :,")[:LONGEST_ORDER]
    for patterns in (_LEADING, _TRAILING):
        for verb, pattern in patterns.items():
            if found := pattern.fullmatch(text):
                return Order(verb, found[1].strip())
    return None


def day_of_the_book(text: str, venue: Venue, now: datetime) -> date | None:
    """The day whose book the words ask for, if that is all that they ask."""
    singular = re.sub(r"['’]s\b|(?<=day)s\b|(?<=night)s\b", "", text)
    heard = parse_when(singular, _on_shift(venue, now))
    rest = fold(heard.rest)
    if heard.times or heard.parties or not _ONLY_OF_THE_BOOK.fullmatch(rest):
        return None
    if heard.days:
        return min(heard.days)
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


def one_day(text: str, venue: Venue, now: datetime) -> date | None:
    heard = _heard(text, _on_shift(venue, now))
    _be_sure([spoken.day(day) for day in heard.days])
    if heard.days and heard.days[0] < venue.service_day(now):
        raise Refusal(spoken.impossible_day(heard.days[0], venue.service_day(now)))
    return heard.days[0] if heard.days else None


def stretch(text: str, venue: Venue, now: datetime) -> tuple[datetime, datetime]:
    """ "From 6 to 8", "until 9", "from 7", "at 7" (one sitting), or the whole of a day."""
    span = _SPAN.search(_ISO_DATE.sub(lambda found: "_" * len(found[0]), text))
    rest = f"{text[: span.start()]} {text[span.end() :]}" if span else text
    day = one_day(rest, venue, now) or venue.service_day(now)
    starts, ends = venue.day_span(day)
    if span:
        ends = _instants(span[2], venue, day)[-1]
        before = [at for at in _instants(span[1], venue, day) if at < ends] if span[1] else [starts]
        if not before:
            raise Refusal(wording.WHICH_TABLE)
        starts = before[-1]
    elif times := _heard(re.sub(r"\b(?:from|after)\b", "at", rest), venue.local(now)).times:
        _be_sure([spoken.clock(at) for at in times])
        starts = _instant(times[0], venue, day)
        if not re.search(r"\b(?:from|after)\b", rest, re.I):
            ends = starts + venue.rules.dining_time
    if ends <= now:
        raise Refusal(spoken.past_time(venue.local(ends), venue.local(now)))
    return max(starts, now.replace(second=0, microsecond=0)), ends


def _instants(clock: str, venue: Venue, day: date) -> list[datetime]:
    """A bare hour may be morning or evening; the other end of its stretch decides."""
    if bare := re.fullmatch(r"([1-9]|1[0-2])(?:[:.]([0-5]\d))? ?", clock):
        times = [time(int(bare[1]) % 12 + half, int(bare[2] or 0)) for half in (0, 12)]
        times = [at for at in times if at >= DAY_TURNS_AT]
    else:
        times = list(parse_when(f"at {clock}", venue.local(venue.day_span(day)[0])).times)
    if not times:
        raise Refusal(wording.WHICH_TABLE)
    return sorted(_instant(at, venue, day) for at in times)


def _instant(at: time, venue: Venue, day: date) -> datetime:
    return datetime.combine(day + timedelta(days=at < DAY_TURNS_AT), at, venue.zone).astimezone(UTC)


def _on_shift(venue: Venue, now: datetime) -> datetime:
    """To the staff, "tonight" at one in the morning is still the evening that they are working."""
    return datetime.combine(venue.service_day(now), time(12), venue.zone)


def _heard(text: str, local_now: datetime) -> ParsedWhen:
    heard = parse_when(text, local_now)
    if heard.problems:
        raise Refusal(" ".join(heard.problems))
    return heard


def _be_sure(readings: Sequence[str]) -> None:
    if len(readings) > 1:
        raise Refusal(wording.which_reading(readings))
