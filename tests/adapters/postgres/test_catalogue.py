import json
from datetime import date, timedelta

import asyncpg
import pytest
import time_machine

from adapters.postgres.catalogue import PostgresCatalogue
from agent.catalogue.page_sources import Fetched
from agent.catalogue.repository import PageOwner, StoredPage
from agent.domain.cities import SAMPLE_CITY
from agent.domain.lists import DiningList
from agent.domain.pages import Facts, PageEntry, PageKind
from agent.domain.restaurants import Mention, Profile
from agent.values import now

CITY = "Washington DC"
OURS = DiningList(id=1, name="Ours", city="dc", timezone="UTC")
THEIRS = DiningList(id=2, name="Theirs", city=CITY, timezone="UTC")
QUINCE = Profile(name="Quince Row", facts=Facts(price="$$"), source_ranks={"Eater DC": 4.0})


@pytest.fixture
async def catalogue(database_url):
    connection = await asyncpg.connect(database_url)
    await connection.set_type_codec(
        "jsonb", encoder=json.dumps, decoder=json.loads, schema="pg_catalog"
    )
    await connection.execute(
        "INSERT INTO lists (name, city, timezone) VALUES ('a', 'dc', 'UTC'), ('b', 'dc', 'UTC')"
    )
    yield PostgresCatalogue(connection)
    await connection.close()


def page_about(restaurant_id, name, url="https://blog.example/a"):
    mention = Mention(
        source="blog.example",
        url=url,
        page_title="Dinner",
        page_kind=PageKind.GUIDE,
        seen_on=date(2026, 3, 1),
        entry=PageEntry(name=name, text="A secret supper."),
    )
    return StoredPage(
        url=url, digest=name, stale_on=date(2027, 3, 1), mentions=((restaurant_id, mention),)
    )


async def test_restaurants_come_back_whole_and_in_the_order_asked(catalogue):
    first = await catalogue.add(CITY, QUINCE)
    second = await catalogue.add(CITY, Profile(name="Tern"))
    tern, quince = await catalogue.restaurants([second, 999, first], OURS.id)
    assert (tern.name, tern.overall_rank) == ("Tern", None)
    assert (quince.id, quince.facts.price, quince.overall_rank) == (first, "$$", 4.0)


async def test_what_one_list_pasted_never_shows_to_another(catalogue):
    shared, private = await catalogue.add(CITY, QUINCE), await catalogue.add(CITY)
    pasted = [page_about(private, "Tern"), page_about(shared, "Quince Row", "https://b.example")]
    await catalogue.file(PageOwner(city=CITY, list_id=OURS.id), pasted)

    assert [each.name for each in await catalogue.visible_to(OURS)] == ["Quince Row", "Tern"]
    for seen in (
        await catalogue.visible_to(THEIRS),
        await catalogue.restaurants([shared, private], THEIRS.id),
    ):
        assert [(each.name, each.mentions) for each in seen] == [("Quince Row", ())]
    assert await catalogue.mentions_of([shared, private]) == {}


async def test_looked_up_facts_fill_gaps_and_outlive_a_later_discovery(catalogue):
    quince = await catalogue.add(CITY, QUINCE)
    before = await catalogue.last_changed(OURS)
    await catalogue.fill_in(quince, Facts(price="$$$$", phone="555-0100"), "OpenStreetMap", None)
    await catalogue.fill_in(quince, Facts(address="12 Elm St"), "OpenStreetMap", None)
    assert await catalogue.last_changed(OURS) != before
    await catalogue.describe({quince: QUINCE})

    [seen] = await catalogue.restaurants([quince], None)
    assert seen.facts == Facts(price="$$", phone="555-0100", address="12 Elm St")
    assert [(each.source, each.found_on) for each in seen.findings] == [
        ("OpenStreetMap", now().date())
    ]


async def test_a_page_read_again_replaces_what_it_said(catalogue):
    owner = PageOwner(city=CITY)
    cut, kept = await catalogue.add(CITY), await catalogue.add(CITY)
    await catalogue.file(owner, [page_about(cut, "Tern")])
    assert await catalogue.file(owner, [page_about(kept, "Quince Row")]) == {cut, kept}
    assert list(await catalogue.mentions_of([cut, kept])) == [kept]
    assert await catalogue.drop_stale(CITY, date(2027, 3, 1)) == set()
    assert await catalogue.drop_stale(CITY, date(2027, 3, 2)) == {kept}


async def test_the_sample_is_marked_and_can_be_dropped(catalogue):
    await catalogue.add(SAMPLE_CITY, QUINCE)
    await catalogue.add("Chicago", QUINCE)
    assert [each.sample for each in await catalogue.visible_to(OURS)] == [True]
    await catalogue.drop_sample()
    assert await catalogue.visible_to(OURS) == []


async def test_an_answer_is_fresh_for_a_while_and_kept_for_longer(catalogue):
    await catalogue.remember({"a": Fetched(credits=2)}, keep=timedelta(days=2))
    with time_machine.travel(now() + timedelta(days=1)):
        await catalogue.forget_expired()
        assert await catalogue.recall(Fetched, ["a"], within=timedelta(hours=1)) == {}
        assert await catalogue.recall(Fetched, ["a", "b"]) == {"a": Fetched(credits=2)}
    with time_machine.travel(now() + timedelta(days=3)):
        await catalogue.forget_expired()
        assert await catalogue.recall(Fetched, ["a"]) == {}
