"""Facts in any country, what to order, pictures and closures."""

import pytest

from agent.domain.address_matching import at_one_spot
from agent.domain.pages import Facts
from tests.agent.catalogue.invented import PROSE, read


def entry_with(lines):
    page = read(f"# Best Restaurants\n\n## Fig\n\n{lines}\n\n## Tern\n\n{PROSE}\n\n2 Mill St")
    return page.entries[0]


@pytest.mark.parametrize(
    ("address", "town"),
    [
        ("70 Elm Street, London W1T 4QG", "London"),
        ("The Old Dairy, Bath BA1 2LP", "Bath"),
        ("80 rue des Ormes, 75011 Paris", "Paris"),
        ("5 bis, Quai d’Orme, 69002 Lyon", "Lyon"),
        ("Via dell’Olmo 22, 41121 Modena MO", "Modena"),
        ("Calle del Olmo, 12, 28012 Madrid", "Madrid"),
        ("Rua do Olmo 7, 1200-109 Lisboa", "Lisboa"),
        ("Ulmenstraße 218, 10969 Berlin", "Berlin"),
        ("Elmegade 9, 2200 København", "København"),
        ("2-3-18 Nireki, Shibuya-ku, Tokyo", None),
        ("3/F, 198 Elm Street, Central", None),
        ("74 Elm Rd, Perth WA 6000", "Perth"),
        ("163 Elm Ave, Toronto, ON M5V 2L6", None),
    ],
)
def test_an_address_abroad_is_kept_as_printed_and_is_in_no_state(address, town):
    facts = entry_with(f"{PROSE}\n\n{address}").facts
    assert (facts.address, facts.region) == (address, None)
    assert town is None or facts.town == town


@pytest.mark.parametrize(
    "phone",
    ["020 7946 0000", "01 99 00 38 29", "+33 1 99 00 38 29", "(03) 5550 0111", "03-5550-0111"],
)
@pytest.mark.parametrize("layout", ["{}", "Tel: {}", "14 Elm St; {}; fig.example"])
def test_a_phone_number_abroad_is_kept_as_printed(layout, phone):
    assert entry_with(f"{PROSE}\n\n{layout.format(phone)}\n\n$$").facts.phone == phone


@pytest.mark.parametrize(
    ("line", "price", "band"),
    [
        ("$$", "$$", 2),
        ("\\$\\$", "$$", 2),
        ("£££ · Modern British", "£££", 3),
        ("¥¥¥¥", "¥¥¥¥", 4),
        ("Price: €45–60", "€45–60", None),
        ("**Cost:** 1.200 kr a head", "1.200 kr a head", None),
    ],
)
def test_a_price_is_kept_as_printed(line, price, band):
    facts = entry_with(f"{line}\n\n{PROSE}").facts
    assert (facts.price, facts.price_band) == (price, band)


@pytest.mark.parametrize(
    ("lines", "dishes"),
    [
        ("Order the beef jerky paired with rice, lime and herbs.", ("beef jerky",)),
        ("Get the toast with seaweed.", ("toast with seaweed",)),
        (
            "**What to order:** Crab toast, khachapuri, and the lamb.",
            ("Crab toast", "khachapuri", "lamb"),
        ),
        ("**Must-try dish:** Shrimp and grits", ("Shrimp and grits",)),
        (
            "### What to order\n\n* Eel pie\n* Rye tart\n\nIt is loud by eight.",
            ("Eel pie", "Rye tart"),
        ),
        ("Don’t miss the smoked eel, which sells out early.", ("smoked eel",)),
        ("Start with the oysters and the crab rice if you can.", ("oysters", "crab rice")),
        ("Don’t order the steak, and never get the oysters.", ()),
        ("Don’t miss the view from the roof at sunset.", ()),
        ("Get there early for the pizza and a seat.", ()),
    ],
)
def test_what_to_order_is_what_the_source_urges(lines, dishes):
    assert entry_with(f"14 Elm St\n\n{PROSE}\n\n{lines}").dishes == dishes


@pytest.mark.parametrize(
    ("top", "layout", "is_known"),
    [
        ("", "![](/{n}.jpg)\n\nBo Lens\n\n## {name}\n\n{text}\n\n{n} Mill St", True),
        ("", "## {name}\n\n{text}\n\n{n} Mill St\n\n![](/{n}.jpg)\n\nBo Lens", True),
        (
            "![](/top.jpg)",
            "## {name}\n\n![](/lazy.gif)![](/{n}.jpg)\n\n{text}\n\n{n} Mill St",
            True,
        ),
        (
            "![](/top.jpg)",
            "## {name}\n\n{text}\n\n{n} Mill St\n\n![Fish at {name}](/{n}.jpg)",
            True,
        ),
        ("![](/top.jpg)", "## {name}\n\n{text}\n\n{n} Mill St\n\n![](/{n}.jpg)", False),
        (
            "",
            "## {name}\n\n![](/logo.png)![](javascript:x)![](http://[x)\n\n{text}\n\n{n} Mill St",
            False,
        ),
    ],
)
def test_a_picture_goes_to_its_own_place_or_to_none(top, layout, is_known):
    places = enumerate(["Fig", "Tern", "Wren"], 1)
    body = "\n\n".join(layout.format(n=n, name=name, text=PROSE) for n, name in places)
    pictures = [entry.picture for entry in read(f"# Best Restaurants\n\n{top}\n\n{body}").entries]
    assert pictures == [f"https://paper.example/{n}.jpg" if is_known else None for n in (1, 2, 3)]


def test_closures_in_running_prose_are_found_with_their_sentences():
    said = [
        "Pizzeria Fig has closed its shop at 14 Elm Street.",
        "Tern has ended a 57-year run on the river.",
        "Wren, a bar that fought its landlord for years, will permanently close on Sunday.",
        "Marrow has closed its Old Town location at 9 Mill Street.",
    ]
    others = ["Saltbox has closed for renovations.", "Chef Ida Voss is closing Alder."]
    body = "\n\n".join(f"Old Town: {each} Diners loved the menu." for each in [*said, *others])
    entries = read(f"# This Month’s Restaurant Closings\n\n{body}").entries
    assert [
        (each.name, each.closure_quote.removeprefix("Old Town: "), each.one_branch_closed)
        for each in entries
    ] == [
        ("Pizzeria Fig", said[0], False),
        ("Tern", said[1], False),
        ("Wren", said[2], False),
        ("Marrow", said[3], True),
    ]
    assert entries[0].facts.address == "14 Elm Street"


def test_a_street_whose_number_comes_last_is_matched_by_both():
    here = Facts(address="Via dell’Olmo 22, 41121 Modena")
    assert at_one_spot(here, Facts(address="Via dell'Olmo, 22, Centro"))
    assert at_one_spot(here, Facts(address="Via Nuova 22, 41121 Modena")) is False


def test_another_places_heading_ends_an_entry_at_any_level():
    teaser = "#### [Wren](https://paper.example/venues/wren)\n\nFrench · $$$$"
    assert entry_with(f"14 Elm St\n\n{PROSE}\n\n{teaser}").facts.cuisine is None
