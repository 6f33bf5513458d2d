"""The morning after: asking everyone who went how it was, and recording what each says."""

import re

from agent.booking import buttons
from agent.booking.plan_visibility import chats_told_of, home_chat
from agent.booking.plans import Plan, PlanStage
from agent.booking.reminders import MORNING_AFTER
from agent.booking.requests import RateMeal
from agent.booking.wording import plans as wording
from agent.chat.access.wording import NOT_YOURS
from agent.chat.outbox import Posted, Recipient
from agent.chat.replies import Reply, parse_id
from agent.chat.turn import Turn
from agent.domain.lists import Entry, Values, Visit
from agent.errors import Refusal
from agent.language.clauses import is_request
from agent.language.meals import dishes_in, take_cost
from agent.lists.changes import begin_change
from agent.lists.fellow_diners import shown
from agent.lists.undo import undo_button
from agent.lists.visits import (
    BEST,
    HOW_WAS_IT,
    RATING,
    diner_of,
    open_meal_question,
    own_rating_in,
    rating_in,
    visit_on,
    with_visit,
)
from agent.lists.wording import visit_recorded
from agent.store import Store, Transaction
from agent.text import fold, shorten
from agent.understanding.capability import Action, Capability
from agent.understanding.place_resolver import places_for
from agent.understanding.skills import Match, Skill, exact, likely, loose
from agent.values import now

LONGEST_NOTE = 500

_STAYED_HOME = re.compile(r"(?:(?:we|i) )?(?:didnt|did not|never|couldnt) (?:go|went|make it)\b")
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
    if text.rstrip().endswith("?"):
        return None
    try:
        rating, rest = own_rating_in(text)
        said = RATING.search(text)
        rated = said is not None and (said.start() == 0 or not said["bare"])
        if not (rating or rated or _VERDICT.match(fold(re.split("[,.!]", text)[0]))):
            return None
        rating, rest = (rating, rest) if rating else rating_in(text)
    except Refusal:
        return RateMeal(rating=0)  # Off the scale, which the handler refuses.
    return RateMeal(rating=rating, note=_tidied(rest))


def _tidied(words: str) -> str:
    return re.sub(r",[ ,]*,", ",", words).strip(" ,.!-")


async def _ask(tx: Transaction, plan_id: int) -> None:
    plan = await tx.plans.lock(plan_id)
    if plan is None or plan.stage is not PlanStage.BOOKED:
        return
    entry = await _entry_of(tx, plan)
    visit = entry and visit_on(entry.own, plan.evening)
    have_rated = {each.person_id for each in visit.everyone if each.rating} if visit else set()
    question = wording.how_was_it(plan, on_list=entry is not None)
    for chat_id in await _chats_of_those_who_went(tx, plan):
        chat = await tx.chats.get(chat_id)
        if chat and not (chat.person_id and chat.person_id in have_rated):
            subject = f"{HOW_WAS_IT}{plan.id}:{chat_id}"
            await tx.outbox.post(Recipient(chat_id=chat_id), question, subject=subject)


async def _chats_of_those_who_went(tx: Transaction, plan: Plan) -> list[int]:
    """A plan names no guests, so the members are taken to have gone if the table held them all."""
    chat_id = await home_chat(tx, plan)
    chat = await tx.chats.get(chat_id) if chat_id else None
    if chat is None:
        return []
    held_them_all = len(await tx.lists.members(plan.list_id)) <= plan.sitting.party
    if held_them_all and chat.address.private:
        return [*{chat.id, *await chats_told_of(tx, plan, but_not=chat.person_id)}]
    return [chat.id]


async def _question(turn: Turn) -> Posted | None:
    return open_meal_question(await turn.current_screen())


async def _was_asked(turn: Turn) -> bool:
    return await _question(turn) is not None


