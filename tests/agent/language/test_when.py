from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.language.when import parse_past_day, parse_when
from benchmarks.booking_phrases import mark_sgd, turns
from tests.data import shared

NEW_YORK = ZoneInfo("America/New_York")
TUESDAY = datetime(2027, 3, 2, 15, tzinfo=NEW_YORK)


def days(text, now=TUESDAY, **more):
    return [f"{day:%Y-%m-%d}".removeprefix("2027-") for day in parse_when(text, now, **more).days]


def times(text, **more):
    return [f"{at:%H:%M}" for at in parse_when(text, TUESDAY, **more).times]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tonight", "03-02"),
        ("tmrw", "03-03"),
        ("the day after tomorrow", "03-04"),
        ("Friday", "03-05"),
        ("sat 7", "03-06"),
        ("next Monday", "03-08"),
        ("next Tuesday", "03-09"),
        ("next Wednesday", "03-10"),
        ("next Friday", "03-05 03-12"),
        ("Friday next week", "03-12"),
        ("Thrusday", "03-04"),
        ("fridy", "03-05"),
        ("tommrow", "03-03"),
        ("a week on Friday", "03-12"),
        ("in 2 weeks and 3 days", "03-19"),
        ("Thursday or Friday", "03-04 03-05"),
        ("this weekend", "03-06 03-07"),
        ("not Friday, Saturday", "03-06"),
        ("Saturday instead of Friday", "03-06"),
        ("from Friday to Saturday", "03-06"),
        ("the 1st", "04-01"),
        ("on the twenty-first", "03-21"),
        ("for 4 March 10", "03-10"),
        ("10 March 7pm", "03-10"),
        ("2027-04-09", "04-09"),
        ("3/14", "03-14"),
        ("14/3", "03-14"),
        ("4/5", "04-05 05-04"),
        ("Monday 4/5", "04-05"),
        ("Friday March 13", "03-13 03-12"),
        ("the last Friday of April", "04-30"),
        ("new year's eve", "12-31"),
        ("Feb 28", "02-28"),
        ("Friday week", "03-12"),
        ("Thanksgiving", "11-25"),
        ("my mom's 30th on Saturday", "03-06"),
        ("on 14th Street", ""),
        ("Sun Noodle Bar", ""),
        ("I may come", ""),
    ],
)
def test_days(text, expected):
    assert days(text) == expected.split()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("at 8", "20:00"),
        ("half seven", "19:30"),
        ("quarter to 8", "19:45"),
        ("ten past six", "18:10"),
        ("seven thirty", "19:30"),
        ("7.45", "19:45"),
        ("730pm", "19:30"),
        ("at 730", "19:30"),
        ("8ish", "20:00"),
        ("7p", "19:00"),
        ("19:15", "19:15"),
        ("08:30", "08:30"),
        ("noon", "12:00"),
        ("at 1", "13:00"),
        ("breakfast at 8", "08:00"),
        ("good morning, a table at 8", "20:00"),
        ("brunch at 11", "11:00"),
        ("at 11", "23:00 11:00"),
        ("tonight at 11", "23:00"),
        ("7 or 8pm", "19:00 20:00"),
        ("7-8pm", "19:00 20:00"),
        ("between 7 and 8:30", "19:00 20:30"),
        ("8:30, not 7:30", "20:30"),
        ("sat 7", "19:00"),
        ("a table for two for 8", "20:00"),
        ("in half an hour", "15:30"),
        ("at 2 Amys", ""),
        ("under $7.50", ""),
        ("one table for 13 of us", ""),
        ("my friend and I would like a table for two", ""),
    ],
)
def test_times(text, expected):
    assert times(text) == expected.split()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("me and my wife", [2]),
        ("my husband and I at 8", [2]),
        ("with my parents", [3]),
        ("me, my wife and our 3 kids", [5]),
        ("2 adults 2 kids", [4]),
        ("4 people, 3 adults and a baby", [4]),
        ("a table for 4 with my parents", [4]),
        ("three couples", [6]),
        ("party of twenty-two", [22]),
        ("just me", [1]),
        ("me + 3", [4]),
        ("me, Sam and Jo", [3]),
        ("Sam and I on Friday", [2]),
        ("me and then Friday", []),
        ("around 7 with my wife", [2]),
        ("2 adults and a 5 year old", [3]),
        ("for one hundred and twenty people", [120]),
        ("the five of us", [5]),
        ("for 4 or 5", [4, 5]),
        ("five people, not 6", [5]),
        ("at 8 for 4", [4]),
        ("7:30 and 4 people", [4]),
        ("for 0", [0]),
        ("for -8", [-8]),
        ("party of 500", [500]),
        ("for five hundred people", [500]),
        ("for 2 hours", []),
        ("my wife's birthday", []),
        ("me and my friends", []),
        ("that suits me and I want Friday", []),
    ],
)
def test_parties(text, expected):
    assert list(parse_when(text, TUESDAY).parties) == expected


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("one more is coming", 1),
        ("2 more people", 2),
        ("+1", 1),
        ("my sister is coming too", 1),
        ("one less", -1),
        ("two dropped out", -2),
        ("my parents can't make it", -2),
        ("one more thing", 0),
    ],
)
def test_changes_to_the_party(text, change):
    heard = parse_when(text, TUESDAY)
    assert (heard.party_change, heard.parties) == (change, ())


