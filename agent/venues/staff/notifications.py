"""What a staff chat is told unasked, and how a party reads in it."""

from collections.abc import Sequence

from agent.chat.replies import Button, Line, Reply, bold, code, dotted, line, reply, say_button
from agent.domain.venues import Venue
from agent.text import counted, shorten
from agent.venues import wording
from agent.venues.reservation_changes import ReservationChange
from agent.venues.reservations import (
    BookingSource,
    GuestHistory,
    Reservation,
    StaffConversation,
    Status,
)

_SOURCES = {
    BookingSource.CHAT: "New booking",
    BookingSource.PHONE: "Phone booking",
    BookingSource.WALK_IN: "Walk-in",
}


def booking_notice(
    heading: str,
    venue: Venue,
    party: Reservation,
    *more: str | None,
    history: GuestHistory | None = None,
) -> Reply:
    guest = party.guest
    return reply(
        line(bold(f"{heading}: {wording.title(venue)}")),
        dotted(
            wording.sitting(venue, party.starts, party.party),
            _until(venue, party),
            _tables(venue, party),
        ),
        dotted(guest.name, guest.phone, guest.email, code(party.reference)),
        *wording.need_lines(guest),
        _unconfirmed(party),
        _notes(party),
        _history(party, history),
        f"Offer: {party.offer}" if party.offer_taken else None,
        *more,
    )


def of_change(
    venue: Venue, change: ReservationChange, history: GuestHistory | None
) -> Reply | None:
    """Staff are told of bookings, and not of changes to the waitlist."""
    before, after = change
    if change.newly_booked or (before is None and after.status is Status.SEATED):
        return booking_notice(
            "Private event" if after.is_event else _SOURCES[after.source],
            venue,
            after,
            history=history,
        )
    if before and change.moved:
        return booking_notice(
            "Changed", venue, after, f"Was {wording.sitting(venue, before.starts, before.party)}."
        )
    if change.was_booked and after.status is Status.BOOKED:
        return booking_notice("Updated", venue, after)
    if change.was_booked and after.status in (Status.CANCELLED, Status.REPLACED):
        return booking_notice(wording.STATUS_WORDS[after.status].capitalize(), venue, after)
    return None


def request(venue: Venue, asked: Reservation, history: GuestHistory | None = None) -> Reply:
    seats = sum(venue.rules.tables)
    notice = booking_notice(
        "Large party asks",
        venue,
        asked,
        f"That is more than your {seats} seats: it takes every table."
        if asked.party > seats
        else None,
        "It would replace their smaller booking." if asked.replaces else None,
        f"Unanswered, it lapses {wording.when(venue, asked.deadline)}.",
        f"Accept gives them {wording.length_in_words(asked.length)}. "
        f"For longer, say “accept {asked.reference} for 4 hours”.",
        history=history,
    )
    answers = [order(verb, f"{verb.lower()} {asked.reference}") for verb in ("Accept", "Decline")]
    longer = order("Accept until closing", f"accept {asked.reference} until closing")
    return reply(*notice.lines, buttons=[answers, [longer]])


def request_settled(venue: Venue, asked: Reservation) -> Reply:
    return booking_notice(f"Large party {wording.STATUS_WORDS[asked.status]}", venue, asked)


def guest_message(
    venue: Venue,
    conversation: StaffConversation,
    name: str,
    said: str,
    theirs: Sequence[Reservation],
    *,
    talking: bool,
) -> Reply:
    return reply(
        line(bold(f"{name} writes to the staff at {wording.title(venue)}")),
        f"“{said}”" if said else None,
        *(entry(venue, party, dated=True) for party in theirs),
        line(
            "Reply to this message, or send ",
            code(f"/staff reply {conversation.id}"),
            " and your words.",
        ),
        buttons=[[order("End chat", f"end chat {conversation.id}") if talking else None]],
    )


def conversation_ended(name: str) -> Reply:
    return reply(f"The chat with {name} has ended.")


def needs_attention(lines: Sequence[str]) -> Reply:
    return reply(line(bold("The venues file changed, and it affects these bookings")), *lines)


def order(label: str, words: str) -> Button:
    return say_button(label, f"/staff {words}")


def entry(
    venue: Venue,
    party: Reservation,
    *,
    dated: bool = False,
    late: bool = False,
    history: GuestHistory | None = None,
) -> Line | None:
    return dotted(
        bold((wording.when if dated else wording.clock)(venue, party.starts)),
        f"{party.guest.name}, {party.party}",
        "private event" if party.is_event else None,
        _until(venue, party),
        _tables(venue, party),
        None if party.status is Status.BOOKED else state(party),
        bold("late") if late else None,
        party.guest.phone,
        "; ".join(party.guest.wishes.all),
        _unconfirmed(party),
        _notes(party),
        _history(party, history),
        party.offer if party.offer_taken else None,
        code(party.reference),
    )


def overstay(
    venue: Venue, seated: Reservation, coming: Reservation, tables: Sequence[int] | None
) -> Reply:
    """`tables` are where the coming party could go instead."""
    name = shorten(coming.guest.name, 20)
    instead = wording.tables_in_words(venue, tables) if tables else None
    heading = f"{seated.guest.name} is still at {_tables(venue, seated)}: {wording.title(venue)}"
    due = wording.clock(venue, coming.starts)
    move = order(f"Move {name} to {instead}", f"move {coming.reference} to {instead}")
    return reply(
        line(bold(heading)),
        f"{coming.guest.name}, {coming.party}, is due there at {due}.",
        None if instead else "No other table would seat them.",
        buttons=[
            [move if instead else None],
            [order("They have left", f"left {seated.reference}")],
        ],
    )


def _tables(venue: Venue, party: Reservation) -> str | None:
    return wording.tables_in_words(venue, party.tables) if party.tables else None


def state(party: Reservation) -> str:
    return "waiting at the door" if party.waits_at_door else wording.STATUS_WORDS[party.status]


def _until(venue: Venue, party: Reservation) -> str | None:
    is_usual = party.length == venue.rules.dining_time and not party.is_event
    return None if is_usual else f"until {wording.clock(venue, party.ends)}"


def _unconfirmed(party: Reservation) -> str | None:
    needs = "; ".join(party.unconfirmed_needs.all)
    return f"Said, not confirmed: {needs}" if needs else None


def _notes(party: Reservation) -> str | None:
    return f"Staff note: {'; '.join(party.staff_notes)}" if party.staff_notes else None


def _history(party: Reservation, history: GuestHistory | None) -> str | None:
    if history is None:
        return None
    facts = [
        *([counted(history.visits, "visit")] if history.visits else []),
        *([counted(history.no_shows, "no-show")] if history.no_shows else []),
        *(note for note in history.notes if note not in party.staff_notes),
    ]
    return f"History: {'; '.join(facts)}" if facts else None
