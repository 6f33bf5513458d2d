"""What Add and Skip do to a card, and what Undo does to them."""

from dataclasses import replace

from agent.chat.access.people import Person
from agent.chat.approvals.proposals import Decided, ProposalKind, withdraw
from agent.chat.replies import Reply
from agent.discovery.cards import wording
from agent.discovery.cards.batches import CARD, OfCard, reopen, restaurant_on
from agent.discovery.cards.repository import Card, CardState
from agent.discovery.cards.wording import added_card
from agent.domain.lists import Entry, Values
from agent.domain.restaurants import Restaurant
from agent.errors import Refusal
from agent.lists.changes import Change, RecordedChange, begin_change
from agent.store import Transaction
from agent.understanding.capability import Capability
from agent.values import now

LEAVE = "leave"
"""The option of a "no" that closes a card without remembering a skip."""


async def reopen_after_undo(tx: Transaction, change: RecordedChange) -> None:
    for card in await tx.cards.changed_by(change.id):
        await reopen(tx, card, await restaurant_on(tx, card))


async def _add(tx: Transaction, decided: Decided) -> Reply:
    card, place = await _subject(tx, decided)
    if await tx.entries.holding(card.list_id, place.id):
        return wording.already_listed_card(await _close(tx, card, decided, "added"), place)
    change = await begin_change(tx, card.list_id, decided.by.id, f"adding {place.name}")
    await change.add(Values(), place)
    card = await _close(tx, card, decided, "added", change.id)
    return wording.added_card(card, place, decided.by.name, change.list)


async def _skip(tx: Transaction, decided: Decided) -> Reply:
    card, place = await _subject(tx, decided)
    if decided.option == LEAVE:
        return wording.closed_card(await _close(tx, card, decided, "closed"), place)
    # Recorded for Undo, though no entry changes and so no sheet needs to hear of it.
    change_id = await tx.changes.begin(card.list_id, decided.by.id, f"skipping {place.name}")
    card = await _close(tx, card, decided, "skipped", change_id)
    return wording.skipped_card(card, place, decided.by.name)


async def _subject(tx: Transaction, decided: Decided) -> tuple[Card, Restaurant]:
    if (card := await tx.cards.get(decided.proposal.read(OfCard).card_id)) is None:
        raise Refusal(wording.GONE)
    return card, await restaurant_on(tx, card)


async def _close(
    tx: Transaction, card: Card, decided: Decided, state: CardState, change_id: int | None = None
) -> Card:
    card = replace(
        card, state=state, change_id=change_id, decided_by=decided.by.id, decided_at=now()
    )
    await tx.cards.save(card)
    return card


CAPABILITY = Capability(proposals=[ProposalKind(CARD, _add, _skip)])


async def settle_card(change: Change, entry: Entry, by: Person) -> None:
    """The place's card shows it as added, and Undo opens that card again."""
    tx, place = change.tx, entry.restaurant
    card = await tx.cards.for_restaurant(change.list.id, place.id) if place else None
    if not (place and card) or card.state not in ("open", "skipped"):
        return
    added = replace(
        card, state="added", change_id=change.id, decided_by=by.id, decided_at=now(), reason=None
    )
    await tx.cards.save(added)
    shown = added_card(added, place, by.name, change.list)
    if card.proposal_id:
        await withdraw(tx, card.proposal_id, shown)
    await tx.outbox.revise(card.subject, shown)
