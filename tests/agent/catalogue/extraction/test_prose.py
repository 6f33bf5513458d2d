"""Places that are known by what is said of them, and pages that only look like lists of places."""

import pytest

from agent.domain.pages import PageKind
from tests.agent.catalogue.invented import PROSE, TODAY, names, read

THREE = ["Alder", "Tern & Wren", "Quince"]
ASIDES = "The chef, Ida Voss, used to cook at Maison Birch, and her duck is better than Marrow’s."


def page(title, *lines, **more):
    return read("\n\n".join([title, *lines]), **more)


@pytest.mark.parametrize(
    "sentence",
    [
        "On Monday we had soup at **{}**, and went back for the bread.",
        "The next day we had a fine lunch at {}, and slept it off.",
        "Then walk to the [Old Town Museum](/m), and eat oysters at [{}](/go).",
        "My friend **Bo Lens** swears by **{}** in Old Town. The noodles are a marvel.",
        "Chef Ida Voss (formerly of Maison Birch) has opened [{}](/go), with pie on the menu.",
    ],
)
def test_a_round_up_may_name_its_places_inside_sentences(sentence):
    reading = page("# A hungry week", PROSE, *map(sentence.format, THREE))
    assert names(reading) == THREE
    assert reading.unsure


def test_places_in_one_paragraph_keep_their_own_words_and_addresses():
    reading = page(
        "# Where to Eat in Springfield",
        "Have eggs at **Alder** (12 Mill St) or buns at **Tern & Wren**. "
        "At **Quince** (9 Dock Rd), the pasta is rolled by hand. Book ahead for dinner.",
    )
    assert [each.facts.address for each in reading.entries] == ["12 Mill St", None, "9 Dock Rd"]
    assert ["Book ahead" in each.text for each in reading.entries] == [False, False, True]


@pytest.mark.parametrize(
    ("title", "sentence"),
    [
        ("# Why restaurants still take tips", "The menu prices at {} Grill scared its diners."),
        ("# What to drink with dinner", "Try **{} Rosso** with oysters, as our sommelier does."),
    ],
)
def test_an_essays_examples_and_a_list_of_wines_are_no_round_up(title, sentence):
    assert page(title, PROSE, *map(sentence.format, THREE)).entries == ()


@pytest.mark.parametrize(
    "lines",
    [
        ["He opened the 30-seat Alder Hall in May, at last.", "ALDER HALL", "Where: 12 Mill St"],
        [
            "But Alder Hall has custard, and I am easily won.",
            "* **Alder Hall** 12 Mill St. Open daily from noon.",
        ],
        ["Alder Hall opened on Tuesday at 12 Mill St. Alder Hall seats forty for dinner."],
    ],
)
def test_a_review_is_of_the_name_that_stands_out_whatever_its_headline(lines):
    (entry,) = page("# Old recipes learn new tricks", PROSE * 7, ASIDES, *lines).entries
    assert (entry.name, entry.facts.address.rstrip(".")) == ("Alder Hall", "12 Mill St")


def test_a_story_of_a_closure_need_not_name_the_place_in_its_headline():
    reading = page(
        "# ‘It is time’: a diner says goodbye after 40 years",
        "SPRINGFIELD, Ill. —",
        "Alder House, at 12 Mill St, will close permanently on Sunday. " + PROSE * 6,
        "By noon, the line ran past the bank. The owner of nearby Quince Tap will hire the cooks.",
    )
    assert [(each.name, each.closed) for each in reading.entries] == [("Alder House", True)]


def test_a_page_of_plain_text_has_the_headline_that_its_address_echoes():
    texts = ["The bistro closed in May.", "Its last service was in June.", "A fire cost too much."]
    entries = (f"{name}\n\n{text}\n\n9 Mill St" for name, text in zip(THREE, texts, strict=True))
    reading = page(
        "Weather\n\nLast call: 3 Springfield restaurants we lost",
        *entries,
        url="https://paper.example/springfield-restaurant-closures",
    )
    assert reading.kind is PageKind.CLOSURES
    assert [(each.name, each.closed) for each in reading.entries] == [(n, True) for n in THREE]


