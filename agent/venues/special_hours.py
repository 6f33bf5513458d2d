"""What a day's hours become when the staff close part of it, or set them anew."""

from collections.abc import Iterable
from datetime import date, datetime, time

from agent.domain.hours import openings_on
from agent.domain.venues import DAY_TURNS_AT, SpecialDay, Venue
from agent.language.times import Meal

MEAL_HOURS: dict[Meal, tuple[time, time | None]] = {
    Meal.BREAKFAST: (DAY_TURNS_AT, time(11)),
    Meal.LUNCH: (time(11), time(16)),
    Meal.DINNER: (time(16), None),
}

Service = tuple[datetime, datetime]


def closed_between(venue: Venue, day: date, starts: time | None, ends: time | None) -> SpecialDay:
    """Without `starts` it is closed from opening, and without `ends` until closing."""
    services = _services(venue, day)
    left: list[Service] = []
    if starts is not None:
        left += [(opens, min(closes, venue.instant(day, starts))) for opens, closes in services]
    if ends is not None:
        left += [(max(opens, venue.instant(day, ends)), closes) for opens, closes in services]
    return _special_day(venue, day, left)


def open_between(venue: Venue, day: date, starts: time | None, ends: time | None) -> SpecialDay:
    """Given one end only, that end of the day moves and the rest stays as it is."""
    if starts is not None and ends is not None:
        return _special_day(venue, day, [(venue.instant(day, starts), venue.instant(day, ends))])
    services = _services(venue, day)
    if starts is not None:
        opens = venue.instant(day, starts)
        if services := [each for each in services if opens < each[1]]:
            services[0] = opens, services[0][1]
    elif ends is not None:
        closes = venue.instant(day, ends)
        if services := [each for each in services if each[0] < closes]:
            services[-1] = services[-1][0], closes
    return _special_day(venue, day, services)


def _services(venue: Venue, day: date) -> list[Service]:
    return [
        (opens.replace(tzinfo=venue.zone), closes.replace(tzinfo=venue.zone))
        for opens, closes in openings_on(venue.hours, day, venue.timezone) or ()
    ]


def _special_day(venue: Venue, day: date, services: Iterable[Service]) -> SpecialDay:
    """A service that would begin after midnight is dropped: it would read as that morning's."""
    hours = (
        f"{venue.local(opens):%H:%M}-{venue.local(closes):%H:%M}".replace("-00:00", "-24:00")
        for opens, closes in sorted(services)
        if opens < closes and venue.local(opens).date() == day
    )
    return SpecialDay(day=day, hours=",".join(hours))
