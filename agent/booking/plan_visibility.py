"""Who may see a plan, who is told of it, and when a new one is private."""

from agent.booking.plans import Plan
from agent.chat.access.people import Chat
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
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


async def chats_of(tx: Transaction, list_id: int, *, but_not: int | None = None) -> list[int]:
    """Each member's own chat, or the list's latest group for those who have none."""
    on_list = await tx.chats.of_list(list_id)
    groups = [chat for chat in on_list if chat.person_id is None]
    chats = []
    for member in await tx.lists.members(list_id):
        if (person_id := member.person.id) != but_not:
            own = [chat for chat in on_list if chat.person_id == person_id]
            chats += (own or await tx.chats.private_to(person_id) or groups)[:1]
    return list(dict.fromkeys(chat.id for chat in chats))


async def chats_told_of(tx: Transaction, plan: Plan, *, but_not: int | None = None) -> list[int]:
    """Every member's, or for a private plan only its maker's own chat, and never a group."""
    if not plan.private:
        return await chats_of(tx, plan.list_id, but_not=but_not)
    members = {each.person.id for each in await tx.lists.members(plan.list_id)}
    if plan.person_id is None or plan.person_id not in members - {but_not}:
        return []
    own = [chat.id for chat in await tx.chats.private_to(plan.person_id)]
    return sorted(own, key=lambda chat_id: chat_id != plan.chat_id)[:1]


async def tell_others(tx: Transaction, plan: Plan, by: Recipient, news: Reply) -> None:
    for chat_id in await chats_told_of(tx, plan, but_not=by.person_id):
        if chat_id != by.chat_id:
            await tx.outbox.post(Recipient(chat_id=chat_id), news)


async def home_chat(tx: Transaction, plan: Plan) -> int | None:
    """Where it was arranged, unless that chat has since left the list."""
    if plan.private:
        return next(iter(await chats_told_of(tx, plan)), None)
    chats = [chat.id for chat in await tx.chats.of_list(plan.list_id)]
    chats += await chats_of(tx, plan.list_id)
    return plan.chat_id if plan.chat_id in chats else next(iter(chats), None)
