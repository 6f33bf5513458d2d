"""The request for a map, and the rule that parses it without a model."""

import re

from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.language.negation import is_negated
from agent.language.politeness import strip_politeness
from agent.text import fold
from agent.understanding.place_resolver import places_for
from agent.understanding.requests import PlaceReference, Request, RulesOnly
from agent.understanding.skills import Match, exact, likely, loose

LONGEST_REQUEST = 200

_VERB = r"show|see|view|put|plot|draw|pin|give|send|get|have|make"
_SHOW = rf"(?:(?:let me |let'?s )?(?:{_VERB})(?: me| us)? )"
_ASKS = [
    re.compile(each)
    for each in (
        rf"(?:{_SHOW}|where (?:is|are) |where'?s )?(?:(?P<what>.+) )?on (?:an?|the|one) map",
        rf"{_SHOW}?(?:an? |the )?map(?: view)?(?:(?: of| out| for)? (?P<what>.+?)(?: out)?)?",
    )
]
_SHOWN = re.compile(
    r"(?:all (?:of )?)?(?:them|they|these|those|both|all|the (?:results|cards|options|places))"
    r"(?: all| places| ones| restaurants)?"
)
_THE_LIST = re.compile(
    r"(?:all (?:of )?)?(?:(?:my|our|the) )?(?:whole |full )?list(?: (?P<after>.+))?"
    r"|(?:all (?:of )?)?(?:my|our) (?:(?P<before>.+) )?(?:places|restaurants|spots)|everything"
    r"|(?:the |all the )?(?:ones|places|restaurants|spots) (?P<history>(?:we|i)\b.+)"
)


class ShowMap(Request):
    """See places on a map."""

    examples = ("show them on a map", "map my list", "put Juniper and Alder on a map")
    places: tuple[PlaceReference, ...] = ()
    """none for all shown"""
    whole_list: bool = False
    only: RulesOnly[str] = ""
    """A filter on the list, as /list takes it."""
    search_id: RulesOnly[int | None] = None


async def map_rule(turn: Turn) -> Match[ShowMap] | None:
    text = " ".join(strip_politeness(turn.words).lower().replace("’", "'").strip(" ?!.").split())
    if turn.command:
        return await _request_for(turn, text[:LONGEST_REQUEST].removeprefix("of "))
    if "map" not in text or len(text) > LONGEST_REQUEST or is_negated(text, "map"):
        return None
    asked = next(filter(None, (each.fullmatch(text) for each in _ASKS)), None)
    return await _request_for(turn, asked["what"] or "") if asked else None


async def _request_for(turn: Turn, what: str) -> Match[ShowMap]:
    if not what or _SHOWN.fullmatch(what):
        return exact(ShowMap())
    if turn.command and (search_id := parse_id(what.removeprefix("search "))) and " " in what:
        return exact(ShowMap(search_id=search_id))
    if of_the_list := _THE_LIST.fullmatch(what):
        only = of_the_list["after"] or of_the_list["before"] or of_the_list["history"] or ""
        is_sure = turn.command or not only
        return (exact if is_sure else likely)(ShowMap(whole_list=True, only=only))
    places = await places_for(turn)
    parts = [what] if places.is_name(what) else filter(fold, re.split(r", ?(?:and )?| and ", what))
    request = ShowMap(places=tuple(parts))
    if all(places.resolve(each).matches for each in request.places):
        return exact(request)
    is_any_known = any(places.resolve(each).matches for each in request.places)
    return likely(request) if turn.command or is_any_known else loose(request)
