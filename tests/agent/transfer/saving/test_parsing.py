from datetime import UTC, datetime

import pytest

from agent.domain.cities import city_named
from agent.transfer.saving.links import is_a_place_link, place_at
from agent.transfer.saving.parsing import booking_in, places_named, places_typed

DC = city_named("Washington DC")
NOW = datetime(2027, 1, 4, 12, tzinfo=UTC)
RESY = "https://resy.com/cities/dc/venues/old-oak"
SHORT = "https://maps.app.goo.gl/x1"
ELM = "14 Elm St NW, Washington, DC 20009"


@pytest.mark.parametrize(
    ("url", "name", "address", "latitude"),
    [
        (
            "https://www.google.com/maps/place/Caf%C3%A9+Lune/@38.8,-77.1,17z/data=!3d38.9!4d-77.03",
            "Café Lune",
            None,
            38.9,
        ),
        (
            "https://www.google.co.uk/maps/place/Salt,+Smoke/@51.5,-0.1,17z",
            "Salt, Smoke",
            None,
            51.5,
        ),
        (f"https://maps.google.com/?q=2+Amys,+{ELM.replace(' ', '+')}&ftid=1", "2 Amys", ELM, None),
        (f"https://www.google.com/maps/place/{ELM.replace(' ', '+')}", "", ELM, None),
        ("https://www.google.com/maps/search/?api=1&query=38.9,-77.03", "", None, 38.9),
        ("https://www.google.com/maps/place//data=!4m2!3m1!1s0x0:0x31", "", None, None),
        ("https://maps.google.com/?q=95.5,10", "", None, None),
        ("https://maps.apple.com/?address=1%20Elm%20St&ll=38.9,-77&q=Fig", "Fig", "1 Elm St", 38.9),
        ("https://maps.apple.com/place?coordinate=38.9,-77.0&name=Fig", "Fig", None, 38.9),
        (f"{RESY}?date=2027-01-08&seats=2", "Old Oak", None, None),
        ("https://www.opentable.com/r/old-oak-washington-2", "Old Oak", None, None),
        ("https://www.opentable.com/restaurant/profile/123", "", None, None),
        ("https://www.exploretock.com/old-oak-dc/search", "Old Oak", None, None),
        ("https://m.yelp.com/biz/bar-21-san-francisco?osq=x", "Bar 21", None, None),
        ("https://www.marrowdc.com/menu", "Marrow", None, None),
        ("https://bella.com", "Bella", None, None),
    ],
)
def test_a_link_gives_its_place_without_a_network(url, name, address, latitude):
    place = place_at(url, DC)
    assert is_a_place_link(url, DC)
    assert (place.name, place.address, place.link) == (name, address, url)
    assert (place.point and place.point.latitude) == latitude


@pytest.mark.parametrize(
    "url",
    [
        "https://dc.eater.com/",
        "https://blog.example/best-new-restaurants",
        "https://resy.com/cities/dc/search",
        "https://www.opentable.com/washington-dc-restaurants",
        "https://docs.google.com/spreadsheets/d/1",
        "https://maps.app.goo.gl.evil.example/x",
    ],
)
def test_an_article_or_a_listing_is_no_place(url):
    assert not is_a_place_link(url, DC)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (f"can you save this one please {RESY}", [("Old Oak", None, None)]),
        (f"Marrow\n{ELM}\n{SHORT}", [("Marrow", ELM, None)]),
        (
            f"Reiher\nHauptstraße 5, 10115 Berlin\n{SHORT}",
            [("Reiher", "Hauptstraße 5, 10115 Berlin", None)],
        ),
        (f"add The Oak {RESY} - get the lamb", [("The Oak", None, "get the lamb")]),
        (f"{RESY} looks so good", [("Old Oak", None, "looks so good")]),
        (f"add Old Oak ({RESY}) and Fig ({SHORT})", [("Old Oak", None, None), ("Fig", None, None)]),
        (f"we have to go here {RESY}", [("Old Oak", None, "we have to go here")]),
        ("Check out Fig & Ash on Yelp! https://yelp.to/a1", [("Fig & Ash", None, None)]),
        (f"I found this restaurant on Resy: {RESY}", [("Old Oak", None, None)]),
        (f"book {RESY} for Friday", None),
        (f"is this any good? {RESY}", None),
        (f"add Oak, Thai, $$ {RESY}", None),
    ],
)
def test_the_words_round_a_link_are_its_name_address_or_note(text, read):
    places = places_typed(text, DC)
    assert (places and [(each.name, each.address, each.note) for each in places]) == read


def known(text):
    return ["Tern"] if "tern" in text.lower() else []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("omg you have to try Old Oak, get the lamb", ["Old Oak"]),
        ("We ate at Marrow on Friday. tern is good too", ["Marrow", "Tern"]),
        ("I recommend Fig, Café Lune and Salt & Vine", ["Fig", "Café Lune", "Salt & Vine"]),
        ("Marrow was unreal. It was packed", ["Marrow"]),
        ("My picks:\n- Fig - the lamb\n- Lune\n- 1789", ["Fig", "Lune", "1789"]),
        ("we went to Chicago on Friday", []),
        ("remove everything", []),
    ],
)
def test_a_tip_gives_its_names(text, names):
    assert [each.name for each in places_named(text, known, NOW)] == names


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (
            "Your reservation at Tern is confirmed for Friday, January 8 at 7:30 PM, party of 4.",
            ("January 8 2027", "07:30 pm", "4"),
        ),
        (
            "You're booked!\nTern\nCancel by Jan 7 at 5pm.\nSat, Jan 9, 2027\n8:00 PM\n2 guests",
            ("January 9 2027", "08:00 pm", "2"),
        ),
        ("Your reservation at Tern for Jan 8 at 7pm has been cancelled. Confirmation 12", None),
        ("we should get a table at Tern on Friday at 7", None),
    ],
)
def test_a_confirmation_gives_its_day_time_and_party(text, read):
    table = booking_in(text, "Tern", NOW)
    assert (table and (table.day, table.time, table.party)) == read
