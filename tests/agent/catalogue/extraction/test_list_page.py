from datetime import date

import pytest

from agent.domain.pages import PageKind
from tests.agent.catalogue.invented import PROSE, names, read

PLACES = ["Quince & Co.", "Alder", "Maré"]


def listing(layout, title="The Best Restaurants in Springfield", introduction="", **page):
    entries = (
        layout.format(n=n, name=name, text=PROSE, address=f"{n}10 Mill St, Springfield, IL")
        for n, name in enumerate(PLACES, 1)
    )
    return read(f"# {title}\n\n{introduction}\n\n" + "\n\n".join(entries), **page)


@pytest.mark.parametrize(
    "layout",
    [
        "## {name}\n\n{text}\n\n* [{address}](https://maps.example/?q=(a) b)",
        "[## {name}](/reviews/{n})\n\n{address}\n\n{text}\n\n### How to get in\n\nCall well ahead.",
        "### [{name}](/reviews/{n})\n#### {address}\n\n{text}",
        "# {name}\n\n{text}\n\nAddress: {address}",
        "{name}\n-----\n\n{text}\n\n**Address:** {address}",
        "**{name}**\n{address}\n{text}",
        "**{name}** ({address}): {text}",
        "- **{name}** — {text}\n  - {address}",
        "[{name}](/places/{n})  \nCuisine: Thai  \n{text}\n\n{address}",
        "{name}\n\nOld Town | Thai\n\n{text}\n\n{address}; 217-555-0100; place.example",
        "## {name} | {address}\n\n{text}",
        "## {name}\n\nlocation_on {address}\n\n{text}",
        "## {name}\n\n{text} {address}.",
    ],
)
def test_entries_are_found_however_a_list_marks_its_names(layout):
    reading = listing(layout)
    assert names(reading) == PLACES
    assert reading.kind is PageKind.GUIDE
    for n, entry in enumerate(reading.entries, 1):
        assert entry.facts.address == f"{n}10 Mill St, Springfield, IL"
        assert (entry.facts.town, entry.facts.region) == ("Springfield", "IL")
        assert entry.text.startswith(PROSE)
        assert entry.position is None


@pytest.mark.parametrize(
    "layout",
    [
        "## {n}. {name}\n\n{text}",
        "## #{n} {name}\n\n{text}",
        "### No. {n}: {name}\n\n{text}",
        "{n}. **{name}** — {text}",
        "**{n}\\. {name}**\n\n{text}",
        "{n}. {name}\n{text}",
        "{n}. {name}: {text}",
        "{n}\n\n![](/photo.jpg)\n\n## {name}\n\n{text}",
        "| {n} | {name} | Thai | $$ |",
    ],
)
def test_a_numbered_list_gives_positions(layout):
    reading = listing(layout)
    assert reading.kind is PageKind.RANKED_LIST
    assert [(each.position, each.name) for each in reading.entries] == list(enumerate(PLACES, 1))


def test_a_ranking_may_be_names_alone():
    ranking = ["Wren", "Alder", "Tern", "Birch", "Quince", "Maré"]
    rows = "\n".join(f"{n}. {name}" for n, name in enumerate(ranking, 1))
    assert names(read(f"# Our Top 6 Restaurants\n\n{rows}")) == ranking


@pytest.mark.parametrize(
    "how",
    [
        {"introduction": "These are listed in no particular order."},
        {"introduction": "The list runs from north to south, as always."},
        {"url": "https://paper.example/maps/best"},
        {"title": "Three Restaurant Openings to Know"},
    ],
)
def test_numbers_that_are_no_order_of_merit_give_no_position(how):
    reading = listing("## {n}. {name}\n\n{text}", **how)
    assert [entry.position for entry in reading.entries] == [None] * 3


