"""The finder on a real Postgres, without a chat."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from agent.domain.lists import Values, Visit
from agent.lists.changes import begin_change
from agent.search.finder import Finder
from agent.search.index import Index
from agent.search.relevance import Weights
from bot.parts import open_parts
from bot.settings import load_settings
from tests.agent.search.town import CIRCLE, DINNERS, TOWN, Synonyms, place


@pytest.fixture
async def store(base_settings, tuesday_evening):
    async with open_parts(load_settings(env_file=None, **base_settings)) as parts:
        yield parts.store


def finder_on(store, embedder=None):
    embedder = embedder or Synonyms(("charcoal", "barbie"))
    return Finder(store, Index(store, embedder), embedder)


async def stocked(store, profiles):
    async with store.transaction() as tx:
        home = await tx.lists.home()
        ids = [await tx.catalogue.add(home.city, profile) for profile in profiles]
        return home, await tx.catalogue.restaurants(ids, home.id)


async def put_on_list(store, home, restaurant, own=None):
    async with store.transaction() as tx:
        change = await begin_change(tx, home.id, None, "setting up")
        return await change.add(own or Values(), restaurant)


async def embedded(finder, home):
    await finder.searcher(home)
    while await finder.index.embed_some():
        pass


async def top(finder, home, words):
    return [each.name for each in await finder.top(home, words, 5)]


async def test_meaning_finds_what_keywords_cannot_and_each_text_is_embedded_once(store):
    finder = finder_on(store)
    home, restaurants = await stocked(store, TOWN)
    assert await top(finder, home, "barbie") == []

    await embedded(finder, home)
    await put_on_list(store, home, restaurants[0])
    await embedded(finder, home)

    assert await top(finder, home, "barbie") == ["Ember & Rye"]
    assert await top(replace(finder, weights=Weights(meaning=0)), home, "barbie") == []
    texts = [text for text in finder.embedder.embedded if "barbie" not in text]
    assert len(texts) == len(set(texts)) > len(TOWN)


async def test_a_word_near_in_meaning_lifts_a_place_that_mentions_it_in_passing(store):
    passing = "Fresh bread, cold beer, warm olives, good rice, strong coffee and octopus."
    places = [place("Ash", "Fresh flowers.", rank=5), place("Birch", passing, rank=3)]
    home, _ = await stocked(store, places)
    finder = finder_on(store, Synonyms(("octopus", "suckers")))
    await embedded(finder, home)
    without = replace(finder, weights=Weights(related_terms=0))
    assert await top(without, home, "fresh suckers") == ["Ash", "Birch"]
    assert await top(finder, home, "fresh suckers") == ["Birch", "Ash"]


async def test_kindred_words_are_learnt_once_for_every_process_and_again_when_pruned(store):
    first, second, third = (finder_on(store) for _ in range(3))
    home, _ = await stocked(store, TOWN)
    query_vector = await first.index.query_embedder.of("barbie")
    assert await first.index.related_terms.of(query_vector) == {}
    assert first.index.related_terms.lacks_vectors

    await embedded(first, home)
    await embedded(second, home)
    assert next(iter(await second.index.related_terms.of(query_vector))) == "charcoal"
    assert second.embedder.embedded == []

    async with store.transaction() as tx:
        await tx.search.prune(datetime.max.replace(tzinfo=UTC) - timedelta(days=1))
    assert await third.index.related_terms.of(query_vector) == {}
    await embedded(second, home)
    assert (
        await third.index.related_terms.of(query_vector)
        == await first.index.related_terms.of(query_vector)
        != {}
    )


async def test_a_description_matches_more_loosely_than_a_dish(store):
    texts = {"Ash": "Cozy, with ramen.", "Birch": "Hearthside slurps, some more words here too."}
    home, _ = await stocked(store, [place(*each) for each in texts.items()])
    finder = finder_on(store, Synonyms(("cozy", "hearthside"), ("ramen", "slurps")))
    await embedded(finder, home)
    assert await top(finder, home, "cozy") == ["Ash", "Birch"]
    assert await top(finder, home, "ramen") == ["Ash"]


async def test_what_a_write_up_denies_neither_matches_nor_rules_out(store):
    texts = {
        "Ash": "Oysters. It is never stuffy, and there's no tasting menu.",
        "Birch": "Oysters, like it or not. Stuffy waiters bring a tasting menu.",
    }
    home, _ = await stocked(store, [place(*each) for each in texts.items()])
    assert await top(finder_on(store), home, "oysters, not snooty or stuffy") == ["Ash"]
    assert await top(finder_on(store), home, "tasting menu") == ["Birch"]


async def test_a_name_is_no_evidence_of_meaning(store):
    places = [place("Barbie", "Barbie has cakes. Barbies collect here."), place("Charcoal Pit")]
    home, _ = await stocked(store, places)
    await embedded(finder := finder_on(store), home)
    texts = {text for text in finder.embedder.embedded if not text.startswith("a restaurant")}
    sentences = ["It has cakes.", "Barbies collect here."]
    assert texts == {*sentences, " ".join(sentences), "Charcoal Pit"}


async def test_praise_is_no_denial_and_to_dislike_a_food_keeps_those_free_of_it(store):
    texts = {"Ash": "There is no pasta better, and it is egg-free.", "Birch": "Pasta with egg."}
    home, _ = await stocked(store, [place(*each) for each in texts.items()])
    assert await top(finder_on(store), home, "pasta, I hate eggs") == ["Ash"]


async def test_a_name_that_is_also_a_wish_comes_first(store):
    home, _ = await stocked(
        store, [place("The Greenhouse", rank=1), place("Fern", "A greenhouse full of ferns.")]
    )
    assert await top(finder_on(store), home, "The Greenhouse") == ["The Greenhouse"]
    assert await top(finder_on(store), home, "greenhouse") == ["The Greenhouse", "Fern"]


async def test_an_award_can_be_ruled_out(store):
    home, _ = await stocked(store, [*TOWN, place("Tern", "The star is the pasta.", rank=1)])
    assert "Lucciola" in await top(finder_on(store), home, "pasta")
    found = await top(finder_on(store), home, "pasta, not Michelin starred")
    assert "Tern" in found
    assert "Lucciola" not in found


async def test_another_model_embeds_everything_afresh(store):
    home, _ = await stocked(store, TOWN)
    await embedded(finder_on(store), home)
    other = Synonyms(("skewers", "kebabs"))
    other.name = "another"

    await embedded(finder := finder_on(store, other), home)

    assert await top(finder, home, "kebabs") == ["Ember & Rye"]


async def test_every_process_sees_a_change_at_once(store):
    here, there = finder_on(store), finder_on(store)
    home, [fennel] = await stocked(store, [place("Fennel", "Oysters.")])
    assert await top(here, home, "oysters") == await top(there, home, "oysters") == ["Fennel"]

    entry = await put_on_list(store, home, fennel, Values(notes="Ask for the truffles"))
    async with store.transaction() as tx:
        await tx.catalogue.describe({fennel.id: place("Fennel", "Dumplings.")})
    for finder in (here, there):
        assert await top(finder, home, "oysters") == []
        assert await top(finder, home, "truffles dumplings") == ["Fennel"]

    async with store.transaction() as tx:
        await (await begin_change(tx, home.id, None, "removing")).remove(entry)
    assert await top(here, home, "truffles") == await top(there, home, "truffles") == []


async def test_a_list_entry_that_barely_fits_does_not_crowd_out_those_that_do(store):
    fitting = [place(f"Shack {n}", "Lobster rolls, and more lobster rolls.") for n in range(5)]
    home, [diner, *_] = await stocked(store, [place("Diner", "Cinnamon rolls."), *fitting])
    await put_on_list(store, home, diner)
    assert "Diner" not in await top(finder_on(store), home, "lobster rolls")


async def test_the_lists_unknown_hours_lead_a_page_but_do_not_crowd_out_open_places(store):
    own = [place(f"Own {n}", rank=5 - n / 10) for n in range(5)]
    others = [place(f"Open {n}", hours=DINNERS, rank=4 - n / 10) for n in range(3)]
    home, restaurants = await stocked(
        store, [place("Own open", hours=DINNERS, rank=3), *own, *others, place("Unsure", rank=5)]
    )
    for restaurant in (each for each in restaurants if each.name.startswith("Own")):
        await put_on_list(store, home, restaurant)
    finder = finder_on(store)

    assert [page async for page in every_page(finder, await finder.searcher(home), "open now")] == [
        ["Own open", "Own 0", "Own 1", "Open 0", "Open 1"],
        ["Own 2", "Own 3", "Own 4", "Open 2", "Unsure"],
    ]


HOURS = {"Tu-Sa 17:00-22:00": True, "Mo-Th 17:00-22:00": False, "11:00-15:00": None, None: None}
"""Whether each is open on Friday at eight."""

FILTERS = [
    {"Thai": lambda p: p["cuisine"] == "Thai", "Asian": lambda p: p["cuisine"] in ("Thai", "Lao")},
    {"$$": lambda p: p["price"] == "$$", "under $60 a head": lambda p: p["price"] in ("$", "$$")},
    {"open Friday at 8": lambda p: HOURS[p["hours"]] is not False},
    {
        "not sushi": lambda p: "sushi" not in p["text"],
        "not Greek": lambda p: p["cuisine"] != "Greek",
    },
    {"outdoor seats": lambda p: "A big patio" in p["text"]},
    {"we haven't been": lambda p: not p["visited"], "on my list": lambda p: p["listed"]},
    {"Michelin star": lambda p: p["award"] is not None},
    {
        "near me": lambda p: (p["km"] or 0) <= 80,
        "within 10 km": lambda p: p["km"] is not None and p["km"] <= 10,
    },
    {"cheapest first": lambda _: True, "top 3": lambda _: True, "show 10": lambda _: True},
]


def any_place(dice):
    listed = dice.random() < 0.25
    return {
        "cuisine": dice.choice(["Thai", "Lao", "Greek", None]),
        "price": dice.choice(["$", "$$", "$$$", None]),
        "hours": dice.choice(list(HOURS)),
        "km": dice.choice([0.5, 3, 12, 40, 60, 120, None]),
        "award": dice.choice(["One Michelin star", None]),
        "text": dice.choice(["A big patio.", "No patio.", "Some sushi.", "A big patio and sushi."]),
        "listed": listed,
        "visited": listed and dice.random() < 0.5,
    }


async def every_page(finder, searcher, words):
    search = await finder.begin(searcher, await finder.understand(searcher, words))
    while True:
        results = await finder.page(searcher, search)
        assert len(results.hits) == search.wish.count or not results.more
        yield [hit.place.name for hit in results.hits]
        if not results.more:
            return
        search = results.search


async def test_no_result_breaks_a_filter_and_paging_visits_every_match_once(store):
    dice = random.Random(7)
    truth = {f"Place {number}": any_place(dice) for number in range(60)}
    stated = ("cuisine", "price", "hours", "km", "award", "text")
    home, restaurants = await stocked(
        store, [place(name, **{field: p[field] for field in stated}) for name, p in truth.items()]
    )
    for restaurant in (each for each in restaurants if truth[each.name]["listed"]):
        visits = (Visit(),) * truth[restaurant.name]["visited"]
        await put_on_list(store, home, restaurant, Values(visits=visits))
    finder = finder_on(store)
    searcher = await finder.searcher(home, CIRCLE)

    for _ in range(120):
        chosen = dict(
            dice.choice([*kind.items()]) for kind in dice.sample(FILTERS, dice.randint(1, 4))
        )
        words = ", ".join(chosen)
        found = [name async for page in every_page(finder, searcher, words) for name in page]
        matches = [name for name, p in truth.items() if all(holds(p) for holds in chosen.values())]
        assert sorted(found) == sorted(matches), words


async def test_a_write_up_that_opens_with_the_neighbourhood_places_it_there(store):
    sister = "Noodles, pulled by hand. " * 10 + "It has a sister in Old Town."
    home, _ = await stocked(
        store,
        [
            place("Fennel", "This cellar in Old Town is tiny."),
            place("Juniper", "A walk from the shops in Old Town.", neighbourhood="Harbour"),
            place("Ash", sister),
        ],
    )
    assert await top(finder_on(store), home, "in Old Town") == ["Fennel"]


async def test_resemblance_is_also_in_what_is_said_of_a_place(store):
    finder = finder_on(store)
    texts = {"Ash": "Lamb over charcoal.", "Birch": "Cakes and tea.", "Cedar": "Lamb on a barbie."}
    home, _ = await stocked(store, [place(*each, price="$$") for each in texts.items()])
    await embedded(finder, home)
    assert await top(finder, home, "somewhere like Ash") == ["Cedar", "Birch"]


async def test_a_place_with_only_signs_of_a_cuisine_comes_after_those_said_to_serve_it(store):
    home, _ = await stocked(
        store,
        [
            place("Hinted", "Korean touches: kimchi, gochujang, galbi and soju.", rank=5),
            place("Described", "A small Korean restaurant.", rank=3),
            place("Filed", cuisine="Korean", rank=3),
        ],
    )
    assert await top(finder_on(store), home, "Korean") == ["Filed", "Described", "Hinted"]


async def test_a_place_that_a_filter_rules_out_does_not_set_the_standard(store):
    fitting = [place(f"Shack {n}", "Lobster and crab.", price="$") for n in range(5)]
    dear = place("Palace", tags=("Lobster", "Crab", "Caviar"), price="$$$$")
    home, [diner, *_] = await stocked(store, [place("Diner", "Crab.", price="$"), dear, *fitting])
    await put_on_list(store, home, diner)
    assert "Diner" not in await top(finder_on(store), home, "cheap lobster crab caviar")


async def test_a_synonym_or_a_set_phrase_finds_what_its_related_words_show(store):
    texts = {
        "Ash": "Whimsical plates.",
        "Birch": "White tablecloths.",
        "Cedar": "The bread is fine, and so is the pot of hot tea.",
        "Elm": "Shabu-shabu at the counter.",
    }
    home, _ = await stocked(store, [place(*each) for each in texts.items()])
    found = {"innovative": "Ash", "fine dining": "Birch", "hot pot": "Elm", "by myself": "Elm"}
    for asked, name in found.items():
        assert await top(finder_on(store), home, asked) == [name]


async def test_a_dish_may_stand_in_for_a_cuisine(store):
    home, _ = await stocked(store, [*TOWN, place("Slice", "Pizza, by the slice.")])
    assert set(await top(finder_on(store), home, "Thai or pizza")) == {"Saffron Boat", "Slice"}
    assert await top(finder_on(store), home, "Thai pizza") == ["Saffron Boat"]


async def test_a_range_of_awards_takes_each_of_them(store):
    awards = ["One Michelin star", "Two Michelin stars", "Three Michelin stars", "Bib Gourmand"]
    places = [place(name, award=award) for name, award in zip("WXYZ", awards, strict=True)]
    home, _ = await stocked(store, [*places, place("V")])
    assert set(await top(finder_on(store), home, "at least two stars")) == {"X", "Y"}
    assert set(await top(finder_on(store), home, "starred or a bib")) == set("WXYZ")


async def test_an_examples_portrait_loses_its_name_but_not_the_words_that_hold_it(store):
    home, _ = await stocked(store, [place("Fen", "Fen serves Fennel."), place("Ash", "Cakes.")])
    finder = finder_on(store)
    query = await finder.understand(await finder.searcher(home), "something like Fen")
    assert query.like.portrait == "It serves Fennel."


async def test_a_name_is_heard_in_ordinary_words_but_a_dish_is_no_slip_for_one(store):
    texts = {"Sí Sol": "Tapas.", "Saison": "Cakes.", "Ash": "A sea view.", "Elm": "It has soul."}
    home, _ = await stocked(store, [place(*each) for each in texts.items()])
    finder = finder_on(store)
    assert await top(finder, home, "sea soul") == ["Sí Sol"]
    assert await top(finder, home, "she told me of a place called see sol") == ["Sí Sol"]
    assert await top(finder, home, "saigon") == []
