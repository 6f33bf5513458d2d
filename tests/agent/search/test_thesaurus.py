from collections import Counter

from agent.search.parsing.query import parse_query
from agent.search.relevance import concepts_in
from agent.search.thesaurus import DISHES, MOODS, SIGNS_OF_A_CUISINE, load, related_words
from agent.search.vocabulary import CUISINE_NAMES, related_to
from agent.text import fold
from tests.agent.search.conftest import TUESDAY_EVENING as NOW

ROWS = MOODS | DISHES


def test_every_name_in_a_row_has_its_related_words():
    assert related_words({"snug | cosy | homey": ["cosy", "warm"]}) == {
        "snug": ("cosy", "warm"),
        "cosy": ("snug", "warm"),
        "homey": ("snug", "cosy", "warm"),
    }
    assert {"creative", "inventive", "imaginative"} <= {*related_to("innovative")}
    assert related_to("bakeries") == related_to("bakery") != ()


def test_every_term_comes_through_a_request_whole():
    for term in ROWS.keys() - {"lunch"}:
        for request in (term, f"{term} Thai on Friday at 8"):
            asked = [
                concept.term
                for concept in concepts_in(parse_query(request, NOW))
                if concept.term != "thai"
            ]
            assert asked == [term], request


def test_rows_are_folded_and_short():
    for term, related in ROWS.items():
        assert all(word and word == fold(word) for word in (term, *related)), term
        assert len(related) <= 9, term


def test_no_name_heads_two_rows():
    tables = [table for file in ("menus", "moods", "places") for table in load(file).values()]
    names = Counter(name for table in tables for row in table for name in row.split(" | "))
    assert names.keys() == ROWS.keys()
    assert [name for name, count in names.items() if count > 1] == []


def test_signs_are_of_cuisines_that_can_be_asked_for():
    assert SIGNS_OF_A_CUISINE.keys() <= CUISINE_NAMES