def test_navigation_teasers_and_places_cut_from_the_list_are_not_entries():
    reading = read(f"""
        * [Restaurants](/restaurants)
        # The Essential Restaurants
        This time we trimmed **Old Oak** and **Pine House** to make room.
        ## Alder
        {PROSE} Its sister, [Birch](https://birch.example/), [takes bookings](https://resy.com/birch).
        * 12 Mill St, Springfield
        ### See more
        [The Best Patios in All of Town](/patios)
        ## Quince
        {PROSE}
        * 14 Mill St, Springfield
        ## Dropped from the list
        ### Old Oak
        {PROSE}
        * 16 Mill St, Springfield
        ## [Where to Drink After Midnight This Winter](/late)
        Our favourite bars for the small hours of the night.
    """)
    assert names(reading) == ["Alder", "Quince"]
    assert reading.entries[0].facts.website is None
    assert reading.entries[0].facts.booking_link is None


def test_an_entry_whose_name_was_lost_does_not_leak_into_the_one_before():
    reading = read(f"""
        # The Best Restaurants
        ## Alder
        12 Mill St, Springfield

        {PROSE}

        90 Dock Rd, Springfield

        A nameless bakery sells buns here.

        [Reserve a table](https://resy.com/nameless)
        ## Quince
        14 Mill St, Springfield
    """)
    assert (reading.entries[0].text, reading.entries[0].facts.booking_link) == (PROSE, None)


def test_a_page_printed_twice_gives_each_place_once_but_keeps_branches():
    entries = "## Alder\n12 Mill St\n\n## El\n## Faro\n3 Dock Rd\n\n## Alder\n99 Hill Ave\n\n"
    assert names(read(f"# Best Restaurants\n\n{entries * 2}")) == ["Alder", "El Faro", "Alder"]


def test_four_dollar_signs_on_every_entry_are_no_price():
    same = listing("## {name}\n\n$$$$\n\n{text}")
    labelled = listing("## {name}\n\nPrice: $$$$\n\n{text}")
    varied = read(f"# Best Places\n## Alder\n$$$$\n\n{PROSE}\n## Quince\n$$\n\n{PROSE}")
    assert [entry.facts.price for entry in same.entries] == [None] * 3
    assert [entry.facts.price for entry in labelled.entries] == ["$$$$"] * 3
    assert [entry.facts.price for entry in varied.entries] == ["$$$$", "$$"]


@pytest.mark.parametrize(
    "layout",
    ["8.{n}\n\n## {name}\n\n{address}\n\n{text}", "## {name}\n\n{address}\n\n{text}\n\n8.{n}"],
)
def test_a_score_between_two_entries_goes_to_the_right_one(layout):
    assert [entry.score for entry in listing(layout).entries] == [8.1, 8.2, 8.3]


@pytest.mark.parametrize(
    ("printed", "score"),
    [
        ("Rating: 8.5/10", 8.5),
        ("4 out of 5 stars", 8.0),
        ("★★★☆", 7.5),
        ("17/20", 8.5),
        ("★★", None),
    ],
)
def test_a_score_needs_its_scale(printed, score):
    assert listing(f"## {{name}}\n\n{printed}\n\n{{address}}").entries[0].score == score


STARS = f"""
    # All the Stars in the {{guide}}
    ## Two Stars
    [Alder](/alder)
    Cuisine: Nordic
    {PROSE}
    ## Bib Gourmand
    [Quince](/quince)
    Cuisine: Thai
    Its chef once held three Michelin stars in Lyon.
    ## Recommended
    [Tern](/tern)
    Cuisine: Thai
    ## Green Stars
    [Alder](/alder)
    Cuisine: Nordic
"""


def test_an_award_comes_from_its_section_and_never_from_prose():
    reading = read(STARS.format(guide="Michelin Guide"))
    assert [entry.award for entry in reading.entries] == ["Two Stars", "Bib Gourmand", None]


def test_a_critics_two_stars_are_not_michelins():
    assert read(STARS.format(guide="Fall Dining Guide")).entries[0].award is None


def test_winners_may_be_bare_bullets_or_follow_their_prize():
    bibs = read("# The Michelin Winners\n\n**Bib Gourmand**\n\n* Alder\n* Quince (Thai)")
    prizes = read(f"""
        # The Fork Awards
        ## Restaurant of the Year: Alder
        Alder won easily. {PROSE}
        ## Best New Bar: Quince
        Quince pours the best martini in town.
    """)
    assert [entry.award for entry in bibs.entries] == ["Bib Gourmand"] * 2
    assert [(entry.name, entry.award) for entry in prizes.entries] == [
        ("Alder", "Restaurant of the Year"),
        ("Quince", "Best New Bar"),
    ]


