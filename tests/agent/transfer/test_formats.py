import csv
import io
import json
from datetime import date
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from agent.domain.geo import Point
from agent.domain.lists import Cost, Diner, Entry, Tip, Values, Visit
from agent.domain.restaurants import Restaurant
from agent.transfer.columns import columns_for
from agent.transfer.exporting import as_csv, as_geojson, as_json, as_kml, as_xlsx
from agent.transfer.file_types import read_file

COLUMNS = columns_for("Washington DC")
FORMATS = {
    "list.csv": lambda entries: as_csv(entries, COLUMNS),
    "list.json": as_json,
    "list.geojson": as_geojson,
    "list.kml": lambda entries: as_kml(entries, COLUMNS),
}

texts = st.text("=+-@'\",;\t|\n ·aé鮨07", min_size=1).map(
    lambda text: "\n".join(line.strip() for line in text.split("\n")).strip() + "x"
)
ranks = st.integers(10, 50).map(lambda tenths: tenths / 10)
days = st.dates(date(1990, 1, 1), date(2090, 1, 1))
publications = st.sampled_from(["Eater DC", "The Infatuation", "The Chicago Paper"])
maybe = st.none().__or__
places = st.builds(
    Values,
    name=texts,
    **dict.fromkeys(
        ["booking_website", "description", "reasons", "price", "cuisine"], maybe(texts)
    ),
    **dict.fromkeys(["notes", "address", "neighbourhood", "hours", "phone"], maybe(texts)),
    source_ranks=maybe(st.dictionaries(publications, ranks, min_size=1)),
    priority=maybe(ranks),
    added_on=maybe(days),
    point=maybe(st.builds(Point, latitude=st.floats(1, 90), longitude=st.floats(-180, 180))),
    visits=st.lists(
        st.builds(Visit, on=maybe(days), rating=maybe(ranks), note=maybe(texts)), max_size=3
    ).map(tuple),
)


def entry(own=None, **more):
    return Entry(id=1, list_id=1, own=own or Values(), **more)


@pytest.mark.parametrize("name", FORMATS)
@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(place=places)
def test_an_export_reads_back_as_the_same_place(name, place):
    contents = read_file(FORMATS[name]([entry(place)]).encode("utf-8-sig"), name, COLUMNS)
    assert (contents.places, contents.problems, contents.unread_columns) == ([place], [], ())


def test_a_json_export_reads_back_with_each_diner_and_no_ids():
    diners = [Diner(person_id=7, name="Ana", rating=4, words="Hi"), Diner(name="Sam", rating=3)]
    visit = Visit(dishes=("lamb",), cost=Cost(amount=70, per_head=True)).with_diners(diners)
    exported = FORMATS["list.json"]([entry(Values(name="Fig", visits=(visit,)))])
    assert "person_id" not in exported
    (place,) = read_file(exported.encode(), "list.json", COLUMNS).places
    assert place.visits == (visit.with_diners(each.but(person_id=None) for each in diners),)


def test_a_json_export_reads_back_with_its_tips():
    tips = (Tip(by="Sam", words="get the lamb,\n“seriously”"), Tip(by="Jo"))
    exported = FORMATS["list.json"]([entry(Values(name="Fig", tips=tips))])
    (place,) = read_file(exported.encode(), "list.json", COLUMNS).places
    assert place.tips == tips


def test_no_cell_of_a_csv_is_a_live_formula():
    place = Values(name="=1+1", notes="@SUM(A1)", phone="+1 555", price="-", cuisine="\t=2")
    (row,) = csv.DictReader(io.StringIO(as_csv([entry(place)], COLUMNS)))
    cells = [row[each] for each in ("Restaurant Name", "Notes", "Phone", "Price Range")]
    assert [*cells, row["Cuisine Type"]] == ["'=1+1", "'@SUM(A1)", "'+1 555", "'-", "'=2"]


def test_catalogue_facts_are_exported_and_sample_places_are_not():
    real = Restaurant(id=1, city="Washington DC", name="Fig", source_ranks={"The Infatuation": 4})
    entries = [entry(restaurant=real), entry(restaurant=real.model_copy(update={"sample": True}))]
    (row,) = csv.DictReader(io.StringIO(as_csv(entries, COLUMNS)))
    (record,) = json.loads(as_json(entries))
    assert (row["Infatuation Rank"], row["Eater DC Rank"]) == ("4.0", "0.0")
    assert (record["priority_rank"], record["source_ranks"]) == (4, {"The Infatuation": 4})


@pytest.mark.parametrize("separator", ";\t")
@pytest.mark.parametrize("text", ["Fig;=1+1", "Fig\t=1+1", "Fig\n@SUM(A1)", 'Fig; "=1+1'])
def test_no_formula_comes_alive_where_something_else_separates(text, separator):
    place = Values(name="Fig", notes=text, visits=(Visit(note=text),))
    written = as_csv([entry(place)], COLUMNS)
    cells = [cell for row in csv.reader(io.StringIO(written), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "@"))]


def test_a_workbook_holds_text_as_text_and_reads_back():
    place = Values(
        name="007",
        notes="=1+1",
        phone="+1 555",
        cuisine="#N/A x",
        priority=4.5,
        added_on=date(2026, 3, 1),
        point=Point(latitude=38.9, longitude=-77.03),
        visits=(Visit(on=date(2026, 3, 2), rating=5, note="Lamb"),),
    )
    content = as_xlsx([entry(place)], COLUMNS)
    header, row = load_workbook(io.BytesIO(content)).active.rows
    kinds = {heading.value: cell.data_type for heading, cell in zip(header, row, strict=True)}
    assert [kinds[each] for each in ("Restaurant Name", "Notes", "Phone")] == ["s"] * 3
    assert (kinds["Overall Priority Rank"], kinds["Date Added"]) == ("n", "d")
    assert read_file(content, "list.xlsx", COLUMNS).places == [place]


def test_map_formats_put_longitude_first_and_keep_a_place_with_no_position():
    placed = Values(name="Fig & <Co>", priority=5, point=Point(latitude=0, longitude=-77.03))
    entries = [entry(placed), entry(Values(name="Tern", address="1 Quay St"))]
    geometries = [each["geometry"] for each in json.loads(as_geojson(entries))["features"]]
    assert geometries == [{"type": "Point", "coordinates": [-77.03, 0]}, None]
    kml = "{http://www.opengis.net/kml/2.2}"
    fig, tern = ElementTree.fromstring(as_kml(entries, COLUMNS)).iter(f"{kml}Placemark")
    assert fig.findtext(f"{kml}name") == "Fig & <Co>"
    assert fig.findtext(f"{kml}Point/{kml}coordinates") == "-77.03,0.0"
    assert (tern.find(f"{kml}Point"), tern.findtext(f"{kml}address")) == (None, "1 Quay St")
