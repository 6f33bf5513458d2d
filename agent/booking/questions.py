"""The next thing to ask about a draft, the answers worth a button, and what a tap means."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from agent.booking.drafts import Draft
from agent.booking.houses import Houses
from agent.booking.places import Place
from agent.booking.request import Request, as_hour
from agent.booking.wording import asking
from agent.booking.wording.asking import Question
from agent.language.days import DAY
from agent.language.times import Meal
from agent.language.when import LAST_ORDERS, USUAL_HOUR
from agent.lists.entries import Preferences
from agent.search.hours import Openness, openings_on, openness
from agent.store import Transaction

NUDGE = timedelta(minutes=30)
MOST = 6
PARTIES = (1, 2, 3, 4, 5, 6)
LAST_SEATING = timedelta(minutes=45)
HALF_HOURS = tuple(time(hour, minute) for hour in range(7, 24) for minute in (0, 30))


async def next_question(
    tx: Transaction, houses: Houses, draft: Draft, place: Place, usual: Preferences, now: datetime
) -> Question | None:
    request = draft.request
    if (count := request.loose_number) is not None:
        return asking.hour_or_heads(as_hour(request, count, now), count)
    if request.missing == "day":
        days = request.days or likely_days(place, request, usual, now)
        return asking.which_day(days, now, choice=bool(request.days))
    if request.missing == "time":
        if request.times:
            return asking.what_time(request.times, choice=True)
        free = open_times(place, request, now)
        if place.venue_id:
            party = max(request.parties, default=None)
            free = list(await houses.free_times(tx, place.venue_id, request.days[0], party))
        return asking.what_time(likely_times(free, request, usual), choice=False)
    if request.comes_twice(place.zone):
        return asking.which_of_two(request.moment(request.days[0], request.times[0], place.zone))
    if request.missing == "party":
        return asking.how_many(request.parties or PARTIES, choice=bool(request.parties))
    if draft.was and request.sitting(place.zone) == draft.was:
        nudged = [draft.was.local + NUDGE * step for step in (-1, 1, 2)]
        times = [each.time() for each in nudged if each.date() == draft.was.local.date()]
        return asking.what_changes(times, draft.was.party)
    return None


def answered(request: Request, answer: str) -> Request | None:
    """The request with a button's answer in it, or `None` for what no button of ours says."""
    request, kind, value = request.but(loose_number=None), answer[:1], answer[1:]
    try:
        if kind == "d" and re.fullmatch(r"2[0-9]{7}", value):
            return request.but(days=(date.fromisoformat(value),), fold=None)
        if kind == "t" and re.fullmatch(r"[0-9]{4}", value):
            return request.but(times=(time.fromisoformat(value),), fold=None)
    except ValueError:
        return None
    if kind == "p" and re.fullmatch(r"[0-9]{1,4}", value):
        return request.but(parties=(int(value),))
    return request.but(fold=int(value)) if answer in ("f0", "f1") else None


def likely_days(place: Place, request: Request, usual: Preferences, now: datetime) -> list[date]:
    too_late = now.time() > max(request.times, default=LAST_ORDERS)
    week = [now.date() + DAY * (ahead + too_late) for ahead in range(7)]
    open_days = [day for day in week if openings_on(place.hours, day, place.timezone) != []] or week
    return sorted(open_days, key=lambda day: day.weekday() not in usual.usual_weekdays)[:MOST]


def open_times(place: Place, request: Request, now: datetime) -> list[time]:
    moments = [request.moment(request.days[0], at, place.zone) for at in HALF_HOURS]
    ahead = [moment for moment in moments if moment > now]
    seating = [moment for moment in ahead if seats_at(place.hours, moment, place.timezone)]
    return [each.time() for each in seating or ahead]


def likely_times(free: Sequence[time], request: Request, usual: Preferences) -> list[time]:
    aim = USUAL_HOUR[request.meal or Meal.DINNER]
    if usual.usual_times and request.meal is None:
        aim = time.fromisoformat(usual.usual_times[0])
    nearest = sorted(free, key=lambda at: (abs(minutes(at) - minutes(aim)), -minutes(at)))
    return sorted(nearest[:MOST])


def seats_at(hours: str | None, moment: datetime, zone: str = "") -> bool:
    """Not known to be closed then, or about to close."""
    states = (openness(hours, each, zone=zone) for each in (moment, moment + LAST_SEATING))
    return Openness.CLOSED not in states


def minutes(at: time) -> int:
    return at.hour * 60 + at.minute
