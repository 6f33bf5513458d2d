"""Bookings as a CSV file: exporting ours, and parsing another system's."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from agent.booking.table_request import LARGEST_PARTY
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language.times import parse_time
from agent.lists.field_parsing import day_comes_first, parse_date
from agent.text import fold, listed, shorten
from agent.transfer.columns import escape_formula, unescape_formula
from agent.transfer.tabular_files import Row, read_table
from agent.venues.guest_details import LONGEST_NAME, LONGEST_NEED
from agent.venues.importing import cells, wording
from agent.venues.repository import VenueRepositories
from agent.venues.reservations import (
    CONFIRMED,
    BookingSource,
    Guest,
    GuestNeeds,
    Reservation,
    StaffBooking,
    Status,
    take_reference,
)
from agent.venues.staff.parsing import SittingEnd
from agent.venues.venue_names import venues_called
from agent.venues.vocabulary import BOOKING_HEADINGS, STATUSES

EXPORTED = CONFIRMED | {Status.LEFT, Status.NO_SHOW, Status.CANCELLED}
EVENT = "event"

_CLOCK = re.compile(r"(?<=[\sT])(\d\d?:\d\d)(?::\d\d)?( ?[ap]m)?(Z|[+-]\d\d:?\d\d)?$", re.I)


class BookingRow(NamedTuple):
    line: int
    venue: Venue
    booking: StaffBooking
    status: Status


class BookingsFile(NamedTuple):
    rows: Sequence[BookingRow]
    remarks: Sequence[str]


async def exported(
    house: VenueRepositories,
    venues: Sequence[Venue],
    since: datetime | None = None,
    until: datetime | None = None,
) -> tuple[str, int]:
    """The file, and how many bookings it has."""
    by_id = {venue.id: venue for venue in venues}
    found = await house.reservations.find(
        EXPORTED, venue_ids=by_id, ending_after=since, starting_before=until
    )
    # A place on the waitlist can be cancelled too, and never was a booking.
    booked = [each for each in found if each.booked_at or each.status is not Status.CANCELLED]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(spellings[0] for spellings in BOOKING_HEADINGS.values())
    for each in booked:
        values = _values(by_id[each.venue_id], each)
        writer.writerow(escape_formula(values[field]) for field in BOOKING_HEADINGS)
    return text.getvalue(), len(booked)


def parse_bookings(
    content: bytes, file_name: str, venues: Sequence[Venue], day_first: bool | None = None
) -> BookingsFile:
    """Raises a `Refusal` that names every faulty line."""
    table = read_table(content, file_name, BOOKING_HEADINGS, "date")
    if day_first is None:
        day_first = day_comes_first(row.values.get("date", "") for row in table.rows)
    rows, faults, remarks = [], [], wording.unread(table)
    for row in table.rows:
        if row.cells == table.header:
            continue
        if footer := cells.footer(row):
            remarks.append(wording.no_venue(row.number, footer))
        elif row.overflows:
            faults.append(wording.overflows(row.number))
        else:
            try:
                rows.append(_parse_row(row, venues, day_first))
            except Refusal as fault:
                faults.append(f"Line {row.number}: {fault}")
    if faults or not rows:
        raise Refusal(wording.refused(file_name, faults, "bookings"))
    return BookingsFile(rows, remarks)


def _values(venue: Venue, booking: Reservation) -> dict[str, str]:
    needs = {kind: "; ".join(stated) for kind, stated in booking.needs}
    return {
        **needs,
        "reference": booking.reference,
        "venue": venue.title,
        "date": f"{venue.local(booking.starts):%Y-%m-%d}",
        "time": f"{venue.local(booking.starts):%H:%M}",
        "until": f"{venue.local(booking.ends):%H:%M}",
        "party": str(booking.party),
        "name": booking.guest.name,
        "phone": booking.guest.phone or "",
        "email": booking.guest.email or "",
        "tables": "; ".join(map(venue.rules.table_name, booking.tables)),
        "status": booking.status,
        "source": EVENT if booking.is_event else booking.source,
        "requests": needs["notes"],
        "notes": "; ".join(booking.staff_notes),
    }


def _parse_row(row: Row, venues: Sequence[Venue], day_first: bool | None) -> BookingRow:
    values = {f: unescape_formula(c) for f, c in row.values.items() if not cells.is_blank(c)}
    venue = _venue(values.get("venue"), venues)
    starts, source = _starts(values, venue, day_first), fold(values.get("source", ""))
    end = SittingEnd(at=_time(values["until"], "until")) if "until" in values else None
    needs = {kind: _items(values.get(kind)) for kind in GuestNeeds.model_fields}
    guest = Guest(
        name=shorten(values.get("name", "Guest"), LONGEST_NAME),
        phone=shorten(values.get("phone", ""), LONGEST_NAME) or None,
        email=shorten(values.get("email", ""), LONGEST_NEED) or None,
        wishes=GuestNeeds(**{**needs, "notes": _items(values.get("requests"))}),
    )
    booking = StaffBooking(
        venue_id=venue.id,
        starts=starts,
        party=_party(values.get("party", "")),
        guest=guest,
        source=BookingSource.WALK_IN if source == "walk in" else BookingSource.PHONE,
        tables=_tables(values.get("tables", ""), venue),
        length=end.length_from(starts, venue) if end else None,
        is_event=source == EVENT,
        staff_notes=_items(values.get("notes")),
        reference=take_reference(values.get("reference", ""))[0],
    )
    return BookingRow(row.number, venue, booking, _status(values.get("status", "")))


def _venue(name: str | None, venues: Sequence[Venue]) -> Venue:
    named = venues_called(name, venues) if name else venues
    if len(named) != 1:
        raise Refusal(wording.not_a_venue(name))
    return named[0]


def _starts(values: Mapping[str, str], venue: Venue, day_first: bool | None) -> datetime:
    """The time may be in the date's own cell."""
    written = values.get("date", "")
    clock = _CLOCK.search(written)
    day = _date(written[: clock.start() - 1].strip(" ,") if clock else written, day_first)
    at = _time(values.get("time") or (f"{clock[1]}{clock[2] or ''}" if clock else ""), "time")
    zone = datetime.strptime(clock[3].upper(), "%z").tzinfo if clock and clock[3] else venue.zone
    return datetime.combine(day, at, zone).astimezone(UTC)


