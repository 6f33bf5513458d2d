"""A duty that one process holds at a time, and that another takes over when it stops.

It is a row that expires rather than an advisory lock: a frozen process keeps its connection, and
so its locks, while a proxy that recycles connections drops them without a word.
"""

import asyncio
import uuid
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import structlog

from adapters.postgres.connections import Pool, connection_from
from agent.errors import DatabaseFault

LEASE_SECONDS = 8.0
TRIES_A_LEASE = 8

_TAKE = """
    INSERT INTO leases VALUES ($1, $2, now() + make_interval(secs => $3))
    ON CONFLICT (duty) DO UPDATE SET holder = $2, expires_at = excluded.expires_at
    WHERE leases.holder = $2 OR leases.expires_at < now()
    RETURNING true
"""

log = structlog.get_logger()


class Lease:
    def __init__(self, pool: Pool, duty: str, seconds: float = LEASE_SECONDS) -> None:
        self._pool, self._duty, self._seconds = pool, duty, seconds
        self._holder = uuid.uuid4()
        self._pause = seconds / TRIES_A_LEASE

    async def while_held(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Wait for the duty and do `work`; if the duty is lost, stop and wait for it again."""
        try:
            while True:
                if safe_until := await self._take():
                    log.info("duty_taken", duty=self._duty)
                    if await self._finishes(work, safe_until):
                        return
                    log.warning("duty_lost", duty=self._duty)
                await asyncio.sleep(self._pause)
        finally:
            await self._release()

    async def _finishes(
        self, work: Callable[[], Coroutine[Any, Any, None]], safe_until: float
    ) -> bool:
        working, keeping = asyncio.create_task(work()), asyncio.create_task(self._keep(safe_until))
        try:
            done, _ = await asyncio.wait([working, keeping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            # A cancellation can be lost, when it meets a library's own time-out after a stall.
            running = {working, keeping}
            while running:
                for task in running:
                    task.cancel()
                _, running = await asyncio.wait(running, timeout=self._pause)
        for task in done:
            task.result()
        return working in done

    async def _keep(self, safe_until: float) -> None:
        """Return once the lease may have run out, which is before another process can take it."""
        clock = asyncio.get_running_loop().time
        while clock() + self._pause < safe_until:
            await asyncio.sleep(self._pause)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(safe_until):
                    safe_until = await self._take() or safe_until

    async def _take(self) -> float | None:
        """Until when the duty is surely ours, counted from the asking: an answer may be slow."""
        safe_until = asyncio.get_running_loop().time() + self._seconds - self._pause
        with suppress(DatabaseFault, TimeoutError):
            async with asyncio.timeout(self._seconds / 2), connection_from(self._pool) as db:
                if await db.fetchval(_TAKE, self._duty, self._holder, self._seconds):
                    return safe_until
        return None

    async def _release(self) -> None:
        with suppress(DatabaseFault, TimeoutError):
            async with asyncio.timeout(self._seconds / 2), connection_from(self._pool) as db:
                await db.execute("DELETE FROM leases WHERE holder = $1", self._holder)
