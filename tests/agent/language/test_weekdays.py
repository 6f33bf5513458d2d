import pytest

from agent.language.weekdays import parse_weekdays


@pytest.mark.parametrize(
    ("text", "days", "rest"),
    [
        ("Thursdays and Fridays", (3, 4), ""),
        ("Mon–Thu before 6", (0, 1, 2, 3), "before 6"),
        ("fri through mon", (0, 4, 5, 6), ""),
        ("sat sun", (5, 6), ""),
        ("mon/wed/fri", (0, 2, 4), ""),
        ("weekdays", (0, 1, 2, 3, 4), ""),
        ("weeknights", (0, 1, 2, 3), ""),
        ("on weekends", (5, 6), ""),
        ("weekdays except Monday or Friday", (1, 2, 3), ""),
        ("not weekends", (0, 1, 2, 3, 4), ""),
        ("every day but Sunday", (0, 1, 2, 3, 4, 5), ""),
        ("not Monday but Tuesday", (1,), ""),
        ("every Friday at seven pm", (4,), "at seven pm"),
        ("this Friday", (), "this Friday"),
        ("we sat outdoors", (), "we sat outdoors"),
        ("monthly", (), "monthly"),
    ],
)
def test_weekdays(text, days, rest):
    assert parse_weekdays(text) == (days, rest)
