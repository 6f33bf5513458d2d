"""Searching, as a conversation."""

import pytest

from agent.domain.lists import Values, Visit
from agent.domain.venues import HouseRules, Listing, VenueDetails
from agent.search.index import Index
from tests.agent.search.town import CIRCLE, DINNERS, north, place
from tests.standins.openai import OpenAI

on_telegram = pytest.mark.channels("telegram")
AT_THE_CIRCLE = (CIRCLE.latitude, CIRCLE.longitude)


def names(answer):
    return [message.name for message in answer if "Details" in message.labels]


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_a_whole_request_is_read_back_answered_and_refined(chat, town):
    await chat.has(
        Values(
            name="Casa Mia",
            cuisine="Italian",
            notes="Romantic, for anniversaries",
            neighbourhood="Dupont Circle",
        )
    )

    answer = await chat.say("Somewhere romantic and Italian near Dupont, open Friday at 8")

    own, best, _ = answer
    assert "romantic · Italian · near Dupont Circle · open Friday, March 5 at 8 pm" in own.text
    assert names(answer) == ["Casa Mia", "Lucciola", "Vespro"]
    assert "On your list" in own.text and "Add" not in own.labels
    assert "Hours unknown for Friday" in own.text
    assert "“Candlelit booths make it the most romantic room around.” — The Table" in best.text
    assert "$$$" in best.text and "Open Friday, March 5 at 8 pm" in best.text
    assert "Not on your list yet" in best.text
    assert best.labels == ["Add", "Details", "Map", "Book"]

    assert names(await chat.say("cheaper")) == ["Lucciola"]
    assert names(await chat.say("even if closed")) == ["Lucciola", "Nonna Pia"]
    thai = await chat.say("what about Thai")
    assert "romantic · Thai · $–$$$ · near Dupont Circle" in thai.text
    assert "No source says “romantic” of it." in thai.text


async def test_add_takes_effect_once_even_after_a_restart(chat, bot, town):
    [card] = (await chat.say("/search sushi")).cards
    data = card.buttons["Add"]
    await bot.restart()

    await card.tap("Add")

    assert await chat.listed() == ["Kurobune"]
    assert "Added by" in chat.messages.text
    if chat.platform.name != "terminal":
        assert "already on your list" in (await card.tap("Undo", data=data)).text
    assert "On your list" in (await chat.say("sushi")).text
    assert await chat.listed() == ["Kurobune"]


@on_telegram
async def test_add_settles_the_places_open_card_and_undo_opens_it_again(chat, town):
    [offered] = (await chat.is_offered("Kurobune")).cards
    [found] = (await chat.say("/search sushi")).cards
    await found.tap("Add")
    assert "Added by Ana" in offered.text and "Skip" not in offered.labels
    await found.tap("Undo")
    assert "Skip" in offered.labels and await chat.listed() == []


@on_telegram
async def test_add_does_not_double_a_place_that_was_typed_before_the_catalogue_had_it(chat, stock):
    await chat.has("the fennel")
    await stock(place("Fennel", "Oysters."))
    assert "already on your list" in (await (await chat.say("oysters")).tap("Add")).text
    assert await chat.listed() == ["the fennel"]


@on_telegram
async def test_more_repeats_nothing_and_says_when_it_widens(chat, stock):
    distances = [1, 2, 3, 4, 5, 6, 40, 70, 200]
    await stock(*(place(f"Taverna {km}", cuisine="Greek", km=km) for km in distances))
    assert "I don't know where you are" in (await chat.say("greek near me")).text

    first = await chat.say(location=AT_THE_CIRCLE)
    footer = first.offering("More")
    data = footer.buttons["More"]
    second = await footer.tap("More")

    assert names(first) == [f"Taverna {km}" for km in distances[:5]]
    assert len(first) == 5 and len(second) == 3 and "More" not in footer.labels
    assert "1 km from you · about 16 min on foot" in first.text
    assert names(second) == ["Taverna 6", "Taverna 40", "Taverna 70"]
    assert "Nothing more within 35 km of you, so I widened the search to 50 km" in second.text
    assert "widened the search to 80 km" in second.text
    assert not await second.cards[0].tap("Add", data=data)
    assert names(await chat.say("Taverna 200")) == ["Taverna 200"]