def _date(cell: str, day_first: bool | None) -> date:
    try:
        day = parse_date(cell, day_first)
    except Refusal as fault:
        raise Refusal(wording.bad_date(cell, str(fault))) from None
    if day is None or not 2000 <= day.year < 3000:
        raise Refusal(wording.must_be("date", cell, "a date such as 2026-12-25"))
    return day


def _time(cell: str, field: str) -> time:
    """A file's 10:30 and 11:00 are the morning's, and its 7:30 the evening's, as 07:30 is not."""
    readings = parse_time(f"at {cell}")
    if not readings or not re.fullmatch(r"[\d:.h ]+(?:[ap]\.?m?\.?)?|noon|midnight", cell, re.I):
        raise Refusal(wording.must_be(field, cell, "a time such as 19:30 or 7:30 pm"))
    if re.match(r"1[01][:.]\d\d(?::00)?$", cell):
        return readings[0].replace(hour=readings[0].hour % 12)
    if len(readings) > 1:
        raise Refusal(wording.must_be(field, cell, "a time with its am or pm"))
    return readings[0]


def _party(cell: str) -> int:
    try:
        size = cells.whole_number(cell)
    except ValueError as expected:
        raise Refusal(wording.must_be("party", cell, str(expected))) from None
    if size > LARGEST_PARTY:
        raise Refusal(wording.must_be("party", cell, f"at most {LARGEST_PARTY}"))
    return size


def _tables(cell: str, venue: Venue) -> tuple[int, ...]:
    names = filter(None, map(str.strip, re.split(r"[;,+&/]|\band\b", cell)))
    called = [venue.rules.tables_called(each.removesuffix(".0")) for each in names]
    if not all(called):
        raise Refusal(wording.must_be("table", cell, f"one of the tables at {venue.title}"))
    return tuple(sorted({number for tables in called for number in tables}))


def _status(cell: str) -> Status:
    for status, spellings in STATUSES.items():
        if fold(cell) in spellings:
            return Status(status)
    raise Refusal(wording.must_be("status", cell, listed(STATUSES, "or")))


def _items(cell: str | None) -> tuple[str, ...]:
    return tuple(
        shorten(each, LONGEST_NEED) for each in cells.items(cell or "", commas_separate=False)
    )
