"""Two senders, as in two processes, on one outbox."""

import pytest

from adapters.postgres.connections import open_pool
from adapters.postgres.deliveries import PostgresDeliveries
from adapters.postgres.jobs import SERVE
from adapters.postgres.store import PostgresStore
from agent.chat.channel import SendRate
from agent.chat.events import Address, Sender
from agent.chat.outbox import Recipient
from agent.chat.outbox_sender import OutgoingMessage
from agent.chat.replies import reply

TWO_THEN_ONE_AN_HOUR = [SendRate("everyone", 1 / 3600, 2)]


@pytest.fixture
async def pools(database_url):
    async with open_pool(database_url) as one, open_pool(database_url) as two:
        yield one, two


async def post(pool, room):
    async with PostgresStore(pool, SERVE).transaction() as tx:
        person = await tx.people.meet("telegram", Sender(id=room, name="Ana"))
        chat = await tx.chats.meet(Address(channel="telegram", room=room), person)
        await tx.outbox.post(Recipient(chat_id=chat.id), reply("A card"), subject=room)
    return chat.id


async def revise(pool, room, text):
    async with PostgresStore(pool, SERVE).transaction() as tx:
        await tx.outbox.revise(room, reply(text))


async def take(pool, chat_id, paces=TWO_THEN_ONE_AN_HOUR, lease_seconds=600):
    deliveries = PostgresDeliveries(pool)
    return await deliveries.take(chat_id, ["telegram"], lambda _: paces, lease_seconds)


async def test_a_rate_holds_across_processes_and_keeps_room_for_a_taps_edit(pools):
    one, two = pools
    first, second, third = [await post(one, room) for room in "abc"]
    await PostgresDeliveries(one).done(await take(one, first), "1")
    assert isinstance(await take(two, second), OutgoingMessage)
    assert await take(one, third) > 3000
    assert await take(two, third) > 3000
    await revise(one, "a", "Added")
    assert (await take(two, first)).reply.text == "Added"


async def test_an_old_edit_that_lands_late_is_put_right(pools):
    slow, quick = pools
    chat_id = await post(slow, "a")
    await PostgresDeliveries(slow).done(await take(slow, chat_id, []), "1")
    await revise(slow, "a", "Added")
    held_while_frozen = await take(slow, chat_id, [], lease_seconds=0)
    await revise(quick, "a", "Undone")
    await PostgresDeliveries(quick).done(await take(quick, chat_id, []), "1")
    await PostgresDeliveries(slow).done(held_while_frozen, "1")
    assert (await take(quick, chat_id, [])).reply.text == "Undone"