def test_a_whole_request_in_one_message():
    friday = TUESDAY + timedelta(days=3)
    heard = parse_when("four at Juniper next Friday at half seven", friday)
    assert (heard.days, heard.times) == ((date(2027, 3, 12),), (time(19, 30),))
    assert (heard.parties, heard.rest) == ((4,), "at Juniper")


@pytest.mark.parametrize("name", ["Pier 5", "pier 5", "2 Amys", "Seven Reasons", "3rd Cousin"])
def test_a_number_in_an_unknown_name_is_left_alone(name):
    heard = parse_when(f"{name} tomorrow at 8", TUESDAY)
    assert (heard.rest, heard.parties, heard.times) == (name, (), (time(20),))
    assert parse_when(f"for 4 at {name}", TUESDAY).rest == f"at {name}"


def test_a_known_name_is_never_read():
    heard = parse_when("table for two at ruby tuesday", TUESDAY, names=["Ruby Tuesday"])
    assert (heard.days, heard.parties) == ((), (2,))


def test_a_plain_number_answers_the_question_asked():
    assert times("umm 6?", asked="time") == ["18:00"]
    assert parse_when("6", TUESDAY, asked="party").parties == (6,)
    assert days("6", asked="day") == ["03-06"]
    assert not parse_when("the one by the river", TUESDAY, asked="party")
    assert parse_when("make it 6", TUESDAY).loose_number == 6


@pytest.mark.parametrize("text", ["February 30", "31/31", "at 25:00", "7:75pm", "for 2.5 people"])
def test_what_cannot_be_is_said_and_the_rest_kept(text):
    heard = parse_when(f"Juniper {text}", TUESDAY)
    assert (len(heard.problems), heard.rest) == (1, "Juniper")


def test_tomorrow_after_midnight_has_two_readings():
    assert days("tomorrow", TUESDAY.replace(hour=0, minute=30)) == ["03-03", "03-02"]


def test_the_likeliest_moment_serves_a_search():
    heard = parse_when("thai open Friday at 8 near the park", TUESDAY)
    assert heard.likeliest_moment(TUESDAY) == datetime(2027, 3, 5, 20, tzinfo=NEW_YORK)
    assert heard.rest == "thai open near the park"
    assert parse_when("Sunday", TUESDAY).likeliest_moment(TUESDAY) is None


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("last night", date(2027, 3, 1)),
        ("on Tuesday", date(2027, 3, 2)),
        ("last Tuesday", date(2027, 2, 23)),
        ("on Friday night", date(2027, 2, 26)),
        ("3 days ago", date(2027, 2, 27)),
        ("on Dec 30", date(2026, 12, 30)),
        ("on the 20th", date(2027, 2, 20)),
        ("last weekend", date(2027, 2, 27)),
    ],
)
def test_past_days(text, day):
    assert parse_past_day(f"we went to Juniper {text}", TUESDAY) == (day, "we went to Juniper")


@pytest.mark.parametrize("text", ["Juniper was 4/5", "we sat outside"])
def test_what_only_looks_like_a_past_day(text):
    assert parse_past_day(text, TUESDAY) == (None, text)


PIECES = (
    "at|for|on|the|of|to|or|and|in|a|half|past|next|last|week|days|hour|later|pm|am|me|my|wife|with"
    "|people|more|March|fri|tonight|month|0|7|12|31st|99|9999|1,000|-|/|:|.|,|+|seven|hundred|İ|٣"
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES.split("|")), st.sampled_from([" ", " ", ""]))),
    st.sampled_from([None, "day", "time", "party"]),
)
def test_any_words_are_read_without_a_crash(pieces, asked):
    text = "".join(word + gap for word, gap in pieces)
    assert set(parse_when(text, TUESDAY, asked=asked).rest) <= {*text, " "}
    assert (parse_past_day(text, TUESDAY).day or date.min) <= TUESDAY.date()


def test_rules_alone_read_crowd_workers_turns():
    every = turns(shared("data/booking/sgd_phrases.jsonl"))
    marks = [mark for turn in every for mark in mark_sgd(turn) if mark.verdict != "extra"]
    for slot in ("day", "time", "party"):
        verdicts = [mark.verdict for mark in marks if mark.slot == slot]
        assert verdicts.count("right") >= 0.95 * len(verdicts)
        assert verdicts.count("wrong") < 0.01 * len(verdicts)


@pytest.mark.parametrize(
    ("text", "times"),
    [("seven thirty Friday", ["19:30"]), ("between 7 and 8 tmrw", ["19:00", "20:00"])],
)
def test_a_day_straight_after_a_time_takes_nothing_from_it(text, times):
    assert [f"{at:%H:%M}" for at in parse_when(text, TUESDAY).times] == times


def test_a_word_that_is_only_like_a_day_is_left_alone():
    assert parse_when("Munday, sundae, sundry", TUESDAY).rest == "Munday, sundae, sundry"
