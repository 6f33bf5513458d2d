import pytest

from agent.answers.rules import parse_question
from agent.chat.place_refs import PlaceRef
from agent.chat.replies import reply
from agent.language.politeness import strip_politeness
from agent.understanding.place_resolver import KnownPlace, PlaceResolver
from agent.understanding.skills import Certainty

NAMES = ("Fennel", "Juniper", "Marlowe's Table", "Pier 5", "The Copper Kettle", "Wharf Tavern")
KNOWN = [KnownPlace(name, PlaceRef("entry", at)) for at, name in enumerate(NAMES, start=1)]


class Message:
    def __init__(self, *places):
        self.reply = reply("").about(*(each.shown(at) for at, each in enumerate(places, start=1)))


def read(text, shown=1):
    return parse_question(strip_politeness(text), PlaceResolver(KNOWN, [Message(*KNOWN[:shown])]))


@pytest.mark.parametrize(
    ("text", "places", "topics", "detail"),
    [
        ("Tell me about Fennel, please", "Fennel", "everything", ""),
        ("Is Fennel open on Monday?", "Fennel", "hours", "on monday"),
        ("what time does Fennel close tonight", "Fennel", "hours", "tonight"),
        ("is fennel open at 7:30 friday", "Fennel", "hours", "at 7:30 friday"),
        ("what are Fennel's hours?", "Fennel", "hours", ""),
        ("what's the address of Pier 5", "Pier 5", "address", ""),
        ("wheres copper kettle", "The Copper Kettle", "address", ""),
        ("fennel phone number", "Fennel", "phone", ""),
        ("give me their phone number, address and price range", "last", "address phone price", ""),
        ("how far is Fennel from Dupont Circle?", "Fennel", "distance", "Dupont Circle"),
        ("how much is juniper", "Juniper", "price", ""),
        ("how much is dinner at marlowes", "Marlowe's Table", "price", ""),
        ("fennel or juniper?", "Fennel|Juniper", "compare", ""),
        ("fenel vs copper", "Fennel|The Copper Kettle", "compare", ""),
        ("1 or 2?", "shown 1|shown 2", "compare", ""),
        ("fennel vs juniper which is more romantic", "Fennel|Juniper", "compare other", "romantic"),
        ("is fennel cheaper than juniper", "Fennel|Juniper", "price", ""),
        ("why is juniper above fennel", "Juniper|Fennel", "rank", ""),
        ("why is 2 so low", "shown 2", "rank", ""),
        ("what should we order there", "last", "dishes", ""),
        ("whats good at fennel", "Fennel", "dishes", ""),
        ("what to get at the second one", "the second one", "dishes", ""),
        ("is it hard to get in", "last", "booking", ""),
        ("is it hard to get into juniper", "Juniper", "booking", ""),
        ("do we need a reservation at fennel", "Fennel", "booking", ""),
        ("do they take walk ins", "last", "booking", ""),
        ("do i need a res for fennel", "Fennel", "booking", ""),
        ("how long is the wait at fennel", "Fennel", "booking", ""),
        ("hows fennel", "Fennel", "everything", ""),
        ("wat should i get at fennel", "Fennel", "dishes", ""),
        ("fennel menu prices", "Fennel", "price", ""),
        ("link for fennel pls", "Fennel", "website", ""),
        ("does fennel have lamb", "Fennel", "other", "lamb"),
        ("is the first one ok with my allergy", "the first one", "other", "allergy"),
        ("is fennel on my list?", "Fennel", "list", ""),
        ("when were we last at fennel", "Fennel", "visits", ""),
    ],
)
def test_a_question_is_read_as_places_topics_and_detail(text, places, topics, detail):
    request = read(text, shown=3).request
    assert ("|".join(request.places), " ".join(request.topics)) == (places, topics)
    assert request.detail == detail


def test_the_conversation_supplies_a_place_that_is_left_unsaid():
    assert read("what should we order").request.places == ("last",)
    assert read("which one is cheaper", shown=2).request.topics == ("price", "compare")
    assert read("which one is cheaper", shown=1) is None
    assert read("what should we order", shown=0) is None


@pytest.mark.parametrize(
    "text",
    [
        "is anything open now",
        "what's open",
        "where is a good place for pho",
        "where should we eat",
        "what should we eat tonight",
        "what's good at the Wharf?",
        "cheaper",
        "can we get cod near Juniper",
        "anything cheaper than Fennel?",
        "what's like Fennel but cheaper",
        "tell me about Thai places",
        "what about thai",
        "what about Fennel",
        "add Fennel or Juniper",
        "put Fennel on my list",
        "Fennel price: $$",
        "change the phone number for Fennel to 555 0100",
        "Fennel is closed",
        "fennel was expensive",
        "is there a table at Fennel on Friday for 4",
        "book Fennel for 2",
        "how do i remove Fennel",
        "what's on my list",
        "what do you know about us",
        "don't tell me about Fennel",
    ],
)
def test_what_is_no_question_about_a_place_is_left_alone(text):
    match = read(text)
    assert match is None or match.certainty is Certainty.LOOSE


def test_only_a_question_with_no_word_left_over_is_exact():
    assert read("is Fennel open on Monday?").certainty is Certainty.EXACT
    for text in ("is Fennel open for karaoke", "is fenel open", "where is Fennel, and add it"):
        assert read(text).certainty is Certainty.LIKELY, text