@on_telegram
async def test_the_count_is_honoured_up_to_ten(chat, stock):
    await stock(*(place(f"Taverna {number}", cuisine="Greek") for number in range(12)))
    for asked, count in {"greek": 5, "top 3 greek": 3, "show 10": 10, "show 50": 10}.items():
        assert len(names(await chat.say(asked))) == count


@on_telegram
async def test_near_me_and_closer_use_the_home_address(chat, bot, town):
    async with bot.transaction() as tx:
        home = await tx.lists.home()
        preferences = home.preferences.model_copy(update={"home": north(3.1)})
        await tx.lists.save(home.model_copy(update={"preferences": preferences}))

    assert names(await chat.say("japanese")) == ["Kurobune", "Ember & Rye"]
    closer = await chat.say("closer")

    assert names(closer) == ["Ember & Rye", "Kurobune"]
    assert "100 m from home" in closer.text
    assert names(await chat.say("somewhere within 1 km of me")) == ["Ember & Rye", "Vespro"]


@on_telegram
async def test_a_neighbourhood_stands_in_for_coordinates_and_a_number_may_be_a_name(chat, stock):
    await stock(
        place("1811 Tavern", neighbourhood="Shaw"),
        place("Fennel", cuisine="Greek", neighbourhood="Shaw"),
        place("Olive", cuisine="Greek", rank=5),
    )
    assert names(await chat.say("greek within 2 miles of Shaw")) == ["Fennel"]
    assert not names(await chat.say("greek within 300 m of Shaw"))
    assert names(await chat.say("greek near 1811 Tavern")) == ["Fennel", "Olive"]
    assert names(await chat.say("/search 1811")) == ["1811 Tavern"]


@on_telegram
async def test_a_card_names_its_town_only_outside_the_city(chat, stock):
    await stock(*(place(town[:4], cuisine="Greek", town=town) for town in ("Washington", "Vienna")))
    found = (await chat.say("greek")).text
    assert "Greek · Vienna" in found and "Greek · Washington" not in found


@on_telegram
async def test_no_match_names_the_filter_to_loosen_and_offers_a_discovery(chat, town):
    answer = await chat.say("Thai, $$$$")

    assert "Try loosening the price or the cuisine." in answer.text
    assert "Discover new places" in answer[0].labels
    assert names(await answer.tap("Any price")) == ["Saffron Boat"]


@on_telegram
async def test_a_diet_is_asserted_only_in_a_sources_words(chat, town):
    vegan = await chat.say("somewhere vegan")
    assert names(vegan) == ["Saffron Boat"]
    assert "“There is a separate vegan menu.” — The Table" in vegan.text
    assert "check any diet or allergy with the restaurant" in vegan.text

    nuts = await chat.say("Italian, I have a nut allergy")
    assert "I say “nut-free” only where a source does." in nuts.text
    assert "None says it of these, so ask the restaurant." in nuts.text
    assert (await chat.say("/search dairy-free Italian"))[0].labels == ["Discover new places"]


