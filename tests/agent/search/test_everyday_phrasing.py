"""Whole sentences, in which an innocent word must set no filter and a refusal must not invert."""

import pytest

from agent.errors import Refusal
from agent.search.parsing.query import parse_query
from tests.agent.search.conftest import TUESDAY_EVENING as NOW

AREAS = {"dupont circle", "shaw", "park view"}
NO_FILTERS = {"words", "moods", "budget", "party"}
THAI, ITALIAN = {"cuisines": ("thai",)}, {"cuisines": ("italian",)}
NOT_ITALIAN = {"shunned": ("italian",)}


def wish_after(*said):
    query = None
    for text in said:
        query = parse_query(text, NOW, AREAS, refining=query)
    return query


def filters_of(*said):
    query = wish_after(*said)
    filters = query.model_dump(exclude_defaults=True, exclude=NO_FILTERS)
    return filters | ({"when": query.when.label} if query.when else {})


@pytest.mark.parametrize(
    "text",
    [
        *("I am hungry for tacos", "where am I going", "lunch in under 30 minutes"),
        *("mussels in white wine", "somewhere in front of a fire", "I have pasta in mind"),
        *("I've been craving ramen", "I haven't eaten all day", "something New York style"),
        *("doesn't have to be Michelin starred", "we don't need a patio", "parking not needed"),
        *("it doesn't have to be cheap", "budget is not an issue", "expensive is fine"),
        *("a table for up to 8 people", "max 20 people", "$1 oysters", "dinner with my gf"),
        *("4 star places", "three course dinner options", "group of 8 dinner ideas"),
        *("it's freezing outside, want ramen", "too cold to sit outside", "I'm not a vegan"),
        *("I don't want to sit outside", "baby octopus", "a Dutch baby", "a Chicago dog"),
        *("Chilean sea bass", "Irish coffee", "my Italian friend wants sushi", "outside the city"),
        *("we'd like a table in the sun", "sat at the bar", "now that I think of it, sushi"),
        *("I had great ramen last week and want more", "we have no allergies", "why not sushi"),
        *("it doesn't need to be super cheap", "somewhere not to be missed"),
        *("not necessarily Italian", "no parking needed", "we had Thai last night, more upscale"),
        *("I had oysters last night, where else does them", "friends from out of town"),
    ],
)
def test_innocent_words_set_no_filter(text):
    assert filters_of(text) == {}


@pytest.mark.parametrize(
    "text",
    [
        *("I don't want to eat Italian", "let's not do Italian", "we're not looking for Italian"),
        *("I do not really want Italian food", "not really in the mood for Italian"),
        *("I'm not feeling Italian", "not up for Italian", "any cuisine but Italian"),
        *("she won't eat Italian", "I dislike Italian", "exclude Italian"),
        "we had Italian yesterday so something else",
    ],
)
def test_a_refusal_is_never_taken_for_a_wish(text):
    assert filters_of(text) == NOT_ITALIAN


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I don't want Thai, sushi or Greek", {"shunned": ("thai", "sushi", "greek")}),
        ("anything except Thai and Indian", {"shunned": ("thai", "indian")}),
        ("no pork, beef or lamb", {"shunned": ("pork", "beef", "lamb")}),
        ("no pork, Thai or Lao", {"shunned": ("pork",), "cuisines": ("thai", "lao")}),
        ("not sushi, Thai", {"shunned": ("sushi",), **THAI}),
        ("no nuts, pizza or pasta", {"needs": ("nuts",)}),
        ("no pork, ramen or pho", {"shunned": ("pork",)}),
        ("no steak and eggs", {"shunned": ("steak",)}),
        ("not spicy, Thai or Lao", {"shunned": ("spicy",), "cuisines": ("thai", "lao")}),
        ("sick of Italian, Thai or Lao instead", {**NOT_ITALIAN, "cuisines": ("thai", "lao")}),
        ("rather than Italian, Thai or Lao", {**NOT_ITALIAN, "cuisines": ("thai", "lao")}),
        ("no nuts, pork or dairy", {"needs": ("dairy", "nuts"), "shunned": ("pork",)}),
        ("can't eat gluten, corn, or soy", {"needs": ("gluten", "soy"), "shunned": ("corn",)}),
        ("sensitive to gluten and dairy", {"needs": ("gluten", "dairy")}),
        ("somewhere we haven't eaten before", {"visited": False}),
        ("somewhere that isn't vegan", {"shunned": ("vegan",)}),
        ("Thai or other Asian", {"cuisines": ("thai", "asian")}),
        ("no nuts and vegan", {"needs": ("vegan", "nuts")}),
        ("not too quiet", {"shunned": ("quiet",)}),
        ("without the kids", {"shunned": ("kids",)}),
        ("kid free", {"shunned": ("kids",)}),
        ("non vegetarian Thai", {"shunned": ("vegetarian",), **THAI}),
        ("I had pizza last night, want Thai", THAI),
        ("I've been meaning to try Thai", THAI),
        ("skip places we've been", {"visited": False}),
        ("tasting menu minus the stuffiness", {"shunned": ("stuffy",)}),
        ("Thai or pizza", {**THAI, "or_else": ("pizza",)}),
        ("sushi or ramen or some Italian", {**ITALIAN, "or_else": ("sushi", "ramen")}),
        ("Italian pizza or pasta", ITALIAN),
    ],
)
def test_what_is_refused_is_told_from_what_is_wanted(text, expected):
    assert filters_of(text) == expected


