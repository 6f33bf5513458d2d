"""A table as a calendar file, which a phone opens with one tap."""

from datetime import UTC, timedelta

from agent.booking.table_request import Sitting
from agent.chat.replies import File
from agent.text import fold, shorten
from agent.values import now

USUAL_LENGTH = timedelta(hours=2)


def calendar_file(
    uid: str,
    place: str,
    sitting: Sitting,
    *,
    revision: int = 0,
    length: timedelta = USUAL_LENGTH,
    address: str | None = None,
    note: str | None = None,
    cancelled: bool = False,
) -> File:
    """A later `revision` with the same `uid` replaces the event instead of adding a second."""
    from icalendar import Calendar, Event

    # UTC needs no zone definition, and is exact in the hour that a change of clocks repeats.
    starts = sitting.starts_at.astimezone(UTC)
    event = Event()
    for name, value in {
        "uid": f"{uid}@tablescout",
        "sequence": revision,
        "dtstamp": now(),
        "dtstart": starts,
        "dtend": starts + length,
        "summary": f"{place}, table for {sitting.party}",
        "location": address,
        "description": note,
        "status": "CANCELLED" if cancelled else None,
    }.items():
        if value is not None:
            event.add(name, value)
    calendar = Calendar()
    calendar.add("prodid", "-//Tablescout//Bookings//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "CANCEL" if cancelled else "PUBLISH")
    calendar.add_component(event)
    stem = "-".join(fold(shorten(place, 40)).split()) or "table"
    return File(name=f"{stem}-{sitting.local:%Y-%m-%d}.ics", content=calendar.to_ical())