@on_telegram
async def test_what_people_ask_for(chat, town):
    await chat.has(Values(name="Bento Bar", cuisine="Japanese", visits=(Visit(),), price="$"))
    for asked, expected in {
        "Japanese we haven't been to": ["Kurobune", "Ember & Rye"],
        "Japanese but not sushi": ["Bento Bar", "Ember & Rye"],
        "no skewers": ["Bento Bar"],
        "Italian, cheapest first": ["Nonna Pia", "Lucciola", "Vespro"],
        "Italian under $100 a head, in Dupont Circle, with kids": ["Nonna Pia"],
        "a Michelin star": ["Lucciola"],
        "somewhere quiet": ["Kurobune"],
        "where can we sit outside": ["Saffron Boat"],
        "risotto": ["Vespro"],
        "luchiola": ["Lucciola"],
        "suhsi": ["Kurobune"],
        "somewhere in Navy Yard or Dupont, $$": ["Nonna Pia", "Saffron Boat"],
    }.items():
        assert names(await chat.say(asked)) == expected, asked


@on_telegram
async def test_open_places_come_before_unknown_hours_and_closed_ones_are_left_out(chat, stock):
    await stock(
        place("Unlisted", cuisine="Greek", rank=5),
        place("Mondays", cuisine="Greek", hours="Mo 17:00-22:00", rank=4.5),
        place("Lunches", cuisine="Greek", hours="11:00-15:00", rank=4),
        place("Dinners", cuisine="Greek", hours=DINNERS, rank=3),
    )
    for asked in ("greek open now", "greek tonight"):
        assert names(await chat.say(asked)) == ["Dinners", "Unlisted", "Lunches"]


@on_telegram
async def test_the_weekly_scout_can_be_stopped_just_after_a_search(chat, town):
    await chat.say("weekly scout Friday")
    await chat.say("Italian")
    assert "Weekly scout: off" in (await chat.say("no more weekly updates")).text
    assert "Lucciola" in names(await chat.say("pasta for our weekly date night"))


@on_telegram
async def test_a_place_that_is_named_for_a_mood_can_be_booked(chat, town):
    assert "Feast" in (await chat.say("book Feast for 2")).text
    await chat.say("cancel")
    assert "Looking for: sushi" in (await chat.say("book Sushi for 2")).text


@on_telegram
async def test_surprise_me_picks_one(chat, town):
    first = await chat.say("surprise me")
    second, third = await chat.say("more"), await chat.say("another one")
    assert len({*names(first), *names(second), *names(third)}) == 3
    assert len(names(first)) == 1


@on_telegram
async def test_what_is_no_search_is_left_alone_and_a_bad_one_is_told_why(chat, town):
    for said in (
        "asdf qwer",
        "we loved Vespro",
        "merry christmas",
        "you're so sweet",
        "what's the weather tomorrow",
        "don't remove the Italian place",
        "don't find new restaurants",
        "stop sending me places",
        "update the price to $$",
        "the sushi was cold",
        "sounds fine",
        "running 15 late",
        "my visa card was declined, what do I do",
        "I'm allergic to shellfish",
    ):
        assert "Looking for" not in (await chat.say(said)).text
    assert "no such date" in (await chat.say("sushi on February 30")).text
    assert "under 300 characters" in (await chat.say("/search " + "sushi " * 60)).text
    assert "in the mood for" in (await chat.say("/search")).text
    assert "Nothing I know of" in (await chat.say("/search xylophone' & | <-> !")).text


@on_telegram
async def test_an_empty_catalogue_offers_a_discovery(chat):
    assert (await chat.say("/search thai"))[0].labels == ["Discover new places"]


@on_telegram
@pytest.mark.settings(access="open")
async def test_another_list_sees_neither_our_notes_nor_our_searches(chat, stranger, town):
    await chat.has(Values(name="Casa Mia", notes="Ask for the truffles"))
    ours = await chat.say("/search sushi")

    assert not names(await stranger.say("/search truffles"))
    theirs = await stranger.say("/search sushi")
    forged = await theirs.cards[0].tap("Add", data=ours.cards[0].buttons["Add"])

    assert "no longer have that search" in forged.text
    assert (await chat.listed(), await stranger.listed()) == (["Casa Mia"], [])


