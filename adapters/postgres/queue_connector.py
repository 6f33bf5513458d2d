"""Procrastinate's connector, made to wait out an outage instead of failing.

As it comes, one failed query stops a worker, which then takes no new job until its longest one has
ended or been aborted.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, LiteralString, TypeVar

import psycopg
from procrastinate import PsycopgConnector, exceptions, manager, sql
from procrastinate.connector import Notify
from psycopg_pool import AsyncConnectionPool

from adapters.postgres.connections import CONNECT_SECONDS, DO_NOT_WAIT_FOR_THE_DISK

MOST_CONNECTIONS = 3
ANSWER_SECONDS = 10.0
RETRY_SECONDS = 0.25

T = TypeVar("T")


class QueueConnector(PsycopgConnector):
    def __init__(self) -> None:
        super().__init__()
        self.patient = True
        """Unset when the process is leaving, which must not wait for the database."""
        self._notices = 0

    @asynccontextmanager
    async def connected_to(self, url: str) -> AsyncIterator[None]:
        # The default pool checks a connection before every query, which doubles them, and after an
        # outage waits ever longer to reconnect.
        async with AsyncConnectionPool(
            url,
            kwargs={"connect_timeout": CONNECT_SECONDS},
            configure=_prepare,
            min_size=1,
            max_size=MOST_CONNECTIONS,
            timeout=1,
            reconnect_timeout=1,
            open=False,
        ) as pool:
            await self.open_async(pool)
            yield

    async def execute_query_async(self, query: LiteralString, **arguments: Any) -> None:
        try:
            await self._retried(partial(super().execute_query_async, query, **arguments))
        except exceptions.ConnectorException as error:
            # It refuses to finish a job that is gone: we were frozen, and another worker took it.
            if not isinstance(error.__cause__, psycopg.errors.RaiseException):
                raise

    async def execute_query_one_async(
        self, query: LiteralString, **arguments: Any
    ) -> dict[str, Any]:
        fetch = partial(super().execute_query_one_async, query, **arguments)
        while True:
            notices = self._notices
            row: dict[str, Any] = await self._retried(fetch)
            # A worker forgets a notice that arrives during an empty fetch, and waits for its poll.
            if query != sql.queries["fetch_job"] or row["id"] or notices == self._notices:
                return row

    async def execute_query_all_async(
        self, query: LiteralString, **arguments: Any
    ) -> list[dict[str, Any]]:
        fetch = partial(super().execute_query_all_async, query, **arguments)
        rows: list[dict[str, Any]] = await self._retried(fetch)
        return rows

    async def listen_notify(self, on_notification: Notify, channels: Iterable[str]) -> None:
        async def counted(*, channel: str, payload: str) -> None:
            self._notices += 1
            await on_notification(channel=channel, payload=payload)

        while True:
            with suppress(exceptions.ConnectorException):
                await super().listen_notify(counted, channels)
            await asyncio.sleep(RETRY_SECONDS)

    async def _retried(self, query: Callable[[], Awaitable[T]]) -> T:
        while True:
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    return await query()
            except exceptions.UniqueViolation as error:
                # Otherwise two workers took jobs on one lock at the same instant, and we lost.
                if error.constraint_name == manager.QUEUEING_LOCK_CONSTRAINT:
                    raise
            except exceptions.ConnectorException as error:
                if not (self.patient and isinstance(error.__cause__, psycopg.OperationalError)):
                    raise
            except TimeoutError as error:
                if not self.patient:
                    raise exceptions.ConnectorException from error
            await asyncio.sleep(RETRY_SECONDS)


async def _prepare(connection: psycopg.AsyncConnection[Any]) -> None:
    await connection.set_autocommit(True)
    await connection.execute(DO_NOT_WAIT_FOR_THE_DISK)
