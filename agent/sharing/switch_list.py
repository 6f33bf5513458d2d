"""Starting another list, and switching the one list that a chat uses."""

import re

from agent.chat.city_question import which_city
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.cities import cities_called, city_meant, city_named, well_known_city
from agent.domain.lists import DiningList
from agent.domain.name_matching import find_named
from agent.errors import Refusal
from agent.language.clauses import split_clauses
from agent.language.politeness import strip_politeness
from agent.sharing import wording
from agent.store import Transaction
from agent.text import fold, shorten
from agent.transfer.importing import Import, import_instead, open_preview
from agent.understanding.capability import Action, Capability
from agent.understanding.requests import Request, RulesOnly
from agent.understanding.skills import HelpGroup, Match, Skill, exact, likely

MOST_LISTS = 20
NAME_CHARACTERS = 60

_NEW = re.compile(
    r"(?i)(?:(?:start|create|make|begin) (?:a |another )?(?:new |second |separate )?"
    r"|(?:a )?new |another )"
    r"list(?: (?:called|named) (?P<name>.+?))?(?: (?:for|in) (?P<city>.+?))?[.!]?"
)
_WITH_PREVIEW = re.compile(
    r"(?i)(?:put|add|save|import|move|stick) (?:all )?(?:of )?(?:those|these|them|it|that|this)"
    r"(?: places| all)? (?:in|into|on|to|as) (?:a |their own |its own )?"
    r"(?:new |separate |another )?(?=list)"
)
_SWITCH = re.compile(r"(?:switch|go back|change)(?: lists?| back)? to (?:the |my )?(.+?)( list)?")
_SHOW = re.compile(
    r"(?:(?:show|see|what are) )?(?:me )?(?:all )?(?:my|our) lists|switch (?:lists?|back)"
)


class StartList(Request):
    """Start another list."""

    examples = ("new list for Chicago", "start a list called Brunch", "make another list")
    name: str | None = None
    city: str | None = None
    with_open_import: RulesOnly[bool] = False


class SwitchList(Request):
    """See or switch lists."""

    examples = ("show my lists", "switch to Chicago", "go back to the Brunch list")
    name: str | None = None


async def _start_rule(turn: Turn) -> Match[StartList] | None:
    words = turn.words.removeprefix("lists ") if turn.command == "lists" else turn.words
    bare = strip_politeness(words)
    if opening := _WITH_PREVIEW.match(bare):
        bare = f"new {bare[opening.end() :]}"
    if not (asked := _NEW.fullmatch(bare)):
        return exact(StartList(city=words)) if turn.command == "newlist" else None
    request = StartList(name=asked["name"], city=asked["city"], with_open_import=bool(opening))
    city_is_known = not request.city or cities_called(request.city)
    is_whole = city_is_known and len(split_clauses(request.name or "")) < 2
    return exact(request) if is_whole or turn.command else likely(request)


async def _switch_rule(turn: Turn) -> Match[SwitchList] | None:
    words = fold(strip_politeness(turn.words))
    if _SHOW.fullmatch(words):
        return exact(SwitchList())
    if not (asked := _SWITCH.fullmatch(words)):
        return exact(SwitchList(name=turn.words)) if turn.command else None
    request = SwitchList(name=asked[1])
    if turn.command or _named(asked[1], await turn.once(_load_own)):
        return exact(request)
    is_a_city = words.startswith("switch") and well_known_city(asked[1])
    return likely(request) if asked[2] or is_a_city else None


def _which_city(request: StartList) -> Reply | None:
    called = f" called {request.name}" if request.name else ""
    opening = "put those in a " if request.with_open_import else ""
    return which_city(request.city, lambda city: f"{opening}new list{called} for {city}")


async def _read_back_start(turn: Turn, request: StartList) -> str | None:
    if request.with_open_import:
        return "Put those places in a new list"
    if not (request.name or request.city) or _which_city(request):
        return None
    city = city_meant(request.city).name if request.city else turn.list.city
    return wording.start_list(shorten(request.name or city, NAME_CHARACTERS), city)


