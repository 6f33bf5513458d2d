import pytest

from agent.discovery.cards.repository import Card
from agent.discovery.cards.wording import open_card
from agent.domain.pages import PageKind
from agent.domain.restaurants import Offer
from tests.agent.catalogue.invented import PROSE, mention, restaurant
from tests.harness import profile

PHOTO = "https://fork.example/bream.jpg"


def lines_of(*mentions):
    place = restaurant("Alder", *mentions)
    card = Card(id=1, list_id=1, offer=Offer(restaurant_id=place.id), state="open", number=1)
    return open_card(card, place).text.splitlines()


@pytest.mark.parametrize(
    ("mentions", "heading"),
    [
        ([mention(award="One Star")], "1. Alder · 5.0 from one guide"),
        ([mention(award="One Star"), mention("Owl")], "1. Alder · 4.5 from two guides"),
        ([mention(kind=PageKind.OPENINGS)], "1. Alder"),
    ],
)
def test_the_number_says_what_it_rests_on(mentions, heading):
    assert lines_of(*mentions)[0] == heading


def test_what_to_order_follows_the_blurb_and_does_not_repeat_it():
    lines = lines_of(mention(dishes=("whole fish", "crab rice", "the flan")))
    assert lines[1:3] == [PROSE, "Order: crab rice; the flan"]


@pytest.mark.parametrize(
    ("address", "street"),
    [
        ("14 Elm St (at Oak Ave), Springfield, IL", "14 Elm St"),
        ("12, rue Vivienne, 75002 Paris", "12, rue Vivienne"),
        ("Calle de Atocha, 34, 28012 Madrid", "Calle de Atocha, 34"),
        ("Torstraße 173, 10115 Berlin", "Torstraße 173"),
    ],
)
def test_a_price_and_a_street_are_shown_as_printed(address, street):
    assert lines_of(mention(address=address, price="€45–60"))[1] == f"€45–60 · {street}"


@pytest.mark.channels("telegram", "slack")
async def test_a_picture_shows_until_the_card_is_decided_and_never_costs_the_card(chat):
    gone = profile("Marlowe").but(picture="https://fork.example/missing.jpg")
    first, second = (await chat.is_offered(profile("Juniper").but(picture=PHOTO), gone)).cards
    assert (first.shown.picture_url, second.shown.picture_url) == (PHOTO, None)
    for card in (first, second):
        await card.tap("Add")
        assert ("Added by Ana" in card.text, card.shown.picture_url) == (True, None)
        await card.tap("Undo")
        assert card.labels == ["Add", "Skip", "Details"]
    assert first.shown.picture_url == PHOTO
