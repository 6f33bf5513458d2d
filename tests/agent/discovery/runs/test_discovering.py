"""Discovery as a chat sees it, with rules alone."""

from datetime import timedelta

import pytest
import time_machine

from agent.discovery import fetching, steps
from agent.values import now
from tests.guides import EATER, MICHELIN, WASHINGTONIAN, closures, entry, guide, place_page
from tests.harness import eventually

on_telegram = pytest.mark.channels("telegram")
EVERYTHING = {"Quince Row", "Tern", "Alder House", "Marrow"}


def names(answer):
    return [card.name for card in answer.cards]


def of_site(domain):
    return lambda body: body.get("include_domains") == [domain]


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_a_discovery_brings_cards_best_first_and_says_what_each_source_gave(chat):
    found = await chat.say("find new restaurants")
    assert names(found)[0] == "Tern"
    assert set(names(found)) == EVERYTHING
    assert "Eater DC ✓ · Washingtonian ✓" in found.text
    assert "Washington Post gave nothing usable" in found.text
    await chat.say("add 1")
    assert await chat.listed() == ["Tern"]


@on_telegram
async def test_what_is_listed_or_skipped_is_not_offered_and_the_undecided_come_back(chat):
    await chat.has("the quince row")
    first = await chat.say("/discover")
    assert "Quince Row" not in names(first)
    assert (await chat.entries())[0].values.priority == 4.0
    undecided = names(first)[1:]
    await first.cards[0].tap("Skip")
    second = await chat.say("update my restaurant list")
    assert names(second) == undecided
    await chat.say("yes")
    assert "your list is up to date" in (await chat.say("/discover")).text


async def test_a_cancel_that_is_only_guessed_is_read_back_before_it_stops_a_discovery(
    chat, bot, tavily
):
    await bot.bot.classifier.train()
    assert (await chat.say("scrap the whole thing")).text == "Nothing is under way."
    tavily.holds = of_site("washingtonpost.com")
    tavily.open.clear()
    await chat.say("/discover", wait=False)
    await eventually(lambda: "4/5" in chat.messages.text)

    await chat.say("scrap the whole thing", wait=False)
    await eventually(lambda: "Stop the discovery." in chat.messages.text)
    assert "stopped by" not in chat.messages.text

    await chat.messages.tap("Confirm", wait=False)
    await eventually(lambda: "Discovery stopped by Ana." in chat.messages.text)
    tavily.open.set()


@on_telegram
async def test_progress_is_one_message_edited_in_place_while_the_chat_goes_on(chat, tavily):
    tavily.holds = of_site("washingtonpost.com")
    tavily.open.clear()
    await chat.say("/discover", wait=False)
    await eventually(lambda: "4/5" in chat.messages.text)
    [progress] = chat.messages
    assert "Eater DC ✓ · Michelin Guide – · Washington Post… · Washingtonian ✓" in progress.text
    await chat.say("/help", wait=False)
    await eventually(lambda: "/cancel" in chat.messages.text)
    await chat.say("/cancel", wait=False)
    await eventually(lambda: progress.text == "Discovery stopped by Ana.")
    tavily.open.set()
    await chat.bot.settled()
    assert chat.messages.cards == []


@on_telegram
async def test_asking_again_joins_the_run_from_any_chat(chat, partner, tavily):
    tavily.open.clear()
    await chat.say("/discover", wait=False)
    await chat.say("find new restaurants", wait=False)
    await eventually(lambda: "already looking" in chat.messages.text)
    await partner.say("/discover", wait=False)
    await eventually(lambda: partner.messages)
    tavily.open.set()
    await chat.bot.settled()
    assert names(chat.messages) == names(partner.messages)
    assert len(names(chat.messages)) == len(EVERYTHING)
    assert len(tavily.called("extract")) == 2


@on_telegram
async def test_a_failed_source_is_tried_once_more_then_named(chat, tavily):
    tavily.fail("search", 500, times=100, when=of_site("washingtonian.com"))
    tavily.fail("extract", 429, when=lambda body: EATER in body["urls"])
    found = await chat.say("/discover")
    assert set(names(found)) == EVERYTHING - {"Marrow"}
    assert "Washingtonian failed (Tavily: it answered 500)" in found.text
    assert "Eater DC partly failed" not in found.text
    failed = [
        body["query"] for body in tavily.called("search") if of_site("washingtonian.com")(body)
    ]
    assert len(failed) == 2 * len(set(failed))


