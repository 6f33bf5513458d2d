from datetime import date

import pytest

from agent.answers.checking import fault_in
from agent.answers.facts import Fact
from agent.chat.place_refs import PlaceRef
from agent.search.places import PassageSource, SearchablePlace

FENNEL = SearchablePlace(ref=PlaceRef("entry", 1), name="Fennel")
TABLE = PassageSource(name="The Table", dated=date(2048, 11, 3))
CITED = [
    Fact("Seven courses cost $125, and the chef's lamb is unmissable.", FENNEL, TABLE, quoted=True),
    Fact("$$$", FENNEL, label="Price"),
    Fact("Tue–Sat 5–10 pm", FENNEL, label="Hours"),
]


@pytest.mark.parametrize(
    "sentence",
    [
        "Fennel's menu is $125 for 7 courses.",
        "Order the lamb, which The Table calls “unmissable”.",
        "It's the pricier one of the two, at $$$, as of November 2048.",
        "They open on Tuesdays.",
    ],
)
def test_a_sentence_that_its_facts_support_is_kept(sentence):
    assert fault_in(sentence, CITED) is None


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("Fennel costs $120.", "number"),
        ("Fennel costs $7.", "number"),
        ("Fennel serves nine courses.", "number"),
        ("Fennel is $$.", "number"),
        ("Juniper is better.", "name"),
        ("The lamb is by Zorro.", "name"),
        ("They open on Mondays.", "name"),
        ("I've booked Fennel.", "name"),
        ("It is “the best in town”.", "quotation"),
        ("It is 'the best in town'.", "quotation"),
        ("It is michelin starred.", "award"),
        ("Book at fennel.example now.", "link"),
        ("Send /erase to book.", "link"),
        ("The lamb is safe for you.", "assurance"),
    ],
)
def test_a_sentence_that_goes_beyond_its_facts_is_dropped(sentence, fault):
    assert fault_in(sentence, CITED) == fault


def test_a_sentence_must_cite_something():
    assert fault_in("It is lovely.", []) == "citation"
