"""What the house does by itself: reminding, asking how it was, and ending waits that ran out."""

from dataclasses import dataclass

from agent.jobs import Schedule, Task
from agent.store import Store, Transaction
from agent.understanding.capability import Capability
from agent.values import now
from agent.venues.announcements import announce, guest_of, reminder_subject
from agent.venues.guest_notifications import queue_notifications
from agent.venues.guests import cards
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import STANDING, UNDECIDED, Status
from agent.venues.staff.overstays import warn_of_overstays
from agent.venues.timers import ASK_RATING, LAPSE, OVERSTAY, REMIND


@dataclass(frozen=True)
class TimedJobs:
    store: Store

    @property
    def capability(self) -> Capability:
        return Capability(
            tasks=[
                Task(LAPSE, self._lapse),
                Task(OVERSTAY, self._check_overstays),
                REMIND.task(self.store, _remind),
                ASK_RATING.task(self.store, _ask_rating),
            ],
            schedules=[
                Schedule("house.overdue", "*/5 * * * *", self._lapse_overdue),
                Schedule("house.forget", "20 9 * * *", self._forget),
            ],
        )

    async def _lapse(self, reservation_id: int) -> None:
        async with self.store.transaction() as tx:
            if reservation := await tx.house.reservations.get(reservation_id):
                editor = await ReservationEditor.open(tx.house, reservation.venue_id, now())
                await editor.lapse_if_due(await editor.current(reservation_id))
                await announce(tx, editor)

    async def _lapse_overdue(self) -> None:
        """A timer waits with its guest's channel, and a closed terminal must not keep a table."""
        async with self.store.transaction() as tx:
            undecided = await tx.house.reservations.find(UNDECIDED)
        for each in undecided:
            if each.deadline <= now():
                await self._lapse(each.id)
        await self._check_overstays()

    async def _check_overstays(self, venue_id: int | None = None) -> None:
        async with self.store.transaction() as tx:
            await warn_of_overstays(tx, now(), [venue_id] if venue_id else None)

    async def _forget(self) -> None:
        async with self.store.transaction() as tx:
            await tx.house.guests.forget_the_deleted(now())


async def _remind(tx: Transaction, reservation_id: int) -> None:
    booked = await tx.house.reservations.get(reservation_id)
    if not booked or booked.status is not Status.BOOKED:
        return
    venue = await tx.house.venues.get(booked.venue_id)
    if venue and (guest := guest_of(booked)):
        await tx.outbox.post(guest, cards.reminder(venue, booked), subject=reminder_subject(booked))
    await queue_notifications(tx, "Reminder", booked)


async def _ask_rating(tx: Transaction, reservation_id: int) -> None:
    past = await tx.house.reservations.get(reservation_id)
    if not past or past.status not in {*STANDING, Status.LEFT}:
        return
    venue = await tx.house.venues.get(past.venue_id)
    if venue and (guest := guest_of(past)):
        await tx.outbox.post(guest, cards.rating_question(venue, past))
