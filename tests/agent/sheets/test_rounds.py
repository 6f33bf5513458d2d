"""What people and Google do to a sheet, and what a sync makes of it."""

from datetime import date

import pytest

from agent.domain.cities import SAMPLE_CITY
from agent.domain.lists import Values, Visit
from agent.sheets import push
from tests.harness import profile
from tests.standins.spreadsheet import Cell, formula
from tests.synced import SyncedRow

NAME, PRIORITY = "Restaurant Name", "Overall Priority Rank"
PLACES = [
    Values(name="Fig", cuisine="Thai", priority=4.0, notes="Go early"),
    Values(name="Lune", cuisine="French", priority=3.0, notes="Small"),
    Values(name="Salt", cuisine="Seafood", priority=5.0),
]


@pytest.fixture
async def ours(store, client, sheet):
    ours = await SyncedRow.start(store, client, sheet)
    await ours.add(*PLACES)
    await ours.sync()
    return ours


async def test_an_empty_sheet_gets_a_frozen_header_with_our_columns_last(ours):
    assert ", ".join(ours.tab.header[:17]) == (
        "Restaurant Name, Booking Website, Brief Description, Priority Reasons, Price Range, "
        "Cuisine Type, Eater DC Rank, Michelin Guide Rank, Washington Post Rank, "
        "Washingtonian Rank, Infatuation Rank, Overall Priority Rank, Date Added, "
        "Notes, Visited, Address, Tablescout ID"
    )
    assert ours.tab.frozen_rows == 1
    assert ours.tab.at(0, 0).format["textFormat"] == {"bold": True}
    assert ours.tab.cell("Fig", "Infatuation Rank").value == 0.0
    assert ours.tab.cell("Fig", "Date Added").text == str((await ours.places())["Fig"].added_on)


async def test_awkward_text_comes_back_as_typed(ours):
    names = ['=IMPORTXML("a", "b")', "+1 Bar", "1789", "007", "Total"]
    await ours.add(*names, Values(name="Long", notes="🍣" * 60_000))
    before = await ours.entries()
    assert await ours.sync() + await ours.sync() == ""
    assert [ours.tab.cell(name, NAME) for name in names] == [
        Cell(name, format={"numberFormat": {}}) for name in names
    ]
    assert await ours.entries() == before


async def test_what_people_type_is_understood_and_left_as_typed(ours, google):
    typing = {PRIORITY: "4,5", "Visited": "12/25/26", "Price Range": "$45", "Notes": "7/11"}
    for heading, text in typing.items():
        ours.tab.type("Fig", heading, text)
    google.calls.clear()
    assert await ours.sync() == ""
    fig = (await ours.places())["Fig"]
    assert (fig.priority, fig.price, fig.notes) == (4.5, "$45", "7/11")
    assert fig.visits == (Visit(on=date(2026, 12, 25)),)
    assert not google.called("write")


async def test_an_unreadable_value_stays_and_is_reported_once_with_its_cell(ours):
    ours.tab.type("Lune", PRIORITY, "soon")
    ours.tab.type("Salt", NAME, "")
    told = await ours.sync()
    assert "L3: Overall Priority Rank “soon” is not a rank" in told
    assert "A4: Restaurant Name is missing" in told
    ours.tab.sort("Cuisine Type")
    assert await ours.sync() == ""
    assert ours.tab.cell("Lune", PRIORITY).value == "soon"
    assert [place.priority for place in (await ours.places()).values()] == [4, 3, 5]


async def test_a_new_row_without_a_name_is_reported_once_and_joins_when_it_has_one(ours):
    ours.tab.add_row({"Cuisine Type": "Basque"})
    ours.tab.add_row({NAME: "Total", PRIORITY: formula("=SUM(L2:L4)", 12)})
    told = await ours.sync()
    assert "A5: Restaurant Name is missing" in told
    assert "A6: Restaurant Name “Total” looks like" in told
    ours.tab.type("Total", PRIORITY, formula("=SUM(L2:L4)", 13))
    ours.tab.sort("Cuisine Type")
    assert await ours.sync() == ""
    ours.tab.type("", NAME, "Txoko")
    await ours.sync()
    assert (await ours.places())["Txoko"].cuisine == "Basque"


async def test_a_rank_that_sheets_took_for_a_date_is_read_as_typed(ours):
    ours.tab.type("Fig", PRIORITY, "9/10")
    assert await ours.sync() == ""
    assert (await ours.places())["Fig"].priority == 4.5


