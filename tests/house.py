"""Invented venues and parties for the house tests."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from agent.domain.venues import HouseRules, Listing, Venue, VenueDetails
from agent.venues.reservations import Guest, Reservation, Status, TableRequest

ZONE = "America/New_York"
DAY = timedelta(days=1)
FRIDAY = date(2049, 3, 5)
"""So far ahead that no timer rings by the database's own clock."""


def at(clock, day=FRIDAY):
    return datetime.combine(day, time.fromisoformat(clock), ZoneInfo(ZONE)).astimezone(UTC)


NOON = at("12:00")


def clocks(moments):
    return [f"{moment.astimezone(ZoneInfo(ZONE)):%H:%M}" for moment in moments]


def venue(name="Quince", id=1, details=None, **rules):
    details = {"timezone": ZONE, **(details or {})}
    return Venue(id=id, name=name, rules=HouseRules(**rules), **details)


def listing(name="Quince", **rules):
    return Listing(details=VenueDetails(name=name, timezone=ZONE, rules=HouseRules(**rules)))


def request(venue_id, clock="19:00", party=2, name="Ada", day=FRIDAY, **more):
    starts = at(clock, day)
    return TableRequest(
        venue_id=venue_id, starts=starts, party=party, guest=Guest(name=name), **more
    )


def party(id, tables, size=2, clock="19:00", status=Status.BOOKED):
    asked = request(1, clock, size)
    ends = asked.starts + timedelta(minutes=90)
    return Reservation(
        **dict(asked), id=id, reference=f"R{id}", status=status, ends=ends, tables=tables
    )
