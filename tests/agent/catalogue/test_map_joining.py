import io
import json

import pytest

from adapters.openstreetmap.overpass import places_in
from agent.catalogue.map_data.joining import joined, our_place
from agent.catalogue.map_data.name_similarity import MappedNameIndex, keys_of
from agent.domain.cities import city_named
from agent.domain.pages import Facts
from benchmarks import map_joins
from tests.agent.search.town import north
from tests.data import shared

CITY = city_named("Washington DC")


def mapped(name, km=0.0, address="", **tags):
    number, _, street = address.partition(" ")
    tags |= {"name": name, "addr:housenumber": number, "addr:street": street}
    at = {"lat": north(km).latitude, "lon": north(km).longitude}
    return {"type": "node", "id": 1, **at, "tags": {"amenity": "restaurant"} | tags}


def read(*elements):
    return list(places_in(io.BytesIO(json.dumps({"elements": elements}).encode())))


def join(name, *elements, area=None, **facts):
    places = dict(enumerate(read(*elements), 1))
    index = MappedNameIndex({at: ",".join(keys_of(each, CITY)) for at, each in places.items()})
    ours = our_place(name, Facts(**facts), CITY, area)
    return joined(ours, {at: places[at] for at in index.shortlist(ours.names)})


@pytest.mark.parametrize(
    ("printed", "on_the_map", "joins"),
    [
        ("Olhus Kobenhavn", "Ølhus København", True),
        ("Savoy", "Ravintola Savoy", True),
        ("The Savoy Restaurant", "Savoy", True),
        ("Tern D.C.", "Tern Washington DC", True),
        ("Tern by Ana Ruiz", "Tern", True),
        ("Lucciolla", "Lucciola", True),
        ("Crooked Hat", "Crooked Hat Beer & Burgers", True),
        ("Albi", "Alibi", False),
        ("Maria", "Mario", False),
        ("Pier 21 Oysters", "Pier 22 Oysters", False),
        ("Fiola", "Fiola Mare", False),
        ("Fiola Mare", "Fiola", False),
        ("Bar Haven", "Restaurant Haven", False),
        ("Tern Bistro", "Tern", False),
    ],
)
def test_a_name_alone_joins_only_what_it_plainly_is(printed, on_the_map, joins):
    assert bool(join(printed, mapped(on_the_map))) is joins


BRANCHES = mapped("Tern", 0, "12 K Street Northwest"), mapped("Tern", 5, "900 1st Street Northeast")


@pytest.mark.parametrize(
    ("whereabouts", "branch"),
    [
        ({}, None),
        ({"address": "12 K St. NW, Washington, DC 20001"}, 1),
        ({"address": "First Street NE 900"}, 2),
        ({"address": "12 K St NE"}, None),
        ({"address": "400 K St NW"}, None),
        ({"point": north(4.9)}, 2),
        ({"point": north(2.5)}, None),
        ({"point": north(20), "address": "12 K St NW"}, 1),
        ({"area": north(5.5)}, 2),
    ],
)
def test_only_whereabouts_pick_a_branch(whereabouts, branch):
    assert join("Tern", *BRANCHES, **whereabouts) == branch


def test_a_pin_between_two_close_branches_picks_neither():
    branches = mapped("Tern"), mapped("Tern", 0.08)
    assert [join("Tern", *branches, point=north(km)) for km in (0, 0.03, 0.075)] == [1, None, 2]


def test_a_misspelt_offshoot_is_not_its_parent_even_at_its_address():
    assert join("Tern Bsitro", mapped("Tern", 0, "12 Quay Street"), address="12 Quay St") is None


def test_a_branch_is_one_whatever_it_adds_to_its_name():
    assert join("Tern", mapped("Tern"), mapped("Tern Quay Street", 3, "1 Quay Street")) is None


def test_a_part_of_a_name_joins_at_the_same_address():
    assert join("Fiola", mapped("Fiola Mare", 0, "12 Quay Street"), address="12 Quay St") == 1


def test_a_place_that_is_mapped_twice_is_no_chain():
    assert join("Tern", mapped("Tern"), mapped("Tern", 0.005, opening_hours="24/7")) == 2


def test_odd_elements_are_passed_over_and_tags_are_read():
    tags = {"cuisine": "steak_house;regional;middle_eastern", "phone": "1; 2", "wheelchair": "no"}
    [place] = read(
        7,
        {"type": "way", "id": 2, "tags": {"amenity": "cafe", "name": "No position"}},
        mapped("Off the globe") | {"lat": 100},
        mapped("Shut", disused="yes"),
        mapped("Barber", amenity="hairdresser"),
        mapped("Te\x07rn", website="javascript:alert(1)", outdoor_seating="terrace", **tags),
    )
    assert (place.name, place.tags, place.facts.website) == ("Tern", ("Outdoor seats",), None)
    assert (place.facts.cuisine, place.facts.phone) == ("Steakhouse, Middle Eastern", "1")


def test_real_listings_join_and_none_wrongly():
    scores = dict(map_joins.scores(shared("data"), seed=1))
    assert not [each.wrong for each in scores.values() if each.wrong]
    for source in ("Helsinki", "Michelin"):
        own = [each for label, each in scores.items() if label.startswith(source)]
        assert sum(each.right for each in own) >= 0.95 * sum(each.clear for each in own)


def test_real_hours_are_understood_or_else_unknown():
    verdicts = map_joins.hours_verdicts(map_joins.helsinki(shared("data")))
    assert verdicts.total() == 212
    assert not [each for each in verdicts if each.startswith("WRONG")]
