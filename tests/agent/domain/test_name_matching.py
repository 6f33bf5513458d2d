import random

import pytest

from agent.domain.lists import Values
from agent.domain.name_matching import NameShortlister, find_named
from agent.lists.undo import reverted
from benchmarks.operating.towns import invented_name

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


def test_a_shortlist_holds_every_match_among_very_many_names():
    rng = random.Random(0)
    names = [invented_name(rng) for _ in range(600)]
    index = NameShortlister(names, str)
    for name in names[:20]:
        for typed in (name, name.split()[1], name[:3] + name[4:], name.split()[0][:-1] + "x"):
            shortlist = index.shortlist(typed)
            assert len(shortlist) < len(names)
            found = find_named(typed, shortlist, str)
            assert found.matches == find_named(typed, names, str).matches
