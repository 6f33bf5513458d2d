"""Tells guests and staff what an editor changed, and schedules the jobs that follow from it."""

from typing import NamedTuple

from agent.booking.wording.plans import OFF_THE_CALENDAR
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply, reply
from agent.domain.venues import Venue
from agent.store import Transaction
from agent.venues import deadlines
from agent.venues.guest_notifications import calendar_entry, notify_of_change
from agent.venues.guests import reservation_wording, wording
from agent.venues.guests.saved_details import remembered
from agent.venues.offers import fitting_offer
from agent.venues.reservation_changes import ReservationChange, ReservationEditor
from agent.venues.reservations import Reservation, Status
from agent.venues.staff import notifications

_NOT_ANNOUNCED_TO_THE_GUEST = {Status.SEATED, Status.LEFT, Status.NO_SHOW}


class GuestMessage(NamedTuple):
    """The guest is looking at this message, so it is edited and no new one is sent."""

    reservation_id: int
    subject: str | None


async def announce(
    tx: Transaction,
    editor: ReservationEditor,
    shown: GuestMessage | None = None,
    *,
    acting_chat: int | None = None,
) -> None:
    """`acting_chat` is the staff chat that made the change, and so needs no telling."""
    for change in editor.net_changes():
        subject = shown.subject if shown and shown.reservation_id == change.after.id else None
        await deadlines.schedule_jobs(tx, *change, editor.now)
        await _tell_guest(tx, editor, change, subject)
        await notify_of_change(tx, change)
        await _tell_staff_of(tx, editor, change, acting_chat)


async def tell_staff(
    tx: Transaction,
    venue: Venue,
    notice: Reply,
    *,
    subject: str | None = None,
    but: int | None = None,
    once: bool = False,
) -> bool:
    """Whether the venue has a staff chat to tell."""
    chats = await tx.house.staff.chats_of(venue.id)
    for chat_id in chats:
        if chat_id != but:
            await tx.outbox.post(Recipient(chat_id=chat_id), notice, subject=subject, once=once)
    return bool(chats)


def request_subject(request: Reservation) -> str:
    return f"request:{request.id}"


def reminder_subject(booked: Reservation) -> str:
    return f"reminder:{booked.id}"


def guest_of(reservation: Reservation) -> Recipient | None:
    if reservation.chat_id is None:
        return None
    return Recipient(chat_id=reservation.chat_id, person_id=reservation.person_id)


async def _tell_guest(
    tx: Transaction, editor: ReservationEditor, change: ReservationChange, subject: str | None
) -> None:
    venue, (before, after), to = editor.venue, change, guest_of(change.after)
    if to is None or after.status in _NOT_ANNOUNCED_TO_THE_GUEST:
        return
    if after.card and after.card != subject:
        await tx.outbox.revise(after.card, reservation_wording.superseded(venue, after))
    if change.was_booked and (change.moved or after.status is not Status.BOOKED):
        await tx.outbox.revise(
            reminder_subject(after), reservation_wording.superseded(venue, after)
        )
    if after.status is Status.REPLACED:
        return
    card = reservation_wording.status_message(venue, after, before, by_staff=editor.for_staff)
    if subject:
        await tx.outbox.revise(subject, card)
    else:
        subject = f"reservation:{after.id}:{after.revision}"
        await tx.outbox.post(to, card, subject=subject)
    await tx.house.reservations.show_on(after.id, subject)
    await _follow_up(tx, venue, change, to)


async def _follow_up(
    tx: Transaction, venue: Venue, change: ReservationChange, to: Recipient
) -> None:
    after = change.after
    if after.status is Status.REQUESTED and not await tx.house.staff.chats_of(venue.id):
        await tx.outbox.post(to, wording.nobody_on_duty(venue))
    if change.newly_booked or change.moved:
        await tx.outbox.post(to, reply(wording.CALENDAR, file=calendar_entry(venue, after)))
    elif change.was_booked and after.status is Status.CANCELLED:
        await tx.outbox.post(to, reply(OFF_THE_CALENDAR, file=calendar_entry(venue, after)))
    if after.status is not Status.BOOKED or after.person_id is None:
        return
    offer = await _offer(tx, venue, after, after.person_id) if change.newly_booked else None
    known = await remembered(tx, after.person_id)
    fresh = change.newly_booked or (change.before and change.before.guest != after.guest)
    worth_remembering = bool(fresh) and known.plus(after.guest.lasting) != known
    if extras := reservation_wording.extras(
        after.but(offer=offer), worth_remembering=worth_remembering
    ):
        await tx.outbox.post(to, extras)


async def _offer(tx: Transaction, venue: Venue, booked: Reservation, person_id: int) -> str | None:
    mentioned = await tx.house.reservations.offers_mentioned(person_id)
    occasion = " ".join(booked.guest.wishes.occasion)
    offer = fitting_offer(
        venue.offers, venue.local(booked.starts), booked.party, occasion, mentioned
    )
    if offer:
        await tx.house.reservations.save(booked.but(offer=offer))
    return offer


async def _tell_staff_of(
    tx: Transaction, editor: ReservationEditor, change: ReservationChange, but: int | None
) -> None:
    venue, (before, after) = editor.venue, change
    history = (await tx.house.reservations.histories([after.id], editor.now)).get(after.id)
    if after.status is Status.REQUESTED:
        question = notifications.request(venue, after, history)
        if before:
            await tx.outbox.revise(request_subject(after), question)
        else:
            await tell_staff(tx, venue, question, subject=request_subject(after))
    elif before and before.status is Status.REQUESTED:
        await tx.outbox.revise(request_subject(after), notifications.request_settled(venue, after))
    elif notice := notifications.of_change(venue, change, history):
        await tell_staff(tx, venue, notice, but=but)
