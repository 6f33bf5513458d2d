"""A date night: three places from the list not yet tried, each with a time when it is open."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from agent.booking import keywords
from agent.booking.dialogue_flow import HALF_HOURS, seats_at
from agent.booking.places import BookablePlace
from agent.booking.plan_visibility import visible_plans
from agent.booking.plans import PlanStage
from agent.booking.requests import Outing, PlanDateNight
from agent.booking.table_request import FURTHEST_AHEAD, PartialBooking, Sitting, checked
from agent.booking.upcoming import DateNightOption
from agent.booking.wording import upcoming as wording
from agent.chat.turn import Turn
from agent.domain.hours import Openness, openness
from agent.domain.lists import Entry, Preferences, best_first
from agent.errors import Refusal
from agent.language.days import (
    DAY,
    MONTH,
    WEEK,
    WEEKDAY,
    coming,
    month_of,
    months_on,
    weekday_of,
)
from agent.language.numbers import NUMBER, number
from agent.language.scanner import PatternMatch, Scanner
from agent.language.times import Mealtime
from agent.language.when import USUAL_HOUR, ParsedWhen, parse_when
from agent.lists.showing.filters import ListFilter, parse_filter
from agent.people.diners import diners_in
from agent.people.place_descriptions import description_of

SUGGESTIONS = 3
A_COUPLE = 2
USUAL_SPAN = timedelta(days=30)
NOTICE = timedelta(hours=2)


def outing_in(text: str, now: datetime, zone: ZoneInfo, usual: Preferences) -> Outing:
    """What the words leave open comes from the list's usual days, times and party."""
    today, words = now.astimezone(zone).date(), Scanner(text)
    words.drop(r"\b(?:date night|night out|organi[sz]e|arrange|schedule|set up)\b")
    span = _span(words, today)
    weekdays = _weekdays(words)
    parsed = parse_when(words.rest, now.astimezone(zone))
    asked, refusals = checked(PartialBooking(days=parsed.days, parties=parsed.parties), now, zone)
    if problems := (*parsed.problems, *refusals):
        raise Refusal(problems[0])
    if asked.days:
        days = sorted({*asked.days, *(coming(weekday, asked.days[0]) for weekday in weekdays)})
    else:
        first, last = span or (today + DAY, today + USUAL_SPAN)
        every = [first + DAY * ahead for ahead in range((last - first).days + 1)]
        wanted = weekdays or usual.usual_weekdays or range(7)
        days = [day for day in every if day.weekday() in wanted]
    party = asked.parties[0] if asked.parties else usual.usual_party or A_COUPLE
    return Outing(tuple(days), _times(parsed, usual), party, parsed.rest)


def _times(parsed: ParsedWhen, usual: Preferences) -> tuple[time, ...]:
    """Each half hour from the earliest time named to the latest."""
    ends = parsed.times or tuple(map(time.fromisoformat, usual.usual_times))
    if not ends or (parsed.meal is Mealtime.LUNCH and not parsed.times):
        ends = (USUAL_HOUR[parsed.meal or Mealtime.DINNER],)
    if len(ends) == 2 and ends[0].hour - ends[1].hour == 12:  # The two readings of "at 11".
        ends = ends[:1]
    return tuple(sorted({*ends, *(at for at in HALF_HOURS if min(ends) < at < max(ends))}))


def suggestions(
    places: Sequence[BookablePlace], outing: Outing, now: datetime, busy: Collection[date]
) -> list[DateNightOption]:
    """The best places known to be open come first, each on its own evening where possible."""
    days = [day for day in outing.days if day not in busy] or outing.days
    chosen: list[DateNightOption] = []
    for sure in (True, False):
        for place in places:
            if len(chosen) == SUGGESTIONS:
                return chosen
            if any(each.place is place for each in chosen):
                continue
            taken = {each.sitting.local.date() for each in chosen}
            in_turn = sorted(days, key=lambda day: day in taken)
            if moment := next(_moments(place, in_turn, outing.times, now, sure=sure), None):
                starts_at = moment.astimezone(UTC)
                sitting = Sitting(starts_at=starts_at, timezone=place.timezone, party=outing.party)
                chosen.append(DateNightOption(place, sitting, sure))
    return chosen


