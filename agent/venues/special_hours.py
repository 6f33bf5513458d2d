"""What a day's hours become when the staff close part of it, or set them anew."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from agent.domain.hours import LUNCH_ENDS_BY, openings_on
from agent.domain.venues import SpecialDay, Venue
from agent.language.times import Mealtime

LUNCH_BEGINS = time(11)
# A service that opens this little before a meal's usual hour is that meal's.
EARLY_OPENING = timedelta(hours=2)

Service = tuple[datetime, datetime]


def meal_hours(venue: Venue, day: date, meal: Mealtime) -> tuple[time | None, time | None]:
    """When that meal begins and ends, where `None` is the day's own beginning or end."""
    openings = [opens for opens, _ in _services(venue, day)]

    def begins(usual: time) -> time:
        latest = venue.instant(day, usual)
        return next((at.time() for at in openings if latest - EARLY_OPENING <= at <= latest), usual)

    lunch, dinner = begins(LUNCH_BEGINS), begins(LUNCH_ENDS_BY)
    hours = {Mealtime.BREAKFAST: (None, lunch), Mealtime.LUNCH: (lunch, dinner)}
    return hours.get(meal, (dinner, None))


def during(
    meal: Mealtime | None, venue: Venue, day: date, times: Iterable[datetime]
) -> list[datetime]:
    """Those of a day's `times` that are for that meal, or all of them without one."""
    first, last = meal_hours(venue, day, meal) if meal else (None, None)
    begins, ends = venue.day_span(day)
    begins = begins if first is None else venue.instant(day, first)
    ends = ends if last is None else venue.instant(day, last)
    return [at for at in times if begins <= at < ends]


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
