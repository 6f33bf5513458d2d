"""Assent and refusal. A message is an answer only if every word of it is accounted for."""

import re
from itertools import islice
from typing import Literal

from agent.language.negation import is_negated
from agent.language.politeness import (
    GOODBYE,
    GREETING,
    INTERJECTION,
    PLEASE,
    REACTION,
    SIGN_OFF,
    THAT_IS_ALL,
)
from agent.language.scanner import MOST_WORDS_OF_SET_PHRASES, phrase_kinds
from agent.text import fold

YesNo = Literal["yes", "no"]

_IT = r"(?:(?:that|this|it|they|these|those|everything|all)(?: all)?)"
_IT_IS = rf"(?:{_IT}(?:s|re| is| are|(?:ll|d| will| would| should) be))"
_SEEMS = rf"(?:(?:{_IT} )?(?:looks?|sounds?|seems?|appears?)(?: to be)?)"
_VERY = (
    r"(?:(?:all|just|very(?: much)?|really|so|quite|exactly|absolutely|totally|perfectly|about"
    r"|definitely|certainly|completely|entirely|indeed|actually) )?"
)
_TRUE = r"(?:right|correct|true|accurate|the case)"
_THAT_IS_A = rf"(?:{_IT_IS} )?an? (?:(?:big|definite|firm|hard|clear|solid) )?"
_I_SAY = (
    r"i (?:think|believe|reckon|guess|suppose)(?: that)?|(?:im|i am) afraid(?: that)?"
    r"|(?:i|id|ill|i would|i will|i must)(?: have to)? (?:say|go with)"
    r"|(?:my|the) (?:answer|response)(?: to that)? (?:is|would be)|is my (?:answer|response)"
)
_GOOD = (
    r"(?:good|great|fine|perfect|ok|okay|alright|all right|lovely|nice|cool|excellent|wonderful"
    r"|awesome|amazing|fantastic|brilliant|ideal|spot on)"
)
_FOR_ME = r"(?: (?:to|for|with|by|from) (?:me|us))?"
_PHRASES = {
    "firm": re.compile(
        r"y|y+e+s+|ye+a+h*|yah?|ye+p+|yu+p+|aye|affirmative|absolutely|definitely|certainly"
        r"|of course|for sure|sure thing|you bet|by all means|hell yeah?|please do"
        r"|(?:i )?confirm(?:ed)?(?: it| that)?|(?:i )?approved?|proceed|go ahead|go for it"
        rf"|(?:lets )?do (?:it|that)|make it so|(?:{_IT_IS} )?{_VERY}correct|{_IT_IS} {_VERY}right"
        rf"|{_THAT_IS_A}yes{_FOR_ME}"
    ),
    "declining": re.compile(
        rf"(?:im|i am|we are|were) (?:all )?{_GOOD}|maybe later|(?:maybe )?(?:another|next) time"
    ),
    "content": re.compile(
        rf"ok(?:ay)?|alright|all good|{_IT_IS} (?:fine|ok|okay|alright|all right|it)"
    ),
    "soft": re.compile(
        rf"{REACTION}|sure|right|exactly|indeed|totally|deal|agreed?|i agree|lgtm|uh huh|mhm+"
        r"|okie dokie|why not|go on|lets go|gladly|bingo"
        rf"|(?:(?:{_IT_IS}|{_SEEMS}) )?{_VERY}(?:{_GOOD}|{_TRUE}|affirmative){_FOR_ME}"
        rf"|(?:{_IT} )?(?:works|suits (?:me|us))(?: (?:well|great|fine|perfectly))?{_FOR_ME}"
        rf"|{_IT}(?:ll|d| will| would| should) (?:work|do){_FOR_ME}|{_SEEMS} like a plan"
        r"|(?:good|great) (?:idea|call|plan)|you got it|thats the one|(?:i )?(?:think|believe) so"
        r"|love it|(?:you are|youre) (?:right|correct)|thats what (?:i|we) (?:want|meant|said)"
        r"|(?:i|we)(?:d| would) (?:love to|like to(?! thank you)|(?:like|love) that)"
        r"|(?:i|we) (?:do|would)|it is"
        r"|(?:im|count me) in"
    ),
    "no": re.compile(
        r"n|no+|nope|nah+|naw|nay|negative|(?:hell|heck) no|never ?mind|nvm|no way|no need"
        r"|none(?: of (?:them|these|those))?|neither"
        r"|not (?:now|right now|yet|today|this time|really|quite|at all|at the moment|for me"
        r"|interested|that(?: one)?|this one)"
        r"|(?:absolutely|definitely|certainly|of course|better|probably|lets|(?:(?:id|wed"
        r"|i would) )?rather) not"
        r"|(?:i )?(?:dont|do not)(?: (?:do (?:it|that)|bother|go ahead|think so|want (?:it|that"
        r"|to)))?|(?:ill |i will )?pass|leave it|forget (?:about )?(?:it|that)|scrap that"
        rf"|(?:ive |i )?changed my mind|(?:{_IT_IS} )?{_VERY}(?:wrong|incorrect|false|untrue)"
        rf"|{_THAT_IS_A}(?:no|negative){_FOR_ME}|{_IT_IS} no|i disagree|(?:{_SEEMS}|afraid) not"
        rf"|i (?:dont|do not) (?:agree|(?:think|believe) (?:so|{_IT_IS} {_TRUE}))|i think not"
        rf"|(?:{_IT_IS} not|{_IT} isnt) {_VERY}(?:{_TRUE}|it|ok|okay|necessary"
        rf"|what i (?:said|meant|want|wanted|asked for))(?: at all)?|not {_VERY}{_TRUE}"
        rf"|{_IT} (?:doesnt|does not|wont|will not) work{_FOR_ME}"
    ),
    "closing": re.compile(rf"{GOODBYE}|{THAT_IS_ALL}"),
    "filler": re.compile(rf"{SIGN_OFF}|{GREETING}|cheers|o+h+|a+h+|well|then|and|for now|{_I_SAY}"),
    "hesitation": re.compile(rf"{INTERJECTION}|though|anyway|but"),
}
_EMOJI = str.maketrans(
    dict.fromkeys("👍✅👌✔☑🆗💯", " ok ")
    | dict.fromkeys("👎❌🚫🙅✖⛔🛑", " no ")
    | dict.fromkeys("🤔🤷❓❔¿？", "?")
    | dict.fromkeys("\ufe0f\u200d")
)
_WORD = re.compile(r"[^\s,;:.!…–—]+")
_PUNCTUATION = " \t\n,;:.!…-–—"
_ENDS_PLAINLY = re.compile(rf"\b(?:y+e+s+|yeah?|yep|yup|sure|ok|okay|nope|nah|{PLEASE}|thanks)$")
_BEGINS_A_SENTENCE = re.compile(
    r"(?:i|im|id|we|wed|its|make|change|move|book|add|try|lets|just|not|dont|actually|cancel|show"
    r"|find|can|could|what|how)\b"
)
_CALLS_OFF = re.compile(r"(?:cancel|undo|stop|forget|scrap|skip)\b")
_CONDITION = re.compile(
    r"\b(?:but|except|if|unless|as long as|though|although|however|instead|wait)\b"
)


