import json
import pickle
from datetime import date
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import agent.catalogue
from agent.catalogue.extraction import pick_quote, read_page
from agent.domain.geo import Point
from agent.domain.pages import Facts, PageKind
from benchmarks.reading import saved_pages, score
from tests.agent.catalogue.invented import PROSE, names, read
from tests.data import shared

GUIDE = "## Alder\n12 Mill St\n\n## Quince\n14 Mill St\n"
ARTICLE = "\n\n".join(
    f"On visit {n} Alder was full of regulars in Old Town, and chef Mara Voss ran the pass. "
    f"{PROSE} Nobody left early."
    for n in range(4)
)
TEASERS = "\n\n".join(
    f"### [Where to Eat on Day {n} of the Fair](/2019/05/0{n}/fair)\n\nMay {n}, 2019"
    for n in range(1, 7)
)


def test_a_places_own_page_gives_its_facts_and_none_of_its_neighbours():
    reading = read(
        f"""
        # Alder
        12 Mill St. NW, Ste. 4, Springfield, IL, 62701, USA

        $$$ · Nordic, Contemporary

        One Star: High quality cooking

        {PROSE}

        [Visit Website](https://alder.example/)   [+1 217-555-0100](tel:+1 217-555-0100)

        Friday

        5 PM-10 PM
        ## Nearby Restaurants
        ![](/icons/2star-0123456789abcdef.svg)
        ### [Quince](/restaurant/quince)
        $ · Thai

        [Find more](/restaurants?lat=39.8&lon=-89.65)
        ## Facilities & Services
        * Terrace
        """,
        url="https://michelin.example/restaurant/alder",
    )
    (entry,) = reading.entries
    assert (reading.kind, entry.award, entry.text) == (PageKind.PLACE, "One Star", PROSE)
    assert entry.tags == ("Terrace",)
    assert entry.facts == Facts(
        address="12 Mill St. NW, Ste. 4, Springfield, IL, 62701, USA",
        town="Springfield",
        region="IL",
        point=Point(latitude=39.8, longitude=-89.65),
        price="$$$",
        cuisine="Nordic, Contemporary",
        hours="Mo,Tu,We,Th,Sa,Su unknown; Fr 17:00-22:00",
        phone="217-555-0100",
        website="https://alder.example/",
    )


@pytest.mark.parametrize(
    ("icon", "award"), [("bib-gourmand-0a1b2c3d4e", "Bib Gourmand"), ("x", None)]
)
def test_a_page_whose_text_was_lost_still_gives_its_name_and_its_own_icon(icon, award):
    text = f"# Alder\n![](/{icon}.svg)\n## Nearby Restaurants\n![](/1star.svg)\n### [Quince](/q)"
    (entry,) = read(text, url="https://michelin.example/alder").entries
    assert (entry.name, entry.text, entry.award) == ("Alder", "", award)


def test_a_reviews_dishes_are_not_restaurants():
    reading = read(
        f"""
        8.6
        # Alder
        $$$$

        [Nordic](/cuisines/nordic) [Old Town](/neighborhoods/old-town)

        {PROSE}
        ## Food Rundown
        ### Smoked Eel
        The smoked eel is the best thing here.
        ### Rye Tart
        Share the rye tart with a friend.
        """,
        url="https://paper.example/reviews/alder",
    )
    (entry,) = reading.entries
    assert (entry.name, entry.score, entry.facts.price) == ("Alder", 8.6, None)
    assert (entry.facts.cuisine, entry.facts.neighbourhood) == ("Nordic", "Old Town")


