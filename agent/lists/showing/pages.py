"""Asking for the list, and turning its pages in place."""

import re
from math import ceil
from typing import get_args

from agent.chat.access.wording import NOT_YOURS
from agent.chat.replies import Button, Reply, button, parse_id
from agent.chat.turn import Turn
from agent.domain.lists import DiningList, Entry
from agent.errors import Refusal
from agent.language.politeness import strip_politeness
from agent.lists.showing import wording
from agent.lists.showing.filters import Grouping, ListFilter, grouped, parse_filter
from agent.store import Transaction
from agent.understanding.capability import Action, Capability
from agent.understanding.requests import Request
from agent.understanding.skills import HelpGroup, Match, Skill, exact, likely, loose

PAGE = "page"
PAGE_SIZE = 10
LONGEST_REQUEST = 200

_ASKS = re.compile(
    r"(?:(?:let me |pull |bring )?(?:show|see|view|open|display|give|send|up|group|sort|organi[sz]e"
    r"|what(?:'?s| is) (?:on|in))(?: me| us)? )?"
    r"(?:(?:(?:my|our|the) )?(?:(?:whole|full|current|restaurant|date.night) )*list\b"
    r"(?: (?:my|our|the)\b)?|(?:my|our) (?=(?:\S+ ){0,2}(?:restaurants|places)\b))"
    r"(?P<filter>.*)"
    r"|(?:where|(?:what|which)(?: places| restaurants)?) "
    r"(?P<been>(?:have|haven'?t) (?:we|i) (?:not )?(?:been|tried|visited)\b.*)"
)
_GROUPED = re.compile(
    r"\b(?:(?:grouped|sorted|organi[sz]ed|split) )?(?:by|per) "
    r"(?:(?P<neighbourhood>neighbou?rhood|area|location|hood)|(?P<cuisine>cuisine|type|food)"
    r"|(?P<price>price|cost))s?\b"
)


class ShowList(Request):
    """See your list, best first."""

    examples = ("show my list", "our list by neighborhood", "where haven't we been yet?")
    only: tuple[str, ...] = ()
    """been, not yet, cuisine, $$, area"""
    by: Grouping | None = None


async def _rule(turn: Turn) -> Match[ShowList] | None:
    """ "What's on my list near the Wharf tonight?" is more than a filter, so it is no match."""
    text = " ".join(strip_politeness(turn.words).lower().replace("’", "'").split())
    asked = _ASKS.fullmatch(text)
    if not (turn.command or (asked and len(text) <= LONGEST_REQUEST)):
        return None
    words, by = _without_grouping((asked["filter"] or asked["been"] or "") if asked else text)
    words = words.strip(" ,.!?")[:LONGEST_REQUEST]
    request = ShowList(only=(words,) if words else (), by=by)
    if turn.command or not words:
        return exact(request)
    async with turn.store.transaction() as tx:
        contents = await tx.entries.contents(turn.list.id)
    try:
        unknown = parse_filter(words, contents.values).unknown
    except Refusal:
        return likely(request)
    return None if unknown else exact(request)


async def _guess(turn: Turn, variant: str) -> Match[ShowList]:
    async with turn.store.transaction() as tx:
        contents = await tx.entries.contents(turn.list.id)
    words, by = _without_grouping(turn.words.lower()[:LONGEST_REQUEST])
    wanted = parse_filter(words, contents.values)
    return loose(ShowList(only=tuple(wanted.terms), by=by))


def _without_grouping(words: str) -> tuple[str, Grouping | None]:
    said = _GROUPED.search(words)
    by = next((each for each in get_args(Grouping) if said and said[each]), None)
    return _GROUPED.sub("", words, count=1), by


async def _show(turn: Turn, request: ShowList) -> None:
    async with turn.acting() as tx:
        await turn.say(tx, await _page(tx, turn.list, ", ".join(request.only), request.by, 1))


async def _turn_page(turn: Turn) -> None:
    """The button carries the list, the page and the filter, so it works for as long as it shows."""
    target = re.fullmatch(r"([^.]*)\.([0-9]{1,4})\.(.*)", turn.words)
    if not target or (list_id := parse_id(target[1])) is None:
        raise Refusal(NOT_YOURS)
    turn.require_member(list_id)
    async with turn.acting() as tx:
        words, by = _without_grouping(target[3])
        shown = await _page(tx, await tx.lists.get(list_id), words, by, int(target[2]))
        await turn.replace(tx, shown)


async def _page(
    tx: Transaction, dining_list: DiningList, words: str, by: Grouping | None, number: int
) -> Reply:
    contents = await tx.entries.contents(dining_list.id)
    if not contents.listed:
        return wording.EMPTY
    wanted = parse_filter(words[:LONGEST_REQUEST], contents.values) if words else ListFilter()
    if wanted.unknown:
        return wording.no_such_filter(wanted.unknown)
    fitting = [each for each in contents.best_first if not words or wanted.admits(each.values)]
    if not fitting:
        return wording.none_fit(wanted.terms, len(contents.listed))
    terms = [*wanted.terms, *([f"by {by}"] if by else [])]
    return _page_of(dining_list, grouped(fitting, by), terms, number)


def _page_of(
    dining_list: DiningList, entries: list[tuple[str | None, Entry]], terms: list[str], number: int
) -> Reply:
    pages = ceil(len(entries) / PAGE_SIZE)
    number = min(max(number, 1), pages)
    turners = [
        _turner(label, dining_list.id, to, terms)
        for label, to in (("Previous", number - 1), ("Next", number + 1))
        if 1 <= to <= pages
    ]
    shown = entries[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]
    foot = wording.foot(number, pages, turners)
    return wording.page(dining_list.name, terms, len(entries), shown, foot)


def _turner(label: str, list_id: int, number: int, terms: list[str]) -> Button:
    try:
        return button(label, PAGE, f"{list_id}.{number}.{' '.join(terms)}")
    except ValueError:
        raise Refusal(wording.TOO_MANY_FILTERS) from None


CAPABILITY = Capability(
    skills=[
        Skill("list", ShowList, _show, _rule, group=HelpGroup.LIST, harmless=True, guess=_guess)
    ],
    actions=[Action(PAGE, _turn_page)],
)
