"""What the bot says in a staff chat."""

from collections.abc import Sequence
from datetime import date, datetime

from agent.chat.replies import Reply, bold, code, dotted, line, reply
from agent.domain.venues import Venue
from agent.language import formatting
from agent.text import counted, listed, shorten
from agent.venues import wording
from agent.venues.occupancy import TableSitting
from agent.venues.reseating import Reseating
from agent.venues.reservations import Reservation, Status, TableRequest
from agent.venues.staff.notifications import booking_notice, entry, order

NOT_STAFF = "This is not a staff chat. To make it one, send /staff and the operator's code."
BAD_CODE = "That code is wrong, used or out of date. Ask the operator for a new one."
LEFT = reply("This is no longer a staff chat.")
NOTHING_DONE = reply("Nothing was changed.")
SET_ASIDE = reply("Set aside for the later message.")
WHICH_TABLE = "Which table? Say, “block table 3 from 6 to 8pm”."
WHICH_DATE = "Which date? Say, “close December 31”."
WHICH_DAYS_BOOK = "Which day's book? Say, “tonight” or “friday”."
HOW_MANY = "For how many? Say, “walk-in 3”."
WHAT_CHANGE = "To what? Say, “move Ruiz to 8pm”, “to 6 people” or “to table 4”."
NO_SUCH_CONVERSATION = "No guest of yours is waiting under that number."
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
TABLE_COMES_LATER = reply("I'll pick the table. Once it's booked, say “move” and the one you want.")
STANDS = "The booking stands as it was."
MORE_SINCE = "Not closed yet: someone has booked since I asked."
CALL_DROPPED = "Dropped the phone booking."
BUTTON_ROWS = 6

_EXAMPLES = (
    ("tonight", "the book; or “tomorrow”, “friday”"),
    ("phone booking Ruiz, 4 tomorrow at 8, 202-555-0143", None),
    ("walk-in 3", "or “walk-in 3 table 5”"),
    ("move Ruiz to 8:30", "or “to table 4”; by name or reference"),
    ("cancel Ruiz", None),
    ("seated Ruiz", "or “no-show Ruiz”, “table 4 left”"),
    ("block table 3 from 6 to 8pm", "and “unblock”"),
    ("close December 31", "and “reopen”"),
    ("/staff leave", "to stop being a staff chat"),
)


def guide(venues: Sequence[Venue]) -> Reply:
    names = listed(map(wording.title, venues)) if len(venues) < 5 else counted(len(venues), "venue")
    return reply(
        line(bold(f"Staff chat for {names}")),
        "Bookings and guests' questions arrive here. Anyone in this chat can say:",
        *(line(code(example), remark, between=" · ") for example, remark in _EXAMPLES),
        "Add the venue's name where it isn't clear." if len(venues) > 1 else None,
        "In a Telegram group, put /staff first. In a Slack channel, mention me.",
        buttons=[[order("Tonight's book", "tonight")]],
    )


def order_in_words(heading: str, *values: str | None) -> str:
    return " · ".join(filter(None, (heading, *values)))


def party_in_words(party: Reservation) -> str:
    return f"{party.guest.name}, {party.party} ({party.reference})"


def stretch_in_words(venue: Venue, starts: datetime, ends: datetime) -> str:
    return f"{formatting.day(venue.service_day(starts))}, {_span(venue, starts, ends)}"


def done(venue: Venue, party: Reservation, heading: str | None = None) -> Reply:
    seats = sum(
        seats for number, seats in enumerate(venue.rules.tables, 1) if number in party.tables
    )
    squeezed = (
        f"That is {counted(seats, 'seat')} for {party.party}." if seats < party.party else None
    )
    return booking_notice(
        heading or wording.STANDING[party.status].capitalize(), venue, party, squeezed
    )


def answered(asked: Reservation) -> Reply:
    return reply(f"{is_already(asked)} {reached(asked)}")


def reached(party: Reservation) -> str:
    return (
        "I've told the guest." if party.chat_id else "They booked by phone, so tell them yourself."
    )


def sent_to(name: str) -> Reply:
    return reply(f"Sent to {name}.")


def the_book(
    venue: Venue,
    day: date,
    parties: Sequence[Reservation],
    blocks: Sequence[TableSitting],
    *,
    closed: bool,
    today: bool,
) -> Reply:
    coming = [
        each for each in parties if each.status in (Status.BOOKED, Status.SEATED, Status.LEFT)
    ]
    heads = sum(each.party for each in coming)
    covers = f"{counted(len(coming), 'party', 'parties')}, {counted(heads, 'cover')}"
    expected = [each for each in parties if today and each.status is Status.BOOKED]
    return reply(
        line(bold(f"{wording.title(venue)} · {formatting.day(day)}")),
        "Closed." if closed else covers if coming else "No bookings.",
        *(entry(venue, party) for party in parties),
        *(
            f"Table {each.table} is blocked {_span(venue, each.starts, each.ends)}."
            for each in blocks
        ),
        buttons=[
            [
                order(f"Seat {shorten(each.guest.name, 20)}", f"seated {each.reference}"),
                order(f"No-show {shorten(each.guest.name, 20)}", f"no-show {each.reference}"),
            ]
            for each in expected[:BUTTON_ROWS]
        ],
    )


