"""A venue's hours: the times at which it seats people, and a day's hours once staff change them."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from agent.domain.hours import LUNCH_ENDS_BY, openings_on
from agent.domain.venues import SpecialDay, Venue, service_day
from agent.language.days import DAY
from agent.language.times import Mealtime

LUNCH_BEGINS = time(11)
# A service that opens this little before a meal's usual hour is that meal's.
EARLY_OPENING = timedelta(hours=2)

Service = tuple[datetime, datetime]


def slots_on(venue: Venue, day: date) -> tuple[datetime, ...]:
    """Every time that a guest may ask for on that service day."""
    return _slots(venue.hours, venue.zone, venue.rules.slot, _margin(venue), day)


def seats_at(venue: Venue, starts: datetime) -> bool:
    """Whether `starts` lies between an opening and its last seating, on a slot or not."""
    services = _services(venue.hours, venue.zone, venue.service_day(starts))
    margin = _margin(venue)
    return any(opens <= starts < closes and starts <= closes - margin for opens, closes in services)


def closing_time(venue: Venue, moment: datetime) -> datetime | None:
    """The end of the service that is under way at `moment`, if one is."""
    services = _services(venue.hours, venue.zone, venue.service_day(moment))
    return next((closes for opens, closes in services if opens <= moment < closes), None)


def is_open_at(venue: Venue, moment: datetime) -> bool:
    closed = venue.is_closed_on(venue.service_day(moment))
    return not closed and closing_time(venue, moment) is not None


def _margin(venue: Venue) -> timedelta:
    rules = venue.rules
    return rules.dining_time if rules.last_seating is None else rules.last_seating


@lru_cache(maxsize=4096)
def _slots(
    hours: str, zone: ZoneInfo, step: timedelta, margin: timedelta, day: date
) -> tuple[datetime, ...]:
    return tuple(
        slot
        for opens, closes in _services(hours, zone, day)
        for slot in _round_times(opens, closes, step, zone)
        if slot <= closes - margin and service_day(slot, zone) == day
    )


def _round_times(
    opens: datetime, closes: datetime, step: timedelta, zone: ZoneInfo
) -> Iterator[datetime]:
    """The opening time, then round times: a door that opens at 5:15 still seats at 7."""
    yield opens
    wall = opens.astimezone(zone).replace(tzinfo=None)
    since_midnight = wall - datetime.combine(wall.date(), time())
    on_the_clock = not timedelta(hours=1) % step
    slot = opens + step - (since_midnight % step if on_the_clock else timedelta())
    while slot < closes:
        # The hour that repeats when the clocks go back could not be told apart in a message.
        if not slot.astimezone(zone).fold:
            yield slot
        slot += step


@lru_cache(maxsize=4096)
def _services(hours: str, zone: ZoneInfo, day: date) -> tuple[tuple[datetime, datetime], ...]:
    """The periods of service around `day` as instants, joined where one runs into the next."""
    services: list[tuple[datetime, datetime]] = []
    for around in (day - DAY, day, day + DAY):
        for opening in openings_on(hours, around, zone.key) or ():
            opens, closes = (wall.replace(tzinfo=zone).astimezone(UTC) for wall in opening)
            if services and opens <= services[-1][1]:
                opens, earlier_close = services.pop()
                closes = max(closes, earlier_close)
            services.append((opens, closes))
    return tuple(services)


def meal_hours(venue: Venue, day: date, meal: Mealtime) -> tuple[time | None, time | None]:
    """When that meal begins and ends, where `None` is the day's own beginning or end."""
    openings = [opens for opens, _ in _local_services(venue, day)]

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
    services = _local_services(venue, day)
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
    services = _local_services(venue, day)
    if starts is not None:
        opens = venue.instant(day, starts)
        if services := [each for each in services if opens < each[1]]:
            services[0] = opens, services[0][1]
    elif ends is not None:
        closes = venue.instant(day, ends)
        if services := [each for each in services if each[0] < closes]:
            services[-1] = services[-1][0], closes
    return _special_day(venue, day, services)


def _local_services(venue: Venue, day: date) -> list[Service]:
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