async def test_a_formulas_error_does_not_stop_the_sync(ours):
    error = Cell("#N/A (Did not find value.)", formula="=VLOOKUP(A2, X:Y, 2)", shown="#N/A")
    ours.tab.type("Fig", "Address", error)
    ours.tab.type("Lune", "Price Range", "$45")
    assert "P2: Address" in await ours.sync()
    assert (await ours.places())["Lune"].price == "$45"


async def test_a_formula_that_spills_sideways_is_not_overwritten_and_stops_nothing(ours):
    ours.tab.type("Fig", "Price Range", formula('=SPLIT(R2, ",")', "$$"))
    ours.tab.type("Fig", "Cuisine Type", formula("", "Thai"))
    await ours.edit("Fig", cuisine="Lao", notes="Go late")
    assert "Fig, cell F2" in await ours.sync()
    assert ours.tab.cell("Fig", "Notes").value == "Go late"


async def test_catching_up_for_a_discovery_only_reads_and_never_fails(ours, google):
    ours.tab.add_row({NAME: "Ash"})
    google.calls.clear()
    await ours.syncer.catch_up(ours.list_id)
    assert "Ash" in await ours.places()
    assert not google.called("write")
    await ours.sync()
    assert ours.tab.cell("Ash", "Tablescout ID").filled
    assert len(await ours.entries()) == len(ours.tab.names) == 4
    ours.sheet.access = None
    await ours.syncer.catch_up(ours.list_id)


async def test_fields_merge_and_the_sheet_wins_a_clash(ours):
    await ours.edit("Fig", notes="From chat", price="$$")
    ours.tab.type("Fig", "Notes", "From the sheet")
    ours.tab.type("Fig", "Cuisine Type", "Lao")
    assert "Fig: Notes is “From the sheet”, not “From chat”" in await ours.sync()
    fig = (await ours.places())["Fig"]
    assert (fig.notes, fig.price, fig.cuisine) == ("From the sheet", "$$", "Lao")
    assert ours.tab.cell("Fig", "Price Range").value == "$$"


async def test_rearranging_misplaces_nothing_and_their_columns_are_untouched(ours):
    before = await ours.places()
    ours.tab.insert_column(1, "Comments")
    ours.tab.type("Fig", "Comments", "Sam's pick")
    ours.tab.type("Lune", "Comments", formula("=M3*2", 6))
    ours.tab.insert_column(0, "Notes")
    ours.tab.move_column(PRIORITY, 0)
    ours.tab.insert_row(2)
    ours.tab.sort(NAME, reverse=True)
    ours.tab.insert_row(0, "Restaurants")
    ours.tab.title = "Renamed"
    await ours.edit("Lune", priority=2.0)
    assert await ours.sync() == ""
    assert await ours.places() == before | {
        "Lune": before["Lune"].model_copy(update={"priority": 2})
    }
    assert ours.tab.cell("Lune", PRIORITY).value == 2
    assert ours.tab.cell("Lune", "Comments").formula == "=M3*2"


async def test_a_sort_that_leaves_our_last_columns_behind_is_mended(ours):
    before = await ours.entries()
    ours.tab.sort(PRIORITY, columns=13)
    assert await ours.sync() + await ours.sync() == ""
    assert await ours.entries() == before
    notes = [(each[NAME], each["Notes"]) for each in ours.tab.records()]
    assert notes == [("Lune", "Small"), ("Fig", "Go early"), ("Salt", "")]


async def test_a_row_copied_with_its_id_is_a_new_place(ours):
    fig = (await ours.entries())[0]
    ours.tab.copy_row("Fig", to=1)
    ours.tab.type("Fig", NAME, "Fig Two")
    await ours.sync()
    entries = await ours.entries()
    assert (entries[0], entries[-1].name, entries[-1].own.notes) == (fig, "Fig Two", "Go early")
    assert len({each["Tablescout ID"] for each in ours.tab.records()}) == 4


async def test_a_renamed_row_keeps_its_entry_and_a_reused_row_does_not(ours):
    ours.tab.type("Fig", NAME, "Fig & Ember")
    row = ours.tab.row_of("Salt")
    ours.tab.rows[row][:16] = [Cell("Ash"), *[Cell()] * 15]
    assert "off your list: Salt" in await ours.sync()
    assert [entry.name for entry in await ours.entries()] == ["Fig & Ember", "Lune", "Ash"]