def nothing_booked(day: date) -> Reply:
    return reply(f"No bookings on {formatting.day(day)} at any of your venues.")


def booking_question(venue: Venue, asked: TableRequest) -> Reply:
    return reply(
        line(bold(f"Take this booking at {wording.title(venue)}?")),
        wording.sitting(venue, asked.starts, asked.party),
        dotted(asked.guest.name, asked.guest.phone, asked.guest.email),
        *wording.wishes(asked.guest),
        verbs=("book", "take", "reserve"),
    ).about(wording.shown(venue))


def move_question(venue: Venue, party: Reservation, starts: datetime, size: int) -> Reply:
    return reply(
        line(bold(f"Move to {wording.sitting(venue, starts, size)}?")),
        entry(venue, party, dated=True),
        verbs=("move", "change"),
    ).about(wording.shown(venue))


def cancel_question(venue: Venue, party: Reservation) -> Reply:
    return reply(
        line(bold(f"Take this off the book at {wording.title(venue)}?")),
        entry(venue, party, dated=True),
        verbs=("cancel",),
    ).about(wording.shown(venue))


def close_question(venue: Venue, day: date, parties: Sequence[Reservation]) -> Reply:
    count = counted(len(parties), "party", "parties")
    return reply(
        line(bold(f"Close {wording.title(venue)} on {formatting.day(day)}?")),
        f"That cancels {count}:" if parties else "Nobody is booked.",
        *(entry(venue, party) for party in parties),
        verbs=("close",),
    ).about(wording.shown(venue))


def closed(venue: Venue, day: date, cancelled: Sequence[Reservation]) -> Reply:
    to_call = [party for party in cancelled if party.chat_id is None]
    told = len(cancelled) - len(to_call)
    return reply(
        f"{wording.title(venue)} is closed on {formatting.day(day)}.",
        f"I've told {counted(told, 'guest')}." if told else None,
        "These booked by phone, so tell them yourself:" if to_call else None,
        *(entry(venue, party) for party in to_call),
    )


def reopened(venue: Venue, day: date, *, was_closed: bool) -> Reply:
    state = "takes bookings again for" if was_closed else "had not been closed on"
    return reply(f"{wording.title(venue)} {state} {formatting.day(day)}.")


def blocked(
    venue: Venue, tables: Sequence[int], starts: datetime, ends: datetime, plan: Reseating
) -> Reply:
    what = f"{wording.tables_in_words(venue, tables)} at {wording.title(venue)}"
    what += f" on {stretch_in_words(venue, starts, ends)}"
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
    return (
        f"{wording.title(venue)} has {counted(len(venue.rules.tables), 'table')}, numbered from 1."
    )


def tables_taken(venue: Venue, tables: Sequence[int]) -> str:
    return (
        f"I can't give them {wording.tables_in_words(venue, tables)}: taken during their sitting."
    )


def no_room_now(venue: Venue, size: int, next_free: datetime | None) -> str:
    later = f" The next is at {wording.clock(venue, next_free)}." if next_free else ""
    return f"No table for {size} is free for a whole sitting from now.{later}"


def which_venue(venues: Sequence[Venue]) -> str:
    names = listed((venue.title for venue in venues[:5]), "or") + ("…" if len(venues) > 5 else "")
    return f"At which venue? Say it again with the name: {names}"


def which_party(parties: Sequence[tuple[Venue, Reservation]]) -> str:
    choices = (
        f"{party.reference} ({party.guest.name}, {wording.when(venue, party.starts)})"
        for venue, party in parties[:BUTTON_ROWS]
    )
    return "\n".join(["Which one? Say it again with the reference:", *choices])


def which_reading(readings: Sequence[str]) -> str:
    return f"Do you mean {listed(readings, 'or')}? Say it again in full."


def not_that_day(venue: Venue, party: Reservation) -> str:
    return (
        f"{party.guest.name} ({party.reference}) is booked for {wording.when(venue, party.starts)}."
    )


def is_already(party: Reservation) -> str:
    return f"{party.guest.name} ({party.reference}) is {wording.STANDING[party.status]}."


def _span(venue: Venue, starts: datetime, ends: datetime) -> str:
    day_begins, day_ends = venue.day_span(venue.service_day(starts))
    if ends >= day_ends:
        return "all day" if starts <= day_begins else f"from {wording.clock(venue, starts)} on"
    return f"from {wording.clock(venue, starts)} to {wording.clock(venue, ends)}"
