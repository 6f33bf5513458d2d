import io
import json
import zipfile
from datetime import date, datetime
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from agent.domain.geo import Point
from agent.domain.hours import Openness, openness
from agent.domain.lists import Values, Visit
from agent.errors import Refusal
from agent.transfer.columns import columns_for
from agent.transfer.file_types import read_file

COLUMNS = columns_for("Washington DC")
MAP = "https://www.google.com/maps/place/Fig/data=!4m2"
KML = """<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Dinner</name><Folder><name>New</name>
<Placemark><name>Marrow</name><description><![CDATA[get the <b>lamb</b><br>cash]]></description>
  <Point><coordinates>
    -77.0312,38.9121,0
  </coordinates></Point></Placemark>
<Placemark><name>Tern</name><description>Cuisine: Seafood</description>
  <ExtendedData><Data name="Cuisine"><value>Seafood</value></Data></ExtendedData></Placemark>
<Placemark><name>Walk</name><LineString><coordinates>1,2 3,4</coordinates></LineString></Placemark>
</Folder></Document></kml>"""


def sample(name):
    return read_file((Path(__file__).parent / "files" / name).read_bytes(), name, COLUMNS)


def read(text, name="list.csv"):
    return read_file(text.encode(), name, COLUMNS)


def test_takeout_in_german():
    places = sample("takeout-german.csv").places
    assert [(each.name, each.notes) for each in places] == [
        ("Gasthaus Reiher", "Knödel bestellen"),
        ("Tern", None),
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"タイトル,メモ,URL,コメント\nFig,lamb,{MAP},early",
        f"Nos adresses\n\nTitre;Note;Adresse URL;Tags;Commentaire\n;;;;\nFig;lamb;{MAP};;early",
    ],
)
def test_takeout_is_known_by_its_shape_in_any_language(text):
    assert read(text).places == [Values(name="Fig", notes="lamb\nearly", booking_website=MAP)]


def test_a_first_row_that_is_a_place_is_not_taken_for_takeouts_header():
    with pytest.raises(Refusal, match="no header"):
        read(f"Fig,lamb,{MAP}\nTern,,{MAP}")


def test_takeout_reviews_are_visits():
    contents = sample("takeout-reviews.json")
    assert {each.name: each.visits for each in contents.places} == {
        "Marrow": (Visit(on=date(2026, 3, 14), rating=5, note="Get the lamb."),),
        "Old Oak": (Visit(on=date(2026, 5, 2), rating=1, note="Cold soup. Never again."),),
    }
    assert contents.places[0].address == "14 Elm St NW, Washington, DC 20009"


def test_geojson_properties_are_columns_like_any_other():
    properties = {"name": "Fig", "Cuisine": "Thai", "marker-color": "red"}
    features = [{"properties": properties}, {"properties": {}, "geometry": {"type": "Polygon"}}]
    contents = read(json.dumps({"features": features}), "a.geojson")
    assert contents.places == [Values(name="Fig", cuisine="Thai")]
    assert contents.unread_columns == ("marker-color",)
    assert "line or an area" in contents.problems[0].reason


def test_airtables_checked_is_a_visit():
    places = sample("airtable-checked.csv").places
    assert [each.name for each in places if each.visits] == ["Marrow", "Old Oak"]


def test_a_link_is_the_address_behind_the_cells_text():
    assert [each.booking_website for each in sample("linked-cells.xlsx").places] == [
        "https://resy.com/cities/dc/venues/marrow",
        "https://www.opentable.com/r/tern",
    ]


def test_a_linked_name_gives_the_link_and_what_else_a_workbook_holds_is_named():
    book = Workbook()
    tab = book.active
    tab.append(["Name", "Notes", "Link"])
    tab.append(["Fig", "menu", None, "stray"])
    tab.append(["Tern", None, '=HYPERLINK("https://tern.example/book","Reserve")'])
    tab["A2"].hyperlink, tab["B2"].hyperlink = "https://fig.example", "https://menu.example"
    tab["A2"].comment = Comment("ask Sam", "Ana")
    book.create_sheet("Secret").sheet_state = "hidden"
    book.save(saved := io.BytesIO())
    contents = read_file(saved.getvalue(), "a.xlsx", COLUMNS)
    links = [each.booking_website for each in contents.places]
    assert links == ["https://fig.example", "https://tern.example/book"]
    assert (contents.unread_columns, contents.unread_tabs) == (("column 4",), ("Secret",))
    assert contents.unread_parts == ("links behind other cells", "comments on cells")


