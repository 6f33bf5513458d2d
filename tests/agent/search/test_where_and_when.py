"""Searches that lean on where someone is, on a plan, or on a stretch of time."""

from datetime import datetime

import pytest

from agent.domain.hours import Openness
from agent.search.parsing.location import parse_own_position
from agent.search.parsing.query import parse_query
from tests.agent.search.conftest import TUESDAY_EVENING
from tests.agent.search.town import DINNERS, place

AREAS = {"dupont circle", "shaw", "central park", "french quarter"}


def parsed(text):
    return parse_query(text, TUESDAY_EVENING, AREAS)


@pytest.mark.parametrize(
    ("text", "is_now"),
    [
        ("Starving, what's open near me", True),
        ("any tacos open in Shaw", True),
        ("open Friday", False),
        ("somewhere with an open fire", False),
    ],
)
def test_open_with_no_time_means_now(text, is_now):
    assert parsed(text).open_now is is_now


@pytest.mark.parametrize(
    ("text", "near"), [("Dupont sushi", "dupont"), ("central sushi", None), ("French food", None)]
)
def test_an_areas_first_word_filters_where_it_can_mean_nothing_else(text, near):
    assert (parsed(text).near, parsed(text).inside) == (near, bool(near))


@pytest.mark.parametrize(
    ("hours", "state"),
    [
        ("11:30-15:00", Openness.OPEN),
        ("11:00-14:00,14:00-22:00", Openness.OPEN),
        ("11:30-14:30,17:00-22:00", Openness.CLOSED),
        ("13:00-22:00", Openness.CLOSED),
        ("11:00-13:00,14:00-22:00", Openness.CLOSED),
        (None, Openness.UNKNOWN),
    ],
)
def test_a_stretch_of_time_must_be_open_throughout(hours, state):
    when = parsed("lunch tomorrow from 12 till 3").when
    assert (when.start, when.end.hour) == (datetime.fromisoformat("2049-03-03T12:00"), 15)
    assert when.openness_of(hours, complete=False, zone="") is state


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("I'm by the zoo", "zoo"),
        ("Dupont", "dupont"),
        ("1200 U St NW", "1200 u st nw"),
        ("thai", None),
        ("4 of us", None),
        ("I'm at home", None),
    ],
)
def test_an_answer_to_where_are_you(text, position):
    assert parse_own_position(text, AREAS) == position


async def test_a_bar_for_before_is_near_the_plan_and_open_ahead_of_it(chat, stock):
    bar = "A cocktail bar."
    await stock(
        place("Fennel", bar, km=4, hours=DINNERS, booking_link="https://resy.com/cities/dc/fennel"),
        place("Next Door", bar, km=4.1, hours=DINNERS, rank=3),
        place("Night Owl", bar, km=4, hours="22:00-03:00"),
        place("Across Town", bar, km=-3, hours=DINNERS, rank=5),
    )
    assert "Near where?" in (await chat.say("/search a bar near there")).text
    await chat.say("book Fennel for 2 on Friday at 8pm")

    answer = await chat.say("a bar near there for before")

    assert "near Fennel · open Friday, March 5 at 7 pm" in answer.text
    assert [card.name for card in answer.cards] == ["Next Door", "Across Town"]
