import pytest

from agent.domain.lists import Values
from agent.domain.name_matching import find_named
from agent.lists.undo import reverted

NAMES = ["Ora", "Ora Mare", "Mama Lin", "Café Éclat", "The Blue Heron", "Heron & Hound", "1921"]


@pytest.mark.parametrize(
    ("typed", "matches"),
    [
        ("ora", ["Ora"]),
        ("CAFE ECLAT", ["Café Éclat"]),
        ("blue herron", ["The Blue Heron"]),
        ("heron and hound", ["Heron & Hound"]),
        ("heron", ["The Blue Heron", "Heron & Hound"]),
        ("eclta", ["Café Éclat"]),
        ("ama", []),
        ("1922", []),
        ("", []),
    ],
)
def test_a_name_is_found_despite_case_accents_and_typos(typed, matches):
    assert find_named(typed, NAMES, str).matches == matches


def test_an_unknown_name_gets_the_nearest():
    assert find_named("blue harbour", NAMES, str).nearest[0] == "The Blue Heron"


def test_undo_leaves_alone_what_was_set_again_since():
    before, after = Values(price="$", notes="old"), Values(price="$$", notes="new")
    current = Values(price="$$", notes="newer", cuisine="Thai")
    assert reverted(current, before, after) == Values(price="$", notes="newer", cuisine="Thai")