def _moments(
    place: BookablePlace, days: Sequence[date], times: Sequence[time], now: datetime, *, sure: bool
) -> Iterator[datetime]:
    for day in days if place.hours or not sure else ():
        for at in times:
            moment = datetime.combine(day, at, place.zone)
            known = not sure or openness(place.hours, moment, zone=place.timezone) is Openness.OPEN
            if moment > now + NOTICE and known and seats_at(place.hours, moment, place.timezone):
                yield moment


def _span(words: Scanner, today: date) -> tuple[date, date] | None:
    """ "In the next month" runs from today; "next month" is the calendar's."""

    def ahead(match: PatternMatch) -> list[tuple[date, date]]:
        count = {"few": 3, "couple of": 2, None: 1}.get(match["count"]) or number(match["count"])
        days = count * {"day": 1, "week": 7, "month": 30}[match["unit"]]
        return [(today + DAY, today + DAY * min(days, FURTHEST_AHEAD.days))]

    def of_calendar(match: PatternMatch) -> list[tuple[date, date]]:
        step = int(match["which"] == "next")
        if match["unit"] == "week":
            monday = today - DAY * today.weekday() + WEEK * step
            return [(max(monday, today), monday + 6 * DAY)]
        step = step if match["unit"] == "month" else (month_of(match["unit"]) - today.month) % 12
        return [(max(months_on(today, step), today), months_on(today, step + 1) - DAY)]

    from_today = r"(?:(?:(?:in|over|within) )?the (?:next|coming)|within an?)"
    length = rf"(?:(?P<count>{NUMBER}|few|couple of) )?(?P<unit>day|week|month)s?\b"
    period = rf"(?P<unit>week\b|month\b|{MONTH})(?! \d+\b(?!:| ?[ap]m| to))"
    spans = [
        *words.take(rf"\b{from_today} {length}", ahead),
        *words.take(rf"\b(?P<which>this|next|in) {period}", of_calendar),
    ]
    return next(iter(words.last_word(spans)), None)


def _weekdays(words: Scanner) -> tuple[int, ...]:
    """Any Friday will do, unlike "this Friday", which is left to be read as a date."""
    any_one = r"(?<!this )(?<!next )(?<!coming )\b"
    found = [
        *words.take(rf"{any_one}({WEEKDAY})s?\b", lambda match: [weekday_of(match[1])]),
        *words.take(rf"{any_one}weekends?\b", lambda _: [4, 5, 6]),
        *words.take(r"\bweek(?:night|day)s?\b", lambda _: [0, 1, 2, 3]),
    ]
    return tuple(weekday for said in found for weekday in said.readings)


def _kind_wanted(rest: str, entries: Sequence[Entry]) -> ListFilter:
    """The cuisine, price and neighbourhood that the words name, and what else they ask for."""
    wanted = parse_filter(keywords.gist(rest), [each.values for each in entries])
    return replace(
        wanted, been=None, unknown=tuple(filter(None, map(keywords.gist, wanted.unknown)))
    )


async def plan_date_night(turn: Turn, request: PlanDateNight) -> None:
    local, usual = turn.list.local_now(), turn.list.preferences
    outing = request.outing or outing_in(request.when, local, ZoneInfo(turn.list.timezone), usual)
    async with turn.acting() as tx:
        entries = best_first(await tx.entries.of_list(turn.list.id))
        plans = [p for p in await visible_plans(turn, tx) if p.stage is PlanStage.BOOKED]
        booked = {plan.place.entry_id for plan in plans}
        untried = [each for each in entries if not each.own.visits and each.id not in booked]
        wanted = _kind_wanted(f"{request.kind} {outing.rest}", entries)
        kind = {f"e{each.id}": each for each in untried if wanted.admits(each.values)}
        leanings = (await diners_in(tx, turn.chat)).leanings(own_price="$" in "".join(wanted.terms))
        suited = leanings.in_order(list(kind.values()), description_of)
        places = [BookablePlace.of_entry(each, turn.list.timezone) for each in suited]
        places = [place for place in places if not place.closed]
        found = suggestions(places, outing, local, {plan.evening for plan in plans})
        offer = wording.date_night(found, kind, wanted, untried=len(places))
        await turn.say(tx, offer.with_line(leanings.note) if found and leanings.note else offer)
