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


def has_buttons(given):
    return "reply_markup" in given or "'actions'" in str(given)


@remote
async def test_a_refused_card_comes_as_plain_text_and_can_still_be_answered(chat, platform):
    await chat.record()
    platform.fail(SEND[platform.name], 400, when=has_buttons)
    card = (await chat.is_offered("Juniper"))[0]
    assert "Juniper" in card.text and "left them out. Type “" in card.text and not card.buttons
    await chat.say("add 1")
    assert await chat.listed() == ["Juniper"]


@remote
async def test_an_edit_that_is_refused_in_every_form_comes_as_a_new_message(chat, platform):
    (card,) = (await chat.is_offered("Juniper")).cards
    platform.fail(EDIT[platform.name], 400, times=10)
    assert "Added" in (await card.tap("Add")).text


@remote
async def test_words_that_are_refused_are_owned_up_to(chat, platform):
    platform.fail(SEND[platform.name], 400, times=10, when=lambda given: "Any time" in str(given))
    assert "wouldn't accept it" in (await chat.say("thanks")).text


@pytest.mark.channels("slack")
async def test_a_file_that_slack_refuses_is_named(chat, platform):
    await chat.has("Juniper")
    platform.scopes.remove("files:write")
    assert "wouldn't accept the file" in (await chat.say("/export")).text
