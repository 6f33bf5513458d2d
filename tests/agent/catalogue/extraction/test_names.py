"""Names that look like something else, and other things that look like names."""

from urllib.parse import quote

import pytest

from agent.domain.pages import Award, PageKind
from agent.text import fold
from tests.agent.catalogue.invented import PROSE, names, read

PLACES = ["Quince House", "Alder", "Maré"]
ODD = ["June", "Ramen", "How to Boil a Stone", "the fig & the wasp", "No. 4 Mill", "Nearby Noodles"]


def page_of(name):
    return f"https://guide.example/restaurant/{fold(name).replace(' ', '-')}"


def listing(layout, places=PLACES, title="The Best Restaurants in Springfield", **page):
    entries = (
        layout.format(n=n, name=name, text=PROSE, url=page_of(name), query=quote(name))
        for n, name in enumerate(places, 1)
    )
    return read(f"# {title}\n\n" + "\n\n".join(entries), **page)


@pytest.mark.parametrize("odd", ODD)
@pytest.mark.parametrize(
    "layout",
    ["[## {name}]({url})\n\n{n} Mill St\n\n{text}", "[{name}]({url})\nCuisine: Thai\n{text}"],
)
def test_an_odd_name_is_believed_where_it_links_to_its_own_page(layout, odd):
    places = ["Alder", odd, "Maré"]
    assert names(listing(layout, places)) == places


def test_an_odd_name_is_believed_where_its_address_searches_a_map_for_it():
    layout = "## {name}\n\n{text}\n\n[{n} Mill St](https://maps.example/?query={query})"
    assert names(listing(layout, ["Alder", "June", "Maré"])) == ["Alder", "June", "Maré"]


@pytest.mark.parametrize("odd", ODD)
def test_an_odd_name_is_believed_on_its_own_page(odd):
    assert names(read(f"# {odd}\n\n1 Mill St\n\n{PROSE}", url=page_of(odd))) == [odd]


def test_a_places_page_may_set_its_name_in_a_lower_heading():
    assert names(read(f"## Alder\n\n1 Mill St\n\n{PROSE}", url=page_of("Alder"))) == ["Alder"]


def test_a_headline_is_no_name_even_where_its_address_spells_it():
    url = "https://paper.example/reviews/alder-is-a-thrill"
    assert names(read(f"# Alder Is a Thrill\n\n{PROSE}", url=url)) == []
    teasers = f"## [Alder Is a Thrill]({url})\n\n{PROSE}\n\n" * 2
    assert names(read(f"# The Best Restaurants\n\n{teasers}")) == []


@pytest.mark.parametrize(
    "layout",
    [
        "[{name}]({url})\n\n{text}",
        "[{name}]({url}) (Thai)\n{text}",
        "## [{name}]({url}), Old Town\n\n{text}",
        "## {name}\n\n### Multiple locations\n\n{text}",
        "## {name}\n\n{n} Mill St (Old Town)\n\n{text}",
        "## {n} {name}\n\n{n} Mill St\n\n{text}",
        "## {name} in Old Town\n\n{n} Mill St\n\n{text}",
        "## For Oysters: {name}\n\n{n} Mill St\n\n{text}",
        "## Crab Toast at {name}\n\n{n} Mill St\n\n{text}",
        "**OLD TOWN** — Thai spot [{name}](/news/{n}) opened on Monday. {text} {n} Mill St.",
        "**Old Town:** Thai spot **{name}** has opened in Old Town. {text} {n} Mill St.",
    ],
)
def test_what_stands_beside_a_name_is_no_part_of_it(layout):
    assert names(listing(layout)) == PLACES


def test_numbers_that_do_not_count_on_belong_to_the_names():
    places = ["2 Figs", "801 Grill", "63 Mill"]
    assert names(listing("## {name}\n\n{n} Mill St\n\n{text}", places)) == places


def test_neighbourhoods_as_headings_are_no_restaurants():
    assert names(listing("## {name}\n\nThere is much to eat in {name}. {text}")) == []


def test_a_subheading_is_no_restaurant_though_the_article_ends_with_an_address():
    body = f"Alder is open. {PROSE}\n\n## Big Plans\n\n{PROSE}\n\n1 Mill St"
    assert names(read(f"# Inside Alder, Old Town’s New Thai Restaurant\n\n{body}")) == []


@pytest.mark.parametrize(
    "title", ["Where to Eat When All Else Is Closed", "Where to Eat Near the Museums"]
)
def test_a_guide_is_a_guide_whatever_else_its_title_mentions(title):
    reading = listing("## {name}\n\n{n} Mill St\n\n{text}", title=title)
    assert (reading.kind, names(reading)) == (PageKind.GUIDE, PLACES)


def test_a_writers_page_gives_nothing():
    reading = listing("## {name}\n\n$$\n\n{text}", url="https://paper.example/contributor/a-b")
    assert reading.unusable_because == "an index of headlines"


def test_an_awards_heading_may_name_its_city_and_year():
    title = "The MICHELIN Guide Is Here\n\nSee the stars.\n\n## Springfield’s 2026 Bib Gourmands"
    reading = listing("[{name}]({url})\nCuisine: Thai\n{text}", title=title)
    assert [entry.award for entry in reading.entries] == [Award.BIB_GOURMAND] * 3


@pytest.mark.parametrize("label", ["## {}", "**{}**"])
def test_an_award_does_not_run_on_under_a_label_that_is_not_known(label):
    first, second = (f"[{name}]({page_of(name)})\nCuisine: Thai\n{PROSE}" for name in PLACES[:2])
    parts = [label.format("Two Stars"), first, label.format("Worthy Newcomers"), second]
    reading = read("\n\n".join(["# The MICHELIN Guide Is Here", *parts]))
    assert [entry.award for entry in reading.entries] == [Award.TWO_STARS, None]


@pytest.mark.parametrize(
    "door", ["One Mill Circle", "Grand Hotel, 28 Mill St", "9 Mill St (rear)", "Mill & Main St."]
)
def test_a_line_that_ends_with_town_state_and_postcode_is_an_address(door):
    address = f"{door}, Springfield, IL, 62701, USA"
    (entry,) = read(f"# Alder\n\n{address}\n\n{PROSE}").entries
    assert (entry.facts.address, entry.facts.town) == (address, "Springfield")


def test_a_review_goes_on_after_a_box_of_links_and_heeds_a_notice_above_its_title():
    review = f"{PROSE} {PROSE} Order two."
    top = "This spot is permanently closed.\n\n# Alder Review"
    text = f"{top}\n\n#### Included In\n\n[Best Bars](/guides/bars)\n\n{review}"
    (entry,) = read(text, url="https://paper.example/reviews/alder").entries
    assert (entry.name, entry.closed) == ("Alder", True)
    assert review in entry.text


def test_a_bare_number_before_each_name_is_its_rank():
    reading = listing("## {n} {name}\n\n{n} Mill St\n\n{text}", title="Restaurants, Ranked")
    assert [entry.position for entry in reading.entries] == [1, 2, 3]
