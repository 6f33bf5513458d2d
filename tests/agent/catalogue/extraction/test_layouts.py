"""The same invented places in many publishers' layouts, each inside a whole site's boilerplate."""

import pytest

from agent.domain.pages import PageKind
from tests.agent.catalogue.invented import names, read

PLACES = {
    "Fig": "Fig roasts whole fish over coals, and the dining room is full by seven every night.",
    "Ida’s": "The menu is short and the pasta is rolled each morning, so come early for a table.",
    "Tern & Wren": "Oysters and cold martinis are the reason that Tern & Wren has a line outside.",
    "Casa Lumbre": "This cantina presses its own tortillas, and the mole takes three days to make.",
    "2 Herons": "At 2 Herons the chef serves a dozen courses to eight people at a cedar counter.",
    "Old Mill Noodle Co.": "Hand-pulled noodles arrive in a broth that has simmered since dawn.",
    "Marrow": "Marrow is a steakhouse of the old kind, with red booths and waiters in jackets.",
    "Saltbox": "Fried chicken and biscuits make Saltbox the busiest brunch on this side of town.",
}
AREAS = ["Old Town", "Riverside", "Old Town", "Northgate"] * 2
TOP = """
[Skip to content](#main)

# [The Courier](/)

* [Home](/)
* [Arts & Culture](/arts)
* [Real Estate](/homes)
* [Weddings](/weddings)
* [Style](/style)
* [Politics](/politics)
* [Health](/health)
"""
INTRODUCTION = """
By Ann Writer

We ate our way across town all year, and these are the tables that we keep going back to.

Advertisement
"""
FOOT = """
Share

Ann Writer is the food editor of The Courier, where she has worked since the paper began.

**Most Popular**

* [The Mayor Has a New Plan for the Old Bridge](/news/bridge)
* [Five Houses We Would Buy if We Could Afford Them](/homes/five)

Courier Media Group

900 Press Ave, Springfield, IL 62701

(217) 555-0199

© 2026 Courier Media Group
"""


def page(body, title="The Best Restaurants in Springfield", **more):
    return read("\n\n".join([TOP, f"# {title}", INTRODUCTION, body, FOOT]), **more)


def laid_out(layout, places=PLACES, between="\n\n"):
    return between.join(
        layout.format(
            n=n, down=100 - n, name=name, text=text, area=area, address=f"{n}4 Elm St., NW"
        )
        for n, ((name, text), area) in enumerate(zip(places.items(), AREAS, strict=False), 1)
    )


@pytest.mark.parametrize(
    "layout",
    [
        "## {name}\n\n### *location\\_on*{address}\n\n### *language*[Website](https://x{n}.example)\n\n{text}",
        "## [{name}](/{n})\n\n## *location\\_on*[{address}](https://maps.example)"
        "\n\n## *language*Website\n\n{text}",
        "{name}\n\n{text}\n\nDetails: {address}; 217-555-010{n}; x{n}.example",
        "**{name}**\n\n{text} **Details:** {address}; x{n}.example.",
        "### {name}\n\n{text}\n\n*Details: Open daily at {address}, x{n}.example*",
        "{name}: {text} {address}",
        "* [{name}](https://x{n}.example), {address}\n\n{text}",
        "### {n}. {name}\n\n**What is it?** {text}"
        "\n\n**Why go?** For the food, and for the wine.\n\n**Address:** {address}",
        "**{name}**\n\n**Why we love it:** {text}\n\n**Vibe:** Loud and warm.\n\n📍 {address}",
        "## {area}\n\n### {name}\n\n{text}\n\n*{address}*",
        "#### {area}: {name}\n\n{text}\n\n{address}",
        "## {name}: the table that we book first\n\n{text}\n\n{address}",
        "![](/{n}.jpg)\n\nBo Lens\n\n{name}\n\n{area}\n\n{text}\n\n{address}",
        "{name}\n{address}\n(217) 555-010{n}\n{text}",
    ],
)
def test_each_place_gets_its_own_text_and_address(layout):
    reading = page(laid_out(layout))
    assert names(reading) == list(PLACES)
    for n, (entry, text) in enumerate(zip(reading.entries, PLACES.values(), strict=True), 1):
        assert entry.facts.address.rstrip(".") == f"{n}4 Elm St., NW"
        assert text in entry.text


