"""One message, read for everything that it says about when and how many."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from agent.language import party
from agent.language.days import (
    DAY,
    NIGHT_ENDS_HOUR,
    WEEK,
    DayParser,
    Days,
    drop_parts_of_day,
    names_a_night,
)
from agent.language.numbers import NUMBER, number
from agent.language.scanner import COUNTS_NOTHING_ELSE, START, PatternMatch, Scanner
from agent.language.times import (
    CLOCK_WITHOUT_COLON,
    Mealtime,
    TimeParser,
    follows_a_phrase,
    from_now,
    meal_in,
    shift_in,
)

Slot = Literal["day", "time", "party"]

LAST_ORDERS = time(22)
_NO_PRONOUN = r"(?!(?:(?<=book )|(?<=the )|(?<=that )|(?<=this )|(?<=which ))one\b)"
_NAMES_A_WEEK = re.compile(r"(?i)\b(?:this|next|coming|following|weeks?)\b")
DINNER_HOURS = range(5, 13)
USUAL_HOUR = {Mealtime.BREAKFAST: time(9), Mealtime.LUNCH: time(12, 30), Mealtime.DINNER: time(19)}


@dataclass(frozen=True)
class ParsedWhen:
    """More than one day, time or party means that the words have several fair readings."""

    days: tuple[date, ...] = ()
    times: tuple[time, ...] = ()
    parties: tuple[int, ...] = ()
    night: bool = False
    """The day was named as a night, so a time in the small hours falls on the next date."""
    meal: Mealtime | None = None
    party_change: int = 0
    shift: timedelta | None = None
    loose_number: int | None = None
    """The 8 of "make it 8", which only the booking in hand can make an hour or a head count."""
    problems: tuple[str, ...] = ()
    """Sentences about what cannot be, such as February 30."""
    rest: str = ""
    """The words that said none of this."""
    in_any_week: bool = field(default=False, compare=False)
    """The day was a bare weekday, so a booking that it corrects says which week."""

    def __bool__(self) -> bool:
        return replace(self, rest="", meal=None, night=False) != ParsedWhen()

    def likeliest_moment(self, now: datetime) -> datetime | None:
        """For a caller that will not ask. A day with neither time nor meal gives `None`."""
        at = self.times[0] if self.times else USUAL_HOUR[self.meal] if self.meal else None
        if at is None or not (self.days or self.times):
            return None
        day = calendar_day(self.days[0] if self.days else now.date(), at, night=self.night)
        moment = datetime.combine(day, at, now.tzinfo)
        return moment + DAY if moment < now and not self.days else max(moment, now)


class PastDay(NamedTuple):
    day: date | None
    rest: str


def calendar_day(day: date, at: time, *, night: bool) -> date:
    return day + DAY if night and at.hour < NIGHT_ENDS_HOUR else day


def parse_when(
    text: str,
    now: datetime,
    *,
    asked: Slot | None = None,
    names: Iterable[str] = (),
    meal: Mealtime | None = None,
    night: bool = False,
) -> ParsedWhen:
    """Read `text`, leaving any of `names` alone. The other keywords are the conversation so far."""
    words = Scanner(text, names)
    clock = TimeParser(words, meal, night)
    shift, soon, party_change = shift_in(words), from_now(words, now), party.change_in(words)
    said_times = clock.unmistakable()
    said_parties = party.counted(words)
    days = DayParser(words, now).parse()
    said_times += clock.likely()
    time_wanted = asked == "time" and not said_times
    said_parties += party.likely(words, said=words.last_word(said_parties), time_wanted=time_wanted)
    drop_parts_of_day(words)
    parsed = ParsedWhen(
        days=(soon.date(),) if soon else days.readings,
        times=(time(soon.hour, soon.minute),) if soon else words.last_word(said_times),
        parties=words.last_word(said_parties),
        night=not soon and names_a_night(words, now),
        meal=meal_in(words),
        party_change=party_change,
        shift=shift,
        in_any_week=days.by_weekday and not _NAMES_A_WEEK.search(text),
    )
    parsed = _with_plain_numbers(parsed, words, clock, asked, now)
    if asked == "party" and not parsed and words.drop(r"^(?:me|myself|solo|alone)\W*$"):
        parsed = replace(parsed, parties=(1,))
    if asked == "day" and not parsed.days and words.drop(r"\bnext week\b"):
        monday = now.date() + DAY * (7 - now.weekday())
        parsed = replace(parsed, days=tuple(monday + DAY * ahead for ahead in range(7)))
    if not soon and _has_gone_by(days, parsed, now):
        parsed = replace(parsed, days=(now.date() + WEEK,))
    return replace(parsed, problems=tuple(words.problems), rest=words.rest)


def parse_past_day(text: str, now: datetime, *, names: Iterable[str] = ()) -> PastDay:
    """The day of something that has happened: "last night", "on Tuesday", "3 days ago"."""
    words = Scanner(text, names)
    days = DayParser(words, now, back=True).parse().readings
    if days:
        drop_parts_of_day(words)
    return PastDay(max((day for day in days if day <= now.date()), default=None), words.rest)


def _with_plain_numbers(
    parsed: ParsedWhen, words: Scanner, clock: TimeParser, asked: Slot | None, now: datetime
) -> ParsedWhen:
    """Give each number that stands alone to whatever the message has not yet said."""
    said = parsed

    def place(match: PatternMatch) -> list[ParsedWhen]:
        nonlocal parsed
        answers = (asked == "time" and not said.times) or (asked == "party" and not said.parties)
        if words.in_a_title(match) if answers else not words.stands_alone(match):
            return []
        count = number(match["count"]) * (-1 if match["minus"] else 1)
        hours = tuple(clock.hour(*divmod(count, 100)) if count >= 100 else clock.hour(count))
        hours = hours if count > 0 and not parsed.times else ()
        leads = match.string[match.end() :].startswith((" at ", " for "))
        after_day = bool(parsed.days) and follows_a_phrase(match) and not leads
        at_dinner = count in DINNER_HOURS and (bool(parsed.parties) or after_day)
        like_a_clock = re.fullmatch(CLOCK_WITHOUT_COLON, match["count"])
        before = parsed
        if asked == "day" and match.string.strip(" .") == match[0]:
            parsed = replace(
                parsed, days=DayParser(Scanner(f"on the {count}"), now).parse().readings
            )
        elif answers and asked == "party" and not (parsed.parties and hours and after_day):
            parsed = replace(parsed, parties=(count,))
        elif hours and (answers or at_dinner or like_a_clock):
            parsed = replace(parsed, times=hours)
        elif not parsed.parties and (leads or not hours or count > 12):
            parsed = replace(parsed, parties=(count,))
        elif hours and not parsed.parties:
            parsed = replace(parsed, loose_number=count)
        return [parsed] if parsed != before else []

    # Out of the blue, "at 1789" is a restaurant, and "under 50" a price.
    unless = "" if asked else r"(?<!\bat )(?<!under )(?<!the )(?<!\ba )"
    plain = rf"(?<!not )(?<!instead of ){START}(?P<minus>-)?(?P<count>{NUMBER})"
    words.take(rf"{unless}{_NO_PRONOUN}{plain}{COUNTS_NOTHING_ELSE}", place)
    return parsed


def _has_gone_by(days: Days, parsed: ParsedWhen, now: datetime) -> bool:
    """ "Friday at 7", said on a Friday at nine, is next week's."""
    if not days.by_weekday or days.readings != (now.date(),):
        return False
    latest = max(parsed.times, default=LAST_ORDERS)
    return (
        calendar_day(now.date(), latest, night=parsed.night) == now.date() and latest < now.time()
    )
