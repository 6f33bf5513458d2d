"""What is stored of cards and of the batches that they came in."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, Protocol

from agent.chat.outbox import Recipient
from agent.domain.restaurants import Offer

CardState = Literal["open", "added", "skipped", "closed"]
SkipReason = Literal["been", "later", "dislike"]

NOT_NOW_LASTS = timedelta(days=90)


@dataclass(frozen=True)
class Card:
    """One restaurant as offered to one list. Each time it opens, it gets a new proposal."""

    id: int
    list_id: int
    offer: Offer
    state: CardState
    number: int | None
    proposal_id: int | None = None
    change_id: int | None = None
    decided_by: int | None = None
    decided_at: datetime | None = None
    reason: SkipReason | None = None

    @property
    def restaurant_id(self) -> int:
        return self.offer.restaurant_id

    @property
    def subject(self) -> str:
        return f"card:{self.id}"

    def rules_out(self, at: datetime) -> bool:
        """Whether its restaurant is not to be offered again. One added and removed is not."""
        if self.state == "skipped" and self.reason == "later" and self.decided_at:
            return at - self.decided_at < NOT_NOW_LASTS
        return self.state in ("added", "skipped")


@dataclass(frozen=True)
class Batch:
    """The cards that one chat was shown together, and the offers that More would bring next."""

    id: int
    list_id: int
    to: Recipient
    under: str | None
    card_ids: Sequence[int]
    rest: Sequence[Offer]
    followed: bool = False

    @property
    def subject(self) -> str:
        return f"batch:{self.id}"


class Cards(Protocol):
    """Writers hold the list's lock, which is what keeps the numbers in order."""

    async def of_list(self, list_id: int, state: CardState | None = None) -> list[Card]: ...

    async def shown_in(self, chat_id: int, list_id: int) -> list[Card]:
        """The cards that a chat has seen under the numbers that they now have."""

    async def get(self, card_id: int) -> Card | None: ...

    async def changed_by(self, change_id: int) -> list[Card]: ...

    async def for_restaurant(self, list_id: int, restaurant_id: int) -> Card | None: ...

    async def add(self, list_id: int, offer: Offer) -> Card: ...

    async def save(self, card: Card) -> None: ...

    async def next_number(self, list_id: int) -> int: ...

    async def restart_numbers(self, list_id: int) -> None: ...

    async def add_batch(
        self,
        list_id: int,
        to: Recipient,
        under: str | None,
        card_ids: Sequence[int],
        rest: Sequence[Offer],
    ) -> Batch: ...

    async def batch(self, batch_id: int) -> Batch | None: ...

    async def follow(self, batch_id: int) -> bool:
        """Mark that a batch's More has been used or dismissed. Only one transaction wins this."""
