"""Acts on typed answers to cards. Each becomes the same resume that a tap would send."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from agent.approval.proposals import Decided, ProposalKind, confirm, withdraw
from agent.chat.basics import press
from agent.chat.capability import Capability, Skill
from agent.chat.outbox import Posted
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.chat.typed import labelled
from agent.discovery.cards import wording
from agent.discovery.cards.answers import UNCLEAR, Answer
from agent.discovery.cards.dealing import decide, restaurant_on, show_more
from agent.discovery.cards.deciding import LEAVE
from agent.discovery.cards.details import details_of
from agent.discovery.cards.records import Batch, Card
from agent.discovery.cards.table import Table, table_for
from agent.language.yes_no import parse_yes_no
from agent.patterns import regex
from agent.store import Transaction
from agent.text import fold
from agent.values import Frozen

MIXED_ANSWER = "mixed answer"
RECEIPT_WAIT_SECONDS = 10
_DECIDING = regex(r"(?i)\b(add|skip)\b")
_MORE = {"more", "next", "show more", "show me more", "more please", "next batch", "keep going"}


class MixedAnswer(Frozen):
    """Proposals rather than cards, so that one reopened meanwhile is not decided unseen."""

    add: tuple[int, ...]
    skip: tuple[int, ...]


async def _is_answer(turn: Turn) -> bool:
    async with turn.store.transaction() as tx:
        table = await table_for(turn, tx)
    if parse_yes_no(turn.words):
        return table.rivals is None and bool(table.open_among(table.shown))
    if fold(turn.words) in _MORE:
        return table.rivals is None and table.batch is not None
    answer = table.read(turn.words)
    if answer and answer.by_name and turn.command == "add":
        return False  # That is the command's own job.
    if answer and (table.rivals is not None or (turn.awaited and not table.is_nearby)):
        # The numbers are something else's, unless the words plainly decide a place.
        return not answer.details and _DECIDING.search(turn.words) is not None
    return answer is not None


async def _answer(turn: Turn) -> None:
    async with turn.acting() as tx:
        table = await table_for(turn, tx)
        deciding = await _act(turn, tx, table)
    if deciding:
        await _send_receipt(turn, table, deciding)


async def _act(turn: Turn, tx: Transaction, table: Table) -> list[Card]:
    """Do what the answer says, and give the cards whose decisions are now on their way."""
    batch, role = table.batch, parse_yes_no(turn.words)
    if batch and fold(turn.words) in _MORE:
        await (turn.say(tx, wording.NO_MORE) if batch.followed else show_more(turn, tx, batch))
    elif batch and role == "no":
        await _close(turn, tx, table, batch)
    elif role == "yes":
        is_plain = table.is_plainly_for_the_batch(turn.words)
        return await _act_on_cards(turn, tx, table, Answer(add=table.shown), is_plain=is_plain)
    else:
        answer, rivals = table.read(turn.words) or UNCLEAR, table.rivals or {}
        if answer.add and not answer.mixed and rivals.keys() >= {*answer.add}:
            await _add_results(turn, tx, {number: rivals[number] for number in answer.add})
        else:
            is_plain = table.is_nearby or _DECIDING.search(turn.words) is not None
            is_plain &= rivals.keys().isdisjoint([*answer.add, *answer.skip])
            return await _act_on_cards(turn, tx, table, answer, is_plain=is_plain)
    return []


async def _close(turn: Turn, tx: Transaction, table: Table, batch: Batch) -> None:
    await decide(tx, table.open_among(table.shown), "no", turn.here, LEAVE)
    await tx.cards.follow(batch.id)
    ended = wording.footer(replace(batch, followed=True), offer_all=False)
    await tx.outbox.revise(batch.subject, ended)
    await turn.say(tx, wording.BATCH_CLOSED)


async def _add_results(turn: Turn, tx: Transaction, results: Mapping[int, Posted]) -> None:
    """After a search, the numbers are its results', and each has an Add of its own."""
    adds = {number: labelled("add", [message]) for number, message in results.items()}
    for add in filter(None, adds.values()):
        await press(turn, tx, add.button.data or "", add.message.message_id)
    if without := [number for number, add in adds.items() if add is None]:
        await turn.say(tx, wording.nothing_to_add(without))


async def _act_on_cards(
    turn: Turn, tx: Transaction, table: Table, answer: Answer, *, is_plain: bool
) -> list[Card]:
    numbers = [*answer.add, *answer.skip, *answer.details]
    missing = [number for number in numbers if number not in table.cards]
    if answer.unclear or missing or not numbers:
        still_open = [card.number or 0 for card in table.open_among(sorted(table.cards))]
        await turn.say(tx, wording.which_cards(still_open, missing))
        return []
    add, skip = table.open_among(answer.add), table.open_among(answer.skip)
    if answer.details:
        for number in answer.details:
            place = await restaurant_on(tx, table.cards[number])
            await turn.say(tx, details_of(place, turn.list))
    elif not (add or skip):
        await turn.say(tx, wording.already_decided([table.names[number] for number in numbers]))
    elif answer.mixed or not is_plain:
        payload = MixedAnswer(add=_proposals(add), skip=_proposals(skip))
        question = wording.read_back(table.named(add), table.named(skip))
        await _withdraw_read_back(turn, tx)
        await confirm(tx, turn.here, MIXED_ANSWER, payload, question, list_id=turn.list.id)
    else:
        await _withdraw_read_back(turn, tx)
        await decide(tx, add, "yes", turn.here)
        await decide(tx, skip, "no", turn.here)
        return [*add, *skip]
    return []


async def _withdraw_read_back(turn: Turn, tx: Transaction) -> None:
    """A new answer corrects the last, which a later "yes" must not bring back."""
    for proposal in await tx.proposals.open(turn.list.id, MIXED_ANSWER):
        if proposal.decider_id == turn.person.id:
            await withdraw(tx, proposal.id, wording.ANSWERED_AGAIN)


async def _send_receipt(turn: Turn, table: Table, cards: Sequence[Card]) -> None:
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
            table.named(card for card in cards if states.get(card.id) == state)
            for state in ("added", "skipped", "open")
        )
        if added or skipped or pending:
            await turn.say(tx, wording.receipt(added, skipped, pending))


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
    added, skipped = [[(await restaurant_on(tx, c)).name for c in each] for each in (add, skip)]
    return wording.under_way(added, skipped) if add or skip else wording.ALL_DECIDED


CAPABILITY = Capability(
    skills=[Skill("answer", _answer, _is_answer, first_look_at=("add", "skip", "details", "more"))],
    proposals=[ProposalKind(MIXED_ANSWER, _apply_mixed)],
)
