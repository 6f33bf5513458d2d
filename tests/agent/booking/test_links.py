from datetime import UTC, datetime

import pytest

from agent.booking.links import BookingLink, booking_link
from agent.booking.table_request import Sitting

# Already the next day in UTC: a link must carry the restaurant's own date and time.
SITTING = Sitting(
    starts_at=datetime(2027, 3, 6, 0, 30, tzinfo=UTC), timezone="America/New_York", party=4
)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (
            "https://resy.com/cities/washington-dc/venues/juniper?date=2025-01-01&seats=2",
            "https://resy.com/cities/washington-dc/venues/juniper?date=2027-03-05&seats=4",
        ),
        (
            "https://resy.com/cities/dc/juniper/",
            "https://resy.com/cities/dc/juniper?date=2027-03-05&seats=4",
        ),
        (
            "https://www.opentable.com/r/juniper?ref=1&datetime=x#menu",
            "https://www.opentable.com/r/juniper?ref=1&covers=4&dateTime=2027-03-05T19%3A30",
        ),
        (
            "https://opentable.co.uk/restaurant/profile/7",
            "https://opentable.co.uk/restaurant/profile/7?covers=4&dateTime=2027-03-05T19%3A30",
        ),
        (
            "https://www.opentable.com/restref/client/?rid=7&partySize=2",
            "https://www.opentable.com/restref/client?rid=7&partysize=4&datetime=2027-03-05T19%3A30",
        ),
        (
            "https://opentable.com/booking/restref/availability?rid=7",
            "https://opentable.com/booking/restref/availability"
            "?rid=7&partysize=4&datetime=2027-03-05T19%3A30",
        ),
        (
            "https://www.sevenrooms.com/reservations/juniper",
            "https://www.sevenrooms.com/reservations/juniper?date=2027-03-05&party_size=4",
        ),
        (
            "https://www.exploretock.com/juniper/",
            "https://www.exploretock.com/juniper/search?date=2027-03-05&size=4&time=19%3A30",
        ),
    ],
)
def test_a_platforms_link_is_filled_in(url, expected):
    assert booking_link(url, SITTING).url == expected
    assert booking_link(expected, SITTING).url == expected


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://resy.com/cities/dc/venues/juniper/events/wine-night", "Resy"),
        ("https://www.opentable.com/promo/best/brunch", "OpenTable"),
        ("https://www.sevenrooms.com/experiences/juniper/wine", "SevenRooms"),
        ("https://resy.com.example.org/cities/dc/juniper", None),
        ("https://juniper.example/book", None),
    ],
)
def test_any_other_link_is_left_alone_and_claims_nothing(url, name):
    assert booking_link(url, SITTING) == BookingLink(url, name, filled=())