class TestWithAModel:
    @pytest.fixture
    async def model(self):
        async with OpenAI() as model:
            yield model

    @pytest.fixture
    def settings(self, model):
        return model.settings

    @on_telegram
    async def test_a_search_that_the_rules_understand_makes_no_model_call(self, chat, town, model):
        for asked in ("romantic Italian open Friday at 8", "cheaper", "Vespro"):
            assert "Details" in (await chat.say(asked))[-1].labels
        assert not model.calls

        await chat.say("scrap that dreadful Italian one")
        assert model.calls


@on_telegram
async def test_without_the_model_file_the_operator_is_told_and_keywords_answer(chat, bot, town):
    assert any("keywords alone" in notice for notice in bot.bot.features.notices)
    assert names(await chat.say("/search skewers")) == ["Ember & Rye"]


@on_telegram
async def test_something_like_a_place_finds_others_that_resemble_it(chat, town):
    answer = await chat.say("something like Luciola")
    assert "Looking for: like Lucciola" in answer.text
    assert sorted(names(answer)[:2]) == ["Nonna Pia", "Vespro"]
    assert "Lucciola" not in names(answer)

    assert names(await chat.say("Italian similar to Lucciola but cheaper")) == ["Nonna Pia"]
    assert "like Nonna Pia" in (await chat.say("more like 1")).text
    assert "like Nonna Pia · outdoor seats" in (await chat.say("with a patio")).text
    assert names(await chat.say("we loved Kurobune, anything similar?"))[0] == "Ember & Rye"
    assert names(await chat.say("I'd like Kurobune")) == ["Kurobune"]
    assert "like Kurobune" in (await chat.say("anything similar?")).text
    assert "Looking for: pasta" in (await chat.say("something like pasta")).text


@on_telegram
async def test_starting_over_forgets_the_last_search(chat, town):
    await chat.say("Italian")
    assert "What are you in the mood for?" in (await chat.say("start over")).text
    assert "Looking for: under $50" in (await chat.say("under $50"))[0].text


@on_telegram
async def test_a_follow_up_that_ignores_where_are_you_is_not_asked_again(chat, town):
    await chat.say("Italian")
    assert "I don't know where you are" in (await chat.say("closer")).text
    assert names(await chat.say("under $50")) == ["Nonna Pia"]


@on_telegram
async def test_nothing_like_a_place_finds_those_that_differ(chat, town):
    for asked in ("nothing like Lucciola", "I don't want anything similar to Luciola"):
        answer = await chat.say(asked)
        assert "Looking for: unlike Lucciola" in answer.text
        assert sorted(names(answer)) == ["Ember & Rye", "Kurobune", "Saffron Boat"]
    assert names(await chat.say("Japanese, different from Kurobune")) == ["Ember & Rye"]
    assert "unlike Ember & Rye" in (await chat.say("not like 1")).text


@on_telegram
async def test_forgetting_a_filter_keeps_the_others(chat, town):
    await chat.has("Dupont Grill")
    assert not names(await chat.say("Italian in Dupont with a patio, $$$$"))
    assert not names(await chat.say("never mind the patio"))
    assert names(await chat.say("forget Dupont")) == ["Vespro"]
    assert len(names(await chat.say("drop the price"))) == 3
    assert names(await chat.say("forget Italian, what about Thai")) == ["Saffron Boat"]
    assert "outdoor" not in (await chat.say("forget the patio")).text
    assert await chat.listed() == ["Dupont Grill"]


@on_telegram
async def test_either_of_two_needs_will_do(chat, town):
    answer = await chat.say("somewhere vegan or quiet")
    assert "Looking for: vegan or quiet" in answer.text
    assert sorted(names(answer)) == ["Kurobune", "Saffron Boat"]


@on_telegram
async def test_typed_words_never_press_an_older_searchs_button(chat, town):
    await chat.say("top 1 Italian")
    older = await chat.say("Thai, $$$$")
    assert names(await chat.say("Japanese, $$")) == ["Ember & Rye"]

    assert names(await chat.say("any price")) == ["Kurobune", "Ember & Rye"]
    assert "That's all of them" in (await chat.say("another")).text
    assert names(await older.tap("Any price")) == ["Saffron Boat"]


