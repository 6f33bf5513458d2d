from datetime import date

import pytest

from agent.catalogue.lookup import Lookup, findings_on
from agent.domain.cities import city_named
from agent.domain.pages import Facts, Page

RESY = "https://resy.com/cities/washington-dc/venues/quince-row"


def page(url, title, text=""):
    return Page(url=url, title=title, text=text, seen_on=date(2026, 3, 1))


def facts(*pages, address=None):
    return Lookup(findings=findings_on(pages, "Quince Row", city_named("DC"), address)).facts


def test_pages_that_agree_on_name_and_city_give_their_facts():
    assert facts(
        page(f"{RESY}?date=2026-03-01", "Book Your Quince Row Reservation Now on Resy", "$$$"),
        page(
            "https://quincerowdc.com/", "Quince Row", "Find us: 12 Elm St NW, Washington, DC 20001"
        ),
    ) == Facts(
        address="12 Elm St NW, Washington, DC 20001",
        town="Washington",
        region="DC",
        price="$$$",
        booking_link=RESY,
        website="https://quincerowdc.com/",
    )


@pytest.mark.parametrize(
    "other",
    [
        page("https://resy.com/cities/chicago/venues/quince-row", "Quince Row - Chicago", "$$"),
        page(f"{RESY}-bakery", "Quince Row Bakery - Washington DC", "$$"),
        page("https://quincerow.com", "Quince Row", "5 Washington St, Boston, MA 02108"),
        page("https://quincerow.com", "Quince Row, Washington", "5 Main St, Washington, GA 30673"),
        page("https://blog.example/dc", "Ten places like Quince Row in DC", "$$"),
        page("https://resy.com/cities/washington-dc/search", "Quince Row"),
        page("https://quincerow.menus.example", "Quince Row | Washington DC", "Mains $24, $1.50"),
    ],
)
def test_another_place_or_another_city_gives_nothing(other):
    assert facts(other) == Facts()


@pytest.mark.parametrize(
    ("city", "address", "price"),
    [
        ("Lisbon", "Rua das Flores 12, 1200-195 Lisboa", "€€€"),
        ("Paris", "12, rue Vivienne, 75002 Paris", "€€"),
        ("London", "40 Mill Road, London SE1 2BH", "££"),
    ],
)
def test_a_page_abroad_gives_its_address_and_price_as_printed(city, address, price):
    own = page("https://quincerow.com", "Quince Row", f"Address: {address}\n{price}\nSoup 9 €")
    [found] = findings_on([own], "Quince Row", city_named(city))
    assert (found.facts.address, found.facts.price) == (address, price)
    assert findings_on([own], "Quince Row", city_named("Porto")) == ()


def test_two_branches_give_nothing_unless_the_address_chooses():
    branches = (
        page(RESY, "Quince Row", "12 Elm St NW, Washington, DC"),
        page(f"{RESY}-wharf", "Quince Row - Wharf", "900 Pier Ave SW, Washington, DC"),
    )
    assert facts(*branches) == Facts()
    assert facts(*branches, address="900 Pier Avenue").booking_link == f"{RESY}-wharf"


def test_a_suburbs_page_counts_when_its_address_is_the_one_known():
    suburb = page("https://quincerow.com", "Quince Row", "40 Mill Rd, Arlington, VA 22201")
    assert facts(suburb) == Facts()
    assert facts(suburb, address="40 Mill Road").website == "https://quincerow.com"
