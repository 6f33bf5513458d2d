"""Acts on typed answers to cards. Each becomes the same resume that a tap would send."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from agent.chat.approvals.proposals import Decided, ProposalKind, confirm, withdraw
from agent.chat.outbox import Posted
from agent.chat.place_refs import DETAILS
from agent.chat.replies import Reply, button, reply
from agent.chat.screen import labelled
from agent.chat.turn import Turn
from agent.discovery.cards import wording
from agent.discovery.cards.batches import decide, restaurant_on
from agent.discovery.cards.decisions import LEAVE
from agent.discovery.cards.repository import Card
from agent.discovery.cards.requests import AnswerCards
from agent.discovery.cards.rules import answer_rule, guess_skips
from agent.discovery.cards.visible_cards import VisibleCards, card_screen_for, load_card_screen
from agent.store import Transaction
from agent.understanding.capability import Capability
from agent.understanding.place_resolver import KnownPlace, PlaceResolver, places_for
from agent.understanding.skills import Skill
from agent.values import Frozen

MIXED_ANSWER = "mixed answer"
RECEIPT_WAIT_SECONDS = 10


class MixedAnswer(Frozen):
    """Proposals rather than cards, so that one reopened meanwhile is not decided unseen."""

    add: tuple[int, ...]
    skip: tuple[int, ...]


async def _answer(turn: Turn, request: AnswerCards) -> None:
    screen, places = await card_screen_for(turn), await places_for(turn)
    if results := _results_among(request.add, screen, places):
        return await _add_results(turn, results)
    add, skip = (_cards_at(each, screen, places) for each in (request.add, request.skip))
    details = [places.resolve(each).only for each in request.details]
    if (
        add is None
        or skip is None
        or None in details
        or not (add or skip or details or request.close)
    ):
        still_open = [card.number or 0 for card in screen.open_among(sorted(screen.cards))]
        return await turn.answer(wording.which_cards(still_open, request.missing))
    async with turn.acting() as tx:
        for place in filter(None, details):
            await turn.press(tx, button("Details", DETAILS, place.ref).data or "", None)
        deciding = await _decide(turn, tx, screen, add, skip, ask_first=request.ask_first)
        if request.close:
            closed = await _close_batch(turn, tx, screen, sparing=deciding)
            await turn.say(tx, reply(wording.BATCH_CLOSED) if closed else wording.NOTHING_OPEN)
    return await _send_receipt(turn, screen, deciding) if deciding else None


async def _read_back(turn: Turn, request: AnswerCards) -> str | None:
    """Closing needs no yes, since it remembers nothing and the cards come back."""
    screen = await card_screen_for(turn)
    skip = _cards_at(request.skip, screen, await places_for(turn))
    return wording.skipping(screen.named(skip)) if skip and not request.ask_first else None


def _cards_at(
    references: Sequence[str], screen: VisibleCards, places: PlaceResolver
) -> list[Card] | None:
    """`None` if any of them is no card."""
    pinned = {place.reference: [place] for place in screen.places.values()}
    by_restaurant = {card.restaurant_id: card for card in screen.cards.values()}
    cards: dict[int, Card] = {}
    for reference in references:
        found = places.resolve(reference) if reference not in pinned else None
        matches: Sequence[KnownPlace] = found.matches if found else pinned[reference]
        if not matches or (found and found.name and len(matches) > 1):
            return None
        for place in matches:
            if (card := by_restaurant.get(place.restaurant_id or 0)) is None:
                return None
            cards[card.id] = card
    return list(cards.values())


def _results_among(
    references: Sequence[str], screen: VisibleCards, places: PlaceResolver
) -> dict[int, Posted]:
    """The search results that these are, if they all are."""
    wanted = {places.resolve(each).only for each in references}
    results = sorted((screen.results or {}).items())
    found = {
        number: message for number, message in results if places.numbered.get(number) in wanted
    }
    return found if len(found) == len(wanted) else {}


async def _add_results(turn: Turn, results: Mapping[int, Posted]) -> None:
    adds = {number: labelled("add", [message]) for number, message in results.items()}
    async with turn.acting() as tx:
        for add in filter(None, adds.values()):
            await turn.press(tx, add.button.data or "", add.message.message_id)
        if without := [number for number, add in adds.items() if add is None]:
            await turn.say(tx, wording.nothing_to_add(without))


async def _decide(
    turn: Turn,
    tx: Transaction,
    screen: VisibleCards,
    add: Sequence[Card],
    skip: Sequence[Card],
    *,
    ask_first: bool,
) -> list[Card]:
    """Gives the cards whose decisions are now on their way."""
    chosen = [*add, *skip]
    add, skip = ([card for card in each if card.state == "open"] for each in (add, skip))
    if not (add or skip):
        if closed := [card for card in chosen if card.state == "closed"]:
            await turn.say(tx, wording.were_closed(screen.places_on(closed)))
        elif chosen:
            await turn.say(tx, wording.already_decided(screen.places_on(chosen)))
        return []
    await _withdraw_read_back(turn, tx)
    if ask_first:
        payload = MixedAnswer(add=_proposals(add), skip=_proposals(skip))
        question = wording.read_back(screen.named(add), screen.named(skip))
        await confirm(tx, turn.here, MIXED_ANSWER, payload, question, list_id=turn.list.id)
        return []
    await decide(tx, add, "yes", turn.here)
    await decide(tx, skip, "no", turn.here)
    return [*add, *skip]


async def _close_batch(
    turn: Turn, tx: Transaction, screen: VisibleCards, sparing: Sequence[Card] = ()
) -> bool:
    if not (screen.batch and screen.open_in_batch):
        return False
    cards = [card for card in screen.open_in_batch if card not in sparing]
    await decide(tx, cards, "no", turn.here, LEAVE)
    await tx.cards.follow(screen.batch.id)
    ended = wording.footer(replace(screen.batch, followed=True), offer_all=False)
    await tx.outbox.revise(screen.batch.subject, ended)
    return True


async def _cancel(turn: Turn, tx: Transaction) -> str | None:
    """ "Cancel" closes a batch only while the talk is still about it."""
    if turn.visitor.list is None:
        return None
    screen = await load_card_screen(turn, tx, await turn.screen(tx))
    since = screen.screen.messages[: screen.messages_since]
    moved_on = screen.results is not None or any(each.reply.progress for each in since)
    if moved_on or not screen.is_nearby or (turn.awaited and since):
        return None
    return wording.BATCH_CLOSED if await _close_batch(turn, tx, screen) else None


async def _withdraw_read_back(turn: Turn, tx: Transaction) -> None:
    """A new answer corrects the last, which a later "yes" must not bring back."""
    for proposal in await tx.proposals.open(turn.list.id, MIXED_ANSWER):
        if proposal.decider_id == turn.person.id:
            await withdraw(tx, proposal.id, wording.ANSWERED_AGAIN)


async def _send_receipt(turn: Turn, screen: VisibleCards, cards: Sequence[Card]) -> None:
    """Say what became of the cards, which may be off screen, once that is a fact.

    Waiting here also holds back this person's next message, so a /list after it is up to date.
    """
    with suppress(TimeoutError):
        async with asyncio.timeout(RECEIPT_WAIT_SECONDS):
            while await _any_open(turn, cards):
                await asyncio.sleep(0.02)
    async with turn.store.transaction() as tx:
        states = {card.id: card.state for card in await tx.cards.of_list(turn.list.id)}
        added, skipped, pending = (
            screen.places_on(card for card in cards if states.get(card.id) == state)
            for state in ("added", "skipped", "open")
        )
        if added or skipped or pending:
            receipt = wording.receipt(added, skipped, pending)
            await turn.say(tx, receipt.offering(turn.list.id) if added else receipt)


async def _any_open(turn: Turn, cards: Sequence[Card]) -> bool:
    async with turn.store.transaction() as tx:
        return await tx.proposals.any_open(_proposals(cards))


def _proposals(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(card.proposal_id for card in cards if card.proposal_id)


async def _apply_mixed(tx: Transaction, decided: Decided) -> Reply:
    answer = decided.proposal.read(MixedAnswer)
    still_open = await tx.cards.of_list(decided.list_id, "open")
    add = [card for card in still_open if card.proposal_id in answer.add]
    skip = [card for card in still_open if card.proposal_id in answer.skip]
    await decide(tx, add, "yes", decided.where)
    await decide(tx, skip, "no", decided.where)
    added, skipped = [[await restaurant_on(tx, card) for card in each] for each in (add, skip)]
    if add:
        return wording.under_way(added, skipped).offering(decided.list_id)
    return wording.under_way(added, skipped) if skip else wording.ALL_DECIDED


CAPABILITY = Capability(
    skills=[
        Skill(
            "answer",
            AnswerCards,
            _answer,
            answer_rule,
            read_back=_read_back,
            guess=guess_skips,
            first_look_at=("add", "skip", "details"),
        )
    ],
    cancellers=[_cancel],
    proposals=[ProposalKind(MIXED_ANSWER, _apply_mixed)],
)
