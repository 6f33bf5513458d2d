from datetime import date

import pytest

from agent.catalogue.ranking import Taste, in_card_order
from agent.domain.lists import Entry, Values, Visit
from agent.domain.pages import PageKind
from tests.agent.catalogue.invented import TODAY, mention, restaurant

NO_TASTE = Taste()


def cards(*places, taste=NO_TASTE):
    names = {place.id: place.name for place in places}
    offers = in_card_order(places, taste=taste, today=TODAY)
    return {names[offer.restaurant_id]: offer for offer in offers}


def agreed(name):
    return restaurant(name, mention("Fork"), mention("Owl"))


def opened(name, month):
    return restaurant(name, mention(opened=month, opening_month_known=True))


def listed(cuisine, rating=None):
    visits = (Visit(rating=rating),) if rating else ()
    return Entry(id=1, list_id=1, own=Values(name="Ours", cuisine=cuisine, visits=visits))


def test_agreement_beats_one_lone_five_and_the_card_says_so():
    favoured = restaurant("Birch", *(mention(each, PageKind.PLACE) for each in ("Fork", "Owl")))
    offers = cards(restaurant("Alder", mention(award="Two Stars")), favoured)
    assert [(name, offer.standing) for name, offer in offers.items()] == [
        ("Birch", "Two guides agree"),
        ("Alder", "One guide’s pick so far"),
    ]


def test_news_of_an_opening_is_neither_agreement_nor_a_bad_mark():
    noticed = restaurant("Birch", mention(score=8.4), mention("Owl", PageKind.OPENINGS))
    offers = cards(restaurant("Alder"), noticed, agreed("Cedar"))
    assert list(offers) == ["Cedar", "Birch", "Alder"]


def test_ties_break_by_award_then_score_then_recency():
    places = [
        restaurant("Old", mention(position=1, dated=date(2025, 5, 1))),
        restaurant("Recent", mention(position=1, dated=date(2026, 1, 1))),
        restaurant("Scored", mention(position=1, score=9.0, dated=date(2025, 4, 1))),
        restaurant("Star", mention(award="One Star")),
        restaurant("Two", mention(award="Two Stars")),
    ]
    assert list(cards(*places)) == ["Two", "Star", "Scored", "Recent", "Old"]


def test_a_place_with_nothing_to_say_comes_last():
    mute = restaurant("Alder", mention(kind=PageKind.PLACE, award="One Star", text=""))
    assert list(cards(mute, restaurant("Birch", mention(score=6.0)))) == ["Birch", "Alder"]


def test_the_first_batch_holds_two_recent_openings_and_a_run_offers_25():
    established = [agreed(f"Table {number:02}") for number in range(30)]
    new = [opened("Spring", date(2025, 5, 1)), opened("Winter", date(2026, 1, 1))]
    offers = cards(*established, *new, opened("Yule", date(2025, 12, 1)))
    assert list(offers)[2:6] == ["Table 02", "Winter", "Yule", "Table 03"]
    assert offers["Winter"].standing.endswith("moved up as a new opening")
    assert len(offers) == 25


@pytest.mark.parametrize(
    ("said", "news"),
    [
        ({"opened": date(2025, 10, 1), "opening_month_known": True}, "Newly opened, October 2025"),
        ({"opened": date(2026, 2, 3)}, "Newly opened, as of February 2026"),
        ({"newly_listed": "fall 2025"}, "Newly listed by Fork, fall 2025"),
        ({"dated": date(2025, 11, 18)}, "Listed by Fork, November 2025"),
        ({"opened": date(2024, 1, 1), "opening_month_known": True}, None),
    ],
)
def test_a_card_tells_newly_opened_from_newly_listed(said, news):
    assert cards(restaurant("Alder", mention(**said)))["Alder"].news == news


FRENCH = restaurant("Alder", mention(cuisine="French", text="A tasting menu with a Korean glaze."))
KOREAN = restaurant("Birch", mention(cuisine="Korean", tags=("Rooftop",), neighbourhood="Old Town"))


@pytest.mark.parametrize(
    ("taste", "because"),
    [
        (Taste.learnt(likes=["Korean"]), "you like Korean"),
        (Taste.learnt(likes=["asian food"]), "you like asian food"),
        (Taste.learnt(likes=["rooftops"]), "you like rooftops"),
        (Taste.learnt(likes=["Old Town"]), "you like Old Town"),
        (Taste.learnt(dislikes=["tasting menus"]), "lower, as you avoid tasting menus"),
        (Taste.learnt(entries=[listed("Korean")]), "like places on your list"),
        (Taste.learnt(entries=[listed("French", rating=1)]), "weren’t for you"),
        (Taste.learnt(not_for_us=[restaurant("X", mention(cuisine="French"))]), "weren’t for you"),
    ],
)
def test_taste_changes_the_order_and_the_card_says_why(taste, because):
    assert list(cards(FRENCH, KOREAN)) == ["Alder", "Birch"]
    offers = cards(FRENCH, KOREAN, taste=taste)
    assert list(offers) == ["Birch", "Alder"]
    assert sum(offer.standing.endswith(because) for offer in offers.values()) == 1


def test_a_stated_like_outweighs_agreement_but_one_add_does_not():
    assert next(iter(cards(agreed("A"), KOREAN, taste=Taste(likes=("Korean",))))) == "Birch"
    taste = Taste.learnt(entries=[listed("Korean")])
    assert next(iter(cards(agreed("A"), KOREAN, taste=taste))) == "A"


def test_an_optional_tasting_menu_is_not_held_against_a_place():
    either = restaurant("Alder", mention(text="Order à la carte, or take the tasting menu."))
    assert Taste(dislikes=("tasting menus",)).appeal_of(either).amount == 0


def test_a_disliked_opening_is_not_moved_up():
    new = restaurant("New", mention(cuisine="Thai", opened=TODAY))
    established = [agreed(f"Table {number}") for number in range(6)]
    assert list(cards(new, *established, taste=Taste(dislikes=("Thai",))))[-1] == "New"
