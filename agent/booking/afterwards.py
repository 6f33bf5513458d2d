"""The morning after: asking how it was, and recording the visit."""

import re

from agent.access.wording import NOT_YOURS
from agent.booking import buttons
from agent.booking.audience import home_chat
from agent.booking.plans import Plan, Stage
from agent.booking.recording import MORNING_AFTER
from agent.booking.wording import plans as wording
from agent.chat.capability import Action, Capability, Skill
from agent.chat.events import Message
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply, parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.lists.changes import begin_change
from agent.lists.entries import Entry, Values, Visit
from agent.lists.undo import undo_button
from agent.lists.visits import RATING, rating_in, with_visit
from agent.patterns import regex
from agent.store import Store, Transaction
from agent.text import fold, shorten
from agent.values import now

ASKED = "plan:how:"
LONGEST_NOTE = 500

_STAYED_HOME = regex(r"(?:(?:we|i) )?(?:didnt|did not|never|couldnt) (?:go|went|make it)\b")
_VERDICT = regex(
    r"(?:(?:it|that|the food|food|dinner|lunch) was|(?:(?:we|i) )?(?:really )?(?:loved|liked|hated)"
    r"|(?:(?:so|really|very|pretty|not) )?(?:great|good|amazing|fantastic|excellent|delicious"
    r"|lovely|wonderful|bad|awful|terrible|meh|disappointing)$)\b"
)


def capability(store: Store) -> Capability:
    return Capability(
        skills=[Skill("how_it_was", _told, _tells)],
        actions=[Action(buttons.RATE, _rated)],
        tasks=[MORNING_AFTER.task(store, _ask)],
    )


def is_a_verdict(text: str) -> bool:
    """As "4/5, get the lamb" and "it was lovely" are, and "Juniper, Friday, 4" is not."""
    rating = RATING.search(text)
    rated = rating is not None and (rating.start() == 0 or not rating["bare"])
    judged = _VERDICT.match(fold(re.split("[,.!]", text)[0])) is not None
    return (rated or judged) and not text.rstrip().endswith("?")


def visit_in(text: str) -> Visit:
    rating, rest = rating_in(text)
    note = shorten(re.sub(r",[ ,]*,", ",", rest), LONGEST_NOTE).strip(" ,.!-")
    return Visit(rating=rating, note=note or None)


async def _ask(tx: Transaction, plan_id: int) -> None:
    plan = await tx.plans.lock(plan_id)
    if plan is None or plan.stage is not Stage.BOOKED:
        return
    entry = await _entry_of(tx, plan)
    if entry and any(visit.on == plan.evening and visit.rating for visit in entry.own.visits):
        await tx.plans.save(plan.but(stage=Stage.OVER))
    elif chat_id := await home_chat(tx, plan):
        question = wording.how_was_it(plan, on_list=entry is not None)
        await tx.outbox.post(Recipient(chat_id=chat_id), question, subject=f"{ASKED}{plan.id}")


async def _plan_asked_about(turn: Turn, tx: Transaction) -> int | None:
    """Words answer the question only in reply to it, or while it is the chat's last message."""
    replies_to = turn.event.replies_to if isinstance(turn.event, Message) else None
    replied = await tx.outbox.find(turn.chat.id, replies_to) if replies_to else None
    last = replied or next(iter(await tx.outbox.recent(turn.chat.id, 1)), None)
    subject = (last.subject or "") if last else ""
    return parse_id(subject.removeprefix(ASKED)) if subject.startswith(ASKED) else None


async def _tells(turn: Turn) -> bool:
    if not (is_a_verdict(turn.words) or _STAYED_HOME.match(fold(turn.words))):
        return False
    async with turn.store.transaction() as tx:
        plan_id = await _plan_asked_about(turn, tx)
        plan = await tx.plans.lock(plan_id) if plan_id else None
    return plan is not None and plan.stage is Stage.BOOKED


async def _told(turn: Turn) -> None:
    visit = None if _STAYED_HOME.match(fold(turn.words)) else visit_in(turn.words)
    async with turn.acting() as tx:
        await _settle(turn, tx, await _plan_asked_about(turn, tx), visit)


async def _rated(turn: Turn) -> None:
    number, _, rating = turn.words.partition(".")
    if not re.fullmatch("[0-5]", rating):
        raise Refusal(NOT_YOURS)
    async with turn.acting() as tx:
        await _settle(
            turn, tx, parse_id(number), Visit(rating=int(rating)) if int(rating) else None
        )


async def _settle(turn: Turn, tx: Transaction, plan_id: int | None, visit: Visit | None) -> None:
    plan = await tx.plans.lock(plan_id) if plan_id else None
    if plan is None or plan.sitting.starts_at > now():
        raise Refusal(NOT_YOURS)
    turn.require_member(plan.list_id)
    if plan.stage is Stage.BOOKED:
        await tx.plans.save(plan.but(stage=Stage.OVER))
        outcome = await _record(turn, tx, plan, visit) if visit else wording.did_not_go(plan)
        await tx.outbox.revise(f"{ASKED}{plan.id}", outcome)


async def _record(turn: Turn, tx: Transaction, plan: Plan, visit: Visit) -> Reply:
    place, visit = plan.place, visit.model_copy(update={"on": plan.evening})
    change = await begin_change(tx, plan.list_id, turn.person.id, f"the visit to {place.name}")
    if entry := await _entry_of(tx, plan):
        await change.edit(entry, with_visit(entry.own, visit))
    else:
        ids = [place.restaurant_id] if place.restaurant_id else []
        restaurant = next(iter(await tx.catalogue.restaurants(ids, plan.list_id)), None)
        if place.sample and restaurant is None:
            raise Refusal(wording.SAMPLE_GONE)
        await change.add(
            Values(name=None if restaurant else place.name, visits=(visit,)), restaurant
        )
    return wording.visit_recorded(plan, visit, undo_button(change.id))


async def _entry_of(tx: Transaction, plan: Plan) -> Entry | None:
    place = plan.place
    entries = await tx.entries.of_list(plan.list_id)
    linked = [
        entry
        for entry in entries
        if entry.id == place.entry_id
        or (entry.restaurant and entry.restaurant.id == place.restaurant_id)
    ]
    return next(iter(linked or [e for e in entries if fold(e.name) == fold(place.name)]), None)
