"""Whether a message, or one phrase of it, is refused, waived or neither."""

import re
from typing import Literal

from agent.language.politeness import strip_politeness
from agent.text import fold

Negation = Literal["refused", "waived"]

DO_NOT = (
    r"(?:(?:do|does|did|is|are|was|were|has|have|had|ca|wo|would|should|could|must|ai)n['’]?t"
    r"|(?:do|does|did|is|are|was|were|has|have|had|can|will|would|should|could|must) not"
    r"|cannot|never)"
)
"""What negates a verb. Like the other patterns here, it fits typed and folded text alike."""
NOT = rf"(?:{DO_NOT}|not|no|non|none|nothing|nowhere|neither|nor|without)"
BESIDES = r"except(?: for)?|other than|besides|(?:apart|aside) from"
EXCEPT = (
    r"(?:but not|except(?: for)?|excluding|(?:apart|aside) from|other than|rather than|instead of"
    r"|(?:any|every)(?:thing|where| day) but)"
)
WAIVER = (
    r"(?:(?:do|does|wo)(?:n['’]?t| not) (?:really )?(?:need|have to|care(?! for)(?: about| if)?"
    r"|mind|worry about)|no need(?: for| to)?|need(?:n['’]?t| not)|not necessarily"
    r"|not (?:fussed|bothered|fussy|picky) about|never ?mind|forget about)"
)
"""What makes the words after it optional."""

# These are for folded text, in which they find what is ruled out.
NOT_A_THING = r"(?:not|no|non|nothing|nowhere|without)(?! (?:frills|fuss|nonsense|alcoholic)\b)"
CANNOT_EAT = r"(?:dont|doesnt|wont) eat|cant (?:eat|have|do|handle|take|tolerate)"
TURNING_DOWN = (
    r"(?:dont|doesnt|wont|wouldnt)"
    r" (?:want|like|feel like|fancy|drink|serve|do|involve|touch|show(?: me| us)?|suggest)"
    r"|not (?:(?:a )?(?:big |huge )?fans? of|into|keen on|in the mood for|interested in"
    r"|looking for|after(?! \d)|craving)"
    r"|(?:sick|tired|bored|had enough|steer clear|none) of|stay away from"
    rf"|(?:any(?:thing|where)|everything|any (?:cuisine|food|kind)) but|{BESIDES}"
    r"|rather than|instead of|different (?:from|than|to)"
    r"|cant (?:stand|face)|spare (?:me|us)"
    r"|neither|isnt|minus|exclud(?:e|ing)|avoid(?:ing)?|hates?|dislikes?|unlike"
)
"""What means "not" before a thing."""
BEFORE_THE_REFUSED = (
    r"too|very|so|overly|super|really|crazy|that|at all|all about|an?|any|another|more(?! than)"
    r"|(?:in|at)(?= an? | the )|the|whole|like|similar to|(?:any|some)(?:thing|where)|(?:good )?for"
    r"|(?:to )?(?:be(?! missed)|eat|have|get|do|go (?:to|for))|being|feeling|(?:having|needing) to"
    r"|\w+ing (?:through|at|in|for|with|to)(?= an? | the )|eating|doing|having|going (?:to|for)"
)
"""What may stand between the refusal and the thing, as in "without sitting through a …"."""

_ONLY_LOOKS_NEGATIVE = re.compile(
    r"\b(?:(?:dont|do not|never) (?:let (?:me|us) )?(?:forget(?: about)?|hesitate|miss)"
    r"|why (?:not|dont (?:you|we|i))|(?:cant|cannot) (?:wait|go wrong|get enough|hurt)"
    r"|if you (?:dont|do not|wouldnt) mind|wouldnt (?:mind|say no)|if (?:its )?not too much trouble"
    r"|no (?:problem|worries|rush|doubt|frills|fuss|nonsense)|not (?:only|bad|to be missed)"
    r"|(?:nothing|nowhere) but|or not|(?:no|number) (?=\d+\b))"
)
_WAIVER = re.compile(rf"\b{WAIVER}\b")
_WAIVED_AFTERWARDS = re.compile(
    r"\b(?:(?:doesnt|does not|dont) matter|(?:isnt|arent|not) (?:an? )?"
    r"(?:needed|necessary|required|important|essential|must)|(?:is|are) optional)\b"
)
_REFUSAL = re.compile(
    rf"\b(?:{NOT}|{EXCEPT}|avoid(?:s|ing)?|(?:steer clear|sick|tired) of|stay away from)\b"
    r"|^(?:please )?(?:stop|quit) \w+ing\b"
)
_FORBIDS = re.compile(r"(?:dont|do not|never|no need to|stop \w+ing)\b")
_CORRECTION = re.compile(r"^\W*no+\s*[,;.!–—]+\s*(?=[^\W\d])", re.IGNORECASE)
_NEW_THOUGHT = re.compile(
    r"[,;!?\n]|(?<!\bno)\.\s|(?<!thing )(?<!where )(?<!\bday )\bbut\b"
    r"|(?<!n['’]t )(?<!dont )(?<!not )\bjust\b|\b(?:and|so)(?= (?:i|we|an?|with|then)\b)",
    re.IGNORECASE,
)
"""Where the reach of a negation ends."""


def parse_negation(text: str, phrase: str | None = None) -> Negation | None:
    """How `text` negates `phrase`, or without one, whether it negates anything.

    "Nothing fancy" refuses, and "it needn't be fancy" waives. The "no" of "no, add Tern" answers
    what came before, and negates nothing.
    """
    text = _CORRECTION.sub("", text)
    if phrase is None:
        found = {_negation_of(words, words) for words in map(fold, _NEW_THOUGHT.split(text))}
        return "refused" if "refused" in found else "waived" if "waived" in found else None
    if wanted := fold(phrase):
        # Punctuation inside the phrase itself ends no thought.
        for thought in (*_NEW_THOUGHT.split(text), text):
            before, stands, after = f" {fold(thought)} ".partition(f" {wanted} ")
            if stands:
                return _negation_of(before.strip(), after.partition(" and ")[0])
    return None


def is_negated(text: str, phrase: str | None = None) -> bool:
    """Refused or waived. Either way it is not asked for: "no need to book" books nothing."""
    return parse_negation(text, phrase) is not None


def forbids(text: str) -> bool:
    """It opens as an order not to do something: "don't show me a map"."""
    return _FORBIDS.match(fold(strip_politeness(text))) is not None and is_negated(text)


def _negation_of(before: str, after: str) -> Negation | None:
    before = _ONLY_LOOKS_NEGATIVE.sub("_ ", before)
    if _REFUSAL.search(_WAIVER.sub("_", _WAIVED_AFTERWARDS.sub("_", before))):
        return "refused"
    return "waived" if _WAIVER.search(before) or _WAIVED_AFTERWARDS.search(after) else None
