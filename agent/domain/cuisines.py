"""The cuisines that rules can name, and the wider families that they belong to."""

import re

from agent.text import fold, word_table

_TABLE = word_table(__file__, "cuisines")
MEMBERS: dict[str, list[str]] = _TABLE["families"]
CUISINES = {
    *MEMBERS,
    *(name for members in MEMBERS.values() for name in members),
    *_TABLE["others"],
}
_BY_WORDS = {fold(name): name for name in CUISINES}
_ENDINGS = tuple(f" {words}" for words in _BY_WORDS)
_ANY = "|".join(sorted(CUISINES, key=lambda name: (-len(name), name)))
_NAMED = re.compile(rf"\b(?:{_ANY.replace('-', '[- ]')})\b", re.IGNORECASE)
_SERVED = re.compile(
    rf"(?<![\w-])({_ANY}) (?:[a-z-]+ )?(?:restaurant|cuisine|food|fare|cooking|spot|kitchen|bistro"
    r"|brasserie|trattoria|chophouse|dining room|tasting menu|dishes|flavors|classics|pub"
    r"|gem|stalwart|standby|institution|creation)s?\b"
)


def names_a_cuisine(label: str) -> bool:
    """Whether a short label such as "Modern Thai" is a cuisine, and not "Little Italy"."""
    words = fold(label).removesuffix(" cuisine")
    return words.count(" ") < 4 and f" {words}".endswith(_ENDINGS)


def cuisine_described(text: str) -> str | None:
    """The cuisine that prose says a place serves, unless it names unrelated ones."""
    first, *others = _SERVED.findall(text) or [None]
    related = all(families_of(first) & families_of(other) for other in others)
    return first if related else None


def members_of(family: str) -> list[str]:
    """Every cuisine within a family, however far down."""
    return [each for member in MEMBERS.get(family, ()) for each in (member, *members_of(member))]


def families_of(label: str) -> frozenset[str]:
    """The cuisines in a label and all that contain them, folded: sushi is Japanese and Asian."""
    found = {_BY_WORDS.get(fold(name), name) for name in _NAMED.findall(label)}
    while wider := {family for family, own in MEMBERS.items() if not found.isdisjoint(own)} - found:
        found |= wider
    return frozenset(map(fold, found))
