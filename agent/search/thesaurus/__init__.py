"""Search's word tables, which are the TOML files in this folder. All of their text is folded.

A thesaurus row is `"name | another name" = ["related word", "related word"]`: what people ask for,
and the words in which a write-up would show it. Keep related words few and specific: each is a
full-text query, and "not X" rules out every place that has one. Postgres drops words such as
"no", "all" and "up", so "no frills" is searched for as "frills".
"""

from collections.abc import Mapping, Sequence
from typing import Any

from agent.text import word_table


def load(name: str) -> dict[str, Any]:
    return word_table(__file__, name)


def related_words(*tables: Mapping[str, Sequence[str]]) -> dict[str, tuple[str, ...]]:
    """Each name's related words, led by the first name of its row."""
    related: dict[str, tuple[str, ...]] = {}
    for heading, words in (row for table in tables for row in table.items()):
        names = heading.split(" | ")
        related |= {name: tuple(w for w in (names[0], *words) if w != name) for name in names}
    return related


_PLACES, _MENUS = load("places"), load("menus")

MOODS = related_words(
    *load("moods").values(), _PLACES["settings"], _PLACES["pastimes"], _PLACES["reputations"]
)
"""A follow-up adds one of these to the last search."""

EVERYDAY_FARE = related_words(_PLACES["kinds"], _MENUS["staples"])
"""With a capital these still mean a kind of place, where Feast or Chaat is likelier a name."""

DISHES = EVERYDAY_FARE | related_words(_MENUS["specialities"], _MENUS["sweets"], _MENUS["drinks"])
"""A follow-up puts one of these in the place of the last."""

SIGNS_OF_A_CUISINE = related_words(load("cuisines")["signs"])
