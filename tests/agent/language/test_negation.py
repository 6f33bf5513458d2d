import pytest

from agent.language.negation import is_negated, parse_negation


@pytest.mark.parametrize(
    ("text", "negation"),
    [
        ("don’t add Tern", "refused"),
        ("we haven't been", "refused"),
        ("anything but sushi", "refused"),
        ("stop sending these", "refused"),
        ("don't forget to add Tern but not Wren", "refused"),
        ("we don't need it to be fancy", "waived"),
        ("no need to book", "waived"),
        ("price doesn't matter", "waived"),
        ("don't forget to add Tern", None),
        ("why not", None),
        ("can't wait, book it", None),
        ("no, add Tern", None),
        ("add no. 2", None),
        ("add Nobu", None),
    ],
)
def test_a_message(text, negation):
    assert parse_negation(text) == negation
    assert is_negated(text) == bool(negation)


@pytest.mark.parametrize(
    ("text", "phrase", "negation"),
    [
        ("thai but nothing fancy", "fancy", "refused"),
        ("thai but nothing fancy", "thai", None),
        ("not sushi, ramen", "ramen", None),
        ("no sushi or ramen", "ramen", "refused"),
        ("anything but sushi", "sushi", "refused"),
        ("it doesn't have to be fancy", "fancy", "waived"),
        ("a patio isn't essential", "patio", "waived"),
        ("add Never Never", "Never Never", None),
        ("don't just add Tern", "add", "refused"),
        ("no sushi", "pizza", None),
    ],
)
def test_a_phrase(text, phrase, negation):
    assert parse_negation(text, phrase) == negation
