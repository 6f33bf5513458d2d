import re
from collections import Counter

from agent.search.parsing.query import parse_query
from agent.search.relevance import ideas_in
from agent.search.thesaurus import DISHES, MOODS, SIGNS_OF_A_CUISINE, menus, moods, places, table
from agent.search.vocabulary import CUISINE_NAMES, related_to
from agent.text import fold
from tests.agent.search.conftest import TUESDAY_EVENING as NOW

ROWS = MOODS | DISHES


def test_every_name_in_a_row_has_its_related_words():
    assert table("snug | cosy |\n homey: cosy,\n warm") == {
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
                idea.term for idea in ideas_in(parse_query(request, NOW)) if idea.term != "thai"
            ]
            assert asked == [term], request


def test_rows_are_folded_and_short():
    for term, related in ROWS.items():
        assert all(word and word == fold(word) for word in (term, *related)), term
        assert len(related) <= 9, term


def test_no_name_heads_two_rows():
    texts = [getattr(each, n) for each in (menus, moods, places) for n in dir(each) if n.isupper()]
    rows = [row for text in texts for row in re.sub(r"(?<=[,:|])\s*\n", "", text).splitlines()]
    names = Counter(name for row in rows for name in table(row))
    assert names.keys() == ROWS.keys()
    assert [name for name, count in names.items() if count > 1] == []


def test_signs_are_of_cuisines_that_can_be_asked_for():
    assert SIGNS_OF_A_CUISINE.keys() <= CUISINE_NAMES
