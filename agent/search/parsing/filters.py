"""The filters for diets, allergies and features, for awards, and for price."""

import re

from agent.errors import Refusal
from agent.language.prices import Budget, find_price_change, parse_price
from agent.search.parsing.sentence import GAP, Rewording, Sentence
from agent.search.query import SearchQuery
from agent.search.vocabulary import ALLERGEN, AWARDS, NEEDS, REACTION, STARS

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
_RANGES = Rewording(
    {
        rf"at least (?:one|1|a) {STARS}|(?:one|1)(?: or | to |-)(?:two|2|three|3|more) {STARS}"
        rf"|(?:one|1) {STARS} or (?:more|better)": "michelin star",
    }
)
_NOT_A_COUNT = r"(?!(?:(?<=top )|(?<=show ))(?:\d+|one|two|three) )"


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


def parse_award(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    """An award that is asked for lifts any that an earlier request ruled out."""
    _RANGES.apply(sentence)
    refused = [
        award
        for award, (_, said) in AWARDS.items()
        if sentence.drop(rf"(?:not|no|non|nothing|without)(?: an?)? (?:{said})")
    ]
    for award, (_, said) in AWARDS.items():
        if sentence.take(rf"{_NOT_A_COUNT}(?:{said})"):
            sentence.drop("michelin")
            return query.but(award=award).allowing(AWARDS).excluding(refused)
    return query.but(award=None if query.award in refused else query.award).excluding(refused)


def parse_price_filter(
    sentence: Sentence, query: SearchQuery, dearest_shown: int | None
) -> SearchQuery:
    if found := find_price_change(sentence.text):
        change, span = found
        sentence.cut(*span)
        top = dearest_shown or (query.bands[1] if query.bands else 3)
        bands = {"any": None, "lower": (1, max(1, top - 1)), "higher": (min(4, top + 1), 4)}
        query = query.but(bands=bands[change], budget=None)
    price = parse_price(sentence.text)
    if price:
        sentence.text = price.rest
    # What is left is the price of one thing, as in "$1 oysters".
    sentence.drop(r"\$\d")
    if price is None:
        return query
    return query.but(bands=price.bands, budget=_in_words(price.budget) if price.budget else None)


def _in_words(budget: Budget) -> str:
    if budget.least and budget.most:
        return f"${budget.least}–{budget.most} a head"
    if budget.least:
        return f"over ${budget.least} a head"
    return f"{'about' if budget.approximate else 'under'} ${budget.most} a head"
