"""Questions about one place, with no model."""

import pytest

from agent.domain.lists import Values
from agent.domain.venues import HouseRules, Listing, VenueDetails
from agent.search.requests import SearchRequest
from tests.agent.search.town import DINNERS, place

on_telegram = pytest.mark.channels("telegram")


async def test_tell_me_about_gives_stored_facts_with_their_source_and_date(chat, town):
    answer = await chat.say("Tell me about luciola")

    assert "“The pasta is rolled each morning.” — The Table" in answer.text
    assert "Address: 12 Quay St NW — The Table" in answer.text
    assert answer.text.count("3 Nov 2048") == 3
    monday = await chat.say("is it open on Monday?")
    assert "Lucciola is closed Monday, March 8." in monday.text
    assert "Tue–Sat 5–10 pm" in monday.text and "3 Nov 2048" in monday.text


@on_telegram
async def test_what_is_not_known_is_said_to_be_unknown(chat, town):
    await chat.has(Values(name="Casa Mia", phone="555 0100"))
    for asked, told in {
        "is Kurobune open Friday at 8": "is open Friday, March 5 at 8 pm",
        "is Kurobune open until 11?": "is closed today by 11 pm",
        "is Kurobune open": "is open now",
        "is Kurobune open late": "is closed late tonight",
        "tell me about Casa Mia": "No source that I've read describes it.\nPhone: 555 0100",
        "is Kurobune open for lunch": "is closed Wednesday, March 3 for lunch",
        "is Saffron Boat open tonight": "I don't know whether Saffron Boat is open tonight",
        "what time does Casa Mia close": "Phone: 555 0100 — your list",
        "where is Vespro": "I have no address for Vespro.",
        "how much is Vespro": "Price: $$$$",
        "is Old Harbour open": "reported closed for good",
        "tell me about Zorro's Cafe": "I don't know a place called “Zorro's Cafe”.",
        "tell me about Zorro's": "I don't know a place called “Zorro's”.",
    }.items():
        assert told in (await chat.say(asked)).text, asked


@on_telegram
async def test_any_other_question_gets_a_sources_words_or_is_told_that_there_are_none(chat, town):
    for asked, told in {
        "does Saffron Boat have a patio?": "“Sit on the patio in June.” — The Table",
        "do they have vegan options": "check any diet or allergy with the restaurant",
        "is Kurobune good for vegans?": "“Vegans should look elsewhere.”",
        "is there pasta at luciola": "“The pasta is rolled each morning.” — The Table",
        "what kind of food is Ember & Rye": "Japanese · $$",
        "is Vespro expensive?": "Price: $$$$",
        "is Lucciola open on Mondays?": "Lucciola is closed Monday",
    }.items():
        assert told in (await chat.say(asked)).text, asked
    # It could be a restaurant's name or an area.
    unsure = await chat.say("is there sushi at the harbour")
    assert "Looking for" in (await unsure.tap(SearchRequest.summary())).text


@on_telegram
async def test_two_branches_get_a_question_and_the_answer_keeps_the_day(chat, stock):
    await stock(
        place("Fennel", neighbourhood="Shaw", hours=DINNERS),
        place("Fennel", neighbourhood="Navy Yard", hours="17:00-22:00"),
    )
    question = await chat.say("is Fennel open on Monday")
    assert "is open Monday" in (await question.tap("Fennel, Navy Yard")).text


@on_telegram
async def test_a_result_can_be_asked_about_by_its_number(chat, town):
    await chat.say("Japanese")
    assert "Skewers over charcoal" in (await chat.say("is the second one any good?")).text


@on_telegram
@pytest.mark.settings(access="guests")
async def test_a_guest_searches_and_asks_about_house_venues_and_nothing_else(
    chat, stranger, bot, town
):
    venue = VenueDetails(
        name="Corte",
        timezone="America/Los_Angeles",
        cuisine="Italian",
        address="4 Mill Lane",
        rules=HouseRules(hours="11:00-15:00"),
    )
    async with bot.transaction() as tx:
        await tx.house.venues.add(Listing(details=venue, menu=("Wild boar pappardelle",)))

    found = await stranger.say("/search pappardelle")
    assert "“Wild boar pappardelle” — its menu" in found.text
    assert found[0].labels == ["Details", "Map", "Book"]
    assert "Address: 4 Mill Lane" in (await found.tap("Details")).text
    assert "Corte is closed tonight" in (await stranger.say("is Corte open tonight")).text

    assert "Lucciola" not in (await stranger.say("Italian")).text
    assert "don't know a place" in (await stranger.say("tell me about Lucciola")).text
    assert "Quay" not in (await found[0].tap("Details", data=f"1:about:r{town[0]}")).text
    for_a_member = (await chat.say("top 10 Italian")).text
    assert "Corte" in for_a_member and "Lucciola" in for_a_member


@on_telegram
async def test_a_place_that_shuts_on_public_holidays_is_closed_on_one(chat, stock):
    await stock(place("Fennel", cuisine="Thai", hours="17:00-22:00; PH off"))
    answer = await chat.say("is Fennel open on May 31")
    assert "Fennel is closed Monday, May 31. That's a public holiday" in answer.text
    assert "Nothing I know of matches" in (await chat.say("Thai on May 31 at 8")).text
    assert "at 8 pm · public holiday" in (await chat.say("even if closed")).text


@on_telegram
async def test_a_practical_question_is_answered_to_the_point(chat, stock):
    await stock(
        place("Fennel", "Cod with a sharp dressing, in Linden Park.", phone="555 0100", km=2),
        place("Juniper", "There is valet parking. Jackets are the dress code.", km=0),
        place("Tern", "There is no parking at all."),
    )
    for asked, told in {
        "is there parking at Fennel?": "No source says “parking” of it, so ask the restaurant.\nPh",
        "what's the dress code?": "No source says “dress code” of it",
        "can i bring my dog to fennel": "No source says “dog” of it",
        "juniper parking?": "“There is valet parking.”",
        "whats the dress code at Juniper": "“Jackets are the dress code.”",
        "where can i park near Tern": "“There is no parking at all.”",
        "is there parking at Zorro's": "I don't know a place called “Zorro's”.",
        "how far is Fennel from Juniper": "2 km from Juniper",
        "how far is Tern from Juniper": "I can't tell how far that is.",
    }.items():
        assert told in (await chat.say(asked)).text, asked
    assert [card.name for card in (await chat.say("/search parking")).cards] == ["Juniper"]
