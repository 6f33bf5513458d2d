"""Sends a sync's notices and questions to the list's chats."""

from agent.chat.approvals.proposals import no_button, propose, yes_button
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.store import Transaction
from agent.values import Frozen


async def recipients_of(tx: Transaction, list_id: int) -> list[Recipient]:
    """The list's latest chat on each channel: a terminal may be closed for weeks."""
    latest: dict[str, Recipient] = {}
    for chat in await tx.chats.of_list(list_id):
        latest.setdefault(chat.address.channel, Recipient(chat_id=chat.id))
    return list(latest.values())


async def tell(tx: Transaction, list_id: int, reply: Reply) -> None:
    for recipient in await recipients_of(tx, list_id):
        await tx.outbox.post(recipient, reply)


async def ask(
    tx: Transaction, list_id: int, kind: str, payload: Frozen, question: Reply
) -> int | None:
    """Open a proposal for any of the list's people, unless it has no chat yet to ask in."""
    recipients = await recipients_of(tx, list_id)
    if not recipients:
        return None
    proposal = await propose(tx, kind, payload, list_id=list_id)
    answers = (yes_button(proposal), no_button(proposal))
    asked = question.but(buttons=(answers,))
    for recipient in recipients:
        await tx.outbox.post(recipient, asked, subject=proposal.subject)
    return proposal.id
