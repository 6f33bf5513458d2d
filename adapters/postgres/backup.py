"""A backup is a zip of every table as Postgres's own COPY text, and a manifest.

The bundled `pg_dump` has no TLS and reads no newer server, so it could not reach a hosted
database. The schema is not in the file: the migrations named in the manifest rebuild it.
"""

import os
import shutil
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, cast
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import asyncpg
from pydantic import BaseModel

from adapters.disk import DiskFull, full_disk_behind
from adapters.postgres.schema import MIGRATIONS, connect, migrate
from agent.errors import Refusal

_MANIFEST = "manifest.json"
_DAMAGE = (BadZipFile, KeyError, ValueError, zlib.error, asyncpg.DataError)
# The other tables are mostly caches and queues, which pruning may empty from one day to the next.
_KEPT_BY_PEOPLE = {"lists", "people", "entries", "changes", "venues", "reservations"}
_FEW_ROWS = 5
_TABLES = """
    SELECT attrelid::regclass::text, array_agg(attname::text ORDER BY attnum)
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
      AND relname NOT IN (
          '_pogo_migration', '_pogo_version', 'checkpoint_migrations', 'checkpoint_releases',
          'queue_migrations'
      )
    GROUP BY attrelid
"""
_SEQUENCES = """
    SELECT sequencename, last_value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL
"""
_FOREIGN_KEYS = """
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
           format('ALTER TABLE %s ADD CONSTRAINT %I %s',
                  conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace
"""
_APPLIED = "SELECT array_agg(migration_id ORDER BY migration_id) FROM public._pogo_migration"
_HOLDS_DATA = "SELECT EXISTS (SELECT FROM people) OR EXISTS (SELECT FROM lists)"
_IN_USE = "SELECT max(last_heartbeat) > now() - interval '10 s' FROM procrastinate_workers"


class Manifest(BaseModel):
    migrations: list[str]
    columns: dict[str, list[str]]
    sequences: dict[str, int]
    database: str | None = None
    """Its name, in words. Release 0.1 recorded none."""


@dataclass(frozen=True)
class _Contents:
    """Enough of a backup to tell whether another may take its place."""

    database: str | None
    begun: datetime | None
    """When its home list was made, which tells apart two databases of one name."""
    rows: Counter[str]


async def back_up(
    url: str, path: Path, *, database: str = "this database", replace: bool = False
) -> int:
    """Write one consistent moment of the database, while the bot runs. Returns the row count."""
    connection = await connect(url)
    try:
        with _draft_of(path) as draft:
            earlier = _earlier_backup(path)
            with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
                async with connection.transaction(isolation="repeatable_read", readonly=True):
                    rows = await _write(connection, archive, database)
            if earlier and not replace and (loss := _loss(earlier, _contents(draft))):
                raise Refusal(
                    f"{path} {loss}, so I left it alone. This is {database}. "
                    "Name a new file, or pass --replace."
                )
        return rows
    except asyncpg.UndefinedTableError as error:
        raise Refusal(f"Tablescout has never used {database}: nothing to back up.") from error
    except OSError as error:
        if full_disk_behind(error):
            raise DiskFull(path) from error
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        await connection.close()


async def restore(
    url: str, path: Path, *, database: str = "this database", replace: bool = False
) -> int:
    """Load a backup, whole or not at all, and bring it up to date. Returns the row count."""
    try:
        with ZipFile(path) as archive:
            manifest = Manifest.model_validate_json(archive.read(_MANIFEST))
            await _migrate_as_far_as(url, manifest)
            connection = await connect(url)
            try:
                async with connection.transaction():
                    await _check_target(connection, manifest, database, replace)
                    rows = await _load(connection, archive, manifest)
            finally:
                await connection.close()
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error
    except _DAMAGE as error:
        raise Refusal(f"{path} is damaged, or is not a Tablescout backup.") from error
    await migrate(url)
    return rows


def _earlier_backup(path: Path) -> _Contents | None:
    if not (path.is_file() and path.stat().st_size):
        return None
    try:
        return _contents(path)
    except _DAMAGE as error:
        raise Refusal(f"{path} is not a backup, so I left it alone. Name a new file.") from error


