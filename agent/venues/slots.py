"""The times at which a venue seats people, going by its hours alone."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from agent.domain.hours import openings_on
from agent.domain.venues import Venue, service_day

DAY = timedelta(days=1)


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
    """The stretches of service around `day` as instants, joined where one runs into the next."""
    services: list[tuple[datetime, datetime]] = []
    for around in (day - DAY, day, day + DAY):
        for opening in openings_on(hours, around, zone.key) or ():
            opens, closes = (wall.replace(tzinfo=zone).astimezone(UTC) for wall in opening)
            if services and opens <= services[-1][1]:
                opens, earlier_close = services.pop()
                closes = max(closes, earlier_close)
            services.append((opens, closes))
    return tuple(services)
