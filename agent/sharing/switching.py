"""A chat points at one list at a time; here it starts another, or turns to one."""

from agent.chat.basics import saying
from agent.chat.capability import Action, Capability, Skill
from agent.chat.turn import Turn
from agent.discovery.cities import city_named
from agent.errors import Refusal
from agent.lists.entries import DiningList
from agent.lists.naming import find_named
from agent.patterns import regex
from agent.sharing import wording
from agent.store import Transaction
from agent.text import fold, shorten

MOST_LISTS = 20
NAME_CHARACTERS = 60

_NEW = regex(
    r"(?i)(?:(?:start|create|make|begin) (?:a |another )?(?:new |second )?|(?:a )?new |another )"
    r"list(?: (?:called|named) (?P<name>.+?))?(?: (?:for|in) (?P<city>.+?))?[.!]?"
)
_SWITCH = regex(r"(?:switch|go back|change)(?: lists?| back)? to (?:the |my )?(.+?)( list)?")


async def _is_new(turn: Turn) -> bool:
    return bool(_NEW.fullmatch(turn.words))


async def _start(turn: Turn) -> None:
    asked = _NEW.fullmatch(turn.words)
    name, place = (asked["name"], asked["city"]) if asked else (None, turn.words)
    if not (name or place):
        return await turn.answer(wording.WHICH_CITY)
    if len(turn.visitor.memberships) >= MOST_LISTS:
        raise Refusal(wording.too_many_lists(MOST_LISTS))
    _require_say_over_chat(turn)
    city = city_named(shorten(place or turn.list.city, NAME_CHARACTERS))
    name = shorten(name or city.name, NAME_CHARACTERS)
    async with turn.acting() as tx:
        if twin := next((x for x in await _own(turn, tx) if fold(x.name) == fold(name)), None):
            return await _turn_to(turn, tx, twin)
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
        return await turn.say(tx, wording.started(created, others, city_unknown=is_unknown))


async def _is_lists(turn: Turn) -> bool:
    if await saying(r"(show |see )?(me )?(all )?(my|our) lists|switch (lists?|back)")(turn):
        return True
    if not (asked := _SWITCH.fullmatch(fold(turn.words))):
        return False
    if asked[2] or (asked[0].startswith("switch") and city_named(asked[1]).timezone):
        return True
    async with turn.store.transaction() as tx:
        return bool(_named(asked[1], await _own(turn, tx)))


async def _lists(turn: Turn) -> None:
    if await _is_new(turn):
        return await _start(turn)
    asked = _SWITCH.fullmatch(fold(turn.words))
    wanted = asked[1] if asked else turn.words if turn.command else ""
    async with turn.acting() as tx:
        own = await _own(turn, tx)
        if chosen := _named(wanted, own):
            return await _turn_to(turn, tx, chosen)
        return await turn.say(tx, wording.lists(own, turn.list))


async def _tapped(turn: Turn) -> None:
    turn.require_member(turn.target_id)
    async with turn.acting() as tx:
        await _turn_to(turn, tx, await tx.lists.get(turn.target_id))


async def _own(turn: Turn, tx: Transaction) -> list[DiningList]:
    return [await tx.lists.get(list_id) for list_id in turn.visitor.memberships]


def _named(words: str, lists: list[DiningList]) -> DiningList | None:
    by_city = [each for each in lists if words and city_named(each.city).goes_by(words)]
    by_name = find_named(words, lists, lambda each: each.name).only
    return by_name or (by_city[0] if len(by_city) == 1 else None)


async def _turn_to(turn: Turn, tx: Transaction, dining_list: DiningList) -> None:
    _require_say_over_chat(turn)
    if not turn.chat.address.private:
        turn.require_owner(dining_list.id)  # It is about to be shown to the whole group.
    await _point(turn, tx, dining_list)
    await turn.say(tx, wording.switched(dining_list))


async def _point(turn: Turn, tx: Transaction, dining_list: DiningList) -> None:
    await tx.chats.point(turn.chat.id, dining_list.id)
    await tx.memory.forget_chat(turn.chat.id)


def _require_say_over_chat(turn: Turn) -> None:
    if not turn.chat.address.private:
        turn.require_owner(turn.list.id)


CAPABILITY = Capability(
    skills=[
        Skill("newlist", _start, _is_new),
        Skill("lists", _lists, _is_lists, "Start or switch lists", "new list for Chicago"),
    ],
    actions=[Action("switch", _tapped)],
)
