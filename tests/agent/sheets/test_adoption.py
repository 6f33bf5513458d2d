import pytest

from agent.errors import Refusal
from agent.sheets.first_sync import choose_tab
from agent.sheets.repository import sheet_id_in
from agent.sheets.spreadsheets import Grid, Tab, cell_name
from agent.transfer.columns import columns_for

PLACES = [["Restaurant", "Cuisine", "Price"], ["Fig", "Thai"]]
GUESTS = [["Name", "Seat"], ["Sam", 1], ["Jo", 2]]
BUDGET = [["Rent", 900]]
OURS = "Restaurant List"


def chosen(tabs):
    grids = {Tab(n, title, 1000, 26): Grid(rows) for n, (title, rows) in enumerate(tabs.items())}
    return choose_tab(grids, columns_for("Washington DC"), OURS).tab.title


@pytest.mark.parametrize(
    ("tabs", "title"),
    [
        ({OURS: [], "Sheet1": PLACES}, "Sheet1"),
        ({"Guests": GUESTS, "Budget": BUDGET, "Sheet1": PLACES}, "Sheet1"),
        ({"Old": PLACES, "restaurant list": GUESTS}, "restaurant list"),
        ({"Sheet1": [], OURS: []}, OURS),
        ({"Budget": BUDGET, OURS: []}, OURS),
    ],
)
def test_the_list_is_the_tab_that_holds_places_whatever_it_is_called(tabs, title):
    assert chosen(tabs) == title


@pytest.mark.parametrize("tabs", [{"Sheet1": [["Fig"], ["Lune"]]}, {"A": BUDGET, "B": []}])
def test_rows_without_a_header_are_never_written_over_or_beside(tabs):
    with pytest.raises(Refusal, match="Put “Name” above"):
        chosen(tabs)


def test_cells_are_named_as_the_sheet_names_them():
    assert [cell_name(4, column) for column in (0, 25, 26, 702)] == ["A5", "Z5", "AA5", "AAA5"]


def test_only_a_sheets_address_names_a_sheet():
    key = "1aB_-" * 8
    assert sheet_id_in(f"ours: https://docs.google.com/spreadsheets/u/1/d/{key}/edit#gid=0") == key
    assert sheet_id_in(f"https://docs.google.com/document/d/{key}/edit") is None
