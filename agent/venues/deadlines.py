"""When a hold or a request expires and a reminder is due, and scheduling the job for each."""

from datetime import datetime, time, timedelta

from agent.booking.reminders import Reminder
from agent.domain.venues import Venue
from agent.jobs import Job
from agent.store import Transaction
from agent.venues.reservations import UNDECIDED, Reservation, Status

LAPSE_TASK = "house.lapse"
OVERSTAY_TASK = "house.overstay"
REMIND = Reminder("house.remind")
ASK_RATING = Reminder("house.rate")

SHORTEST_HOLD = timedelta(minutes=15)
# For a meal that is further off than the first length, a table is held for the second.
LONGER_HOLDS = ((timedelta(hours=24), timedelta(hours=3)), (timedelta(hours=4), timedelta(hours=1)))
BEDTIME, MORNING = time(22), time(9)
STAFF_ANSWER_WITHIN = timedelta(hours=24)
REMINDER_LEADS = (timedelta(hours=24), timedelta(hours=2))
# A reminder that follows its confirmation this closely is only noise.
QUIET_AFTER_BOOKING = timedelta(hours=1)
RATING_AFTER = timedelta(minutes=30)
RATING_EXPIRES_AFTER = timedelta(days=2)


async def schedule_jobs(
    tx: Transaction, before: Reservation | None, after: Reservation, now: datetime
) -> None:
    """A job that is no longer wanted still runs, and finds the reservation changed."""
    chat = await tx.chats.get(after.chat_id) if after.chat_id else None
    channel = chat.address.channel if chat else None
    if after.status in UNDECIDED:
        await tx.jobs.defer(
            Job(LAPSE_TASK, {"reservation_id": after.id}, channel=channel, at=after.deadline)
        )
    if after.status is Status.SEATED:
        await tx.jobs.defer(
            Job(OVERSTAY_TASK, {"venue_id": after.venue_id}, channel=channel, at=after.ends)
        )
    was_set = before and before.status is Status.BOOKED and before.starts == after.starts
    if after.status is not Status.BOOKED or was_set:
        return
    if due := reminder_due(after.starts, now):
        await REMIND.set(tx, after.id, at=due, until=after.starts, channel=channel)
    else:
        await REMIND.drop(tx, after.id)
    if chat:
        due = after.ends + RATING_AFTER
        await ASK_RATING.set(
            tx, after.id, at=due, until=due + RATING_EXPIRES_AFTER, channel=channel
        )


def waitlist_closes(venue: Venue, starts: datetime) -> datetime:
    return starts - venue.rules.notice


def hold_ends(venue: Venue, starts: datetime, now: datetime) -> datetime:
    """A hold that would run into the night starts again in the morning, unless the meal is then."""
    length = next((hold for far, hold in LONGER_HOLDS if starts - now > far), SHORTEST_HOLD)
    evening = venue.local(now).date() - timedelta(days=venue.local(now).time() < MORNING)
    bedtime = venue.instant(evening, BEDTIME)
    morning = venue.instant(evening + timedelta(days=1), MORNING)
    if now + length > bedtime and morning < starts:
        return max(now + SHORTEST_HOLD, morning + min(length, (starts - morning) / 2))
    return min(now + length, starts)


def request_lapses(starts: datetime, now: datetime) -> datetime:
    """Within a day, and no later than halfway to the meal, so that the guest can go elsewhere."""
    return now + min(STAFF_ANSWER_WITHIN, (starts - now) / 2)


def reminder_due(starts: datetime, booked_at: datetime) -> datetime | None:
    """A day ahead; two hours ahead for a late booking; never for one made at the last minute."""
    *early, last = (starts - lead for lead in REMINDER_LEADS)
    in_good_time = (due for due in early if due >= booked_at + QUIET_AFTER_BOOKING)
    return next(in_good_time, last if last > booked_at else None)
