from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from agent.booking.drafts import BookingDraft
from agent.booking.parsing import parse_booking
from agent.booking.requests import BookTable
from agent.booking.table_request import PartialBooking, amended
from agent.chat.place_refs import PlaceRef
from agent.understanding.place_resolver import KnownPlace, PlaceResolver
from agent.venues.guests.house_bookings import HouseBookings

ZONE = ZoneInfo("America/New_York")
TUESDAY = datetime(2027, 3, 2, 15, tzinfo=ZONE)
PLACES = PlaceResolver(
    [
        KnownPlace("Juniper", PlaceRef("entry", 1)),
        KnownPlace("The Harbour Club", PlaceRef("entry", 2)),
        KnownPlace("Sticky Rice", PlaceRef("entry", 3), cuisine="Lao"),
    ]
)


def parsed(text, **options):
    return parse_booking(
        text, BookingDraft(key=0), PLACES, HouseBookings(), lambda _: TUESDAY, **options
    )


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("book us a table at Salt & Smoke please", "Salt & Smoke"),
        ("a place called Blue Door, it's our anniversary", "Blue Door"),
        ('reserve "little owl" for two', "little owl"),
        ("book junipr for 2", "junipr"),
        ("book Sticky Rice instead of Juniper", "Sticky Rice"),
        ("ok the Lao place then", "the Lao place"),
        ("book somewhere nice", ""),
        ("Lovely. Could I get a table for 3 on Monday?", ""),
        ("I'd like to reserve somewhere for six of us", ""),
        ("book a table for four in Springfield", ""),
        ("a table at a club for 4", ""),
        ("book a table for my sister Anna", ""),
        ("reserve a table at the Italian restaurant", ""),
        ("book Friday", ""),
    ],
)
def test_a_name_is_one_that_we_know_or_is_marked_as_one(text, place):
    assert parsed(text).place == place


@pytest.mark.parametrize(
    ("text", "place"),
    [("sushi taro", "sushi taro"), ("thai food", ""), ("best ramen in town", ""), ("anywhere", "")],
)
def test_the_answer_to_where_needs_no_capitals(text, place):
    assert parsed(text, name_wanted=True).place == place


@pytest.mark.parametrize(
    ("day", "time", "party", "expected"),
    [
        ("friday", "8", "4", "Friday, March 5 at 8 pm for 4"),
        ("March 12", "730", "me and my wife", "Friday, March 12 at 7:30 pm for 2"),
        ("tomorrow", "19:15", "six people", "Wednesday, March 3 at 7:15 pm for 6"),
        ("friday", "noon", "just me and sam", "Friday, March 5 at noon for 2"),
        ("tonight", "half seven", "2", "Tuesday, March 2 at 7:30 pm for 2"),
    ],
)
def test_a_models_phrases_are_resolved_by_code(day, time, party, expected):
    when = BookTable(day=day, time=time, party=party).when(PartialBooking(), TUESDAY)
    assert amended(PartialBooking(), when, TUESDAY).sitting(ZONE).read_back == expected


def test_a_phrase_that_cannot_be_read_is_reported():
    (problem,) = BookTable(day="once the rain stops").when(PartialBooking(), TUESDAY).problems
    assert "once the rain stops" in problem
