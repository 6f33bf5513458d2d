"""The request about one's sheet, and the rule that parses it without a model."""

import re

from agent.chat.turn import Turn
from agent.language.links import find_links, without_links
from agent.language.negation import is_negated
from agent.language.politeness import strip_politeness
from agent.sheets.repository import sheet_id_in
from agent.text import fold
from agent.understanding.requests import AsTyped, Request
from agent.understanding.skills import Match, exact, likely

_SHEET = r"(?:(?:my|our|the|a|this) )?(?:google )?(?:spread)?sheets?"
_UNLINK = r"unlink|disconnect|stop syncing"
_ABOUT = re.compile(
    rf"(?P<how>how do i )?(?:(?:(?P<unlink>{_UNLINK})|link|connect|export|set ?up|use|sync|refresh"
    r"|update|check|open|show(?: me)?|wheres|where is|is|heres|(?:whats |send me )?the link)"
    rf"(?: (?:my|our|the) list)?(?: from| with| to)? )?{_SHEET}"
    r"(?: now| up to date| synced| in sync| linked| link| status)?"
)


class ManageSheet(Request):
    """Link or check your Google Sheet."""

    examples = ("is the sheet up to date?", "connect a Google Sheet", "stop syncing the sheet")
    link: AsTyped | None = None
    unlink: bool = False


async def sheet_rule(turn: Turn) -> Match[ManageSheet] | None:
    words = fold(strip_politeness(without_links(turn.words)))
    about = _ABOUT.fullmatch(words)
    if sheet_id_in(turn.words) and not is_negated(words):
        request = ManageSheet(link=next(filter(sheet_id_in, turn.words.split()), turn.words))
        return exact(request) if about or not words else likely(request)
    if turn.command and (find_links(turn.words) or "/" in turn.words):
        return exact(ManageSheet(link=turn.words))
    if turn.command and re.fullmatch(_UNLINK, words):
        return exact(ManageSheet(unlink=True))
    if about and not find_links(turn.words):
        return exact(ManageSheet(unlink=bool(about["unlink"] and not about["how"])))
    return None


async def read_back(turn: Turn, request: ManageSheet) -> str | None:
    return "Stop syncing your sheet" if request.unlink and turn.list.sheet_id else None
