from datetime import date

import pytest

from agent.catalogue.ranking import Taste, in_card_order
from agent.domain.lists import Entry, Values, Visit
from agent.domain.pages import PageKind
from agent.domain.restaurants import Judgement
from tests.agent.catalogue.invented import TODAY, mention, restaurant

NO_TASTE = Taste()


def cards(*places, taste=NO_TASTE):
    names = {place.id: place.name for place in places}
    offers = in_card_order(places, taste=taste, today=TODAY)
    return {names[offer.restaurant_id]: offer for offer in offers}


def agreed(name):
    return restaurant(name, mention("Fork"), mention("Owl"))


def opened(name, month, score=8.8):
    return restaurant(name, mention(opened=month, opening_month_known=True, score=score))


def listed(cuisine, rating=None):
    visits = (Visit(rating=rating),) if rating else ()
    return Entry(id=1, list_id=1, own=Values(name="Ours", cuisine=cuisine, visits=visits))


def test_agreement_beats_one_lone_five_and_the_card_says_so():
    offers = cards(restaurant("Alder", mention(award="Two Stars")), agreed("Birch"))
    assert [(name, offer.standing) for name, offer in offers.items()] == [
        ("Birch", "Two guides agree"),
        ("Alder", None),
    ]


def test_a_lukewarm_second_guide_helps_but_does_not_outweigh_a_star():
    noted = restaurant("Birch", mention(), mention("Owl", PageKind.PLACE))
    starred = restaurant("Cedar", mention(award="One Star"))
    assert list(cards(restaurant("Alder"), noted, starred)) == ["Cedar", "Birch", "Alder"]


def test_no_tie_falls_to_the_alphabet_or_to_the_order_of_the_page():
    places = [restaurant(f"{letter} Table") for letter in "ABCDEFGH"]
    assert list(cards(*places)) == list(cards(*reversed(places))) != [each.name for each in places]
    honoured = restaurant("Yew", mention(text="Its chef won a James Beard Award for this fish."))
    glowing = restaurant("Zest", mention(judgement=Judgement(merit=3.3, upscale=True)))
    assert list(cards(*places, honoured, glowing))[:2] == ["Zest", "Yew"]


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


def test_a_place_with_nothing_to_say_follows_its_equals_but_keeps_its_stars():
    mute = restaurant("Alder", mention(kind=PageKind.PLACE, award="Three Stars", text=""))
    starred = restaurant("Cedar", mention(award="One Star"))
    assert list(cards(mute, restaurant("Birch"), starred)) == ["Cedar", "Alder", "Birch"]


def test_the_first_batch_holds_two_recent_openings_and_a_run_offers_25():
    established = [agreed(f"Table {number:02}") for number in range(30)]
    new = [opened("Spring", date(2025, 5, 1)), opened("Winter", date(2026, 1, 1), score=8.9)]
    offers = cards(*established, *new, opened("Yule", date(2025, 12, 1)))
    assert list(offers)[3:5] == ["Winter", "Yule"]
    assert offers["Winter"].standing == "Moved up as a new opening"
    assert len(offers) == 25


def test_an_opening_with_one_lukewarm_mention_passes_no_place_that_two_guides_love():
    loved = [agreed(f"Loved {number}") for number in range(6)]
    scored = [restaurant(f"Scored {number}", mention(score=8.6)) for number in range(6)]
    new = opened("New", TODAY, score=None)
    assert list(cards(new, *loved, *scored)).index("New") == 6
    assert list(cards(new, *loved[:2], *scored)).index("New") == 4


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


FRENCH = restaurant(
    "Alder", mention(cuisine="French", score=8.0, text="A tasting menu with a Korean glaze.")
)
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
    assert (
        sum((offer.standing or "").lower().endswith(because.lower()) for offer in offers.values())
        == 1
    )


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
