from datetime import datetime

import pytest
from opening_hours import OpeningHours, State

from agent.catalogue.extraction.hours import DAYS, hours_from, is_hours

OPEN, CLOSED, UNKNOWN = State.OPEN, State.CLOSED, State.UNKNOWN


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (["Tue–Sat 5–10 pm; closed Sun–Mon"], {"Tu 17": OPEN, "Tu 12": CLOSED, "Mo 18": CLOSED}),
        (["Tue–Sat 5–10 pm"], {"Sa 21": OPEN, "Su 18": UNKNOWN}),
        (["Daily 11:30-2:30pm, 5pm to midnight"], {"We 12": OPEN, "We 15": CLOSED, "We 23": OPEN}),
        (["5-10pm Wed through Fri, noon-3pm Sat"], {"Th 18": OPEN, "Sa 13": OPEN, "Sa 18": CLOSED}),
        (["Mon, Wed and Fri 17:00-22:00"], {"We 18": OPEN, "Tu 18": UNKNOWN}),
        (["Fri 5pm-2am; Sat 6pm-1am; Sun closed"], {"Sa 01": OPEN, "Su 00": OPEN, "Su 18": CLOSED}),
        (["Dinner Tue-Sat 5-10pm; closed Sun"], {"Tu 18": OPEN, "Tu 12": UNKNOWN, "Su 18": CLOSED}),
        (
            ["5 PM-9 PM", "Tuesday", "Wednesday", "11 AM-3 PM", "5 PM-9 PM", "Thursday", "closed"],
            {"Mo 18": UNKNOWN, "Tu 18": UNKNOWN, "We 12": OPEN, "We 16": CLOSED, "Th 18": CLOSED},
        ),
    ],
)
def test_hours_say_what_was_printed_and_no_more(printed, expected):
    assert all(map(is_hours, printed))
    hours = OpeningHours(hours_from(printed))
    for when, state in expected.items():
        day, hour = when.split()
        local_time = datetime.fromisoformat(f"2026-03-0{2 + DAYS.index(day)}T{hour}:30")
        assert hours.state(local_time)[0] == state, when


@pytest.mark.parametrize(
    "printed", ["Mon-Fri 5-10", "5pm-10pm", "Closed Mondays", "Mon 55:00-66:00"]
)
def test_hours_that_leave_a_doubt_are_unknown(printed):
    assert hours_from([printed]) is None


def test_a_happy_hour_is_not_the_opening_hours():
    assert not is_hours("Happy hour Mon-Fri 4-6pm")
