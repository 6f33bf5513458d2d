import pytest

from agent.domain import place_matching
from agent.domain.geo import Point
from agent.domain.pages import Facts
from agent.domain.place_matching import PlaceIndex, same_place
from benchmarks.matching import f1, guide_verdicts, wrong_name_pairs
from tests.data import shared

NOWHERE = Facts()
MILL = Facts(address="120 Fourth St. NW, Springfield")
DOCK = Facts(address="9 Dock Rd, Springfield")


def matched(a, b, a_facts=NOWHERE, b_facts=NOWHERE):
    verdict = same_place(a, a_facts, b, b_facts)
    assert verdict == same_place(b, b_facts, a, a_facts)
    index = PlaceIndex()
    index.add(a, a_facts, "found")
    assert verdict == (index.find(b, b_facts) == "found")
    return verdict


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Maré", "MARE"),
        ("Wren’s", "Wrens"),
        ("The Alder", "Alder (The)"),
        ("Alder Restaurant & Bar", "Alder"),
        ("Salt + Tern", "Salt and Tern"),
        ("Alder by Mara Voss", "Alder"),
        ("Alder/Birch", "Birch"),
        ("Alder: The Counter", "Alder"),
        ("Elfaro Washington", "El Faro D.C."),
        ("Alder (Multiple locations)", "Alder (Old Town)"),
        ("鮨さいとう", "鮨さいとう"),
        ("🍕", "🍕"),
    ],
)
def test_spellings_of_one_name_match(a, b):
    assert matched(a, b)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Alder", "Alder Mare"),
        ("Alder", "Elder"),
        ("Bar Wren", "Bar Tern"),
        ("Alder", "Birch at Alder"),
        ("Alder (Old Town)", "Alder (Harbor)"),
        ("Alder NYC", "Alder DC"),
        ("Omakase by Ito", "Omakase by Sato"),
        ("Cafe by the Sea", "Cafe"),
        ("24/7 Diner", "24"),
        ("🍕", "🍔"),
        ("", ""),
    ],
)
def test_different_names_stay_apart(a, b):
    assert not matched(a, b)


@pytest.mark.parametrize(
    "elsewhere",
    [
        DOCK,
        Facts(address="120 4th St SE"),
        Facts(address="2400 4th St NW"),
        Facts(town="Shelbyville"),
        Facts(point=Point(latitude=39.9, longitude=-89.6)),
    ],
)
def test_two_branches_stay_two(elsewhere):
    here = MILL.model_copy(
        update={"town": "Springfield", "point": Point(latitude=39.8, longitude=-89.6)}
    )
    assert not matched("Alder", "Alder", here, elsewhere)


def test_one_address_forgives_a_longer_name_or_a_slip_but_not_a_neighbour():
    same_door = Facts(address="120 4th Street Northwest, IL 62701")
    assert matched("Alder", "Alder Kitchen", MILL, same_door)
    assert matched("Trattoria Lunetta", "Tratoria Lunetta", MILL, same_door)
    assert not matched("Alder", "Birch", MILL, same_door)
    assert not matched("Alder", "Birch at Alder", MILL, same_door)
    assert not matched("Alder Cafe", "Alder Dining Room", MILL, same_door)


def test_a_longer_name_next_door_is_a_sister():
    assert not matched("Alder", "Little Alder", MILL, Facts(address="122 4th St NW"))


def test_a_corner_restaurant_is_known_by_its_phone():
    one_side = MILL.model_copy(update={"phone": "(217) 555-0100"})
    assert matched("Alder", "Alder", one_side, DOCK.model_copy(update={"phone": "+1 217.555.0100"}))


def test_a_bare_name_does_not_join_two_branches():
    index = PlaceIndex()
    index.add("Alder", NOWHERE, 1)
    index.add("Alder", MILL, 1)
    assert index.find("Alder", DOCK) is None
    index.add("Alder", DOCK, 2)
    assert (index.find("Alder", MILL), index.find("Alder", DOCK)) == (1, 2)
    assert index.find("The Alder", NOWHERE) is None
    assert index.matches("The Alder", NOWHERE) == [1, 2]


def test_the_index_does_not_compare_with_every_place(monkeypatch):
    index = PlaceIndex()
    for number in range(2000):
        index.add(f"Table {number}", Facts(address=f"{number} Mill St"), number)
    compared = []
    monkeypatch.setattr(
        place_matching, "same_place", lambda *pair: compared.append(pair) or same_place(*pair)
    )
    assert index.find("table 1234", NOWHERE) == 1234
    assert len(compared) == 1


def test_real_listings_meet_the_targets():
    assert wrong_name_pairs(shared("data/matching/dc_pairs.tsv")) == []
    assert f1(guide_verdicts(shared("data/matching/fodors_zagats.jsonl"))) >= 0.97
