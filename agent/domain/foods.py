"""The foods that people avoid, and the words by which a text shows that a place serves one."""

import re
import tomllib
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files

from agent.text import fold

_TABLE = tomllib.loads(files("agent.domain").joinpath("foods.toml").read_text("utf-8"))
_FAMILIES: dict[str, dict[str, list[str]]] = _TABLE["families"]
_NOT_THAT_FOOD = r"(?! free\b|(?<=oyster) mushroom|(?<=crab) apple)"


def _any_form(foods: Iterable[str]) -> str:
    """A pattern for any of the foods, singular or plural, the longest first."""
    forms = (
        f"{re.escape(food[:-1])}(?:ys?|ies)" if food.endswith("y") else f"{re.escape(food)}(?:e?s)?"
        for food in sorted(set(foods), key=lambda food: (-len(food), food))
    )
    return rf"\b(?:{'|'.join(forms)})\b"


FOOD = _any_form([*_TABLE["others"], *(n for each in _FAMILIES.values() for n in each["names"])])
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
    signs = tuple(sign for food in foods for sign in signs_of(food))
    found = re.findall(_pattern_for(signs), folded) if signs else []
    return list({word.removesuffix("s"): word for word in found}.values())


@lru_cache(maxsize=256)
def _pattern_for(signs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(_any_form(signs) + _NOT_THAT_FOOD)
