"""The model here is a stand-in that says what each test scripts: this shows the guards."""

import json
from datetime import timedelta

import pytest
import time_machine

from agent.domain.lists import Values
from agent.values import now
from tests.guides import EATER, WASHINGTONIAN, guide

pytestmark = pytest.mark.channels("telegram")

TERN = Values(name="Tern", description="Fish by the river, cooked over a wood fire.")


@pytest.fixture
def settings(tavily, openai):
    return tavily.settings | openai.settings


async def test_a_place_outside_the_catalogue_is_looked_up_and_else_kept_by_name(chat, tavily):
    link = "https://resy.com/cities/dc/venues/old-oak"
    page = "12 Elm St NW, Washington, DC 20001\n\n$$$"
    tavily.publish(link, page, title="Old Oak", found_by="Old Oak")
    await (await chat.say("add Old Oak")).tap("Confirm")
    tavily.fail("search", 432)
    await (await chat.say("add Kinjo")).tap("Confirm")
    oak, kinjo = await chat.entries()
    assert (oak.values.price, oak.values.booking_website, oak.own.price) == ("$$$", link, None)
    assert (kinjo.name, kinjo.values.address) == ("Kinjo", None)


async def test_a_later_discovery_refreshes_ranks_and_keeps_what_a_person_set(chat, bot, tavily):
    await bot.restart(openai_api_key=None, lookup_credits=0)
    tavily.publish(EATER, guide("Tern", "Marrow"))
    await chat.say("/discover")
    await chat.say("add Tern, set its priority to 2, price to $ and description to Our place.")
    await chat.say("confirm")
    tavily.publish(WASHINGTONIAN, guide("Tern", "Marrow"))
    with time_machine.travel(now() + timedelta(days=1)):
        await chat.say("/discover")
    values = (await chat.entries())[0].values
    assert (values.priority, values.price, values.description) == (2, "$", "Our place.")
    assert set(values.source_ranks) == {"Eater DC", "Washingtonian"}
    assert "2.0 → 4." in (await chat.say("reset Tern's priority")).text


async def test_a_rewrite_keeps_only_what_is_known_and_builds_on_the_open_draft(chat, openai):
    await chat.has(TERN, "Marrow")
    (first,) = await chat.say("change Tern's description to River fish over a wood fire.")
    invented = "The wood fire earned a Michelin star. Fish by the river, like Marrow."
    openai.on("Rewrite", {"text": f"A wood fire cooks the river fish. {invented}"})
    asked = await chat.say("rewrite it to stress the wood fire")
    assert json.loads(openai.asked("Rewrite")[0])["text"] == "River fish over a wood fire."
    assert not first.labels
    await asked.tap("Confirm")
    assert (await chat.entries())[0].own.description == "A wood fire cooks the river fish."

    openai.on("Rewrite", {"text": invented})
    assert "without making things up" in (await chat.say("shorten it")).text


async def test_a_visit_that_only_a_model_heard_takes_one_confirm(chat, openai):
    await chat.has(TERN)
    openai.understands(do="visited", place="Tern", day="march 14", rating="8", note="so good")
    asked = await chat.say("Sam took me along to Tern back in march, the 14th, an 8, so good")
    assert not (await chat.entries())[0].own.visits
    await asked.tap("Confirm")
    (visit,) = (await chat.entries())[0].own.visits
    assert (f"{visit.on:%m-%d}", visit.rating, visit.note) == ("03-14", 4, "so good")
    assert visit.on <= now().date()


async def test_a_tip_keeps_its_words_and_settles_the_card(chat, openai):
    tern, _ = (await chat.is_offered("Tern", "Marrow")).cards
    tip = "dave at work says we HAVE to try these, get the fried chicken"
    openai.understands(do="add", places=["shown 1", "kinjo"], note=tip)
    await (await chat.say(f"{tip}: kinjo and that first one")).tap("Confirm")
    assert [(e.name, e.own.notes) for e in await chat.entries()] == [("Tern", tip), ("Kinjo", tip)]
    assert "Added by Ana" in tern.text


async def test_a_models_several_edits_share_one_confirm(chat, openai):
    await chat.has(TERN)
    openai.understands(
        {"do": "remove", "places": ["Tern"]},
        {"do": "add", "places": ["Kinjo"]},
        {"do": "edit", "place": "last", "field": "priority", "how": "set", "value": "top"},
    )
    (asked,) = await chat.say("out with Tern, in with Kinjo, straight to the top")
    await asked.tap("Confirm")
    assert [(e.name, e.own.priority) for e in await chat.entries()] == [("Kinjo", 5)]


@pytest.mark.parametrize(
    "correction", [{"do": "add", "places": ["Kinjo"]}, {"do": "remove", "places": ["Oak"]}]
)
async def test_a_models_correction_replaces_the_read_back(chat, openai, correction):
    openai.understands(do="add", places=["Kinjo", "Oak"])
    (first,) = await chat.say("Kinjo and Oak both look great")
    openai.understands(correction)
    await chat.say("hm, second thoughts about Oak")
    await chat.say("yes")
    assert not first.labels
    assert await chat.listed() == ["Kinjo"]


async def test_a_models_bad_value_or_invented_name_changes_nothing(chat, openai):
    await chat.has(TERN)
    openai.understands(do="visited", place="Tern", rating="15/10")
    assert "from 1 to 5" in (await chat.say("Tern earns fifteen from me")).text
    openai.understands(do="add", places=["Zanzibar Grill"])
    assert "Zanzibar" not in (await chat.say("somewhere new would be nice")).text
    assert [(each.name, each.revision) for each in await chat.entries()] == [("Tern", 0)]
