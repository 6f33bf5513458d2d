"""A guest's messages about their reservation, in each of its statuses, and their buttons."""

from agent.booking.buttons import book_venue, move_booking
from agent.chat.replies import Button, Line, Reply, bold, button, code, dotted, line, reply
from agent.domain.venues import Venue
from agent.values import now
from agent.venues import wording
from agent.venues.opening_hours import is_open_at
from agent.venues.reservations import Guest, Reservation, Status

TAKE, LEAVE, KEEP, CANCEL = "htake", "hleave", "hkeep", "hcancel"
TAKE_OFFER, REMEMBER, RATE = "hoffer", "hremember", "hrate"
MENU, VENUES, ASK_STAFF, ABOUT, OFFERS = "hmenu", "hvenues", "hcall", "habout", "hoffers"
FACTS, END_CONVERSATION = "hfacts", "hendtalk"
LINK_PREFIX = "venue-"


def status_message(
    venue: Venue, reservation: Reservation, before: Reservation | None, *, by_staff: bool = False
) -> Reply:
    was = before.status if before else None
    match reservation.status:
        case Status.BOOKED:
            return _booked(venue, reservation, "Changed" if was is Status.BOOKED else "Booked")
        case Status.HELD:
            return _held(venue, reservation)
        case Status.WAITING:
            return _waiting(venue, reservation)
        case Status.REQUESTED:
            return _requested(venue, reservation)
    return reply(
        *_heading(wording.STATUS_WORDS[reservation.status].capitalize(), venue, reservation),
        _how_it_ended(venue, reservation, was, by_staff),
        buttons=[[book_venue("Find another time", venue.id)]],
    )


def superseded(venue: Venue, reservation: Reservation) -> Reply:
    return reply(dotted(wording.title(venue), reservation.reference, "see the later message"))


def venue_removed(venue: Venue, reservation: Reservation) -> Reply:
    call = f" You can call them on {venue.phone}." if venue.phone else ""
    return reply(*_heading("Cancelled", venue, reservation), f"{wording.NO_SUCH_VENUE}{call}")


def reminder(venue: Venue, booked: Reservation) -> Reply:
    keep = button("Keep", KEEP, booked.id, role="yes")
    return reply(
        *_heading("Reminder", venue, booked),
        venue.address,
        "Still coming?",
        buttons=[[keep, button("Cancel", CANCEL, booked.id, role="no")]],
        verbs=("keep",),
    ).about(wording.shown(venue))


def kept(venue: Venue, booked: Reservation) -> Reply:
    return reply(*_heading("Kept", venue, booked), venue.address, "See you then.")


def extras(booked: Reservation, *, worth_remembering: bool) -> Reply | None:
    if not (booked.offer or worth_remembering):
        return None
    return reply(
        booked.offer and line("An offer that fits: ", bold(booked.offer)),
        "Shall I remember your needs and contact details for next time?"
        if worth_remembering
        else None,
        buttons=[
            [
                button("Add the offer", TAKE_OFFER, booked.id) if booked.offer else None,
                button("Remember me", REMEMBER, booked.id) if worth_remembering else None,
            ]
        ],
    )


def rating_question(venue: Venue, past: Reservation) -> Reply:
    scores = [button(str(score), RATE, f"{past.id}.{score}") for score in range(1, 6)]
    return reply(f"How was {wording.title(venue)}, from 1 (poor) to 5 (great)?", buttons=[scores])


def guest_lines(guest: Guest) -> list[Line | None]:
    return [dotted(f"Under {guest.name}", guest.phone, guest.email), *wording.need_lines(guest)]


def _heading(state: str, venue: Venue, reservation: Reservation) -> list[Line | None]:
    return [
        line(bold(f"{state}: {wording.title(venue)}")),
        line(wording.sitting(venue, reservation.starts, reservation.party)),
        line("Reference ", code(reservation.reference)),
    ]


def _booked(venue: Venue, booked: Reservation, state: str) -> Reply:
    return reply(
        *_heading(state, venue, booked),
        *guest_lines(booked.guest),
        "Joined tables." if len(booked.tables) > 1 else None,
        dotted(venue.address, venue.phone),
        buttons=[[move_booking("Change", booked.id), button("Cancel booking", CANCEL, booked.id)]],
    ).about(wording.shown(venue))


def _held(venue: Venue, held: Reservation) -> Reply:
    take = button("Confirm", TAKE, held.id, role="yes")
    return reply(
        *_heading("A table came free", venue, held),
        f"I'm holding it for you until {wording.clock_on(venue, held.deadline, now())}.",
        "Taking it gives up the booking that you wanted to change." if held.replaces else None,
        buttons=[[take, button("Cancel", LEAVE, held.id, role="no")]],
        verbs=("take", "book"),
    ).about(wording.shown(venue))


def _waiting(venue: Venue, waiting: Reservation) -> Reply:
    missed = waiting.missed_hold
    return reply(
        *_heading("On the waitlist", venue, waiting),
        "The hold ran out, but you keep your place." if missed else None,
        _meanwhile(waiting),
        f"If {'another' if missed else 'a'} table comes free I'll write, and hold it for you.",
        buttons=[
            [button("Take it if still free", TAKE, waiting.id) if missed else None],
            [_leave("Leave the waitlist", waiting)],
        ],
    )


def _requested(venue: Venue, asked: Reservation) -> Reply:
    return reply(
        *_heading("Request for the staff", venue, asked),
        *guest_lines(asked.guest),
        _meanwhile(asked),
        f"You'll hear either way by {wording.when(venue, asked.deadline)}.",
        buttons=[[_leave("Withdraw request", asked)]],
    )


def _leave(label: str, reservation: Reservation) -> Button:
    return button(label, LEAVE, reservation.id)


def _meanwhile(undecided: Reservation) -> str:
    return (
        "Your earlier booking stands for now." if undecided.replaces else "No table is yours yet."
    )


def _how_it_ended(
    venue: Venue, ended: Reservation, was: Status | None, by_staff: bool
) -> str | None:
    call = f" You can call them on {venue.phone}." if venue.phone else ""
    outcome = "Your earlier booking is unchanged." if ended.replaces else "You have no table."
    match ended.status, was:
        case Status.DECLINED, _:
            return f"Sorry, the staff can't seat that party then. {outcome}{call}"
        case Status.LAPSED, Status.REQUESTED:
            return f"Sorry, the staff didn't answer in time. {outcome}{call}"
        case Status.LAPSED, Status.HELD:
            return f"The hold ran out, so I let the table go. {outcome}"
        case Status.LAPSED, _:
            return f"Sorry, no table came free. {outcome}"
        case Status.CANCELLED, _ if by_staff:
            why = (
                None
                if is_open_at(venue, ended.starts)
                else wording.special_hours(venue, ended.starts)
            )
            return f"The restaurant has cancelled this.{f' {why}' if why else ''}{call}"
    return None
