import json
from datetime import date

import pytest

from adapters.sheets.batch import batch_requests
from adapters.sheets.client import IDLE_EDIT, GoogleSheets
from agent.errors import PassingFault, ServiceError, SettingError
from agent.sheets.spreadsheets import CellView, NoSuchSheet, NoSuchTab, NotShared, Tab, Writes
from tests.data import shared
from tests.standins.sheets import ACCOUNT
from tests.standins.spreadsheet import formula

AWKWARD = ['=IMPORTXML("a", "b")', "+1 Bar", "1789", "007", "TRUE", "12/25/26"]


@pytest.fixture
def client(google):
    return GoogleSheets(google.credentials, google.url)


async def write(client, sheet, **writes):
    await client.write(sheet.id, (await client.tabs(sheet.id))[0], Writes(**writes))


async def test_text_is_written_as_text(google, client):
    sheet = google.create(title="Jo's / ours")
    await write(client, sheet, new_rows=[dict(enumerate(AWKWARD))])
    await write(client, sheet, cells={(1, at): text for at, text in enumerate(AWKWARD)})
    for view in CellView:
        assert (await client.read(sheet.id, "Jo's / ours", view)).rows == [AWKWARD, AWKWARD]


async def test_each_view_shows_its_side_of_a_cell(google, client):
    sheet = google.create([[formula("=2*2", 4), "$45"]])
    await write(client, sheet, cells={(0, 2): date(2026, 12, 25)})
    assert [(await client.read(sheet.id, "Sheet1", view)).rows[0] for view in CellView] == [
        [4, 45, 46381],
        ["=2*2", 45, 46381],
        ["4", "$45", "2026-12-25"],
    ]


async def test_the_grid_grows_for_new_columns_and_keeps_a_row_under_its_header(google, client):
    sheet = google.create([["Name"], ["Fig"], ["Lune"]])
    sheet.tab.width, sheet.tab.height, sheet.tab.frozen_rows = 1, 3, 1
    await write(client, sheet, headings={(0, 1): "Notes"}, deleted_rows=[1, 2])
    assert (await client.read(sheet.id, "Sheet1")).rows == [["Name", "Notes"]]


@pytest.mark.parametrize("trouble", [429, 500, 503, "disconnect", "timeout"])
async def test_a_passing_fault_is_raised_after_one_try(google, trouble):
    client = GoogleSheets(google.credentials, google.url, timeout=2 if trouble == "timeout" else 30)
    sheet = google.create()
    google.fail("read", trouble, times=2)
    with pytest.raises(PassingFault):
        await client.read(sheet.id, "Sheet1")
    assert len(google.called("read")) <= 1


async def test_an_unshared_sheet_names_the_address_to_share_it_with(google, client):
    with pytest.raises(NotShared, match=ACCOUNT):
        await client.check(google.create(access=None).id)
    with pytest.raises(NotShared, match="as an Editor"):
        await write(client, google.create(access="viewer"), cells={(0, 0): "Fig"})


async def test_a_missing_sheet_or_tab_is_told_apart(google, client):
    with pytest.raises(NoSuchSheet):
        await client.tabs("nothing")
    with pytest.raises(NoSuchTab):
        await client.read(google.create().id, "Gone")


async def test_the_check_tries_an_edit_that_changes_nothing(google, client):
    sheet = google.create([["Name"], ["Tablescout"]])
    assert "can edit" in await client.check(sheet.id)
    assert (await client.read(sheet.id, "Sheet1")).rows == [["Name"], ["Tablescout"]]


async def test_the_check_signs_in_without_a_sheet(google, client):
    assert ACCOUNT in await client.check()
    google.key_revoked = True
    with pytest.raises(ServiceError, match="refused the service account's key"):
        await client.check()


async def test_a_renewed_client_still_goes_to_the_configured_address(google, client):
    first = await client._manager.authorize()
    client._manager.reauth_interval = -1
    renewed = await client._manager.authorize()
    assert renewed is not first
    assert "https://sheets.googleapis.com" in renewed.gc.http_client.session.adapters


@pytest.mark.parametrize("key", ["", "[]", "{}", '{"client_email": "a", "token_uri": "b"}'])
def test_a_wrong_key_names_its_setting(key):
    with pytest.raises(SettingError, match="GOOGLE_CREDENTIALS"):
        GoogleSheets(key)


def test_every_request_keeps_to_the_published_api():
    schemas = json.loads(shared("specs/sheets/sheets.v4.json").read_text())["schemas"]
    kinds = {"string": str, "integer": int, "number": int | float, "boolean": bool}

    def check(value, schema):
        schema = schemas.get(schema.get("$ref"), schema)
        if schema["type"] == "object":
            for key, inner in value.items():
                check(inner, schema["properties"][key])
        elif schema["type"] == "array":
            for inner in value:
                check(inner, schema["items"])
        else:
            assert isinstance(value, kinds[schema["type"]])
            assert value in schema.get("enum", [value])

    writes = Writes(
        cells={(1, 0): "Fig", (2, 0): 4.5, (3, 0): date(2026, 1, 2), (5, 0): True, (5, 1): ""},
        new_rows=[{0: "Lune", 2: date(2026, 1, 2)}],
        deleted_rows=[1],
        headings={(0, 1): "Notes"},
        freeze_header=True,
        rename_to="Ours",
    )
    requests = batch_requests(Tab(0, "Sheet1", height=2, width=1), writes)
    assert len({kind for request in requests for kind in request}) == 7
    check({"requests": [*requests, IDLE_EDIT]}, schemas["BatchUpdateSpreadsheetRequest"])
