"""What people ask for, and the words in which a write-up would show it. All of it is folded.

A row is `name | another name: related word, related word`. Keep related words few and specific:
each is a full-text query, and "not X" rules out every place that has one. Postgres drops words
such as "no", "all" and "up", so "no frills" is searched for as "frills".
"""

import re

from agent.search.thesaurus.cuisines import SIGNS
from agent.search.thesaurus.menus import DRINKS, SPECIALITIES, STAPLES, SWEETS
from agent.search.thesaurus.moods import ATMOSPHERES, OCCASIONS
from agent.search.thesaurus.places import KINDS, PASTIMES, REPUTATIONS, SETTINGS


def table(rows: str) -> dict[str, tuple[str, ...]]:
    """Each name's related words, with its row's first name. A row may run on after , : or |."""
    related: dict[str, tuple[str, ...]] = {}
    for row in filter(str.strip, re.sub(r"(?<=[,:|])\s*\n", "", rows).splitlines()):
        heads, _, rest = row.partition(":")
        names = [name.strip() for name in heads.split("|")]
        words = [names[0], *map(str.strip, rest.split(","))]
        related |= {name: tuple(word for word in words if word != name) for name in names}
    return related


MOODS = table(OCCASIONS + ATMOSPHERES + SETTINGS + PASTIMES + REPUTATIONS)
"""A follow-up adds one of these to the last search."""

EVERYDAY_FARE = table(KINDS + STAPLES)
"""With a capital these still mean a kind of place, where Feast or Chaat is likelier a name."""

DISHES = EVERYDAY_FARE | table(SPECIALITIES + SWEETS + DRINKS)
"""A follow-up puts one of these in the place of the last."""

SIGNS_OF_A_CUISINE = table(SIGNS)
