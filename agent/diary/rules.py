"""Reads questions about the diary without a model."""

import re
from datetime import datetime

from agent.chat.turn import Turn
from agent.diary.requests import DiaryView, ShowDiary
from agent.errors import Refusal
from agent.language.clauses import is_request
from agent.language.date_ranges import take_past_period
from agent.language.negation import forbids
from agent.language.numbers import NUMBER, number
from agent.language.politeness import strip_politeness
from agent.text import fold
from agent.understanding.skills import Match, exact, likely, loose

LONGEST_QUESTION = 200

_WE = r"(?:we|(?P<me>i))"
_OUR = r"(?:our|(?P<my>my))"
_SHOW = r"(?:(?:show|give|tell|send|list|open|see|what(?:s| is| are| was| were))(?: me| us)? )?"
_PLACES = r"(?:places?|restaurants?|spots?|meals?|dinners?)"
_COUNT = rf"(?:(?P<count>{NUMBER}) )?"
_FAVOURITES = r"(?:favou?rites?|faves?|favs?)"
_ONLY = r"(?P<only>(?: \w+){0,2}?)"
_ATE = r"(?:eat|eaten|ate|go|gone|went|been|try|tried|visit|visited|have|had|dined?|do|done)"
_OUT = r"(?: out| to| at| for dinner| to eat| so far| lately| recently| ever| in total)*"
_TO_FORWARD = (
    r"(?:for|to(?: \w+)?) (?:my|our|a|an|some) \w+|(?:i|we) can (?:text|send|forward|share|give)"
    r"|to (?:text|send|forward|share|pass on)"
)

_VIEWS: tuple[tuple[DiaryView, str], ...] = (
    (
        "where next",
        rf"(?:(?:based|going) (?:on|off|by) (?:\w+ ){{1,5}})?(?:where|what)(?: {_PLACES})? "
        rf"(?:should|shall|do|could|would) {_WE} (?:go|try|eat) next(?: based on(?: \w+){{1,5}})?"
        r"|(?:any ideas )?(?:where(?: to(?: go| eat| try)?)?|what to try) next"
        r"|(?:what|where)(?: else)? would (?:we|i) (?:like|love|enjoy)(?: next)?"
        r"|(?:suggest|recommend) (?:\w+ ){1,3}based on (?:what|where|our|my)(?: \w+){1,4}",
    ),
    (
        "top",
        rf"{_SHOW}(?:(?P<of>{NUMBER}) of )?{_OUR} (?:(?:all time|own) )?(?:(?P<n>{NUMBER}) )?"
        rf"(?:top rated|top|best|highest rated|{_FAVOURITES}|rankings?)(?: (?P<count>{NUMBER}))?"
        rf"{_ONLY}(?: {_PLACES})?{_OUT}",
    ),
    (
        "top",
        rf"{_SHOW}(?:the )?best{_ONLY} {_PLACES} {_WE}(?:ve| have)? {_ATE}{_OUT}"
        rf"|(?:what|which|where)(?: {_PLACES})? (?:did|have) (?:we|i) (?:liked?|loved?|rated?) "
        r"(?:the )?(?:most|best|highest)",
    ),
    (
        "count",
        rf"how many(?: new| different)?{_ONLY} (?:{_PLACES}|visits)"
        rf"(?:(?: have| did)? {_WE}(?:ve)? {_ATE}{_OUT})?"
        rf"|how (?:many times|often) (?:have|did) (?:we|i) (?:eat|eaten|go|gone|been) out{_OUT}"
        r"|how much (?:have|did) (?:we|i) spen[dt](?: (?:on )?(?:eating out|food|dinners?"
        r"|restaurants|meals))?",
    ),
    (
        "meals",
        rf"(?:(?:what|where|when|(?:what|which){_ONLY} {_PLACES}) (?:did|have)|whered|whatd) "
        rf"{_WE} (?:last )?{_ATE}"
        rf"(?: eating)?{_OUT}(?: with (?P<company>\w+(?: \w+)?))?"
        rf"|{_SHOW}(?:{_OUR} |the )?(?:(?:food |dining |restaurant )?(?:diary|journal)"
        r"|(?:recent|past|last few|latest) (?:meals|visits|dinners)|visit (?:history|log))"
        rf"|{_SHOW}(?:our|my) (?:meals|visits)",
    ),
)
_PATTERNS = [(view, re.compile(pattern)) for view, pattern in _VIEWS]
_FORWARDS = re.compile(
    rf"\b(?:send|give|text|make|write|need|list|share)\b(?: \w+){{0,4}}? {_COUNT}(?:of )?"
    rf"(?:(?:{_OUR} )(?:top|best)|(?:(?:our|my) )?{_FAVOURITES})(?: (?P<n>{NUMBER}))?\b"
    rf"(?P<only>(?: \w+){{0,2}}?(?= {_PLACES}\b))?"
)
_ASKS_FOR_NOTES = re.compile(r"\b(?:with|includ\w+|and) (?:(?:our|my|the) )?(?:notes|ratings)\b")
_AFTER_THE_COMMAND = re.compile(
    r"(?:after (?P<skip>\d{1,6}) ?)?"
    rf"(?:(?P<top>top|best|{_FAVOURITES})\b(?: (?P<count>{NUMBER})\b)?)? ?(?P<only>.{{0,200}})"
)
_CUE = re.compile(
    r"\b(?:did|whered|whatd|have|weve|ive|how|next|would|based|top|best|highest|fav\w*|rankings?|diary|journal"
    r"|meals|visits?|dinners)\b"
)


