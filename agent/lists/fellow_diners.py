"""Asks the members who were named at a meal how it was."""

import re
from datetime import date

from agent.chat.access.people import Person
from agent.chat.access.wording import NOT_YOURS
from agent.chat.outbox import Recipient
from agent.chat.place_refs import PlaceRef
from agent.chat.replies import PlaceShown, button
from agent.chat.turn import Turn
from agent.domain.lists import Entry, Visit
from agent.errors import Refusal
from agent.lists import wording
from agent.lists.changes import begin_change
from agent.lists.undo import undo_button
from agent.lists.visits import BEST, diner_of, visit_on, with_visit
from agent.store import Transaction
from agent.understanding.capability import Action, Capability

RATE_VISIT = "rate_visit"


async def ask_fellow_diners(tx: Transaction, entry: Entry, visit: Visit, by: Person) -> None:
    """Once each, in their own chat, unless they have already had their say."""
    if visit.on is None or (meal := visit_on(entry.own, visit.on)) is None:
        return
    target = f"{entry.list_id}.{entry.id}.{visit.on.toordinal()}"
    stars = [button(str(n), RATE_VISIT, f"{target}.{n}") for n in range(1, BEST + 1)]
    question = wording.how_was_it(entry.name, visit.on, by.name, stars).about(shown(entry))
    for diner in meal.diners:
        if diner.person_id and diner.person_id != by.id and not (diner.rating or diner.words):
            for chat in (await tx.chats.private_to(diner.person_id))[:1]:
                to = Recipient(chat_id=chat.id)
                await tx.outbox.post(to, question, subject=f"visit:{target}", once=True)


def shown(entry: Entry) -> PlaceShown:
    return PlaceShown(name=entry.name, ref=str(PlaceRef("entry", entry.id)))


async def _rated(turn: Turn) -> None:
    if not (target := re.fullmatch(r"(\d{1,18})\.(\d{1,18})\.([1-9]\d{5})\.([1-5])", turn.words)):
        raise Refusal(NOT_YOURS)
    list_id, entry_id, day_number, stars = map(int, target.groups())
    turn.require_member(list_id)
    day, person = date.fromordinal(day_number), turn.person
    async with turn.acting() as tx:
        await tx.lists.lock(list_id)
        entry = await tx.entries.get(list_id, entry_id)
        if entry is None or visit_on(entry.own, day) is None:
            raise Refusal(wording.VISIT_GONE)
        diner = diner_of(person, stars)
        own = with_visit(entry.own, Visit(on=day).with_diners([diner]))
        if own != entry.own:
            change = await begin_change(tx, list_id, person.id, f"the visit to {entry.name}")
            await change.edit(entry, own)
            recorded = wording.visit_recorded(entry.name, own, day, undo_button(change.id))
            await turn.replace(tx, recorded.about(shown(entry)))


CAPABILITY = Capability(actions=[Action(RATE_VISIT, _rated)])
