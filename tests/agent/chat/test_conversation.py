import asyncio
import re

import pytest

from adapters import watchdog
from agent.chat.events import Sender
from agent.domain.pages import Facts
from agent.understanding import wording
from agent.understanding import wording as understanding_wording

on_telegram = pytest.mark.channels("telegram")


@pytest.fixture
def settings(openai):
    return openai.settings


@on_telegram
async def test_a_tap_does_not_wait_for_the_same_persons_model_call(chat, openai, platform):
    [card, _] = await chat.is_offered("Juniper")
    openai.open.clear()
    await chat.say("blorp zzyzx", wait=False)
    await card.tap("Add", wait=False)
    await platform.until(lambda: "Added" in card.text)
    openai.open.set()


@pytest.mark.channels("telegram", "slack")
async def test_a_redelivered_message_has_one_effect(chat, platform, bot):
    await chat.is_offered("Juniper", "Marlowe")
    await chat.say("add 1 and 2")
    key = await platform.say("undo", user=chat.user)
    await bot.received(key)
    await platform.redeliver(key)
    await chat.say("thanks")
    assert len(await chat.listed()) == 1


@on_telegram
async def test_a_long_message_and_a_flood_each_get_one_refusal(chat, openai, bot):
    assert "over 4,000 characters" in (await chat.say("x" * 4001)).text
    await asyncio.gather(*(chat.say("thanks", wait=False) for _ in range(35)))
    await bot.settled()
    texts = [message.text for message in chat.messages]
    assert texts.count("Any time.") == 29
    assert sum("in a minute" in text for text in texts) == 1
    assert not openai.asked("Requests")


@on_telegram
async def test_text_that_grows_past_the_limit_when_folded_is_refused(chat):
    assert "over 4,000 characters" in (await chat.say("ﷺ" * 4000)).text


@pytest.mark.parametrize(
    "text", [f"set Tern priority to {'9' * 3970}x", f"add Fig https://a{'.' * 3980}x"], ids=len
)
async def test_a_long_run_of_one_character_stalls_nothing(chat, text):
    await chat.has("Tern")
    answer = await chat.say(text)
    assert answer and "couldn't do that" not in answer.text


def test_names_and_short_facts_are_cut_where_they_enter():
    endless = "1" * 20_000
    facts = Facts(address=endless, neighbourhood=endless, cuisine=endless, phone=endless)
    kept = (facts.address, facts.neighbourhood, facts.cuisine, facts.phone)
    assert {*kept, Sender(id="1", name=endless).name} == {"1" * 300}


@on_telegram
async def test_a_message_that_keeps_stalling_the_process_is_set_aside(chat, bot, monkeypatch):
    monkeypatch.setattr(watchdog, "STALL_SECONDS", 0.3)
    await bot.restart()
    bot.expect_failed_jobs, tries = True, []

    def backtracks(*_):
        tries.append(1)
        re.fullmatch(r"(a+)+b", "a" * 60)

    monkeypatch.setattr(understanding_wording, "help_page", backtracks)
    assert "couldn't do that" in (await chat.say("/help")).text
    assert len(tries) == 2
    assert (await chat.say("thanks")).text == "Any time."


@on_telegram
async def test_a_message_that_keeps_crashing_is_set_aside_and_the_chat_goes_on(
    chat, bot, monkeypatch
):
    bot.expect_failed_jobs = True
    monkeypatch.delattr(wording, "WELCOME")
    await chat.say("thanks", wait=False)
    await chat.say("/cancel")
    assert [each.text[:20] for each in chat.messages] == [
        "Something went wrong",
        "Nothing is under way",
    ]


@on_telegram
async def test_only_a_firm_yes_reaches_a_question_that_the_talk_has_left_behind(chat):
    await chat.has("Juniper")
    await chat.say("remove Juniper")
    await chat.say("/list")
    await chat.say("ok")
    assert await chat.listed() == ["Juniper"]
    await chat.say("yes")
    assert await chat.listed() == []


@on_telegram
async def test_a_stray_yes_never_does_what_cannot_be_undone(chat):
    [question] = await chat.say("delete my data")
    await chat.say("/list")
    await chat.say("yes")
    assert question.labels == ["Confirm", "Cancel"]
    await chat.say("confirm")
    assert "deleted" in question.text
