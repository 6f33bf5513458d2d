from datetime import UTC, datetime

import pytest

from agent.errors import Refusal
from agent.language.date_ranges import parse_days, take_coming_period, take_past_period

TUESDAY = datetime(2027, 2, 16, 12, tzinfo=UTC)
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


@pytest.mark.parametrize(
    ("text", "days", "rest"),
    [
        ("February 23 to February 25", "23 24 25", ""),
        ("from Feb 23-25 for painting", "23 24 25", "for painting"),
        ("23rd to 25th of February", "23 24 25", ""),
        ("feb 27 - mar 1", "27 28 1", ""),
        ("2027-02-23 through 2027-02-24", "23 24", ""),
        ("Friday to Monday", "19 20 21 22", ""),
        ("until Thursday", "16 17 18", ""),
        ("Feb 23 and 25", "23 25", ""),
        ("Wednesday, Friday and Sunday", "17 19 21", ""),
        ("sun + mon, deep clean", "21 22", "deep clean"),
        ("Tuesday, February 23", "23", ""),
        ("Feb 23 5-10pm", "23", "5-10pm"),
        ("Saturday from 6 to 8", "20", "from 6 to 8"),
        ("this weekend", "20 21", ""),
        ("the rest of the week", "16 17 18 19 20 21", ""),
        ("the next 3 days", "16 17 18", "the"),
        ("Friday next week", "26", ""),
        ("two for lunch", "", "two for lunch"),
    ],
)
def test_several_days(text, days, rest):
    parsed = parse_days(text, TUESDAY)
    assert (" ".join(str(day.day) for day in parsed.days), parsed.rest) == (days, rest)


def test_looking_back_a_period_is_whole():
    assert len(parse_days("last month", TUESDAY, back=True).days) == 31
    assert parse_days("this week", TUESDAY, back=True).days[0].day == 15


@pytest.mark.parametrize("text", ["Feb 25 to Feb 23", "Feb 28 to Feb 30", "3/4", "next 900 days"])
def test_days_that_cannot_be_or_are_in_doubt_are_refused(text):
    with pytest.raises(Refusal):
        parse_days(text, TUESDAY)
