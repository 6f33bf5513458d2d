"""What a person asks a discovery for. One costs money, so only clear words start it."""

import re

from agent.discovery.cities import City
from agent.discovery.cuisines import names_a_cuisine
from agent.patterns import regex
from agent.text import fold, host_of, is_web_address
from agent.values import Frozen

LONGEST_STEER = 60
LONGEST_LINK = 1000


class Request(Frozen):
    about: str | None = None
    """A cuisine or a kind of place."""
    area: str | None = None
    openings: bool = False
    """Only new places, including those that no critic has visited."""
    link: str | None = None
    weekly: bool = False

    @property
    def is_steered(self) -> bool:
        return bool(self.about or self.area or self.openings)


_MANNERS = regex(
    r"^(?:(?:please|pls|hey|hi|ok|okay|now|go|lets|(?:can|could|will|would) (?:you|u|we)"
    r"|(?:i|we) ?(?:want|need|d like|would like)(?: you)?(?: to)?) )+"
    r"|(?: (?:please|pls|thanks|again|for (?:me|us)|to try|lately|this (?:week|month)))+$"
)
_FIND = (
    r"(?:(?:find|discover|scout(?: for)?|(?:look|search|check) for|get|show|give|suggest|recommend"
    r"|are there|what are|got)(?: me| us)? )?(?:(?:some|any|the|more|a few|a|good|great) )*"
)
_PLACES = r"(?:rest[a-z]{3,7}ts?|places?(?: to eat)?|spots?|food|eats|recommendations?|finds)"
_NEW = r"(?:new(?! (?:american|york|orleans|england|mexican|haven))|newest)"
_WHERE = r"(?: (?:in|near|around|on) (?!me\b|us\b|my |our |the list)(?P<area>\w+(?: \w+){0,3}))?"
_ASKS = [
    regex(f"(?:{pattern}){_WHERE}")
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
_OF_OPENINGS = regex(r"\bopen(?:ings|ed)\b")
_OF_A_TABLE = regex(
    r"\b(?:tonight|today|tomorrow|weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)day|list|table)\b"
)
_FILLER = regex(
    rf"^{_FIND}(?:{_NEW}\b)?|\b(?:{_PLACES}|(?:recent |latest )?openings|(?:just |newly )?opened)\b"
)
_AREA = regex(r"(?:^| )(?:in|near|around) ")
_NO_STEER = ("", "new", "recent", "latest", "again", "more", "now", "please", "all")
_HERE = ("town", "the city", "the area", "here")

_LINK = regex(r"https?://[^\s<>]+", re.IGNORECASE)
_AROUND_A_LINK = regex(
    r"(?:(?:please|can|could|you|read|check|out|look|at|scout|discover|try|see|what|whats|how|about"
    r"|anything|any|good|new|in|on|from|here|heres|this|these|an?|the|found|saw|i|article|list|link"
    r"|guide|review|restaurants|places|add|find)(?: |$))*"
)
_NO_ARTICLE = regex(r"(?:^|\.)(?:google\.com|goo\.gl|maps\.apple\.com|t\.me|slack\.com)$")


def asked_for(words: str, city: City) -> Request | None:
    """The discovery that plain words ask for, if they clearly ask for one."""
    if link := _LINK.search(words):
        is_the_point = _AROUND_A_LINK.fullmatch(fold(_LINK.sub(" ", words)))
        return _of_link(link[0]) if is_the_point else None
    text = _MANNERS.sub("", fold(words))
    if _OF_A_TABLE.search(text.removesuffix(" list")):
        return None
    for match in filter(None, (ask.fullmatch(text) for ask in _ASKS)):
        parts = match.groupdict()
        if not (cuisine := parts.get("cuisine")) or names_a_cuisine(cuisine):
            return _steered(parts.get("about") or cuisine, parts["area"], text, city)
    return None


def commanded(words: str, city: City) -> Request:
    """What follows /discover. The command is clear enough, so any words steer it."""
    if (link := _LINK.search(words)) and (request := _of_link(link[0])):
        return request
    text = _MANNERS.sub("", fold(_LINK.sub(" ", words)))
    about, area, *_ = *_AREA.split(text, maxsplit=1), None
    return asked_for(words, city) or _steered(_FILLER.sub("", about or ""), area, text, city)


def _of_link(typed: str) -> Request | None:
    link = typed.rstrip(".,;:!?'\"" + ("" if "(" in typed else ")"))
    readable = is_web_address(link) and not _NO_ARTICLE.search(host_of(link))
    return Request(link=link) if readable and len(link) <= LONGEST_LINK else None


def _steered(about: str | None, area: str | None, text: str, city: City) -> Request:
    about = " ".join((about or "").split())[:LONGEST_STEER]
    area = (area or "")[:LONGEST_STEER]
    everywhere = area in _HERE or city.goes_by(area)
    return Request(
        about=None if about in _NO_STEER or city.goes_by(about) else about,
        area=None if everywhere or not area else area,
        openings=_OF_OPENINGS.search(text) is not None,
    )