async def _read_back_switch(turn: Turn, request: SwitchList) -> str | None:
    chosen = _named(request.name or "", await turn.once(_load_own))
    return wording.switch_to(chosen) if chosen else None


async def _start(turn: Turn, request: StartList) -> None:
    name, place = request.name, request.city
    preview = await open_preview(turn) if request.with_open_import else None
    if preview and not (name or place):
        name = preview.read(Import).list_name
    if not (name or place):
        return await turn.answer(wording.WHICH_CITY)
    if len(turn.visitor.memberships) >= MOST_LISTS:
        raise Refusal(wording.too_many_lists(MOST_LISTS))
    _require_may_switch(turn)
    if question := _which_city(request):
        return await turn.answer(question)
    city = city_meant(shorten(place, NAME_CHARACTERS)) if place else city_named(turn.list.city)
    name = shorten(name or city.name, NAME_CHARACTERS)
    async with turn.acting() as tx:
        if twin := next((x for x in await _own(turn, tx) if fold(x.name) == fold(name)), None):
            if preview:
                raise Refusal(wording.name_taken(twin))
            return await _switch_to(turn, tx, twin)
        created = await tx.lists.create(
            name, city.name, city.timezone or turn.list.timezone, turn.person
        )
        # In a group, a list that only its founder could use would lock everyone else out.
        present = await tx.sharing.people_in(turn.chat.id) - {turn.person.id}
        others = [m.person for m in await tx.lists.members(turn.list.id) if m.person.id in present]
        for person in others:
            await tx.lists.admit(created.id, person.id, owner=False)
        await _point(turn, tx, created)
        is_unknown = bool(place) and city.timezone is None
        await turn.say(tx, wording.started(created, others, city_unknown=is_unknown))
        if preview:
            await turn.say(tx, await import_instead(tx, preview, created.id, turn.person))
    return None


async def _lists(turn: Turn, request: SwitchList) -> None:
    async with turn.acting() as tx:
        own = await _own(turn, tx)
        if chosen := _named(request.name or "", own):
            return await _switch_to(turn, tx, chosen)
        return await turn.say(tx, wording.lists(own, turn.list))


async def _tapped(turn: Turn) -> None:
    turn.require_member(turn.target_id)
    async with turn.acting() as tx:
        await _switch_to(turn, tx, await tx.lists.get(turn.target_id))


async def _load_own(turn: Turn) -> list[DiningList]:
    async with turn.store.transaction() as tx:
        return await _own(turn, tx)


async def _own(turn: Turn, tx: Transaction) -> list[DiningList]:
    return [await tx.lists.get(list_id) for list_id in turn.visitor.memberships]


def _named(words: str, lists: list[DiningList]) -> DiningList | None:
    by_city = [each for each in lists if words and city_named(each.city).goes_by(words)]
    by_name = find_named(words, lists, lambda each: each.name).only
    return by_name or (by_city[0] if len(by_city) == 1 else None)


async def _switch_to(turn: Turn, tx: Transaction, dining_list: DiningList) -> None:
    _require_may_switch(turn)
    if not turn.chat.address.private:
        turn.require_owner(dining_list.id)  # It is about to be shown to the whole group.
    await _point(turn, tx, dining_list)
    await turn.say(tx, wording.switched(dining_list))


async def _point(turn: Turn, tx: Transaction, dining_list: DiningList) -> None:
    await tx.chats.point(turn.chat.id, dining_list.id)
    await tx.memory.forget_chat(turn.chat.id)


def _require_may_switch(turn: Turn) -> None:
    if not turn.chat.address.private:
        turn.require_owner(turn.list.id)


CAPABILITY = Capability(
    skills=[
        Skill(
            "newlist",
            StartList,
            _start,
            _start_rule,
            read_back=_read_back_start,
            first_look_at=("lists",),
        ),
        Skill(
            "lists",
            SwitchList,
            _lists,
            _switch_rule,
            group=HelpGroup.SHARE,
            read_back=_read_back_switch,
        ),
    ],
    actions=[Action("switch", _tapped)],
)
