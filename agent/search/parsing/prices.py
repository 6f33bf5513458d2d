"""The price filter of a search."""

from agent.language.prices import Budget, find_price_change, parse_price
from agent.search.parsing.sentence import Sentence
from agent.search.query import SearchQuery


def parse_price_filter(
    sentence: Sentence, query: SearchQuery, dearest_shown: int | None
) -> SearchQuery:
    if found := find_price_change(sentence.text):
        change, span = found
        sentence.cut(*span)
        top = dearest_shown or (query.bands[1] if query.bands else 3)
        bands = {"any": None, "lower": (1, max(1, top - 1)), "higher": (min(4, top + 1), 4)}
        query = query.but(bands=bands[change], budget=None)
    price = parse_price(sentence.text)
    if price:
        sentence.text = price.rest
    # What is left is the price of one thing, as in "$1 oysters".
    sentence.drop(r"\$\d")
    if price is None:
        return query
    return query.but(bands=price.bands, budget=_in_words(price.budget) if price.budget else None)


def _in_words(budget: Budget) -> str:
    if budget.least and budget.most:
        return f"${budget.least}–{budget.most} a head"
    if budget.least:
        return f"over ${budget.least} a head"
    return f"{'about' if budget.approximate else 'under'} ${budget.most} a head"
