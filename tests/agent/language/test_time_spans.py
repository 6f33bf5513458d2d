import pytest

from agent.language.time_spans import parse_time_span


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("from 6 to 8", "18:00 20:00"),
        ("between eleven and 2", "11:00 14:00"),
        ("5-7pm", "17:00 19:00"),
        ("10pm till 1", "22:00 01:00"),
        ("after 5pm", "17:00 -"),
        ("before 11:30", "- 11:30"),
        ("until 31 December", "- -"),
        ("2 to 4 people", "- -"),
        ("on 2049-03-06", "- -"),
    ],
)
def test_each_end_of_a_span(text, span):
    starts, ends, _ = parse_time_span(text)
    assert [f"{at:%H:%M}" if at else "-" for at in (starts, ends)] == span.split()


def test_plain_numbers_are_a_span_only_where_one_is_expected():
    assert parse_time_span("buy 2 and 1 is free", expected=False).ends is None
