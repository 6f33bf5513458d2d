"""A capability that was written for release 0.1 still plugs in."""

import pytest

import bot.wiring as wiring
from tests.releases import capability_0_1

pytestmark = pytest.mark.channels("telegram")


@pytest.fixture
def settings(monkeypatch):
    monkeypatch.setattr(wiring, "FEATURES", (capability_0_1, *wiring.FEATURES))
    return {}


async def test_a_skill_gets_its_command_and_words_however_it_is_reached(chat):
    for said, given in {
        "/cellar Top Shelf": "command=cellar words=Top Shelf",
        "cellar": "command=cellar words=",
        "Open my cellar!": "command=None words=Open my cellar!",
        "/start cellar_x7": "command=start words=x7",
        "/add corkage 25": "command=None words=add corkage 25",
    }.items():
        assert (await chat.say(said)).text == given


async def test_a_skill_with_a_summary_is_in_the_menu_and_in_help(chat, platform):
    assert "/cellar" in (await chat.say("/help")).text
    assert platform.commands["cellar"] == "Open the wine cellar"


async def test_a_stranger_cannot_use_a_skill(stranger):
    assert "words=" not in (await stranger.say("/cellar")).text


async def test_an_awaited_answer_is_remembered_for_a_later_tap(bot, chat):
    await chat.say("/sommelier")
    kept = await chat.say("Orange")
    assert "Kept." not in (await chat.say("red")).text
    await bot.restart()
    assert (await kept.tap("Pour")).text == "A glass of orange"
    assert (await kept.tap("Cellar")).text == "command=None words=open the cellar"


async def test_a_proposal_takes_effect_on_a_yes_and_its_task_runs(chat):
    assert (await chat.say("/winebar")).text == "Name the wine bar."
    await (await chat.say("/winebar Dregs")).tap("Cancel")
    [question] = await chat.say("/winebar Cork")
    assert await chat.listed() == []
    assert (await question.tap("Confirm")).text == "A toast to Cork!"
    assert question.text == "Cork is in."
    assert await chat.listed() == ["Cork"]


async def test_a_schedule_that_runs_twice_speaks_once(bot, chat):
    await chat.say("/cellar")
    await bot.tick("wine.weekend")
    await bot.tick("wine.weekend")
    assert chat.messages.text.count("A toast to the weekend!") == 1
