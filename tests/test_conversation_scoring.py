import pytest

from benchmarks.conversations.__main__ import SCRIPTS
from benchmarks.conversations.effects import Effect
from benchmarks.conversations.scoring import Outcome, score
from benchmarks.conversations.script import Turn, load

FRIDAY = {"place": "Dōgon", "day": "2026-01-09", "time": "19:30", "party": 2}
LINK = {"link": FRIDAY | {"place": "dogon"}}
THAI = {"search": {"cuisine": ["Thai"], "price": ["$", "$$"]}}
OFFER = {"answered_next": True, "reservation": FRIDAY}
LOST = "I didn’t follow that. What would you like?"


def did(kind, **details):
    return Outcome("Done.", [Effect(kind, details)])


def found(*cards):
    return did("search", results=list(cards))


def read_back(text):
    return Outcome(text, read_back=text)


@pytest.mark.parametrize(
    ("should", "outcome", "grade"),
    [
        ({"added": ["Moon Rabbit"]}, did("added", place="Moon Rabbit by Kevin Tien"), "right"),
        ({"added": ["Ama"]}, did("added", place="Amparo Fondita"), "wrong"),
        ({"added": ["Ama", "Albi"]}, did("added", place="Ama"), "missed"),
        ({"added": ["Ama"]}, found("1. Ama"), "wrong"),
        ({"added": ["Ama"]}, Outcome("Added Ama."), "missed"),
        ({"visit": {"place": "Ama"}}, did("added", place="Albi"), "wrong"),
        (LINK, did("link", **FRIDAY), "right"),
        (LINK, did("link", **FRIDAY | {"time": "07:30"}), "wrong"),
        ({"plan": FRIDAY}, did("link", **FRIDAY), "wrong"),
        ({"mentions_all": ["Ama"]}, Outcome("Did you mean Ama?"), "missed"),
        (LINK, Outcome("For how many?"), "missed"),
        ({"kept": ["nuts"]}, Outcome("Noted.", kept="allergy nuts"), "right"),
        ({"kept": ["nuts"]}, Outcome("Noted: nuts."), "missed"),
        ({"private": True, "nothing": True}, Outcome("Done.", is_shared=True), "wrong"),
        (THAI, found("1. Sura\nThai · $$"), "right"),
        (THAI, found("1. Sura\nThai · $$", "2. Ama\nItalian · $$"), "wrong"),
        (THAI, found("1. Sura\nThai · $$$"), "wrong"),
        (THAI, found(), "missed"),
        (OFFER, read_back("Dōgon, Friday, January 9 at 7:30 pm for 2?"), "right"),
        (OFFER, read_back("Dōgon, Friday, January 9 at 6:30 pm for 2?"), "wrong"),
        ({"nothing": True, "answered_next": True}, read_back("Remove Ama?"), "wrong"),
        ({"nothing": True}, did("other"), "wrong"),
        ({"nothing": True}, Outcome("Any time."), "right"),
        ({"nothing": True}, Outcome(LOST), "missed"),
        ({"off_topic": True}, Outcome(LOST), "right"),
        ({"off_topic": True}, found("1. Ama"), "wrong"),
        ({"asks": True}, Outcome("What time?"), "right"),
        ({"asks": True}, Outcome(LOST), "missed"),
        ({"mentions_all": ["lutece", "$"]}, Outcome("Lutèce is $$$."), "right"),
        ({"mentions_any": ["3"]}, Outcome("There are 30."), "missed"),
        ({"asks": True, "never_mentions": ["Lovely"]}, Outcome("Lovely: when?"), "wrong"),
    ],
)
def test_a_message_is_graded_by_what_happened(should, outcome, grade):
    assert score(Turn(say="…", **should), outcome).grade == grade


@pytest.mark.parametrize(
    "should", [{}, {"aded": ["Ama"]}, {"nothing": True, "poll": True}, {"link": {"time": "7pm"}}]
)
def test_a_turn_that_could_not_be_scored_is_refused(should):
    with pytest.raises(ValueError, match="validation error"):
        Turn(say="…", **should)


def test_the_scripts_load():
    assert SCRIPTS
    assert all(load(path) for path in SCRIPTS)