@pytest.mark.parametrize(
    "layout",
    [
        "{name}\n{text}",
        "{name}\n{area}\n{text}",
        "* {name}\n\n{text}",
        "* [{name}](https://x{n}.example)\n\n{text}",
        "[{name}](https://x{n}.example)\n\n{text}",
        "## {name}\n\n{text}\n\n**Pro tip:** Sit at the bar if you can.",
        "**{name}** ({area}) {text}",
        "{name} – {text}",
        "{name}, {area}\n\n{text}",
        "__{name}__\n\n{text}",
        "### Best for a crowd: {name}\n\n{text}",
        "{name}\n\n$$\n\n{text}",
    ],
)
def test_a_place_needs_no_address_and_is_not_given_the_publishers(layout):
    reading = page(laid_out(layout))
    assert names(reading) == list(PLACES)
    for entry, text in zip(reading.entries, PLACES.values(), strict=True):
        assert text in entry.text
        assert (entry.facts.address, entry.facts.phone) == (None, None)


@pytest.mark.parametrize(
    "layout",
    [
        "**No.{down} {name}**\n\n{area}\n\n{text}",
        "**No.{down} {name}**  \n**{area}**  \n*New entry*  \n{text}",
        "No.{down} {name}\n{area}\n{text}",
        "## No.{down}\n\n## {name}\n\n{text}",
        "[{down}{name}](/the-list/{n})\n\n{text}",
        "## [{down}{name}](/the-list/{n})\n\n{area}",
        "[![](/{n}.jpg)\n\n{down}\n\n## {name}\n\n{area}](/the-list/{n})",
        "{down}. {name} ({area})",
        "It is worth the trip, we think. **No.{down} [{name}](/{n})**{area}\n\n{text}",
    ],
)
def test_a_rank_is_no_part_of_a_name(layout):
    ranked = [(entry.position, entry.name) for entry in page(laid_out(layout)).entries]
    assert ranked == [(100 - n, name) for n, name in enumerate(PLACES, 1)]


@pytest.mark.parametrize("layout", ["* {name}", "- [{name}](/go/{n})", "{name}  ", "**{name}**"])
def test_names_may_stand_bare_under_their_districts(layout):
    first, second = (dict(list(PLACES.items())[half]) for half in (slice(4), slice(4, 8)))
    body = "\n\n".join(
        f"### {district}\n\n{laid_out(layout, places, between=chr(10))}"
        for district, places in {"Old Town": first, "Riverside": second}.items()
    )
    reading = page(body)
    assert names(reading) == list(PLACES)
    assert reading.unsure


@pytest.mark.parametrize("layout", ["{name} – Austin, Texas", "* {name}, Austin, TX"])
def test_a_national_list_says_where_each_place_is(layout):
    reading = page(laid_out(layout, between="\n"))
    where = [(each.name, each.facts.town, each.facts.region) for each in reading.entries]
    assert where == [(name, "Austin", "TX") for name in PLACES]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("| Restaurant | Area | Price |\n|---|---|---|", "| {name} | {area} | $$ |"),
        ("| Area | Name | Price |\n|:-:|:--|--:|", "| {area} | [{name}](/{n}) | $$ |"),
        ("# | Name | Area | Price | Why\n--|--|--|--|--", "{n} | {name} | {area} | $$ | {text}"),
        ("| | | |\n|---|---|---|\n| **Area** | **Name** | **Price** |", "| {area} | {name} | $$ |"),
    ],
)
def test_a_table_is_read_by_its_headers(header, row):
    reading = page(f"{header}\n{laid_out(row, between=chr(10))}")
    found = [(each.name, each.facts.neighbourhood, each.facts.price) for each in reading.entries]
    assert found == [(name, area, "$$") for name, area in zip(PLACES, AREAS, strict=True)]


