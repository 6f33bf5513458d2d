"""A message cut into the parts that may each be a request."""

import re
from collections.abc import Sequence

from agent.language.links import LINK
from agent.language.politeness import REQUEST_OPENING, is_closing, is_greeting, strip_politeness
from agent.language.yes_no import parse_yes_no
from agent.text import fold

ClauseSpan = tuple[int, int]

_UNBROKEN = re.compile(
    rf"{LINK}|\"[^\"\n]*\"|“[^“”\n]*”|\d,\d{{3}}\b"
    r"|\b(?:st|mt|dr|mrs?|ms|jr|ave|vs|[a-z]\.[a-z])\.|\bno\.(?= ?\d)",
    re.IGNORECASE,
)
# These join nothing in "I also want" and "can you then book".
_AFTER_NO_SUBJECT = r"(?<!\bi)(?<!\bwe)(?<!\byou)(?<!\bis)(?<!['’][ds])(?<!['’]ll)(?<!please)"
# Dictation has no stops: "I heard about Tern can you add it".
_AFTER_NO_QUESTION = r"(?<!what)(?<!how)(?<!where)(?<!when)(?<!else)(?<!please)(?<!\bor)"
_BREAK = re.compile(
    r"(?:[;,\n]|\.(?!\S)|(?<=[!?…])\s|\s[-–—+]\s|\s(?=(?:and|but)\s)"
    rf"|{_AFTER_NO_SUBJECT}\s(?=(?:then|also)\s)|{_AFTER_NO_QUESTION}\s(?=(?:can|could) you\s))"
    r"(?:[\s,;]|(?:and|then|also|but|after that)(?=[\s,]))*",
    re.IGNORECASE,
)
_OPENS_A_REQUEST = re.compile(rf"\b(?:{REQUEST_OPENING})\b")
_ASKS = re.compile(
    r"(?:(?:dont|do not) )?(?:add|ask|book|bring|buy|call|cancel|change|check|compare|create|delete"
    r"|discover|drop|edit|email|export|find|get|give|import|invite|keep|let|list|look|make|mark"
    r"|move|note|order|pay|pick|plan|play|put|rate|recommend|remind|remove|rename|reserve|save"
    r"|schedule|search|send|set|share|show|skip|start|suggest|switch|take|tell|text|turn|undo"
    r"|update|write)\b"
    r"|(?:what|where|when|who|which|why|how)s?\b|(?:do|does|did|will|should) \w"
    # "And has a patio" and "and is open late" go on with the clause before.
    r"|(?:is|are|has) (?!(?:an?|not|very|good|great|cheap|open|near|close|in|on)\b)\w"
    r"|(?:(?:i|we) )?(?:need|want)\b"
)
_CHANGES = re.compile(r"(?:add|book|cancel|delete|rate|remove|rename|reserve|save) ")
_ONLY_MENTIONED = re.compile(
    r"if (?:i|we|he|she|they) (?!can|could|may)|(?:(?:i|we) )?(?:almost|nearly) "
    r"|(?:did|has|was) .*\?|did (?:you|we|i|he|she|they|anyone) "
    # "Don't add Tern" does order something: to skip its card, or to take it out of a read-back.
    rf"|(?:dont|do not) (?!add ){_CHANGES.pattern}"
)
_QUESTION = re.compile(
    r"(?:and |or )?(?:(?:(?:wh?at|how)(?! about)|where|when|who|which|why)[sd]?\b"
    r"|(?:is|are|was|does|did|has) \w|(?:do|have|am|should) (?:i|we|you|they)\b"
    r"|(?:will|were) (?:we|they|it)\b|will there be\b"
    r"|(?:do|have|will|were) (?:any|those|these|both|either)\b)"
)
_SUBJECT = re.compile(
    r"(?:i|im|ive|id|ill|we|weve|were|wed|he|hes|she|shes|they|its|my|our"
    # In a text the subject is often left out.
    r"|been|heard|sounds|looks|cant|gotta|supposed|apparently) \w"
)


def split_clauses(text: str) -> list[str]:
    """Candidates, each as typed: the "and" of "Salt and Vine" cuts too. See `clause_spans`."""
    return [text[start:end] for start, end in clause_spans(text)]


def clause_spans(text: str) -> list[ClauseSpan]:
    """Where each clause starts and ends, so that neighbours can be joined again as typed."""
    masked = _UNBROKEN.sub(lambda found: "_" * len(found[0]), text)
    cuts = [0, *(at for found in _BREAK.finditer(masked) for at in found.span()), len(text)]
    spans = []
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        if clause := text[start:end].strip().rstrip(". "):
            first = text.index(clause, start)
            spans.append((first, first + len(clause)))
    return spans


def sentence_spans(message: str, clauses: Sequence[ClauseSpan]) -> list[ClauseSpan]:
    """A clause that cannot stand alone, such as "with a patio", belongs to the one before it."""
    kept = list(clauses[:1])
    for start, end in clauses[1:]:
        if is_sentence(message[start:end]):
            kept.append((start, end))
        else:
            kept[-1] = kept[-1][0], end
    return kept


def is_request(clause: str) -> bool:
    """It is worded as an order, a wish or a question, whatever it asks for."""
    asked = fold(strip_politeness(clause))
    return bool(asked and (_ASKS.match(asked) or _OPENS_A_REQUEST.search(fold(clause))))


def orders_a_change(clause: str) -> bool:
    """It opens with a verb that does something to a thing, where "find" would only look."""
    return _CHANGES.match(fold(strip_politeness(clause))) is not None


def orders_nothing(clause: str) -> bool:
    """Whatever it names is only supposed, nearly done, asked after or forbidden."""
    words = fold(strip_politeness(clause))
    return _ONLY_MENTIONED.match(f"{words} ?" if "?" in clause else words) is not None


def is_question(clause: str) -> bool:
    """By its first words, since a text often has no question mark."""
    return _QUESTION.match(fold(strip_politeness(clause))) is not None


def is_sentence(clause: str) -> bool:
    """It can stand alone, as "with a patio" and "Friday at 8" cannot."""
    return is_request(clause) or bool(_SUBJECT.match(fold(strip_politeness(clause))))


def is_small_talk(words: str) -> bool:
    is_empty = not fold(strip_politeness(words))
    return is_empty or is_greeting(words) or is_closing(words) or bool(parse_yes_no(words))