@pytest.mark.parametrize(
    ("title", "kind", "subject"),
    [
        ("Alder Is Our #1 Restaurant This Year", PageKind.PROSE, {"position": 1}),
        ("100 Best Restaurants: #12 – Alder", PageKind.PROSE, {"position": 12}),
        ("Review: Alder brings the coast inland", PageKind.PROSE, {"position": None}),
        ("Alder review: fire, fish and not much else", PageKind.PROSE, {"closed": False}),
        ("At Alder, the fish is the thing", PageKind.PROSE, {"closed": False}),
        ("Alder Is Closing After Nine Years", PageKind.CLOSURES, {"closed": True}),
        ("Old Town’s Alder Will Close in May", PageKind.CLOSURES, {"closed": True}),
        ("Michelin-Starred Alder Has Closed", PageKind.CLOSURES, {"closed": True}),
        ("Alder Opens in Old Town", PageKind.OPENINGS, {"opened": date(2026, 1, 5)}),
        ("Mara Voss Is Closing Her Other Restaurant", PageKind.PROSE, None),
        ("Mara Voss Opens in Old Town", PageKind.PROSE, None),
        ("Old Town Is Getting Its Appetite Back", PageKind.PROSE, None),
        ("At Last, a Reason to Eat Fish", PageKind.PROSE, None),
    ],
)
def test_prose_goes_to_a_model_and_gives_an_entry_when_the_headline_is_sure(title, kind, subject):
    reading = read(
        f"# {title}\n\n{ARTICLE}\n\n## Most Popular\n{TEASERS}", published=date(2026, 1, 5)
    )
    assert reading.kind is kind
    assert ARTICLE in "\n\n".join(line.text for line in reading.unsure.lines)
    assert names(reading) == (["Alder"] if subject else [])
    for field, value in (subject or {}).items():
        assert getattr(reading.entries[0], field) == value


def test_an_essays_subheadings_are_not_restaurants():
    parts = "".join(
        f"## {part}\n\n{ARTICLE}\n\n" for part in ("Early Days", "Hard Times", "The Food")
    )
    reading = read(f"# The Best Restaurant Story of the Year\n\n{parts}")
    assert reading.entries == ()
    assert reading.unsure


@pytest.mark.parametrize(
    ("text", "because"),
    [
        (f"# Old Town\n\n{TEASERS}", "an index of headlines"),
        (
            "# Ann Writer\n\n"
            + f"[### Alder](/r)\n\n[Thai](/cuisines/thai)\n\n{PROSE}\n\n[Ann](/contributor/a)\n\n"
            * 3
            + TEASERS,
            "an index of headlines",
        ),
        (f"# Alder is sublime.\n\n{TEASERS}\n\nAlready a subscriber? Sign in", "behind a paywall"),
        ("Only one restaurant, Alder in Old Town, rated four stars.", "an undated snippet"),
        (f"# Our Best Soup Recipes\n\n## Leek Soup\n\nLeek soup. {PROSE}", "not about restaurants"),
        ("", "without an article"),
    ],
)
def test_a_page_of_no_use_says_why(text, because):
    reading = read(text)
    assert (reading.unusable_because, reading.entries, reading.unsure) == (because, (), None)


@pytest.mark.parametrize(
    ("top", "page", "dated"),
    [
        ("# Best Places", {"published": date(2026, 1, 2)}, date(2026, 1, 2)),
        ("# Best Places", {"url": "https://paper.example/2025/9/30/best"}, date(2025, 9, 30)),
        ("# Best Places\n\nBy Ann Writer | Oct. 3, 2025", {}, date(2025, 10, 3)),
        ("# Best Places\n\nMay 1, 2019\n\nUpdated 2 February 2026", {}, date(2026, 2, 2)),
        ("10 minutes 18 November 2025\n\n# Best Places", {}, date(2025, 11, 18)),
        ("# Best Places, December 2025", {}, date(2025, 12, 1)),
        ("# Best Places\n\nWe began this list on May 1, 2019, with ten places.", {}, None),
        ("# Best Places\n\n[Where to Eat at the Fair](/fair)\n\nMay 1, 2019", {}, None),
        ("[Where to Eat at the Fair](/fair)\n\nMay 1, 2019\n\n# Best Places", {}, None),
        ("# Best Places of 2025", {}, None),
    ],
)
def test_a_date_comes_from_the_page_itself_and_never_from_a_teaser(top, page, dated):
    reading = read(f"{top}\n\n{GUIDE}\n{TEASERS}", **page)
    assert (reading.dated, names(reading)) == (dated, ["Alder", "Quince"])


