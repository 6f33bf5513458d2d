import pytest

from agent.language.politeness import is_closing, is_greeting, is_thanks, strip_politeness


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Lovely. Could you please add Tern?", "add Tern"),
        ("hi there, I’d like to book Tern, thanks so much!", "book Tern"),
        ("ugh ok actually remove Tern lol", "remove Tern"),
        ("don't forget to add Tern pls", "add Tern"),
        ("We need a table for two. Cheers", "a table for two"),
        ("hey is Tern open please?", "is Tern open?"),
        ("thanks!", ""),
    ],
)
def test_politeness_is_stripped(text, asked):
    assert strip_politeness(text) == asked


@pytest.mark.parametrize(
    "text",
    [
        "Hello Betty",
        "Great Wall",
        "good thai",
        "add Cheers",
        "no sushi",
        "never mind the price",
        "wait times at Tern",
        "don't add Tern",
        "hi-fi bars",
        "I like Thai",
        "",
    ],
)
def test_what_is_meant_is_kept(text):
    assert strip_politeness(text) == text


@pytest.mark.parametrize(
    ("text", "greeting", "thanks", "closing"),
    [
        ("Hey there, how are you?", True, False, False),
        ("good morning!", True, False, False),
        ("👋", True, False, False),
        ("hi, find sushi", False, False, False),
        ("thanks so much, that's all for today", False, True, True),
        ("Great, thank you for your help. Bye!", False, True, True),
        ("🙏", False, True, True),
        ("I really appreciate it", False, True, True),
        ("no, that'll be all", False, False, True),
        ("ok good night", False, False, True),
        ("no thanks", False, False, False),
        ("thanks, now book it", False, False, False),
        ("that's all?", False, False, False),
        ("ok", False, False, False),
        ("", False, False, False),
    ],
)
def test_messages_that_are_only_manners(text, greeting, thanks, closing):
    assert (is_greeting(text), is_thanks(text), is_closing(text)) == (greeting, thanks, closing)