def test_places_offered_instead_of_a_closed_one_are_not_closed():
    entries = (f"## {name}\n\n{PROSE}\n\n9 Mill St" for name in THREE)
    reading = page("# 3 Restaurants to Try Now That Birch Has Closed", *entries)
    assert not any(each.closed for each in reading.entries)
    assert reading.unsure


def test_a_winner_is_known_by_its_prize():
    reading = page(
        "# The Fork Awards",
        "**Restaurant of the Year**\n\nAlder, Old Town",
        "**Chef of the Year**\n\nIda Voss – Tern & Wren, Riverside",
        "**Producer of the Year**\n\nBirch Farm Cheese",
        "## Best Pizza\n\n**Winner: Quince**",
        "## Our partners\n\n* Mill Linen",
    )
    assert names(reading) == THREE


def test_a_guide_to_a_town_gives_only_its_part_on_eating():
    eat = "\n".join(f"* **{name}** – {name} fries good fish." for name in THREE)
    reading = page(
        "# Springfield", "## See\n* **Mill Locks** – Watch the salmon.", f"## Eat\n{eat}"
    )
    assert names(reading) == THREE
    assert reading.unsure


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("# Where to Eat Outside: 4 Picnic Spots", "A wide lawn slopes to the water here."),
        ("# The 4 Best Food Tours", "Taste pizza and cheese with a chef, and eat at a trattoria."),
        ("# 4 Restaurants Cited by Inspectors", "The kitchen kept its chicken too warm."),
    ],
)
def test_a_restaurant_guides_layout_makes_no_recommendation(title, text):
    entries = (f"## {name}\n\n12 Mill St\n\n{text}" for name in [*THREE, "Birch"])
    reading = page(title, *entries, published=TODAY)
    assert reading.entries == ()
    assert reading.unsure


def test_a_list_is_judged_whole_and_not_by_each_entrys_words():
    texts = [PROSE, "Cross the river and pay the toll.", PROSE, PROSE]
    places = enumerate(zip([*THREE, "Birch"], texts, strict=True), 1)
    entries = (f"**{n}. {name}**\n\n{text} {n} Mill St." for n, (name, text) in places)
    assert names(page("# Our 4 Favourites, Ranked", *entries)) == [*THREE, "Birch"]


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Lunch: Birch ☕", "Birch"),
        ("Fried clam roll at Birch", "Birch"),
        ("The Oyster Room at Birch", "The Oyster Room at Birch"),
        ("4:10 Birch", "Birch"),
        ("No. 12 Birch", "No. 12 Birch"),
    ],
)
def test_one_heading_may_be_set_unlike_the_rest(heading, name):
    entries = (f"## {each}\n\n{PROSE}\n\n12 Mill St" for each in [*THREE, heading])
    assert names(page("# The Best Restaurants", *entries)) == [*THREE, name]


@pytest.mark.parametrize("link", ["[Book](https://tables.example/{})", ""])
def test_a_district_run_into_each_name_is_parted_by_its_link_or_left_to_a_model(link):
    places = ["Alder", "Tern", "Quince"]
    entries = (f"## {name} Old Town\n\n{PROSE}\n\n{link.format(name.lower())}" for name in places)
    reading = page("# The 3 Best Restaurants", *entries)
    assert reading.unsure
    assert (names(reading) == places) == bool(link)


def test_a_long_page_of_short_lines_is_no_snippet_and_goes_to_the_model():
    nominees = (f"* Cook {n}, Alder {n}, Providence, RI" for n in range(25))
    assert page("# Meet This Year's Semifinalists", *nominees).unsure


def test_a_list_with_many_more_prices_than_entries_is_not_sure():
    def listing(prices):
        entries = (f"## {name}\n\n{n} Elm St\n\n{PROSE}" for n, name in enumerate(THREE, 1))
        return page("# The 3 Best Restaurants in Town", *entries, *["$$ • Seafood"] * prices)

    assert not listing(1).unsure
    assert listing(7).unsure