@on_telegram
async def test_a_source_that_never_answers_costs_only_its_time(chat, tavily, monkeypatch):
    await chat.say("/discover")
    monkeypatch.setattr(fetching, "SOURCE_SECONDS", 2)
    tavily.fail("search", "timeout", when=of_site("washingtonpost.com"))
    found = await chat.say("find new Levantine places")
    assert "Washington Post failed (it took over 2 s)" in found.text
    assert set(names(found)) == EVERYTHING


async def test_when_every_source_fails_it_says_why_and_can_try_again(chat, tavily):
    tavily.credit_limit = 0
    failed = await chat.say("/discover")
    assert "I couldn't search any of the publications" in failed.text
    assert "no search credit left" in failed.text
    assert len(tavily.called("extract")) == 2
    assert failed.offering("Try again").labels == ["Try again", "Cancel"]
    tavily.credit_limit = 1000
    assert set(names(await failed.tap("Try again"))) == EVERYTHING


@on_telegram
async def test_a_step_that_breaks_is_tried_once_more_and_then_reported(chat, monkeypatch):
    tries = []

    async def broken(*_):
        tries.append(1)
        raise KeyError("tvly-secret")

    monkeypatch.setattr(steps, "choose", broken)
    failed = await chat.say("/discover")
    assert len(tries) == 2
    assert "compare: KeyError" in failed.text
    assert "secret" not in failed.text
    assert (await failed.tap("Cancel")).cards == []


@on_telegram
async def test_other_hosts_other_cities_and_closed_places_are_left_out(chat, tavily):
    chicago = {"address": "5 Lake St, Chicago, IL"}
    tavily.publish("https://ads.example/best", guide("Paid For", "Also Paid"), stray=True)
    tavily.publish(
        "https://www.theinfatuation.com/chicago/guides/best",
        guide(entry("Lakeside", **chicago), entry("Prairie", **chicago), title="Best Restaurants"),
    )
    tavily.publish("https://dc.eater.com/closings", closures("Tern", "Gone"), found_by="closing")
    found = await chat.say("/discover")
    assert set(names(found)) == EVERYTHING - {"Tern"}
    assert "The Infatuation gave nothing usable: its pages were about another city" in found.text


@on_telegram
async def test_words_steer_the_search_and_the_cards(chat, tavily):
    thai = entry("Lemongrass Room", cuisine="Thai", neighborhood="Brookland")
    page = guide(thai, entry("Ferro", cuisine="Italian", neighborhood="Shaw"))
    tavily.publish("https://dc.eater.com/maps/thai", page, found_by="thai")
    tavily.publish("https://dc.eater.com/maps/shaw", page, found_by="shaw")
    assert names(await chat.say("Find new Thai places")) == ["Lemongrass Room"]
    assert names(await chat.say("new in Shaw")) == ["Ferro"]
    assert "no new Korean restaurants in Shaw" in (await chat.say("/discover korean in shaw")).text
    assert "This list is for Washington DC" in (await chat.say("new in Chicago")).text


@on_telegram
async def test_openings_that_nobody_has_visited_come_only_on_request(chat, tavily):
    older, newer = (
        entry(name, f"{name} opened in {now() - timedelta(days=days):%B %Y}, with a short menu.")
        for name, days in (("Day One", 120), ("Fresh Paint", 40))
    )
    page = guide(older, newer, title="New Restaurant Openings in DC")
    tavily.publish("https://dc.eater.com/openings", page)
    assert set(names(await chat.say("/discover"))) == EVERYTHING
    assert names(await chat.say("any new openings?")) == ["Fresh Paint", "Day One"]


@on_telegram
@pytest.mark.settings(access="open")
async def test_a_pasted_link_brings_cards_and_stays_with_its_list(chat, stranger, tavily):
    hearsay = entry("Tern", "Tern has closed after ten years, as its lease ended.")
    tavily.publish("https://blog.example/supper", guide("Back Room", "Side Door", hearsay))
    pasted = await stranger.say("look at this https://blog.example/supper")
    assert set(names(pasted)) == {"Back Room", "Side Door"}
    assert set(names(await chat.say("/discover"))) == EVERYTHING
    assert "couldn't fetch that page" in (await chat.say("https://blog.example/gone")).text


