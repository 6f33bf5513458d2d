"""What a request rules out: "not sushi", "minus the formality", "no red meat"."""

import re

from agent.patterns import regex
from agent.search.asking.sentence import GAP, Sentence
from agent.search.thesaurus import MOODS
from agent.search.vocabulary import (
    CUISINE_NAMES,
    FILLER,
    KNOWN_WORDS,
    SAME_CUISINE,
    any_of,
)
from agent.search.wish import Wish

_KNOWN = any_of(KNOWN_WORDS, ending="s?")
_AS_GOOD_AS_NOT = regex(
    r"(?<!\S)(?:(?:dont|do not|doesnt|does not)"
    r" (?:want|like|feel like|fancy|eat|drink|serve|do|involve|show(?: me| us)?|suggest)"
    r"|not (?:(?:a )?(?:big |huge )?fans? of|into|keen on|in the mood for|interested in|up for)"
    r"|(?:sick|tired|bored|had enough|steer clear|none) of|(?:done|fed up|bored) with"
    r"|(?:anything|anywhere) but|(?:other|rather) than|(?:apart|aside|stay away) from"
    r"|different (?:from|than|to)|instead of|cant (?:stand|face)|spare (?:me|us)"
    r"|neither|isnt|minus|except(?: for)?|excluding|besides|avoid(?:ing)?|hates?|unlike"
    # Cards are skipped and tables are held too, so these two refuse only what we know.
    rf"|(?:skip(?:ping)?|hold)(?= (?:the )?{_KNOWN}))(?!\S)"
)
_NOT = r"not|no|non|nothing|nowhere|without"
_BETWEEN = (
    r"too|very|so|overly|super|really|that|at all|all about|an?|any|another|more|in|the|whole"
    r"|like|similar to|(?:any|some)(?:thing|where)|be|being|feeling|(?:having|needing) to"
    r"|\w+ing (?:through|at|in|for|with)(?= an? | the )"
)
"""What may stand between the refusal and the thing, as in "without sitting through a …"."""
_STARTS_AFRESH = any_of({*FILLER, *CUISINE_NAMES, *MOODS, "nor", "near", "without", "while"})
_WORD = rf"[^\s{GAP}]+"
_PAIR = rf"(?!{any_of(FILLER)})(?<!non )(?<!too )(?<!very ){_WORD} (?!{_STARTS_AFRESH}){_WORD}"
"""Two words are one thing. Apart, "no red meat" would rule out red and ask for meat."""
_ONE = rf"(?:(?:{_BETWEEN}) )*({_KNOWN}|{_PAIR}|{_WORD})"
_THING = regex(_ONE)


def simplify_refusals(sentence: Sentence) -> None:
    """Every rule knows "not", so none takes "anything but expensive" for a wish to spend."""
    sentence.text = _AS_GOOD_AS_NOT.sub("not", sentence.text)


def read_exclusions(sentence: Sentence, wish: Wish) -> Wish:
    sentence.drop("not (?:too |really |so )?sure")
    shunned = [
        SAME_CUISINE.get(thing, thing)
        for found in sentence.take_all(rf"(?:{_NOT}) ({_ONE}(?: n?or {_ONE})*)")
        for part in re.split(" n?or ", found[1])
        for thing in _THING.findall(part)[:1]
        if thing not in FILLER and not thing[0].isdigit()
    ]
    wanted = wish.without({*shunned} - {*wish.needs})
    return wanted.but(shunned=tuple(dict.fromkeys([*wish.shunned, *shunned])))
