from datetime import UTC, date, datetime, time

import pytest

from agent.errors import Refusal
from agent.language.times import parse_time
from agent.language.when import parse_when


@pytest.mark.parametrize(
    ("text", "at_mealtimes", "times"),
    [
        ("Friday at seven pm", False, ["19:00"]),
        ("Fridays 9", False, ["09:00", "21:00"]),
        ("Sunday evening at 6", False, ["18:00"]),
        ("monday 08:15", False, ["08:15"]),
        ("noon", False, ["12:00"]),
        ("Friday", False, []),
        ("feb 12 730", True, ["19:30"]),
        ("7", True, ["19:00"]),
        ("1130", True, ["11:30"]),
        ("7 to 8:30", True, ["19:00", "20:30"]),
        ("feb 12", True, []),
        ("4 people", True, []),
    ],
)
def test_a_clock_time(text, at_mealtimes, times):
    assert [f"{at:%H:%M}" for at in parse_time(text, at_mealtimes=at_mealtimes)] == times


def test_an_impossible_time_is_refused():
    with pytest.raises(Refusal, match="no such time"):
        parse_time("Friday 25:00")


@pytest.mark.parametrize(("text", "parties"), [("feb 12 730", ()), ("730 feb 12 for 2", (2,))])
def test_a_time_without_its_colon_is_no_party(text, parties):
    when = parse_when(text, datetime(2027, 2, 1, 15, tzinfo=UTC))
    assert (when.days, when.times, when.parties) == ((date(2027, 2, 12),), (time(19, 30),), parties)