@on_telegram
async def test_adding_a_card_keeps_its_heading_and_its_more(chat, stock):
    await stock(*(place(f"Taverna {letter}", cuisine="Greek") for letter in "ABC"))
    first, last = await chat.say("top 2 greek")

    await first.tap("Add")
    await last.tap("Add")

    assert "Looking for: Greek" in first.text and "Added by" in first.text
    assert "Added by" in last.text
    assert "That's all of them" in (await last.tap("More"))[-1].text
    assert "Added by" in last.text and last.labels == ["Undo", "Details", "Map", "Book"]
    assert (await chat.say("more options")).text == "That's all of them."


@on_telegram
async def test_a_follow_up_in_a_full_sentence_keeps_the_earlier_filters(chat, town):
    await chat.say("cheap Thai")
    assert names(await chat.say("how about Italian food instead, please")) == ["Nonna Pia"]
    moved = await chat.say("I prefer to eat in Dupont")
    assert "Looking for: Italian · $–$$ · in Dupont Circle" in moved.text


@on_telegram
async def test_asked_for_availability_it_gives_those_open_and_says_what_it_cannot_see(chat):
    await chat.has(
        Values(name="Fennel", hours=DINNERS, booking_website="https://fennel.example/book"),
        Values(name="Mondays", hours="Mo 17:00-22:00"),
    )
    answer = await chat.say("Which restaurants on my list have availability Friday at 8?")
    assert names(answer) == ["Fennel"]
    assert "I can't see their tables" in answer.text and "Check for a table" in answer.text


@on_telegram
@pytest.mark.parametrize("party", ["", " for 4"])
async def test_book_keeps_the_time_and_party_that_were_searched_for(chat, town, party):
    [card] = await chat.say(f"sushi{party} on Friday at 8")
    answer = await card.tap("Book")
    booked = answer if party else await chat.say("4")
    assert "Friday, March 5" in booked.text and "8 pm" in booked.text and "4" in booked.text


@on_telegram
@pytest.mark.settings(access="guests")
async def test_a_guest_is_offered_the_nearest_venues_and_told_what_each_lacks(chat, stranger, bot):
    await chat.say("hello")
    described = {"Anchor": "A loud bar.", "Corte": "A quiet room, and a patio."}
    async with bot.transaction() as tx:
        for name, description in described.items():
            rules = HouseRules(hours="17:00-22:00")
            venue = VenueDetails(name=name, timezone="UTC", description=description, rules=rules)
            await tx.house.venues.add(Listing(details=venue))

    best, other = await stranger.say(
        "I need a quiet table for 4, kid-friendly, with outdoor seating"
    )

    assert (best.name, other.name) == ("Corte", "Anchor")
    assert "Not known to have: good with children." in best.text
    assert "Not known to have: outdoor seats, good with children, quiet." in other.text
    assert best.buttons["Book"].endswith(".4")
    assert not names(await stranger.say("somewhere vegan with a patio"))


@on_telegram
async def test_more_after_a_name_is_no_follow_up_and_a_sentence_may_be_one(chat, town):
    await chat.say("Vespro")
    assert (await chat.say("more options")).text == "That's all of them."
    await chat.say("Italian")
    assert "romantic · Italian" in (await chat.say("it should be romantic as well")).text


async def test_adding_and_booking_do_not_load_the_index(chat, town, monkeypatch):
    await chat.has("Thai Square")
    monkeypatch.delattr(Index, "scope")
    assert "Lucciola" in (await chat.say("add Lucciola")).text
    await (await chat.say("add Zorblat")).tap("Confirm")
    assert "Thai Square" in (await chat.say("book Thai Square tomorrow at 7pm for 2")).text
