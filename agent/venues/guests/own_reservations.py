"""A guest's own reservations, and the buttons on them."""

from dataclasses import replace

from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import confirm
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.store import Transaction
from agent.understanding.capability import Action, Capability
from agent.values import now
from agent.venues import deadlines
from agent.venues import wording as shared
from agent.venues.announcements import GuestMessage, announce, tell_staff
from agent.venues.guests import reservation_wording, wording
from agent.venues.guests.confirming import CANCEL, CHANGEABLE, ReservationVersion
from agent.venues.guests.saved_details import remember
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import OPEN, UNDECIDED, BookingSource, Reservation, Status
from agent.venues.staff import notifications


async def own_reservations(turn: Turn) -> list[Reservation]:
    """For `turn.once`."""
    async with turn.store.transaction() as tx:
        return await visible_here(turn, tx)


async def visible_here(turn: Turn, tx: Transaction) -> list[Reservation]:
    """This person's that are still to come; in a group, only those that were made in it."""
    theirs = await tx.house.reservations.find(OPEN, person_id=turn.person.id, ending_after=now())
    return [each for each in theirs if turn.chat.address.private or each.chat_id == turn.chat.id]


async def changeable(turn: Turn, tx: Transaction, reservation_id: int) -> Reservation:
    reservation = await _theirs(turn, tx, reservation_id)
    if reservation.status not in CHANGEABLE:
        raise Refusal(wording.no_longer(reservation))
    if reservation.ends <= now():
        raise Refusal(wording.ASK_THE_STAFF)
    return reservation


def can_be_linked(reservation: Reservation) -> bool:
    """A booking that the staff took, and that is nobody's yet."""
    return (
        reservation.source is BookingSource.PHONE
        and reservation.person_id is None
        and reservation.status is Status.BOOKED
        and not reservation.is_event
        and reservation.starts > now()
    )


async def link_to_guest(turn: Turn, tx: Transaction, reference: str) -> None:
    """Knowing the reference is the proof, as it would be on the phone, and the staff are told."""
    if (found := await tx.house.reservations.by_reference(reference)) is None:
        raise Refusal(shared.NO_SUCH_BOOKING)
    editor = await ReservationEditor.open(tx.house, found.venue_id, now())
    booked = await editor.current(found.id)
    if not can_be_linked(booked):
        raise Refusal(shared.NO_SUCH_BOOKING)
    await tx.house.reservations.give_to(booked.id, turn.person.id, turn.chat.id)
    await deadlines.schedule_jobs(tx, None, await editor.current(booked.id), now())
    heading = f"Now in chat with {turn.person.name}"
    await tell_staff(tx, editor.venue, notifications.booking_notice(heading, editor.venue, booked))


async def ask_to_cancel(turn: Turn, tx: Transaction, reservation_id: int) -> None:
    reservation = await changeable(turn, tx, reservation_id)
    if venue := await tx.house.venues.get(reservation.venue_id):
        question = wording.cancel_question(venue, reservation)
        await confirm(
            tx, turn.here, CANCEL, ReservationVersion.of(reservation), question, list_id=None
        )


async def _still_standing(turn: Turn, tx: Transaction) -> str | None:
    """A bare "cancel" stops a conversation, and must not be mistaken for giving up a table."""
    return wording.STILL_STANDING if await visible_here(turn, tx) else None


async def _theirs(turn: Turn, tx: Transaction, reservation_id: int) -> Reservation:
    reservation = await tx.house.reservations.get(reservation_id)
    if reservation is None or reservation.person_id != turn.person.id:
        raise Refusal(shared.NO_SUCH_BOOKING)
    return reservation


async def _editor_and_tapped(turn: Turn, tx: Transaction) -> tuple[ReservationEditor, Reservation]:
    tapped = await _theirs(turn, tx, turn.target_id)
    editor = await ReservationEditor.open(tx.house, tapped.venue_id, now())
    return editor, await editor.current(tapped.id)


async def _take(turn: Turn) -> None:
    async with turn.acting() as tx:
        editor, held = await _editor_and_tapped(turn, tx)
        if held.status not in (Status.HELD, Status.WAITING, Status.BOOKED):
            raise Refusal(wording.no_longer(held))
        if (await editor.take_hold(held)).status is Status.WAITING:
            await turn.say(tx, wording.TABLE_GONE)
        await announce(tx, editor, GuestMessage(held.id, held.card))


async def _leave(turn: Turn) -> None:
    async with turn.acting() as tx:
        editor, reservation = await _editor_and_tapped(turn, tx)
        if reservation.status not in UNDECIDED:
            raise Refusal(wording.no_longer(reservation))
        await editor.end(reservation)
        await announce(tx, editor, GuestMessage(reservation.id, reservation.card))


async def _keep(turn: Turn) -> None:
    async with turn.acting() as tx:
        editor, booked = await _editor_and_tapped(turn, tx)
        if booked.status is not Status.BOOKED:
            raise Refusal(wording.no_longer(booked))
        if booked.starts < editor.now:
            raise Refusal(wording.ASK_THE_STAFF)
        await turn.replace(tx, reservation_wording.kept(editor.venue, booked))


async def _cancel(turn: Turn) -> None:
    async with turn.acting() as tx:
        await ask_to_cancel(turn, tx, turn.target_id)


async def _take_offer(turn: Turn) -> None:
    async with turn.acting() as tx:
        editor, booked = await _editor_and_tapped(turn, tx)
        if booked.status is not Status.BOOKED or not booked.offer:
            raise Refusal(wording.no_longer(booked))
        if not booked.offer_taken:
            taken = booked.but(offer_taken=True)
            await tx.house.reservations.save(taken)
            await tell_staff(
                tx, editor.venue, notifications.booking_notice("Offer taken", editor.venue, taken)
            )
        await turn.say(tx, wording.offer_added(booked))


async def _remember(turn: Turn) -> None:
    async with turn.acting() as tx:
        reservation = await _theirs(turn, tx, turn.target_id)
        await remember(tx, turn.person.id, reservation.guest.lasting)
        await turn.say(tx, wording.REMEMBERED)


async def _rate(turn: Turn) -> None:
    target, _, score = turn.words.partition(".")
    async with turn.acting() as tx:
        editor, past = await _editor_and_tapped(replace(turn, words=target), tx)
        if score not in ("1", "2", "3", "4", "5") or not past.booked_at or past.starts > editor.now:
            raise Refusal(shared.NO_SUCH_BOOKING)
        await tx.house.reservations.save(past.but(rating=int(score)))
        await turn.replace(tx, wording.thanks_for_rating(editor.venue, int(score)))


_TAPS = {
    reservation_wording.TAKE: _take,
    reservation_wording.LEAVE: _leave,
    reservation_wording.KEEP: _keep,
    reservation_wording.CANCEL: _cancel,
    reservation_wording.TAKE_OFFER: _take_offer,
    reservation_wording.REMEMBER: _remember,
    reservation_wording.RATE: _rate,
}

CAPABILITY = Capability(
    actions=[Action(verb, act, Standing.GUEST) for verb, act in _TAPS.items()],
    cancellers=[_still_standing],
)
