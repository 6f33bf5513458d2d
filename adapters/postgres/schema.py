"""Brings a database up to date: the queue's tables, the checkpointer's, then ours."""

import asyncio
import logging
from importlib.metadata import distribution, version
from pathlib import Path

import asyncpg

import migrations
from agent.calls import timed
from agent.errors import Refusal, ServiceError, SettingError

OLDEST_POSTGRES = 15
CONNECT_SECONDS = 10
LOCK_POLL_SECONDS = 0.05
MIGRATIONS = Path(migrations.__file__).with_name("sql")
# Found without importing procrastinate, which the one-shot commands do not need.
QUEUE_MIGRATIONS = Path(
    str(distribution("procrastinate").locate_file("procrastinate/sql/migrations"))
)
LAST_UNRECORDED_QUEUE_MIGRATION = "03.04.00_50_post_add_retry_failed_job_procedure"
"""Release 0.1 applied the queue's schema as of this migration, and kept no record."""

_TRY_LOCK = "SELECT pg_try_advisory_lock(hashtext('tablescout:migrations'))"
_OURS_APPLIED = "SELECT migration_id FROM public._pogo_migration"
# Which releases of the checkpointer have been set up, so that the usual start need not import it.
_CHECKPOINTER_RELEASES = "CREATE TABLE IF NOT EXISTS checkpoint_releases (release text PRIMARY KEY)"
# Procrastinate ships its migrations as SQL files, and leaves the record of them to us.
_QUEUE_RECORD = "CREATE TABLE IF NOT EXISTS queue_migrations (name text PRIMARY KEY)"
_RECORD_QUEUE_MIGRATIONS = (
    "INSERT INTO queue_migrations SELECT unnest($1::text[]) ON CONFLICT DO NOTHING"
)


async def connect(url: str, *, statement_cache_size: int = 100) -> asyncpg.Connection:
    """One connection, or one line that says what is wrong with DATABASE_URL."""
    try:
        connection = await asyncpg.connect(
            url, timeout=CONNECT_SECONDS, statement_cache_size=statement_cache_size
        )
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        cause = " ".join(str(error).split()) or "it did not answer in time"
        if ".flympg.net" in url:
            cause += "; from outside Fly, its managed Postgres is reached through `fly mpg proxy`"
        raise SettingError(f"DATABASE_URL: cannot connect to Postgres: {cause}.") from error
    if (major := connection.get_server_version().major) < OLDEST_POSTGRES:
        await connection.close()
        raise SettingError(
            f"DATABASE_URL: that is Postgres {major}; {OLDEST_POSTGRES} or newer is needed."
        )
    return connection


async def migrate(url: str, folder: Path = MIGRATIONS) -> list[str]:
    """Apply whatever is missing and return its names. Any number of processes may call at once."""
    connection = await connect(url)
    try:
        if not await pending(connection, folder):
            return []
        # Waiting inside `pg_advisory_lock` would deadlock: the checkpointer builds its indexes
        # concurrently, which waits for every running statement to end.
        while not await connection.fetchval(_TRY_LOCK):
            await asyncio.sleep(LOCK_POLL_SECONDS)
        if missing := await pending(connection, folder):
            with timed("migrated", applied=missing):
                await _add_queue(connection)
                await _add_checkpointer(connection, url)
                await _add_ours(connection, folder)
        return missing
    except asyncpg.InsufficientPrivilegeError as error:
        raise SettingError(f"DATABASE_URL: its user may not create tables: {error}.") from error
    finally:
        await connection.close()


async def pending(connection: asyncpg.Connection, folder: Path = MIGRATIONS) -> list[str]:
    """The migrations yet to apply. Raises if a later release has been here."""
    if unknown := await _applied(connection, _OURS_APPLIED) - {
        *_names(MIGRATIONS),
        *_names(folder),
    }:
        raise Refusal(
            f"This database belongs to a newer Tablescout (it has {max(unknown)}). "
            "Upgrade, or restore an earlier backup into a new database."
        )
    wanted = {
        "SELECT name FROM queue_migrations": _names(QUEUE_MIGRATIONS),
        "SELECT release FROM checkpoint_releases": [_checkpointer_release()],
        _OURS_APPLIED: _names(folder),
    }
    missing = []
    for record, names in wanted.items():
        applied = await _applied(connection, record)
        missing += [name for name in names if name not in applied]
    return missing


async def _applied(connection: asyncpg.Connection, record: str) -> set[str]:
    try:
        return {row[0] for row in await connection.fetch(record)}
    except asyncpg.UndefinedTableError:
        return set()


def _names(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.sql"))


def _checkpointer_release() -> str:
    return f"checkpointer-{version('langgraph-checkpoint-postgres')}"


async def _add_queue(connection: asyncpg.Connection) -> None:
    from procrastinate.schema import SchemaManager

    names = _names(QUEUE_MIGRATIONS)
    async with connection.transaction():
        await connection.execute(_QUEUE_RECORD)
        if await connection.fetchval("SELECT to_regclass('procrastinate_jobs')"):
            included = [name for name in names if name <= LAST_UNRECORDED_QUEUE_MIGRATION]
        else:
            await connection.execute(SchemaManager.get_schema())
            included = names
        await connection.execute(_RECORD_QUEUE_MIGRATIONS, included)
    applied = {row["name"] for row in await connection.fetch("SELECT name FROM queue_migrations")}
    for name in sorted(set(names) - applied):
        async with connection.transaction():
            await connection.execute((QUEUE_MIGRATIONS / f"{name}.sql").read_text())
            await connection.execute(_RECORD_QUEUE_MIGRATIONS, [name])


async def _add_checkpointer(connection: asyncpg.Connection, url: str) -> None:
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

    async with AsyncPostgresSaver.from_conn_string(url) as saver:
        await saver.setup()
    await connection.execute(_CHECKPOINTER_RELEASES)
    await connection.execute(
        "INSERT INTO checkpoint_releases VALUES ($1) ON CONFLICT DO NOTHING",
        _checkpointer_release(),
    )


async def _add_ours(connection: asyncpg.Connection, folder: Path) -> None:
    from pogo_core.error import BadMigrationError
    from pogo_core.util import migrate as pogo

    quiet = logging.Logger("pogo", logging.ERROR)  # It reports ordinary progress as warnings.
    try:
        await pogo.apply(connection, folder, schema_name="public", logger=quiet)
    except BadMigrationError as error:
        cause = f"{error}: {error.__cause__}" if error.__cause__ else str(error)
        raise ServiceError("Postgres", cause) from error
