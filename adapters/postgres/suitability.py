"""Whether an outside Postgres can carry the bot, for `doctor`."""

from contextlib import AsyncExitStack

import asyncpg

from adapters.postgres.schema import connect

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