@on_telegram
@pytest.mark.settings(access="open", daily_discoveries=1)
async def test_a_second_list_in_the_city_pays_for_nothing_and_has_its_quota(chat, stranger, tavily):
    first = await chat.say("/discover")
    paid = tavily.credits_used
    assert names(await stranger.say("/discover")) == names(first)
    assert tavily.credits_used == paid
    assert (await stranger.say("/discover")).cards == []


@on_telegram
async def test_gaps_are_looked_up_before_the_cards_within_the_budget(chat, bot, tavily):
    await bot.restart(lookup_credits=2)
    tavily.publish(WASHINGTONIAN, "")
    tavily.publish(EATER, guide(*(entry(name, price=None) for name in ("Ash", "Elm", "Oak"))))
    for name in ("Ash", "Elm", "Oak"):
        url = f"https://resy.com/cities/washington-dc/venues/{name.lower()}"
        tavily.publish(url, "Levantine · $$", title=name, found_by=f"{name} restaurant")
    priced = [card for card in (await chat.say("/discover")).cards if "$$" in card.text]
    assert len(priced) == 2
    assert "resy.com" in (await priced[0].tap("Details")).text
    again = await chat.say("/discover")
    assert sum("$$" in card.text for card in again.cards) == 2
    assert sum("include_domains" not in body for body in tavily.called("search")) == 2


@on_telegram
async def test_a_fetch_that_lost_its_words_takes_no_rank_or_award_away(chat, tavily):
    whole = place_page("Tern", "One Star")
    tavily.publish(f"{MICHELIN}tern", whole)
    before = (await chat.say("/discover")).cards[0].text
    assert "One Michelin star" in before
    tavily.publish(f"{MICHELIN}tern", whole.partition("One Star")[0])
    with time_machine.travel(now() + timedelta(days=1)):
        assert (await chat.say("/discover")).cards[0].text == before
    assert len(tavily.called("extract")) == 4


@on_telegram
@pytest.mark.settings(discovery_max_age_days=3)
async def test_a_dated_page_ages_out_and_a_standing_guide_does_not(chat, tavily):
    dated = f"{WASHINGTONIAN}{now():%Y/%m/%d}/best"
    tavily.publish(dated, tavily.pages.pop(WASHINGTONIAN).text)
    assert set(names(await chat.say("/discover"))) == EVERYTHING
    with time_machine.travel(now() + timedelta(days=5)):
        later = await chat.say("/discover")
    assert set(names(later)) == EVERYTHING - {"Marrow"}
    assert not any("Washingtonian" in card.text for card in later.cards)


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_awkward_text_in_an_article_is_shown_as_text(chat, tavily):
    long = "Its kitchen serves\x00 lamb. " + "The fire is lit at noon and never rests. " * 250
    tavily.publish(WASHINGTONIAN, "")
    tavily.publish(EATER, guide(r"Chez\_Léa \*Bar <3", "鮨" * 30, entry("Tern", long)))
    assert set(names(await chat.say("/discover"))) == {"Chez_Léa *Bar <3", "鮨" * 30, "Tern"}


@on_telegram
async def test_the_sample_serves_until_a_real_source_is_set(chat, bot, tavily):
    await bot.restart(tavily_api_key=None)
    found = await chat.say("find new restaurants")
    assert "invented sample places" in found.text
    assert all("sample" in card.text for card in found.cards)
    assert "TAVILY_API_KEY" in (await chat.say("https://blog.example/supper")).text
    await found.cards[0].tap("Add")
    await chat.has(found.cards[1].name)
    await chat.say("/discover")
    assert tavily.calls == []

    await bot.restart(tavily_api_key=tavily.key)
    assert await chat.listed() == [found.cards[1].name]
    assert set(names(await chat.say("/discover"))) == EVERYTHING


@pytest.mark.settings(access="open", daily_discoveries=1)
async def test_trying_again_counts_against_the_allowance(stranger, tavily):
    tavily.credit_limit = 0
    failed = await stranger.say("/discover")
    searches = len(tavily.called("search"))
    await failed.tap("Try again")
    assert "You've used today's discoveries" in stranger.messages.text
    assert len(tavily.called("search")) == searches
