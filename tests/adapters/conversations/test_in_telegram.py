"""What is particular to Telegram, with the whole bot behind it."""

from dataclasses import replace

import pytest

from agent.chat.access.people import Person
from agent.chat.outbox import Recipient
from agent.chat.replies import File, reply
from tests.harness import Chat, eventually

pytestmark = pytest.mark.channels("telegram")


@pytest.fixture
def group(bot, platform, chat):
    return Chat(bot, platform, chat.user, chat.name, platform.group("Dinner", privacy=True))


async def tell(bot, chat_id, text):
    async with bot.transaction() as tx:
        await tx.outbox.post(Recipient(chat_id=chat_id), reply(text))
    await bot.settled()


async def test_a_group_works_by_commands_replies_and_buttons(group):
    assert "Tablescout" in (await group.say("/help")).text
    first, second = (await group.is_offered("Juniper", "Alder")).cards
    await group.say("yes", reply_to=first)
    await second.tap("Add")
    assert await group.listed() == ["Juniper", "Alder"]


async def test_chatter_is_not_even_stored(bot, platform, chat):
    room = chat.in_group().room
    await platform.post("find new restaurants", user=chat.user, room=room)
    key = await platform.say("/help", user=chat.user, room=room)
    await platform.post("", user=chat.user, room=room, forward=("Sam", "/list@TableScoutBot"))
    await platform.until(lambda: not platform.unconfirmed)
    await bot.settled()
    assert [row["key"] for row in await bot.parts.pool.fetch("SELECT key FROM inbox")] == [key]
    assert len(platform.shown(room)) == 1


async def test_each_forum_topic_gets_its_own_answers(platform, group):
    for title in "Friday", "Birthday":
        topic = platform.open_topic(group.room, title)
        [answer] = await group.say("/help", topic=topic)
        assert answer.thread == topic


async def test_a_supergroup_keeps_its_list_and_its_open_cards(platform, chat):
    group = chat.in_group()
    await group.has("Alder")
    [card] = (await group.is_offered("Juniper")).cards
    before = await group.record()
    group.room = platform.upgrade(group.room, by=group.user)
    answer = await group.say("add 1")
    assert (await group.record()).id == before.id
    assert await group.listed() == ["Alder", card.name]
    assert card.name in answer.text


async def test_a_late_tap_from_before_an_upgrade_is_answered_in_the_supergroup(platform, chat):
    group = chat.in_group()
    [card] = (await group.is_offered("Juniper")).cards
    before = await group.record()
    group.room = platform.upgrade(group.room, by=group.user)
    assert "Juniper" in (await card.tap("Details")).text
    assert (await group.record()).id == before.id


async def test_a_message_follows_an_upgrade_that_the_bot_missed(bot, platform, group):
    await group.say("/help")
    supergroup = platform.upgrade(group.room, by=group.user, announce=False)
    await tell(bot, (await group.record()).id, "News")
    assert [shown.text for shown in platform.shown(supergroup)] == ["News"]


async def test_a_blocked_bot_stops_sending_until_it_is_let_back(bot, platform, chat):
    chat_id = (await chat.record()).id
    await bot.received(platform.set_presence(chat.room, False, by=chat.user))
    attempts = len(platform.called("sendMessage"))
    await tell(bot, chat_id, "News")
    assert len(platform.called("sendMessage")) == attempts
    platform.set_presence(chat.room, True, by=chat.user)
    await eventually(lambda: chat.messages[-1].text == "News")


async def test_a_burst_keeps_to_telegrams_rate(bot, platform, chat):
    chat_id = (await chat.record()).id
    bot._paces, platform.enforce_rates = None, True
    await bot.restart()
    async with bot.transaction() as tx:
        for number in range(11):
            await tx.outbox.post(Recipient(chat_id=chat_id), reply(f"{number}"))
    await bot.settled()
    assert [message.text for message in chat.messages[1:]] == [f"{n}" for n in range(11)]
    assert platform.rate_refusals == 0


async def test_a_plainer_form_of_a_refused_message_keeps_to_the_rate_too(bot, platform, chat):
    chat_id = (await chat.record()).id
    bot._paces, platform.enforce_rates = None, True
    await bot.restart()
    platform.forbid_files(chat.room)
    with_a_file = reply("Your list").but(file=File(name="list.csv", content=b"Juniper"))
    async with bot.transaction() as tx:
        for _ in range(6):
            await tx.outbox.post(Recipient(chat_id=chat_id), with_a_file)
    await bot.settled()
    assert sum("wouldn't accept the file" in each.text for each in chat.messages) == 6
    assert platform.rate_refusals == 0


async def test_a_group_gets_no_more_than_twenty_messages_in_any_minute(bot, chat):
    group = await chat.in_group().record()
    channel, deliveries = bot.parts.channels["telegram"], bot.bot.deliveries
    [cap] = [pace for pace in type(channel).paces(channel, group.address) if pace.a_minute]
    async with bot.transaction() as tx:
        # On a channel that no sender serves, so that these takes are the only ones.
        elsewhere = group.address.model_copy(update={"channel": "elsewhere"})
        chat_id = (await tx.chats.meet(elsewhere, Person(0, ""))).id
        for number in range(21):
            await tx.outbox.post(Recipient(chat_id=chat_id), reply(f"{number}"))

    async def take():
        return await deliveries.take(chat_id, ["elsewhere"], lambda _: [replace(cap, burst=99)], 60)

    for _ in range(20):
        await deliveries.done(await take(), "sent")
    assert 0 < await take() <= 60


async def test_a_group_that_takes_no_files_is_told_so_and_goes_on(group, platform):
    await group.say("/help")
    await group.has("Juniper")
    platform.forbid_files(group.room)
    assert "wouldn't accept the file" in (await group.say("/export")).text
    assert "Juniper" in (await group.say("/list")).text
