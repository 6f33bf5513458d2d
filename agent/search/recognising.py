"""Whether plain words are a search. Search sees a message last, after every narrower rule."""

import re
from typing import NamedTuple

from agent.patterns import regex
from agent.search.asking.framing import WANTING
from agent.search.asking.wishes import follows_up
from agent.search.vocabulary import RELATED_WORDS, is_known, terms_in
from agent.search.wish import Wish
from agent.sharing.preferences import THE_WEEKLY_SCOUT
from agent.text import fold

_ASKS_FOR_A_PLACE = regex(
    r"\b(?:where(?: \w+)? (?:should|can|could|shall|do|to)\b.*\b(?:eat|go|dine|get|take|bring|meet)"
    r"|somewhere|someplace|(?:an?|any)(?: \w+){0,3} (?:place|spot|joint|restaurant)|^whats good$"
    r"|good (?:place|spot|restaurant)|restaurants|places|hungry|craving"
    r"|in the mood for|looking for|recommend|suggest|whats open|anything open)\b"
    r"|\b(?:good|night) food\b|^(?:find|search|something (?:on|in|near|with|for|like))\b"
)
_WANTS = regex(rf"\b(?:{WANTING})\b")
_ASKS_FOR_A_DEED = regex(
    r"\b(?:add|remove|delete|book|cancel|remind|rename|export|import|invite|undo)\b"
    rf"|\b{THE_WEEKLY_SCOUT}\b|\b(?:went|ate|loved|liked|hated|enjoyed|priority)\b"
    r"|^(?:set(?! menu)|change|update|edit|rewrite|reset|mark|rate)\b"
)
_TELLS = regex(
    r"(?:we|i) had\b|(?:the|that|it|dinner|lunch)\b.* (?:was|were) "
    r"|(?:merry|happy(?! hours?\b)|youre|you are) "
)
_DECLINES = regex(
    r"\b(?:dont|do not|stop|quit|never|no need to) (?:find|search|look|send|show|suggest|recommend)"
    r"|^(?:no more|enough) (?:new )?(?:restaurants|places|suggestions|results)"
)
_MORE = regex(
    r"(?:(?:show|give|try)(?: me| us)? )?(?:another(?: one)?|(?:any|some)thing else|what else"
    r"|(?:any )?(?:more|other) (?:options|results|ideas)|(?:any )?others)(?: please)?"
)
_AFRESH = regex(
    r"(?:lets )?(?:start (?:over|again|afresh)|new search|(?:clear|reset) (?:the |my )?filters)"
)
_SMALL_TALK = regex(
    r"(?:(?:why|when|never|mind|sorry|wrong|right|kidding|sure|wait|cool|okay|fine|later|done|well"
    r"|oh|wow|love|sounds|looks|perfect|again|yet|thank|see|bye|night)\b ?)+"
)
FEW_WORDS = 3


class Heard(NamedTuple):
    text: str
    wish: Wish
    """What the text means by itself."""
    unheard_of: list[str]
    """Its words that no place's text has."""
    after_a_search: bool


def wants_more(text: str) -> bool:
    return _MORE.fullmatch(fold(text)) is not None


def is_just_more(text: str) -> bool:
    """It would have pressed More, had there been any more."""
    return fold(text) == "more"


def starts_over(text: str) -> bool:
    return _AFRESH.fullmatch(fold(text)) is not None


def is_a_follow_up(heard: Heard) -> bool:
    understood = heard.wish != Wish() and not heard.unheard_of and not _is_other_talk(heard)
    return heard.after_a_search and understood and follows_up(heard.text, heard.wish)


def is_a_search(heard: Heard, *, model_at_hand: bool) -> bool:
    """What the rules only half understand is left to a model, where there is one."""
    said, wish = fold(heard.text), heard.wish
    if _is_other_talk(heard):
        return False
    if wish.name or _ASKS_FOR_A_PLACE.search(said) or is_a_follow_up(heard):
        return True
    words = terms_in(wish.words)
    untimed = wish.but(words="", when=None, open_now=False, shunned=(), near=None, inside=False)
    about_food = untimed != Wish() or any(map(is_known, words))
    if not words:
        timed = bool(wish.when or wish.open_now) and bool(re.search("open|dinner|lunch|eat", said))
        return about_food or timed or bool(wish.near) or any(map(is_known, wish.shunned))
    if heard.unheard_of:
        return about_food and not model_at_hand
    wanted = wish.words in RELATED_WORDS or _WANTS.search(said) or wish.near
    return about_food or len(said.split()) <= FEW_WORDS or bool(wanted)


def _is_other_talk(heard: Heard) -> bool:
    said, wish = fold(heard.text), heard.wish
    innocent = {*(wish.name or "").split(), *(("loved", "liked", "enjoyed") if wish.like else ())}
    if set(_ASKS_FOR_A_DEED.findall(said)) - innocent or _TELLS.match(said):
        return True
    if _DECLINES.search(said):
        return not wish.shunned
    return wish == Wish(words=wish.words) and _SMALL_TALK.fullmatch(wish.words) is not None
