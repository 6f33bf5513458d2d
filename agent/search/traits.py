"""What a place's sources show it to be: its cuisines, its awards and the needs that it meets."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from agent.domain.cuisines import families_of
from agent.search.places import Passage, SearchablePlace
from agent.search.vocabulary import (
    ALLERGEN,
    AWARDS,
    CUISINE_NAMES,
    KNOWN_WORDS,
    NEEDS,
    SAME_CUISINE,
    any_of,
    related_to,
)
from agent.text import fold

OPENING_CHARACTERS = 200
_IN_AN_AREA = re.compile(r"\b(?:in|on) (?:the )?([A-Z](?:t\.|\w*)(?: [A-Z]\w+)*)(?=\W)")
_NOT = r"not(?! only| just)|cannot|(?:is|are|was|do|does|did|wo|ca|would|has|have)nt"
_DENIED_BEFORE = re.compile(
    rf"\b(?:{_NOT}|no|non|never|nothing|without|lacks?|few|hardly|far from|anything but"
    r"|leave (?:the|your)|avoid|skip|bad for|tough for|unless|wish)\b(?: \w+){0,4} $"
)
_DENIED_AFTER = re.compile(
    rf"(?: \w+){{0,4}} (?:{_NOT}|elsewhere|beware|struggle|out of luck|limited|scarce"
    r"|unavailable|at home|steer clear|stay away|should (?:skip|avoid))\b"
)
_CLAUSE_END = re.compile(r"[;:()—]|, (?:but|and|so|though)\b")
_PLAINLY_DENIED = re.compile(
    r"\b(?:no|not|isnt|arent|never|far from|instead of|rather than|without (?:being|feeling))"
    rf"(?: (?:an?|too|overly|at all|feels?))* {any_of(KNOWN_WORDS, ending='s?')}"
    r"(?!(?: \w+){0,3} (?:better|finer|beats|compares|quite like|is complete)\b)"
    rf"|{ALLERGEN} free\b"
)


def traits_of(place: SearchablePlace) -> frozenset[str]:
    stated = fold(place.facts.cuisine or "")
    prose = fold(" ".join(passage.text for passage in place.passages))
    named = (need for need in NEEDS if _stated(need).search(f"{stated} {prose}"))
    needs = {need for need in named if evidence_for(need, place)}
    return frozenset(
        needs | cuisines_of(fold(place.name), stated, prose) | _awards(place) | _set_in(place)
    )


def states(need: str, label: str) -> bool:
    return _stated(need).search(fold(label)) is not None


def evidence_for(need: str, place: SearchablePlace) -> Passage | None:
    """The words in which a source says that `place` meets the need, unless any source denies it."""
    sentences = list(place.sentences())
    if place.facts.cuisine and (source := place.sources.get("cuisine")):
        sentences.append(Passage(text=place.facts.cuisine, source=source, label=True))
    said = [
        (sentence, _denied(found))
        for sentence in sentences
        for clause in _CLAUSE_END.split(sentence.text)
        for found in _stated(need).finditer(fold(clause))
    ]
    return said[0][0] if said and not any(denied for _, denied in said) else None


def affirmed(text: str) -> str:
    """Folded, less what it denies: "never stuffy" must not be ruled out by "not stuffy"."""
    clauses = (_PLAINLY_DENIED.sub("not", fold(each)) for each in re.split(r"[.,;:!?—]\s", text))
    return " ".join(filter(None, clauses))


def mention_of(need: str, place: SearchablePlace) -> Passage | None:
    """ "There is no parking" is no evidence of parking, but it does answer a question about it."""
    return next((each for each in place.sentences() if _stated(need).search(fold(each.text))), None)


@cache
def _stated(need: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{NEEDS[need].stated_as})\b")


def _denied(found: re.Match[str]) -> bool:
    before, after = found.string[: found.start()], found.string[found.end() :]
    return bool(_DENIED_BEFORE.search(before) or _DENIED_AFTER.match(after))


def set_in(areas: Iterable[str]) -> list[str]:
    """The traits of a place whose write-up opens by putting it in one of the areas."""
    return [f"in {name}" for area in areas for name in (area, area.partition(" ")[0])]


def _set_in(place: SearchablePlace) -> set[str]:
    """Further down, a neighbourhood is as likely to be that of a sister restaurant."""
    if place.facts.neighbourhood and not place.is_from_the_map("neighbourhood"):
        return set()
    openings = (passage.text[:OPENING_CHARACTERS] for passage in place.passages)
    return {f"in {fold(area)}" for opening in openings for area in _IN_AN_AREA.findall(opening)}


def _awards(place: SearchablePlace) -> set[str]:
    award = fold(place.award or "")
    awards = {name for name, (_, said) in AWARDS.items() if re.search(rf"\b(?:{said})\b", award)}
    if awards & {"1 star", "2 stars", "3 stars"}:
        awards.add("star")
    if awards & {"2 stars", "3 stars"}:
        awards.add("2 or 3 stars")
    if awards & {"star", "bib"}:
        awards.add("star or bib")
    if awards & {"star", "bib", "green star"}:
        awards |= {"michelin", "award"}
    if any("michelin" in passage.source.name.casefold() for passage in place.passages):
        awards.add("michelin")
    if any("James Beard" in passage.text for passage in place.passages):
        awards.add("james beard")
    return awards


ENOUGH_SIGNS = 2
_OTHER_NAME = re.compile(any_of(SAME_CUISINE) + "(?! american)")
# In prose a nationality often describes one ingredient, the furniture or the chef's last job.
_COOKING = re.compile(
    rf"({any_of(CUISINE_NAMES)})(?= (?:\w+ ){{0,2}}?(?:restaurants?|spot|place|food|cuisine|cooking"
    r"|fare|dishes|classics|flavou?rs|menu|bistro|cafe|kitchen|joint|eatery|dining|plates|staples"
    r"|steakhouse|inspired|specialties|recipes|traditions?|chain|diner|deli|bakery|tavern|grill"
    r"|brasserie|trattoria|taqueria|cantina|carryout|takeaway|stall|truck|pop up|buffet"
    r"|inspiration|influences?)\b)"
)
_SIGNS = {cuisine: {cuisine, *related_to(cuisine)} for cuisine in CUISINE_NAMES}
_SIGN = re.compile(rf"({any_of(set[str]().union(*_SIGNS.values()), ending='s?')})")


def cuisines_of(name: str, stated: str, prose: str) -> frozenset[str]:
    """What it is filed under. Where that names no nation its name decides, and then its prose."""
    indexed = _families(stated)
    if not indexed & CUISINE_NAMES:
        indexed |= _nations([name])
    described = _nations(_COOKING.findall(prose))
    hinted = _nations(_hints(f"{name} {prose}"))
    if indexed & CUISINE_NAMES:
        # Prose cannot overrule a label, but it can narrow one, from Caribbean to Jamaican.
        described, hinted = (_within(indexed, each) for each in (described, hinted))
    hinted -= indexed | described
    return (indexed - NEEDS.keys()) | described | hinted | {*map(only_signs_of, hinted)}


def only_signs_of(cuisine: str) -> str:
    """The trait of a place that has some of a cuisine's dishes, but is never said to serve it."""
    return f"signs of {cuisine}"


def _hints(text: str) -> list[str]:
    found = {form for sign in _SIGN.findall(text) for form in (sign, sign.removesuffix("s"))}
    return [cuisine for cuisine, signs in _SIGNS.items() if len(signs & found) >= ENOUGH_SIGNS]


def _within(indexed: frozenset[str], cuisines: frozenset[str]) -> frozenset[str]:
    """Thai is within Asian, but not within Japanese and Asian."""
    return frozenset(each for each in cuisines if indexed & CUISINE_NAMES <= _families(each))


def _nations(names: list[str]) -> frozenset[str]:
    return frozenset[str]().union(*map(_families, names)) & CUISINE_NAMES


@lru_cache(maxsize=1024)
def _families(label: str) -> frozenset[str]:
    families = families_of(_OTHER_NAME.sub(lambda other: SAME_CUISINE[other[0]], label))
    return frozenset(SAME_CUISINE.get(family, family) for family in families)
