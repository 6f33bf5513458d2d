"""Connections for our own SQL, with the driver's faults translated at the edge."""

import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeAlias, cast

import asyncpg

from agent.errors import DatabaseFault

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
else:
    Connection, Pool = asyncpg.Connection, asyncpg.Pool

MOST_CONNECTIONS = 8
CONNECT_SECONDS = 10
IDLE_SECONDS = 15
"""No transaction calls a service, so one this idle is a frozen process's, holding up the rest."""

DO_NOT_WAIT_FOR_THE_DISK = "SET synchronous_commit = off"
"""For what only says where work stands. If Postgres crashes and forgets it, a step runs again."""

_instead: ContextVar[Pool | None] = ContextVar("pool_instead", default=None)

_OUTAGES = (
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    ConnectionError,
)


@asynccontextmanager
async def open_pool(url: str, size: int = MOST_CONNECTIONS) -> AsyncIterator[Pool]:
    pool = await asyncpg.create_pool(
        url,
        min_size=0,
        max_size=size,
        timeout=CONNECT_SECONDS,
        init=_prepare,
        reset=_leave_as_it_is,
    )
    try:
        yield pool
    finally:
        pool.terminate()


@contextmanager
def drawing_on(pool: Pool) -> Iterator[None]:
    """This block, and the tasks that it starts, take every connection from `pool`."""
    token = _instead.set(pool)
    try:
        yield
    finally:
        _instead.reset(token)


@asynccontextmanager
async def connection_from(pool: Pool) -> AsyncIterator[Connection]:
    pool = _instead.get() or pool
    try:
        connection = await pool.acquire()
    except (OSError, *_OUTAGES) as error:
        raise DatabaseFault(str(error) or type(error).__name__) from error
    try:
        try:
            yield cast(Connection, connection)
        finally:
            await pool.release(connection)
    except _OUTAGES as error:
        raise DatabaseFault(str(error) or type(error).__name__) from error


async def _prepare(connection: Connection) -> None:
    await connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'")
    for kind in ("json", "jsonb"):
        await connection.set_type_codec(
            kind, encoder=json.dumps, decoder=json.loads, schema="pg_catalog"
        )


async def _leave_as_it_is(connection: Connection) -> None:
    """We leave no session state behind, so the default reset is a wasted round trip."""
