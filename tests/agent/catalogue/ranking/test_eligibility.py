import pytest

from agent.catalogue.ranking import left_out_because, profile_of
from agent.domain.geo import Point
from agent.domain.pages import PageKind
from agent.domain.restaurants import Judgement
from tests.agent.catalogue.invented import mention

WASHINGTON = Point(latitude=38.9, longitude=-77.03)
CHAIN = "Alder is a Texas-based chain of salad bars."


def reason(*mentions, **settings):
    usual = {"minimum_rank": 2, "centre": WASHINGTON, "radius_km": 50, "include_unvisited": False}
    return left_out_because(profile_of(mentions), **usual | settings)


def test_a_closure_names_who_reported_it():
    assert reason(mention(), mention("Owl", closed=True)) == "reported closed by Owl"


def test_only_a_place_known_to_be_far_away_is_outside_the_area():
    far = mention(town="Washington", region="VA", point=Point(latitude=38.71, longitude=-78.16))
    assert reason(far) == "outside the area: Washington, VA, 100 km away"
    assert reason(mention(town="Chicago", region="IL")) == "outside the area: Chicago, IL"
    assert reason(far, radius_km=150) is None
    assert reason(far, centre=None) is None
    assert reason(mention(town="Fairfax", region="VA")) is None


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ({"text": CHAIN}, "a chain"),
        ({"text": "Alder, the Korean-inspired chain, has arrived."}, "a chain"),
        ({"text": "This fast-casual spot does good wraps."}, "fast casual or counter service"),
        ({"text": "You build your own grain bowl here."}, "fast casual or counter service"),
        ({"cuisine": "Bakery/Cafe"}, "a bakery or café"),
        ({"name": "Alder Bagels"}, "a bakery or café"),
        ({"price": "$"}, "priced $"),
        ({"judgement": Judgement(merit=4, upscale=False)}, "a casual place"),
    ],
)
def test_what_is_not_upscale_is_left_out(said, kind):
    assert reason(mention(**said)) == f"not upscale: {kind}"


@pytest.mark.parametrize(
    "said",
    [
        {"text": "Alder is a bistro from the team behind a bakery."},
        {"text": "Alder is a bakery by day and a dining room by night."},
        {"text": "Alder is a former coffee shop with a ten-seat counter."},
        {"text": "Alder is no chain. Next door is a bakery."},
        {"name": "Alder Diner", "cuisine": "American"},
        {"cuisine": "Bakery", "price": "$$$$"},
        {"price": "$", "award": "One Star"},
        {"text": CHAIN, "judgement": Judgement(merit=4, upscale=True)},
    ],
)
def test_a_passing_word_does_not_make_a_place_casual(said):
    assert reason(mention(**said)) is None


def test_unvisited_openings_come_only_on_request():
    opening = mention(kind=PageKind.OPENINGS)
    assert reason(opening) == "an opening that no publication has visited yet"
    assert reason(opening, include_unvisited=True, minimum_rank=4) is None
    assert reason(opening, mention()) is None


def test_the_minimum_rank_applies_only_to_a_place_that_has_one():
    assert reason(mention(), minimum_rank=4.5) == "ranked 4.0, below the minimum of 4.5"
    assert reason(mention(), minimum_rank=4) is None
    assert reason(mention(kind=PageKind.PLACE, text="")) is None
