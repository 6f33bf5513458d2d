"""The foods that people avoid, and the words by which a text shows that a place serves one."""

import re
import tomllib
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files

from agent.text import fold

_TABLE = tomllib.loads(files("agent.domain").joinpath("foods.toml").read_text("utf-8"))
_FAMILIES: dict[str, dict[str, list[str]]] = _TABLE["families"]
_NOT_THAT_FOOD = re.compile(
    r"\b(?:(?:gluten|wheat|dairy|lactose|(?:pea)?nut|egg|soy|sesame|shellfish|meat|pork) free"
    r"(?! range)|oyster(?= mushroom)|crab(?= apple))\b"
)


def _forms_of(food: str) -> tuple[str, ...]:
    return (food, f"{food}s", f"{food[:-1]}ies" if food.endswith("y") else f"{food}es")


_NAMES = {*_TABLE["others"], *(name for each in _FAMILIES.values() for name in each["names"])}
_LONGEST_FIRST = sorted(_NAMES, key=lambda name: (-len(name), name))
FOOD = rf"\b(?:{'|'.join(form for name in _LONGEST_FIRST for form in _forms_of(name))})\b"
"""Over folded text."""


def foods_named(words: str) -> list[str]:
    """The foods in "allergic to kiwi and nuts", folded."""
    return list(dict.fromkeys(re.findall(FOOD, fold(words))))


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
