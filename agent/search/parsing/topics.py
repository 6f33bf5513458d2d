"""The cuisines, moods and dishes that are left of a request once every filter has been taken."""

import re
from itertools import pairwise

from agent.search.parsing.sentence import GAP, Sentence
from agent.search.query import SearchQuery
from agent.search.thesaurus import MOODS
from agent.search.vocabulary import (
    CUISINE_NAMES,
    FILLER,
    RELATED_WORDS,
    SAME_CUISINE,
    is_known,
    terms_in,
)
from agent.text import fold

MOST_WORDS = 12

_ONE_ITEM = re.compile(
    r"fries|toast|onions?|dip|sausages?|tea|ice|basil|yogurt|coffee|cheese|sea bass|dressing"
    r"|soda|whiske?y"
)
"""After a nationality, these ask for no cuisine."""
_MEALS = {"breakfast", "brunch", "lunch"}
_AS_WELL = re.compile(
    r"^(?:(?:ok|okay|and|but|also|just|only|one|\w+where|\w+thing) )*(?:with|that)\b"
)
_WHAT_ABOUT = re.compile(r"\b(?:(?:what|how) about|make it(?! for)|try)\b")


def parse_topic(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    """New moods join the earlier ones. A new cuisine or dish takes the place of the old."""
    cuisines, moods, words, or_else = list[str](), list[str](), list[str](), list[str]()
    for phrase in sentence.text.split(GAP):
        terms = terms_in(fold(phrase))
        for term, following in pairwise([*terms, ""]):
            if term in CUISINE_NAMES and not _ONE_ITEM.fullmatch(following):
                cuisines.append(SAME_CUISINE.get(term, term))
            elif mood := next((m for m in (term, term.removesuffix("s")) if m in MOODS), None):
                moods.append(mood)
            elif term not in FILLER:
                words.append(term)
        or_else += [term for term in _beside_a_cuisine(terms) if term in words and _is_fare(term)]
    query = query.allowing({*cuisines, *moods, *words})
    query = query.but(moods=tuple(dict.fromkeys([*query.moods, *moods])))
    if cuisines or _replaces(words, sentence.text):
        return query.but(
            cuisines=tuple(dict.fromkeys(cuisines)),
            or_else=tuple(dict.fromkeys(or_else)) if cuisines else (),
            words=" ".join(words[:MOST_WORDS]),
            signs=(),
        )
    if not words:
        return query
    superseded = {*words, *(_MEALS if _MEALS.intersection(words) else ())}
    kept = [term for term in terms_in(query.words) if term not in superseded]
    return query.but(words=" ".join([*kept, *words[:MOST_WORDS]][-MOST_WORDS:]))


def _is_fare(term: str) -> bool:
    return is_known(term) or term in RELATED_WORDS


def _replaces(words: list[str], said: str) -> bool:
    """After Italian, "tacos" is another meal, but "with good cocktails" is the same one."""
    if words and "instead" in said.split():
        return True
    dishes = [word for word in words if word not in _MEALS]
    if not dishes or _AS_WELL.match(fold(said)):
        return False
    return any(map(is_known, dishes)) or _WHAT_ABOUT.search(said) is not None


def _beside_a_cuisine(terms: list[str]) -> list[str]:
    """The pizza of "Thai or pizza", and of "sushi or pizza or Thai"."""
    choices: list[list[str]] = []
    for before, term in pairwise(["", *(t for t in terms if t == "or" or t not in FILLER)]):
        if before == "or" and choices:
            choices[-1].append(term)
        elif term != "or":
            choices.append([term])
    return [term for choice in choices if CUISINE_NAMES.intersection(choice) for term in choice]
