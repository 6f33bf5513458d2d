"""Messages that a rule can read, but not so surely that the model need not be asked."""

import pytest


@pytest.fixture
def settings(openai):
    return openai.settings


@pytest.mark.parametrize(
    "words",
    [
        "had dinner at Juniper today, 4 stars, and u can bin Marlowe",
        "meh pass. tern yes",
        "so turns out im allergic to sesame. fun",
    ],
)
async def test_words_that_may_hide_another_meaning_go_to_the_model(chat, openai, words):
    await chat.has("Juniper", "Marlowe")
    await chat.is_offered("Tern", "Fig")
    openai.understands(do="help")
    await chat.say(words)
    assert len(openai.asked("Requests")) == 1
