from datetime import timedelta

import pytest

from agent.errors import Refusal
from agent.venues.opening_hours import open_between
from agent.venues.staff.closures import closed_on
from agent.venues.staff.grammar import (
    VERBS,
    ParseContext,
    parse_question,
    parse_statement,
    parse_verb,
)
from agent.venues.staff.parsing import (
    parse_hours,
    parse_interval,
    parse_service_days,
    take_end,
    take_tables,
)
from tests.house import FRIDAY, NOON, at, clocks, venue

SATURDAY = FRIDAY + timedelta(days=1)
CONTEXT = ParseContext(venue(), NOON, ["Ana Ruiz", "Lopez"], ["B1", "Window"], ["Patio"])


def day_shown(text, now=NOON):
    question = parse_question(text, ParseContext(venue(), now))
    if not (question and question.order.order == "show"):
        return None
    return next(iter(parse_service_days(question.order.when, venue(), now).days), FRIDAY)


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
    assert found == [*map(str, tables)]
    assert clocks(parse_interval(rest, venue(), NOON)) == hours.split()


@pytest.mark.parametrize("text", ["from 8am to 9am", "on February 30", "from 9pm to 7pm"])
def test_a_block_that_cannot_be_is_refused(text):
    with pytest.raises(Refusal):
        parse_interval(text, venue(), NOON)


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
    assert day_shown(text) == day


def test_tonight_lasts_past_midnight():
    assert day_shown("tonight", at("00:30", SATURDAY)) == FRIDAY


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


@pytest.mark.parametrize(
    ("text", "kind", "guest"),
    [
        ("find Ruiz", "find", "ruiz"),
        ("when is lopez coming?", "find", "lopez"),
        ("what's Okafor's number?", "find", "Okafor"),
        ("look up 202-555-0143", "find", "202-555-0143"),
        ("does Ruiz have any allergies", "find", "ruiz"),
        ("who's on table 4", "find", ""),
        ("anyone with allergies tomorrow night?", "allergies", ""),
        ("any vegans tonight", "allergies", ""),
        ("what's free at 7?", "free", ""),
        ("can we fit 6 at 8", "free", ""),
        ("how long for 4?", "free", ""),
        ("how's next week looking", "show", ""),
        ("report for last month", "report", ""),
        ("export past bookings as csv", "export", ""),
        ("are we open on Monday?", "hours", ""),
    ],
)
def test_questions_about_the_book(text, kind, guest):
    order = parse_question(text, CONTEXT).order
    assert (order.order, order.guest) == (kind, guest)


@pytest.mark.parametrize(
    "text", ["seat Ruiz", "table 4 is free", "find somewhere quiet for a date", "free up table 2"]
)
def test_an_order_or_a_search_is_no_question_about_the_book(text):
    assert parse_question(text, CONTEXT) is None


@pytest.mark.parametrize(
    ("text", "kind", "values"),
    [
        ("note on Ruiz: VIP, comp dessert", "note", {"guest": "ruiz", "text": "VIP, comp dessert"}),
        ("note Ana Ruiz likes table 4", "note", {"guest": "ana ruiz", "text": "likes table 4"}),
        ("Ruiz is allergic to nuts", "note", {"guest": "ruiz", "text": "allergic to nuts"}),
        ("table 4 has a nut allergy", "note", {"tables": ("4",), "text": "a nut allergy"}),
        ("Lopez rang, running 20 late", "note", {"text": "running 20 late"}),
        ("walk-in 2 Garcia at B1", "walk_in", {"guest": "Garcia", "tables": ("B1",)}),
        ("put Ng 4 on the waitlist", "wait", {"guest": "Ng"}),
        ("phone booking Mr Window, 2 at 7", "book", {"guest": "Mr Window", "tables": ()}),
        ("private event Acme, 20 friday 6-10pm on the patio", "event", {"tables": ("Patio",)}),
        ("move Lopez to the window", "move", {"tables": ("Window",)}),
        ("Lopez is now 6 people", "move", {"guest": "lopez"}),
        ("Lopez is staying until 11", "extend", {"guest": "lopez"}),
        ("give table 7 another half hour", "extend", {"tables": ("7",)}),
        ("block the patio tomorrow", "block", {"tables": ("Patio",)}),
        ("open until midnight on Friday", "hours", {}),
        ("we're shut on March 19", "close", {}),
    ],
)
def test_every_word_of_an_order_is_read(text, kind, values):
    verb = parse_verb(text) or parse_statement(text, CONTEXT)
    order, is_whole = VERBS[verb.kind].values(verb.words, CONTEXT)
    assert (verb.kind, is_whole) == (kind, True)
    assert {field: getattr(order, field) for field in values} == values


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("for 3 hours", "22:00"),
        ("by an hour and a half", "20:30"),
        ("another 45 min", "19:45"),
        ("2h30", "21:30"),
        ("until 1", "01:00"),
        ("till 10:30pm", "22:30"),
        ("from 7 to 9", "21:00"),
        ("until closing", "22:00"),
    ],
)
def test_when_a_sitting_that_begins_at_seven_ends(text, ends):
    assert clocks([take_end(text)[0].after(at("19:00"), venue())]) == [ends]


@pytest.mark.parametrize(
    ("text", "days", "hours", "reason"),
    [
        ("March 23 to March 28", [23, 24, 25, 26, 27, 28], "", ""),
        ("for renovations from March 23-25", [23, 24, 25], "", "renovations"),
        ("Saturday for lunch", [6], "17:00-01:00", ""),
        ("lunch on Saturday: staff training", [6], "17:00-01:00", "staff training"),
        ("Saturday from 6pm because of a burst pipe", [6], "12:00-18:00", "a burst pipe"),
        ("Saturday 3-5pm", [6], "12:00-15:00,17:00-01:00", ""),
        ("early at 9", [5], "12:00-21:00", ""),
        ("tonight", [5], "12:00-17:00", ""),
        ("Monday for a private dinner", [8], "", "a private dinner"),
        ("Monday and Wednesday, no gas", [8, 10], "", "no gas"),
    ],
)
def test_what_a_closure_leaves_open(text, days, hours, reason):
    room = venue(hours="12:00-01:00")
    said = parse_hours(text, room, NOON)
    assert ([day.day for day in said.days], said.reason) == (days, reason)
    assert {closed_on(room, day, said).hours for day in said.days} == {hours}


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("Saturday 4-11pm", "16:00-23:00"),
        ("until midnight on Saturday", "12:00-14:30,17:00-24:00"),
        ("at 6 on Saturday", "18:00-22:00"),
    ],
)
def test_special_hours(text, hours):
    room = venue(hours="12:00-14:30,17:00-22:00")
    said = parse_hours(text, room, NOON)
    assert open_between(room, *said.days, said.starts, said.ends).hours == hours
