"""Asks a guest to confirm a booking or added details, or says why not and offers alternatives."""

from typing import Literal

from agent.booking.drafts import KEPT_FOR
from agent.chat.approvals.proposals import (
    Proposal,
    no_button,
    option_button,
    propose,
    withdraw,
    yes_button,
)
from agent.chat.replies import Reply, reply
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.store import Transaction
from agent.values import Frozen, now
from agent.venues.announcements import tell_staff
from agent.venues.availability import alternatives, occupancy_around
from agent.venues.guests import wording
from agent.venues.occupancy import Obstacle
from agent.venues.repository import VenueRepositories
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import OPEN, Guest, GuestNeeds, Reservation, Status, TableRequest
from agent.venues.staff import notifications
from agent.venues.wording import shown, why_not

RESERVE = "house.reserve"
LAST_READ_BACK = "house.asked"

BookingRoute = Literal["table", "staff", "waitlist"]

PENDING = "house.pending_details"


class ProposedReservation(Frozen):
    request: TableRequest
    person_id: int
    chat_id: int
    way: BookingRoute = "table"
    changes: int | None = None
    changes_revision: int = 0
    same_time: frozenset[int] = frozenset()
    """Their other reservations for that time, which the question pointed out."""


class LastReadBack(Frozen):
    """The latest answer to this guest's request, whose buttons the next one takes away."""

    subject: str
    proposal_id: int | None = None
    way: BookingRoute | None = None


async def ask_guest(
    tx: Transaction,
    venue: Venue,
    wanted: ProposedReservation,
    old: Reservation | None,
    subject: str | None = None,
) -> tuple[Reply, str]:
    """The question or the refusal, and the subject that its message must have."""
    request, at = wanted.request, now()
    occupancy = await occupancy_around(tx.house, venue, request.starts)
    moving = old if old and moves_in_place(old, request) else None
    if moving:
        obstacle = occupancy.obstacle_to_change(
            moving, request.party, request.starts, at, for_staff=False
        )
    else:
        obstacle = occupancy.obstacle(request.party, request.starts, at)
    if obstacle in (None, Obstacle.TOO_LARGE):
        return await _confirmation(tx, venue, wanted, old, obstacle, subject)

    occupancy = occupancy.without(moving.id if moving else None)
    offered = await alternatives(tx.house, occupancy, obstacle, request, at)
    waitlist = None
    if offered.waitlist and await _may_wait(tx.house, venue, wanted, old):
        proposal = await _propose(tx, wanted.but(way="waitlist"), subject)
        waitlist, subject = option_button(proposal, "Join waitlist", "w"), proposal.subject
    instead = wording.instead(venue, request, offered, waitlist)
    subject = subject or f"instead:{wanted.person_id}:{at.timestamp()}"
    if instead.buttons and not waitlist:
        await _remember(tx, wanted, LastReadBack(subject=subject))
    why = why_not(venue, obstacle, request.starts, request.party)
    stands = f"{old.reference} stands as it was." if old else None
    return reply(why, stands, *instead.lines, buttons=instead.buttons).about(shown(venue)), subject


async def withdraw_earlier(tx: Transaction, chat_id: int, person_id: int) -> None:
    asked = await tx.memory.get(chat_id, person_id, LAST_READ_BACK, LastReadBack, now())
    if asked and asked.proposal_id:
        await withdraw(tx, asked.proposal_id, wording.REPLACED)
    elif asked:
        await tx.outbox.revise(asked.subject, wording.REPLACED)


def moves_in_place(old: Reservation, request: TableRequest) -> bool:
    """Anything else is a new reservation, which takes the old one's place once it is made."""
    return old.venue_id == request.venue_id and old.status is Status.BOOKED


def lacks_contact(venue: Venue, guest: Guest) -> bool:
    given = {"phone": guest.phone, "email": guest.email, "either": guest.phone or guest.email}
    return not given.get(venue.rules.contact, True)


async def at_the_same_time(
    house: VenueRepositories, venue: Venue, wanted: ProposedReservation
) -> list[Reservation]:
    starts = wanted.request.starts
    theirs = await house.reservations.find(
        OPEN,
        venue_ids=[venue.id],
        person_id=wanted.person_id,
        ending_after=starts,
        starting_before=starts + venue.rules.dining_time,
    )
    return [each for each in theirs if each.id != wanted.changes]


async def _confirmation(
    tx: Transaction,
    venue: Venue,
    wanted: ProposedReservation,
    old: Reservation | None,
    obstacle: Obstacle | None,
    subject: str | None,
) -> tuple[Reply, str]:
    request = wanted.request
    same_time = await at_the_same_time(tx.house, venue, wanted)
    way: BookingRoute = "staff" if obstacle else "table"
    if obstacle:
        why = why_not(venue, obstacle, request.starts, request.party)
        lines = wording.staff_question(venue, request, why)
    else:
        lines = wording.book_question(venue, request, old, same_time)
    known = frozenset(each.id for each in same_time)
    proposal = await _propose(tx, wanted.but(way=way, same_time=known), subject)
    answers = [yes_button(proposal), no_button(proposal)]
    verbs = ("book", "reserve", *(("send", "ask") if obstacle else ()))
    verbs += ("change", "move", "switch") if old else ()
    return reply(*lines, buttons=[answers], verbs=verbs).about(shown(venue)), proposal.subject


async def _may_wait(
    house: VenueRepositories, venue: Venue, wanted: ProposedReservation, old: Reservation | None
) -> bool:
    theirs = await at_the_same_time(house, venue, wanted)
    starts = wanted.request.starts
    already = any(each.status is Status.WAITING and each.starts == starts for each in theirs)
    return not already and (old is None or old.venue_id == venue.id)


async def _propose(tx: Transaction, wanted: ProposedReservation, subject: str | None) -> Proposal:
    proposal = await propose(
        tx, RESERVE, wanted, list_id=None, decider_id=wanted.person_id, subject=subject
    )
    await _remember(
        tx, wanted, LastReadBack(subject=proposal.subject, proposal_id=proposal.id, way=wanted.way)
    )
    return proposal


async def _remember(tx: Transaction, wanted: ProposedReservation, asked: LastReadBack) -> None:
    await tx.memory.put(wanted.chat_id, wanted.person_id, LAST_READ_BACK, asked, now() + KEPT_FOR)


class PendingDetails(Frozen):
    reservation_id: int
    proposal_id: int
    details: Guest


async def take_pending(turn: Turn, tx: Transaction, reservation: Reservation) -> Guest:
    """Withdraw the open read-back of details, so that the next one can carry them."""
    pending = await turn.recall(tx, PENDING, PendingDetails)
    if pending is None or pending.reservation_id != reservation.id:
        return Guest()
    await withdraw(tx, pending.proposal_id, wording.REPLACED)
    await turn.forget(tx, PENDING)
    return pending.details


async def pass_on_vital_needs(tx: Transaction, reservation: Reservation, needs: GuestNeeds) -> None:
    """An allergy or access need is saved at once, marked as not confirmed."""
    if not needs.vital.without(reservation.needs).all:
        return
    editor = await ReservationEditor.open(tx.house, reservation.venue_id, now())
    party = await editor.current(reservation.id)
    party = party.but(
        unconfirmed_needs=party.unconfirmed_needs.plus(needs.vital.without(party.needs))
    )
    await tx.house.reservations.save(party)
    notice = notifications.booking_notice("A guest's need", editor.venue, party)
    await tell_staff(tx, editor.venue, notice)
