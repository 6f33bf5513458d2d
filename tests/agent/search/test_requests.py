"""A search whose request a model filled."""

import json

import pytest

from agent.errors import Refusal
from agent.search.parsing.query import parse_query
from agent.search.query import SearchQuery
from agent.search.request_filters import RequestFilters
from agent.search.requests import SearchRequest
from tests.agent.search.conftest import TUESDAY_EVENING as NOW
from tests.agent.search.test_conversations import names
from tests.agent.search.town import place
from tests.standins.openai import OpenAI

pytestmark = pytest.mark.channels("telegram")
AREAS = {"shaw", "dupont circle"}
ALLUSION = "somewhere cheap that would suit a barbarian"


@pytest.fixture
async def model():
    async with OpenAI() as model:
        yield model


@pytest.fixture
def settings(model):
    return model.settings


def filters_of(before="", **fields):
    earlier = parse_query(before, NOW, AREAS)
    return RequestFilters(NOW, AREAS).applied(SearchRequest(**fields), earlier)


@pytest.mark.parametrize(
    ("fields", "typed"),
    [
        ({"cuisines": ["Thai", "pizza"]}, "Thai or pizza"),
        ({"cuisines": ["Vegan", "Thai"]}, "vegan Thai"),
        ({"wanted": ["cozy", "oysters"]}, "cozy oysters"),
        ({"needs": ["vegan or halal", "patio"]}, "vegan or halal, with a patio"),
        ({"needs": ["shellfish"], "wanted": ["ramen"]}, "ramen, no shellfish"),
        ({"needs": ["live music"]}, "live music"),
        ({"without": ["Shaw", "sushi", "nuts"]}, "no sushi, no nuts, not in Shaw"),
        ({"price": "under $150 a head", "wanted": ["pasta"]}, "pasta under $150"),
        ({"where": "Shaw"}, "in Shaw"),
        ({"where": "the zoo"}, "near the zoo"),
        ({"where": "within 2 miles of me"}, "within 2 miles of me"),
        ({"when": "friday at 8", "party": 4}, "for 4 on Friday at 8"),
        ({"award": "Bib Gourmand", "visited": False}, "bib gourmand we haven't been to"),
        ({"listed": True, "order": "cheapest", "count": 50}, "top 10 cheapest on my list"),
        ({"order": "random"}, "surprise me"),
    ],
)
def test_a_model_can_set_whatever_can_be_typed(fields, typed):
    assert filters_of(**fields) == parse_query(typed, NOW, AREAS)


def test_a_refinement_drops_adds_and_keeps():
    before = "Thai in Shaw with a patio, under $50"
    refined = filters_of(before, drop=["patio", "price"], wanted=["cocktails"])
    assert refined == parse_query("Thai cocktails in Shaw", NOW, AREAS)


def test_what_cannot_be_used_is_named_and_leaves_the_dish_alone():
    query = filters_of("pasta", award="Golden Fork")
    assert query == SearchQuery(words="pasta", ignored=("Golden Fork",))


def test_nothing_ranks_by_an_allergen_a_diet_or_what_is_ruled_out():
    query = filters_of(
        needs=["nut-free"],
        without=["prawns"],
        wanted=["peanut noodles", "king prawn", "doughnuts"],
        signs=["gluten-free buns", "tree nuts", "prawns", "", *"abcdefgh"],
    )
    assert (query.words, query.signs) == ("doughnuts", tuple("abcdef"))
    assert query.ignored == ("peanut noodles", "king prawn")


def test_an_allergy_that_cannot_be_searched_by_is_refused():
    with pytest.raises(Refusal):
        filters_of(needs=["kiwi allergy"])


async def test_an_allusion_costs_one_call_and_outlasts_a_follow_up(chat, town, stock, model):
    await stock(
        place("Pit Stop", "Soup first. The ribs have a deep smoke ring.", price="$"),
        place("Gilt", "Skewers of wagyu.", price="$$$$"),
    )
    model.understands(do="search", wanted=["Skewers"], signs=["smoke ring"], price="cheap")

    answer = await chat.say(ALLUSION)

    assert "Looking for: skewers · $–$$" in answer.text
    assert names(answer) == ["Ember & Rye", "Pit Stop"]
    assert "“The ribs have a deep smoke ring.” — The Table" in answer.text
    assert "No source says “skewers” of it." in answer.text
    assert "Pit Stop" in names(await chat.say("cheapest first"))
    assert names(await chat.say("what about curry")) == ["Saffron Boat"]
    assert len(model.calls) == 1


async def test_the_model_is_told_the_last_search_and_may_refine_it(chat, town, model):
    await chat.say("Italian in Dupont")
    model.understands(do="search", refines=True, price="under $50")

    assert names(await chat.say("algo más barato, porfa")) == ["Nonna Pia"]
    assert json.loads(model.asked("Requests")[0])["last_search"] == "Italian · in dupont"

    model.understands(do="search", like="shown 1")
    assert "Looking for: like Nonna Pia\n" in (await chat.say("otro parecido al primero")).text
    model.understands(do="search", near="Kurobune", cuisines=["Thai"])
    assert "Thai · near Kurobune" in (await chat.say("tailandés cerca de Kurobune")).text


@pytest.mark.parametrize(
    "asked", ["/search paella", "/search cellar", "/search twenty pieces", "/search Kurobun"]
)
async def test_known_words_a_write_ups_own_and_names_cost_no_call(chat, town, model, asked):
    assert await chat.say(asked)
    assert not model.calls


async def test_without_an_answer_the_words_given_are_searched(chat, town, model):
    model.fail("Requests", 500, times=2)

    answer = await chat.say("/search sushi for a barbarian")

    assert "Looking for: sushi barbarian" in answer.text
    assert names(answer) == ["Kurobune"]


async def test_a_sign_stands_for_the_words_and_not_for_a_mood(chat, stock, model):
    await stock(place("Ash", "A cozy room.", rank=3), place("Birch", "A smoke ring.", rank=5))
    model.understands(do="search", wanted=["cozy", "mammoth"], signs=["smoke ring"])
    assert names(await chat.say("/search cozy barbarian"))[0] == "Ash"
