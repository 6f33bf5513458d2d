"""Telling a restaurant's name from a headline, a section's label or a button."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agent.catalogue.extraction.addresses import is_address
from agent.catalogue.extraction.links import is_about, is_page_of
from agent.domain.cuisines import names_a_cuisine
from agent.text import fold

MOST_WORDS = 8

_NUMBERED = re.compile(r"(?:(?:#|No\. ?)(\d{1,3})[.:)]?|(\d{1,3})(?:[.):]| [|–—-]))\s+(?=\S)")
_PRIZE = re.compile(r"((?:[A-Z][\w-]* ){1,3}of the Year|Best(?: [A-Z][\w-]*){1,3}): (?=\S)")
_OCCASION = re.compile(r"^(?:(?:Best )?[Ff]or|If [Yy]ou|When [Yy]ou)\b[^:]{2,60}: (?=\S)")
_ASIDE = re.compile(r" [|·•–—-] |, (?=\d+ \w)| (?=[$★]+(?: |$))")
_BRACKETED = re.compile(r" [(\[]([^()\[\]]+)[)\]]$")
_HEADLINE = re.compile(
    r"^(?:how|why|what|where|when|who|which|these|here|our (?:favorite|readers|picks)|all the)\b"
    r"|\b(?:restaurants|places|spots|openings|closings|closures|guides?|newsletter|recipes?"
    r"|is|are|was|has|will|opens|closes|review|instructions|things to|to try|to know)\b"
    r"|^(?:the )?(?:\d+ )?(?:very )?best \w+ \w+|\d minutes?\b|^\d+ min\b"
)
_LABEL = re.compile(
    r"(?:the )?(?:breakfast|brunch|lunch|dinner|drinks?|desserts?|bakeries|bars|cafes|coffee|food"
    r"|cocktails|wine|menu|vibes?|space|scene|service|verdict|details|basics|bottom line|list|map"
    r"|food rundown|location|hours|address|price|prices|contact|website|phone|directions|share"
    r"|overview|introduction|conclusion|methodology|faqs?|notes?|sections|home|search|photos?"
    r"|coming soon|now open|open|opened|closed|closing|new|updated?|editors note|honou?rable "
    r"mentions?|winners?|finalists?|recommended|special awards|learn more|final thoughts|tips?"
    r"|(?:visit|view|see|get|book|reserve|make|find|read|buy|order|back to) (?:a|the|on|our|all"
    r"|more|website|menu|now|map|top|directions|online)\b.*|facilities and services|reservations?"
    r"|(?:new )?(?:one|two|three|green|\d) (?:michelin )?stars?|(?:new )?bib gourmands?"
    r"|(?:january|february|march|april|may|june|july|august|september|october|november|december)"
    r"(?: \d+)*|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
)


class Heading(NamedTuple):
    name: str
    number: int | None = None
    prize: str | None = None
    asides: tuple[str, ...] = ()
    """Whatever else stood on the line: a price, an address, "closed"."""


def heading_of(text: str, urls: Sequence[str] = ()) -> Heading | None:
    """The name in a line such as `#12 Juniper & Ash ($$$)`, or `None` where it holds none.

    "June" or "How to Cook a Wolf" reads as no name, unless one of the links bears it out.
    """
    if len(text) > 200:
        return None
    numbered = None if any(is_page_of(text, url) for url in urls) else _NUMBERED.match(text)
    if numbered:
        text = text[numbered.end() :]
    if prize := _PRIZE.match(text):
        text = text[prize.end() :]
    name, *asides = _ASIDE.split(_OCCASION.sub("", text))
    while bracketed := _BRACKETED.search(name):
        name = name[: bracketed.start()]
        asides += bracketed[1].split("; ")
    name = name.strip(" *†:,")
    if not (is_name(name) or any(is_about(name, url) for url in urls)):
        return None
    number = int(numbered[1] or numbered[2]) if numbered else None
    return Heading(name, number, prize[1] if prize else None, tuple(asides))


def is_name(text: str) -> bool:
    words = text.split()
    if not 0 < len(words) <= MOST_WORDS or text.endswith("?") or "](" in text or "://" in text:
        return False
    folded = fold(text)
    if not folded or _HEADLINE.search(folded) or _LABEL.fullmatch(folded) or is_address(text):
        return False
    if len(words) == 1 and names_a_cuisine(text):
        return False
    in_lower_case = sum(word.islower() and len(word) > 3 for word in words)
    return len(words) <= 2 or in_lower_case <= 1
