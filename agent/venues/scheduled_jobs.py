"""Jobs that run at a deadline: reminders, asking for a rating, expiry and overstay warnings."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from agent.jobs import Schedule, Task
from agent.language.days import DAY
from agent.store import Store, Transaction
from agent.understanding.capability import Capability
from agent.values import now
from agent.venues.announcements import announce, guest_of, reminder_subject, tell_staff
from agent.venues.availability import occupancy_around
from agent.venues.deadlines import ASK_RATING, LAPSE_TASK, OVERSTAY_TASK, REMIND
from agent.venues.guest_notifications import queue_notifications
from agent.venues.guests import reservation_wording
from agent.venues.occupancy import OVERSTAY
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import CONFIRMED, UNDECIDED, Status
from agent.venues.staff import notifications


@dataclass(frozen=True)
class ScheduledJobs:
    store: Store

    @property
    def capability(self) -> Capability:
        return Capability(
            tasks=[
                Task(LAPSE_TASK, self._lapse),
                Task(OVERSTAY_TASK, self._check_overstays),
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
        """A job waits with its guest's channel, and a closed terminal must not keep a table."""
        async with self.store.transaction() as tx:
            undecided = await tx.house.reservations.find(UNDECIDED)
        for each in undecided:
            if each.deadline <= now():
                await self._lapse(each.id)
        await self._check_overstays()

    async def _check_overstays(self, venue_id: int | None = None) -> None:
        async with self.store.transaction() as tx:
            await _warn_of_overstays(tx, now(), [venue_id] if venue_id else None)

    async def _forget(self) -> None:
        async with self.store.transaction() as tx:
            await tx.house.reservations.forget_the_deleted(now())


async def _remind(tx: Transaction, reservation_id: int) -> None:
    booked = await tx.house.reservations.get(reservation_id)
    if not booked or booked.status is not Status.BOOKED:
        return
    venue = await tx.house.venues.get(booked.venue_id)
    if venue and (guest := guest_of(booked)):
        await tx.outbox.post(
            guest, reservation_wording.reminder(venue, booked), subject=reminder_subject(booked)
        )
    await queue_notifications(tx, "Reminder", booked)


async def _ask_rating(tx: Transaction, reservation_id: int) -> None:
    past = await tx.house.reservations.get(reservation_id)
    if not past or past.status not in {*CONFIRMED, Status.LEFT}:
        return
    venue = await tx.house.venues.get(past.venue_id)
    if venue and (guest := guest_of(past)):
        await tx.outbox.post(guest, reservation_wording.rating_question(venue, past))


async def _warn_of_overstays(
    tx: Transaction, now: datetime, venue_ids: Collection[int] | None = None
) -> None:
    """Once for each pair of parties, however often it is called."""
    parties = await tx.house.reservations.find(
        CONFIRMED, venue_ids=venue_ids, ending_after=now - DAY, starting_before=now + OVERSTAY
    )
    overstaying = [each for each in parties if each.status is Status.SEATED and each.ends <= now]
    due = [each for each in parties if each.status is Status.BOOKED and now < each.ends]
    for seated in overstaying:
        endangered = [
            each
            for each in due
            if each.venue_id == seated.venue_id and set(each.tables) & set(seated.tables)
        ]
        venue = await tx.house.venues.get(seated.venue_id) if endangered else None
        if venue is None or venue.service_day(seated.ends) != venue.service_day(now):
            continue
        occupancy = await occupancy_around(tx.house, venue, now)
        for coming in endangered:
            tables = occupancy.tables_after_change(coming, coming.party, coming.starts)
            warning = notifications.overstay(venue, seated, coming, tables)
            subject = f"overstay:{seated.id}:{coming.id}"
            await tell_staff(tx, venue, warning, subject=subject, once=True)