def parse_yes_no(text: str) -> YesNo | None:
    """The answer that the whole message is. With a change, a number or a question, it is none."""
    kinds = _kinds(text)
    said = set(kinds)
    if said & {"no", "declining"}:
        # "No, that's fine" declines, but "no, that's right" and "ok, I'm good" could be either.
        mixed = said & {"firm", "soft"} or ("content" in said and "no" not in said)
        return None if mixed else "no"
    if not said & {"firm", "soft", "content"} or "hesitation" in kinds[1:]:
        return None
    return None if "closing" in said and not said & {"firm", "soft"} else "yes"


def is_firm(text: str) -> bool:
    """It opens with a clear yes. An "ok", a "perfect" or a 👍 may only acknowledge."""
    answer, rest = split_yes_no(text)
    return answer == "yes" and "firm" in _kinds(text.rstrip().removesuffix(rest))


def has_a_condition(text: str) -> bool:
    return _CONDITION.search(fold(text)) is not None


def split_yes_no(text: str) -> tuple[YesNo | None, str]:
    """The answer that a message opens with, and the rest as typed: "no, make it 8".

    The rest may still change what was asked ("sure, 7 works"), so read it before acting on a yes.
    A yes that is taken back or has a condition is no answer.
    """
    text = text.strip()
    if answer := parse_yes_no(text):
        return answer, ""
    for word in reversed(list(islice(_WORD.finditer(text), MOST_WORDS_OF_SET_PHRASES))):
        head, tail = text[: word.end()], text[word.end() :]
        rest = tail.lstrip(_PUNCTUATION)
        if rest and _ends_an_answer(head, tail) and (answer := parse_yes_no(head)):
            return (None, text) if _undoes(answer, head, rest) else (answer, rest)
    return None, text


def _kinds(text: str) -> list[str]:
    plain = re.sub(r"(?i)(?<=why not)\?", "", text.translate(_EMOJI))
    return [] if "?" in plain else phrase_kinds(fold(plain), _PHRASES) or []


def _ends_an_answer(head: str, tail: str) -> bool:
    """Not so in "no sushi", "no. 2", "great tacos" or "OK Cafe"."""
    if re.match(r"\. ?\d", tail) and fold(head) == "no":
        return False
    if tail.lstrip(" ")[0] in _PUNCTUATION or not head[-1].isalnum():
        return True
    if _ENDS_PLAINLY.search(fold(head)):
        return not re.match(r" [A-Z][a-z]", tail) or bool(_BEGINS_A_SENTENCE.match(fold(tail)))
    return fold(head).split()[-1:] == ["no"] and bool(_BEGINS_A_SENTENCE.match(fold(tail)))


def _undoes(answer: YesNo, head: str, rest: str) -> bool:
    if answer == "no":
        return parse_yes_no(rest) == "yes"
    words = fold(rest.translate(_EMOJI))
    # "Yes, cancel it" may confirm a cancellation, but "ok, cancel it" calls something off.
    if _CALLS_OFF.match(words) and "firm" not in _kinds(head):
        return True
    doubts = not words or "hesitation" in _kinds(rest) or parse_yes_no(rest) == "no"
    return doubts or is_negated(words) or has_a_condition(words)
