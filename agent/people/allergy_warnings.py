"""The warning on every offered place whose sources name something that a diner is allergic to."""

from collections.abc import Mapping
from contextlib import suppress

from agent.chat.access.people import Chat
from agent.chat.place_refs import BOOK, DETAILS, PlaceRef
from agent.chat.replies import Line, Press, Reply
from agent.chat.screen import ON_SCREEN
from agent.domain.foods import served_in
from agent.errors import Refusal
from agent.people import wording
from agent.people.diners import Diners, diners_in
from agent.people.place_descriptions import PlaceDescription, descriptions_of
from agent.store import Transaction
from agent.text import fold

_OFFERING_VERBS = (BOOK, DETAILS, "vote")


async def warned_if_offering(tx: Transaction, chat: Chat, reply: Reply) -> Reply:
    """A reply offers a place when a tap would add it, book it, show it or vote for it."""
    return await warned(tx, await diners_in(tx, chat), reply) if _offered_in(reply) else reply


async def warned(tx: Transaction, diners: Diners, reply: Reply) -> Reply:
    """The reply with a warning for each of its places that needs one, and no earlier warnings."""
    lines = tuple(each for each in reply.lines if not wording.is_a_warning(each))
    reply = reply.but(lines=lines)
    if not diners.allergies:
        return reply
    named = (_ref(each.ref or "") for each in reply.places)
    refs = dict.fromkeys(filter(None, [*_offered_in(reply), *named]))
    return with_warnings(reply, diners, await descriptions_of(tx, refs, diners.list_id))


async def warn_on_screen(tx: Transaction, chat: Chat) -> None:
    """The cards that are already in the chat follow an allergy that is stated or dropped."""
    diners = await diners_in(tx, chat)
    for posted in await tx.outbox.recent(chat.id, ON_SCREEN):
        if posted.message_id and _offered_in(posted.reply):
            whole = await tx.outbox.find(chat.id, posted.message_id) or posted
            if (updated := await warned(tx, diners, whole.reply)) != whole.reply:
                await tx.outbox.replace(chat.id, posted.message_id, updated)


def with_warnings(
    reply: Reply, diners: Diners, places: Mapping[PlaceRef, PlaceDescription]
) -> Reply:
    """Each goes under its place's title, or else at the end with the place's name."""
    below: dict[int, list[Line]] = {}
    at_the_end: list[Line] = []
    for place in dict.fromkeys(places.values()):
        found = [(each, served_in(place.text, each.foods)) for each in diners.allergies]
        served = [word for _, words in found for word in words]
        told = [diners.told(allergy) for allergy, words in found if words]
        titles = [at for at, each in enumerate(reply.lines) if _is_title(each, place.name)]
        if served and len(titles) == 1:
            below.setdefault(titles[0], []).append(wording.warning(None, served, told))
        elif served:
            at_the_end.append(wording.warning(place.name, served, told))
    lines = (each for at, own in enumerate(reply.lines) for each in (own, *below.get(at, ())))
    return reply.but(lines=(*lines, *at_the_end))


def _is_title(line: Line, name: str) -> bool:
    titles = (span.text for span in line[:2] if span.style == "bold")
    return any(fold(name) in (fold(each), fold(each.partition(". ")[2])) for each in titles)


def _offered_in(reply: Reply) -> list[PlaceRef]:
    presses = (Press.parse(each.data or "") for row in reply.buttons for each in row)
    targets = (each.target for each in presses if each and each.verb in _OFFERING_VERBS)
    parts = [part for target in targets for part in target.split(".")]
    if {"add", "book"} & {*reply.verbs}:
        parts += [each.ref or "" for each in reply.places]
    return [ref for part in parts if (ref := _ref(part))]


def _ref(target: str) -> PlaceRef | None:
    with suppress(Refusal):
        return PlaceRef.parse(target)
    return None
