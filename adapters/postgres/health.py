"""What the database says about how the bot is doing, and whether it can run the bot at all."""

import asyncio
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

import asyncpg

from adapters.postgres.connections import Pool, connection_from, open_pool
from adapters.postgres.schema import connect
from agent.errors import DatabaseFault

ANSWER_SECONDS = 3.0
GOOD_FOR_SECONDS = 1.0
CONNECTIONS_AT_REST = 12
CONNECTIONS_AT_MOST = 27
"""Of one process: 8 for people, 10 for background work, 6 for the queue, 2 for checkpoints, and 1
for a health check."""

# A limit of -1 is none. Our own user's connections are not taken off: they may be the bot's.
_CONNECTIONS_ALLOWED = """
    SELECT least(
        current_setting('max_connections')::int
            - current_setting('superuser_reserved_connections')::int
            - (SELECT count(*) FROM pg_stat_activity
               WHERE datname IS NOT NULL AND usename <> session_user),
        (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = session_user),
        (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database()))
"""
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


async def may_create_tables(connection: asyncpg.Connection) -> bool:
    """Since Postgres 15 a new user may not, unless it owns the database."""
    return bool(await connection.fetchval("SELECT has_schema_privilege('public', 'CREATE')"))


async def connections_allowed(connection: asyncpg.Connection) -> int:
    return int(await connection.fetchval(_CONNECTIONS_ALLOWED))


async def is_transaction_pooler(url: str) -> bool:
    """Such a pooler lends one client's session to the next, or moves a client between sessions."""
    async with AsyncExitStack() as opened:
        clients = []
        for _ in range(2):
            # It also mixes up named statements, so these connections prepare none.
            clients.append(await connect(url, statement_cache_size=0))
            opened.push_async_callback(clients[-1].close)
        first, again, other = [await _session_of(clients[each]) for each in (0, 0, 1)]
    return first != again or first == other


async def _session_of(client: asyncpg.Connection) -> int:
    async with client.transaction():
        return int(await client.fetchval("SELECT pg_backend_pid()"))
