import asyncio
import json

import pytest
from typer.testing import CliRunner

from adapters.postgres.connections import open_pool
from adapters.postgres.venues import PostgresVenueRepositories
from agent.errors import Refusal
from agent.venues.reservation_changes import ReservationEditor
from bot.cli import app
from tests.house import NOON, request


@pytest.fixture
def tablescout(database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.logs.configure_logging", lambda *_, **__: None)
    monkeypatch.setenv("DATABASE_URL", database_url)
    return lambda *arguments: CliRunner().invoke(app, arguments)


async def book_lunch(url):
    async with open_pool(url) as pool, pool.acquire() as db:
        editor = await ReservationEditor.open(PostgresVenueRepositories(db), 1, NOON)
        return await editor.reserve(request(1, "13:00", party=3))


def test_importing_again_lists_the_affected_bookings_first(tablescout, database_url, tmp_path):
    file = tmp_path / "venues.csv"
    file.write_text('name,tables\nQuince,"2,4"\n')
    first = tablescout("venues", "import", "venues.csv").stdout
    assert "1 new" in first and "hours 10:00 to 22:00" in first and "tables of 4" not in first
    lunch = asyncio.run(book_lunch(database_url))

    file.write_text('name,tables,hours\nQuince,"2,4",17:00-22:00\n')
    refused = tablescout("venues", "import", "venues.csv")
    assert isinstance(refused.exception, Refusal)
    assert f"{lunch.reference}  Quince, Friday, March 5 at 1 pm, Ada" in refused.stdout
    assert "10:00-22:00" in tablescout("venues", "list").stdout

    assert "1 updated" in tablescout("venues", "import", "venues.csv", "--yes").stdout
    assert "17:00-22:00" in tablescout("venues", "list", "quince").stdout
    assert "/staff " in tablescout("venues", "staff-code").stdout
    assert "0 of 0 enquiries" in tablescout("report").stdout
    printed = tablescout("bookings", "--json").stdout
    (record,) = json.loads(printed[printed.index("[\n") :])
    assert (record["starts_at"], record["party_size"]) == ("2049-03-05T13:00:00-05:00", 3)
