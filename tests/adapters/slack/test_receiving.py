import asyncio
import json
import logging

import aiohttp
import pytest

from agent.chat.channel import Destination
from agent.chat.events import Address
from agent.chat.replies import button, link_button, reply
from agent.errors import ServiceError
from tests.adapters.listening import listening
from tests.harness import eventually
from tests.standins.slack_api import BOT_USER
from tests.standins.slack_delivery import signed

both_modes = pytest.mark.parametrize("mode", ["socket", "http"])
http_only = pytest.mark.parametrize("mode", ["http"])
BUTTONS = [[button("Add", "add", 1), link_button("Book", "https://example.com")]]


async def card_in(room, slack, channel, **details):
    chat = Address(channel="slack", room=room, private=room.startswith("D"))
    await channel.send(Destination(chat, **details), reply("Juniper", buttons=BUTTONS))
    return slack.shown(room)[-1]


@both_modes
async def test_the_slash_command_carries_commands_and_plain_words(slack, inbox, ana):
    meanings = {
        "": "/help",
        "Discover": "/discover",
        "search fish & chips <3": "/search fish & chips <3",
        "start k3Jx9": "/start k3Jx9",
        "start a list for Chicago": "start a list for Chicago",
        "listen to this": "listen to this",
    }
    for typed, meant in meanings.items():
        key = await slack.command(typed, user=ana, room=slack.group("dinner"))
        event = await inbox.next()
        assert (event.key, event.text, event.chat.private) == (key, meant, False)
    assert not slack.unacknowledged


async def test_our_warnings_are_still_logged_after_a_request(slack, inbox, ana, caplog):
    await slack.say("hello", user=ana)
    await inbox.next()
    logging.getLogger("tablescout").warning("duty_lost")
    assert "duty_lost" in caplog.messages


async def test_a_message_loses_slacks_markup(slack, inbox, ana):
    typed = {
        "add <https://example.com/a?b=1&amp;c=2>": "add https://example.com/a?b=1&c=2",
        "add <https://example.com/a|this review>": "add this review (https://example.com/a)",
        "add <http://juniper.bar|juniper.bar>": "add juniper.bar",
        "<mailto:a@example.com|a@example.com> <tel:2025550100|202 555 0100>": (
            "a@example.com 202 555 0100"
        ),
        f"<@{BOT_USER}>: &amp;lt; in <#C1|food> <!here>": "&lt; in #food @here",
        ":+1::skin-tone-3:": "👍🏼",
        "add *Tern* and _*Old Oak*_, not ~Fig~": "add Tern and Old Oak, not Fig",
        "*<https://a.example/x_y_|Tern>* `_a_` ```*c*```": "Tern (https://a.example/x_y_) _a_ *c*",
        "&gt; Tern :star::star: :no_such_emoji: at 7:30:00": "Tern ⭐⭐ :no_such_emoji: at 7:30:00",
        "5* and 4*, **** snake_case_name 2 * 3 * 4": "5* and 4*, **** snake_case_name 2 * 3 * 4",
        "`/restaurants list 2`": "/list 2",
        f"<@{BOT_USER}>": "/help",
    }
    for markup, text in typed.items():
        await slack.post(markup, user=ana, room=slack.private_room(ana))
        assert (await inbox.next()).text == text


@both_modes
async def test_a_mention_is_answered_in_its_thread_and_a_direct_message_in_place(slack, inbox, ana):
    key = await slack.say("thai?", user=ana, name="Ana Ruiz", room=slack.group("dinner"))
    await slack.say("thai?", user=ana)
    mention, direct = await inbox.next(), await inbox.next()
    assert (mention.key, mention.text, mention.sender.name) == (key, "thai?", "Ana Ruiz")
    assert key.endswith(mention.thread)
    assert (direct.thread, direct.chat.private) == (None, True)
    assert len(slack.called("users.info")) == 1


async def test_words_in_a_cards_thread_reply_to_it(slack, channel, inbox, ana):
    card = await card_in(slack.private_room(ana), slack, channel)
    await slack.say("yes", user=ana, reply_to=card)
    event = await inbox.next()
    assert event.replies_to == event.thread == card.id


@both_modes
async def test_a_tap_names_its_card_and_a_link_is_only_acknowledged(slack, channel, inbox, ana):
    summary = await card_in(slack.group("dinner"), slack, channel)
    card = await card_in(summary.room, slack, channel, under=summary.id)
    await slack.tap(card, "Book", user=ana)
    keys = [await slack.tap(each, "Add", user=ana) for each in (card, summary)]
    taps = [await inbox.next() for _ in keys]
    assert [(tap.key, tap.data, tap.message_id, tap.thread) for tap in taps] == [
        (keys[0], "1:add:1", card.id, summary.id),
        (keys[1], "1:add:1", summary.id, None),
    ]
    assert not slack.unacknowledged


async def test_link_previews_bots_and_other_companies_are_not_heard(slack, channel, inbox, ana):
    room, mention = slack.group("dinner"), f"<@{BOT_USER}> /list"
    said = {"text": "/list", "user": ana, "ts": "1.0"}
    same = {"message": said, "previous_message": said}
    await slack.post("", user=ana, room=slack.private_room(ana), subtype="message_changed", **same)
    await slack.post(mention, user=ana, room=room, bot_id="B0OTHER")
    await slack.post(mention, user=ana, room=room, user_team="T0OTHER")
    await slack.tap(await card_in(room, slack, channel), "Add", user=ana, team="T0OTHER")
    await slack.open_home(user=ana, tab="messages")
    await slack.invite(room, who=ana)
    key = await slack.say("hello", user=ana)
    assert (await inbox.next()).key == key
    assert not slack.unacknowledged


