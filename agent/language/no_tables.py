"""A report that a restaurant has no table: "fully booked", "nothing on Resy until 10"."""

import re

from agent.language.clauses import clause_spans
from agent.language.politeness import strip_politeness
from agent.text import fold

_BOOKING_SITE = r"resy|open ?table|tock|seven ?rooms|(?:their|the) (?:site|website|app)"
_NO_TABLES = re.compile(
    r"(?:(?:theyre|they are|they were|its|it is|it was) )?(?:all |totally |completely )?"
    r"(?:full|(?:fully booked|sold out|booked (?:up|out|solid))(?: \w+){0,4})"
    r"|(?:(?:theres|there is|there are|there was|they have|they had|they only have) )?"
    r"(?:no|nothing) (?:tables?|reservations? (?:left|available)|slots?|availability|available|left"
    rf"|free|(?:on|at) (?:{_BOOKING_SITE}))(?: \w+){{0,5}}"
    rf"|(?:{_BOOKING_SITE}|they) (?:only (?:has|have|had|shows?)|(?:has|have|had|shows?) "
    r"(?:only|nothing)) (?:\d|un?til|before|after|for|left)\w*(?: \w+){0,4}"
)


def reports_no_tables(text: str) -> bool:
    """It says that, and nothing more."""
    said = strip_politeness(text)
    return len(clause_spans(said)) == 1 and _NO_TABLES.fullmatch(fold(said)) is not None


def without_no_tables(text: str) -> str:
    """The rest of a message, in which the time that could not be had is then no filter."""
    for start, end in reversed(spans := clause_spans(text)):
        if len(spans) > 1 and reports_no_tables(text[start:end]):
            text = text[:start] + text[end:].lstrip(" .,;!")
    return text
