"""What a guest's Confirm does. Every rule is checked again, now that the venue is locked."""

from agent.booking.drafts import put_away
from agent.chat.approvals.proposals import Decided, ProposalKind
from agent.chat.replies import Reply, reply
from agent.errors import Refusal
from agent.store import Transaction
from agent.values import Frozen, now
from agent.venues.announcements import GuestMessage, announce
from agent.venues.guests import reservation_wording, wording
from agent.venues.guests.read_back import (
    LAST_READ_BACK,
    PENDING,
    RESERVE,
    LastReadBack,
    ProposedReservation,
    ask_guest,
    at_the_same_time,
    lacks_contact,
    moves_in_place,
)
from agent.venues.occupancy import Obstacle
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import OPEN, Guest, Reservation, Status

CANCEL, AMEND = "house.give_up", "house.amend"
MOST_OPEN = 20
"""Reservations to one guest, so that nobody can empty a room with a few taps."""

CHANGEABLE = OPEN - {Status.SEATED}


class ReservationVersion(Frozen):
    """A reservation as it was when the question about it was put."""

    venue_id: int
    id: int
    revision: int
    guest: Guest

    @classmethod
    def of(cls, reservation: Reservation) -> "ReservationVersion":
        return cls(**dict(reservation))


async def unchanged_reservation(
    editor: ReservationEditor, reservation_id: int, revision: int
) -> Reservation:
    reservation = await editor.current(reservation_id)
    if reservation.status not in OPEN:
        raise Refusal(wording.no_longer(reservation))
    if reservation.revision != revision:
        raise Refusal(wording.CHANGED_SINCE)
    if reservation.ends <= editor.now:
        raise Refusal(wording.ASK_THE_STAFF)
    return reservation


async def _reserve(tx: Transaction, decided: Decided) -> Reply:
    wanted, subject = decided.proposal.read(ProposedReservation), decided.proposal.subject
    editor, old_editor = await _editors(tx, wanted)
    old = (
        await unchanged_reservation(old_editor, wanted.changes, wanted.changes_revision)
        if wanted.changes
        else None
    )
    if lacks_contact(editor.venue, wanted.request.guest):
        return wording.contact_needed(editor.venue)
    theirs = await tx.house.reservations.find(
        OPEN, person_id=wanted.person_id, ending_after=editor.now
    )
    if not old and len(theirs) >= MOST_OPEN:
        raise Refusal(wording.TOO_MANY)

    made = await _make(editor, wanted, old)
    if made is None or isinstance(made, Obstacle):
        again, _ = await ask_guest(tx, editor.venue, wanted, old, subject)
        return again.but(lines=reply(wording.RULES_CHANGED).lines + again.lines)

    # A booking is given up only for a table; a place in a queue, for any other place.
    if (
        old
        and old.id != made.id
        and (made.status is Status.BOOKED or old.status is not Status.BOOKED)
    ):
        await old_editor.end(await old_editor.current(old.id), Status.REPLACED)
    await _close_dialogue(tx, decided, wanted)
    if not old:
        await tx.house.enquiries.settle(wanted.person_id, made, editor.now)
    await announce(tx, editor, GuestMessage(made.id, subject))
    if old_editor is not editor:
        await announce(tx, old_editor)
    return reservation_wording.status_message(
        editor.venue, made, old if old and old.id == made.id else None
    )


async def _make(
    editor: ReservationEditor, wanted: ProposedReservation, old: Reservation | None
) -> Reservation | Obstacle | None:
    """`None` when the same thing was confirmed meanwhile, on another message or in another chat."""
    request = wanted.request
    moving = old if old and moves_in_place(old, request) else None
    if wanted.way == "waitlist":
        return await editor.join_waitlist(request, moving)
    if {
        each.id for each in await at_the_same_time(editor.house, editor.venue, wanted)
    } - wanted.same_time:
        return None
    if wanted.way == "staff":
        return await editor.ask_staff(request, moving)
    if not moving:
        return await editor.reserve(request)
    moved = await editor.move(moving, request.starts, request.party)
    return moved if isinstance(moved, Obstacle) else await editor.amend(moved, request.guest)


async def _editors(
    tx: Transaction, wanted: ProposedReservation
) -> tuple[ReservationEditor, ReservationEditor]:
    """For the new reservation and the old. Two venues are locked in one order, so none deadlock."""
    old = await tx.house.reservations.get(wanted.changes) if wanted.changes else None
    here, there = wanted.request.venue_id, (old or wanted.request).venue_id
    editors = {
        each: await ReservationEditor.open(tx.house, each, now()) for each in sorted({here, there})
    }
    return editors[here], editors[there]


async def _close_dialogue(tx: Transaction, decided: Decided, wanted: ProposedReservation) -> None:
    """Unless the guest has since begun another request, which an old message must not end."""
    asked = await tx.memory.get(
        wanted.chat_id, wanted.person_id, LAST_READ_BACK, LastReadBack, now()
    )
    if asked and asked.proposal_id == decided.proposal.id:
        await put_away(tx, wanted.chat_id, wanted.person_id)
        await tx.memory.forget(wanted.chat_id, wanted.person_id, LAST_READ_BACK)


async def _not_reserved(tx: Transaction, decided: Decided) -> Reply:
    wanted = decided.proposal.read(ProposedReservation)
    await _close_dialogue(tx, decided, wanted)
    return wording.UNCHANGED if wanted.changes else wording.NOT_BOOKED


async def _cancel(tx: Transaction, decided: Decided) -> Reply:
    about = decided.proposal.read(ReservationVersion)
    editor = await ReservationEditor.open(tx.house, about.venue_id, now())
    before = await unchanged_reservation(editor, about.id, about.revision)
    return await _shown(tx, editor, decided, before, await editor.end(before))


async def _amend(tx: Transaction, decided: Decided) -> Reply:
    about = decided.proposal.read(ReservationVersion)
    editor = await ReservationEditor.open(tx.house, about.venue_id, now())
    before = await unchanged_reservation(editor, about.id, about.revision)
    await tx.memory.forget(decided.where.chat_id, decided.by.id, PENDING)
    return await _shown(tx, editor, decided, before, await editor.amend(before, about.guest))


async def _shown(
    tx: Transaction,
    editor: ReservationEditor,
    decided: Decided,
    before: Reservation,
    after: Reservation,
) -> Reply:
    await announce(tx, editor, GuestMessage(after.id, decided.proposal.subject))
    return reservation_wording.status_message(editor.venue, after, before)


async def _unchanged(tx: Transaction, decided: Decided) -> Reply:
    return wording.UNCHANGED


async def _not_amended(tx: Transaction, decided: Decided) -> Reply:
    await tx.memory.forget(decided.where.chat_id, decided.by.id, PENDING)
    booked = await tx.house.reservations.get(decided.proposal.read(ReservationVersion).id)
    return wording.NEED_STAYS if booked and booked.unconfirmed_needs.all else wording.UNCHANGED


PROPOSALS = (
    ProposalKind(RESERVE, _reserve, _not_reserved),
    ProposalKind(CANCEL, _cancel, _unchanged),
    ProposalKind(AMEND, _amend, _not_amended),
)