@pytest.mark.parametrize("heading", ["Notes", "Tablescout ID"])
async def test_a_deleted_column_of_ours_comes_back_filled(ours, heading):
    ours.tab.insert_column(1, "Comments")
    await ours.sync()
    before, cells = await ours.entries(), ours.tab.records()
    ours.tab.delete_column(heading)
    await ours.sync()
    assert (await ours.entries(), ours.tab.records()) == (before, cells)


async def test_a_formula_in_our_column_is_read_and_never_overwritten(ours):
    ours.tab.type("Fig", PRIORITY, formula("=ARRAYFORMULA(G2:G3)", 4.5))
    ours.tab.type("Lune", PRIORITY, formula("", 3.5))
    await ours.sync()
    assert (await ours.places())["Fig"].priority == 4.5
    await ours.edit("Fig", priority=1.0)
    await ours.edit("Lune", priority=1.0)
    assert "formula alone:\n• Fig, cell L2\n• Lune, cell L3" in await ours.sync()
    assert [ours.tab.cell(name, PRIORITY).value for name in ("Fig", "Lune")] == [4.5, 3.5]
    assert await ours.sync() == ""


async def test_a_checkbox_stays_a_checkbox(ours):
    ours.tab.type("Fig", "Visited", "FALSE")
    await ours.edit("Fig", visits=(Visit(on=date(2026, 5, 1), rating=5),))
    await ours.sync()
    await ours.sync()
    assert ours.tab.cell("Fig", "Visited").value is True
    assert (await ours.places())["Fig"].visits[0].rating == 5


async def test_a_new_place_goes_under_the_others_when_checkboxes_are_filled_down(ours):
    ours.tab.insert_column(1, "Booked")
    for row in range(1, 50):
        ours.tab.put(row, 1, Cell(False))
    await ours.add("Ash", "Oak")
    assert await ours.sync() + await ours.sync() == ""
    assert [ours.tab.row_of(name) for name in ("Ash", "Oak")] == [4, 5]
    assert ours.tab.cell("Oak", "Booked").value is False
    assert ours.tab.names == list(await ours.places())


async def test_removing_a_place_spares_what_is_theirs_and_undo_refills_the_row(ours):
    ours.tab.insert_column(1, "Who said")
    ours.tab.type("Fig", "Who said", "Sam")
    fig, _ = await ours.remove("Fig"), await ours.remove("Lune")
    await ours.sync()
    assert (ours.tab.names, ours.tab.end, ours.tab.at(1, 1).value) == (["Salt"], 3, "Sam")
    await ours.restore(fig)
    await ours.sync()
    assert ours.tab.cell("Fig", "Who said").value == "Sam"


async def test_a_row_edited_while_its_place_was_removed_is_kept(ours):
    await ours.remove("Fig")
    ours.tab.type("Fig", "Notes", "Booked!")
    assert "back on your list" in await ours.sync()
    assert (await ours.places())["Fig"].notes == "Booked!"


async def test_a_row_that_the_sheets_own_undo_brings_back_gets_its_old_entry(ours):
    await ours.edit("Fig", phone="555 0100", visits=(Visit(rating=5, note="The lamb"),))
    await ours.sync()
    fig, row = (await ours.entries())[0], ours.tab.rows.pop(1)
    assert "off your list: Fig" in await ours.sync()
    ours.tab.rows.insert(1, row)
    await ours.sync()
    back = (await ours.entries())[0]
    assert (back.id, back.own) == (fig.id, fig.own)
    assert ours.tab.names == ["Fig", "Lune", "Salt"]


async def test_clearing_a_rated_visit_is_announced(ours):
    await ours.edit("Fig", visits=(Visit(rating=5),))
    await ours.sync()
    ours.tab.type("Fig", "Visited", "")
    assert "Visited was cleared in the sheet for Fig" in await ours.sync()
    assert (await ours.places())["Fig"].visits == ()


async def test_cleared_text_stays_cleared_and_a_cleared_rank_is_the_publications_again(ours):
    await ours.add_from_catalogue(profile("Juniper"))
    await ours.sync()
    ours.tab.type("Juniper", "Brief Description", "")
    ours.tab.type("Juniper", PRIORITY, "")
    await ours.sync()
    assert not (await ours.places())["Juniper"].description
    assert ours.tab.cell("Juniper", "Brief Description").value == ""
    assert ours.tab.cell("Juniper", PRIORITY).value == 4


