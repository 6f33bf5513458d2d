"""Sets a booked plan's two reminders, and sends the one that comes before the meal."""

from agent.booking.plan_recipients import chats_told_of
from agent.booking.plans import Plan, PlanStage
from agent.booking.reminder_scheduling import Reminder
from agent.booking.wording import plans as wording
from agent.chat.outbox import Recipient
from agent.language.days import DAY
from agent.store import Transaction
from agent.values import now

COMING_UP = Reminder("booking.coming_up")
MORNING_AFTER = Reminder("booking.morning_after")
STILL_WORTH_ASKING = 3 * DAY


async def set_reminders(tx: Transaction, plan: Plan) -> None:
    if at := plan.remind_at(now()):
        # Booked from a terminal that is then closed, it must still reach the other members.
        channels = {chat.address.channel for chat in await tx.chats.of_list(plan.list_id)}
        await COMING_UP.set(tx, plan.id, at=at, until=plan.sitting.starts_at, also_on=channels)
    else:
        await COMING_UP.drop(tx, plan.id)
    after = plan.morning_after
    await MORNING_AFTER.set(tx, plan.id, at=after, until=after + STILL_WORTH_ASKING)


async def drop_reminders(tx: Transaction, plan: Plan) -> None:
    await COMING_UP.drop(tx, plan.id)
    await MORNING_AFTER.drop(tx, plan.id)


async def send_reminder(tx: Transaction, plan_id: int) -> None:
    plan = await tx.plans.lock(plan_id)
    if plan and plan.stage is PlanStage.BOOKED:
        for chat_id in await chats_told_of(tx, plan):
            await tx.outbox.post(Recipient(chat_id=chat_id), wording.reminder(plan, now()))