@pytest.mark.parametrize(
    ("text", "need"),
    [
        ("I cannot eat gluten", "gluten"),
        ("gluten sensitive", "gluten"),
        ("my son can not have nuts", "nuts"),
        ("nothing with nuts", "nuts"),
        ("without any nuts", "nuts"),
        ("I have an allergy to nuts", "nuts"),
        ("no pork or peanuts", "nuts"),
        ("he can't do dairy", "dairy"),
        ("non-dairy", "dairy"),
        ("intolerant to lactose", "dairy"),
        ("I can't eat non-halal meat", "halal"),
        ("we don't eat non vegetarian food", "vegetarian"),
        ("nothing without gluten free options", "gluten"),
        ("I can't eat anything with gluten", "gluten"),
        ("dinner for my GF daughter", "gluten"),
        ("no allergies but shellfish", "shellfish"),
        ("I had halal Thai last night, so something else", "halal"),
        ("I'm not vegan but my wife is", "vegan"),
        ("she won't eat anything that's not halal", "halal"),
        ("I can't eat at places without vegan options", "vegan"),
        ("no pork or halal", "halal"),
        ("dairy is off limits for me", "dairy"),
        ("I can't eat meat", "vegetarian"),
        ("she is vegan but he isn't vegan", "vegan"),
    ],
)
def test_a_diet_is_heard_however_it_is_put(text, need):
    assert wish_after(text).needs == (need,)
    assert need not in wish_after(text).shunned


