"""A city's map: fetched weekly, joined to our places, and searched after them."""

import asyncio
from datetime import timedelta

import pytest
import time_machine

from adapters.openstreetmap.overpass import Overpass
from agent.catalogue.map_data import city_maps
from agent.catalogue.map_data.city_maps import CityMaps
from agent.domain.cities import city_named
from agent.domain.lists import Values
from agent.values import now
from bot.parts import quotas
from tests.agent.search.town import CIRCLE, DINNERS, north, place

ALL_DAY = "Mo-Su 08:00-23:00"
HERE = (CIRCLE.latitude, CIRCLE.longitude)


@pytest.fixture
def settings(overpass):
    return overpass.settings


async def facts_after_upkeep(bot, *restaurant_ids, later=timedelta()):
    with time_machine.travel(now() + later):
        await bot.tick("search.upkeep")
    async with bot.transaction() as tx:
        return [each.facts for each in await tx.catalogue.restaurants(restaurant_ids, None)]


def names(answer):
    return [each.name for each in answer if "Details" in each.labels]


async def test_gaps_are_filled_from_one_query_and_credited(chat, bot, stock, overpass):
    tags = {"opening_hours": DINNERS, "website": "fennel.example"}
    overpass.map("Restaurant Fennel", CIRCLE, building=True, wheelchair="yes", **tags)
    overpass.map("Casa Mía", north(0.1), **tags)
    overpass.map("Dupont Circle", north(0.3), place="neighbourhood")
    [fennel] = await stock(place("Fennel", website="https://own.example"))
    await chat.has(Values(name="Casa Mia", hours="Mo 17:00-22:00"))

    [facts] = await facts_after_upkeep(bot, fennel)
    await bot.restart()
    await bot.tick("search.upkeep")

    assert (facts.point, facts.hours, facts.website) == (CIRCLE, DINNERS, "https://own.example")
    assert facts.neighbourhood == "Dupont Circle"
    [entry] = await chat.entries()
    assert (entry.values.point, entry.values.hours) == (north(0.1), "Mo 17:00-22:00")
    assert "© OpenStreetMap contributors, " in (await chat.say("is Fennel open")).text
    details = await (await chat.say("/list")).tap("About Casa Mia")
    assert "© OpenStreetMap contributors, 3 Mar 2049" in details.text
    assert "/maps/dir/" in details[0].buttons["Directions"]
    assert names(await chat.say("somewhere with wheelchair access")) == ["Fennel"]
    assert len(overpass.calls) == 1


async def test_next_weeks_map_replaces_what_this_weeks_gave(chat, bot, stock, overpass):
    changed = overpass.map("Fennel", CIRCLE, opening_hours=DINNERS, phone="555-0100")
    overpass.map("Alder", north(1), opening_hours=DINNERS)
    [fennel] = await stock(place("Fennel"))
    await chat.has("Alder")
    await bot.tick("search.upkeep")
    changed["opening_hours"] = ALL_DAY
    del changed["phone"]
    overpass.map("Alder", north(9))

    [early] = await facts_after_upkeep(bot, fennel, later=timedelta(days=6))
    [facts] = await facts_after_upkeep(bot, fennel, later=timedelta(days=8))

    assert (early.hours, facts.hours, facts.phone) == (DINNERS, ALL_DAY, None)
    [now_a_chain] = await chat.entries()
    assert (now_a_chain.values.point, now_a_chain.values.hours) == (None, None)


async def test_a_failed_or_partial_answer_keeps_the_last_good_one(bot, stock, overpass):
    changed = overpass.map("Fennel", CIRCLE, opening_hours=DINNERS)
    [fennel] = await stock(place("Fennel"))
    await bot.tick("search.upkeep")
    changed["opening_hours"] = ALL_DAY
    whole = {"remark": None, "cut_at": None, "elements": overpass.elements}
    faults = [{}, {"remark": "runtime error: Query timed out"}, {"cut_at": 90}, {"elements": []}]
    overpass.fail("query", 504)

    for day, fault in enumerate(faults, start=8):
        vars(overpass).update(whole | fault)
        [facts] = await facts_after_upkeep(bot, fennel, later=timedelta(days=day))
        assert facts.hours == DINNERS, fault
    vars(overpass).update(whole)

    assert (await facts_after_upkeep(bot, fennel, later=timedelta(days=12)))[0].hours == ALL_DAY
    assert len(overpass.calls) == 6


async def test_two_processes_ask_once(bot, overpass):
    overpass.map("Fennel", CIRCLE)
    processes = [
        CityMaps(
            bot.parts.store,
            Overpass(overpass.settings["overpass_url"], "Tablescout"),
            50,
            await quotas(bot.parts),
        )
        for _ in range(2)
    ]
    await asyncio.gather(*(each.catch_up(city_named("Washington DC"), None) for each in processes))
    assert len(overpass.calls) == 1


async def test_a_neighbour_at_the_same_address_gives_a_position_and_no_more(bot, stock, overpass):
    address = {"addr__street": "Quay Street", "addr__housenumber": "12"}
    overpass.map("Last Tenant", CIRCLE, opening_hours=DINNERS, **address)
    [facts] = await facts_after_upkeep(bot, *await stock(place("Newcomer", address="12 Quay St")))
    assert (facts.point, facts.hours) == (CIRCLE, None)


