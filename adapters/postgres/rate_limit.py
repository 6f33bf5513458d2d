"""Turns at an outside service that allows all of our processes one request at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from adapters.postgres.connections import Pool, connection_from
from agent.errors import DatabaseFault

POLL_SECONDS = 0.25

_TAKE = """
    INSERT INTO send_paces VALUES ($1, clock_timestamp() + make_interval(secs => $2))
    ON CONFLICT (scope) DO UPDATE SET free_at = excluded.free_at
    WHERE send_paces.free_at <= clock_timestamp()
    RETURNING free_at
"""

_WAIT = """
    SELECT extract(epoch FROM free_at - clock_timestamp())::float8 FROM send_paces WHERE scope = $1
"""

# A turn that overran may be another's by now, which `free_at` would show.
_END = """
    UPDATE send_paces SET free_at = clock_timestamp() + make_interval(secs => $3)
    WHERE scope = $1 AND free_at = $2
"""


@asynccontextmanager
async def turn_at(pool: Pool, service: str, longest: float, pause: float) -> AsyncIterator[None]:
    """Wait for a turn of at most `longest` seconds. The next begins `pause` seconds after it.

    No connection is held meanwhile, and the turn of a process that dies runs out by itself.
    """
    while True:
        async with connection_from(pool) as db:
            if ours_until := await db.fetchval(_TAKE, service, longest + pause):
                break
            wait = await db.fetchval(_WAIT, service) or 0
        # Waking on the dot gets in ahead of the last holder, which may have a long queue.
        await asyncio.sleep(min(wait, POLL_SECONDS))
    try:
        yield
    finally:
        with suppress(DatabaseFault):
            async with connection_from(pool) as db:
                await db.execute(_END, service, ours_until, pause)
