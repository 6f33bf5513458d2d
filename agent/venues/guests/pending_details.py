"""Details that a guest has added to a booking and not yet confirmed."""

from agent.chat.approvals.proposals import withdraw
from agent.chat.turn import Turn
from agent.store import Transaction
from agent.values import Frozen, now
from agent.venues.announcements import tell_staff
from agent.venues.guests import wording
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import Guest, GuestNeeds, Reservation
from agent.venues.staff import notifications

PENDING = "house.pending_details"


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
    """An allergy or access need goes in the book at once, marked as not confirmed."""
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
