import pytest

from agent.errors import Refusal
from agent.language.prices import Budget, ParsedPrice, parse_band, parse_price


@pytest.mark.parametrize(
    ("text", "bands"),
    [
        ("$$", (2, 2)),
        ("$$-$$$", (2, 3)),
        ("€€ or less", (1, 2)),
        ("not $$$$", (1, 3)),
        ("over $$", (3, 4)),
        ("cheap eats", (1, 2)),
        ("nothing too pricey", (1, 3)),
        ("mid-range", (2, 3)),
        ("high-end", (3, 4)),
        ("not cheap", (3, 4)),
    ],
)
def test_bands(text, bands):
    assert parse_price(f"Thai {text}") == ParsedPrice(bands, None, "Thai")


@pytest.mark.parametrize(
    ("text", "bands", "budget"),
    [
        ("under $60 a head", (1, 2), Budget(most=60)),
        ("under fifty bucks", (1, 2), Budget(most=50)),
        ("<$30pp", (1, 1), Budget(most=30)),
        ("$200 max for two", (1, 3), Budget(most=100)),
        ("under $1,000", (1, 4), Budget(most=1000)),
        ("$30-60", (2, 3), Budget(30, 60)),
        ("30 to 60 dollars", (2, 3), Budget(30, 60)),
        ("over $100", (4, 4), Budget(least=100)),
        ("around 40$", (1, 2), Budget(most=40, approximate=True)),
    ],
)
def test_budgets(text, bands, budget):
    assert parse_price(f"Thai {text}") == ParsedPrice(bands, budget, "Thai")


@pytest.mark.parametrize(
    "text", ["$1 oysters", "under 20 minutes", "up to 12 people", "7 to 8", ""]
)
def test_what_is_no_price(text):
    assert parse_price(text) is None


@pytest.mark.parametrize("amount", ["0", "9" * 50])
def test_an_impossible_budget_is_refused(amount):
    with pytest.raises(Refusal, match="budget"):
        parse_price(f"under ${amount}")


@pytest.mark.parametrize(
    ("text", "band"),
    [
        ("££", 2),
        ("Cheap", 1),
        ("mid-range", 2),
        ("very expensive", 4),
        ("cheap thai", None),
        ("$$$$$", None),
    ],
)
def test_the_band_of_one_place(text, band):
    assert parse_band(text) == band
