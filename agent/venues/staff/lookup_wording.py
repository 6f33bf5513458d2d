"""What the bot says when the staff look something up."""

from collections.abc import Sequence
from datetime import date, datetime

from agent.chat.replies import Button, File, Line, Reply, bold, dotted, line, reply
from agent.domain.venues import Venue
from agent.language import formatting
from agent.text import counted, shorten
from agent.venues import wording
from agent.venues.occupancy import Obstacle, Occupancy
from agent.venues.reservations import GuestHistory, Reservation, Status
from agent.venues.staff.day_schedule import DaySchedule
from agent.venues.staff.notifications import booking_notice, entry, order, state
from agent.venues.staff.wording import BUTTON_ROWS, seat_button, span, wait_in_words

NOT_YET = "That is still to come. Say, “report” or “report last month”."


def day_listing(schedule: DaySchedule, now: datetime) -> Reply:
    venue, is_today = schedule.venue, schedule.day == schedule.venue.service_day(now)
    expected = [each for each in schedule.parties if is_today and each.status is Status.BOOKED]
    is_unusual = (
        venue.special_day(schedule.day) or wording.open_or_closed(venue, schedule.day) == "closed"
    )
    return reply(
        line(bold(_heading(schedule))),
        f"It is {wording.hours_on(venue, schedule.day)}." if is_unusual else None,
        _covers(schedule.coming) if schedule.coming else "No bookings.",
        *(
            entry(venue, each, history=schedule.histories.get(each.id), late=each.is_late(now))
            for each in schedule.parties
        ),
        *(
            f"Table {venue.rules.table_name(each.table)} is blocked "
            f"{span(venue, each.starts, each.ends)}."
            for each in schedule.blocks
        ),
        buttons=[_door_buttons(each) for each in expected[:BUTTON_ROWS]],
    )


def pictured(schedule: DaySchedule, picture: bytes) -> Reply:
    file = File(name=f"book-{schedule.day}.png", content=picture, picture=True)
    return reply(_heading(schedule), file=file)


def nothing_booked(day: date) -> Reply:
    return reply(f"No bookings on {formatting.day(day)} at any of your venues.")


def several_days(schedules: Sequence[DaySchedule], days: Sequence[date]) -> Reply:
    is_one_venue, lines = len(schedules) == len(days), list[Line | None]()
    for day in days:
        shown = [
            each for each in schedules if each.day == day and (is_one_venue or not each.is_blank)
        ]
        parts = (_summary(b) if is_one_venue else f"{b.venue.title}: {_summary(b)}" for b in shown)
        lines.append(
            dotted(bold(formatting.short_day(day)), *parts or (), None if shown else "none")
        )
    busy = [day for day in days if any(each.parties for each in schedules if each.day == day)][:8]
    where = f" at {schedules[0].venue.title}" if is_one_venue else ""
    buttons = [order(formatting.short_day(day), f"{day}{where}") for day in busy]
    return reply(
        line(bold(f"{_days(days)}{where}")),
        _covers([party for each in schedules for party in each.coming]),
        *lines,
        buttons=[buttons[:4], buttons[4:]],
    )


def allergies(schedules: Sequence[DaySchedule], days: Sequence[date]) -> Reply:
    """Access needs come too, since the same briefing covers them."""
    lines: list[Line | None] = []
    for schedule in schedules:
        stated = [
            _need_line(schedule.venue, party, needs)
            for party in schedule.at_tables
            if party.status is not Status.LEFT
            and (needs := [*schedule.allergies(party), *party.needs.access])
        ]
        lines += [line(bold(_heading(schedule))), *stated] if stated else []
    if not lines:
        return reply(f"No booking for {_days(days)} has an allergy or access need noted.")
    return reply("Allergies, diets and access needs:", *lines)


def found(venue: Venue, party: Reservation, history: GuestHistory | None, now: datetime) -> Reply:
    has_no_number = "No phone number on this booking." if not party.guest.phone else None
    heading = state(party).capitalize()
    notice = booking_notice(heading, venue, party, has_no_number, history=history)
    is_today = venue.service_day(party.starts) == venue.service_day(now)
    is_expected = is_today and party.status is Status.BOOKED
    return reply(*notice.lines, buttons=[_door_buttons(party)] if is_expected else [])