def _contents(path: Path) -> _Contents:
    with ZipFile(path) as archive:
        manifest = Manifest.model_validate_json(archive.read(_MANIFEST))
        rows = Counter[str]()
        for table in _KEPT_BY_PEOPLE & manifest.columns.keys():
            with archive.open(f"{table}.tsv") as lines:
                rows[table] = sum(1 for _ in lines)
        lists = [
            dict(zip(manifest.columns["lists"], line.decode().split("\t"), strict=True))
            for line in archive.read("lists.tsv").splitlines()
        ]
    made = (datetime.fromisoformat(each["created_at"]) for each in lists if each["is_home"] == "t")
    return _Contents(manifest.database, next(made, None), rows)


def _loss(earlier: _Contents, new: _Contents) -> str | None:
    """Why `new` is not simply a later backup of the same data."""
    if earlier.database not in (None, new.database):
        return f"is a backup of {earlier.database}"
    if earlier.begun not in (None, new.begun):
        return "is a backup of another database"
    for table, before in earlier.rows.most_common():
        if before > 2 * new.rows[table] + _FEW_ROWS:
            return f"holds {before:,} {table}, where there are now {new.rows[table]:,}"
    return None


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """Private to its owner, and put in place only once whole: it may replace a good backup."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb") as written:
            os.fsync(written)
        draft.replace(path)


async def _write(connection: asyncpg.Connection, archive: ZipFile, database: str) -> int:
    await connection.execute("SET LOCAL datestyle = ISO")
    manifest = Manifest(
        database=database,
        migrations=await connection.fetchval(_APPLIED),
        columns={row[0]: row[1] for row in await connection.fetch(_TABLES)},
        sequences={row[0]: row[1] for row in await connection.fetch(_SEQUENCES)},
    )
    archive.writestr(_MANIFEST, manifest.model_dump_json(indent=2))
    rows = 0
    for table, columns in manifest.columns.items():
        with archive.open(f"{table}.tsv", "w", force_zip64=True) as output:
            status = await connection.copy_from_table(
                table, columns=columns, output=cast(BinaryIO, output)
            )
        rows += int(status.split()[1])
    return rows


async def _migrate_as_far_as(url: str, manifest: Manifest) -> None:
    """An older backup is loaded into the tables of its day; later migrations then convert it."""
    ours = {path.stem: path for path in MIGRATIONS.glob("*.sql")}
    if set(manifest.migrations) - set(ours):
        raise Refusal("That backup is from a newer Tablescout. Upgrade, then restore it.")
    with tempfile.TemporaryDirectory() as folder:
        for name in manifest.migrations:
            shutil.copy(ours[name], folder)
        await migrate(url, Path(folder))


async def _check_target(
    connection: asyncpg.Connection, manifest: Manifest, database: str, replace: bool
) -> None:
    if set(await connection.fetchval(_APPLIED)) != set(manifest.migrations):
        raise Refusal("That backup is from an older Tablescout. Restore it into a new database.")
    if await connection.fetchval(_IN_USE):
        raise Refusal(f"Tablescout is running on {database}. Stop it, then restore.")
    if not replace and await connection.fetchval(_HOLDS_DATA):
        raise Refusal(f"There is already data in {database}. Pass --replace to overwrite it.")


async def _load(connection: asyncpg.Connection, archive: ZipFile, manifest: Manifest) -> int:
    tables = [row[0] for row in await connection.fetch(_TABLES)]
    # Only a superuser can suspend foreign keys, but a table's owner can drop and re-add them.
    foreign_keys = await connection.fetch(_FOREIGN_KEYS)
    for key in foreign_keys:
        await connection.execute(key["drop"])
    rows = 0
    for table in tables:
        await connection.execute(f"ALTER TABLE {table} DISABLE TRIGGER USER; TRUNCATE {table}")
        with archive.open(f"{table}.tsv") as source:
            status = await connection.copy_to_table(
                table, columns=manifest.columns[table], source=cast(BinaryIO, source)
            )
        await connection.execute(f"ALTER TABLE {table} ENABLE TRIGGER USER")
        rows += int(status.split()[1])
    for key in foreign_keys:
        await connection.execute(key["add"])
    # The workers in the backup are gone; without their rows, their jobs are taken up at once.
    await connection.execute("DELETE FROM procrastinate_workers")
    await connection.executemany("SELECT setval($1::text, $2)", manifest.sequences.items())
    return rows
