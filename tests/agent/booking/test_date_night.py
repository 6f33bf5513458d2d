from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from agent.booking.date_night import outing_in, suggestions
from agent.booking.places import BookablePlace
from agent.domain.lists import Preferences
from agent.errors import Refusal

ZONE = ZoneInfo("America/New_York")
TUESDAY = datetime(2027, 3, 2, 15, tzinfo=ZONE)


def outing(text):
    return outing_in(f"plan a date night {text}", TUESDAY, ZONE, Preferences())


@pytest.mark.parametrize(
    ("text", "days", "times"),
    [
        (
            "in the next two weeks, Thursday or Friday, 7 to 8",
            "3/4 3/5 3/11 3/12",
            "19:00 19:30 20:00",
        ),
        ("on Fridays in April at 8", "4/2 4/9 4/16 4/23 4/30", "20:00"),
        ("next month on a Monday", "4/5 4/12 4/19 4/26", "19:00"),
        ("Saturday next week between 6 and 6:30", "3/13", "18:00 18:30"),
        ("this weekend", "3/6 3/7", "19:00"),
        ("this Thursday or Friday at 11", "3/4 3/5", "23:00"),
        ("for lunch on Friday March 12", "3/12", "12:30"),
    ],
)
def test_the_days_and_times_wanted(text, days, times):
    wanted = outing(text)
    assert [f"{day.month}/{day.day}" for day in wanted.days] == days.split()
    assert [f"{at:%H:%M}" for at in wanted.times] == times.split()


@pytest.mark.parametrize("text", ["yesterday", "for 0", "on February 30"])
def test_what_cannot_be_is_refused(text):
    with pytest.raises(Refusal):
        outing(text)


def test_an_evening_with_a_plan_and_a_kitchen_about_to_close_are_passed_over():
    places = [
        BookablePlace(
            name="Closing", timezone=ZONE.key, hours="17:00-19:15; Su 11:00-14:00,17:00-19:15"
        ),
        BookablePlace(name="Open", timezone=ZONE.key, hours="17:00-23:00"),
    ]
    (found,) = suggestions(places, outing("on a Friday"), TUESDAY, busy={date(2027, 3, 5)})
    assert (found.place.name, found.sitting.read_back) == ("Open", "Friday, March 12 at 7 pm for 2")
