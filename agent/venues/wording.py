"""The words for a reservation that guests, staff and the operator all share."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from agent.chat.place_refs import PlaceRef
from agent.chat.replies import Line, PlaceShown, line
from agent.domain.hours import day_in_words
from agent.domain.venues import Venue
from agent.language import formatting
from agent.text import counted, listed
from agent.venues.occupancy import Obstacle
from agent.venues.opening_hours import is_open_at, slots_on
from agent.venues.reservations import Guest, Reservation, Status

NO_SUCH_BOOKING = "I can't find that booking."
NO_SUCH_VENUE = "That restaurant no longer takes bookings here."

STATUS_WORDS = {
    Status.REQUESTED: "waiting for the staff's answer",
    Status.WAITING: "on the waitlist",
    Status.HELD: "held, not yet taken",
    Status.BOOKED: "booked",
    Status.SEATED: "seated",
    Status.LEFT: "finished",
    Status.NO_SHOW: "marked as a no-show",
    Status.CANCELLED: "cancelled",
    Status.REPLACED: "replaced by a later booking",
    Status.DECLINED: "declined",
    Status.LAPSED: "lapsed",
}
_NEED_LABELS = {
    "allergies": "Allergies and diet",
    "access": "Access",
    "occasion": "Occasion",
    "seating": "Seating wish",
    "notes": "Note",
}


def shown(venue: Venue) -> PlaceShown:
    """What a reply is about, so that a later "it" or "there" means this venue."""
    return PlaceShown(name=venue.name, ref=str(PlaceRef("venue", venue.id)))


def title(venue: Venue) -> str:
    return f"{venue.title} (sample)" if venue.sample else venue.title


def when(venue: Venue, moment: datetime) -> str:
    return formatting.moment(venue.local(moment))


def clock(venue: Venue, moment: datetime) -> str:
    return formatting.clock(venue.local(moment))


def clock_on(venue: Venue, moment: datetime, beside: datetime) -> str:
    """`7 pm`, or `Sat Mar 9 at 7 pm` when it is not on the date of `beside`."""
    local = venue.local(moment)
    if local.date() == venue.local(beside).date():
        return formatting.clock(local)
    return f"{formatting.short_day(local)} at {formatting.clock(local)}"


def sitting(venue: Venue, starts: datetime, party: int) -> str:
    return f"{when(venue, starts)} for {party}"


def tables_in_words(venue: Venue, tables: Sequence[int]) -> str:
    if len(tables) > 2 and set(tables) == set(venue.rules.table_numbers):
        return "every table"
    return f"table{'s' if len(tables) > 1 else ''} {listed(map(venue.rules.table_name, tables))}"


def open_or_closed(venue: Venue, day: date) -> str:
    hours = day_in_words(venue.hours, day, venue.timezone) or "closed"
    return "closed" if hours == "closed" else f"open {hours.removeprefix('open ')}"


def hours_on(venue: Venue, day: date) -> str:
    """`closed on Friday, March 5 (flood)`, or `open 5–10 pm on Friday, March 5`."""
    special = venue.special_day(day)
    reason = f" ({special.reason})" if special and special.reason else ""
    return f"{open_or_closed(venue, day)} on {formatting.day(day)}{reason}"


def special_hours(venue: Venue, moment: datetime) -> str | None:
    """A sentence, if that service day's hours are not the usual ones."""
    day = venue.service_day(moment)
    return f"{title(venue)} is {hours_on(venue, day)}." if venue.special_day(day) else None


def length_in_words(length: timedelta) -> str:
    minutes = round(length / timedelta(minutes=1))
    if minutes > 72 * 60 and not minutes % (24 * 60):
        return counted(minutes // (24 * 60), "day")
    if minutes and not minutes % 60:
        return counted(minutes // 60, "hour")
    return counted(minutes, "minute")


def need_lines(guest: Guest) -> list[Line | None]:
    """Each need once, under the first heading that it belongs to."""
    lines, shown = [], set[str]()
    for kind, stated in guest.wishes:
        if fresh := [need for need in stated if need not in shown]:
            lines.append(line(f"{_NEED_LABELS[kind]}: {'; '.join(fresh)}"))
        shown.update(stated)
    return lines


def notification(venue: Venue, reservation: Reservation) -> str:
    ways = [
        "write in the chat where you booked" if reservation.chat_id else None,
        f"call {venue.phone}" if venue.phone else None,
    ]
    how = listed(filter(None, ways), "or") if reservation.status is Status.BOOKED else None
    lines = (
        f"{sitting(venue, reservation.starts, reservation.party)}.",
        f"Reference {reservation.reference}.",
        special_hours(venue, reservation.starts)
        if reservation.status is Status.CANCELLED
        else None,
        venue.address,
        how and f"To keep it, do nothing. To change or cancel, {how}.",
    )
    return "\n".join(filter(None, lines))


def why_not(venue: Venue, obstacle: Obstacle, starts: datetime, party: int) -> str:
    name, rules, day = title(venue), venue.rules, formatting.day(venue.service_day(starts))
    is_shut = obstacle in (Obstacle.CLOSED_DATE, Obstacle.NOT_SEATING)
    if is_shut and not is_open_at(venue, starts) and (special := special_hours(venue, starts)):
        return special
    match obstacle:
        case Obstacle.PAST:
            return f"{when(venue, starts)} has already passed."
        case Obstacle.TOO_SOON:
            return f"{name} needs {length_in_words(rules.notice)} between booking and arriving."
        case Obstacle.TOO_FAR:
            opens = when(venue, starts - rules.booking_window)
            window = length_in_words(rules.booking_window)
            return f"{name} takes bookings up to {window} ahead. That time opens on {opens}."
        case Obstacle.NOT_SEATING if slots := slots_on(venue, venue.service_day(starts)):
            first, last = clock(venue, slots[0]), clock(venue, slots[-1])
            span = "" if slots[0] < starts < slots[-1] else f" Tables start from {first} to {last}."
            on = formatting.day(venue.local(starts))
            return f"{name} doesn't seat at {clock(venue, starts)} on {on}.{span}"
        case Obstacle.CLOSED_DATE | Obstacle.NOT_SEATING:
            return f"{name} is closed on {day}."
        case Obstacle.BETWEEN_SLOTS:
            step = length_in_words(rules.slot).removeprefix("1 ")
            return f"{name} seats every {step}, so not at {clock(venue, starts)}."
        case Obstacle.TOO_LARGE:
            return f"A party of more than {rules.party_limit} at {name} needs the staff's yes."
        case Obstacle.FULL:
            return f"{name} has no table for {party} on {when(venue, starts)}."
