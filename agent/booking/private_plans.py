"""Private plans, which only the member who made them sees or hears of."""

from datetime import timedelta

from agent.booking import buttons, drafts, keywords
from agent.booking.drafts import BookingDraft
from agent.booking.link_sending import link_message
from agent.booking.plan_changes import booked_already, tapped_plan
from agent.booking.plan_visibility import KEEP_NEXT_PRIVATE, chats_of, tell_others, visible_plans
from agent.booking.plans import UNBOOKED, Plan, PlanStage
from agent.booking.requests import KeepPrivate
from agent.booking.upcoming import at_place, of_plan, on_day
from agent.booking.wording import plans as wording
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.surprises import parse_secrecy
from agent.language.when import parse_when
from agent.store import Transaction
from agent.text import fold
from agent.understanding.capability import Action, Capability
from agent.understanding.place_resolver import PlaceResolver, places_for
from agent.understanding.skills import Certainty, Match, Skill
from agent.values import Frozen, now

NEXT_PLAN_WITHIN = timedelta(days=14)


async def _rule(turn: Turn) -> Match[KeepPrivate] | None:
    if (said := parse_secrecy(turn.words)) is None:
        return None
    named = (await places_for(turn)).named_in(turn.words)
    books = keywords.asks_to_book(said.rest) or keywords.has_booked(said.rest)
    request = KeepPrivate(
        place=named[0].name if named else said.name,
        private=said.private,
        books_too=books or bool(parse_when(said.rest, now()).times),
        by_itself=not said.rest,
    )
    return Match(request, Certainty.LIKELY if said.rest else Certainty.EXACT, rest=said.rest)


async def _keep_private(turn: Turn, request: KeepPrivate) -> None:
    if not turn.chat.address.private:
        raise Refusal(wording.NO_SECRETS_IN_A_GROUP)
    places = await places_for(turn)
    async with turn.acting() as tx:
        plan = await _plan_meant(turn, tx, request, places)
        if not request.private:
            return await _share(turn, tx, plan)
        # Unless they have only just booked it, there is a booking still to come.
        just_booked = plan and plan.stage is PlanStage.BOOKED and _is_in_view(plan, places)
        if and_the_next := not (just_booked and request.by_itself):
            await turn.remember(tx, KEEP_NEXT_PRIVATE, Frozen(), NEXT_PLAN_WITHIN)
        if plan is None:
            subject = f"{drafts.SUBJECT}private" if turn.awaited == drafts.ANSWER_SKILL else None
            return await turn.say(tx, wording.NEXT_IS_PRIVATE, subject=subject)
        return await _hide(turn, tx, plan, and_the_next=and_the_next)


async def _plan_meant(
    turn: Turn, tx: Transaction, request: KeepPrivate, places: PlaceResolver
) -> Plan | None:
    """The one that they name, else the one in hand or on screen, else their latest."""
    plans = sorted(await visible_plans(turn, tx), key=lambda plan: -plan.id)
    if not request.private:
        plans = [plan for plan in plans if plan.private]
    if request.place:
        every = [of_plan(plan) for plan in plans]
        is_a_day = parse_when(request.place, now()).days
        meant = at_place(every, request.place, places) or (
            on_day(every, request.place) if is_a_day else []
        )
        plans = [plan for plan in plans if of_plan(plan) in meant]
    else:
        plans = [plan for plan in plans if plan.person_id == turn.person.id]
    draft = await turn.recall(tx, drafts.TOPIC, BookingDraft)
    in_hand = [plan for plan in plans if draft and plan.id == draft.plan_id]
    is_a_new_one = request.books_too or (draft and draft.purpose != "move" and draft.is_recent)
    if is_a_new_one and not request.place:
        return next(iter(in_hand), None)
    in_view = [plan for plan in plans if _is_in_view(plan, places)]
    made = [plan for plan in plans if plan.stage is not PlanStage.OFFERED]
    return next(iter(in_hand or in_view or made), None)


def _is_in_view(plan: Plan, places: PlaceResolver) -> bool:
    return any(fold(each.name) == fold(plan.place.name) for each in places.last)


async def _hide(turn: Turn, tx: Transaction, plan: Plan, *, and_the_next: bool = False) -> None:
    plan = await tx.plans.lock(plan.id) or plan
    if plan.person_id != turn.person.id:
        raise Refusal(wording.NOT_YOUR_PLAN)
    told = [] if plan.private else await _who_knows(tx, plan)
    if plan.chat_id != turn.chat.id:
        # Its messages in the other chat must not follow what happens to it from here on.
        plan = plan.but(chat_id=turn.chat.id, revision=plan.revision + 1)
    plan = plan.but(private=True)
    await tx.plans.save(plan)
    if plan.stage in UNBOOKED:
        await tx.outbox.revise(plan.subject, await link_message(tx, plan))
    # Under the dialogue's subject, "make it 8" still answers the link above.
    subject = f"{drafts.SUBJECT}private" if plan.stage in UNBOOKED else None
    await turn.say(tx, wording.now_private(plan, told, and_the_next=and_the_next), subject=subject)


async def _who_knows(tx: Transaction, plan: Plan) -> list[str]:
    chat = await tx.chats.get(plan.chat_id) if plan.chat_id else None
    told = ["the group where you planned it"] if chat and not chat.address.private else []
    if plan.stage is PlanStage.BOOKED and await chats_of(tx, plan.list_id, but_not=plan.person_id):
        members = await tx.lists.members(plan.list_id)
        told += [each.person.name for each in members if each.person.id != plan.person_id]
    return told


async def _share(turn: Turn, tx: Transaction, plan: Plan | None) -> None:
    await turn.forget(tx, KEEP_NEXT_PRIVATE)
    plan = plan and await tx.plans.lock(plan.id)
    if not (plan and plan.private):
        return await turn.say(tx, wording.NOTHING_PRIVATE)
    plan = plan.but(private=False)
    if plan.stage is PlanStage.BOOKED and (twin := await booked_already(tx, plan, viewer=None)):
        raise Refusal(wording.already_noted(twin).text)
    await tx.plans.save(plan)
    if plan.stage is PlanStage.BOOKED:
        await tell_others(tx, plan, turn.here, wording.news_of_booking(plan, turn.person.name))
    else:
        await tx.outbox.revise(plan.subject, await link_message(tx, plan))
    return await turn.say(tx, wording.now_shared(plan))


async def _hide_tapped(turn: Turn) -> None:
    if not turn.chat.address.private:
        raise Refusal(wording.NO_SECRETS_IN_A_GROUP)
    async with turn.acting() as tx:
        plan = await tapped_plan(turn, tx)
        if plan.stage in UNBOOKED:
            await turn.remember(tx, KEEP_NEXT_PRIVATE, Frozen(), NEXT_PLAN_WITHIN)
        await _hide(turn, tx, plan)


async def _share_tapped(turn: Turn) -> None:
    async with turn.acting() as tx:
        await _share(turn, tx, await tapped_plan(turn, tx))


CAPABILITY = Capability(
    # Hiding a plan needs no yes: until it came, the others would be told.
    skills=[Skill("private", KeepPrivate, _keep_private, _rule, harmless=True, alongside=True)],
    actions=[Action(buttons.HIDE, _hide_tapped), Action(buttons.SHARE, _share_tapped)],
)
