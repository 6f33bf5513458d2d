"""What the database says about how the bot is doing."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

import asyncpg

from adapters.postgres.connections import Pool, connection_from, open_pool
from agent.errors import DatabaseFault

ANSWER_SECONDS = 3.0
GOOD_FOR_SECONDS = 1.0

# A job that was set for later has waited only since it fell due.
_QUEUES = """
    SELECT queue_name AS name,
           count(*) FILTER (WHERE is_due) AS due,
           coalesce(extract(epoch FROM now() - min(since) FILTER (WHERE is_due)), 0)::float8
               AS oldest_seconds,
           count(*) FILTER (WHERE status = 'failed') AS set_aside
    FROM procrastinate_jobs AS job, LATERAL (
        SELECT status = 'todo' AND coalesce(scheduled_at <= now(), true) AS is_due,
               coalesce(scheduled_at, (SELECT min(at) FROM procrastinate_events
                                       WHERE job_id = job.id)) AS since
    ) AS waiting
    GROUP BY queue_name
"""
_ANY_MEMBER = """
    SELECT true FROM members JOIN lists ON lists.id = list_id JOIN identities USING (person_id)
    WHERE is_home AND channel = ANY($1) LIMIT 1
"""
_UNSENT = """
    SELECT channel, count(*) FROM outbox JOIN chats ON chats.id = chat_id
    WHERE revision > sent_revision AND NOT closed GROUP BY channel
"""


async def any_member_on(pool: Pool, channels: list[str]) -> bool:
    """Whether anyone has got into the home list from one of these channels."""
    async with connection_from(pool) as db:
        return bool(await db.fetchval(_ANY_MEMBER, channels))


@dataclass(frozen=True)
class Queue:
    name: str
    due: int
    oldest_seconds: float
    set_aside: int


class ConnectionCheck:
    """Whether a new connection can read our tables. A pooled one may outlive its socket."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._turn = asyncio.Lock()
        self._passed_at = -GOOD_FOR_SECONDS

    async def passes(self) -> bool:
        """Anyone may ask for our health, so one answer serves all who ask at about that time."""
        with suppress(DatabaseFault, TimeoutError, asyncpg.PostgresError):
            async with asyncio.timeout(ANSWER_SECONDS), self._turn:
                if time.monotonic() - self._passed_at > GOOD_FOR_SECONDS:
                    async with open_pool(self._url, 1) as pool, connection_from(pool) as db:
                        await db.execute("SELECT FROM inbox LIMIT 1")
                    self._passed_at = time.monotonic()
                return True
        return False


@dataclass(frozen=True)
class DatabaseHealth:
    pool: Pool

    async def answers(self) -> bool:
        try:
            async with asyncio.timeout(ANSWER_SECONDS), connection_from(self.pool) as db:
                await db.execute("SELECT 1")
        except (DatabaseFault, TimeoutError):
            return False
        return True

    async def queues(self) -> list[Queue]:
        async with connection_from(self.pool) as db:
            return [Queue(**row) for row in await db.fetch(_QUEUES)]

    async def unsent(self) -> dict[str, int]:
        """How many messages and edits each channel has yet to deliver."""
        async with connection_from(self.pool) as db:
            return {row[0]: row[1] for row in await db.fetch(_UNSENT)}
