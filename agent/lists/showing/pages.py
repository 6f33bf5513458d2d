"""Asking for the list, and turning its pages in place."""

import re
from math import ceil

from agent.access.wording import NOT_YOURS
from agent.chat.capability import Action, Capability, Skill
from agent.chat.replies import Button, Reply, button, parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.lists.entries import DiningList, Entry, best_first
from agent.lists.showing import wording
from agent.lists.showing.filters import Filter, read_filter
from agent.patterns import regex
from agent.store import Transaction

PAGE = "page"
PAGE_SIZE = 10
LONGEST_REQUEST = 200

_ASKS = regex(
    r"(?:(?:please|can you|could you|can i|let me|lets) )*"
    r"(?:(?:show|see|view|open|display|give|send|what(?:'?s| is) (?:on|in))(?: me| us)? )?"
    r"(?:(?:(?:my|our|the) )?(?:(?:whole|full|current|restaurant|date.night) )*list\b"
    r"(?: (?:my|our|the)\b)?|(?:my|our) (?:restaurants|places)\b)(?P<filter>.*)"
    r"|(?:where|(?:what|which)(?: places| restaurants)?) "
    r"(?P<been>(?:have|haven'?t) (?:we|i) (?:not )?(?:been|tried|visited)\b.*)"
)


def _filter_asked(text: str) -> str | None:
    asked = _ASKS.fullmatch(" ".join(text.lower().replace("’", "'").split()))
    return (asked["filter"] or asked["been"] or "") if asked else None


async def _wants_the_list(turn: Turn) -> bool:
    """ "What's on my list near the Wharf tonight?" is more than a filter, so search gets it."""
    if len(turn.words) > LONGEST_REQUEST or (words := _filter_asked(turn.words)) is None:
        return False
    async with turn.store.transaction() as tx:
        entries = await tx.entries.of_list(turn.list.id)
    return not read_filter(words, [entry.values for entry in entries]).unknown


async def _show(turn: Turn) -> None:
    asked = _filter_asked(turn.words)
    async with turn.acting() as tx:
        words = turn.words if asked is None else asked
        await turn.say(tx, await _page(tx, turn.list, words, 1))


async def _turn_page(turn: Turn) -> None:
    """The button carries the list, the page and the filter, so it works for as long as it shows."""
    target = re.fullmatch(r"([^.]*)\.([0-9]{1,4})\.(.*)", turn.words)
    if not target or (list_id := parse_id(target[1])) is None:
        raise Refusal(NOT_YOURS)
    turn.require_member(list_id)
    async with turn.acting() as tx:
        shown = await _page(tx, await tx.lists.get(list_id), target[3], int(target[2]))
        await turn.replace(tx, shown)


async def _page(tx: Transaction, dining_list: DiningList, words: str, number: int) -> Reply:
    if not (entries := await tx.entries.of_list(dining_list.id)):
        return wording.EMPTY
    places = [entry.values for entry in entries]
    wanted = read_filter(words[:LONGEST_REQUEST], places)
    if wanted.unknown:
        return wording.no_such_filter(wanted.unknown)
    fitting = [entry for entry, place in zip(entries, places, strict=True) if wanted.admits(place)]
    if not fitting:
        return wording.none_fit(wanted.terms, len(entries))
    return _page_of(dining_list, best_first(fitting), wanted, number)


def _page_of(dining_list: DiningList, entries: list[Entry], wanted: Filter, number: int) -> Reply:
    pages = ceil(len(entries) / PAGE_SIZE)
    number = min(max(number, 1), pages)
    turners = [
        _turner(label, dining_list.id, to, wanted)
        for label, to in (("Previous", number - 1), ("Next", number + 1))
        if 1 <= to <= pages
    ]
    shown = entries[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]
    foot = wording.foot(number, pages, turners)
    return wording.page(dining_list.name, wanted.terms, len(entries), shown, foot)


def _turner(label: str, list_id: int, number: int, wanted: Filter) -> Button:
    try:
        return button(label, PAGE, f"{list_id}.{number}.{' '.join(wanted.terms)}")
    except ValueError:
        raise Refusal(wording.TOO_MANY_FILTERS) from None


CAPABILITY = Capability(
    skills=[
        Skill(
            "list",
            _show,
            _wants_the_list,
            "See your list, best first",
            example="show my list",
            harmless=True,
        )
    ],
    actions=[Action(PAGE, _turn_page)],
)