@both_modes
async def test_a_request_is_not_acknowledged_until_it_is_stored(slack, inbox, ana):
    inbox.open.clear()
    delivery = asyncio.create_task(slack.say("/list", user=ana))
    await inbox.knocked.wait()
    await asyncio.wait([delivery], timeout=0.1)
    assert not delivery.done()
    inbox.open.set()
    assert (await inbox.next()).key == await delivery


@both_modes
async def test_a_command_that_is_stored_too_late_misses_the_deadline(slack, inbox, ana):
    inbox.open.clear()
    slack.deadline = 0.05
    assert [await slack.say("/list", user=ana)] == slack.unacknowledged
    inbox.open.set()


@both_modes
async def test_an_event_that_could_not_be_stored_comes_again_with_its_key(slack, inbox, ana):
    inbox.outages, slack.deadline = 1, 0.5
    key = await slack.say("hello", user=ana)
    assert key in slack.unacknowledged
    first = await inbox.next()
    await slack.redeliver(key)
    assert (await inbox.next()).key == first.key == key


async def test_a_stalled_name_lookup_does_not_hold_up_a_request(slack, inbox, ana):
    slack.fail("users.info", "timeout")
    await slack.say("/list", user=ana)
    assert (await inbox.next()).sender.name == "handle"
    assert not slack.unacknowledged


async def test_a_command_among_other_peoples_messages_moves_to_the_bots(slack, inbox, ana):
    await slack.command("list", user=ana, room="D0ANAANDBEN")
    assert (await inbox.next()).chat.room == slack.private_room(ana)
    assert "direct messages" in slack.whispers[ana][0]


async def test_a_command_in_a_private_channel_says_how_to_invite(slack, inbox, ana):
    key = await slack.command("list", user=ana, room="C0HIDDEN")
    assert (await inbox.next()).key == key
    assert "/invite @tablescout" in slack.whispers[ana][0]


@both_modes
async def test_a_channel_is_connected_whenever_it_listens(slack, channel, ana):
    for _ in range(2):
        assert not await channel.is_connected()
        async with listening(channel):
            await slack.say("hello", user=ana)
            assert await channel.is_connected()
        await slack.until(lambda: not slack.sockets)


async def test_a_recycled_socket_is_replaced(slack, inbox, ana):
    await slack.until(lambda: slack.sockets)
    await slack.recycle_socket()
    key = await slack.say("hello", user=ana)
    assert (await inbox.next()).key == key


async def test_a_file_comes_in_only_from_slack_and_with_the_scope(slack, channel, inbox, ana):
    await slack.say("", user=ana, file=("list.csv", b"a,b"))
    event = await inbox.next()
    assert (event.text, event.attachment.name) == ("", "list.csv")
    assert await channel.download(event.attachment) == b"a,b"
    elsewhere = event.attachment.model_copy(update={"handle": f"http://127.0.0.1:{slack.port}/f"})
    with pytest.raises(ServiceError, match="outside Slack"):
        await channel.download(elsewhere)
    slack.scopes.remove("files:read")
    with pytest.raises(ServiceError, match="files:read"):
        await channel.download(event.attachment)


async def test_the_home_tab_asks_for_the_list_and_shows_the_answer(slack, channel, inbox, ana):
    await slack.open_home(user=ana)
    opened = await inbox.next()
    home = Destination(opened.chat)
    sent = await channel.send(home, reply("Page 1", buttons=BUTTONS))
    await slack.tap(slack.homes[ana], "Add", user=ana)
    tap = await inbox.next()
    await channel.edit(home, tap.message_id, reply("Page 2"))
    await slack.tap(slack.homes[ana], "My list", user=ana)
    assert opened.text == (await inbox.next()).text == "/list"
    assert (tap.chat, tap.message_id, slack.homes[ana].text) == (opened.chat, sent, "Page 2")


@http_only
async def test_only_fresh_signed_requests_are_taken(slack, inbox, ana):
    async def answer(body, headers):
        url = f"http://127.0.0.1:{slack.port}/slack/events"
        headers = headers | {"Content-Type": "application/json"}
        async with aiohttp.request("POST", url, data=body, headers=headers) as response:
            return response.status, await response.text()

    key = await slack.say("hello", user=ana)
    await inbox.next()
    inbox.knocked = asyncio.Event()
    body = json.dumps(slack.requests[key].payload)
    for headers in {}, signed(body, age=301), signed(body, secret="guess"), signed(body + " "):
        assert (await answer(body, headers))[0] == 401
    for nonsense in "{", '{"event": 7}':
        assert (await answer(nonsense, {}))[0] in (400, 401)
    assert not inbox.knocked.is_set()
    challenge = json.dumps({"type": "url_verification", "challenge": "c4a11"})
    assert await answer(challenge, signed(challenge)) == (200, '{"challenge": "c4a11"}')


async def test_a_dropped_socket_is_replaced_though_handshakes_fail(slack, channel, inbox, ana):
    await eventually(channel.is_connected)
    slack.fail("socket", 503)
    slack.fail("socket", "disconnect")
    await slack.drop_sockets()
    await slack.until(lambda: len(slack.called("socket")) == 2)
    assert not await channel.is_connected()
    key = await slack.say("hello", user=ana)
    assert (await inbox.next()).key == key
    assert await channel.is_connected()
