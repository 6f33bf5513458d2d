"""Reminders that survive restarts, follow changes, arrive once, and never arrive too late.

The row is the truth and the job only wakes up to read it. Setting a reminder again moves its row,
so the earlier job wakes to find nothing to claim.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from agent.booking.plan_visibility import chats_told_of
from agent.booking.plans import Plan, PlanStage
from agent.booking.wording import plans as wording
from agent.chat.outbox import Recipient
from agent.jobs import Job, Task
from agent.language.days import DAY
from agent.store import Store, Transaction
from agent.values import now


class Reminders(Protocol):
    async def put(self, kind: str, about: int, at: datetime, until: datetime) -> int:
        """Replace any reminder of this kind about this thing, and give the new one's id."""

    async def drop(self, kind: str, about: int) -> None: ...

    async def claim(self, reminder_id: int) -> tuple[int, datetime] | None:
        """Remove a reminder, giving what it is about and when it goes stale. Only one wins."""


@dataclass(frozen=True)
class Reminder:
    """One kind of reminder. `about` is the id of a plan, a reservation or the like."""

    kind: str

    async def set(
        self,
        tx: Transaction,
        about: int,
        *,
        at: datetime,
        until: datetime,
        channel: str | None = None,
        also_on: Iterable[str] = (),
    ) -> None:
        """It rings in a process that has `channel` or any of `also_on`, whichever is running."""
        reminder_id = await tx.reminders.put(self.kind, about, at, until)
        for each in dict.fromkeys((channel, *also_on)):
            await tx.jobs.defer(Job(self.kind, {"reminder_id": reminder_id}, channel=each, at=at))

    async def drop(self, tx: Transaction, about: int) -> None:
        await tx.reminders.drop(self.kind, about)

    def task(self, store: Store, send: Callable[[Transaction, int], Awaitable[None]]) -> Task:
        """`send` runs in the transaction that claims the reminder, so it calls no service."""

        async def ring(reminder_id: int) -> None:
            async with store.transaction() as tx:
                match await tx.reminders.claim(reminder_id):
                    case (about, until) if now() < until:
                        await send(tx, about)

        return Task(self.kind, ring)


# A booked plan has two.
COMING_UP = Reminder("booking.coming_up")
MORNING_AFTER = Reminder("booking.morning_after")
STILL_WORTH_ASKING = 3 * DAY


async def set_reminders(tx: Transaction, plan: Plan) -> None:
    if at := plan.remind_at(now()):
        # Booked from a terminal that is then closed, it must still reach the other members.
        channels = {chat.address.channel for chat in await tx.chats.of_list(plan.list_id)}
        await COMING_UP.set(tx, plan.id, at=at, until=plan.sitting.starts_at, also_on=channels)
    else:
        await COMING_UP.drop(tx, plan.id)
    after = plan.morning_after
    await MORNING_AFTER.set(tx, plan.id, at=after, until=after + STILL_WORTH_ASKING)


async def drop_reminders(tx: Transaction, plan: Plan) -> None:
    await COMING_UP.drop(tx, plan.id)
    await MORNING_AFTER.drop(tx, plan.id)


async def send_reminder(tx: Transaction, plan_id: int) -> None:
    plan = await tx.plans.lock(plan_id)
    if plan and plan.stage is PlanStage.BOOKED:
        for chat_id in await chats_told_of(tx, plan):
            await tx.outbox.post(Recipient(chat_id=chat_id), wording.reminder(plan, now()))
