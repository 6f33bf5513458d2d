import math

import aiohttp
import pytest

from adapters.telegram import TelegramChannel
from adapters.telegram.api import BotApi
from adapters.telegram.intake import FAILURES_TO_REPORT
from agent.chat.channel import Destination
from agent.chat.events import Address
from agent.chat.replies import button, reply
from agent.domain.geo import Point
from agent.errors import PassingFault, ServiceError, SettingError
from tests.adapters.listening import MENU, listening, serving

CARD = reply("Juniper", buttons=[[button("✅ Add", "add", 1)]])


async def card_in(room, telegram, channel, topic=""):
    await channel.send(Destination(Address(channel="telegram", room=room, topic=topic)), CARD)
    return telegram.shown(room)[-1]


async def test_a_message_arrives_clean_and_the_menu_is_published(telegram, inbox, ana):
    key = await telegram.say("/Search sushi\0", user=ana, name="Ana")
    event = await inbox.next()
    assert (event.key, event.text, event.sender.name) == (key, "/search sushi", "Ana")
    assert event.chat == Address(channel="telegram", room=ana)
    assert list(telegram.commands) == [command.name for command in MENU]


async def test_a_tap_is_neither_confirmed_nor_answered_until_stored(telegram, channel, inbox, ana):
    card = await card_in(ana, telegram, channel)
    inbox.open.clear()
    await telegram.tap(card, "Add", user=ana)
    await inbox.knocked.wait()
    assert telegram.unconfirmed and telegram.spinning
    inbox.open.set()
    tap = await inbox.next()
    assert (tap.data, tap.message_id) == ("1:add:1", card.id)
    await telegram.until(lambda: not telegram.unconfirmed and not telegram.spinning)


async def test_nothing_is_lost_or_reordered_while_the_database_is_down(telegram, inbox, ana):
    inbox.outages = 1
    keys = [await telegram.say(text, user=ana) for text in ("one", "two")]
    assert [(await inbox.next()).key for _ in keys] == keys


async def test_an_update_in_hand_when_the_bot_stops_comes_again(telegram, channel, ana):
    async with listening(channel) as inbox:
        inbox.open.clear()
        key = await telegram.say("hello", user=ana)
        await inbox.knocked.wait()
    async with listening(channel) as inbox:
        assert (await inbox.next()).key == key


async def test_a_redelivered_update_keeps_its_key(telegram, inbox, ana):
    key = await telegram.say("hello", user=ana)
    first = await inbox.next()
    await telegram.redeliver(key)
    assert await inbox.next() == first


@pytest.mark.parametrize("trouble", [500, 409, "disconnect"])
async def test_polling_outlasts_a_fault(telegram, channel, ana, trouble):
    telegram.fail("getUpdates", trouble)
    await telegram.say("hello", user=ana)
    async with listening(channel) as inbox:
        assert (await inbox.next()).text == "hello"


async def test_failing_polls_show_as_no_connection_until_one_succeeds(
    telegram, channel, ana, monkeypatch
):
    monkeypatch.setattr("adapters.telegram.intake.FIRST_PAUSE_SECONDS", 0.01)
    telegram.fail("getUpdates", 500, times=math.inf)
    async with listening(channel) as inbox:
        await telegram.until(lambda: len(telegram.called("getUpdates")) > FAILURES_TO_REPORT)
        assert not await channel.is_connected()
        telegram.recover()
        await telegram.say("hello", user=ana)
        await inbox.next()
        assert await channel.is_connected()


async def test_a_second_poller_is_told_of_the_conflict_and_loses_nothing(telegram, inbox, ana):
    await telegram.until(lambda: telegram.called("getUpdates"))
    async with BotApi(telegram.token, telegram.url) as rival:
        with pytest.raises(PassingFault, match="other getUpdates"):
            await rival.unparsed_updates(None)
    key = await telegram.say("hello", user=ana)
    assert (await inbox.next()).key == key


async def test_a_revoked_token_stops_the_listener(telegram, channel):
    telegram.fail("getUpdates", 401)
    with pytest.raises(SettingError, match="TELEGRAM_BOT_TOKEN"):
        await channel.listen(None, MENU)


async def test_an_unreadable_update_holds_nothing_up_and_an_edit_is_marked(telegram, channel, ana):
    telegram.deliver(message={"chat": 7})
    await telegram.edit(await telegram.say("/add Juniper", user=ana), "/add Juniper & Ash")
    await telegram.say("next", user=ana)
    async with listening(channel) as inbox:
        said, edit, later = [await inbox.next() for _ in range(3)]
    assert (said.form, edit.form, later.text) == ("words", "edit", "next")
    assert (edit.message_id, edit.text) == (said.message_id, "/add Juniper & Ash")


