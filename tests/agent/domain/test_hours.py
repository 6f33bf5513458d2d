from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from agent.domain.hours import (
    Openness,
    day_in_words,
    openings_on,
    openness,
    openness_between,
    week_in_words,
)

OPEN, CLOSED, UNKNOWN = Openness
NEW_YORK = ZoneInfo("America/New_York")
FRIDAY = date(2026, 6, 5)


def at(day, hour, minute=0):
    """A moment in the week of Monday 1 June 2026."""
    days = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]
    return datetime(2026, 6, 1 + days.index(day), hour, minute, tzinfo=NEW_YORK)


@pytest.mark.parametrize(
    ("hours", "moment", "expected"),
    [
        ("Tu-Sa 17:00-22:00", at("Fr", 20), OPEN),
        ("Tu-Sa 17:00-22:00", at("Fr", 17), OPEN),
        ("Tu-Sa 17:00-22:00", at("Fr", 22), CLOSED),
        ("Tu-Sa 17:00-22:00", at("Mo", 20), CLOSED),
        ("Fr 17:00-02:00", at("Sa", 1), OPEN),
        ("Fr 17:00-02:00", at("Fr", 1), CLOSED),
        ("Fr 17:00-02:00; Sa 17:00-23:00", at("Sa", 1), OPEN),
        ("Sa 17:00-02:00; Su off", at("Su", 1), OPEN),
        ("11:30-14:30,17:00-22:00", at("We", 15), CLOSED),
        ("Th 17:00-01:00; Fr 11:00-14:00,17:00-26:00", at("Fr", 1, 30), CLOSED),
        ("Th 17:00-01:00; Fr 11:00-14:00,17:00-26:00", at("Sa", 1, 30), OPEN),
        ("Fr 17:00-00:00", at("Fr", 23), OPEN),
        ("Fr 17:00-00:00", at("Sa", 0, 30), CLOSED),
        ('Tu-Sa 17:00-22:00 "kitchen closes earlier"', at("Fr", 20), OPEN),
        ('"by appointment"', at("Fr", 20), UNKNOWN),
        ('Mo-Fr 17:00-22:00; Sa "by appointment"', at("Sa", 20), UNKNOWN),
        ("ask Dana", at("Fr", 20), UNKNOWN),
        (None, at("Fr", 20), UNKNOWN),
        ("Mo off", at("Mo", 20), CLOSED),
        ("Mo off", at("Tu", 20), UNKNOWN),
        ("off", at("Tu", 20), CLOSED),
    ],
)
def test_a_place_is_open_closed_or_unknown(hours, moment, expected):
    assert openness(hours, moment) is expected


def test_hours_that_list_only_lunch_do_not_prove_it_closed_at_dinner():
    hours = "Mo-Fr 11:30-14:30; Sa 17:00-22:00"
    assert openness(hours, at("Fr", 20)) is UNKNOWN
    assert openness(hours, at("Fr", 9)) is CLOSED
    assert openness(hours, at("Su", 20)) is CLOSED
    assert openness(hours, at("Fr", 20), complete=True) is CLOSED


def test_a_source_that_prints_both_services_elsewhere_is_believed_about_a_lunch_only_day():
    assert openness("Mo-Fr 11:30-14:30,17:00-22:00; Su 10:00-15:00", at("Su", 20)) is CLOSED


def test_a_stretch_of_time_is_open_when_any_of_it_is():
    assert openness_between("18:30-22:00", at("Fr", 17), at("Fr", 21)) is OPEN
    assert openness_between("18:30-22:00", at("Fr", 11), at("Fr", 14)) is CLOSED


@pytest.mark.parametrize(
    ("utc", "expected"),
    [
        (datetime(2026, 3, 7, 21, 30, tzinfo=UTC), CLOSED),
        (datetime(2026, 3, 8, 21, 30, tzinfo=UTC), OPEN),
        (datetime(2026, 3, 8, 6, 59, tzinfo=UTC), OPEN),
        (datetime(2026, 3, 8, 7, 0, tzinfo=UTC), CLOSED),
        (datetime(2026, 11, 1, 5, 30, tzinfo=UTC), OPEN),
        (datetime(2026, 11, 1, 6, 30, tzinfo=UTC), OPEN),
        (datetime(2026, 11, 1, 7, 0, tzinfo=UTC), CLOSED),
    ],
)
def test_hours_follow_the_wall_clock_across_daylight_saving(utc, expected):
    assert openness("17:00-02:00", utc.astimezone(NEW_YORK)) is expected


def test_a_days_openings_run_past_midnight_and_leave_out_the_night_before():
    [opening] = openings_on("17:00-02:00", FRIDAY)
    assert (opening.opens.day, opening.opens.hour) == (5, 17)
    assert (opening.closes.day, opening.closes.hour) == (6, 2)


@pytest.mark.parametrize(
    ("hours", "words"),
    [
        ("11:30-14:30,17:00-22:00", "11:30 am–2:30 pm, 5–10 pm"),
        ("12:00-24:00", "noon–midnight"),
        ("17:00-01:30", "5 pm–1:30 am"),
        ("24/7", "open all day"),
        ("Mo 17:00-22:00", "closed"),
        ('"by appointment"', None),
    ],
)
def test_a_day_in_words(hours, words):
    assert day_in_words(hours, FRIDAY) == words


@pytest.mark.parametrize(
    ("hours", "words"),
    [
        ("Tu-Sa 17:00-22:00; Su 11:00-15:00", "Mon closed; Tue–Sat 5–10 pm; Sun 11 am–3 pm"),
        ("Mo-Su 17:00-22:00", "Daily 5–10 pm"),
        ('"by appointment"', "by appointment"),
        ("evenings, I think", "evenings, I think"),
        (None, None),
    ],
)
def test_a_week_in_words(hours, words):
    assert week_in_words(hours, FRIDAY) == words


@pytest.mark.parametrize(
    ("zone", "day", "expected"),
    [
        ("America/Chicago", date(2026, 11, 26), CLOSED),
        ("America/Chicago", date(2026, 7, 14), OPEN),
        ("Europe/Paris", date(2026, 7, 14), CLOSED),
        ("Antarctica/Troll", date(2026, 12, 25), OPEN),
        ("UTC", date(2026, 12, 25), OPEN),
    ],
)
def test_public_holidays_are_those_of_the_time_zones_country(zone, day, expected):
    evening = datetime(day.year, day.month, day.day, 20, tzinfo=ZoneInfo(zone))
    assert openness("17:00-02:00; PH off", evening, zone=zone) is expected
    assert openness("17:00-02:00; PH off", evening + timedelta(hours=5), zone=zone) is expected
    assert openness("17:00-02:00", evening, zone=zone) is OPEN
