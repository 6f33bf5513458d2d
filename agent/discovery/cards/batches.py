"""Sends offers to a chat as numbered cards, five at a time."""

from collections.abc import Sequence
from dataclasses import replace

from agent.chat.access.wording import NOT_YOURS
from agent.chat.approvals.proposals import Choice, decide_later, propose
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply, Role, reply
from agent.chat.turn import Turn
from agent.discovery.cards import wording
from agent.discovery.cards.repository import Batch, Card
from agent.domain.restaurants import Offer, Restaurant
from agent.errors import Refusal
from agent.people.diners import diners_for
from agent.people.place_descriptions import description_of
from agent.store import Transaction
from agent.understanding.capability import Action, Capability
from agent.values import Frozen, now

BATCH_SIZE = 5
CARD = "card"


class OfCard(Frozen):
    card_id: int


async def ruled_out(tx: Transaction, list_id: int) -> set[int]:
    """The restaurants not to offer: those on the list, and those that it has decided on."""
    listed = {
        entry.restaurant.id for entry in await tx.entries.of_list(list_id) if entry.restaurant
    }
    return listed | {
        card.restaurant_id for card in await tx.cards.of_list(list_id) if card.rules_out(now())
    }


async def send_cards(
    tx: Transaction, list_id: int, to: Recipient, offers: Sequence[Offer], under: str | None = None
) -> None:
    """Show a chat the first batch of `offers`, which come best first."""
    await tx.lists.lock(list_id)
    if not await tx.cards.of_list(list_id, "open"):
        await tx.cards.restart_numbers(list_id)
    leanings = (await diners_for(tx, list_id, to.chat_id)).leanings()
    if leanings.note and offers:
        ids = [offer.restaurant_id for offer in offers]
        known = {each.id: each for each in await tx.catalogue.restaurants(ids, list_id)}
        offers = leanings.in_order(
            [each for each in offers if each.restaurant_id in known],
            lambda offer: description_of(known[offer.restaurant_id]),
        )
        await tx.outbox.post(to, reply(leanings.note), under=under)
    if not await _show_batch(tx, list_id, to, offers, under):
        await tx.outbox.post(to, wording.UP_TO_DATE, under=under)


async def opened(tx: Transaction, card: Card) -> Card:
    """Make a card decidable. One that already is keeps its number and its buttons."""
    if card.state != "open":
        proposal = await propose(
            tx, CARD, OfCard(card_id=card.id), list_id=card.list_id, subject=card.subject
        )
        number = card.number or await tx.cards.next_number(card.list_id)
        card = Card(card.id, card.list_id, card.offer, "open", number, proposal.id)
    await tx.cards.save(card)
    return card


async def reopen(tx: Transaction, card: Card, place: Restaurant) -> Reply:
    """Open it again in every chat that shows it, and give it as it now reads."""
    shown = wording.open_card(await opened(tx, card), place)
    await tx.outbox.revise(card.subject, shown)
    return shown


async def restaurant_on(tx: Transaction, card: Card) -> Restaurant:
    for place in await tx.catalogue.restaurants([card.restaurant_id], card.list_id):
        return place
    raise Refusal(wording.GONE)


async def decide(
    tx: Transaction, cards: Sequence[Card], answer: Role, by: Recipient, option: str = ""
) -> None:
    for card in cards:
        if card.state == "open" and card.proposal_id:
            choice = Choice(proposal_id=card.proposal_id, answer=answer, option=option)
            await decide_later(tx, choice, by)


async def show_more(turn: Turn, tx: Transaction, batch: Batch) -> None:
    await tx.lists.lock(batch.list_id)
    if not await tx.cards.follow(batch.id):
        return
    await tx.outbox.revise(batch.subject, wording.footer(replace(batch, followed=True)))
    if not await _show_batch(tx, batch.list_id, batch.to, batch.rest, batch.under):
        await turn.say(tx, wording.NO_MORE)


async def _show_batch(
    tx: Transaction, list_id: int, to: Recipient, offers: Sequence[Offer], under: str | None
) -> bool:
    out = await ruled_out(tx, list_id)
    fresh = [offer for offer in offers if offer.restaurant_id not in out]
    ids = [offer.restaurant_id for offer in fresh]
    places = {place.id: place for place in await tx.catalogue.restaurants(ids, list_id)}
    fresh = [offer for offer in fresh if offer.restaurant_id in places]
    if not fresh:
        return False
    to = to.model_copy(update={"person_id": None})  # Any member may answer a card.
    cards = [await _card_for(tx, list_id, offer) for offer in fresh[:BATCH_SIZE]]
    for card in cards:
        shown = wording.open_card(card, places[card.restaurant_id])
        await tx.outbox.post(to, shown, subject=card.subject, under=under)
    rest = fresh[BATCH_SIZE:]
    batch = await tx.cards.add_batch(list_id, to, under, [card.id for card in cards], rest)
    await tx.outbox.post(to, wording.footer(batch), subject=batch.subject, under=under)
    return True


async def _card_for(tx: Transaction, list_id: int, offer: Offer) -> Card:
    card = await tx.cards.for_restaurant(list_id, offer.restaurant_id)
    if card is None:
        card = await tx.cards.add(list_id, offer)
    elif card.state != "open":
        card = replace(card, number=None)
    return await opened(tx, replace(card, offer=offer))


async def _tapped_batch(turn: Turn, tx: Transaction) -> Batch:
    batch = await tx.cards.batch(turn.target_id)
    if batch is None or batch.to.chat_id != turn.chat.id:
        raise Refusal(NOT_YOURS)
    turn.require_member(batch.list_id)
    return batch


async def _more(turn: Turn) -> None:
    async with turn.acting() as tx:
        await show_more(turn, tx, await _tapped_batch(turn, tx))


async def _add_all(turn: Turn) -> None:
    async with turn.acting() as tx:
        batch = await _tapped_batch(turn, tx)
        still_open = {card.id: card for card in await tx.cards.of_list(batch.list_id, "open")}
        cards = [still_open[card_id] for card_id in batch.card_ids if card_id in still_open]
        await decide(tx, cards, "yes", turn.here)
        await tx.outbox.revise(batch.subject, wording.footer(batch, offer_all=False))
        if not cards:
            await tx.outbox.post(
                turn.here, wording.ALL_DECIDED, subject=f"all:{batch.id}", once=True
            )


CAPABILITY = Capability(actions=[Action("more", _more), Action("all", _add_all)])
