"""What a request rules out: "not sushi", "minus the formality", "no red meat"."""

import re

from agent.language.negation import (
    BEFORE_THE_REFUSED,
    BESIDES,
    CANNOT_EAT,
    DO_NOT,
    NOT_A_THING,
    TURNING_DOWN,
)
from agent.search.parsing.sentence import GAP, Rewording, Sentence, apart
from agent.search.query import SearchQuery
from agent.search.thesaurus import DISHES
from agent.search.vocabulary import (
    A_DIET,
    A_NEED,
    ALLERGEN,
    AVOIDANCES,
    AWARDS,
    CUISINE_NAMES,
    FILLER,
    KNOWN_WORDS,
    NEEDS,
    REACTION,
    SAME_CUISINE,
    any_of,
    is_a_kind,
    terms_in,
)

_REFUSALS = {
    # Two refusals make a query: "she can't eat anything but halal".
    rf"(?:{DO_NOT}|not)(?: \w+){{0,3}} any(?:thing|where)"
    rf" (?:but|{BESIDES})|no(?:thing|where) (?:but|{BESIDES})": "only",
    rf"(?:{DO_NOT}|not?|nothing|nowhere|avoid(?:s|ing)?)"
    r"(?: (?:eat|have|want|do|go|like|to|at|any\w*|places?|food))*"
    rf" (?:non|without|(?:if|thats|that is) not|that isnt)(?: an?| any)?(?= {A_NEED})": "only",
    # "Besides vegan, a patio" asks for both, and a diet is never given up on a doubt.
    rf"(?:{BESIDES})(?= (?:being )?{A_NEED})": "also",
    rf"(?:avoid(?:s|ing)?|steer clear of|stay away from|{CANNOT_EAT}|non)"
    rf"(?: any)?(?= (?:{ALLERGEN}|meat|animal products?)\b(?! free))": "no",
    rf"(?:nothing|(?:not|{CANNOT_EAT}) anything) (?:with|containing)|{CANNOT_EAT}": "no",
    rf"({ALLERGEN}|meat|pork) (?:is|are) (?:off limits|off the table|a no go)": r"no \1",
    # What follows the comma is wanted, so a second gap keeps it from being read as a list.
    rf"(?:rather than|instead of) (\w+) {GAP}": rf"not \1 {GAP} {GAP}",
    TURNING_DOWN: "not",
}
_MAY_REFUSE = re.compile(
    r"(?<!\S)(?:skip(?:ping)?|(?:done|fed up|bored) with|(?P<hold>hold(?= the )))"
    r"(?= (?:the )?(?P<what>.{1,60}))"
)
_QUALITIES = {"stuffiness": "stuffy", "formality": "formal", "pretension": "pretentious"}
_PLAINLY = Rewording(
    {
        **_REFUSALS,
        rf"({NOT_A_THING})(?: (?:{BEFORE_THE_REFUSED}))+(?= [^{GAP}])": r"\1",
        **_QUALITIES,
    }
)
_WORD = rf"[^\s{GAP}]+"
_PAIR = (
    r"(?:red|white|raw|fried|cured|processed|big|long|bright|heavy|hotel|chain|animal|tree)"
    rf" (?!{any_of(FILLER)}){_WORD}"
)
"""Two words are one thing. Apart, "no red meat" would rule out red and ask for meat."""
_AN_AWARD = "|".join(said for _, said in AWARDS.values())
THING = rf"(?:(?:{_AN_AWARD})\b|{_PAIR}|{A_NEED}|{_WORD})"
"""For a sentence whose set phrases are joined."""
_REFUSED = re.compile(rf"(?<!\S)({NOT_A_THING}|{REACTION} to) ({THING})(?: food)?(?!\S)")
_NEXT_ITEM = re.compile(
    rf" (?:{GAP} (?=n?or |and ))?(n?or|and|{GAP})(?: (?:{BEFORE_THE_REFUSED}))*"
    rf" (?!{NOT_A_THING}\b)({THING})(?: food)?(?!\S)"
)
_INGREDIENT = re.compile(
    rf"{ALLERGEN}|(?:red )?meat|pork|beef|lamb|veal|chicken|duck|ham|bacon|fish|seafood|sugar|corn"
    r"|alcohol|garlic|cilantro|coriander|(?:onion|mushroom|olive|pepper)s?|tomato(?:es)?"
)
_WOULD_DO = re.compile(
    rf"(?: {GAP})?(?: is| are)? (?:instead|maybe|would|will|fine|ok|okay|good)\b"
)


def simplify_refusals(sentence: Sentence) -> None:
    """Puts "not" or "no" right before each thing refused, which is all that other rules know."""
    sentence.text = _MAY_REFUSE.sub(_not_if_known, sentence.text)
    _PLAINLY.apply(sentence)
    with sentence.set_phrases_joined():
        for refused in reversed(list(_REFUSED.finditer(sentence.text))):
            text, no = sentence.text, refused[1]
            if others := _listed_with(refused, text):
                each = "".join(f" {GAP} {no} {item[2]}" for item in others)
                sentence.text = text[: refused.end()] + each + text[others[-1].end() :]


def _not_if_known(verb: re.Match[str]) -> str:
    """Cards are skipped and parties are held too, so those verbs refuse only what we know."""
    known = DISHES if verb["hold"] else KNOWN_WORDS
    terms = (*terms_in(verb["what"])[:1], *verb["what"].split()[:1])
    return "not" if any(e in known or e.removesuffix("s") in known for e in terms) else verb[0]


def _listed_with(refused: re.Match[str], text: str) -> list[re.Match[str]]:
    items, end = list[re.Match[str]](), refused.end()
    while item := _NEXT_ITEM.match(text, end):
        items.append(item)
        end = item.end()
    while items and not _is_one_list(refused, items):
        items.pop()
    return items


def _is_one_list(refused: re.Match[str], items: list[re.Match[str]]) -> bool:
    """ "No pork, beef or lamb" is, but "no pork, ramen or pho" wants the soup."""
    first, last, things = apart(refused[2]), items[-1], [apart(item[2]) for item in items]
    if last[1] == GAP:
        return False
    if all(item[1].endswith("or") for item in items):
        # "No pork or halal" does not refuse halal.
        return bool(re.fullmatch(A_DIET, first)) or not re.search(A_DIET, ", ".join(things))
    if _INGREDIENT.fullmatch(first) and _INGREDIENT.fullmatch(last[2]):
        return not any(each in CUISINE_NAMES or re.fullmatch(A_NEED, each) for each in things)
    kinds = all(is_a_kind(each) and each not in NEEDS for each in things)
    return first in CUISINE_NAMES and kinds and not _WOULD_DO.match(last.string, last.end())


def parse_exclusions(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    sentence.drop("not sure")
    with sentence.set_phrases_joined():
        refused = sentence.take_all(rf"{NOT_A_THING}(?: in| on| at)? ({THING})")
        things = [apart(found[1]) for found in refused]
    shunned = [SAME_CUISINE.get(t, t) for t in things if t not in FILLER and not t[0].isdigit()]
    needs = {
        name for name, need in NEEDS.items() for t in shunned if re.fullmatch(need.asked_as, t)
    }
    # The need for no nuts goes by the name "nuts", and ruling nuts out must not undo it.
    wanted = query.without({*shunned, *needs} - AVOIDANCES)
    # A place with a patio has tables indoors too.
    return wanted.excluding(thing for thing in shunned if thing not in ("outside", "outdoors"))
