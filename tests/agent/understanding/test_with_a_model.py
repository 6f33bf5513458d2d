import json

import pytest

from agent.understanding import interpreter

pytestmark = pytest.mark.channels("telegram")


def texts(answer):
    return [each.text for each in answer]


def situation(openai):
    return json.loads(openai.asked("Requests")[-1])


async def test_exact_messages_cost_no_call(chat, openai):
    await chat.is_offered("Juniper")
    for words in ("/help", "help", "jot this down", "details 1", "thanks so much!", "nope"):
        assert await chat.say(words)
    assert not openai.asked("Requests")


async def test_all_that_a_message_asks_is_done_in_order_and_the_rest_is_named(chat, openai):
    await chat.is_offered("Juniper", "Marlowe")
    openai.understands(
        {"do": "show", "place": "shown 2"},
        {"do": "show", "place": "shown 9"},
        {"do": "cannot", "words": "call me a cab"},
        {"do": "show", "place": "Juniper"},
    )
    assert texts(await chat.say("2nd one, 9th one, call me a cab, then juniper")) == [
        "I can't help with “call me a cab”, so that part isn't done.",
        "Showing Marlowe",
        "Which place?",
        "Showing Juniper",
    ]
    assert len(openai.asked("Requests")) == 1


async def test_a_crash_between_requests_asks_nothing_again_and_repeats_nothing(
    chat, openai, handlers
):
    show, crashed = handlers["show"], set()

    async def crashing_once_on_each_side(turn, request):
        for side in ("before", "after"):
            if side == "after":
                await show(turn, request)
            if (request.place, side) not in crashed:
                crashed.add((request.place, side))
                raise RuntimeError("killed")

    handlers["show"] = crashing_once_on_each_side
    openai.understands({"do": "show", "place": "Fig"}, {"do": "show", "place": "Tern"})
    assert texts(await chat.say("fig, tern")) == ["Showing Fig", "Showing Tern"]
    assert len(crashed) == 4
    assert len(openai.asked("Requests")) == 1


async def test_changes_that_only_a_model_heard_share_one_confirm(chat, openai, bot):
    await chat.is_offered("Juniper", "Marlowe")
    openai.understands(
        {"do": "jot", "text": "lamb", "place": "shown 2"}, {"do": "jot", "text": "x"}
    )
    [question] = await chat.say("remember lamb for the 2nd, and x")
    assert question.labels == ["Confirm", "Cancel"]
    await bot.restart()
    assert texts(await question.tap("Confirm")) == ["Jotted lamb on Marlowe", "Jotted x"]


async def test_a_cancelled_read_back_changes_nothing(chat, openai):
    openai.understands(do="jot", text="lamb")
    await chat.say("don't write lamb down")
    await chat.say("no")
    assert "Jotted" not in chat.messages.text


async def test_a_change_that_a_rule_heard_too_needs_no_confirm(chat, openai):
    openai.understands(do="jot", text="lamb")
    assert texts(await chat.say("scribble lamb")) == ["Jotted lamb"]
    assert len(openai.asked("Requests")) == 1


@pytest.mark.parametrize("answer", ["yes, pin it", "no"])
async def test_a_request_waits_for_the_yes_that_it_needs(chat, openai, answer):
    openai.understands({"do": "pin", "place": "Fig"}, {"do": "show", "place": "last"})
    [question] = await chat.say("keep fig and bring it up")
    assert question.text == "Pin Fig?\nThen: show a place."
    if answer == "no":
        assert not await chat.say(answer)
        assert question.text.endswith("So I didn't go on to: show a place.")
    else:
        assert texts(await chat.say(answer)) == ["Showing Fig"]


async def test_a_model_invents_no_name_and_rewords_no_note(chat, openai):
    openai.understands(do="show", place="Noma")
    assert "didn't follow" in (await chat.say("the famous danish one")).text
    openai.understands(do="jot", text="Parking is difficult")
    assert "nowhere to leave the car" in (await chat.say("nowhere to leave the car")).text


