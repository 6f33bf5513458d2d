"""Which plans a chat may see, and when a new one is private."""

from agent.booking.plans import Plan
from agent.chat.access.people import Chat
from agent.chat.turn import Turn
from agent.store import Transaction
from agent.values import Frozen, now

KEEP_NEXT_PRIVATE = "surprise"
"""Remembered from "it's a surprise" until a table is booked."""


async def visible_plans(turn: Turn, tx: Transaction) -> list[Plan]:
    """A group is shown no private plan, even when its maker asks there."""
    dining_list = turn.visitor.list
    return await tx.plans.ahead(dining_list.id, now(), turn.chat.person_id) if dining_list else []


async def may_hide(tx: Transaction, chat: Chat) -> bool:
    """Whether there is anyone to keep a plan from, and they are not in this chat."""
    if not (chat.address.private and chat.list_id):
        return False
    return len(await tx.lists.members(chat.list_id)) > 1


async def as_private_as_asked(turn: Turn, tx: Transaction, plan: Plan) -> Plan:
    """Drinks before a surprise dinner would give it away, so its whole evening is private."""
    if plan.private or not turn.chat.address.private or plan.chat_id != turn.chat.id:
        return plan
    own = await visible_plans(turn, tx)
    same_evening = any(each.private and each.evening == plan.evening for each in own)
    if same_evening or await turn.recall(tx, KEEP_NEXT_PRIVATE, Frozen) is not None:
        plan = plan.but(private=True)
        await tx.plans.save(plan)
    return plan
