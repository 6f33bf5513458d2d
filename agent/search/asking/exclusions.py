"""What a request rules out: "not sushi", "minus the formality", "no red meat"."""

import re

from agent.patterns import regex
from agent.search.asking.sentence import GAP, Rewording, Sentence
from agent.search.thesaurus import DISHES
from agent.search.vocabulary import (
    ALLERGEN,
    AVOIDANCES,
    FILLER,
    KNOWN_TERM,
    NEEDS,
    SAME_CUISINE,
    any_of,
)
from agent.search.wish import Wish

_A_NEED = "|".join(need.asked_as for need in NEEDS.values())
_BESIDES = r"except(?: for)?|other than|besides|(?:apart|aside) from"
_REFUSALS = {
    # Two refusals make a wish: "she can't eat anything but halal".
    r"(?:(?:do|does|ca|wo|would)nt|not|never|cannot)(?: \w+){0,3} any(?:thing|where)"
    rf" (?:but|{_BESIDES})|no(?:thing|where) (?:but|{_BESIDES})": "only",
    # "Besides vegan, a patio" asks for both, and a diet is never given up on a doubt.
    rf"(?:{_BESIDES})(?= (?:being )?(?:{_A_NEED})\b)": "also",
    r"(?:avoid(?:s|ing)?|steer clear of|stay away from|(?:dont|doesnt|do not|does not) eat)"
    rf"(?: any)?(?= (?:{ALLERGEN}|meat|animal products?)\b(?! free))": "no",
    r"(?:dont|do not|doesnt|does not)"
    r" (?:want|like|feel like|fancy|eat|drink|serve|do|involve|show(?: me| us)?|suggest)"
    r"|not (?:(?:a )?(?:big |huge )?fans? of|into|keen on|in the mood for|interested in|up for)"
    r"|(?:sick|tired|bored|had enough|steer clear|none) of|stay away from"
    rf"|(?:anything|anywhere) but|rather than|instead of|{_BESIDES}|different (?:from|than|to)"
    r"|cant (?:stand|face)|spare (?:me|us)|neither|isnt|minus|excluding|avoid(?:ing)?|hates?|unlike"
    # Cards are skipped and parties are held too, so these refuse only what we know.
    rf"|(?:skip(?:ping)?|(?:done|fed up|bored) with)(?= (?:the )?{KNOWN_TERM})"
    rf"|hold(?= the {any_of(DISHES, ending='s?')})": "not",
}
_PLAINLY = Rewording(_REFUSALS)
_NOT = r"(?:not|no|non|nothing|nowhere|without)(?! (?:frills|fuss|nonsense|alcoholic)\b)"
_BETWEEN = (
    r"too|very|so|overly|super|really|that|at all|all about|an?|any|another|more|in|the|whole"
    r"|like|similar to|(?:any|some)(?:thing|where)|be|being|feeling|(?:having|needing) to"
    r"|\w+ing (?:through|at|in|for|with)(?= an? | the )"
)
"""What may stand between the refusal and the thing, as in "without sitting through a …"."""
_WORD = rf"[^\s{GAP}]+"
_PAIR = (
    r"(?:red|white|raw|fried|cured|processed|big|long|bright|heavy|hotel|chain|animal)"
    rf" (?!{any_of(FILLER)}){_WORD}"
)
"""Two words are one thing. Apart, "no red meat" would rule out red and ask for meat."""
_ONE = rf"(?:(?:{_BETWEEN}) )*({KNOWN_TERM}|{_PAIR}|{_WORD})"
_THING = regex(_ONE)


def simplify_refusals(sentence: Sentence) -> None:
    """Every rule knows "not", so none takes "anything but expensive" for a wish to spend."""
    _PLAINLY.apply(sentence)


def read_exclusions(sentence: Sentence, wish: Wish) -> Wish:
    sentence.drop("not (?:too |really |so )?sure")
    shunned = [
        SAME_CUISINE.get(thing, thing)
        for found in sentence.take_all(rf"{_NOT} ({_ONE}(?: n?or {_ONE})*)")
        for part in re.split(" n?or ", found[1])
        for thing in _THING.findall(part)[:1]
        if thing not in FILLER and not thing[0].isdigit()
    ]
    # The need for no nuts goes by the name "nuts", and ruling nuts out must not undo it.
    wanted = wish.without({*shunned} - AVOIDANCES)
    return wanted.but(shunned=tuple(dict.fromkeys([*wish.shunned, *shunned])))