def test_a_running_list_of_openings_dates_each_by_its_month():
    months = {"March": "Alder", "December": "Quince", "July": "Tern", "February": "Wren"}
    text = "".join(f"## {month}\n[## {name}](/r)\n\n{PROSE}\n\n" for month, name in months.items())
    reading = read(f"# New Restaurant Openings\n{text}")
    assert reading.kind is PageKind.OPENINGS
    assert [entry.opened for entry in reading.entries] == [
        date(2026, 3, 1),
        date(2025, 12, 1),
        date(2025, 7, 1),
        date(2025, 2, 1),
    ]


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("The Best New Restaurants in New York", PageKind.BEST_NEW),
        ("The Best Restaurants in New York", PageKind.GUIDE),
        ("The Most Anticipated Restaurants", PageKind.OPENINGS),
    ],
)
def test_only_a_list_of_new_places_is_evidence_of_opening(title, kind):
    reading = listing("## {name}\n\n{address}", title)
    assert reading.kind is kind
    assert (reading.entries[0].opened is not None) == (kind is PageKind.BEST_NEW)


def test_a_guide_says_which_places_it_has_just_added():
    reading = listing(
        "## {name}\n\n{address}",
        introduction="**New to the list in fall 2025:** Alder, while we dropped Maré.",
    )
    assert [entry.newly_listed for entry in reading.entries] == [None, "fall 2025", None]


@pytest.mark.parametrize(
    "layout",
    [
        "## {name}\n\nThe dining room served its last meal on Sunday. {address}.",
        "OLD TOWN — After nine years, **{name}** has closed, and **Newcomer** will take its space.",
        "**OLD TOWN** — **{name}**, a favourite for brunch, closed on May 3.",
        "* **{name}** ({address})",
    ],
)
def test_a_round_up_of_closures_closes_each_place(layout):
    reading = listing(layout, "Springfield's Restaurant Closings")
    assert reading.kind is PageKind.CLOSURES
    assert [(each.name, each.closed) for each in reading.entries] == [(n, True) for n in PLACES]


def test_a_pause_is_no_closure_and_no_recommendation():
    reading = listing("## {name}\n\n{name} has closed temporarily.", "Restaurant Closures")
    assert reading.entries == ()


def test_openings_and_closings_on_one_page_are_told_apart():
    reading = read(f"""
        # This Month's Openings and Closings
        ## Now Open
        ### Alder
        It replaces a diner that closed last year. {PROSE}
        ## Closed
        ### Quince
        The owners are retiring to the coast.
    """)
    assert [(each.closed, bool(each.opened)) for each in reading.entries] == [
        (False, True),
        (True, False),
    ]


@pytest.mark.parametrize(
    ("entry", "closed"),
    [
        ("## {name} (Closed)\n\n{text}", True),
        ("## {name}\n\nPermanently closed\n\n{text}", True),
        ("## {name}\n\n{text} Update: {name} has closed.", True),
        ("## {name}\n\n{text}\n\n*This restaurant is closing August 31.*", True),
        ("## {name}\n\n{text} {name} is closed on Mondays.", False),
        ("## {name}\n\n{text} {name} closes at 10 sharp.", False),
        ("## {name}\n\n{text} The restaurant is closed Sunday and Monday.", False),
        ("## {name}\n\n{text} {name} closes when the brisket runs out.", False),
        ("## {name}\n\n{text} Its sister, Birch, has closed.", False),
        ("## {name}\n\n{text} Its first home in Old Town is now permanently closed.", False),
        ("## {name}\n\n{name} closed in 2020, then came back with a new chef.", False),
        ("## {name}\n\n{name} closed in 2024 and reopened across the street.", False),
        ("## {name}\n\n{text}\n\nMonday\n\nClosed", False),
    ],
)
def test_a_guides_entry_is_closed_only_when_it_says_so_of_itself(entry, closed):
    assert [each.closed for each in listing(entry + "\n\n{address}").entries] == [closed] * 3
