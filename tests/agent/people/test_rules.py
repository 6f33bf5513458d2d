from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from agent.domain.foods import served_in
from agent.people.important_dates import next_offer
from agent.text import fold

NOW = datetime(2049, 3, 2, 15, tzinfo=ZoneInfo("America/New_York"))


@pytest.mark.parametrize(
    ("food", "text", "served"),
    [
        ("shrimp", "Lobsters, and a raw bar.", ["lobsters", "raw bar"]),
        ("shellfish", "Oyster mushrooms with crab apple.", []),
        ("nuts", "Butternut squash, coconut, and a nut-free kitchen.", []),
        ("nut", "Pistachio baklava.", ["pistachio", "baklava"]),
        ("strawberries", "A strawberry tart.", ["strawberry"]),
        ("tomato", "Heirloom tomatoes.", ["tomatoes"]),
        ("eggs", "Eggplant.", []),
    ],
)
def test_the_words_that_show_a_food(food, text, served):
    assert served_in(fold(text), [food]) == served


@pytest.mark.parametrize(
    ("yearly", "offered_for", "day", "offered_on"),
    [
        ("05-12", None, date(2049, 5, 12), date(2049, 4, 7)),
        ("05-12", date(2049, 5, 12), date(2050, 5, 12), date(2050, 4, 7)),
        ("03-10", None, date(2049, 3, 10), date(2049, 3, 3)),
        ("02-29", None, date(2050, 2, 28), date(2050, 1, 24)),
    ],
)
def test_when_a_date_is_offered(yearly, offered_for, day, offered_on):
    found, at = next_offer(yearly, offered_for, NOW)
    assert (found, at.date(), at.hour) == (day, offered_on, 10)
