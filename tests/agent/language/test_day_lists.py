from datetime import UTC, datetime

import pytest

from agent.errors import Refusal
from agent.language.day_lists import parse_days

TUESDAY = datetime(2027, 2, 16, 12, tzinfo=UTC)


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