async def test_sample_places_never_reach_the_sheet(ours):
    assert (await ours.add_from_catalogue(profile("Invented"), SAMPLE_CITY)).sample
    await ours.sync()
    assert ours.tab.names == ["Fig", "Lune", "Salt"]


async def test_a_wiped_tab_removes_nothing_and_the_question_goes_when_the_rows_return(ours, google):
    rows, ours.tab.rows = ours.tab.rows, []
    google.calls.clear()
    assert "3 rows vanished" in await ours.sync()
    assert (len(await ours.entries()), google.called("write")) == (3, [])
    ours.tab.rows = rows
    await ours.sync()
    async with ours.store.transaction() as tx:
        assert await tx.proposals.open(ours.list_id, "sheet.vanished") == []
    assert ours.tab.names == list(await ours.places())


async def test_one_empty_answer_is_not_believed(ours, google):
    rows, ours.tab.rows = ours.tab.rows, []
    google.before["metadata"] = [lambda: setattr(ours.tab, "rows", rows)]
    assert await ours.sync() == ""
    assert len(await ours.entries()) == 3


async def test_a_lost_header_or_tab_stops_the_sync_and_says_so(ours):
    del ours.tab.rows[0]
    assert "can't find the header" in await ours.sync()
    ours.sheet.add_tab("Other")
    del ours.sheet.tabs[0]
    assert "“Sheet1” is gone" in await ours.sync()
    assert len(await ours.entries()) == 3


@pytest.mark.parametrize("trouble", [503, "disconnect"])
async def test_a_write_that_arrived_but_failed_is_not_repeated(ours, google, trouble):
    await ours.add("Ash")
    await ours.remove("Lune")
    google.calls.clear()
    google.fail("written", trouble)
    assert await ours.sync() == ""
    assert (ours.tab.names, len(google.called("write"))) == (["Fig", "Salt", "Ash"], 1)


async def test_our_own_unanswered_write_is_not_mistaken_for_a_persons_edit(ours, google):
    await ours.edit("Fig", notes="First")
    google.fail("written", 503)
    google.before["write"] = [lambda: google.fail("read", 503)]
    await ours.sync()
    await ours.edit("Fig", notes="Second")
    assert "sheet wins" not in await ours.sync()
    assert ours.tab.cell("Fig", "Notes").value == "Second"


async def test_a_sort_between_reading_and_writing_restarts_the_round(ours, google):
    await ours.edit("Fig", notes="Moved")
    google.before["metadata"] = [lambda: ours.tab.sort(NAME, reverse=True)]
    await ours.sync()
    assert [each["Notes"] for each in ours.tab.records()] == ["", "Small", "Moved"]


async def test_a_long_list_goes_in_several_writes(ours, google, monkeypatch):
    monkeypatch.setattr(push, "ROWS_PER_WRITE", 2)
    await ours.add(*"ABCDE")
    google.calls.clear()
    await ours.sync()
    assert (ours.tab.names[3:], len(google.called("write"))) == (list("ABCDE"), 3)


async def test_an_idle_sheet_of_five_thousand_rows_costs_one_read(store, client, google):
    rows = [[f"Place {number}", "Thai"] for number in range(5000)]
    ours = await SyncedRow.start(store, client, google.create([["Name", "Food"], *rows]))
    await ours.sync()
    await ours.sync()
    assert len(await ours.entries()) == len({each["Tablescout ID"] for each in ours.tab.records()})
    google.calls.clear()
    await ours.sync()
    assert google.requests == ["read"]


async def test_a_link_is_the_address_behind_its_cells_text_and_the_text_stays(ours):
    link = "https://resy.com/cities/dc/venues/fig"
    ours.tab.put(1, 1, Cell("Reserve", link=link))
    assert await ours.sync() + await ours.sync() == ""
    assert (await ours.places())[ours.tab.at(1, 0).text].booking_website == link
    assert ours.tab.at(1, 1).text == "Reserve"


@pytest.mark.timeout(20)
async def test_an_endless_cell_is_reported_without_being_parsed(ours):
    ours.tab.type("Fig", PRIORITY, "1" * 49_000 + "x")
    assert "is over 60 characters long" in await ours.sync()
    assert (await ours.places())["Fig"].priority == 4.0
