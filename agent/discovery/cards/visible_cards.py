"""The cards that a typed answer can be about, and how plainly it is."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from agent.chat.outbox import Posted
from agent.chat.place_refs import PlaceRef
from agent.chat.replies import parse_id
from agent.chat.screen import Screen
from agent.chat.turn import Turn
from agent.discovery.cards.repository import Batch, Card
from agent.language.yes_no import is_firm
from agent.store import Transaction
from agent.understanding.place_resolver import KnownPlace

NEARBY = 5
"""How many messages may follow a batch before a bare "yes" or "2" is read back."""

_SHOWS_NUMBERS = re.compile(r"(?m)^1\. ")


@dataclass(frozen=True)
class VisibleCards:
    screen: Screen
    cards: Mapping[int, Card]
    places: Mapping[int, KnownPlace]
    batch: Batch | None
    messages_since: int
    """Those after the batch."""
    results: Mapping[int, Posted] | None
    """Something else with numbers that came after the cards: a search's results, or a poll."""

    @property
    def shown(self) -> list[int]:
        numbers = {card.id: number for number, card in self.cards.items()}
        return [numbers[i] for i in self.batch.card_ids if i in numbers] if self.batch else []

    @property
    def is_nearby(self) -> bool:
        return self.batch is not None and self.messages_since <= NEARBY

    @property
    def open_in_batch(self) -> list[Card]:
        return self.open_among(self.shown)

    @property
    def replies_elsewhere(self) -> bool:
        replied_to = self.screen.replied_to
        return replied_to is not None and _id_in(replied_to, "batch") is None

    def is_plainly_for_the_batch(self, yes: str) -> bool:
        if self.screen.replied_to:
            return True
        # An "ok" after choosing some cards means "that's all", and not "the rest too".
        untouched = self.messages_since == 0 and len(self.open_in_batch) == len(self.shown)
        return (self.is_nearby if is_firm(yes) else untouched) and self.screen.question is None

    def open_among(self, numbers: Iterable[int]) -> list[Card]:
        return [self.cards[n] for n in numbers if self.cards[n].state == "open"]

    def places_on(self, cards: Iterable[Card]) -> list[KnownPlace]:
        return [self.places[card.number or 0] for card in cards]

    def named(self, cards: Iterable[Card]) -> list[str]:
        return [place.name for place in self.places_on(cards)]


async def card_screen_for(turn: Turn) -> VisibleCards:
    """Call it outside a transaction. It loads once for a request."""
    return await turn.once(_load)


async def _load(turn: Turn) -> VisibleCards:
    screen = await turn.current_screen()
    async with turn.store.transaction() as tx:
        return await load_card_screen(turn, tx, screen)


async def load_card_screen(turn: Turn, tx: Transaction, screen: Screen) -> VisibleCards:
    seen = {c.restaurant_id: c for c in await tx.cards.shown_in(turn.chat.id, turn.list.id)}
    places = await tx.catalogue.restaurants(list(seen), turn.list.id) if seen else []
    cards = {seen[place.id].number or 0: seen[place.id] for place in places}
    known = {
        seen[each.id].number or 0: KnownPlace(each.name, PlaceRef("restaurant", each.id), each.id)
        for each in places
    }
    replied_to, messages = screen.replied_to, screen.messages
    if replied_to and _id_in(replied_to, "batch"):
        messages = [replied_to]
    for since, message in enumerate(messages):
        batch_id = _id_in(message, "batch")
        batch = await tx.cards.batch(batch_id) if batch_id else None
        if batch and batch.list_id == turn.list.id:
            return VisibleCards(screen, cards, known, batch, since, _later_numbering(messages))
    return VisibleCards(screen, cards, known, None, len(messages), _later_numbering(messages))


def _later_numbering(messages: Sequence[Posted]) -> dict[int, Posted] | None:
    """The newest numbering, unless it is the cards'. A poll's is empty, being in one message."""
    run: dict[int, Posted] = {}
    for message in messages:
        number = message.reply.number
        if _id_in(message, "card") or (number and run and number >= min(run)):
            break
        if number:
            run[number] = message
        elif _SHOWS_NUMBERS.search(message.reply.text):
            return run
    return run or None


def _id_in(message: Posted, kind: str) -> int | None:
    its_kind, _, number = (message.subject or "").partition(":")
    return parse_id(number) if its_kind == kind else None
