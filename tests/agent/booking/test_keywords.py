import pytest

from agent.booking import keywords
from agent.booking.meal_rating import parse_verdict
from agent.booking.requests import RateMeal

KINDS = (
    keywords.asks_to_book,
    keywords.has_booked,
    keywords.asks_to_see,
    keywords.asks_to_move,
    keywords.asks_to_cancel,
    keywords.plans_a_date,
)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Could you book Juniper?", keywords.asks_to_book),
        ("I'd like a table for two", keywords.asks_to_book),
        ("do you have any tables tonight", keywords.asks_to_book),
        ("can you get us into Juniper", keywords.asks_to_book),
        ("ok, we've booked it", keywords.has_booked),
        ("got a table at 8!", keywords.has_booked),
        ("when is our reservation at Juniper?", keywords.asks_to_see),
        ("what reservations do I have", keywords.asks_to_see),
        ("have we booked Juniper?", keywords.asks_to_see),
        ("is my booking confirmed?", keywords.asks_to_see),
        ("do we have anything on Sunday", keywords.asks_to_see),
        ("Hi, it's our anniversary, so we'd like a table", keywords.asks_to_book),
        ("can we come at 8 instead", keywords.asks_to_move),
        ("can we push it to 9", keywords.asks_to_move),
        ("I need to cancel Friday", keywords.asks_to_cancel),
        ("book us a date night", keywords.plans_a_date),
        ("somewhere Italian, table for 4 on Friday", keywords.asks_to_book),
        ("please verify our reservation for Friday", keywords.asks_to_see),
        ("Something came up, can't make it", keywords.asks_to_cancel),
        ("we no longer need the table", keywords.asks_to_cancel),
        ("book club meets Thursday", None),
        ("book me a flight", None),
        ("how far ahead should we book?", None),
        ("what's their cancellation policy", None),
        ("don't book Juniper", None),
        ("I haven't booked it yet", None),
        ("it's all booked up", None),
        ("I booked it but then cancelled", None),
        ("we booked a flight to Lisbon", None),
        ("don't cancel Friday", None),
        ("date night places in Shaw", None),
        ("table tennis bars", None),
    ],
)
def test_what_a_message_wants(text, kind):
    assert [each for each in KINDS if each(text)] == ([kind] if kind else [])


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("4.5", RateMeal(rating=4.5)),
        ("loud but good, 3 stars", RateMeal(rating=3, note="loud but good")),
        ("It was lovely", RateMeal(note="It was lovely")),
        ("4 from me", RateMeal(rating=4)),
        ("5 - lovely, but loud", RateMeal(rating=5, note="lovely, but loud")),
        ("we didn't go", RateMeal(stayed_home=True)),
        ("a table for 4", None),
        ("Juniper, Friday, 4", None),
        ("2 more like that", None),
        ("good thai near me", None),
    ],
)
def test_a_verdict_on_last_night(text, verdict):
    assert parse_verdict(text) == verdict
