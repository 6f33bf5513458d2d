"""Lists and catalogues are kept between messages, and must never be out of date."""

import pytest

from adapters.postgres.connections import open_pool
from adapters.postgres.entries import PostgresEntries
from adapters.postgres.jobs import SERVE
from adapters.postgres.store import PostgresStore
from agent.chat.events import Sender
from agent.domain.lists import Values
from agent.domain.pages import Facts
from tests.harness import profile

CITY = "Washington DC"


@pytest.fixture
async def stores(database_url):
    """Two processes' stores, and a list that holds Juniper from the catalogue, and Tern."""
    async with open_pool(database_url) as pool:
        ours, theirs = PostgresStore(pool, SERVE), PostgresStore(pool, SERVE)
        async with theirs.transaction() as tx:
            person = await tx.people.meet("telegram", Sender(id="1", name="Ana"))
            dining_list = await tx.lists.create("Ours", CITY, "UTC", person)
            juniper = await tx.catalogue.add(CITY, profile("Juniper"))
            await tx.entries.insert(dining_list.id, Values(), juniper, Facts())
            await tx.entries.insert(dining_list.id, Values(name="Tern"), None, Facts())
        yield ours, theirs, dining_list


async def known(store, dining_list):
    async with store.transaction() as tx:
        return [(each.name, each.cuisine) for each in await tx.place_names.visible_to(dining_list)]


async def test_another_processs_changes_are_seen_and_only_they_are_read(stores, monkeypatch):
    ours, theirs, dining_list = stores
    assert await known(ours, dining_list) == [("Juniper", "Levantine"), ("Tern", None)]
    read, by_ids = [], PostgresEntries.by_ids
    monkeypatch.setattr(
        PostgresEntries, "by_ids", lambda *given: read.extend(given[2]) or by_ids(*given)
    )
    async with theirs.transaction() as tx:
        juniper, tern = await tx.entries.of_list(dining_list.id)
        await tx.entries.note_found(tern.id, Facts(cuisine="Lao"))
        await tx.catalogue.add(CITY, profile("Alder"))
    assert (await known(ours, dining_list))[1:] == [("Tern", "Lao"), ("Alder", "Levantine")]
    assert read == [tern.id]
    async with theirs.transaction() as tx:
        await tx.catalogue.describe({juniper.restaurant.id: profile("Juniper & Ash")})
        await tx.entries.write(tern.id, None)
    assert [name for name, _ in await known(ours, dining_list)] == ["Juniper & Ash", "Alder"]


async def test_a_transaction_sees_each_of_its_own_writes_and_a_rollback_leaves_none(stores):
    ours, _, dining_list = stores
    with pytest.raises(InterruptedError):
        async with ours.transaction() as tx:
            _, tern = await tx.entries.of_list(dining_list.id)
            for name in ("Tern East", "Tern West"):
                await tx.entries.write(tern.id, Values(name=name))
                assert (await tx.entries.contents(dining_list.id)).get(tern.id).name == name
            raise InterruptedError
    assert ("Tern", None) in await known(ours, dining_list)
