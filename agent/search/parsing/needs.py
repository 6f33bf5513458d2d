"""Diets, allergies and features: what a place must have, or must have one of."""

import re

from agent.errors import Refusal
from agent.search.parsing.sentence import GAP, Sentence
from agent.search.query import SearchQuery
from agent.search.vocabulary import ALLERGEN, NEEDS, REACTION

_ALLERGENS = rf"{ALLERGEN}(?:(?: {GAP})?(?: and| n?or)? {ALLERGEN}){{1,15}}"
_SEVERAL_AVOIDED = re.compile(
    rf"\b(?:{REACTION} to|no|without) {_ALLERGENS}(?: free\b)?"
    rf"|{_ALLERGENS} (?:free\b|{REACTION})"
)
_NEED = re.compile(
    r"(?<!\S)(?<!not )(?<!no )(?<!without )(?<!non )(?<!nothing )(?<!nowhere )(?:"
    + "|".join(f"(?P<{name}>{need.asked_as})" for name, need in NEEDS.items())
    + r")(?!\S)"
)
_OR = re.compile(
    rf"(?: (?:friendly|options?|food|{GAP}))* or(?: (?:an?|with|at least|even|maybe))* "
)


def parse_needs(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    sentence.text = _SEVERAL_AVOIDED.sub(_each_avoided, sentence.text)
    groups: list[list[str]] = []
    end = 0
    for found in _NEED.finditer(sentence.text):
        if not (groups and _OR.fullmatch(sentence.text[end : found.start()])):
            groups.append([])
        groups[-1].append(str(found.lastgroup))
        end = found.end()
    sentence.text = _NEED.sub(GAP, sentence.text)
    if re.search(r"allerg|intoleran", sentence.text):
        # Left among the words, it would bring up the very dishes to avoid.
        raise Refusal("I can't search by that allergy. Search without it, and ask the restaurant.")
    asked = [name for name in NEEDS if any(name in group for group in groups)]
    for need in {*asked, *query.needs}:
        # "Vegan, with something for non-vegans" still needs somewhere that the vegan can eat.
        sentence.drop(rf"(?:{'not?|non' if need in asked else 'non'}) (?:{NEEDS[need].asked_as})")
    # "Just vegan" settles an earlier "vegan or vegetarian".
    query = query.without([need for group in query.either if {*group} & {*asked} for need in group])
    musts = [*query.musts, *(tuple(dict.fromkeys(group)) for group in groups)]
    # What was asked for by itself is never weakened to one choice among several.
    firm = {group[0] for group in musts if len(group) == 1}
    either = tuple(group for group in musts if firm.isdisjoint(group))
    needs = (need for need in dict.fromkeys([*query.needs, *asked]) if need in firm.union(*either))
    return query.but(needs=tuple(needs), either=either)


def _each_avoided(found: re.Match[str]) -> str:
    """The "or" of "no nuts or dairy" offers no choice."""
    return f" {GAP} ".join(f"{food} free" for food in re.findall(ALLERGEN, found[0]))
