"""Who is told about a plan."""

from agent.booking.plans import Plan
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.store import Transaction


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
