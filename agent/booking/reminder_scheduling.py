"""Reminders that survive restarts, follow changes, arrive once, and never arrive too late.

The row is the truth and the job only wakes up to read it. Setting a reminder again moves its row,
so the earlier job wakes to find nothing to claim.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from agent.jobs import Job, Task
from agent.values import now

if TYPE_CHECKING:
    from agent.store import Store, Transaction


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
