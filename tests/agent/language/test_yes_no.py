import pytest

from agent.language.yes_no import is_firm, parse_yes_no, split_yes_no

FIRM = [
    "Yes",
    "yesss please",
    "Yes, that works",
    "correct",
    "yes, see you then",
    "absolutely",
    "you bet",
    "That’s right, thank you very much",
    "ok go ahead",
    "actually yes",
    "yep 👍",
    "Yes, that's all",
    "please do",
]
SOFT = [
    "That's perfect",
    "ok great",
    "ok, looks good!",
    "those look great",
    "👍🏽",
    "✔️",
    "k",
    "sure, why not?",
    "works for me",
    "that would be lovely",
    "ok thanks",
    "sounds like a plan",
]
NO = [
    "no",
    "No thanks.",
    "that's not right",
    "absolutely not",
    "never mind",
    "👎",
    "please don't",
    "no, that's fine",
    "nah I'm good",
    "ok no",
    "don't do it",
    "that won't work for us",
    "wait, no",
    "none of them",
    "No, that's all, thanks",
    "maybe later",
    "thanks but no thanks",
]
NEITHER = [
    "",
    "thanks",
    "Sure, 7 works",
    "yes but…",
    "yes but not 2",
    "no sushi",
    "ok?",
    "yes no",
    "not good",
    "ok wait",
    "is that right",
    "not sure",
    "yes 👎",
    "ok 🤔",
    "no problem",
    "ok bye",
    "yes, tomorrow",
    "good night",
    "no, that's right",
    "great tacos",
    "yes, book it",
    "yes " * 500,
]


@pytest.mark.parametrize("text", FIRM + SOFT)
def test_a_yes(text):
    assert parse_yes_no(text) == "yes"
    assert is_firm(text) == (text in FIRM)


@pytest.mark.parametrize("text", NO)
def test_a_no(text):
    assert parse_yes_no(text) == "no"
    assert not is_firm(text)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("I'd say that's accurate", "yes"),
        ("a big yes from us", "yes"),
        ("I'm afraid that's not the case", "no"),
        ("my answer is no", "no"),
        ("I don't think that's right", "no"),
        ("is that true", None),
        ("I guess", None),
    ],
)
def test_an_answer_that_is_reported_or_hedged(text, answer):
    assert parse_yes_no(text) == answer


@pytest.mark.parametrize("text", NEITHER, ids=lambda text: text[:30])
def test_neither(text):
    assert parse_yes_no(text) is None


@pytest.mark.parametrize(
    ("text", "answer", "rest"),
    [
        ("Yes, book it", "yes", "book it"),
        ("yes please add Tern too", "yes", "add Tern too"),
        ("no, make it 8", "no", "make it 8"),
        ("no make it 8", "no", "make it 8"),
        ("Sure, 7 works", "yes", "7 works"),
        ("That's wrong. Friday", "no", "Friday"),
        ("👍 and what's near it?", "yes", "and what's near it?"),
        ("no thanks", "no", ""),
    ],
)
def test_an_answer_that_opens_a_message(text, answer, rest):
    assert split_yes_no(text) == (answer, rest)


@pytest.mark.parametrize(
    "text",
    [
        "no sushi",
        "no. 2",
        "great tacos",
        "OK Cafe",
        "yes but at 8",
        "yes, if they have a patio",
        "ok, don't book it",
        "yeah no",
        "ok, cancel that",
        "don't book it",
        "ok wait",
        "ok?",
        "yes 🤔",
        "please add Tern",
        "right now",
        "good cheap tacos",
        "no problem",
    ],
)
def test_what_only_seems_to_open_with_an_answer(text):
    assert split_yes_no(text) == (None, text)


def test_only_the_answer_can_be_firm():
    assert is_firm("Yes, book it")
    assert not is_firm("ok, tell Sam yes")
