"""Copies of a guest's confirmation and reminder, by email and text message."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from agent.booking.calendar_file import calendar_file
from agent.chat.access.quotas import ORPHANED, OverQuota, Paid, Quotas
from agent.chat.outbox import Recipient
from agent.chat.replies import File
from agent.domain.venues import Venue
from agent.jobs import Job, Task
from agent.store import Store, Transaction
from agent.venues import wording
from agent.venues.guests.wording import as_sitting, notification_failed
from agent.venues.reservation_changes import ReservationChange
from agent.venues.reservations import BookingSource, Guest, Reservation, Status

SEND = "house.letter"

Medium = Literal["email", "phone"]
"""Named for the guest's detail that it needs."""
NotificationKind = Literal["Booked", "Changed", "Cancelled", "Reminder"]

MEDIA: tuple[Medium, ...] = ("email", "phone")


class GuestNotification(NamedTuple):
    subject: str
    text: str
    file: File | None = None


class Messenger(Protocol):
    async def send(self, recipient: str, notification: GuestNotification) -> None:
        """Try once, or raise a `ServiceError`."""


def calendar_entry(venue: Venue, booked: Reservation) -> File:
    return calendar_file(
        booked.reference,
        wording.title(venue),
        as_sitting(venue, booked.starts, booked.party),
        revision=booked.revision,
        length=booked.ends - booked.starts,
        address=venue.address,
        note=f"Reference {booked.reference}",
        cancelled=booked.status is Status.CANCELLED,
    )


async def notify_of_change(tx: Transaction, change: ReservationChange) -> None:
    before, after = change
    if change.newly_booked or change.moved:
        await queue_notifications(tx, "Booked" if change.newly_booked else "Changed", after)
    elif change.was_booked and after.status is Status.CANCELLED:
        await queue_notifications(tx, "Cancelled", after)
    elif before and after.status is Status.BOOKED:
        await queue_notifications(tx, "Booked", after, told=before.guest)


async def queue_notifications(
    tx: Transaction, news: NotificationKind, reservation: Reservation, told: Guest | None = None
) -> None:
    """A job to each address but those of `told`, so that one failure repeats no other."""
    for medium in MEDIA:
        if getattr(reservation.guest, medium) not in (None, getattr(told, medium, None)):
            args = {"reservation_id": reservation.id, "news": news, "medium": medium}
            await tx.jobs.defer(Job(SEND, args))


@dataclass(frozen=True)
class GuestNotifier:
    store: Store
    quotas: Quotas
    messengers: Mapping[Medium, Messenger]
    """Only those that the operator has set up."""

    @property
    def task(self) -> Task:
        return Task(SEND, self._send, self._report_failure)

    async def _send(self, reservation_id: int, news: NotificationKind, medium: Medium) -> None:
        if medium not in self.messengers:
            return
        async with self.store.transaction() as tx:
            reservation = await tx.house.reservations.get(reservation_id)
            venue = reservation and await tx.house.venues.get(reservation.venue_id)
        # A message that waited out an outage must not say "booked" of a cancelled table.
        still_true = Status.CANCELLED if news == "Cancelled" else Status.BOOKED
        if reservation and venue and reservation.status is still_true:
            try:
                await self.quotas.spend_now(Paid.GUEST_MESSAGE, _payer_for(reservation))
            except OverQuota:
                await self._report_failure(reservation_id, news, medium)
                return
            notification = _notification(news, venue, reservation)
            await self.messengers[medium].send(getattr(reservation.guest, medium), notification)

    async def _report_failure(
        self, reservation_id: int, news: NotificationKind, medium: Medium
    ) -> None:
        async with self.store.transaction() as tx:
            reservation = await tx.house.reservations.get(reservation_id)
            if reservation and reservation.chat_id:
                apology = notification_failed(getattr(reservation.guest, medium), reservation)
                await tx.outbox.post(Recipient(chat_id=reservation.chat_id), apology)


def _payer_for(reservation: Reservation) -> int | None:
    """The staff's own bookings count against no quota."""
    return reservation.person_id or ORPHANED if reservation.source is BookingSource.CHAT else None


def _notification(
    news: NotificationKind, venue: Venue, reservation: Reservation
) -> GuestNotification:
    """Nothing that a guest typed is in it: the address is unchecked, and may be anyone's."""
    attached = calendar_entry(venue, reservation) if news != "Reminder" else None
    return GuestNotification(
        f"{news}: {wording.title(venue)}", wording.notification(venue, reservation), attached
    )
