"""Which time of day is meant. Without "am" or "pm", it is the hour at which people eat."""

import re
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum

from agent.errors import Refusal
from agent.language.days import WEEKDAY
from agent.language.numbers import NUMBER, UNIT, number
from agent.language.scanner import ENDS, START, USED, PatternMatch, ScannedPhrase, Scanner


class Mealtime(StrEnum):
    BREAKFAST = "breakfast"
    LUNCH = "lunch"
    DINNER = "dinner"


_MEAL_WORDS = {
    "morning": Mealtime.BREAKFAST,
    "breakfast": Mealtime.BREAKFAST,
    "brunch": Mealtime.LUNCH,
    "lunch": Mealtime.LUNCH,
    "lunchtime": Mealtime.LUNCH,
    "afternoon": Mealtime.LUNCH,
    "evening": Mealtime.DINNER,
    "dinner": Mealtime.DINNER,
    "supper": Mealtime.DINNER,
    "night": Mealtime.DINNER,
    "tonight": Mealtime.DINNER,
    "tonite": Mealtime.DINNER,
}
_HOUR = rf"(?:\d\d?(?!\d)|(?:{UNIT}|ten|eleven|twelve)\b)"
_BEGIN = r"(?<![\w:/$#])(?<!\d\.)"
_HALF_DAY = r"(?: ?(?P<half>[ap])(?:\.? ?m\b\.?|(?<=\dp)\b))"
_ISH = r"(?:[ -]?ish\b)"
_OCLOCK = r"(?: ?o'? ?clock\b)"
_TAIL = rf"{_OCLOCK}?{_HALF_DAY}?{_ISH}?"
_SPOKEN_MINUTES = r"(?:fifteen|(?:twenty|thirty|forty|fifty)(?:[ -]five)?|oh five|ten)\b"
_LENGTH = (
    rf"(?P<length>half an hour|an hour and a half|(?:{NUMBER}|an) ?(?:hour|hr|minute|min)s?)\b"
)
_NOT_A_COUNT = r"(?! ?(?:people|persons|guests|adults|ppl|pax|of us|stars?|miles?|km|/))"
CLOCK_WITHOUT_COLON = r"(?:(?:1[0-2]|[1-9])(?:15|30|45)|(?:1[01]|[5-9])00)"
"""Figures such as 730, which are far likelier a time than a head count."""


def parse_time(text: str, *, at_mealtimes: bool = True) -> tuple[time, ...]:
    """The fair readings of the clock time in `text`, or the two ends of a range.

    Without `at_mealtimes`, an hour that nothing places in the day gives both its am and its pm.
    A time that cannot be, such as 25:00, raises `Refusal`.
    """
    words = Scanner(text)
    clock = TimeParser(words, at_mealtimes=at_mealtimes)
    said = [*clock.unmistakable(), *clock.likely()] or clock.bare()
    if words.problems:
        raise Refusal(words.problems[0])
    return words.last_word(said)


def meal_in(words: Scanner) -> Mealtime | None:
    named = re.findall(rf"(?<!good )\b(?:{'|'.join(_MEAL_WORDS)})\b", words.whole)
    return _MEAL_WORDS[named[-1]] if named else None


def from_now(words: Scanner, now: datetime) -> datetime | None:
    """ "In half an hour", counted in real minutes even on a night when the clocks change."""
    waits = words.last_word(words.take(rf"\bin (?:about )?{_LENGTH}", _length))
    if not waits and words.drop(r"\b(?:right now|asap|(?:(?<=for )|(?<=free )|^)now\b(?=\W*$))"):
        waits = (timedelta(minutes=15 - now.minute % 15),)
    return (now.astimezone(UTC) + waits[0]).astimezone(now.tzinfo) if waits else None


def shift_in(words: Scanner) -> timedelta | None:
    """ "An hour later", "a week earlier", "push it back 30 minutes"."""

    def signed(match: PatternMatch) -> list[timedelta]:
        return [-length if "earlier" in match[0] else length for length in _length(match)]

    days = rf"(?P<length>(?:{NUMBER}|a) (?:day|week)s?)"
    found = [
        *words.take(rf"{START}{_LENGTH} (?:later|earlier)\b", signed),
        *words.take(rf"{START}{days} (?:later|earlier)\b", signed),
        *words.take(rf"\b(?:back|later|earlier) (?:by )?{_LENGTH}", signed),
    ]
    return next(iter(words.last_word(found)), None)


