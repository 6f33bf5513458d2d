import json
from datetime import date

import pytest

from agent.domain.geo import Point
from agent.domain.lists import Values, Visit
from agent.errors import Refusal
from agent.transfer.columns import columns_for
from agent.transfer.file_types import parse_pasted, read_file
from tests.agent.transfer.test_tabular_files import workbook

COLUMNS = columns_for("Washington DC")
MAP = "http://maps.google.com/?cid=1"
HERE = Point(latitude=38.9, longitude=-77.03)


def read(content, name="list.csv"):
    return read_file(content.encode(), name, COLUMNS)


def features(*properties, coordinates=(-77.03, 38.9)):
    geometry = {"type": "Point", "coordinates": coordinates}
    items = [{"type": "Feature", "geometry": geometry, "properties": each} for each in properties]
    return read(json.dumps({"type": "FeatureCollection", "features": items}), "Saved Places.json")


def test_a_hand_kept_table_is_read_by_its_own_headings():
    contents = read(
        "Date nights\n\nPlace;Food;Rating;Been?;Neighborhood;Who said;Infatuation Rank\n"
        "Fig & Ember;Thai;4,5;x;Shaw;Sam;4\n"
    )
    assert contents.places == [
        Values(
            name="Fig & Ember",
            cuisine="Thai",
            priority=4.5,
            visits=(Visit(),),
            neighbourhood="Shaw",
            source_ranks={"The Infatuation": 4.0},
        )
    ]
    assert contents.unread_columns == ("Who said",)


def test_what_cannot_be_read_is_named_with_its_row():
    contents = read("Name,Priority\nFig,soon\n,4\nSalt, Smoke,3\nTotal,7\n#REF!,1\n")
    assert contents.places == [Values(name="Fig")]
    assert [(each.row, each.reason, each.whole_row) for each in contents.problems] == [
        (2, "Overall Priority Rank “soon” is not a rank from 0 to 5", False),
        (3, "it has no name", True),
        (4, "it has more cells than the header; put quotes round commas", True),
        (5, "Restaurant Name “Total” looks like a heading or a total", True),
        (6, "Restaurant Name “#REF!” is a formula's error", True),
    ]


def test_a_place_called_like_a_heading_does_not_hide_those_above_it():
    assert [place.name for place in read("Fig\nSpot\nLune").places] == ["Fig", "Spot", "Lune"]


def test_a_heading_may_go_on_but_a_rating_out_of_ten_is_not_taken_for_one_out_of_five():
    contents = read("Restaurant / Bar,Cuisine (main),Rating (out of 10)\nFig,Thai,4")
    assert contents.places == [Values(name="Fig", cuisine="Thai")]
    assert contents.unread_columns == ("Rating (out of 10)",)


def test_a_link_on_the_line_below_a_name_is_that_places():
    places = parse_pasted(f"Fig\n{MAP}\nLune", COLUMNS).places
    assert places == [Values(name="Fig", booking_website=MAP), Values(name="Lune")]


def test_a_workbook_without_a_header_is_told_so():
    with pytest.raises(Refusal, match=r"no header in a\.xlsx"):
        read_file(workbook(Places=[["Fig"]]), "a.xlsx", COLUMNS)


def test_a_takeout_csv_keeps_its_notes_and_links():
    contents = read(f"Title,Note,URL,Tags,Comment\n,,,,\n鮨 Fig,Counter,{MAP},,Go early\n")
    assert contents.places == [
        Values(name="鮨 Fig", notes="Counter\nGo early", booking_website=MAP)
    ]


def test_both_forms_of_takeout_json_give_the_same_place():
    when = "2025-03-01T10:00:00Z"
    old = {"Title": "Fig", "Google Maps URL": MAP, "Published": when}
    new = {"google_maps_url": MAP, "date": "2025-02-28T23:00:00-11:00"}
    contents = features(
        old | {"Location": {"Address": "1 Elm St", "Business Name": "Fig LLC"}},
        new | {"location": {"address": "1 Elm St", "name": "Fig"}},
    )
    place = Values(
        name="Fig", address="1 Elm St", booking_website=MAP, added_on=date(2025, 3, 1), point=HERE
    )
    assert contents.places == [place, place]


def test_a_takeout_place_without_details_is_named_from_its_link_or_reported():
    apology = {"Comment": "No location information is available for this saved place"}
    search = "http://maps.google.com/?q=Fig+Bar"
    contents = features(
        apology | {"google_maps_url": search},
        apology | {"google_maps_url": "http://maps.google.com/?q=38.9,-77.0"},
        coordinates=(0, 0),
    )
    assert contents.places == [Values(name="Fig Bar", booking_website=search)]
    assert [(each.row, each.reason) for each in contents.problems] == [(2, "it has no name")]


def test_mapstr_tags_and_comments_become_notes():
    tags = [{"name": "Sushi", "color": "#fff"}, {"name": "To try"}]
    contents = features({"name": "Fig", "userComment": "Lunch only", "tags": tags})
    assert contents.places == [
        Values(name="Fig", notes="Lunch only\nTags: Sushi, To try", point=HERE)
    ]


def test_a_pasted_list_sheds_its_bullets_and_keeps_links_and_remarks():
    text = f"To try:\n1. 1789\n- [x] Fig - get the lamb\n\n• +1 Bar {MAP}\n* [Salt, Smoke]({MAP})"
    assert parse_pasted(text, COLUMNS).places == [
        Values(name="1789"),
        Values(name="Fig", notes="get the lamb", visits=(Visit(),)),
        Values(name="+1 Bar", booking_website=MAP),
        Values(name="Salt, Smoke", booking_website=MAP),
    ]


@pytest.mark.parametrize(
    "contents",
    [
        lambda: parse_pasted("Fig, Lune", COLUMNS),
        lambda: parse_pasted("Name\tNotes\nFig\t\nLune\t", COLUMNS),
        lambda: parse_pasted("Fig,Lune", COLUMNS),
        lambda: parse_pasted("Restaurants\nFig\nLune", COLUMNS),
        lambda: parse_pasted("Date night ideas\n1.Fig\n-Lune", COLUMNS),
        lambda: parse_pasted("☐ Fig\n✅ **Lune**", COLUMNS),
        lambda: parse_pasted("| Name | Notes |\n|:--|:-:|\n| Fig | |\n| Lune | |", COLUMNS),
        lambda: read("Fig\nLune\n"),
        lambda: read('["Fig", {"Name": "Lune"}]', "download"),
    ],
)
def test_bare_names_need_no_particular_shape(contents):
    assert [place.name for place in contents().places] == ["Fig", "Lune"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("photo.jpg", "x", "can't import photo.jpg"),
        ("download", "", "download is empty"),
        ("a.json", "{", "not valid JSON"),
        ("a.json", "[" * 100_000, "not valid JSON"),
        ("a.json", '{"a": 1}', "not a list of places"),
        ("a.json", json.dumps(["x"] * 10_001), "a.json is over the limit of 10,000 rows"),
        ("a.txt", "x\n" * 10_001, "a.txt is over the limit of 10,000 rows"),
        ("a.csv", "Fig,Thai\n", "no header in a.csv"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_list_is_refused_with_the_cause(name, content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content, name)
