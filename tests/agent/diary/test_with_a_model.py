import pytest

from tests.standins.openai import OpenAI


@pytest.fixture
async def openai():
    async with OpenAI() as running:
        yield running


@pytest.fixture
def settings(openai):
    return openai.settings


async def test_a_meal_that_only_a_model_heard_is_read_back_and_kept_whole(chat, openai, clock):
    await chat.has("Fig", "Tern")
    meal = {"dishes": ["cordero"], "company": ["Lupe"], "cost": "80 euros", "rating": "9/10"}
    openai.understands(do="visited", place="Fig", day="yesterday", better_than="Tern", **meal)
    asked = await chat.say("ayer cenamos cordero en Fig con Lupe, 80 euros, mejor que Tern, 9/10")
    assert "with Lupe · cordero · €80 · Ana 4.5/5" in asked.text
    await asked.tap("Confirm")
    openai.understands(do="visited", day="February 20", mark="correct day")
    await (await chat.say("perdón, fue el 20 de febrero")).tap("Confirm")
    openai.understands(do="diary", view="top", when="February")
    assert "1. Fig · 4.5/5 · better than Tern" in (await chat.say("lo mejor de febrero")).text


async def test_a_change_that_waits_for_a_yes_stays_on_the_trip_it_was_asked_for(
    chat, openai, clock
):
    openai.understands(do="trip", city="Lisbon", dates="March 12 to 14")
    await (await chat.say("estaremos en Lisboa del 12 al 14")).tap("Confirm")
    openai.understands(do="add", places=["Ramiro"])
    await (await chat.say("add Ramiro for the Lisbon trip")).tap("Confirm")
    openai.understands(do="visited", place="Ramiro", day="yesterday", rating="5")
    await (await chat.say("ayer Ramiro, un cinco")).tap("Confirm")
    assert "Ramiro · Mon 1 Mar 2049\nAna 5/5" in (await chat.say("/diary")).text
    assert await chat.listed() == []