async def _rule(turn: Turn) -> Match[RateMeal] | None:
    """Once the talk has moved on, only what is plainly a rating answers the question."""
    screen, question, words = await turn.current_screen(), await _question(turn), turn.words
    is_in_view = question is (screen.replied_to or screen.messages[0])
    verdict = parse_verdict(words)
    if verdict and (verdict.rating == 0 or own_rating_in(words)[0]):
        return exact(verdict) if is_in_view else likely(verdict)
    about = question.reply.text if question else ""
    if not is_in_view or any(e.name not in about for e in (await places_for(turn)).named_in(words)):
        return None
    if verdict:
        return exact(verdict) if RATING.match(words) else likely(verdict)
    if is_request(words) or "?" in words or len(words.split()) < 2:
        return None
    return (likely if screen.replied_to else loose)(RateMeal(note=words))


async def _read_back(turn: Turn, request: RateMeal) -> str:
    return wording.verdict(None if request.stayed_home else _visit(turn, request))


async def _told(turn: Turn, request: RateMeal) -> None:
    visit = None if request.stayed_home else _visit(turn, request)
    screen = await turn.current_screen()
    # After a Confirm, other messages may stand between the question and its answer.
    subjects = (each.subject or "" for each in (screen.replied_to, *screen.messages) if each)
    subject = next((each for each in subjects if each.startswith(HOW_WAS_IT)), "")
    if question := open_meal_question(screen):
        subject = question.subject or ""
    async with turn.acting() as tx:
        await _settle(turn, tx, parse_id(subject.removeprefix(HOW_WAS_IT).partition(":")[0]), visit)


def _visit(turn: Turn, request: RateMeal) -> Visit:
    if request.rating is not None and not 1 <= request.rating <= BEST:
        raise Refusal(wording.OFF_THE_SCALE)
    cost, rest = take_cost(shorten(request.note, LONGEST_NOTE))
    diner = diner_of(turn.person, request.rating, _tidied(rest) or None)
    return Visit(cost=cost, dishes=tuple(dishes_in(rest))).with_diners([diner])


async def _rated(turn: Turn) -> None:
    number, _, rating = turn.words.partition(".")
    if not re.fullmatch("[0-5]", rating):
        raise Refusal(NOT_YOURS)
    visit = _visit(turn, RateMeal(rating=int(rating))) if int(rating) else None
    async with turn.acting() as tx:
        await _settle(turn, tx, parse_id(number), visit)


async def _settle(turn: Turn, tx: Transaction, plan_id: int | None, visit: Visit | None) -> None:
    """Each person answers for themselves, so a group's question stays open for the others."""
    plan = await tx.plans.lock(plan_id) if plan_id else None
    if plan is None or plan.sitting.starts_at > now():
        raise Refusal(NOT_YOURS)
    turn.require_member(plan.list_id)
    if plan.private and plan.person_id != turn.person.id:
        raise Refusal(NOT_YOURS)
    if plan.stage not in (PlanStage.BOOKED, PlanStage.OVER):
        return
    await tx.plans.save(plan.but(stage=PlanStage.OVER))
    if not (outcome := await _record(turn, tx, plan, visit) if visit else wording.did_not_go(plan)):
        return
    if not turn.chat.address.private:
        await turn.say(tx, outcome)
        return
    # Release 0.1 asked in one chat only, and its subject names none.
    for subject in (f"{HOW_WAS_IT}{plan.id}:{turn.chat.id}", f"{HOW_WAS_IT}{plan.id}"):
        await tx.outbox.revise(subject, outcome)


async def _record(turn: Turn, tx: Transaction, plan: Plan, visit: Visit) -> Reply | None:
    """`None` where it adds nothing, as a second tap on the same button does not."""
    await tx.lists.lock(plan.list_id)
    place, entry = plan.place, await _entry_of(tx, plan)
    own = with_visit(entry.own if entry else Values(), visit.but(on=plan.evening))
    if entry and own == entry.own:
        return None
    change = await begin_change(tx, plan.list_id, turn.person.id, f"the visit to {place.name}")
    if entry:
        await change.edit(entry, own)
    else:
        ids = [place.restaurant_id] if place.restaurant_id else []
        restaurant = next(iter(await tx.catalogue.restaurants(ids, plan.list_id)), None)
        if place.sample and restaurant is None:
            raise Refusal(wording.SAMPLE_GONE)
        entry = await change.add(own.but(name=None if restaurant else place.name), restaurant)
    return visit_recorded(place.name, own, plan.evening, undo_button(change.id)).about(shown(entry))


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
