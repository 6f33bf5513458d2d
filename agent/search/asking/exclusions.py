"""What a request rules out: "not sushi", "minus the formality", "no red meat"."""

import re

from agent.patterns import regex
from agent.search.asking.sentence import GAP, Rewording, Sentence
from agent.search.thesaurus import DISHES
from agent.search.vocabulary import (
    ALLERGEN,
    AVOIDANCES,
    AWARDS,
    CUISINE_NAMES,
    FILLER,
    KNOWN_TERM,
    NEEDS,
    SAME_CUISINE,
    SET_PHRASE,
    any_of,
    forms_of,
)
from agent.search.wish import Wish

_A_NEED = "|".join(need.asked_as for need in NEEDS.values())
_BESIDES = r"except(?: for)?|other than|besides|(?:apart|aside) from"
_EATS = r"(?:dont|doesnt|wont) eat|cant (?:eat|have|do|handle|take|tolerate)"
_REFUSALS = {
    # Two refusals make a wish: "she can't eat anything but halal".
    r"(?:(?:do|does|ca|wo|would)nt|not|never)(?: \w+){0,3} any(?:thing|where)"
    rf" (?:but|{_BESIDES})|no(?:thing|where) (?:but|{_BESIDES})": "only",
    # "Besides vegan, a patio" asks for both, and a diet is never given up on a doubt.
    rf"(?:{_BESIDES})(?= (?:being )?(?:{_A_NEED})\b)": "also",
    rf"(?:avoid(?:s|ing)?|steer clear of|stay away from|{_EATS}|non)"
    rf"(?: any)?(?= (?:{ALLERGEN}|meat|animal products?)\b(?! free))": "no",
    rf"{_EATS}|(?:nothing|not anything) (?:with|containing)": "no",
    r"(?:dont|doesnt|wont|wouldnt)"
    r" (?:want|like|feel like|fancy|drink|serve|do|involve|touch|show(?: me| us)?|suggest)"
    r"|not (?:(?:a )?(?:big |huge )?fans? of|into|keen on|in the mood for|interested in|up for"
    r"|looking for|after(?! \d)|craving)"
    r"|(?:sick|tired|bored|had enough|steer clear|none) of|stay away from"
    rf"|(?:any(?:thing|where)|everything|any (?:cuisine|food|kind)) but|{_BESIDES}"
    r"|rather than|instead of|different (?:from|than|to)|cant (?:stand|face)|spare (?:me|us)"
    r"|neither|isnt|minus|exclud(?:e|ing)|avoid(?:ing)?|hates?|dislikes?|unlike"
    # Cards are skipped and parties are held too, so these refuse only what we know.
    rf"|(?:skip(?:ping)?|(?:done|fed up|bored) with)(?= (?:the )?{KNOWN_TERM})"
    rf"|hold(?= the {any_of(DISHES, ending='s?')})": "not",
}
_NOT = r"(?:not|no|non|nothing|nowhere|without)(?! (?:frills|fuss|nonsense|alcoholic)\b)"
_BETWEEN = (
    r"too|very|so|overly|super|really|crazy|that|at all|all about|an?|any|another|more(?! than)"
    r"|(?:in|at)(?= an? | the )|the|whole|like|similar to|(?:any|some)(?:thing|where)|(?:good )?for"
    r"|(?:to )?(?:be|eat|have|get|do|go (?:to|for))|being|feeling|(?:having|needing) to"
    r"|\w+ing (?:through|at|in|for|with|to)(?= an? | the )|eating|doing|having|going (?:to|for)"
)
"""What may stand between the refusal and the thing, as in "without sitting through a …"."""
_QUALITIES = {"stuffiness": "stuffy", "formality": "formal", "pretension": "pretentious"}
_PLAINLY = Rewording(
    {**_REFUSALS, rf"({_NOT})(?: (?:{_BETWEEN}))+(?= [^{GAP}])": r"\1", **_QUALITIES}
)
_WORD = rf"[^\s{GAP}]+"
_PAIR = (
    r"(?:red|white|raw|fried|cured|processed|big|long|bright|heavy|hotel|chain|animal|tree)"
    rf" (?!{any_of(FILLER)}){_WORD}"
)
"""Two words are one thing. Apart, "no red meat" would rule out red and ask for meat."""
_AN_AWARD = "|".join(said for _, said in AWARDS.values())
THING = rf"(?:(?:{_AN_AWARD})\b|{SET_PHRASE}|{_PAIR}|(?:{_A_NEED})\b|{_WORD})"
_REFUSED = regex(rf"(?<!\S)({_NOT}) ({THING})(?: food)?(?!\S)")
_NEXT_ITEM = regex(rf" (?:{GAP} )?(n?or|and|{GAP})(?: (?:{_BETWEEN}))* ({THING})(?: food)?(?!\S)")


def simplify_refusals(sentence: Sentence) -> None:
    """Puts "not" or "no" right before each thing refused, which is all that other rules know."""
    _PLAINLY.apply(sentence)
    for refused in reversed(list(_REFUSED.finditer(sentence.text))):
        text, no = sentence.text, refused[1]
        if others := _listed_with(refused, text):
            each = "".join(f" {GAP} {no} {item[2]}" for item in others)
            sentence.text = text[: refused.end()] + each + text[others[-1].end() :]


def _listed_with(refused: re.Match[str], text: str) -> list[re.Match[str]]:
    """The rest of "not Thai, Indian or Greek". In "no pork, Thai or Greek" the list is wanted."""
    items, end, closed = list[re.Match[str]](), refused.end(), 0
    while (item := _NEXT_ITEM.match(text, end)) and not re.fullmatch(_NOT, item[2]):
        plainly = item[1].endswith("or") and closed == len(items)
        if not (plainly or _of_a_kind(refused, item[2])):
            break
        items.append(item)
        end, closed = item.end(), closed if item[1] == GAP else len(items)
    return items[:closed]


def _of_a_kind(refused: re.Match[str], other: str) -> bool:
    no, first = refused.groups()
    if re.fullmatch(ALLERGEN, other):
        return first not in CUISINE_NAMES
    if re.fullmatch(ALLERGEN, first) or not (_is_fare(first) and _is_fare(other)):
        return False
    return no == "not" or (first in CUISINE_NAMES) == (other in CUISINE_NAMES)


def _is_fare(thing: str) -> bool:
    return thing in CUISINE_NAMES or any(form in DISHES for form in forms_of(thing))


def read_exclusions(sentence: Sentence, wish: Wish) -> Wish:
    sentence.drop("not sure")
    things = (found[1] for found in sentence.take_all(rf"{_NOT}(?: in| on| at)? ({THING})"))
    shunned = [SAME_CUISINE.get(t, t) for t in things if t not in FILLER and not t[0].isdigit()]
    needs = {
        name for name, need in NEEDS.items() for t in shunned if re.fullmatch(need.asked_as, t)
    }
    # The need for no nuts goes by the name "nuts", and ruling nuts out must not undo it.
    wanted = wish.without({*shunned, *needs} - AVOIDANCES)
    return wanted.but(shunned=tuple(dict.fromkeys([*wish.shunned, *shunned])))