def more_found(count: int) -> Reply:
    return reply(f"And {count} more. Add a day or a first name to narrow it down.")


def not_found(guest: str) -> str:
    return (
        f"No booking under “{shorten(guest, 60)}”." if guest else "Nobody is in the book for that."
    )


def free_times(venue: Venue, day: date, size: int, times: Sequence[datetime]) -> Reply:
    name, clocks = wording.title(venue), ", ".join(wording.clock(venue, at) for at in times)
    if times:
        return reply(f"{name} has a table for {size} on {formatting.day(day)} at {clocks}.")
    return reply(f"{name} has no table for {size} then. It is {wording.hours_on(venue, day)}.")


def free_now(occupancy: Occupancy, now: datetime, size: int, quoted: datetime | None) -> Reply:
    wait = wait_in_words(occupancy.venue, quoted, now) if quoted else "no table before closing"
    return reply(*_free_tables(occupancy, now, "now"), f"For {size} at the door: {wait}.")


def free_at(
    occupancy: Occupancy,
    starts: datetime,
    size: int | None,
    obstacle: Obstacle | None,
    nearest: Sequence[datetime],
) -> Reply:
    venue = occupancy.venue
    tables = _free_tables(occupancy, starts, f"on {wording.when(venue, starts)}")
    if obstacle is None:
        best = size and occupancy.tables_for(size, starts)
        return reply(
            *tables, f"For {size}: {wording.tables_in_words(venue, best)}." if best else None
        )
    is_only_full = obstacle is Obstacle.FULL and size is None
    clocks = ", ".join(wording.clock_on(venue, at, starts) for at in nearest)
    return reply(
        *(tables if is_only_full else [wording.why_not(venue, obstacle, starts, size or 1)]),
        f"Nearest times: {clocks}." if clocks else None,
    )


def exported(file: File, count: int) -> Reply:
    if not count:
        return reply("There are no bookings to export.")
    return reply(f"{counted(count, 'booking')}, with guests' details and your notes.", file=file)


def _free_tables(occupancy: Occupancy, starts: datetime, when: str) -> list[Line | str | None]:
    venue, rules = occupancy.venue, occupancy.venue.rules
    free = occupancy.free_tables(starts, starts + rules.dining_time)
    tables = (
        f"table {rules.table_name(n)} ({counted(seats, 'seat')})" for n, seats in free.items()
    )
    return [
        line(bold(f"Free at {wording.title(venue)} {when}")),
        ", ".join(tables) or "No table is free for a whole sitting.",
    ]


def _need_line(venue: Venue, party: Reservation, needs: Sequence[str]) -> Line | None:
    unconfirmed = party.unconfirmed_needs.all
    said = (
        f"{each} (not confirmed)" if each in unconfirmed else each for each in dict.fromkeys(needs)
    )
    return dotted(
        bold(wording.clock(venue, party.starts)),
        f"{party.guest.name}, {party.party}",
        wording.tables_in_words(venue, party.tables),
        "; ".join(said),
    )


def _door_buttons(party: Reservation) -> list[Button]:
    no_show = order(f"No-show {shorten(party.guest.name, 20)}", f"no-show {party.reference}")
    return [seat_button(party), no_show]


def _heading(schedule: DaySchedule) -> str:
    return f"{wording.title(schedule.venue)} · {formatting.day(schedule.day)}"


def _days(days: Sequence[date]) -> str:
    return " to ".join(map(formatting.day, dict.fromkeys((days[0], days[-1]))))


def _covers(parties: Sequence[Reservation]) -> str:
    heads = sum(each.party for each in parties)
    return f"{counted(len(parties), 'party', 'parties')}, {counted(heads, 'cover')}"


def _summary(schedule: DaySchedule) -> str:
    hours = wording.open_or_closed(schedule.venue, schedule.day)
    parts = [
        *([_covers(schedule.coming)] if schedule.coming else []),
        *(f"event: {each.guest.name}" for each in schedule.coming if each.is_event),
        *([hours] if hours == "closed" or schedule.venue.special_day(schedule.day) else []),
    ]
    return ", ".join(parts) or "none"
