from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from agent.booking.calendar_file import calendar_file
from agent.booking.table_request import PartialBooking, amended, checked

NEW_YORK = ZoneInfo("America/New_York")


def at(*parts, zone=NEW_YORK):
    return datetime(*parts, tzinfo=zone)


TUESDAY = at(2027, 3, 2, 15)


def after(*messages, now=TUESDAY):
    local, request, refusals = now.astimezone(NEW_YORK), PartialBooking(), ()
    for message in messages:
        request = amended(request, request.parse_reply(message, local), local)
        request, refusals = checked(request, now, NEW_YORK)
    return request, refusals


def read_back(*messages, now=TUESDAY):
    request, refusals = after(*messages, now=now)
    assert refusals == ()
    return request.sitting(NEW_YORK).read_back


@pytest.mark.parametrize(
    ("correction", "expected"),
    [
        ("make it 8", "Friday, March 5 at 8 pm for 4"),
        ("make it 3", "Friday, March 5 at 7:30 pm for 3"),
        ("make it 8 people", "Friday, March 5 at 7:30 pm for 8"),
        ("one more is coming", "Friday, March 5 at 7:30 pm for 5"),
        ("actually Saturday", "Saturday, March 6 at 7:30 pm for 4"),
        ("from 7:30 to 8:15", "Friday, March 5 at 8:15 pm for 4"),
        ("half an hour earlier", "Friday, March 5 at 7 pm for 4"),
        ("a week later", "Friday, March 12 at 7:30 pm for 4"),
        ("at 11", "Friday, March 5 at 11 pm for 4"),
    ],
)
def test_a_correction_changes_only_what_it_names(correction, expected):
    assert read_back("Friday at 7:30 for 4", correction) == expected


def test_a_number_near_both_the_hour_and_the_party_is_a_question():
    request, _ = after("Friday at 7 for 6", "make it 8")
    assert request.loose_number == 8
    assert request.sitting(NEW_YORK) is None


@pytest.mark.parametrize(
    ("text", "missing", "says"),
    [
        ("Friday at 8 for 0", "party", "at least one"),
        ("Friday at 8 for -8", "party", "at least one"),
        ("Friday at 8 for 500", "party", "more than 100"),
        ("yesterday at 8 for 2", "day", "already passed"),
        ("today at 1pm for 2", "time", "already passed"),
        ("2031-01-01 at 8 for 2", "day", "more than a year"),
    ],
)
def test_only_the_refused_part_is_asked_for_again(text, missing, says):
    request, (refusal,) = after(text)
    assert says in refusal
    assert request.missing == missing
    assert sum(map(len, (request.days, request.times, request.parties))) == 2


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        (at(2027, 3, 31, 22), "Friday, April 2"),
        (at(2027, 4, 30, 18), "Friday, April 30"),
        (at(2027, 4, 30, 21), "Friday, May 7"),
        (at(2028, 2, 29, 23, 59), "Friday, March 3"),
    ],
)
def test_friday_on_a_months_last_evening(now, expected):
    assert read_back("Friday 7pm for 2", now=now) == f"{expected} at 7 pm for 2"


def test_tonight_is_the_restaurants_night_and_not_the_servers():
    late = at(2027, 3, 2, 23, 30).astimezone(ZoneInfo("Asia/Tokyo"))
    assert read_back("tonight at 11:45 for 2", now=late) == "Tuesday, March 2 at 11:45 pm for 2"
    assert read_back("tonight for 2", "12:30", now=late) == "Wednesday, March 3 at 12:30 am for 2"
    assert "already passed" in after("tonight at 8 for 2", now=late)[1][0]


@pytest.mark.parametrize("day", ["Saturday", "Jan 2", "the 2nd", "in 3 days"])
def test_a_date_across_new_year(day):
    request, _ = after(f"{day} at 8 for 2", now=at(2026, 12, 30, 12))
    assert request.sitting(NEW_YORK).local == at(2027, 1, 2, 20)


def test_the_night_the_clocks_go_forward():
    eve = at(2027, 3, 13, 20)
    request, _ = after("tomorrow at 7 for 2", now=eve)
    assert request.sitting(NEW_YORK).starts_at == at(2027, 3, 14, 23, zone=UTC)
    assert "clocks go forward" in after("tonight at 2:30am for 2", now=eve)[1][0]
    assert "3:30 am" in read_back("in an hour for 2", now=at(2027, 3, 14, 1, 30))


def test_the_night_the_clocks_go_back():
    eve = at(2027, 11, 6, 20)
    request, _ = after("tomorrow at 7 for 2", now=eve)
    assert request.sitting(NEW_YORK).starts_at == at(2027, 11, 8, 0, zone=UTC)
    twice, _ = after("tonight at 1:30am for 2", now=eve)
    assert twice.sitting(NEW_YORK) is None
    second = twice.but(fold=1).sitting(NEW_YORK)
    assert second.starts_at == at(2027, 11, 7, 6, 30, zone=UTC)
    assert second.read_back == "Sunday, November 7 at 1:30 am EST for 2"
    assert PartialBooking.like(second).sitting(NEW_YORK) == second


@pytest.mark.parametrize("now", [TUESDAY, at(2027, 3, 13, 20), at(2027, 11, 6, 20)])
def test_the_calendar_file_reads_back_with_the_right_time(now):
    sitting = after("tomorrow at 7:30 for 4", now=now)[0].sitting(NEW_YORK)
    name = "Salt, Smoke; Ash/../\nEND:VEVENT"
    file = calendar_file("plan-1", name, sitting, revision=2, address="1 Quay St")
    (event,) = Calendar.from_ical(file.content).walk("VEVENT")
    assert event.start.astimezone(NEW_YORK) == now.replace(day=now.day + 1, hour=19, minute=30)
    assert (event["summary"], event["sequence"]) == (f"{name}, table for 4", 2)
    assert file.name == f"salt-smoke-ash-end-vevent-{sitting.local:%Y-%m-%d}.ics"
