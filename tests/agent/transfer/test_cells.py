from datetime import date

import pytest

from agent.lists.field_parsing import Unreadable, day_comes_first, parse_date, parse_rank


@pytest.mark.parametrize("typed", ["4.5", "4,5", " 4,50 ", "4.5/5", "9/10", "4.5 stars", "４．５"])
def test_a_rank_reads_however_it_is_typed(typed):
    assert parse_rank(typed) == 4.5


@pytest.mark.parametrize(
    ("typed", "rank"), [("Top", 5), ("good", 3), ("★★★★☆", 4), ("0.0", None), ("n/a", None)]
)
def test_tiers_and_stars_are_ranks_and_zero_is_none(typed, rank):
    assert parse_rank(typed) == rank


@pytest.mark.parametrize("typed", ["7", "-1", "soon", "4.5.1", "46117", "inf"])
def test_anything_else_is_no_rank(typed):
    with pytest.raises(Unreadable, match="from 0 to 5"):
        parse_rank(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-12-25", "2026/12/25", "20261225", "12/25/26", "25.12.2026", "25-12-26", "46381"),
        *("Dec 25, 2026", "Friday 25th December 2026", "25-Dec-26", "2026-12-25T19:30:00Z"),
    ],
)
def test_a_date_reads_however_it_is_spelt(typed):
    assert parse_date(typed, None) == date(2026, 12, 25)


@pytest.mark.parametrize("typed", ["soon", "2026", "Dec 2026", "31/02/2026", "13/13/26", "Dec 25"])
def test_anything_else_is_no_date(typed):
    with pytest.raises(Unreadable, match="not a date"):
        parse_date(typed, None)


def test_an_ambiguous_date_follows_its_column_or_is_not_guessed():
    assert parse_date("01/02/26", day_comes_first(["25/12/26"])) == date(2026, 2, 1)
    assert parse_date("01/02/26", day_comes_first(["12/25/26"])) == date(2026, 1, 2)
    for column in (["01/02/26"], ["25/12/26", "12/25/26"]):
        with pytest.raises(Unreadable, match="day or month"):
            parse_date("01/02/26", day_comes_first(column))