@pytest.mark.parametrize(
    ("text", "bands"),
    [
        ("I don't want anything expensive", (1, 3)),
        ("not so expensive", (1, 3)),
        ("no expensive places", (1, 3)),
        ("nothing high-end", (1, 3)),
        ("cheap but not too cheap", (2, 2)),
        ("I don't want to spend more than $50 a head", (1, 2)),
        ("we can't spend over $60 each", (1, 2)),
        ("it shouldn't cost more than $30", (1, 1)),
        ("under $120 for the two of us", (1, 2)),
        ("under $200 total for 4", (1, 2)),
        ("under $50 a head for two", (1, 2)),
        ("lunch under 10", (1, 1)),
        ("an $8 lunch", (1, 1)),
        ("splurge, budget is flexible", (3, 4)),
        ("we don't have a big budget", (1, 2)),
        ("somewhere for children under 10", None),
    ],
)
def test_a_price_is_read_the_right_way_round(text, bands):
    assert wish_after(text).bands == bands


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tomorrow at 8 am", {"when": "Wednesday, March 3 at 8 am"}),
        ("tomorrow at 7 a.m.", {"when": "Wednesday, March 3 at 7 am"}),
        ("still open at 11pm", {"when": "today at 11 pm"}),
        ("an hour from now", {"when": "today at 8 pm"}),
        ("open until 11", {"when": "today until 11 pm"}),
        ("open past 10", {"when": "today at 10 pm"}),
        ("open till 11 on Friday", {"when": "Friday, March 5 until 11 pm"}),
        ("open till 2 on Friday", {"when": "Saturday, March 6 until 2 am"}),
        ("open until 1", {"when": "Wednesday, March 3 until 1 am"}),
        ("brunch till 2 on Sunday", {"when": "Sunday, March 7 until 2 pm"}),
        ("open until 2:30 tomorrow", {"when": "Wednesday, March 3 until 2:30 pm"}),
        ("open until 3am Friday", {"when": "Saturday, March 6 until 3 am"}),
        ("open now, we have a show at 9", {"open_now": True}),
        ("now near me", {"open_now": True, "near_me": True}),
        ("not in Shaw, Dupont or Park View", {"shunned": ("dupont circle", "park view", "shaw")}),
        ("any time Saturday", {"when": "Saturday, March 6"}),
        ("within 1/2 mile", {"within_km": 0.8045}),
        ("within .5 km", {"within_km": 0.5}),
        ("within 500 metres", {"within_km": 0.5}),
        ("within four km", {"within_km": 4}),
        ("not too far from Dupont Circle", {"near": "dupont circle"}),
        ("a few blocks from Dupont", {"near": "dupont"}),
        ("closest to Dupont", {"near": "dupont", "order": "nearest"}),
        ("closest to me", {"near_me": True, "order": "nearest"}),
        ("in the Dupont area", {"near": "dupont", "inside": True}),
        ("Shaw or Dupont", {"near": "shaw or dupont", "inside": True}),
        ("recommend to me a place in Shaw", {"near": "shaw", "inside": True}),
        ("anywhere but Dupont Circle", {"shunned": ("dupont circle",)}),
        ("not near Dupont", {"shunned": ("dupont circle",)}),
        ("I don't want to go to Shaw", {"shunned": ("shaw",)}),
        ("somewhere outside Shaw", {"shunned": ("shaw",)}),
        ("at least one Michelin star", {"award": "star"}),
        ("two or three stars", {"award": "2 or 3 stars"}),
        ("Michelin star or Bib Gourmand", {"award": "star or bib"}),
    ],
)
def test_a_time_a_place_or_an_award_is_read_whole(text, expected):
    assert filters_of(text) == expected


@pytest.mark.parametrize(
    ("first", "then", "expected"),
    [
        ("Italian", "with good cocktails", ITALIAN),
        ("Italian", "sounds good but quieter", {**ITALIAN, "needs": ("quiet",)}),
        ("Italian", "make it for a big group", ITALIAN),
        ("Italian", "make it sushi", {}),
        ("Italian", "with tacos instead", {}),
        ("Italian", "brunch instead", {}),
        ("vegan", "and something for non vegans", {"needs": ("vegan",)}),
        ("vegan", "my husband is not a vegan", {"needs": ("vegan",)}),
        ("wheelchair access", "that one isn't wheelchair accessible", {"needs": ("wheelchair",)}),
        ("nut free", "these are not nut free", {"needs": ("nuts",)}),
        ("a patio", "I'd rather not sit outside", {}),
        ("halal", "that isn't halal", {"needs": ("halal",)}),
        ("Friday at 8", "a quiet dinner", {"needs": ("quiet",), "when": "Friday, March 5 at 8 pm"}),
        ("not in Shaw", "what about Shaw", {"near": "shaw", "inside": True}),
        ("Italian", "what about mofongo", {}),
        ("Thai Friday at 8", "what about lunch", {**THAI, "when": "Friday, March 5 for lunch"}),
        ("Friday at 8", "ok now Thai", {**THAI, "when": "Friday, March 5 at 8 pm"}),
        ("Italian in Shaw", "not in Shaw", {**ITALIAN, "shunned": ("shaw",)}),
        ("Italian with a patio", "no patio", {**ITALIAN, "shunned": ("patio",)}),
    ],
)
def test_a_follow_up_changes_only_what_it_speaks_of(first, then, expected):
    assert filters_of(first, then) == expected


@pytest.mark.parametrize(
    "text", ["no allergies except kiwi", "allergic to shellfish, strawberries and nuts"]
)
def test_an_allergy_that_cannot_be_searched_by_is_never_passed_over(text):
    with pytest.raises(Refusal):
        wish_after(text)


def test_with_adds_to_the_dishes_and_a_meal_takes_the_place_of_a_meal():
    assert wish_after("pizza", "with cocktails").words == "pizza cocktails"
    assert wish_after("brunch tacos", "what about breakfast").words == "tacos breakfast"
