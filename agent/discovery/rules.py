"""Reads a request for a discovery. One costs money, so only clear words start it."""

import re

from agent.chat.turn import Turn
from agent.discovery.requests import Discover
from agent.domain.cities import city_named
from agent.domain.cuisines import names_a_cuisine
from agent.language.links import LINK
from agent.language.negation import is_negated
from agent.language.politeness import strip_politeness
from agent.language.weekdays import parse_weekdays
from agent.language.when import parse_when
from agent.text import fold, host_of, is_web_address
from agent.transfer.saving.links import service_of
from agent.understanding.skills import Match, exact, likely
from agent.values import now

LONGEST_LINK = 1000

_PADDING = re.compile(
    r"^(?:go|time to) |(?: (?:again|for (?:me|us)|to try|lately|recently|this (?:week|month)"
    r"|(?:for|to add to) (?:my|our|the) list)){1,6}$"
)
_FIND = (
    r"(?:(?:find|discover|scout(?: for)?|(?:look|search|check) for|get|show|give|suggest|recommend"
    r"|are there|what are|got)(?: me| us)? )?"
    r"(?:(?:some|any|the|more|a few|a|good|great|cool|fun) )*"
)
_PLACES = r"(?:rest[a-z]{3,7}ts?|places?(?: to eat)?|spots?|food|eats|recommendations?|finds)"
_NEW = r"(?:new(?! (?:american|york|orleans|england|mexican|haven))|newest)"
_WHERE = r"(?: (?:in|near|around|on) (?!me\b|us\b|my |our |the list)(?P<area>\w+(?: \w+){0,3}))?"
_ASKS = [
    re.compile(f"(?:{pattern}){_WHERE}")
    for pattern in (
        r"(?:update|refresh) (?:(?:my|our|the) )?(?:(?:restaurants?|dining|date night) )?list",
        r"(?:update|refresh) (?:(?:my|our|the) )?restaurants",
        rf"(?:(?:run|start|do) )?(?:a )?(?:new )?discovery|(?:discover|scout)(?: {_PLACES})?",
        rf"{_FIND}(?:(?:new|recent|latest) )?(?:(?P<cuisine>\w+) )??(?:restaurant )?openings",
        r"what(?:s| has)? (?:just |recently |newly )?opened(?: recently)?",
        rf"{_FIND}(?:just|newly|recently) opened (?:(?P<about>\w+) )?{_PLACES}",
        rf"{_FIND}{_NEW} (?:(?P<about>\w+(?: \w+){{0,2}}?) )??{_PLACES}",
        rf"{_FIND}{_NEW} (?P<cuisine>(?!in )\w+(?: (?!in )\w+)?)",
        rf"(?:whats|what is|(?:is there )?anything|{_FIND}(?:something|somewhere)) new",
        r"new(?= (?:in|near|around) )",
    )
]
_OF_OPENINGS = re.compile(r"\bopen(?:ings|ed)\b")
_OF_SOMETHING_ELSE = re.compile(r"\b(?:list|table)\b")
_FILLER = re.compile(
    rf"^{_FIND}(?:{_NEW}\b)?|\b(?:{_PLACES}|(?:recent |latest )?openings|(?:just |newly )?opened)\b"
)
_AREA = re.compile(r"(?:^| )(?:in|near|around) ")

_LINK = re.compile(f"(?i){LINK}")
_AROUND_A_LINK = re.compile(
    r"(?:(?:please|can|could|you|read|check|out|look|at|scout|discover|try|see|what|whats|how|about"
    r"|anything|any|good|new|in|on|from|here|heres|this|these|an?|the|found|saw|i|article|list|link"
    r"|guide|review|restaurants|places|add|find)(?: |$))*"
)
_NO_ARTICLE = re.compile(r"(?:^|\.)(?:google\.com|goo\.gl|maps\.apple\.com|t\.me|slack\.com)$")


async def discover_rule(turn: Turn) -> Match[Discover] | None:
    if turn.command:
        return exact(parse_command(turn.words))
    if (request := parse_discovery(turn.words)) is None:
        return None
    query = request.query_in(city_named(turn.list.city))
    is_known = query.area is None and (query.about is None or names_a_cuisine(query.about))
    return exact(request) if is_known else likely(request)


def parse_discovery(words: str) -> Discover | None:
    """The discovery that plain words ask for, if they clearly ask for one."""
    if link := _LINK.search(words):
        is_the_point = _AROUND_A_LINK.fullmatch(fold(_LINK.sub(" ", words)))
        return _of_link(link[0]) if is_the_point and not service_of(link[0]) else None
    text = _bare(words)
    for match in filter(None, (ask.fullmatch(text) for ask in _ASKS)):
        parts = match.groupdict()
        if not (cuisine := parts.get("cuisine")) or names_a_cuisine(cuisine):
            request = _steered(parts.get("about") or cuisine, parts["area"], text)
            return (
                None if _is_no_steer(f"{request.cuisine or ''} {request.area or ''}") else request
            )
    return None


def parse_command(words: str) -> Discover:
    """What follows /discover. The command is clear enough, so any words steer it."""
    if (link := _LINK.search(words)) and (request := _of_link(link[0])):
        return request
    text = _bare(_LINK.sub(" ", words))
    about, area, *_ = *_AREA.split(text, maxsplit=1), None
    return parse_discovery(words) or _steered(_FILLER.sub("", about or "").strip(), area, text)


def _bare(words: str) -> str:
    return _PADDING.sub("", fold(strip_politeness(words)))


def _is_no_steer(words: str) -> bool:
    """ "Anything new on Friday" is about a meal, and a discovery cannot leave a cuisine out."""
    if _OF_SOMETHING_ELSE.search(words) or is_negated(words):
        return True
    return bool(parse_weekdays(words).days or parse_when(words, now()).days)


def _of_link(typed: str) -> Discover | None:
    link = typed.rstrip(".,;:!?'\"" + ("" if "(" in typed else ")"))
    readable = is_web_address(link) and not _NO_ARTICLE.search(host_of(link))
    return Discover(link=link) if readable and len(link) <= LONGEST_LINK else None


def _steered(about: str | None, area: str | None, text: str) -> Discover:
    return Discover(cuisine=about, area=area, openings=_OF_OPENINGS.search(text) is not None)
