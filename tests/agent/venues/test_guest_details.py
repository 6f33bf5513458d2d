from datetime import UTC, datetime

import pytest

from agent.venues.guest_details import parse_guest
from agent.venues.offers import fitting_offer
from agent.venues.reservations import new_reference, take_reference


@pytest.mark.parametrize(
    ("text", "kind", "need"),
    [
        ("for 4 tomorrow at 8 with a nut allergy", "allergies", "a nut allergy"),
        (
            "4 at 8. I'm allergic to nuts, kiwi and sesame",
            "allergies",
            "I'm allergic to nuts, kiwi and sesame",
        ),
        (
            "at 8pm, peanut, egg and soy allergies, thanks",
            "allergies",
            "peanut, egg and soy allergies",
        ),
        (
            "it's Jo's birthday and she has a nut and egg allergy",
            "allergies",
            "she has a nut and egg allergy",
        ),
        ("for 6, 2 are vegan", "allergies", "2 are vegan"),
        (
            "my son is allergic to one kind of fish",
            "allergies",
            "my son is allergic to one kind of fish",
        ),
        ("tonight, we need wheelchair access please", "access", "we need wheelchair access"),
        ("at 7 for my wife's birthday", "occasion", "my wife's birthday"),
        ("for two by the window at 7:30", "seating", "by the window"),
        ("at 8, note: we may be 10 minutes late", "notes", "we may be 10 minutes late"),
    ],
)
def test_needs_are_kept_in_the_guests_own_words(text, kind, need):
    assert getattr(parse_guest(text).guest.wishes, kind) == (need,)


@pytest.mark.parametrize(
    ("text", "details"),
    [
        ("under the name ada o'neil at 8", {"name": "Ada O'Neil"}),
        ("my name is Émile Roux, friday", {"name": "Émile Roux"}),
        ("email me at a.b+c@example.org.", {"email": "a.b+c@example.org"}),
        ("for 4 at 8 call me on (202) 555-0143", {"phone": "(202) 555-0143"}),
        ("+44 7700 900123", {"phone": "+44 7700 900123"}),
        ("for 4 on 2027-03-05 at 19:30", {}),
        ("a table under the awning", {}),
    ],
)
def test_name_and_contact(text, details):
    assert parse_guest(text).guest.model_dump(exclude_defaults=True) == details


@pytest.mark.parametrize(
    "text",
    ["allergies: nuts; sesame", "Allergic to nuts. Also sesame", "nut allergy at 8pm and sesame"],
)
def test_no_allergen_is_dropped_for_how_it_was_punctuated(text):
    assert "sesame" in parse_guest(text).guest.wishes.allergies


def test_the_booking_itself_is_left_for_whoever_reads_dates():
    told = parse_guest("for 6 tomorrow at 8, 2 are vegan, phone 202-555-0143")
    assert told.rest == "for 6 tomorrow at 8"


def test_a_reference_is_found_however_it_is_typed():
    reference = new_reference()
    assert take_reference(f"cancel {reference.lower().replace('-', '')}!")[0] == reference
    assert take_reference("thu 730 for 4")[0] is None


MONDAY_EARLY, SATURDAY_LATE = (
    datetime(2027, 3, 1, 17, 30, tzinfo=UTC),
    datetime(2027, 3, 6, 20, tzinfo=UTC),
)


@pytest.mark.parametrize(
    ("offer", "on_monday", "on_saturday"),
    [
        ("10% off the bill", True, True),
        ("20% off before 6pm", True, False),
        ("Half-price oysters 5-7pm", True, False),
        ("Free fizz Fri to Sun", False, True),
        ("A starter on us, except weekends", True, False),
        ("Free bread until 31 December", True, True),
        ("Set lunch for 25", False, False),
        ("Wine for parties of 6 or more", False, True),
        ("Cake for birthdays", False, True),
        ("A free sundae with any main", True, True),
    ],
)
def test_an_offer_fits_by_its_own_words(offer, on_monday, on_saturday):
    assert bool(fitting_offer([offer], MONDAY_EARLY, 2, "", ())) is on_monday
    assert bool(fitting_offer([offer], SATURDAY_LATE, 6, "Jo's birthday", ())) is on_saturday


def test_the_most_particular_offer_comes_first_and_none_comes_twice():
    offers, booking = ["10% off", "Cake for birthdays"], (MONDAY_EARLY, 2, "my birthday")
    assert fitting_offer(offers, *booking, ()) == "Cake for birthdays"
    assert fitting_offer(offers, *booking, offers) is None
