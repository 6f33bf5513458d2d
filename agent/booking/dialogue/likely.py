"""The answers worth a button: the usual ones first, and none that is past or closed."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from agent.booking.places import Place
from agent.booking.request import Request
from agent.language.days import DAY
from agent.language.times import Meal
from agent.language.when import LAST_ORDERS, USUAL_HOUR
from agent.lists.entries import Preferences
from agent.search.hours import Openness, openings_on, openness

MOST = 6
PARTIES = (1, 2, 3, 4, 5, 6)
LAST_SEATING = timedelta(minutes=45)
HALF_HOURS = tuple(time(hour, minute) for hour in range(7, 24) for minute in (0, 30))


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
