"""What a staff chat is told unasked, and how a party reads in it."""

from collections.abc import Sequence

from agent.chat.replies import Button, Line, Reply, bold, code, dotted, line, reply, say_button
from agent.domain.venues import Venue
from agent.venues import wording
from agent.venues.reservation_changes import ReservationChange
from agent.venues.reservations import BookingSource, Reservation, StaffConversation, Status

_SOURCES = {
    BookingSource.CHAT: "New booking",
    BookingSource.PHONE: "Phone booking",
    BookingSource.WALK_IN: "Walk-in",
}


def booking_notice(heading: str, venue: Venue, party: Reservation, *more: str | None) -> Reply:
    guest = party.guest
    return reply(
        line(bold(f"{heading}: {wording.title(venue)}")),
        dotted(wording.sitting(venue, party.starts, party.party), _tables(party)),
        dotted(guest.name, guest.phone, guest.email, code(party.reference)),
        *wording.wishes(guest),
        f"Offer: {party.offer}" if party.offer_taken else None,
        *more,
    )


def of_change(venue: Venue, change: ReservationChange) -> Reply | None:
    """Bookings are news. The waitlist's comings and goings are not, and show in the book."""
    before, after = change
    if change.newly_booked or (before is None and after.status is Status.SEATED):
        return booking_notice(_SOURCES[after.source], venue, after)
    if before and change.moved:
        return booking_notice(
            "Changed", venue, after, f"Was {wording.sitting(venue, before.starts, before.party)}."
        )
    if change.was_booked and after.status is Status.BOOKED:
        return booking_notice("Updated", venue, after)
    if change.was_booked and after.status in (Status.CANCELLED, Status.REPLACED):
        return booking_notice(wording.STANDING[after.status].capitalize(), venue, after)
    return None


def request(venue: Venue, asked: Reservation) -> Reply:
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
    )
    answers = [order(verb, f"{verb.lower()} {asked.reference}") for verb in ("Accept", "Decline")]
    return reply(*notice.lines, buttons=[answers])


def request_settled(venue: Venue, asked: Reservation) -> Reply:
    return booking_notice(f"Large party {wording.STANDING[asked.status]}", venue, asked)


def guest_message(
    venue: Venue,
    conversation: StaffConversation,
    name: str,
    said: str,
    theirs: Sequence[Reservation],
) -> Reply:
    return reply(
        line(bold(f"{name} asks for a person at {wording.title(venue)}")),
        f"“{said}”" if said else None,
        *(entry(venue, party, dated=True) for party in theirs),
        line(
            "Reply to this message, or send ",
            code(f"/staff reply {conversation.id}"),
            " and your words.",
        ),
    )


def needs_attention(lines: Sequence[str]) -> Reply:
    return reply(line(bold("The venues file changed, and it affects these bookings")), *lines)


def order(label: str, words: str) -> Button:
    return say_button(label, f"/staff {words}")


def entry(venue: Venue, party: Reservation, *, dated: bool = False) -> Line | None:
    return dotted(
        bold((wording.when if dated else wording.clock)(venue, party.starts)),
        f"{party.guest.name}, {party.party}",
        _tables(party),
        None if party.status is Status.BOOKED else wording.STANDING[party.status],
        party.guest.phone,
        "; ".join(party.guest.wishes.all),
        party.offer if party.offer_taken else None,
        code(party.reference),
    )


def _tables(party: Reservation) -> str | None:
    return wording.tables_in_words(party.tables) if party.tables else None
