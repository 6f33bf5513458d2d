"""What a text says of a place's closing: for good, for a while, or of one branch."""

import re

from agent.catalogue.extraction.dates import MONTH
from agent.catalogue.extraction.quotes import sentences_of
from agent.text import fold

_WHEN = r"(?:(?:now|permanently|officially|quietly|abruptly|also|since|just|soon) ){0,2}"
_RUN = r"(?:an?|its) (?:[\w-]+ ){0,3}run"
CLOSES = (
    rf"(?:(?:has|have|is|are|will be|will|to) )?{_WHEN}"
    r"(?:clos(?:e[ds]?|ing)|shutter(?:ed|s|ing)?|shut(?:s|ting)?(?: down)?"
    r"|call(?:ed|s|ing)? it quits"
    rf"|serve[ds]? its (?:last|final)|end(?:ed|s|ing)? {_RUN}"
    r"|(?:gone|went|going) (?:dark|out of business)"
    r"|ceased? (?:trading|operations))\b(?! to\b| by\b)"
)
# "Closed on Mondays" and "closes when the brisket runs out" do not go on like this.
_FOR_GOOD = (
    r"(?:[.!)]*$|,? (?:for good|permanently|its (?:doors|shop|restaurant|dining room)"
    r"|after \w+ (?:\w+ )?(?:years|decades|months)"
    rf"|(?:in |on |as of |at the end of )?(?:{MONTH}|20\d\d|(?:last|this|the) (?:month|year))))"
)
_CAME_BACK = re.compile(r"resurfac|re-?open|relocat|renovat|c[ao]me ?back|is back|returned|moved")
_A_PAUSE = re.compile(
    r"temporar|(?:will|to|has|since|before) (?:re-?open|relocate|return)|re-?open(?:s|ing)\b"
    r"|\bnot clos|until (?:further|next|the|early|late|spring|summer|fall)\b|hiatus"
    r"|for (?:a |the )?(?:renovation|remodel|repair|refurbish|season|winter|summer|holiday|now\b)",
    re.IGNORECASE,
)
_NEVER_AGAIN = re.compile(
    r"(?:not|n[’']t|never|no plans? to) (?:be )?(?:re-?open|return)|for good\b|\bpermanent", re.I
)
_AN_ENDING = re.compile(
    r"\b(?:clos(?:e[ds]?|ing|ure)|shut\w*|(?:last|final) (?:day|night|service|meal)"
    r"|(?:went|gone) dark"
    r"|call(?:ed|s|ing) it quits|end(?:ed|ing|s)|no more|gone|vacat\w+|farewell|goodbye|ceased"
    r"|out of business|serve[ds]? its (?:last|final))\b",
    re.IGNORECASE,
)
_A_BRANCH = re.compile(
    r"\b(?:its|their|one|[’']s) (?:[\w.’'-]+ ){1,4}(?:location|branch|outpost|outlet)\b"
    r"|\b(?:other|remaining|original) (?:[\w.’'-]+ ){0,3}(?:locations?|branch(?:es)?|outposts?)\b"
    r"|\b(?:locations?|branch(?:es)?|outposts?|original) (?:[\w.,’'-]+ ){0,6}"
    r"(?:remains?|stays?|still) open"
)
_ITS_LAST_BRANCH = re.compile(r"\b(?:only|last|final|sole|all)\b[\w ]{0,30} (?:location|branch)")
_CLOSED_LABEL = re.compile(
    r"(?:status )?(?:now |permanently |recently |recent |restaurant |the )?"
    r"(?:closed|closings?|closures?)(?: permanently| for good)?"
)


def is_closed_label(text: str) -> bool:
    return "clos" in text.lower() and _CLOSED_LABEL.fullmatch(fold(text)) is not None


def closing_sentence(name: str, text: str) -> str | None:
    """The sentence that says that this place, and not a sister or a forerunner, shut for good."""
    if not speaks_of_closing(text) or is_a_pause(text):
        return None
    if _CAME_BACK.search(text) and not _NEVER_AGAIN.search(text):
        return None
    subject = rf"(?:{re.escape(name)}|(?:this|the) (?:restaurant|spot|place))(?:, [^,]{{1,160}},)?"
    verb = rf"(?:{CLOSES}{_FOR_GOOD}|(?:has |will )?(?:permanently clos|end(?:ed)? {_RUN}))"
    closure = re.compile(rf"(?:^|[.!?:,] |\*)(?:{subject} {verb}|permanently closed)", re.I)
    return next(filter(closure.search, sentences_of(text)), None)


def sentence_on_an_ending(text: str) -> str | None:
    return next(filter(speaks_of_closing, sentences_of(text)), None)


def speaks_of_closing(text: str) -> bool:
    return _AN_ENDING.search(text) is not None


def is_a_pause(text: str) -> bool:
    return _A_PAUSE.search(text) is not None and not _NEVER_AGAIN.search(text)


def is_of_one_branch(text: str) -> bool:
    return _A_BRANCH.search(text) is not None and not _ITS_LAST_BRANCH.search(text)