class TestTheFirstDiscovery:
    @pytest.fixture(autouse=True)
    def guide(self, tmp_path, overpass):
        entries = "".join(
            f"## {name}\n\n{number} Quay St NW, Washington, DC\n\n$$$$\n\n"
            "The chef's tasting menu is superb, and the dining room is an elegant one.\n\n"
            for number, name in ((12, "Fennel"), (80, "Alder"), (140, "Quince"))
        )
        (tmp_path / "guide.md").write_text(
            "---\nsource: https://dc.eater.com/maps/best\n---\n"
            f"# The Best Restaurants in DC\n\n{entries}"
        )
        overpass.map("Fennel", CIRCLE, addr__street="Quay Street Northwest")
        overpass.map("Unsung", CIRCLE)
        overpass.map("Dupont Circle", CIRCLE, place="quarter")

    async def test_has_the_map_in_time_for_its_cards_and_offers_nothing_from_it(self, chat):
        cards = {card.name: card.text for card in (await chat.say("/discover")).cards}
        assert set(cards) == {"Fennel", "Alder", "Quince"}
        assert "Dupont Circle" in cards["Fennel"] and "Quay" not in cards["Fennel"]

    async def test_does_not_wait_for_a_server_that_hangs(self, chat, overpass, monkeypatch):
        monkeypatch.setattr(city_maps, "WAIT_SECONDS", 0.05)
        overpass.fail("query", "timeout")
        assert len((await chat.say("/discover")).cards) == 3


class TestAPlaceThatOnlyTheMapHas:
    @pytest.fixture(autouse=True)
    async def mapped(self, bot, stock, overpass):
        thai = {"cuisine": "thai", "opening_hours": ALL_DAY}
        overpass.map("Ravintola Zetor", north(0.1), phone="555-0100", diet__vegan="yes", **thai)
        overpass.map("Lunch Box", north(0.05), opening_hours="Mo-Fr 11:00-15:00")
        overpass.map("Far Pick", north(9), **thai)
        overpass.map("The Crooked Hat", north(0.4), amenity="pub", opening_hours=ALL_DAY)
        await stock(place("Far Pick", cuisine="Thai"), place("Near Pick", km=0.5, hours=ALL_DAY))
        await bot.tick("search.upkeep")

    async def test_comes_after_the_critics_picks_and_is_marked(self, chat):
        pick, mapped = (await chat.say("thai food")).cards
        assert (pick.name, mapped.name) == ("Far Pick", "Ravintola Zetor")
        assert "Unreviewed" in mapped.text and "Unreviewed" not in pick.text
        assert names(await chat.say("/search vegan")) == ["Ravintola Zetor"]
        assert names(await chat.say("/search a bar")) == ["The Crooked Hat"]
        for what_the_map_cannot_say in ("romantic", "michelin star", "cheap", "nut free"):
            assert "Zetor" not in (await chat.say(f"/search {what_the_map_cannot_say} thai")).text

    @pytest.mark.parametrize("where", [{"location": HERE}, {"text": "I'm by Near Pick"}])
    async def test_answers_whats_open_near_me_nearest_first(self, chat, where):
        assert "where you are" in (await chat.say("Starving, what's open near me")).text
        answer = await chat.say(**where)
        assert "open now" in answer[0].text and "Lunch Box" not in answer.text
        if "location" in where:
            assert names(answer) == ["Ravintola Zetor", "Near Pick", "The Crooked Hat", "Far Pick"]

    async def test_can_be_asked_about_booked_and_added_by_name(self, chat):
        assert "555-0100" in (await chat.say("what's the phone number for zetor?")).text
        assert "Unreviewed" in (await chat.say("tell me about The Crooked Hat")).text
        assert "555-0100" in (await chat.say("book Zetor for 2 on Friday at 7pm")).text
        await (await chat.say("add Zetor")).tap("Confirm")
        [entry] = await chat.entries()
        assert (entry.name, entry.values.hours) == ("Ravintola Zetor", ALL_DAY)
        assert names(await chat.say("/search vegan")) == ["Ravintola Zetor"]

    async def test_becomes_the_reviewed_place_once_an_article_names_it(self, chat, bot, stock):
        [card] = (await chat.say("/search vegan")).cards
        await card.tap("Add")
        [reviewed] = await stock(place("Zetor", "Tractors and green curry."))
        await bot.tick("search.upkeep")
        [entry] = await chat.entries()
        assert (entry.restaurant.id, entry.values.hours) == (reviewed, ALL_DAY)
        assert names(await chat.say("/search vegan")) == ["Zetor"]


@pytest.mark.settings(access="open", daily_city_maps=1)
async def test_changing_city_downloads_no_more_maps_than_the_allowance(stranger, bot, overpass):
    overpass.map("Fennel", CIRCLE)
    await bot.tick("search.upkeep")
    for city in ("Chicago", "New York"):
        await stranger.say(f"/settings city {city}")
        await bot.tick("search.upkeep")
    assert len(overpass.calls) == 2  # The home list's city, and Chicago.
