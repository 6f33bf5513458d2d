import pytest

from agent.language.numbers import parse_number, parse_ordinal


@pytest.mark.parametrize(
    ("text", "count", "position"),
    [
        ("12", 12, None),
        ("Twenty-one", 21, None),
        ("half a dozen", 6, None),
        ("zero", 0, None),
        ("a hundred and five", 105, None),
        ("2nd", None, 2),
        ("the twenty-first", None, 21),
        ("two tables", None, None),
        ("", None, None),
        ("9" * 50, None, None),
    ],
)
def test_numbers_and_ordinals(text, count, position):
    assert (parse_number(text), parse_ordinal(text)) == (count, position)
