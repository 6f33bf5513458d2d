"""The foods that people avoid, and the words by which a text shows that a place serves one."""

import re
from collections.abc import Iterable
from functools import lru_cache

from agent.text import fold, split_terms, word_table

_TABLE = word_table(__file__, "foods")
_FAMILIES: dict[str, dict[str, list[str]]] = _TABLE["families"]
_NOT_THAT_FOOD = re.compile(
    r"\b(?:(?:gluten|wheat|dairy|lactose|(?:pea)?nut|egg|soy|sesame|shellfish|meat|pork) free"
    r"(?! range)|oyster(?= mushroom)|crab(?= apple))\b"
)


def _forms_of(food: str) -> tuple[str, ...]:
    return (food, f"{food}s", f"{food[:-1]}ies" if food.endswith("y") else f"{food}es")


_NAMES = {*_TABLE["others"], *(name for each in _FAMILIES.values() for name in each["names"])}
_FORMS = frozenset(form for name in _NAMES for form in _forms_of(name))
_MOST_WORDS = max(name.count(" ") + 1 for name in _NAMES)

FOOD = r"\b[A-Z][A-Z_]+\b"
"""A food, in what `with_foods_marked` gives."""


def foods_named(words: str) -> list[str]:
    """The foods in "allergic to kiwi and nuts", folded."""
    terms = split_terms(fold(words), _FORMS, _MOST_WORDS)
    return list(dict.fromkeys(term for term in terms if term in _FORMS))


def with_foods_marked(folded: str) -> str:
    """`no PINE_NUTS or KIWI`, so that a pattern need not list the foods. No word moves."""
    terms = split_terms(folded, _FORMS, _MOST_WORDS)
    return " ".join(term.upper().replace(" ", "_") if term in _FORMS else term for term in terms)


def unmarked(text: str) -> str:
    return re.sub(FOOD, lambda food: food[0].lower().replace("_", " "), text)


@lru_cache(maxsize=512)
def signs_of(food: str) -> tuple[str, ...]:
    """The words that show it to be served. Whoever avoids crab is told of lobster too."""
    food = fold(food)
    singular = re.sub(r"ies$", "y", re.sub(r"(?<=o|h)es$|(?<!ie)(?<![su])s$", "", food))
    families = (each for each in _FAMILIES.values() if {food, singular} & {*each["names"]})
    related = (sign for each in families for sign in (*each["names"], *each.get("dishes", ())))
    return tuple(filter(None, dict.fromkeys([singular, food, *related])))


def served_in(folded: str, foods: Iterable[str]) -> list[str]:
    """The words of a folded text that show any of the foods. "Nut-free" shows none."""
    text = f" {_NOT_THAT_FOOD.sub('_', folded)} "
    signs = dict.fromkeys(sign for food in foods for sign in signs_of(food))
    present = ([form for form in _forms_of(sign) if f" {form} " in text] for sign in signs)
    return sorted({forms[0] for forms in present if forms}, key=lambda e: text.index(f" {e} "))
