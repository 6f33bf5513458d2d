import io
import socket
import traceback

import pytest
from PIL import Image

from adapters.telegram import TelegramChannel
from agent.chat.channel import ChatClosed, ChatMoved, Destination, MessageGone, SlowDown
from agent.chat.events import Address
from agent.chat.replies import File, bold, button, line, link, link_button, reply
from agent.errors import PassingFault, SettingError

ADD = [[button("Add", "add", 1)]]


def to(room, topic="", **details):
    chat = Address(channel="telegram", room=room, topic=topic, private=not room.startswith("-"))
    return Destination(chat, **details)


@pytest.mark.parametrize("name", ["Chez_Léa *Bar <3", "鮨" * 30, "<b>R&B</b> &amp; </a>"])
async def test_a_name_stays_text(telegram, channel, ana, name):
    address = 'https://example.com/?a=1&b="2"'
    sent = await channel.send(to(ana), reply(bold(name), link(name, address), buttons=ADD))
    [shown] = telegram.shown(ana)
    assert (shown.id, shown.text, shown.links) == (sent, f"{name}\n{name}", [address])
    assert shown.buttons == {"Add": "1:add:1"}


@pytest.mark.parametrize("text", ["word " * 2000, "x" * 10_000, "🍣" * 5000, "&" * 9000])
async def test_a_long_line_is_split_and_the_buttons_come_last(telegram, channel, ana, text):
    sent = await channel.send(to(ana), reply(bold(text), buttons=ADD))
    *leading, last = shown = telegram.shown(ana)
    assert "".join(part.text for part in shown).replace(" ", "") == text.replace(" ", "")
    assert (last.id, last.labels) == (sent, ["Add"])
    assert leading and not any(part.buttons for part in leading)


@pytest.mark.parametrize("path_length", [1, 1500])
async def test_no_link_is_lost_among_many(telegram, channel, ana, path_length):
    addresses = [f"https://example.com/{'p' * path_length}/{n}" for n in range(130)]
    await channel.send(to(ana), reply(*(link("here", address) for address in addresses)))
    assert [each for part in telegram.shown(ana) for each in part.links] == addresses


async def test_a_long_edit_is_shortened_and_keeps_its_outcome(telegram, channel, ana):
    sent = await channel.send(to(ana), reply("Juniper", buttons=ADD))
    await channel.edit(to(ana), sent, reply("Juniper", "word " * 2000, "Added by Ana"))
    [shown] = telegram.shown(ana)
    assert shown.text.startswith("Juniper\nword")
    assert shown.text.endswith("…\nAdded by Ana")
    assert not shown.buttons


async def test_an_edit_that_changes_nothing_succeeds(telegram, channel, ana):
    sent = await channel.send(to(ana), reply("Same"))
    await channel.edit(to(ana), sent, reply("Same"))
    assert telegram.called("editMessageText") and telegram.shown(ana)[0].edits == 0


async def test_buttons_are_kept_within_what_telegram_accepts(telegram, channel, ana):
    row = [
        link_button("Book", "http://intranet/"),
        *(button(f"{n}", "pick", n) for n in range(120)),
    ]
    await channel.send(to(ana), reply("Pick", buttons=[row]))
    assert telegram.shown(ana)[0].labels == [str(n) for n in range(100)]


async def test_a_file_carries_its_line_as_a_caption(telegram, channel, ana):
    file = File(name="list.csv", content=b"a,b\n")
    await channel.send(to(ana), reply(line("Your ", bold("list")), file=file))
    [shown] = telegram.shown(ana)
    assert (shown.text, shown.file) == ("Your list", ("list.csv", b"a,b\n"))


@pytest.mark.parametrize("name", ["鮨-maré-2026-03-01.ics", 'the "best" list.csv', "50% off.csv"])
async def test_a_large_file_keeps_its_name_and_bytes(telegram, channel, ana, name):
    content = bytes(range(256)) * 2000
    await channel.send(to(ana), reply("Voilà 🍣", file=File(name=name, content=content)))
    [shown] = telegram.shown(ana)
    assert (shown.text, shown.file) == ("Voilà 🍣", (name.replace('"', "'"), content))


async def test_a_picture_goes_as_a_photo_and_its_buttons_follow(telegram, channel, ana):
    Image.new("RGB", (40, 30)).save(png := io.BytesIO(), "PNG")
    picture = File(name="map.png", content=png.getvalue(), picture=True)
    await channel.send(to(ana), reply("Here", file=picture))
    await channel.send(to(ana), reply("And here", file=picture, buttons=ADD))
    assert len(telegram.called("sendPhoto")) == 2
    assert [(each.text, bool(each.file), each.labels) for each in telegram.shown(ana)] == [
        ("Here", True, []),
        ("", True, []),
        ("And here", False, ["Add"]),
    ]


