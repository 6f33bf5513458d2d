"""The timers that a reservation sets. What they do is in `timed_jobs`."""

from datetime import datetime, timedelta

from agent.booking.reminders import Reminder
from agent.domain.venues import Venue
from agent.jobs import Job
from agent.store import Transaction
from agent.venues import timers
from agent.venues.reservation_changes import ReservationChange
from agent.venues.reservations import UNDECIDED, Status

LAPSE = "house.lapse"
REMIND = Reminder("house.remind")
ASK_RATING = Reminder("house.rate")
RATING_GOES_STALE = timedelta(days=2)


async def reset(tx: Transaction, change: ReservationChange, now: datetime) -> None:
    """A timer that is no longer wanted is left to fire, and finds the reservation changed."""
    after = change.after
    chat = await tx.chats.get(after.chat_id) if after.chat_id else None
    channel = chat.address.channel if chat else None
    if after.status in UNDECIDED:
        await tx.jobs.defer(
            Job(LAPSE, {"reservation_id": after.id}, channel=channel, at=after.deadline)
        )
    rescheduled = change.before is not None and change.before.starts != after.starts
    if after.status is not Status.BOOKED or not (change.newly_booked or rescheduled):
        return
    if due := timers.reminder_due(after.starts, now):
        await REMIND.set(tx, after.id, at=due, until=after.starts, channel=channel)
    else:
        await REMIND.drop(tx, after.id)
    if chat:
        due = after.ends + timers.RATING_AFTER
        await ASK_RATING.set(tx, after.id, at=due, until=due + RATING_GOES_STALE, channel=channel)


HOLD = timedelta(minutes=15)
STAFF_ANSWER = timedelta(hours=24)
REMINDER_LEADS = (timedelta(hours=24), timedelta(hours=2))
# A reminder that follows its confirmation this closely is only noise.
QUIET_AFTER_BOOKING = timedelta(hours=1)
RATING_AFTER = timedelta(minutes=30)


def waitlist_closes(venue: Venue, starts: datetime) -> datetime:
    return starts - venue.rules.notice


def hold_ends(starts: datetime, now: datetime) -> datetime:
    return min(now + HOLD, starts)


def request_lapses(starts: datetime, now: datetime) -> datetime:
    """Within a day, and no later than halfway to the meal, so that the guest can go elsewhere."""
    return now + min(STAFF_ANSWER, (starts - now) / 2)


def reminder_due(starts: datetime, booked_at: datetime) -> datetime | None:
    """A day ahead; two hours ahead for a late booking; never for one made at the last minute."""
    *early, last = (starts - lead for lead in REMINDER_LEADS)
    in_good_time = (due for due in early if due >= booked_at + QUIET_AFTER_BOOKING)
    return next(in_good_time, last if last > booked_at else None)
