"""The morning after: asking how it was, and recording the visit."""

import re

from agent.booking import buttons
from agent.booking.plan_changes import MORNING_AFTER
from agent.booking.plan_recipients import home_chat
from agent.booking.plans import Plan, PlanStage
from agent.booking.requests import RateMeal
from agent.booking.wording import plans as wording
from agent.chat.access.wording import NOT_YOURS
from agent.chat.outbox import Posted, Recipient
from agent.chat.replies import Reply, parse_id
from agent.chat.turn import Turn
from agent.domain.lists import Entry, Values, Visit
from agent.errors import Refusal
from agent.lists.changes import begin_change
from agent.lists.undo import undo_button
from agent.lists.visits import BEST, RATING, rating_in, with_visit
from agent.store import Store, Transaction
from agent.text import fold, shorten
from agent.understanding.capability import Action, Capability
from agent.understanding.skills import Match, Skill, exact, likely
from agent.values import now

ASKED = "plan:how:"
LONGEST_NOTE = 500

_STAYED_HOME = re.compile(r"(?:(?:we|i) )?(?:didnt|did not|never|couldnt) (?:go|went|make it)\b")
_FROM_ME = re.compile(r"^(?:i.?d? (?:give it|say) )|(?<=\d) from (?:me|us)\b", re.IGNORECASE)
_VERDICT = re.compile(
    r"(?:(?:it|that|the food|food|dinner|lunch) was|(?:(?:we|i) )?(?:really )?(?:loved|liked|hated)"
    r"|(?:(?:so|really|very|pretty|not) )?(?:great|good|amazing|fantastic|excellent|delicious"
    r"|lovely|wonderful|bad|awful|terrible|meh|disappointing)$)\b"
)


def capability(store: Store) -> Capability:
    return Capability(
        skills=[
            Skill(
                "how_it_was",
                RateMeal,
                _told,
                _rule,
                available=_was_asked,
                read_back=_read_back,
                takes_precedence=True,
            )
        ],
        actions=[Action(buttons.RATE, _rated)],
        tasks=[MORNING_AFTER.task(store, _ask)],
    )


def parse_verdict(text: str) -> RateMeal | None:
    """ "4/5, get the lamb" and "it was lovely" are verdicts, and "Juniper, Friday, 4" is not."""
    if _STAYED_HOME.match(fold(text)):
        return RateMeal(stayed_home=True)
    text = _FROM_ME.sub("", text)
    said = RATING.search(text)
    rated = said is not None and (said.start() == 0 or not said["bare"])
    judged = _VERDICT.match(fold(re.split("[,.!]", text)[0]))
    if not (rated or judged) or text.rstrip().endswith("?"):
        return None
    try:
        rating, rest = rating_in(text)
    except Refusal:
        return RateMeal(rating=0)  # Off the scale, which the handler refuses.
    return RateMeal(rating=rating, note=re.sub(r",[ ,]*,", ",", rest).strip(" ,.!-"))


async def _ask(tx: Transaction, plan_id: int) -> None:
    plan = await tx.plans.lock(plan_id)
    if plan is None or plan.stage is not PlanStage.BOOKED:
        return
    entry = await _entry_of(tx, plan)
    if entry and any(visit.on == plan.evening and visit.rating for visit in entry.own.visits):
        await tx.plans.save(plan.but(stage=PlanStage.OVER))
    elif chat_id := await home_chat(tx, plan):
        question = wording.how_was_it(plan, on_list=entry is not None)
        await tx.outbox.post(Recipient(chat_id=chat_id), question, subject=f"{ASKED}{plan.id}")


async def _was_asked(turn: Turn) -> bool:
    """Words answer the question only in reply to it, or while it is the chat's last message."""
    screen = await turn.current_screen()
    last = screen.replied_to or next(iter(screen.messages), None)
    return last is not None and _plan_asked_about(last) is not None


def _plan_asked_about(message: Posted) -> int | None:
    subject = message.subject or ""
    is_open = subject.startswith(ASKED) and len(message.reply.buttons) > 1
    return parse_id(subject.removeprefix(ASKED)) if is_open else None


async def _rule(turn: Turn) -> Match[RateMeal] | None:
    if (verdict := parse_verdict(turn.words)) is None:
        return None
    starts_with_it = RATING.match(_FROM_ME.sub("", turn.words)) is not None
    return exact(verdict) if starts_with_it else likely(verdict)


async def _read_back(turn: Turn, request: RateMeal) -> str:
    return wording.verdict(None if request.stayed_home else _visit(request))


async def _told(turn: Turn, request: RateMeal) -> None:
    visit = None if request.stayed_home else _visit(request)
    screen = await turn.current_screen()
    asked = map(_plan_asked_about, filter(None, (screen.replied_to, *screen.messages)))
    async with turn.acting() as tx:
        await _settle(turn, tx, next(filter(None, asked), None), visit)


def _visit(request: RateMeal) -> Visit:
    if request.rating is not None and not 1 <= request.rating <= BEST:
        raise Refusal(wording.OFF_THE_SCALE)
    return Visit(rating=request.rating, note=shorten(request.note, LONGEST_NOTE) or None)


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
    if plan.stage is PlanStage.BOOKED:
        await tx.plans.save(plan.but(stage=PlanStage.OVER))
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