def test_a_heading_for_each_place():
    assert sample("heading-per-place.md").places == [
        Values(name="Marrow", cuisine="French", notes="get the lamb"),
        Values(name="Tern", cuisine="Seafood", notes="cash only"),
    ]


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("- Fig\n  - get the lamb\n- Tern", ()),
        ("1. Fig\n\t* get the lamb\n2. Tern", ()),
        ("Fig\nNotes: get the lamb\n\nTern", ()),
        ("# Ideas\n## Fig\nget the lamb\n## Tern", ()),
        ("# Ideas\n## Shaw\n### Fig\n- get the lamb\n## Wharf\n### Tern", ("Shaw", "Wharf")),
        ("# Ideas\n## Shaw\n- Fig - get the lamb\n## Wharf\nTern", ("Shaw", "Wharf")),
        ("- Thai\n  - Fig - get the lamb\n  - Tern", ("Thai",)),
    ],
)
def test_an_outline_tells_places_from_their_notes_and_their_groups(text, headings):
    contents = read(text, "a.md")
    assert contents.places == [Values(name="Fig", notes="get the lamb"), Values(name="Tern")]
    assert contents.unread_headings == headings


def test_an_address_under_a_name_is_that_places_and_a_number_may_be_a_name():
    places = read(f"Fig\n14 Elm St NW, Washington\n{MAP}\n2 Amys\n1789", "a.txt").places
    assert [each.name for each in places] == ["Fig", "2 Amys", "1789"]
    assert (places[0].address, places[0].booking_website) == ("14 Elm St NW, Washington", MAP)


def test_my_maps_keeps_positions():
    assert [each.point for each in sample("my-maps.csv").places] == [
        Point(latitude=38.9121, longitude=-77.0312),
        Point(latitude=38.8765, longitude=-77.0021),
    ]


def kmz():
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("doc.kml", KML)
    return saved.getvalue()


@pytest.mark.parametrize(("name", "content"), [("a.kml", KML.encode), ("a.kmz", kmz)])
def test_kml_keeps_positions_and_data_and_names_the_rest(name, content):
    contents = read_file(content(), name, COLUMNS)
    marrow = Point(latitude=38.9121, longitude=-77.0312)
    assert contents.places == [
        Values(name="Marrow", description="get the lamb\ncash", point=marrow),
        Values(name="Tern", cuisine="Seafood"),
    ]
    assert [(each.row, each.reason) for each in contents.problems] == [
        (3, "it is a line or an area, not a place")
    ]
    assert contents.unread_columns == ("Folder",)


def state(place, day, hour):
    return openness(place.hours, datetime.fromisoformat(f"2026-03-{day:02}T{hour}:00"))


def test_hours_as_google_writes_them():
    (marrow,) = sample("google-hours.csv").places
    assert (state(marrow, 2, 19), state(marrow, 3, 19)) == (Openness.CLOSED, Openness.OPEN)


@pytest.mark.parametrize(
    "hours",
    [
        "Tue-Sat 5-10pm, closed Mondays",
        "Monday: Closed\nTuesday: 11:30\u202fAM\u2009–\u20092:30\u202fPM, 5:00–10:00\u202fPM",
        "Monday: Closed; Tuesday: Open 24 hours",
        "Mo off; Tu-Sa 17:00-22:00",
    ],
)
def test_hours_as_people_write_them(hours):
    (place,) = read(f'Name,Hours\nFig,"{hours}"').places
    assert (state(place, 2, 19), state(place, 3, 19)) == (Openness.CLOSED, Openness.OPEN)


def test_a_remark_on_hours_is_kept_as_it_is():
    remark = "Fri 5-7pm happy hour"
    assert read(f"Name,Hours\nFig,{remark}").places[0].hours == remark