@pytest.mark.parametrize(
    "layout",
    [
        "* {name}\n  * Fried Shrimp\n  * Beef Roll\n  * https://x{n}.example",
        "* {area}\n    * {name}",
        "  * {name}\n    * Fried Shrimp",
    ],
)
def test_names_are_told_from_what_is_nested_under_or_over_them(layout):
    assert names(page(f"## Downtown\n\n{laid_out(layout, between=chr(10))}")) == list(PLACES)


def test_a_caption_is_no_part_of_the_entry_above_it():
    layout = "![](/{n}.jpg)\n\nA table of food at {name} last week.\n\n## {name}\n\n{text}"
    found = [(each.text, each.picture) for each in page(laid_out(layout)).entries]
    assert found == [
        (t, f"https://paper.example/{n}.jpg") for n, t in enumerate(PLACES.values(), 1)
    ]


def test_a_list_printed_twice_gives_the_facts_of_one_printing_and_the_words_of_the_other():
    brief = laid_out("### {name}\n\n* ★★★ | {area}\n* French\n* $$")
    reading = page(f"{brief}\n\n{laid_out('### {name}' + chr(10) + '{text}')}", "Michelin Winners")
    fig = reading.entries[0]
    assert names(reading) == list(PLACES)
    assert (fig.award, fig.facts.neighbourhood, fig.facts.price) == (
        "Three Stars",
        "Old Town",
        "$$",
    )
    assert fig.text == PLACES["Fig"]


UNNAMED = dict.fromkeys(["Kestrel", "Osmo", "Vell", "Dunlin", "Aru", "Halden"], PLACES["Ida’s"])


@pytest.mark.parametrize(
    "layout", ["## {name}\n\n{text}", "{name}\n{text}", "* {name}", "* {name}, for the pasta"]
)
def test_a_title_that_promises_restaurants_vouches_for_names_that_nothing_else_does(layout):
    body = laid_out(layout, UNNAMED)
    assert names(page(body)) == list(UNNAMED)
    assert names(page(body, "Why Restaurants Fail")) == []


def test_headings_of_mixed_levels_and_an_odd_name_in_its_rank_are_read():
    places = enumerate(["Fig", "Tern", "Is That You", "Wren"], 1)
    body = "\n\n".join(f"{'#' * (2 + n % 2)} {n}. {name}\n\n{n} Elm St" for n, name in places)
    assert names(page(body)) == ["Fig", "Tern", "Is That You", "Wren"]


OTHER_THINGS = {
    "courses": "{} teaches you to build software in twelve weeks, and ends with a certificate.",
    "hotels": "{} has forty suites, a pool and a spa, and the hotel serves breakfast until ten.",
    "kits": "{} ships recipes and ingredients for dinner, with a subscription for delivery.",
    "walks": "{} climbs through the pines for three miles, and is muddy until well into June.",
}


@pytest.mark.parametrize("text", OTHER_THINGS.values(), ids=OTHER_THINGS)
@pytest.mark.parametrize("title", ["The 8 Best of Springfield", "Our Top Picks for 2026"])
@pytest.mark.parametrize("layout", ["## {n}. {name}\n\n{text}", "## {name}\n\n{text}\n\n{address}"])
def test_a_best_list_of_anything_else_gives_nothing(layout, title, text):
    things = {f"{name} One": text.format(f"{name} One") for name in "ABCDEFGH"}
    assert page(laid_out(layout, things), title).entries == ()


