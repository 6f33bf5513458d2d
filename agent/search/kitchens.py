"""Which cuisines a place serves, going by its label, its name and its write-ups, all folded."""

from functools import lru_cache

from agent.discovery.cuisines import families_of
from agent.patterns import regex
from agent.search.vocabulary import CUISINE_NAMES, NEEDS, SAME_CUISINE, any_of, related_to

ENOUGH_SIGNS = 2
_OTHER_NAME = regex(any_of(SAME_CUISINE) + "(?! american)")
# In prose a nationality often describes one ingredient, the furniture or the chef's last job.
_COOKING = regex(
    rf"({any_of(CUISINE_NAMES)})(?= (?:\w+ ){{0,2}}?(?:restaurants?|spot|place|food|cuisine|cooking"
    r"|fare|dishes|classics|flavou?rs|menu|bistro|cafe|kitchen|joint|eatery|dining|plates|staples"
    r"|steakhouse|inspired|specialties|recipes|traditions?|chain|diner|deli|bakery|tavern|grill"
    r"|brasserie|trattoria|taqueria|cantina|carryout|takeaway|stall|truck|pop up|buffet"
    r"|inspiration|influences?)\b)"
)
_SIGNS = {cuisine: {cuisine, *related_to(cuisine)} for cuisine in CUISINE_NAMES}
_SIGN = regex(rf"({any_of(set[str]().union(*_SIGNS.values()), ending='s?')})")


def cuisines_of(name: str, stated: str, prose: str) -> frozenset[str]:
    """What it is filed under. Where that names no nation its name decides, and then its prose."""
    filed = _families(stated)
    if not filed & CUISINE_NAMES:
        filed |= _nations([name])
    described = _nations(_COOKING.findall(prose))
    hinted = _nations(_hints(f"{name} {prose}"))
    if filed & CUISINE_NAMES:
        # Prose cannot overrule a label, but it can narrow one, from Caribbean to Jamaican.
        described, hinted = (_within(filed, each) for each in (described, hinted))
    hinted -= filed | described
    return (filed - NEEDS.keys()) | described | hinted | {*map(only_signs_of, hinted)}


def only_signs_of(cuisine: str) -> str:
    """The trait of a place that has some of a cuisine's dishes, but is never said to serve it."""
    return f"signs of {cuisine}"


def _hints(text: str) -> list[str]:
    found = {form for sign in _SIGN.findall(text) for form in (sign, sign.removesuffix("s"))}
    return [cuisine for cuisine, signs in _SIGNS.items() if len(signs & found) >= ENOUGH_SIGNS]


def _within(filed: frozenset[str], cuisines: frozenset[str]) -> frozenset[str]:
    """Thai is within Asian, but not within Japanese and Asian."""
    return frozenset(each for each in cuisines if filed & CUISINE_NAMES <= _families(each))


def _nations(names: list[str]) -> frozenset[str]:
    return frozenset[str]().union(*map(_families, names)) & CUISINE_NAMES


@lru_cache(maxsize=1024)
def _families(label: str) -> frozenset[str]:
    families = families_of(_OTHER_NAME.sub(lambda other: SAME_CUISINE[other[0]], label))
    return frozenset(SAME_CUISINE.get(family, family) for family in families)
