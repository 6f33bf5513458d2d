"""Messages that a rule can read, but not surely enough to act on."""

import pytest


async def test_a_change_that_is_only_spoken_of_is_not_offered(chat):
    await chat.has("Juniper")
    for words in ("if i ever delete juniper he'll sulk", "did sam take juniper off?"):
        assert "Remove Juniper" not in (await chat.say(words)).text
    await chat.say("almost went to juniper but the queue was long")
    assert "been" not in (await chat.say("/list")).text


async def test_an_allergy_in_a_long_sentence_is_noted_once(chat):
    said = await chat.say(
        "just so you know about me I have a lupin allergy, quite a bad allergy too"
    )
    assert said.text.count("Noted: lupin allergy") == 1


class TestWithAModel:
    @pytest.fixture
    def settings(self, openai):
        return openai.settings

    @pytest.mark.parametrize(
        "words",
        [
            "had dinner at Juniper today, 4 stars, and u can bin Marlowe",
            "meh pass. tern yes",
            "so turns out im allergic to sesame. fun",
        ],
    )
    async def test_words_that_may_hide_another_meaning_go_to_the_model(self, chat, openai, words):
        await chat.has("Juniper", "Marlowe")
        await chat.is_offered("Tern", "Fig")
        openai.understands(do="help")
        await chat.say(words)
        assert len(openai.asked("Requests")) == 1