@pytest.mark.parametrize(
    ("title", "things"),
    [
        ("The Best Dishes to Try", ["Pad Thai", "Crab Rice", "Fish Curry", "Beef Noodles"]),
        ("The Best Food in Town", ["Mango Sticky Rice", "Boat Noodles", "Papaya Salad"]),
        ("The Best Thai Eating", ["Khao Soi", "Som Tam", "Larb Moo", "Tom Kha", "Sai Ua"]),
        ("The Best Chefs in Town", ["Ida Voss", "Bo Lens", "Mara Quill", "Tom Reed"]),
        ("The Best Cities for Restaurants", ["Lyon", "Osaka", "Lima", "Naples"]),
    ],
)
def test_dishes_chefs_and_cities_are_no_restaurants(title, things):
    said = {
        "Chefs": "Diners love the menu that chef {} cooks at the restaurant each night.",
        "Thai": "{} is a spicy dish of pork and rice that you should eat for lunch.",
        "Cities": "The restaurants in {} serve the best food that we ate all year.",
    }.get(title.split()[2], "Every restaurant here has {} on its menu, and you should eat it.")
    body = "\n\n".join(
        f"## {each}\n\n{said.format(each.lower() if 'Every' in said else each)}" for each in things
    )
    assert page(body, title).entries == ()


def test_a_list_of_new_businesses_gives_only_those_that_serve_food():
    shops = {
        "Shear Luck": "This salon cuts and colours hair, and takes walk-ins on weekdays.",
        "Page Nine": "Used books fill both floors of this store, which also buys by the box.",
    }
    reading = page(laid_out("### {name}\n\n{text}\n\n{address}", shops | PLACES), "New Downtown")
    assert names(reading) == list(PLACES)[:6]


def test_a_sites_menus_are_no_list():
    menu = "\n".join(["Chicago", "Los Angeles", "Miami", "Boston", "Denver", "Seattle", "Austin"])
    assert page(menu).entries == ()


REVIEW = "\n\n".join(
    [
        "The restaurant hides behind a florist, and has just twelve seats at its counter. " * 3,
        "The menu changes daily. We began with scallops and ended on a pigeon for two. " * 4,
    ]
)


@pytest.mark.parametrize(
    ("title", "found"),
    [("Fig, Paris", ["Fig"]), ("Fig (Paris): worth the wait", ["Fig"]), ("Paris, France", [])],
)
def test_a_review_may_name_its_place_in_the_title_alone(title, found):
    reading = page(f"We had one night in Paris this spring.\n\n{REVIEW}", title)
    assert (reading.kind, names(reading)) == (PageKind.PROSE, found)
    assert [entry.facts.address for entry in reading.entries] == [None] * len(found)


@pytest.mark.parametrize("title", ["Ann Writer reviews Fig: hot stuff", "Fig"])
def test_a_reviews_subject_is_where_its_prose_says_that_the_writer_was(title):
    assert names(page(f"Fig is loud. At Fig in Old Town we ate.\n\n{REVIEW}", title)) == ["Fig"]


def test_empty_bold_marks_are_no_fault():
    assert page("******A**** |** We\n\n**** ****\n\n__ __ x").entries == ()


WITH_ADDRESSES = "## {name}\n\n{text}\n\n{address}"


@pytest.mark.parametrize(
    ("title", "layout", "is_sure"),
    [
        ("The 8 Best Restaurants", WITH_ADDRESSES, True),
        ("The Best Restaurants", WITH_ADDRESSES, True),
        ("Eight Restaurants We Love", "## {name}\n\n{text}", True),
        ("The 12 Best Restaurants", WITH_ADDRESSES, False),
        ("The Best Restaurants", "## {name}\n\n{text}", False),
        ("The Best Restaurants", f"{WITH_ADDRESSES}\n\n## Where is it?\n\n9{{address}}", False),
        ("Restaurant Closings", "## {name}\n\n{name} has closed.\n\n{address}", False),
    ],
)
def test_the_rules_say_whether_they_are_sure(title, layout, is_sure):
    assert (page(laid_out(layout), title).unsure is None) == is_sure
