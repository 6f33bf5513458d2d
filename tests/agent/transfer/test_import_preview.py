from datetime import date

import pytest

from agent.domain.lists import Entry, Values, Visit
from agent.transfer.columns import columns_for
from agent.transfer.file_types import read_file
from agent.transfer.import_preview import compare_with_list, extended_by
from agent.transfer.pasted import looks_like_names
from tests.data import shared


def listing(*places):
    return [Entry(id=number, list_id=1, own=place) for number, place in enumerate(places)]


def test_a_place_is_known_however_it_is_spelt_but_another_branch_is_new():
    entries = listing(Values(name="Café Lune"), Values(name="Fig", address="1 Elm St NW"))
    branch = Values(name="Fig", address="900 Oak Ave SE")
    places = compare_with_list(
        [Values(name="The CAFE LUNE"), Values(name="fig"), branch, branch], entries
    )
    assert (places.new, places.repeated, len(places.listed)) == ([branch], [branch], 2)


def test_a_repeated_row_loses_neither_its_notes_nor_what_the_first_lacks():
    rows = [Values(name="Fig", notes="Lunch"), Values(name="FIG", notes="Lamb", price="$$")]
    assert compare_with_list(rows, []).new == [Values(name="Fig", notes="Lunch\nLamb", price="$$")]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("hikers_list_seattle.csv", 171),
        ("mapstr.geojson", 28),
        ("takeout_izakaya.csv", 28),
        ("takeout_saved_places_2017_format.json", 69),
        ("takeout_saved_places_new_format.json", 5),
    ],
)
def test_peoples_own_lists_import_whole_and_only_once(name, count):
    content = shared(f"data/lists/{name}").read_bytes()
    contents = read_file(content, name, columns_for("Washington DC"))
    new = compare_with_list(contents.places, []).new
    assert (len(new), contents.problems) == (count, [])
    assert compare_with_list(contents.places, listing(*new)).new == []


@pytest.mark.parametrize(
    ("text", "is_a_list"),
    [
        ("Fig\nLune\nSalt House", True),
        ("Want to try:\n- Fig - go tonight?\n- Lune\n- 1789", True),
        ("Fig\nLune", False),
        ("remove Fig\nadd Lune\nset Salt's price to $$", False),
        ("Please remove:\nFig\nLune\nSalt", False),
        ("Fig\nFriday\n7pm", False),
        ("hi\nthere\nwhere should we eat?", False),
    ],
)
def test_only_a_list_of_names_is_taken_for_one(text, is_a_list):
    assert looks_like_names(text, at_least=3) is is_a_list


def test_a_listed_place_gains_only_visits_on_days_that_it_lacks():
    march, may = (Visit(on=date(2026, month, 1), rating=4) for month in (3, 5))
    entries = listing(Values(name="Fig", visits=(may,)))
    review = Values(name="Fig", cuisine="Thai", visits=(march, may))
    ((entry, more),) = compare_with_list([review], entries).additions
    assert extended_by(entry.own, more) == Values(name="Fig", visits=(march, may))