@pytest.mark.parametrize(
    ("words", "is_taken"),
    [("dale, de una", True), ("dale, but not today", False), ("dale, 7 works", False)],
)
async def test_a_model_takes_a_yes_only_without_a_refusal_or_a_change(
    chat, openai, words, is_taken
):
    openai.understands(do="pin", place="Fig")
    [question] = await chat.say("keep fig")
    openai.understands(do="yes")
    await chat.say(words)
    assert (question.text == "Pinned.") is is_taken


async def test_a_model_never_says_yes_to_what_cannot_be_undone(chat, openai):
    [question] = await chat.say("/deletemydata")
    openai.understands(do="yes")
    assert "Tap the button" in (await chat.say("dale, de una")).text
    assert question.labels == ["Confirm", "Cancel"]


async def test_the_two_likeliest_meanings_are_buttons_that_say_all_the_words(chat, openai):
    words = "blorp zzyzx quux frobnicate wibble wobble xyzzy plugh thud grault"
    openai.understands(do="unclear", words=words, maybe=["jot", "no such thing", "show", "pin"])
    [question] = await chat.say(words)
    assert question.labels == ["Jot a line down", "Show a place"]
    openai.understands(do="jot", text=words)
    assert words in (await question.tap("Jot a line down")).text


@pytest.mark.parametrize("trouble", ["down", "silent", "malformed"])
async def test_the_rules_serve_when_the_model_does_not(chat, openai, monkeypatch, trouble):
    if trouble == "down":
        openai.fail("Requests", 500, times=99)
    elif trouble == "silent":
        monkeypatch.setattr(interpreter, "PATIENCE_SECONDS", 0.2)
        openai.open.clear()
    else:
        openai.on("Requests", "[]")
    assert texts(await chat.say("scribble lamb")) == ["Jotted lamb"]
    openai.open.set()


async def test_the_situation_holds_this_chats_turns_and_nobody_elses(chat, partner, openai):
    await partner.say("jot a secret")
    await chat.has("Tern")
    await chat.say("jot hello")
    await chat.is_offered("Juniper", "Marlowe")
    await chat.say("blorp")
    told = situation(openai)
    assert told["turns"][-4:-1] == [
        "speaker: jot hello",
        "bot: Jotted hello",
        "bot shows: 1. Juniper (Levantine); 2. Marlowe (Levantine)",
    ]
    assert (told["speaker"], told["on_the_list"], told["message"]) == ("Ana", ["Tern"], "blorp")
    assert "secret" not in json.dumps(told)


async def test_the_situation_stays_short_and_the_prefix_stays_the_same(chat, partner, openai):
    await chat.has(*(f"Place number {n}" for n in range(300)))
    for n in range(8):
        await chat.say(f"jot {n} " + "long words " * 100)
    await chat.say("blorp")
    await partner.say("zzyzx")
    first, second = openai.called("Requests")
    assert len(first["messages"][1]["content"]) < 3000
    assert first["messages"][0] == second["messages"][0]
    assert first["response_format"] == second["response_format"]


async def test_a_strangers_words_reach_no_model(stranger, openai):
    assert "private" in (await stranger.say("where should we eat tonight?")).text
    assert not openai.asked("Requests")


async def test_a_slow_answer_shows_typing(chat, openai, platform):
    openai.open.clear()
    await chat.say("blorp", wait=False)
    await platform.until(lambda: platform.called("sendChatAction"))
    openai.open.set()
    assert platform.called("sendChatAction")[0]["chat_id"] == chat.room


async def test_only_the_first_message_of_a_burst_rings(chat, openai, platform):
    openai.understands(*({"do": "show", "place": name} for name in ("Fig", "Tern", "Oak")))
    for _ in range(2):
        await chat.say("fig, tern, oak")
    silent = [sent["disable_notification"] for sent in platform.called("sendMessage")]
    assert silent == ["false", "true", "true"] * 2
