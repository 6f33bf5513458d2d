import shutil
from pathlib import Path
from urllib.parse import urlsplit

import openpyxl
import psycopg
import pytest

from adapters.postgres.backup import back_up, restore
from adapters.postgres.schema import MIGRATIONS, migrate
from agent.errors import Refusal
from tests.postgres import new_database
from tests.processes import ROOT

NAME = "Léa\t\\N\n鮨"


def run(url, query, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(query, values)
        return cursor.fetchall() if cursor.description else None


@pytest.fixture
async def backup(database_url, tmp_path):
    run(database_url, "INSERT INTO people (name) VALUES (%s)", NAME)
    run(database_url, "INSERT INTO identities VALUES ('telegram', '7', 1)")
    await back_up(database_url, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


@pytest.fixture
def hosted_url(postgres_server):
    """As a provider hands it out: an empty database, and an owner who is no superuser."""
    run(postgres_server, "CREATE ROLE tenant LOGIN PASSWORD 'tenant'")
    with new_database(postgres_server) as url:
        parts = urlsplit(url)
        run(postgres_server, f"ALTER DATABASE {parts.path[1:]} OWNER TO tenant")
        yield parts._replace(netloc="tenant:tenant@" + parts.netloc.rpartition("@")[2]).geturl()
    run(postgres_server, "DROP ROLE tenant")


async def test_a_backup_moves_to_another_database_with_its_ids_and_constraints(backup, hosted_url):
    await restore(hosted_url, backup)
    assert run(hosted_url, "SELECT name FROM people JOIN identities ON id = person_id") == [(NAME,)]
    assert run(hosted_url, "INSERT INTO people (name) VALUES ('next') RETURNING id") == [(2,)]
    with pytest.raises(psycopg.errors.ForeignKeyViolation):
        run(hosted_url, "INSERT INTO identities VALUES ('telegram', '8', 99)")
    assert backup.stat().st_mode & 0o077 == 0


async def test_existing_data_is_replaced_only_when_asked(backup, database_url):
    run(database_url, "UPDATE people SET name = 'later'")
    with pytest.raises(Refusal, match="--replace"):
        await restore(database_url, backup)
    assert run(database_url, "SELECT name FROM people") == [("later",)]
    await restore(database_url, backup, replace=True)
    assert run(database_url, "SELECT name FROM people") == [(NAME,)]


async def test_a_running_bot_is_not_restored_over(backup, database_url):
    run(database_url, "INSERT INTO procrastinate_workers (last_heartbeat) VALUES ('infinity')")
    with pytest.raises(Refusal, match="Stop it"):
        await restore(database_url, backup, replace=True)


@pytest.mark.parametrize("damage", ["cut short", "bytes flipped", "another file"])
async def test_a_damaged_backup_changes_nothing(backup, database_url, damage):
    whole = backup.read_bytes()
    at = whole.index(b"people.tsv") + 35
    spoilt = {
        "cut short": whole[:-100],
        "bytes flipped": whole[:at] + bytes(8) + whole[at + 8 :],
        "another file": b"Restaurant Name\n",
    }
    backup.write_bytes(spoilt[damage])
    with pytest.raises(Refusal, match="damaged"):
        await restore(database_url, backup, replace=True)
    assert run(database_url, "SELECT count(*) FROM people JOIN identities ON true") == [(1,)]


async def test_an_older_backup_is_brought_up_to_date(postgres_server, blank_database_url, tmp_path):
    shutil.copy(MIGRATIONS / "0001_spine.sql", tmp_path)
    with new_database(postgres_server) as old_url:
        await migrate(old_url, tmp_path)
        run(old_url, "INSERT INTO people (name) VALUES ('early')")
        await back_up(old_url, tmp_path / "old.zip")
    await restore(blank_database_url, tmp_path / "old.zip")
    assert run(blank_database_url, "SELECT name FROM people") == [("early",)]
    assert await migrate(blank_database_url) == []


async def test_a_failed_backup_leaves_the_last_good_one(backup, blank_database_url):
    good = backup.read_bytes()
    with pytest.raises(Refusal, match="nothing to back up"):
        await back_up(blank_database_url, backup)
    assert backup.read_bytes() == good


async def test_a_backup_replaces_an_earlier_one_and_no_other_file(backup, database_url, tmp_path):
    text, workbook = tmp_path / "places.csv", tmp_path / "places.xlsx"
    text.write_text("Restaurant Name\n")
    openpyxl.Workbook().save(workbook)
    for path in (text, workbook):
        before = path.read_bytes()
        with pytest.raises(Refusal, match="left it alone"):
            await back_up(database_url, path)
        assert path.read_bytes() == before
    assert await back_up(database_url, backup)


def fill(url, people):
    run(url, "INSERT INTO lists (name, city, timezone, is_home) VALUES ('Ours', 'DC', 'UTC', true)")
    run(url, "INSERT INTO people (name) SELECT 'Ana' FROM generate_series(1, %s::int)", people)


@pytest.mark.parametrize(
    ("since", "name", "why"),
    [
        ("SELECT", "the laptop's", "is a backup of production, so .* This is the laptop's"),
        ("UPDATE lists SET created_at = now()", "production", "another database"),
        ("DELETE FROM people WHERE id > 3", "production", "holds 40 people, where there are now 3"),
    ],
)
async def test_a_backup_that_would_lose_data_replaces_only_when_asked(
    database_url, tmp_path, since, name, why
):
    fill(database_url, people=40)
    await back_up(database_url, path := tmp_path / "good.zip", database="production")
    good = path.read_bytes()
    run(database_url, since)
    with pytest.raises(Refusal, match=why):
        await back_up(database_url, path, database=name)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (good, [path])
    await back_up(database_url, path, database=name, replace=True)
    assert path.read_bytes() != good


async def test_a_backup_by_release_0_1_is_replaced_only_by_its_own_database(
    database_url, blank_database_url, tmp_path
):
    path = Path(shutil.copy(ROOT / "tests/releases/0.1/backup.zip", tmp_path))
    fill(database_url, people=40)
    with pytest.raises(Refusal, match="another database"):
        await back_up(database_url, path)
    await restore(blank_database_url, path)
    assert await back_up(blank_database_url, path)