async def diary_rule(turn: Turn) -> Match[ShowDiary] | None:
    text = strip_politeness(turn.words)
    if len(text) > LONGEST_QUESTION or not (turn.command or _CUE.search(fold(text))):
        return None
    try:
        return parse_diary(text, turn.list.local_now(), is_command=bool(turn.command))
    except Refusal:
        return exact(ShowDiary(when=text)) if turn.command else None


async def guess_diary(turn: Turn, variant: str) -> Match[ShowDiary] | None:
    try:
        period, _ = take_past_period(turn.words[:LONGEST_QUESTION], turn.list.local_now())
    except Refusal:
        return None
    is_asked = is_request(turn.words) and not forbids(turn.words)
    return loose(ShowDiary(when=period.label if period else "")) if is_asked else None


def parse_diary(text: str, now: datetime, *, is_command: bool = False) -> Match[ShowDiary] | None:
    if to_forward := _to_forward(fold(text)):
        return to_forward
    period, rest = take_past_period(text, now)
    words, when = fold(rest), period.label if period else ""
    for view, pattern in _PATTERNS:
        if said := pattern.fullmatch(words):
            return _matched(view, said, when)
    if not (is_command and (said := _AFTER_THE_COMMAND.fullmatch(words))):
        return None
    view = "top" if said["top"] else "meals"
    skip = int(said["skip"] or 0)
    return exact(ShowDiary(view=view, when=when, only=said["only"], count=_count(said), skip=skip))


def _matched(view: DiaryView, said: re.Match[str], when: str) -> Match[ShowDiary] | None:
    parts = said.groupdict()
    only = " ".join(filter(None, [parts.get("only"), parts.get("company")])).strip()
    only = re.sub(rf"\b{_PLACES}\b", "", only).strip()
    mine = view == "top" and bool(parts.get("my") or parts.get("me"))
    request = ShowDiary(view=view, when=when, only=only, count=_count(said), only_mine=mine)
    says_who = re.search(r"\b(?:we|weve|i|ive)\b", said[0])
    if view == "count" and not (when or says_who):
        return None  # "How many places?" may be about the list.
    # With no period, "where have we been?" is as much a question for the list.
    is_sure = not only and (when or not re.search(r"\b(?:been|tried|visited)$", said[0]))
    if said[0].startswith("when") and not said[0].endswith(" out"):
        return None  # "When did we last go?" is about the place on screen.
    return exact(request) if is_sure or view == "count" else likely(request)


def _to_forward(words: str) -> Match[ShowDiary] | None:
    said = _FORWARDS.search(words)
    if not (said and re.search(rf"\b(?:{_TO_FORWARD})\b", words[said.end() :])):
        return None
    request = ShowDiary(
        view="to forward",
        only=(said["only"] or "").strip(),
        count=_count(said),
        with_notes=bool(_ASKS_FOR_NOTES.search(words)),
    )
    is_whole = said.start() == 0 and re.fullmatch(rf" (?:{_TO_FORWARD})", words[said.end() :])
    return exact(request) if is_whole else likely(request)


def _count(said: re.Match[str]) -> int | None:
    parts = said.groupdict()
    count = parts.get("count") or parts.get("n") or parts.get("of")
    return number(count) if count else None
