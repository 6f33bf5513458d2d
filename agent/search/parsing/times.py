"""When a place should be open."""

import re
from datetime import date, datetime, time, timedelta

from agent.domain.hours import DAY
from agent.errors import Refusal
from agent.language import formatting
from agent.language.time_spans import NOW, in_plain_times, parse_time_span, with_plain_ends
from agent.language.times import Mealtime
from agent.language.when import ParsedWhen, parse_when
from agent.search.parsing.location import OF_A_PLAN
from agent.search.parsing.sentence import GAP, Sentence
from agent.search.query import MAX_PARTY, OpenWindow, SearchQuery
from agent.search.thesaurus import MOODS
from agent.search.vocabulary import terms_in
from agent.text import fold

MINUTE = timedelta(minutes=1)
MEAL_HOURS = {Mealtime.BREAKFAST: (7, 11), Mealtime.LUNCH: (12, 14), Mealtime.DINNER: (18, 22)}
LATE_HOURS = (22.5, 26)
WHOLE_DAY = (6, 24)

_STILL_OPEN = (
    r"still open|open(?! (?:kitchens?|air|fires?|flames?|hearth|bar|mic|plan|faced?|to)\b)"
)
"""With no time named, it means now."""
_AROUND_A_MEAL = (
    r"(?:for |to go )?(?:just |right )?(before|after)(?:hand|wards?)?"
    rf"(?: (?:that|it|(?:our|the|my) (?:{OF_A_PLAN})))?(?= {GAP}|$)"
)


def parse_open_window(
    sentence: Sentence, query: SearchQuery, now: datetime, *, meal_alone: bool = False
) -> SearchQuery:
    """ "Brunch" with no day is a kind of place, unless `meal_alone` makes it today's."""
    open_for_a_meal = bool(
        re.search(r"\bopen for (?:breakfast|brunch|lunch|dinner|supper)", sentence.text)
    )
    closed = r"(?:even (?:if|when|though)|including|include|also)(?: its| it is| theyre| they are)?"
    if sentence.take(rf"{closed} closed|open or (?:not|closed)"):
        query = query.but(even_if_closed=True)
    sentence.text = in_plain_times(sentence.text.replace("open past", "open after"))
    if sentence.drop(NOW):
        sentence.drop(_STILL_OPEN)
        return query.but(open_now=True, when=None)
    if found := sentence.take(_AROUND_A_MEAL):
        query = query.but(around_meal="before" if found[1] == "before" else "after")
    ends = _take_span(sentence)
    sentence.text = with_plain_ends(sentence.text)
    any_time = sentence.drop("any ?time")
    late = bool(sentence.take(r"open late|late night|after hours"))
    until = re.search(r"\buntil\b", sentence.text)
    parsed = parse_when(re.sub(r"until(?= \d\d?(?::\d\d)?(?!\S))", "until at", sentence.text), now)
    if len(parsed.parties) == 1 and 0 < parsed.parties[0] <= MAX_PARTY:
        query = query.but(party=parsed.parties[0])
    timed = parsed.days or parsed.times or late
    if any_time and not timed:
        query = query.but(even_if_closed=True)
    elif not (timed or open_for_a_meal or query.even_if_closed) and sentence.drop(_STILL_OPEN):
        return query if query.when else query.but(open_now=True)
    if parsed.problems:
        raise Refusal(parsed.problems[0])
    another_meal = (
        (meal_alone or open_for_a_meal) and parsed.meal and not _falls_in(query.when, parsed.meal)
    )
    if not (timed or another_meal):
        if parsed.parties:
            _leave(sentence, parsed.rest)
        return query
    _leave(sentence, re.sub(r"\b(?:lunch|lunchtime|dinner|supper|tonight)\b", GAP, parsed.rest))
    earlier = query.when.start.date() if query.when and not parsed.days else None
    if parsed.days and not (parsed.times or parsed.meal or late) and query.when and query.when.at:
        parsed = parse_when(f"{parsed.days[0]} at {query.when.at:%I:%M%p}", now)
    when = _when(parsed, late, earlier, now)
    if until and parsed.times:
        label = f"{_day((when.start - MINUTE).date(), now)} until {formatting.clock(when.start)}"
        when = OpenWindow(start=when.start - MINUTE, end=when.start, label=label)
    return query.but(when=_lasting_until(ends, when, now) if ends else when, open_now=False)