async def test_a_limit_met_halfway_repeats_no_part(telegram, channel, ana):
    telegram.fail("sendMessage", 429)
    await channel.send(to(ana), reply("Yours", file=File(name="a.ics", content=b"x"), buttons=ADD))
    assert [(bool(each.file), each.labels) for each in telegram.shown(ana)] == [
        (True, []),
        (False, ["Add"]),
    ]


@pytest.mark.parametrize(
    ("trouble", "error"), [(429, SlowDown), (500, PassingFault), ("disconnect", PassingFault)]
)
async def test_a_send_is_tried_once(telegram, channel, ana, trouble, error):
    telegram.fail("sendMessage", trouble)
    with pytest.raises(error):
        await channel.send(to(ana), reply("Hello"))
    assert len(telegram.called("sendMessage")) == 1


async def test_a_blocked_bot_finds_the_chat_closed(telegram, channel, ana):
    telegram.set_presence(ana, False, by=ana)
    with pytest.raises(ChatClosed):
        await channel.send(to(ana), reply("Hello"))


async def test_a_deleted_message_is_gone(telegram, channel, ana):
    sent = await channel.send(to(ana), reply("Hello"))
    telegram.delete(telegram.shown(ana)[0])
    with pytest.raises(MessageGone):
        await channel.edit(to(ana), sent, reply("Hello again"))


async def test_an_old_id_never_edits_its_namesake_in_the_supergroup(telegram, channel, ana):
    group = telegram.group("Dinner")
    old_card = await channel.send(to(group), reply("Old card"))
    supergroup = telegram.upgrade(group, by=ana, announce=False)
    with pytest.raises(ChatMoved) as moved:
        await channel.send(to(group), reply("New card"))
    await channel.send(to(moved.value.to_room), reply("New card"))
    with pytest.raises(MessageGone):
        await channel.edit(to(supergroup), old_card, reply("Added"))
    assert [shown.text for shown in telegram.shown(supergroup)] == ["New card"]


async def test_a_question_in_a_group_opens_the_askers_reply_box(telegram, channel, inbox, ana):
    group = telegram.group("Dinner", privacy=True)
    await telegram.say("/book", user=ana, room=group)
    asked = await inbox.next()
    question = reply("For how many?", wants_words=True)
    await channel.send(to(group, return_path=asked.return_path), question)
    await channel.send(to(ana), question)
    in_group, in_private = telegram.called("sendMessage")
    assert in_group["reply_markup"] == {"force_reply": True, "selective": True}
    assert in_group["reply_parameters"]["message_id"] == 1
    assert "reply_markup" not in in_private


async def test_a_group_question_with_buttons_says_how_to_answer_in_words(telegram, channel):
    group = telegram.group("Dinner")
    await channel.send(to(group), reply("When?", buttons=ADD, wants_words=True))
    [shown] = telegram.shown(group)
    assert shown.labels == ["Add"] and "reply to this message" in shown.text


async def test_a_batch_within_the_paces_meets_no_limit(telegram, channel, ana):
    telegram.enforce_rates = True
    burst = min(pace.burst for pace in channel.paces(to(ana).chat))
    for number in range(burst):
        await channel.send(to(ana), reply(f"Card {number}"))
    assert len(telegram.shown(ana)) == burst >= 7


@pytest.mark.parametrize("token", ["1:revoked-secret", "revoked secret", ""])
async def test_a_bad_token_is_named_and_not_quoted(telegram, token):
    with pytest.raises(SettingError, match="TELEGRAM_BOT_TOKEN") as refused:
        async with TelegramChannel(token, telegram.url):
            pass
    assert "revoked" not in "".join(traceback.format_exception(refused.value))


@pytest.mark.parametrize("scheme", ["http://", ""])
async def test_requests_go_through_the_environments_proxy(telegram, ana, monkeypatch, scheme):
    monkeypatch.setenv("http_proxy", telegram.url.replace("http://", scheme))
    monkeypatch.setenv("no_proxy", "other.example")
    # Nothing listens on this port, so only the proxy can answer.
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        api_url = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        async with TelegramChannel(telegram.token, api_url) as channel:
            await channel.send(to(ana), reply("Hello"))
    assert [each.text for each in telegram.shown(ana)] == ["Hello"]
