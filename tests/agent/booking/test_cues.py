import pytest

from agent.booking import cues
from agent.booking.afterwards import parse_verdict
from agent.booking.requests import RateMeal

KINDS = (
    cues.asks_to_book,
    cues.has_booked,
    cues.asks_to_see,
    cues.asks_to_move,
    cues.asks_to_cancel,
    cues.plans_a_date,
)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Could you book Juniper?", cues.asks_to_book),
        ("I'd like a table for two", cues.asks_to_book),
        ("do you have any tables tonight", cues.asks_to_book),
        ("can you get us into Juniper", cues.asks_to_book),
        ("ok, we've booked it", cues.has_booked),
        ("got a table at 8!", cues.has_booked),
        ("when is our reservation at Juniper?", cues.asks_to_see),
        ("what reservations do I have", cues.asks_to_see),
        ("have we booked Juniper?", cues.asks_to_see),
        ("is my booking confirmed?", cues.asks_to_see),
        ("do we have anything on Sunday", cues.asks_to_see),
        ("Hi, it's our anniversary, so we'd like a table", cues.asks_to_book),
        ("can we come at 8 instead", cues.asks_to_move),
        ("can we push it to 9", cues.asks_to_move),
        ("I need to cancel Friday", cues.asks_to_cancel),
        ("book us a date night", cues.plans_a_date),
        ("somewhere Italian, table for 4 on Friday", cues.asks_to_book),
        ("please verify our reservation for Friday", cues.asks_to_see),
        ("Something came up, can't make it", cues.asks_to_cancel),
        ("we no longer need the table", cues.asks_to_cancel),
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
