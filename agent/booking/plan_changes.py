"""Recording a plan, moving it and calling it off."""

from agent.booking import buttons, drafts
from agent.booking.plan_visibility import (
    KEEP_NEXT_PRIVATE,
    as_private_as_asked,
    may_hide,
    tell_others,
)
from agent.booking.plans import UNBOOKED, Plan, PlanStage
from agent.booking.reminders import COMING_UP, drop_reminders, send_reminder, set_reminders
from agent.booking.table_request import Sitting
from agent.booking.wording import plans as wording
from agent.chat.access.wording import NOT_YOURS
from agent.chat.approvals.proposals import Decided, ProposalKind, confirm
from agent.chat.replies import Reply, parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.jobs import Schedule
from agent.language.days import DAY
from agent.store import Store, Transaction
from agent.text import fold
from agent.understanding.capability import Action, Capability
from agent.values import Frozen, now

MOVE = "plan.move"
CALL_OFF = "plan.cancel"
KEPT_FOR = 90 * DAY


class PlanChange(Frozen):
    plan_id: int
    revision: int
    to: Sitting | None = None


def capability(store: Store) -> Capability:
    async def forget_old_plans() -> None:
        async with store.transaction() as tx:
            await tx.plans.forget_before(now() - KEPT_FOR)

    return Capability(
        actions=[Action(buttons.BOOKED_IT, _booked_it)],
        proposals=[ProposalKind(MOVE, _move, _leave), ProposalKind(CALL_OFF, _call_off, _leave)],
        tasks=[COMING_UP.task(store, send_reminder)],
        schedules=[Schedule("booking.forget_old_plans", "23 4 * * *", forget_old_plans)],
    )


async def tapped_plan(turn: Turn, tx: Transaction) -> Plan:
    """The plan behind a target of `id.revision`, if it is the tapper's and still as shown."""
    number, _, revision = turn.words.partition(".")
    plan_id = parse_id(number)
    if plan_id is None or (plan := await tx.plans.lock(plan_id)) is None:
        raise Refusal(NOT_YOURS)
    turn.require_member(plan.list_id)
    is_as_shown = revision == str(plan.revision) and plan.stage is not PlanStage.CANCELLED
    if not (is_as_shown and plan.is_seen_in(turn.chat)):
        raise Refusal(wording.CHANGED_SINCE)
    if plan.sitting.starts_at < now():
        raise Refusal(wording.has_passed(plan))
    return plan


async def record(turn: Turn, tx: Transaction, plan: Plan) -> None:
    """A person's word that they have booked is its own yes."""
    plan = await as_private_as_asked(turn, tx, plan)
    await drafts.put_away(tx, turn.chat.id, turn.person.id)
    await turn.forget(tx, KEEP_NEXT_PRIVATE)
    if twin := await booked_already(tx, plan, turn.chat.person_id):
        return await turn.say(tx, wording.already_noted(twin))
    plan = plan.but(stage=PlanStage.BOOKED, person_id=turn.person.id, chat_id=turn.chat.id)
    await _save_booked(tx, plan)
    await tx.outbox.revise(plan.subject, wording.link_once_booked(plan))
    await turn.say(tx, wording.noted(plan, now(), may_hide=await may_hide(tx, turn.chat)))
    await turn.say(tx, wording.for_the_calendar(plan))
    return await tell_others(tx, plan, turn.here, wording.news_of_booking(plan, turn.person.name))


async def propose_move(turn: Turn, tx: Transaction, plan_id: int, to: Sitting) -> int:
    plan = await _standing(turn, tx, plan_id)
    alteration = PlanChange(plan_id=plan.id, revision=plan.revision, to=to)
    question = wording.move_question(plan, to)
    return (await confirm(tx, turn.here, MOVE, alteration, question, list_id=plan.list_id)).id


async def propose_calling_off(turn: Turn, tx: Transaction, plan_id: int) -> None:
    plan = await _standing(turn, tx, plan_id)
    alteration = PlanChange(plan_id=plan.id, revision=plan.revision)
    question = wording.cancel_question(plan)
    await confirm(tx, turn.here, CALL_OFF, alteration, question, list_id=plan.list_id)


async def _booked_it(turn: Turn) -> None:
    async with turn.acting() as tx:
        plan = await tapped_plan(turn, tx)
        if plan.stage in UNBOOKED:
            await record(turn, tx, plan)


async def _standing(turn: Turn, tx: Transaction, plan_id: int) -> Plan:
    plan = await tx.plans.lock(plan_id)
    has_ended = plan is not None and plan.stage in (PlanStage.CANCELLED, PlanStage.OVER)
    if plan is None or has_ended or not plan.is_seen_in(turn.chat):
        raise Refusal(wording.CHANGED_SINCE)
    turn.require_member(plan.list_id)
    return plan


async def booked_already(tx: Transaction, plan: Plan, viewer: int | None) -> Plan | None:
    await tx.lists.lock(plan.list_id)
    for other in await tx.plans.ahead(plan.list_id, plan.sitting.starts_at, viewer):
        same_time = other.sitting.starts_at == plan.sitting.starts_at
        if (
            other.stage is PlanStage.BOOKED
            and same_time
            and fold(other.place.name) == fold(plan.place.name)
        ):
            return other
    return None


async def _save_booked(tx: Transaction, plan: Plan) -> None:
    await tx.plans.save(plan)
    await set_reminders(tx, plan)


async def _as_proposed(tx: Transaction, decided: Decided) -> Plan:
    alteration = decided.proposal.read(PlanChange)
    plan = await tx.plans.lock(alteration.plan_id)
    if plan is None or plan.revision != alteration.revision or plan.stage is PlanStage.OVER:
        raise Refusal(wording.CHANGED_SINCE)
    chat = await tx.chats.get(decided.where.chat_id)
    if not (chat and plan.is_seen_in(chat)):
        raise Refusal(wording.CHANGED_SINCE)
    return plan


async def _move(tx: Transaction, decided: Decided) -> Reply:
    before = await _as_proposed(tx, decided)
    sitting = decided.proposal.read(PlanChange).to or before.sitting
    plan = before.but(sitting=sitting, revision=before.revision + 1)
    if plan.sitting.starts_at < now():
        raise Refusal(wording.has_passed(plan))
    viewer = plan.person_id if plan.private else None
    if (twin := await booked_already(tx, plan, viewer)) and twin.id != plan.id:
        raise Refusal(wording.already_noted(twin).text)
    await _save_booked(tx, plan)
    await drafts.put_away(tx, decided.where.chat_id, decided.by.id)
    await tx.outbox.post(decided.where, wording.for_the_calendar(plan))
    await tell_others(tx, plan, decided.where, wording.news_of_move(plan, before, decided.by.name))
    return wording.moved(plan)


async def _call_off(tx: Transaction, decided: Decided) -> Reply:
    plan = await _as_proposed(tx, decided)
    called_off = plan.but(stage=PlanStage.CANCELLED, revision=plan.revision + 1)
    await tx.plans.save(called_off)
    await drop_reminders(tx, plan)
    if plan.stage is PlanStage.BOOKED:
        await tx.outbox.post(decided.where, wording.for_the_calendar(called_off))
        news = wording.news_of_cancelling(called_off, decided.by.name)
        await tell_others(tx, plan, decided.where, news)
    return wording.cancelled(plan)


async def _leave(tx: Transaction, decided: Decided) -> Reply:
    await drafts.put_away(tx, decided.where.chat_id, decided.by.id)
    return wording.LEFT_AS_IT_WAS
