"""How surely plain words are a search."""

import pytest

from agent.search.parsing.query import parse_query
from agent.search.rules import SearchEvidence
from agent.understanding.skills import Certainty
from tests.agent.search.conftest import TUESDAY_EVENING as NOW

AREAS = {"shaw"}
MESSAGES = {
    Certainty.EXACT: [
        "romantic Italian in Shaw, open Friday at 8",
        "where should we go friday?",
        "pho pls",
        "my wife wants sushi",
        "any good ramen round here",
        "a quiet table for 4, kid-friendly, with outdoor seating",
        "Which restaurants on my list have availability Friday at 8?",
    ],
    Certainty.LIKELY: [
        "book club meets Thursday, need somewhere quiet for 6",
        "we don't need it to be fancy, just good pasta",
        "not mexican had tacos for lunch",
        "Thai near the zoo",
        "cocktail bar nearby for before?",
    ],
    Certainty.LOOSE: [
        "Find new restaurants for my list",
        "add a Thai place",
        "which one is cheaper",
        "what's on my list",
        "how do I make pasta",
        "find a cheap plumber",
    ],
    None: [
        "running 15 late",
        "my visa card was declined, what do I do",
        "btw im allergic to shellfish",
        "nut allergy",
        "we like spicy food",
        "set my budget to $$",
        "Friday at 8",
        "what's the weather in Paris",
        "don't find new restaurants",
    ],
}


@pytest.mark.parametrize(
    ("text", "certainty"), [(text, key) for key, texts in MESSAGES.items() for text in texts]
)
def test_a_search_is_as_sure_as_its_words_are_known(text, certainty):
    assert SearchEvidence(text, parse_query(text, NOW, AREAS), AREAS).certainty == certainty


def test_a_bare_time_is_a_search_only_just_after_one():
    wish = parse_query("make it Saturday", NOW)
    assert SearchEvidence("make it Saturday", wish, (), True, True).certainty is Certainty.EXACT
    assert SearchEvidence("make it Saturday", wish, (), True, False).certainty is Certainty.LOOSE
