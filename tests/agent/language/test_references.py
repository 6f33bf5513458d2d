import re

import pytest

from agent.language.references import REFERENCE, Last, Named, Shown, parse_reference


@pytest.mark.parametrize(
    ("texts", "reference"),
    [
        (["it", "That one", "there", "this place", "last", "the same place"], Last()),
        (["2", "#2", "number two", "shown 2", "No. 2"], Shown(2)),
        (["the second one", "2nd", "the second"], Shown(2, by_position=True)),
        (["the top one"], Shown(1, by_position=True)),
        (["the last one", "last one", "the last"], Shown(-1, by_position=True)),
        (["the second-to-last one"], Shown(-2, by_position=True)),
    ],
)
def test_pointing(texts, reference):
    assert {parse_reference(text) for text in texts} == {reference}


@pytest.mark.parametrize("name", ["1789", "2 Amys", "The Last Resort", "Second Story", "Maydān"])
def test_anything_else_is_a_name(name):
    assert parse_reference(f" “{name}” ") == Named(name)


@pytest.mark.parametrize("words", ["the second one", "#2", "that place", "number two", "it"])
def test_a_reference_is_found_in_a_sentence(words):
    assert re.findall(REFERENCE, f"book {words} with Kit on the third of May") == [words]
