import asyncio
import shutil

import asyncpg
import psycopg
import pytest

from adapters.postgres import schema
from adapters.postgres.schema import migrate
from agent.errors import Refusal, ServiceError, SettingError


def write_migration(folder, name, sql, depends=""):
    text = f"-- {name}\n-- depends: {depends}\n\n-- migrate: apply\n{sql}\n-- migrate: rollback\n"
    (folder / f"{name}.sql").write_text(text)


def tables(url):
    with psycopg.connect(url) as connection:
        rows = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        return {name for (name,) in rows}


async def test_four_starts_at_once_all_succeed_and_one_does_the_work(blank_database_url):
    applied = await asyncio.gather(*(migrate(blank_database_url) for _ in range(4)))
    assert sum(map(bool, applied)) == 1
    assert {"procrastinate_jobs", "checkpoints"} <= tables(blank_database_url)


async def test_a_migrated_database_needs_nothing(database_url):
    assert await migrate(database_url) == []


@pytest.mark.parametrize("has_a_record", [True, False], ids=["today's", "release 0.1's"])
async def test_a_new_migration_of_the_queue_is_applied_once(
    database_url, has_a_record, tmp_path, monkeypatch
):
    if not has_a_record:
        with psycopg.connect(database_url) as connection:
            connection.execute("DROP TABLE queue_migrations")
    upgraded = shutil.copytree(schema.QUEUE_MIGRATIONS, tmp_path / "migrations")
    (upgraded / "99.00.00_01_pre_more.sql").write_text("CREATE TABLE procrastinate_more ();")
    monkeypatch.setattr(schema, "QUEUE_MIGRATIONS", upgraded)
    assert "99.00.00_01_pre_more" in await migrate(database_url)
    assert "procrastinate_more" in tables(database_url)
    assert await migrate(database_url) == []


async def test_a_later_file_that_sorts_earlier_is_applied(blank_database_url, tmp_path):
    write_migration(tmp_path, "0001_a", "CREATE TABLE a (id int PRIMARY KEY);")
    write_migration(tmp_path, "0003_c", "CREATE TABLE c (id int REFERENCES a);", "0001_a")
    await migrate(blank_database_url, tmp_path)
    write_migration(tmp_path, "0002_b", "CREATE TABLE b (id int REFERENCES a);", "0001_a")
    assert await migrate(blank_database_url, tmp_path) == ["0002_b"]
    assert {"a", "b", "c"} <= tables(blank_database_url)


async def test_a_failing_migration_is_named_and_leaves_nothing(blank_database_url, tmp_path):
    write_migration(tmp_path, "0001_a", "CREATE TABLE a (id int); SELECT missing FROM a;")
    with pytest.raises(ServiceError, match=r"0001_a.*missing"):
        await migrate(blank_database_url, tmp_path)
    assert "a" not in tables(blank_database_url)


async def test_an_old_postgres_is_refused_in_one_line(blank_database_url, monkeypatch):
    old = asyncpg.types.ServerVersion(14, 0, 9, "final", 0)
    monkeypatch.setattr(asyncpg.Connection, "get_server_version", lambda _: old)
    with pytest.raises(SettingError, match=r"^DATABASE_URL: that is Postgres 14; 15 or newer.*$"):
        await migrate(blank_database_url)


async def test_an_absent_server_is_one_line_without_the_password(tmp_path):
    with pytest.raises(SettingError, match=r"^DATABASE_URL: cannot connect.*$") as refusal:
        await schema.connect(f"postgresql://me:hunter22@/db?host={tmp_path}")
    assert "hunter22" not in str(refusal.value)


async def test_a_database_of_a_later_release_is_refused_in_one_line(database_url, tmp_path):
    later = shutil.copytree(schema.MIGRATIONS, tmp_path / "later")
    write_migration(later, "9999_later", "CREATE TABLE later ();", "0001_spine")
    await migrate(database_url, later)
    with pytest.raises(Refusal, match=r"^This database belongs to a newer .*9999_later.*$"):
        await migrate(database_url)
