"""A model's help with a request that the rules cannot follow."""

import json

import pytest

from agent.search import glossing
from agent.search.glossing import Gloss, in_the_words_of
from agent.search.wish import Wish
from tests.agent.search.test_searching import names
from tests.agent.search.town import place
from tests.standins.openai import REFUSAL, OpenAI

pytestmark = pytest.mark.channels("telegram")
ALLUSION = "somewhere cheap that would suit a barbarian"
SKEWERS = {"wanted": ["Skewers"], "signs": ["smoke ring"]}


@pytest.fixture
async def model():
    async with OpenAI() as model:
        model.on("Gloss", SKEWERS)
        yield model


@pytest.fixture
def settings(model):
    return model.settings


async def test_an_allusion_is_searched_in_the_models_words_under_the_rules_filters(
    chat, town, stock, model
):
    await stock(
        place("Pit Stop", "Soup first. The ribs have a deep smoke ring.", price="$"),
        place("Gilt", "Skewers of wagyu.", price="$$$$"),
    )

    answer = await chat.say(ALLUSION)

    assert "Looking for: skewers · $–$$" in answer.text
    assert names(answer) == ["Ember & Rye", "Pit Stop"]
    assert "“The ribs have a deep smoke ring.” — The Table" in answer.text
    assert "No source says “skewers” of it." in answer.text
    assert [json.loads(each) for each in model.asked("Gloss")] == [{"request": ALLUSION}]


async def test_a_follow_up_keeps_the_gloss_until_it_asks_for_something_else(
    chat, town, stock, model
):
    await stock(place("Pit Stop", "The ribs have a deep smoke ring.", price="$"))
    model.on("Gloss", {"wanted": ["mammoth"], "signs": ["smoke ring"]})
    await chat.say(ALLUSION)

    assert names(await chat.say("cheapest first")) == ["Pit Stop"]
    assert names(await chat.say("what about curry")) == ["Saffron Boat"]
    assert len(model.asked("Gloss")) == 1


@pytest.mark.parametrize(
    "asked", ["/search paella", "/search cellar", "/search twenty pieces", "/search Kurobun"]
)
async def test_known_words_a_write_ups_own_and_names_cost_no_call(chat, town, model, asked):
    assert await chat.say(asked)
    assert not model.calls


@pytest.mark.parametrize("trouble", ["down", "declines", "slow", "says nothing"])
async def test_without_an_answer_the_words_given_are_searched(
    chat, town, model, trouble, monkeypatch
):
    if trouble == "down":
        model.fail("Gloss", 500)
    elif trouble == "slow":
        monkeypatch.setattr(glossing, "PATIENCE_SECONDS", 0)
    else:
        model.on("Gloss", REFUSAL if trouble == "declines" else {"wanted": [], "signs": ["pasta"]})

    answer = await chat.say("/search sushi for a barbarian")

    assert "Looking for: sushi barbarian" in answer.text
    assert names(answer) == ["Kurobune"]


async def test_a_half_understood_search_runs_when_no_model_can_route_it(chat, town, model):
    model.on("Gloss", {"wanted": ["sushi"], "signs": []})
    model.on("Routing", {"command": "none", "words": ""})
    assert not names(await chat.say("the sushi link won't load"))

    model.on("Routing", {"command": "remove", "words": "Thai"})
    assert names(await chat.say("sushi for a barbarian, I don't want Thai")) == ["Kurobune"]

    model.fail("Routing", 500, times=2)
    assert names(await chat.say("sushi for a barbarian")) == ["Kurobune"]


def test_a_gloss_brings_back_nothing_ruled_out_and_claims_no_diet():
    wish = Wish(words="barbarian", moods=("cozy",), cuisines=("thai",), shunned=("prawns",))
    gloss = Gloss(
        wanted=["king prawn", "Vegan", "cozy Thai", "a roast", "x" * 99, "ribs", "ale"],
        signs=["gluten-free buns", "prawns", "", "<b>Mead</b>", *"abcdefgh"],
    )
    assert in_the_words_of(gloss, wish) == wish.but(
        words="roast ribs", signs=("b mead b", *"abcde")
    )


def test_a_gloss_that_leaves_nothing_to_look_for_is_not_used():
    wish = Wish(words="barbarian")
    assert in_the_words_of(Gloss(wanted=["a good restaurant"], signs=["menu"]), wish) == wish


def test_a_dish_that_was_named_outlasts_a_gloss_that_forgets_it():
    gloss = Gloss(wanted=["hearty"], signs=[])
    assert in_the_words_of(gloss, Wish(words="sushi barbarian")).words == "hearty sushi"


def test_a_gloss_never_ranks_by_an_allergen():
    gloss = Gloss(wanted=["peanut noodles", "doughnuts"], signs=["tree nuts"])
    wish = Wish(words="barbarian", needs=("nuts",))
    assert in_the_words_of(gloss, wish) == wish.but(words="doughnuts")


async def test_a_sign_stands_for_the_words_and_not_for_a_mood(chat, stock, model):
    await stock(place("Ash", "A cozy room.", rank=3), place("Birch", "A smoke ring.", rank=5))
    model.on("Gloss", {"wanted": ["mammoth"], "signs": ["smoke ring"]})
    assert names(await chat.say("/search cozy barbarian"))[0] == "Ash"
