from datetime import UTC, datetime

import pytest

from agent.language.meals import dishes_in
from agent.language.periods import take_coming_period, take_past_period

WEDNESDAY = datetime(2026, 12, 30, 12, tzinfo=UTC)


def spelt(period):
    return period and f"{period.first:%y-%m-%d} {period.last:%y-%m-%d}"


@pytest.mark.parametrize(
    ("text", "days"),
    {
        "March": "26-03-01 26-03-31",
        "in may": "26-05-01 26-05-31",
        "last december": "25-12-01 25-12-31",
        "feb 2024": "24-02-01 24-02-29",
        "june last year": "25-06-01 25-06-30",
        "last week": "26-12-21 26-12-27",
        "top 5 last month": "26-11-01 26-11-30",
        "the past 10 days": "26-12-20 26-12-30",
        "since thanksgiving": "26-11-26 26-12-30",
        "on Monday": "26-12-28 26-12-28",
        "we may go": None,
    }.items(),
)
def test_a_period_behind_us_is_read_and_its_label_means_the_same(text, days):
    period = take_past_period(text, WEDNESDAY)[0]
    assert spelt(period) == days
    assert period is None or take_past_period(period.label, WEDNESDAY)[0] == period


@pytest.mark.parametrize(
    ("text", "days"),
    {
        "jan 22-24": "27-01-22 27-01-24",
        "from January 22 to 24": "27-01-22 27-01-24",
        "22nd – 24th of Jan": "27-01-22 27-01-24",
        "jan 30 to 2": "27-01-30 27-02-02",
        "Dec 28 through Jan 3": "26-12-28 27-01-03",
        "2027-03-15 to 2027-03-30": "27-03-15 27-03-30",
        "march 12-15": "27-03-12 27-03-15",
        "1/22-1/24": "27-01-22 27-01-24",
        "fri-sun": "27-01-01 27-01-03",
        "until friday": "26-12-30 27-01-01",
        "march 3 for 2 nights": "27-03-03 27-03-05",
        "next week": "27-01-04 27-01-10",
        "this weekend": "27-01-02 27-01-03",
        "on feb 12": "27-02-12 27-02-12",
        "2 to 4 of us": None,
    }.items(),
)
def test_the_days_of_a_stay_are_read(text, days):
    assert spelt(take_coming_period(text, WEDNESDAY)[0]) == days


def test_only_what_was_plainly_eaten_is_a_dish():
    said = "had the lamb and the figs, loved the service, we got the corner booth, fries + a shake"
    assert dishes_in(said) == ["lamb", "figs", "fries", "shake"]