@pytest.mark.parametrize(
    ("top", "page"),
    [
        ("# Best Places", {"published": date(2025, 3, 9)}),
        ("# Best Places", {"url": "https://paper.example/2024/08/best"}),
        ("# Best Places\n\nPublished 3/1/2024", {}),
        ("# The 2018 Guide", {}),
        ("# The 2018 Guide", {"published": date(2026, 1, 1)}),
    ],
)
def test_an_old_page_gives_nothing(top, page):
    reading = read(f"{top}\n\n{GUIDE}", **page)
    assert (reading.unusable_because, reading.entries) == ("older than a year", ())


def test_the_greatest_age_is_a_setting():
    page = {"text": f"# Best Places\n\n{GUIDE}", "published": date(2026, 1, 1)}
    assert read(**page, max_age_days=30).unusable_because == "older than 30 days"
    assert read(**page, max_age_days=68).entries


def test_a_year_in_a_restaurants_name_is_no_date():
    assert names(read("# 2020 Supper Club\n\n12 Mill St, Springfield")) == ["2020 Supper Club"]


def test_only_web_addresses_become_links():
    links = "[Website](javascript:alert(1)) [Book a table](/book) [Website](http://[broken)"
    (entry,) = read(f"# Alder\n\n12 Mill St\n\n{links}").entries
    assert (entry.facts.website, entry.facts.booking_link) == (None, None)


def test_hard_wrapped_prose_and_windows_line_ends_read_the_same():
    wrapped = PROSE.replace(" full by", "\nfull by")
    (entry,) = read(f"# Alder\n\n12 Mill St\n\n{wrapped}".replace("\n", "\r\n")).entries
    assert entry.text == PROSE


FRAGMENTS = st.sampled_from(
    [
        *(
            "# ",
            "## ",
            "[## ",
            "**",
            "1. ",
            "#0 ",
            "* ",
            "[",
            "](",
            ")",
            "(",
            "![](",
            "|",
            ",",
            ": ",
        ),
        *(
            "\n",
            "\n\n",
            "\n## Alder\n",
            "\n# Best Openings\n",
            "\n## May 0000\n",
            "---",
            " ",
            "&#0;",
        ),
        *("Alder", "12 Mill St", "$$", "Mon-Fri", "25-99pm", "closed", "9.9", "9/0", "★☆", PROSE),
        *(
            "February 31, 2026",
            "https://[",
            "?lat=99.9&lon=999.9",
            "New to the list (2/30): ",
            "ſep",
        ),
    ]
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(FRAGMENTS, max_size=60).map("".join))
def test_any_text_can_be_read_and_every_quote_is_its_entrys_own(text):
    reading = read(text)
    assert pickle.loads(pickle.dumps(reading)) == reading
    for entry in reading.entries:
        assert entry.name.strip()
        assert (pick_quote(entry) or "") in entry.text


def test_the_sample_reads_whole():
    pages = saved_pages(Path(agent.catalogue.__file__).parent / "sample").values()
    entries = [entry for page in pages for entry in read_page(page, 365).entries]
    assert len({entry.name for entry in entries}) == 19
    assert all(entry.text and entry.facts.address for entry in entries)


@pytest.mark.parametrize(
    ("name", "precision", "recall"), [("pages", 1, 1), ("pages-elsewhere", 0.97, 0.85)]
)
def test_real_pages_meet_the_targets(name, precision, recall):
    answers = json.loads(shared(f"data/{name}.answers.json").read_text(encoding="utf-8"))
    pages = saved_pages(shared(f"data/{name}"))
    result = score({file: read_page(page, 365).entries for file, page in pages.items()}, answers)
    assert result.precision >= precision
    assert fmean(result.recalls) >= recall
    assert result.counts["facts missed"] <= 0.05 * result.counts["facts right"]
    assert result.counts["facts wrong"] == 0


def test_a_neighbours_star_is_not_taken_even_when_no_heading_says_nearby():
    text = (
        "# Alder\n![](/bib-gourmand.svg)\n## Location\n![](/1star.svg)\n### [Quince](/q)\n$ · Thai"
    )
    (entry,) = read(text, url="https://michelin.example/restaurant/alder").entries
    assert (entry.award, entry.facts.price) == ("Bib Gourmand", None)