async def test_a_tap_on_a_message_too_old_to_fetch_still_arrives(telegram, channel, inbox, ana):
    card = await card_in(ana, telegram, channel)
    telegram.delete(card)
    await telegram.tap(card, "Add", user=ana)
    assert (await inbox.next()).message_id == card.id


async def test_files_and_locations_come_in(telegram, channel, inbox, ana):
    await telegram.say("mine", user=ana, file=("list.csv", b"a,b"))
    await telegram.say("", user=ana, location=(38.9, -77.0))
    upload, pin = await inbox.next(), await inbox.next()
    assert (upload.text, upload.attachment.name, upload.attachment.size) == ("mine", "list.csv", 3)
    assert await channel.download(upload.attachment) == b"a,b"
    assert pin.location == Point(latitude=38.9, longitude=-77.0)


async def test_a_file_too_big_to_fetch_says_so(telegram, channel, inbox, ana):
    await telegram.say("", user=ana, file=("huge.csv", bytes(21 * 1024 * 1024)))
    with pytest.raises(ServiceError, match="too big"):
        await channel.download((await inbox.next()).attachment)


async def test_a_group_is_heard_only_when_it_addresses_the_bot(telegram, inbox, ana):
    heard = {
        "anyone hungry?": None,
        "/roll@DiceBot": None,
        "ask @TableScoutBotFan": None,
        "/list@tablescoutbot 2": "/list 2",
        "@TableScoutBot, thai near me": "thai near me",
        "any sushi @tablescoutbot": "any sushi",
        "@TableScoutBot": "/help",
    }
    for text in heard:
        await telegram.post(text, user=ana, room=telegram.group("Dinner"))
    for expected in filter(None, heard.values()):
        event = await inbox.next()
        assert (event.text, event.chat.private) == (expected, False)


async def test_a_forum_topic_is_a_chat_of_its_own(telegram, channel, inbox, ana):
    forum = telegram.group("Team")
    topic = telegram.open_topic(forum, "Dinner")
    card = await card_in(forum, telegram, channel, topic)
    await telegram.post("chatter", user=ana, room=forum, topic=topic)
    await telegram.post("yes", user=ana, room=forum, reply_to=card)
    await telegram.tap(card, "Add", user=ana)
    answer, tap = await inbox.next(), await inbox.next()
    assert (answer.text, answer.replies_to) == ("yes", card.id)
    assert answer.chat.topic == tap.chat.topic == card.thread == topic


async def test_both_notices_of_an_upgrade_are_one_event(telegram, inbox, ana):
    group = telegram.group("Dinner")
    supergroup = telegram.upgrade(group, by=ana)
    moved = await inbox.next()
    assert (moved.chat.room, moved.to_room) == (group, supergroup)
    assert await inbox.next() == moved


async def test_blocking_and_unblocking_are_reported(telegram, inbox, ana):
    for present in False, True:
        telegram.set_presence(ana, present, by=ana)
        assert (await inbox.next()).present is present


@pytest.fixture
async def hooked(telegram, public_socket):
    origin = f"http://127.0.0.1:{public_socket.getsockname()[1]}"
    async with (
        TelegramChannel(telegram.token, telegram.url, origin) as channel,
        serving(channel.routes, public_socket),
        listening(channel) as inbox,
    ):
        await telegram.until(lambda: telegram.commands)
        yield inbox


async def test_a_webhook_update_is_refused_until_it_can_be_stored(telegram, hooked, ana):
    hooked.outages = 2
    key = await telegram.say("hello", user=ana)
    assert (await hooked.next()).key == key
    await telegram.until(lambda: not telegram.unconfirmed)
    assert not telegram.called("getUpdates")


async def test_the_webhook_wants_its_secret_and_an_update(telegram, hooked):
    async def status(secret, body):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with aiohttp.request(
            "POST", telegram.webhook["url"], data=body, headers=headers
        ) as answer:
            return answer.status

    for wrong in None, "guess", "é":
        assert await status(wrong, '{"update_id": 1}') == 403
    for body in "{", "[]":
        assert await status(telegram.webhook["secret_token"], body) == 400


async def test_a_webhook_that_telegram_refuses_names_its_setting(telegram):
    async with TelegramChannel(telegram.token, telegram.url, "http://bot.invalid") as channel:
        with pytest.raises(SettingError, match="TELEGRAM_WEBHOOK_URL"):
            await channel.listen(None, MENU)