def _length(match: PatternMatch) -> list[timedelta]:
    length = match["length"]
    if "half" in length:
        return [timedelta(minutes=30 if length.startswith("half") else 90)]
    count, unit = re.split(r" ?(?=hour|hr|min|day|week)", length, maxsplit=1)
    minutes = number(count) * {"m": 1, "h": 60, "d": 1440, "w": 10080}[unit.strip()[0]]
    if minutes > 366 * 1440:
        raise Refusal("That's too far off for me to plan.")
    return [timedelta(minutes=minutes)]


class TimeParser:
    def __init__(
        self,
        words: Scanner,
        meal: Mealtime | None = None,
        night: bool = False,
        *,
        at_mealtimes: bool = True,
    ) -> None:
        """`meal` and `night` are what earlier messages said; this one's own words come first."""
        self._words = words
        self._at_mealtimes = at_mealtimes
        self._meal = meal_in(words) or meal
        self._night = night or words.has("ni(?:ght|te)")

    def unmistakable(self) -> list[ScannedPhrase[time]]:
        """Times that can be nothing else, which are read before dates and head counts."""
        take = self._words.take
        hour = rf"(?P<hour>{_HOUR}|noon|midday|midnight)"
        return [
            *take(
                rf"{_BEGIN}(?:a )?(?P<by>half|quarter|{NUMBER}(?= min)|five|ten|twenty(?:[ -]five)?"
                rf"|[12][05](?= to \d\b)|\d\d?(?= past))(?: min(?:ute)?s?)?[ -]"
                rf"(?P<way>past|after|to|till?|before|(?<=quarter )of) {hour}{_NOT_A_COUNT}{_TAIL}",
                self._off_the_hour,
            ),
            *take(rf"\b(?P<by>half)(?P<way>[ -]){hour}{_TAIL}", self._off_the_hour),
            *self._ranges(),
            *take(
                rf"{_BEGIN}(?P<hour>\d\d?)[:.h](?P<minute>\d\d)(?::00)?(?![.:]?\d){_NOT_A_COUNT}{_TAIL}",
                self._clock,
            ),
            *take(rf"{_BEGIN}(?P<hour>\d\d?) ?(?P<minute>[0-5][05]){_HALF_DAY}", self._clock),
            *take(
                rf"{_BEGIN}(?<!\d-)(?P<hour>{_HOUR})[ -]"
                rf"(?P<minute>{_SPOKEN_MINUTES}|15\b|30\b|45\b)"
                rf"(?:(?={_HALF_DAY.replace('P<half>', ':')})|{ENDS}){_TAIL}",
                self._clock,
            ),
            *take(rf"{_BEGIN}(?P<hour>{_HOUR}){_OCLOCK}?{_HALF_DAY}{_ISH}?", self._clock),
            *take(
                rf"{_BEGIN}(?P<hour>{_HOUR})(?:{_OCLOCK}|{_ISH}|(?<=\d\d)h(?:rs?)?\b)", self._clock
            ),
            *take(rf"\b(?:12 )?(?P<hour>noon|midday|midnight)\b{_ISH}?", self._clock),
        ]

    def likely(self) -> list[ScannedPhrase[time]]:
        """A plain number that its neighbours make a time: "at 8", "six in the evening"."""
        take = self._words.take
        part = "(?:morning|afternoon|evening|night)"
        at = r"(?:\b(?:at|around|by|after|before|time is|time to) |@ ?)"
        return [
            *take(rf"{_BEGIN}(?P<hour>{_HOUR})(?= (?:in the|at) {part})", self._clock),
            *take(rf"{at}(?P<hour>{_HOUR})(?: or (?P<other>{_HOUR}))?{ENDS}", self._either),
            *take(rf"{at}(?P<hour>[12]?\d)(?P<minute>00|15|30|45){ENDS}", self._clock),
            *take(rf"\b{part},? (?P<hour>{_HOUR}){ENDS}", self._clock),
        ]

    def bare(self) -> list[ScannedPhrase[time]]:
        """A plain number where only a time is wanted: "7", "Fridays 9", "feb 12 730"."""
        take = self._words.take
        return [
            *take(
                rf"{START}(?={CLOCK_WITHOUT_COLON}{ENDS})(?P<hour>\d\d?)(?P<minute>\d\d)",
                self._clock,
            ),
            *take(rf"(?:^|\b{WEEKDAY}s?,? )(?P<hour>{_HOUR}){ENDS}", self._clock),
        ]

    def hour(self, hour: int, minute: int | None = None, half: str | None = None) -> list[time]:
        """The fair readings of an hour on the clock face."""
        if hour > 24 or (minute or 0) > 59 or (half == "a" and hour > 12):
            return []
        am, pm = time(hour % 12, minute or 0), time(hour % 12 + 12, minute or 0)
        if hour in (0, 24) or half == "a":
            return [am]
        if hour > 12 or half == "p":
            return [pm]
        if self._meal is Mealtime.BREAKFAST:
            late_night = self._words.has("morning") and hour < 3
            return [am if 5 <= hour < 12 or late_night else pm]
        if self._meal is Mealtime.LUNCH:
            return [am if 9 <= hour < 12 else pm]
        if self._meal is Mealtime.DINNER:
            return [am if hour in (12, 1, 2) and self._night else pm]
        if not self._at_mealtimes:
            return [am, pm]
        if hour == 11 and minute is not None:
            return [am]
        # Both brunch and a late dinner are served at these hours.
        return [pm, am] if hour == 11 or (hour == 10 and minute) else [pm]

    def _clock(self, match: PatternMatch) -> list[time]:
        parts = match.groupdict()
        minute = number(parts["minute"]) if parts.get("minute") else None
        return self._face(match, match["hour"], minute, parts.get("half"))

    def _face(
        self, match: PatternMatch, hour: str, minute: int | None, half: str | None
    ) -> list[time]:
        if hour in ("noon", "midday", "midnight"):
            return [time(0 if hour == "midnight" else 12)]
        readings = self.hour(number(hour), minute, half or ("a" if hour[0] == "0" else None))
        if not readings and (half or ":" in match[0]):
            raise Refusal(f"There's no such time as “{match[0]}”.")
        return readings

    def _either(self, match: PatternMatch) -> list[time]:
        hours = filter(None, (match["hour"], match["other"]))
        return [reading for hour in hours for reading in self._face(match, hour, None, None)]

    def _off_the_hour(self, match: PatternMatch) -> list[time]:
        minutes = {"half": 30, "quarter": 15}.get(match["by"]) or number(match["by"])
        if minutes > 59:
            return []
        before = match["way"] in ("to", "til", "till", "before", "of")
        hours = self._face(match, match["hour"], None if before else minutes, match["half"])
        if self._meal is Mealtime.BREAKFAST and before and hours == [time(0)]:
            hours = [time(12)]
        return [
            time(*divmod((at.hour * 60 + (-minutes if before else minutes)) % 1440, 60))
            for at in hours
        ]

    def _ranges(self) -> list[ScannedPhrase[time]]:
        """ "7 to 8", "between 7 and 8:30pm", "7 or 8pm": both ends are readings."""
        clock = rf"({_HOUR})(?::(\d\d))?(?: ?([ap])\.?m\b\.?)?"

        def ends(match: PatternMatch) -> list[time]:
            lead, hour, minute, half, joint, last_hour, last_minute, last_half = match.groups()
            marked = minute or half or last_minute or last_half
            counts_heads = re.search(r"\b(?:for|of|are|we're) $", match.string[: match.start()])
            if "and" in joint and lead != "between ":
                return []
            if not marked and (counts_heads or "or" in joint or number(hour) < 5):
                return []
            if "or" in joint and not last_half and not (last_minute and not minute):
                return []
            last = self.hour(number(last_hour), int(last_minute or 0), last_half)
            same_half = last_half if number(hour) % 12 <= number(last_hour) % 12 else None
            first = self.hour(number(hour), int(minute or 0), half or same_half)
            return [first[0], last[0]] if first and last else []

        return self._words.take(
            rf"(?<![\d-]){_BEGIN}(between |from )?{clock}( ?- ?| to | and | or | till? | until )"
            rf"{clock}(?![\w:/-]){_NOT_A_COUNT}(?:(?<=m)|{ENDS})",
            ends,
        )


def follows_a_phrase(match: PatternMatch) -> bool:
    return match.string[: match.start()].rstrip(" ,").endswith(USED)
