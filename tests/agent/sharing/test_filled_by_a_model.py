"""Cards, discovery, settings and polls when a stand-in model fills their requests."""

import pytest

from agent.domain.lists import Values

pytestmark = pytest.mark.channels("telegram")


@pytest.fixture
def settings(settings, openai):
    return settings | openai.settings


async def test_settings_that_only_a_model_heard_wait_for_one_confirm(chat, openai):
    openai.understands(do="settings", likes=["Thai"], usual_party="4", weekly_scout="friday 7pm")
    question = await chat.say("somos cuatro, nos encanta lo tailandés; novedades los viernes 19h")
    assert "Likes: Thai; Usual party: 4; Weekly scout: Fridays at 7 pm" in question.text
    assert "Usual party: 4" not in (await chat.say("/settings")).text
    await question.tap("Confirm")
    assert "Usual party: 4" in (await chat.say("/settings")).text


async def test_a_discovery_that_only_a_model_heard_is_read_back(chat, openai):
    openai.understands(do="discover", cuisine="Thai", area="", openings=False)
    [question] = await chat.say("we've run out of thai ideas, go dig some up")
    assert "food press" in question.text
    assert question.labels == ["Confirm", "Cancel"]


async def test_a_skip_that_only_a_model_heard_takes_one_confirm(chat, openai):
    batch = await chat.is_offered("Juniper", "Marlowe")
    openai.understands(do="answer", skip=["shown 2"], details=["Juniper"], close=False)
    question = await chat.say("marlowe looks dreary, whats the story with the other")
    assert "Skip Marlowe" in question.text
    assert "Add" in batch[1].labels
    assert "Juniper" in (await question.tap("Confirm")).text
    assert "Skipped" in batch[1].text


async def test_a_strangers_words_in_a_poll_reach_no_model(chat, stranger, openai):
    await chat.has(Values(name="Juniper", priority=5), Values(name="Marlowe", priority=4))
    [poll] = await chat.in_group().say("/poll")
    for words in ("i vote for the cosy one", "whos winning", "i vote 2"):
        await stranger.in_group().say(words)
    assert "1 vote: Cy" in poll.text
    assert not openai.asked("Requests")


async def test_a_model_is_told_of_the_poll_and_its_vote_is_read_back(chat, openai):
    await chat.has(Values(name="Juniper", priority=5), Values(name="Marlowe", priority=4))
    [poll] = await chat.in_group().say("/poll")
    openai.understands(do="vote", place="shown 2")
    question = await chat.in_group().say("voto por el segundo")
    assert "2. Marlowe: 0 votes" in openai.asked("Requests")[-1]
    await question.tap("Confirm")
    assert "1 vote: Ana" in poll.text
