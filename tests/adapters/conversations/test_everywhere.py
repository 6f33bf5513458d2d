"""Awkward text and a platform's faults, with the whole bot behind each channel."""

import pytest

from tests.harness import profile

remote = pytest.mark.channels("telegram", "slack")
SEND = {"telegram": "sendMessage", "slack": "chat.postMessage"}
EDIT = {"telegram": "editMessageText", "slack": "chat.update"}


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_awkward_names_and_endless_descriptions_display_as_text(chat):
    names = ["Chez_Léa *Bar <3", "鮨" * 30, "<!channel> <@U1> & [b]Co[/b]"]
    description = "Smoke & <fire> " * 700
    cards = (await chat.is_offered(*(profile(n, description=description) for n in names))).cards
    assert [card.name for card in cards] == names
    assert "Smoke & <fire>" in cards[0].text
    assert names[0] in (await cards[0].tap("Details")).text
    await cards[2].tap("Add")
    assert (cards[2].name, await chat.listed()) == (names[2], [names[2]])


@remote
async def test_a_redelivered_tap_has_one_effect(bot, platform, chat):
    [card] = (await chat.is_offered("Juniper")).cards
    before = len(chat.messages)
    key = await platform.tap(card.shown, "Details", user=chat.user)
    await bot.received(key)
    await platform.redeliver(key)
    await chat.say("thanks")
    assert len(chat.messages) == before + 2


@remote
async def test_limits_and_server_errors_are_waited_out_in_order(platform, chat):
    await chat.record()
    platform.fail(SEND[platform.name], 429)
    platform.fail(EDIT[platform.name], 500)
    first, second = (await chat.is_offered("Juniper", "Alder")).cards
    await first.tap("Add")
    assert (first.name, second.name) == ("Juniper", "Alder")
    assert "Added by Ana" in first.text and len(platform.called(EDIT[platform.name])) == 2


@remote
async def test_two_peoples_questions_in_a_group_do_not_cross(chat, partner):
    await chat.has("Juniper", "Alder")
    ana, ben = chat.in_group(), partner.in_group()
    [for_ana], [for_ben] = await ana.say("/book Juniper"), await ben.say("/book Alder")
    assert "To answer in words" in for_ana.text
    hers = (await ana.say("4 people on Saturday at 7", reply_to=for_ana)).text
    his = (await ben.say("2 people on Saturday at 8", reply_to=for_ben)).text
    assert "Juniper" in hers and "for 4" in hers
    assert "Alder" in his and "for 2" in his
