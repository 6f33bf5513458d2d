import pytest

from agent.search.parsing.dropped_filters import parse_dropped_filters
from agent.search.parsing.query import parse_query
from tests.agent.search.conftest import TUESDAY_EVENING as NOW

AREAS = {"dupont circle", "shaw"}
ASKED = "romantic Thai noodles with a patio, not sushi, under $50, in Dupont or Shaw, Friday at 8"
BEFORE = parse_query(ASKED, NOW, AREAS)
ANY_PRICE = {"bands": None, "budget": None}
ANYWHERE = {"near": None, "inside": False}


@pytest.mark.parametrize(
    ("text", "change", "rest"),
    [
        ("Forget Dupont", {"near": "shaw"}, ""),
        ("forget about Dupont Circle and Shaw", ANYWHERE, ""),
        ("anywhere is fine", ANYWHERE, ""),
        ("drop the price", ANY_PRICE, ""),
        ("ok remove the price filter please", ANY_PRICE, ""),
        ("forget under $50", ANY_PRICE, ""),
        ("price doesn’t matter", ANY_PRICE, ""),
        ("it doesn't have to be under $50", ANY_PRICE, ""),
        ("patio not needed", {"needs": ()}, ""),
        ("Any price", ANY_PRICE, ""),
        ("never mind the patio", {"needs": ()}, ""),
        ("Drop “outdoor seats”", {"needs": ()}, ""),
        ("we don't need a patio", {"needs": ()}, ""),
        ("I don't care about the patio or the price", {"needs": (), **ANY_PRICE}, ""),
        ("forget Friday", {"when": None}, ""),
        ("Rule nothing out", {"shunned": ()}, ""),
        ("skip the noodle part", {"words": ""}, ""),
        ("forget romantic, under $30", {"moods": ()}, "under $30"),
        ("forget Thai and make it Saturday", {"cuisines": ()}, "and make it Saturday"),
        ("forget the patio and vegan", {"needs": ()}, "vegan"),
        ("forget parking", {}, ""),
        ("forget sushi", {}, ""),
    ],
)
def test_a_filter_is_taken_back(text, change, rest):
    assert parse_dropped_filters(text, BEFORE, NOW, AREAS) == (BEFORE.but(**change), rest)


@pytest.mark.parametrize(
    "text", ["drop Thai Square", "remove Dupont Grill", "egg drop soup", "skip 2", "drop it"]
)
def test_other_words_are_left_alone(text):
    assert parse_dropped_filters(text, BEFORE, NOW, AREAS) == (BEFORE, text)


def test_near_me_is_taken_back():
    before = parse_query("Thai near me", NOW)
    assert parse_dropped_filters("forget near me", before, NOW).query == parse_query("Thai", NOW)


def test_an_award_that_was_ruled_out_can_be_forgotten():
    before = parse_query("pasta, not Michelin starred", NOW)
    assert parse_dropped_filters("forget michelin", before, NOW).query == parse_query("pasta", NOW)