def _take_span(sentence: Sentence) -> time | None:
    """Puts its start in the place of "from 12 till 3", and gives its end."""
    span = parse_time_span(sentence.text, expected=bool(re.search(r"\bfrom \d", sentence.text)))
    if not (span.starts and span.ends):
        return None
    sentence.text = " ".join([*span.rest.split(), f"at {span.starts:%I:%M%p}".lower()])
    return span.ends


def _lasting_until(ends: time, when: OpenWindow, now: datetime) -> OpenWindow:
    end = datetime.combine(when.start.date(), ends)
    end += DAY if end <= when.start else timedelta()
    span = f"from {formatting.clock(when.start)} to {formatting.clock(end)}"
    label = f"{_day(when.start.date(), now)} {span}"
    return OpenWindow(start=when.start, end=end, label=label, throughout=True)


def window_at(start: datetime, now: datetime) -> OpenWindow:
    label = f"{_day(start.date(), now)} at {formatting.clock(start)}"
    return OpenWindow(start=start, end=start + MINUTE, label=label)


def dinner_on(day: date, now: datetime) -> OpenWindow:
    return _when(ParsedWhen(days=(day,), meal=Mealtime.DINNER), False, None, now)


def _falls_in(when: OpenWindow | None, meal: Mealtime) -> bool:
    """After Friday at 8, "a cheaper dinner" is still at 8."""
    first, last = MEAL_HOURS[meal]
    return when is not None and when.at is not None and first - 1 <= when.at.hour <= last


def _leave(sentence: Sentence, rest: str) -> None:
    """ "My parents" counts towards a party, and "girls night" is a time, but both are occasions."""
    occasions = MOODS.keys() & terms_in(fold(sentence.text))
    broken = sorted(occasions - {*terms_in(fold(rest))})
    pieces = {word for occasion in broken for word in occasion.split()}
    words = rest.replace(GAP, f" {GAP} ").split()
    sentence.text = " ".join([*(word for word in words if word not in pieces), GAP, *broken])


def right_now(now: datetime) -> OpenWindow:
    start = now.replace(tzinfo=None, second=0, microsecond=0)
    return OpenWindow(start=start, end=start + MINUTE, label="now")


def _when(parsed: ParsedWhen, late: bool, earlier: date | None, now: datetime) -> OpenWindow:
    """`earlier` is the day of the search being refined, which "what about at 9" keeps."""
    day = parsed.days[0] if parsed.days else earlier or now.date()
    if day < now.date() - timedelta(days=parsed.night):
        raise Refusal(formatting.impossible_day(day, now.date()))
    if parsed.times and (moment := parsed.likeliest_moment(now)):
        start = datetime.combine(earlier or moment.date(), moment.time()).replace(
            second=0, microsecond=0
        )
        return window_at(start, now)
    hours = LATE_HOURS if late else MEAL_HOURS[parsed.meal] if parsed.meal else WHOLE_DAY
    present = right_now(now).start
    start, end = (datetime.combine(day, time()) + timedelta(hours=hour) for hour in hours)
    if end > present or parsed.meal is Mealtime.DINNER:
        start = max(start, present)
    elif not (parsed.days or earlier):
        day, start, end = day + DAY, start + DAY, end + DAY
    label = _day(day, now) + (" late" if late else f" for {parsed.meal}" if parsed.meal else "")
    label = {"today for dinner": "tonight", "today late": "late tonight"}.get(label, label)
    return OpenWindow(start=start, end=max(end, start + MINUTE), label=label)


def _day(day: date, now: datetime) -> str:
    return "today" if day == now.date() else formatting.day(day)
