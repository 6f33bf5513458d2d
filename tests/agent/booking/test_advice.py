from datetime import UTC, date, datetime

import pytest

from agent.booking.advice import advice_in
from agent.booking.table_request import Sitting
from agent.domain.pages import PageEntry, PageKind
from agent.domain.restaurants import Mention

SITTING = Sitting(
    starts_at=datetime(2027, 3, 31, 23, tzinfo=UTC), timezone="America/New_York", party=2
)


def mention(text):
    return Mention(
        source="The Gazette",
        url="https://gazette.example/best",
        page_title="Best",
        page_kind=PageKind.GUIDE,
        seen_on=date(2027, 1, 1),
        entry=PageEntry(name="Juniper", text=f"The lamb is superb. {text} Dessert is fine."),
    )


@pytest.mark.parametrize(
    ("sentence", "opens"),
    [
        ("Tables open a month ahead.", "02-28 09:00"),
        ("Bookings are released two weeks out at noon.", "03-17 12:00"),
        ("It drops its reservations 28 days in advance at 10 a.m. sharp.", "03-03 10:00"),
        ("Seats open 30 days ahead, and dawdlers get the 5pm slot.", "03-01 09:00"),
        ("Book three weeks ahead for a Saturday.", None),
        ("The counter is kept for walk-ins.", None),
        ("They don’t take reservations.", None),
    ],
)
def test_advice_is_quoted_and_dated_only_when_it_says_when_tables_open(sentence, opens):
    advice = advice_in([mention(sentence)])
    moment = advice.tables_open(SITTING)
    assert (advice.quote, moment and f"{moment:%m-%d %H:%M}") == (sentence, opens)


def test_other_talk_of_tables_is_no_advice():
    assert (
        advice_in([mention("The tables face an open kitchen, and the chef wrote a book.")]) is None
    )


def test_a_release_day_beats_general_advice():
    mentions = [mention("Walk-ins wait an hour."), mention("Tables open 14 days ahead.")]
    assert advice_in(mentions).days_ahead == 14
