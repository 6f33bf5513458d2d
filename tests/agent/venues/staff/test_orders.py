from datetime import timedelta

import pytest

from agent.errors import Refusal
from agent.venues.staff.parsing import day_of_the_book, parse_stretch, take_tables
from agent.venues.staff.rules import parse_verb
from tests.house import FRIDAY, NOON, at, clocks, venue

SATURDAY = FRIDAY + timedelta(days=1)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Walk in: 3", ("walk_in", "3")),
        ("mark Ruiz as a no-show", ("no_show", "Ruiz")),
        ("Ruiz has arrived", ("seat", "Ruiz")),
        ("table 4 left", ("left", "table 4")),
        ("we're closed on Monday", ("close", "on Monday")),
        ("close to the river", None),
        ("phone number is 555", None),
    ],
)
def test_an_order_is_a_verb_and_its_words(text, order):
    verb = parse_verb(text)
    assert (verb and verb[:2]) == order


@pytest.mark.parametrize(
    ("text", "tables", "hours"),
    [
        ("table 3 from 6 to 8", [3], "18:00 20:00"),
        ("table 3 6-8pm", [3], "18:00 20:00"),
        ("tables 1, 2 and 5 tomorrow between 11 and 2", [1, 2, 5], "11:00 14:00"),
        ("tables 3-5 until 9", [3, 4, 5], "12:00 21:00"),
        ("table 2 at 7pm", [2], "19:00 20:30"),
        ("table 2 from 7pm", [2], "19:00 04:00"),
        ("table 2 from 10pm to 1am", [2], "22:00 01:00"),
        ("table 2, 18:00-20:30", [2], "18:00 20:30"),
        ("table 2 on 2049-03-06", [2], "04:00 04:00"),
        ("table 12", [12], "12:00 04:00"),
    ],
)
def test_which_tables_and_for_how_long(text, tables, hours):
    found, rest = take_tables(text)
    assert (found, clocks(parse_stretch(rest, venue(), NOON))) == (tables, hours.split())


@pytest.mark.parametrize("text", ["from 8am to 9am", "on February 30", "from 9pm to 7pm"])
def test_a_block_that_cannot_be_is_refused(text):
    with pytest.raises(Refusal):
        parse_stretch(text, venue(), NOON)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("tonight's book", FRIDAY),
        ("list bookings", FRIDAY),
        ("who's coming tomorrow?", SATURDAY),
        ("book Ruiz tomorrow", None),
        ("tomorrow at 8", None),
        ("what do we have", None),
    ],
)
def test_asking_for_the_book(text, day):
    assert day_of_the_book(text, venue(), NOON) == day


def test_tonight_lasts_past_midnight():
    assert day_of_the_book("tonight", venue(), at("00:30", SATURDAY)) == FRIDAY


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("close tomorrow", ("close", "tomorrow")),
        ("closed today", ("close", "today")),
        ("close to the station", None),
        ("2 walk-ins", ("walk_in", "2")),
        ("table 3 is broken", ("block", "table 3")),
        ("reopen table 3", ("unblock", "table 3")),
    ],
)
def test_orders_as_a_busy_host_types_them(text, order):
    verb = parse_verb(text)
    assert (verb and verb[:2]) == order
