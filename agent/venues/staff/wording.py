"""What the bot says in a staff chat."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby
from math import ceil
from typing import TYPE_CHECKING

from agent.chat.replies import (
    Button,
    Line,
    Reply,
    bold,
    button,
    code,
    dotted,
    line,
    reply,
    say_button,
)
from agent.domain.venues import SpecialDay, Venue
from agent.language import formatting
from agent.text import counted, listed, shorten
from agent.venues import wording
from agent.venues.opening_hours import seats_at
from agent.venues.reseating import Reseating
from agent.venues.reservations import GuestHistory, Reservation, StaffBooking, TableRequest
from agent.venues.staff.notifications import booking_notice, entry, order

if TYPE_CHECKING:
    from agent.venues.staff.parsing import SittingEnd

NOT_STAFF = "This is not a staff chat. To make it one, send /staff and the operator's code."
BAD_CODE = "That code is wrong, used or out of date. Ask the operator for a new one."
LEFT = reply("This is no longer a staff chat.")
NOTHING_DONE = reply("Nothing was changed.")
SET_ASIDE = reply("Set aside for the later message.")
WHICH_TABLE = "Which table? Say, “block table 3 from 6 to 8pm”."
WHICH_DATE = "Which date? Say, “close December 31”."
WHICH_DAYS_BOOK = "Which day's book? Say, “tonight”, “friday” or “next week”, up to a month."
HOW_MANY = "For how many? Say, “walk-in 3”."
WHAT_CHANGE = "To what? Say, “move Ruiz to 8pm”, “to 6 people” or “to table 4”."
NO_SUCH_CONVERSATION = "No guest of yours is in such a chat."
NOTHING_TO_SEND = "What shall I tell them? Put your words after the number."
MISSING = {
    "day": "Which day?",
    "time": "What time?",
    "party": "For how many?",
    "name": "Under what name?",
}
ONE_CHANGE_AT_A_TIME = (
    "Nothing is changed yet. Move the time or the size first, and then the table."
)
WHICH_PARTY = "Which one?"
WHO = "Whose booking? Say, “find Ruiz”."
WHAT_NOTE = "What shall I note? Say, “note on Ruiz: VIP”."
HOW_LONG = "For how long? Say, “extend table 7 by 30 minutes” or “until 10”."
WHICH_HOURS = "Which hours? Say, “open Monday 5-10pm” or “open until midnight on Friday”."
ONE_INTERVAL = "I can take one stretch of time or one meal at a time. Say each on its own."
CHOICE_IS_OLD = "That question is out of date. Say it again."
NOT_FOLLOWED = reply("I didn't follow that, so I've done nothing. This is what the book has:")
STANDS = "The booking stands as it was."
MORE_SINCE = "Not closed yet: someone has booked since I asked."
CALL_DROPPED = "Dropped the phone booking."
BUTTON_ROWS = 6

_EXAMPLES = {
    "Look": (
        ("tonight", "or “friday”, “this week”"),
        ("find Ruiz", "their booking, number and history"),
        ("any allergies tonight?", None),
        ("what's free at 7?", None),
        ("report", "or “export bookings”"),
    ),
    "Book": (
        ("phone booking Ruiz, 4 tomorrow at 8, 202-555-0143", "add “table 4” or “until 11”"),
        ("private event Acme, 26 on Saturday from 6 to 11pm", None),
        ("move Ruiz to 8:30", "or to table 4, 6 people or another venue"),
        ("note on Ruiz: VIP", "never shown to the guest"),
        ("cancel Ruiz", None),
    ),
    "At the door": (
        ("walk-in 2 Garcia", "or “waitlist Garcia 2”, which quotes a wait"),
        ("seated Ruiz", "or “no-show Ruiz”, “table 4 left”"),
        ("extend table 7 by 30 minutes", None),
    ),
    "The room": (
        ("block table 3 from 6 to 8pm", "and “unblock”"),
        ("close Friday for lunch: staff training", "or a range of dates; and “reopen”"),
        ("open Monday 5-10pm", "special hours"),
        ("/staff leave", "to stop being a staff chat"),
    ),
}


def guide(venues: Sequence[Venue], *, for_a_member: bool = False) -> Reply:
    names = listed(map(wording.title, venues)) if len(venues) < 5 else counted(len(venues), "venue")
    lines: list[Line | str | None] = []
    for heading, examples in _EXAMPLES.items():
        lines += ["", line(bold(heading)), *(dotted(code(said), more) for said, more in examples)]
    return reply(
        line(bold(f"Staff chat for {names}")),
        "Bookings and guests' questions arrive here. Anyone in this chat can say:",
        *lines,
        "",
        "Add the venue's name where it isn't clear." if len(venues) > 1 else None,
        "In a Telegram group, put /staff first. In a Slack channel, mention me.",
        buttons=[
            [
                order("Tonight's book", "tonight"),
                say_button("Other commands", "/help all") if for_a_member else None,
            ]
        ],
    )


def choices(question: str, labels: Sequence[str], verb: str, about: int) -> Reply:
    rows = [[button(shorten(each, 60), verb, f"{about}.{at}")] for at, each in enumerate(labels)]
    more = "For any other, say it again with its name or reference."
    return reply(question, more if rows[BUTTON_ROWS:] else None, buttons=rows[:BUTTON_ROWS])


def order_in_words(heading: str, *values: str | None) -> str:
    return " · ".join(filter(None, (heading, *values)))


def party_in_words(party: Reservation) -> str:
    return f"{party.guest.name}, {party.party} ({party.reference})"


def party_label(venue: Venue, party: Reservation) -> str:
    day = formatting.short_day(venue.local(party.starts))
    at = f"{day} {wording.clock(venue, party.starts)}"
    return f"{shorten(party.guest.name, 20)}, {party.party} · {at} · {venue.title}"


def interval_in_words(venue: Venue, starts: datetime, ends: datetime) -> str:
    first, last = venue.service_day(starts), venue.service_day(ends - timedelta(minutes=1))
    if first != last:
        return f"{formatting.day(first)} to {formatting.day(last)}"
    return f"{formatting.day(first)}, {span(venue, starts, ends)}"


def end_in_words(end: "SittingEnd") -> str:
    if end.length is not None:
        sign = "less " if end.length < timedelta() else ""
        return f"{sign}{wording.length_in_words(abs(end.length))}{' in all' * end.is_total}"
    return f"until {'closing' if end.at is None else formatting.clock(end.at)}"


def impossible_length(least: timedelta, most: timedelta) -> str:
    return (
        f"A sitting lasts from {wording.length_in_words(least)} to {wording.length_in_words(most)}."
    )


def done(
    venue: Venue,
    party: Reservation,
    heading: str | None = None,
    history: GuestHistory | None = None,
) -> Reply:
    heading = heading or wording.STATUS_WORDS[party.status].capitalize()
    return booking_notice(heading, venue, party, _too_few_seats(venue, party), history=history)


def answered(asked: Reservation) -> Reply:
    return reply(f"{is_already(asked)} {whether_guest_was_told(asked)}")


def whether_guest_was_told(party: Reservation) -> str:
    return (
        "I've told the guest." if party.chat_id else "They booked by phone, so tell them yourself."
    )


def sent_to(name: str) -> Reply:
    return reply(f"Sent to {name}.")


def booking_question(venue: Venue, asked: StaffBooking) -> Reply:
    what = "private event" if asked.is_event else "booking"
    is_late = not (asked.is_event or seats_at(venue, asked.starts))
    return reply(
        line(bold(f"Take this {what} at {wording.title(venue)}?")),
        dotted(
            wording.sitting(venue, asked.starts, asked.party),
            f"until {wording.clock(venue, asked.starts + asked.length)}" if asked.length else None,
            wording.tables_in_words(venue, asked.tables) if asked.tables else None,
        ),
        dotted(asked.guest.name, asked.guest.phone, asked.guest.email),
        *wording.need_lines(asked.guest),
        f"Staff note: {'; '.join(asked.staff_notes)}" if asked.staff_notes else None,
        _too_few_seats(venue, asked),
        "That is after the last seating." if is_late else None,
        verbs=("book", "take", "reserve"),
    ).about(wording.shown(venue))


def in_the_way(venue: Venue, tables: Sequence[int], parties: Sequence[Reservation]) -> Reply:
    return reply(
        tables_taken(venue, tables),
        *(entry(venue, party) for party in parties),
        "Name other tables or another time, or move these first." if parties else None,
    )


def move_question(
    was: Venue, party: Reservation, venue: Venue, starts: datetime, size: int
) -> Reply:
    where = "" if venue.id == was.id else f"{wording.title(venue)}, "
    return reply(
        line(bold(f"Move to {where}{wording.sitting(venue, starts, size)}?")),
        entry(was, party, dated=True),
        verbs=("move", "change"),
    ).about(wording.shown(venue))


def cannot_change_venue(party: Reservation) -> str:
    what = "a private event" if party.is_event else wording.STATUS_WORDS[party.status]
    return f"{party.guest.name} is {what}, so I can't move them to another venue."


def cancel_question(venue: Venue, party: Reservation) -> Reply:
    return reply(
        line(bold(f"Take this off the book at {wording.title(venue)}?")),
        entry(venue, party, dated=True),
        verbs=("cancel",),
    ).about(wording.shown(venue))


def hours_question(
    venue: Venue,
    days: Sequence[SpecialDay],
    parties: Sequence[Reservation],
    cut_short: Sequence[Reservation],
) -> Reply:
    count, reason = counted(len(parties), "party", "parties"), days[0].reason
    verb = "Change the hours at" if any(each.hours for each in days) else "Close"
    return reply(
        line(bold(f"{verb} {wording.title(venue)}?")),
        *_hours_by_day(venue.with_special_days(days), [each.day for each in days]),
        f"Guests are told: {reason}" if reason else None,
        f"That cancels {count}:" if parties else "That cancels nobody.",
        *(entry(venue, party, dated=len(days) > 1) for party in parties),
        "These stay booked, and would still be eating when you close:" if cut_short else None,
        *(entry(venue, party, dated=len(days) > 1) for party in cut_short),
        verbs=("close", "change", "open"),
    ).about(wording.shown(venue))


def hours_changed(venue: Venue, days: Sequence[date], cancelled: Sequence[Reservation]) -> Reply:
    to_call = [party for party in cancelled if party.chat_id is None]
    told = len(cancelled) - len(to_call)
    return reply(
        *hours_of(venue, days).lines,
        f"I've told {counted(told, 'guest')}." if told else None,
        "These booked by phone, so tell them yourself:" if to_call else None,
        *(entry(venue, party, dated=len(days) > 1) for party in to_call),
    )


def hours_of(venue: Venue, days: Sequence[date]) -> Reply:
    if len(days) == 1:
        return reply(f"{wording.title(venue)} is {wording.hours_on(venue, days[0])}.")
    return reply(line(bold(wording.title(venue))), *_hours_by_day(venue, days))


def reopened(venue: Venue, days: Sequence[date], outside: Sequence[Reservation]) -> Reply:
    return reply(
        "Back to the usual hours.",
        *hours_of(venue, days).lines,
        "These are still booked, outside those hours:" if outside else None,
        *(entry(venue, party, dated=True) for party in outside),
    )


def nothing_to_reopen(venue: Venue, days: Sequence[date]) -> Reply:
    hint = "To open at other times, say, “open Monday 5-10pm”."
    return reply("Those are the usual hours already.", *hours_of(venue, days).lines, hint)


def _hours_by_day(venue: Venue, days: Sequence[date]) -> list[str]:
    """Neighbouring days with the same hours share a line."""

    def run_of(numbered: tuple[int, date]) -> tuple[int, str]:
        at, day = numbered
        return day.toordinal() - at, wording.open_or_closed(venue, day)

    lines = []
    for (_, hours), run in groupby(enumerate(days), key=run_of):
        first, *rest = (day for _, day in run)
        lines.append(f"{' to '.join(map(formatting.day, [first, *rest[-1:]]))}: {hours}")
    return lines


def extended(venue: Venue, party: Reservation, plan: Reseating) -> Reply:
    what = (
        f"{wording.tables_in_words(venue, party.tables)} until {wording.clock(venue, party.ends)}"
    )
    if plan.stranded:
        return reply(
            f"{party.guest.name} can't have {what}: no other table would seat these.",
            *(entry(venue, each) for each in plan.stranded),
        )
    return reply(
        f"{party.guest.name} has {what}.",
        "Reseated:" if plan.moved else None,
        *(entry(venue, each) for each in plan.moved),
    )


def name_the_tables(size: int, words: str) -> str:
    return f"No tables that join would seat {size}. Name them: “{words} tables 1-4”."


def wait_in_words(venue: Venue, quoted: datetime, now: datetime) -> str:
    """Rounded up to five minutes, since a quote is a promise."""
    minutes = 5 * ceil((quoted - now) / timedelta(minutes=5))
    return f"about {minutes} minutes ({wording.clock(venue, quoted)})" if minutes > 0 else "no wait"


def no_room_now(venue: Venue, asked: TableRequest, quoted: datetime | None) -> Reply:
    if venue.rules.needs_named_tables(asked.party):
        return reply(name_the_tables(asked.party, f"walk-in {asked.party}"))
    wait = quoted and wait_in_words(venue, quoted, asked.starts)
    words = f"waitlist {asked.party} people, under {asked.guest.name}, at {venue.title}"
    return reply(
        f"No table for {asked.party} is free for a whole sitting from now.",
        f"Quote them {wait}." if wait else "None comes free before closing.",
        buttons=[[order("Add to the waitlist", words) if wait else None]],
    )


def door_list(
    venue: Venue, quoted: Sequence[tuple[Reservation, datetime | None]], now: datetime
) -> Reply:
    ready = [party for party, at in quoted if at and at <= now]
    return reply(
        line(bold(f"At the door: {wording.title(venue)}")),
        *(
            dotted(
                f"{place}. {party.guest.name}, {party.party}",
                party.guest.phone,
                wait_in_words(venue, at, now) if at else "no table before closing",
            )
            for place, (party, at) in enumerate(quoted, start=1)
        ),
        None if quoted else "Nobody is waiting.",
        buttons=[[seat_button(party)] for party in ready[:BUTTON_ROWS]],
    )


def seat_button(party: Reservation) -> Button:
    return order(f"Seat {shorten(party.guest.name, 20)}", f"seated {party.reference}")


def blocked(
    venue: Venue, tables: Sequence[int], starts: datetime, ends: datetime, plan: Reseating
) -> Reply:
    what = f"{wording.tables_in_words(venue, tables)} at {wording.title(venue)}"
    what += f" on {interval_in_words(venue, starts, ends)}"
    if plan.stranded:
        return reply(
            f"I didn't block {what}: no other table would seat these. Move or cancel them first.",
            *(entry(venue, party) for party in plan.stranded),
        )
    return reply(
        f"Blocked {what}.",
        "Reseated:" if plan.moved else None,
        *(entry(venue, party) for party in plan.moved),
    )


def unblocked(venue: Venue, tables: Sequence[int]) -> Reply:
    return reply(
        f"Unblocked {wording.tables_in_words(venue, tables)}."
        if tables
        else "Nothing was blocked then."
    )


def no_such_table(venue: Venue) -> str:
    names = venue.rules.table_names
    which = f": {shorten(', '.join(names), 300)}" if names else ", numbered from 1"
    return f"{wording.title(venue)} has {counted(len(venue.rules.tables), 'table')}{which}."


def tables_taken(venue: Venue, tables: Sequence[int]) -> str:
    return (
        f"I can't give them {wording.tables_in_words(venue, tables)}: taken during their sitting."
    )


def no_table_for(party: Reservation) -> str:
    return f"No table for {party.party} is free for a whole sitting from now."


def which_venue(venues: Sequence[Venue]) -> str:
    names = listed((venue.title for venue in venues[:5]), "or") + ("…" if len(venues) > 5 else "")
    return f"At which venue: {names}?"


def which_reading(readings: Sequence[str]) -> str:
    return f"Do you mean {listed(readings, 'or')}? Say it again in full."


def not_that_day(venue: Venue, party: Reservation) -> str:
    return (
        f"{party.guest.name} ({party.reference}) is booked for {wording.when(venue, party.starts)}."
    )


def is_already(party: Reservation) -> str:
    return f"{party.guest.name} ({party.reference}) is {wording.STATUS_WORDS[party.status]}."


def span(venue: Venue, starts: datetime, ends: datetime) -> str:
    day_begins, day_ends = venue.day_span(venue.service_day(starts))
    if ends >= day_ends:
        return "all day" if starts <= day_begins else f"from {wording.clock(venue, starts)} on"
    return f"from {wording.clock(venue, starts)} to {wording.clock(venue, ends)}"


def _too_few_seats(venue: Venue, party: Reservation | StaffBooking) -> str | None:
    seats = venue.rules.seats_at(party.tables)
    return (
        f"That is {counted(seats, 'seat')} for {party.party}." if 0 < seats < party.party else None
    )
