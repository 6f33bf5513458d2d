"""What a place's sources show it to be: its cuisines, its awards and the needs that it meets."""

import re
from collections.abc import Iterable
from functools import cache

from agent.patterns import regex
from agent.search.kitchens import cuisines_of
from agent.search.places import Passage, Place
from agent.search.vocabulary import ALLERGEN, AWARDS, KNOWN_TERM, NEEDS
from agent.text import fold

OPENING_CHARACTERS = 200
_IN_AN_AREA = regex(r"\b(?:in|on) (?:the )?([A-Z](?:t\.|\w*)(?: [A-Z]\w+)*)(?=\W)")
_NOT = r"not(?! only| just)|cannot|(?:is|are|was|do|does|did|wo|ca|would|has|have)nt"
_DENIED_BEFORE = regex(
    rf"\b(?:{_NOT}|no|non|never|nothing|without|lacks?|few|hardly|far from|anything but"
    r"|leave (?:the|your)|avoid|skip|bad for|tough for|unless|wish)\b(?: \w+){0,4} $"
)
_DENIED_AFTER = regex(
    rf"(?: \w+){{0,4}} (?:{_NOT}|elsewhere|beware|struggle|out of luck|limited|scarce"
    r"|unavailable|at home|steer clear|stay away|should (?:skip|avoid))\b"
)
_CLAUSE_END = regex(r"[;:()—]|, (?:but|and|so|though)\b")
_PLAINLY_DENIED = regex(
    r"\b(?:no|not|isnt|arent|never|far from|instead of|rather than|without (?:being|feeling))"
    rf"(?: (?:an?|too|overly|at all|feels?))* {KNOWN_TERM}"
    r"(?!(?: \w+){0,3} (?:better|finer|beats|compares|quite like|is complete)\b)"
    rf"|{ALLERGEN} free\b"
)


def traits_of(place: Place) -> frozenset[str]:
    stated = fold(place.facts.cuisine or "")
    prose = fold(" ".join(passage.text for passage in place.passages))
    named = (need for need in NEEDS if _stated(need).search(f"{stated} {prose}"))
    needs = {need for need in named if evidence_for(need, place)}
    return frozenset(
        needs | cuisines_of(fold(place.name), stated, prose) | _awards(place) | _set_in(place)
    )


def evidence_for(need: str, place: Place) -> Passage | None:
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


def mention_of(need: str, place: Place) -> Passage | None:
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


def _set_in(place: Place) -> set[str]:
    """Further down, a neighbourhood is as likely to be that of a sister restaurant."""
    if place.facts.neighbourhood:
        return set()
    openings = (passage.text[:OPENING_CHARACTERS] for passage in place.passages)
    return {f"in {fold(area)}" for opening in openings for area in _IN_AN_AREA.findall(opening)}


def _awards(place: Place) -> set[str]:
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
