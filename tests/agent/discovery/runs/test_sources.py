"""Listings, standing lists that fail, and publications that give nothing."""

from datetime import timedelta

import time_machine

from agent.discovery.empty_sources import EmptyRuns
from agent.domain.cities import city_named
from agent.values import now
from tests.guides import EATER, MICHELIN, guide, place_page

STARRED, BIB_GOURMAND = city_named("Washington DC").publication_of(MICHELIN).listings
HEATMAP = city_named("Washington DC").publication_of(EATER).lists[1]


def names(answer):
    return {card.name for card in answer.cards}


def extracted(tavily, start):
    return [url for body in tavily.called("extract") for url in body["urls"] if start in url]


async def test_a_listings_places_are_fetched_within_the_budget_and_kept_for_days(chat, tavily):
    places = [f"{MICHELIN}table-{number}" for number in range(35)]
    for number, url in enumerate(places):
        tavily.publish(url, place_page(f"Table {number}", "One Star"), searchable=False)
    tavily.publish(STARRED, "", links=tuple(places), searchable=False)
    tavily.publish(BIB_GOURMAND, "", links=("https://ads.example/restaurant/a",), searchable=False)
    found = await chat.say("/discover")
    assert "I read about 34 restaurants" in found.text
    assert "One Michelin star" in found.text
    assert "restaurants/bib-gourmand, and will try again" in found.text
    with time_machine.travel(now() + timedelta(days=3)):
        assert "I read about 34 restaurants" in (await chat.say("/discover")).text
    assert sorted(extracted(tavily, "/restaurant/")) == sorted(places[:30])


async def test_a_standing_list_that_failed_is_named_and_alone_asked_for_again(chat, tavily):
    del tavily.pages[HEATMAP]
    found = await chat.say("/discover")
    assert "Eater DC: I couldn't fetch dc.eater.com/maps/best-new-restaurants-heatmap" in found.text
    assert "Quince Row" in names(found)
    tavily.publish(HEATMAP, guide("Fresh Paint", "Tern"), searchable=False)
    again = await chat.say("/discover")
    assert "Fresh Paint" in names(again)
    assert "Eater DC: I couldn't" not in again.text
    assert extracted(tavily, "eater.com") == [EATER, HEATMAP, HEATMAP, HEATMAP]


async def test_a_page_that_breaks_its_call_does_not_lose_the_others(chat, tavily):
    tavily.publish(EATER, tavily.pages[EATER].text, searchable=False)
    tavily.fail("extract", 504, times=9, when=lambda body: HEATMAP in body["urls"])
    found = await chat.say("/discover")
    assert "Quince Row" in names(found)
    assert "Eater DC partly failed" in found.text


async def test_a_source_that_gives_nothing_is_paused_and_tried_a_month_later(chat, tavily):
    async def searches_on(day, domain="washingtonpost.com"):
        before = len(tavily.called("search"))
        with time_machine.travel(now() + timedelta(days=day)):
            await chat.say("/discover")
        return sum(body["include_domains"] == [domain] for body in tavily.called("search")[before:])

    assert [await searches_on(day) for day in (0, 1, 2, 3)] == [3, 3, 3, 0]
    assert "Washington Post has given nothing lately" in chat.messages.text
    tavily.publish("https://www.washingtonpost.com/food/guide", guide("Saltbox", "Tern"))
    assert [await searches_on(day) for day in (33, 34)] == [3, 3]


def test_asking_again_within_hours_is_one_empty_run_and_a_failed_retry_pauses_again():
    start, runs = now(), EmptyRuns()
    for hours in (0, 1, 2, 3, 24):
        runs = runs.and_another(start + timedelta(hours=hours))
    assert (runs.count, runs.paused_until(start + timedelta(days=2))) == (2, None)
    runs = runs.and_another(start + timedelta(days=2)).and_another(start + timedelta(days=40))
    assert runs.paused_until(start + timedelta(days=41)) == (start + timedelta(days=70)).date()
