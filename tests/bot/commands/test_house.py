import asyncio
import json
import re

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


def printed_json(result):
    return json.loads(result.stdout[re.search(r"(?m)^[\[{]$", result.stdout).start() :])


def test_bookings_come_in_from_a_file_and_go_out_the_same(tablescout, tmp_path):
    (tmp_path / "venues.csv").write_text('name,tables\nQuince,"T1:2, T2:4"\n')
    assert "T1 for 2, T2 for 4" in tablescout("venues", "import", "venues.csv").stdout
    assert "ACCESS=guests" in tablescout("venues", "list").stdout
    header = "Date,Time,Guest,Covers,Table,Notes\n"
    rows = "3/4/2049,7:30 PM,Ruiz,2,T2,=VIP\n3/4/2020,19:00,Kerr,4,,\n"
    file = tmp_path / "old.csv"
    file.write_text(f"{header}{rows}3/4/2049,8pm,Ng,4,,\n")
    assert "--month-first" in str(tablescout("bookings", "import", "old.csv").exception)
    clash = tablescout("bookings", "import", "old.csv", "--month-first")
    assert "Line 4: Ng" in str(clash.exception)
    assert "no standing bookings" in tablescout("bookings").stdout

    file.write_text(header + rows)
    assert "2 bookings" in tablescout("bookings", "import", "old.csv", "--month-first").stdout
    (ruiz,) = printed_json(tablescout("bookings", "--json"))
    assert ruiz["starts_at"] == "2049-03-04T19:30:00-05:00"
    assert (ruiz["table_names"], ruiz["staff_notes"]) == (["T2"], ["=VIP"])
    exported = tablescout("bookings", "export").stdout
    assert "'=VIP" in exported and "2020-03-04,19:00,20:30,4,Kerr" in exported
    file.write_text(exported[exported.index("reference,") :])
    assert "Already in the book: 2" in tablescout("bookings", "import", "old.csv").stdout

    kept = tablescout("venues", "remove", "quince")
    assert isinstance(kept.exception, Refusal) and ruiz["reference"] in kept.stdout
    assert "Tell these yourself" in tablescout("venues", "remove", "quince", "--yes").stdout
    assert "no venues" in tablescout("venues", "list").stdout
    assert printed_json(tablescout("report", "--json"))["before"]["covers"] == 0

    tablescout("venues", "import", "venues.csv")
    tablescout("bookings", "import", "old.csv")
    assert printed_json(tablescout("bookings", "--json")) == [{**ruiz, "venue_id": 2}]
