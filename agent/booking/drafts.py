"""The booking that one person has in hand in one chat."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import Field

from agent.booking.places import BookablePlace
from agent.booking.table_request import PartialBooking, Sitting
from agent.chat.turn import Turn
from agent.language.when import ParsedWhen, Slot
from agent.store import Transaction
from agent.values import Frozen, now

TOPIC = "booking"
SUBJECT = "booking:"
"""How the subject of each of the dialogue's messages begins."""
ANSWER_SKILL = "booking_answer"
KEPT_FOR = timedelta(days=7)
CONTINUED_FOR = timedelta(hours=6)


class PlaceOption(Frozen):
    key: str
    title: str


class BookingDraft(Frozen):
    key: int
    """The event that began it. Its buttons carry this, and so cannot answer for another draft."""
    began: datetime = Field(default_factory=now)
    purpose: Literal["book", "record", "move"] = "book"
    place: BookablePlace | None = None
    options: tuple[PlaceOption, ...] = ()
    """The places, or the bookings to move, that the person's words could mean."""
    ranked: bool = False
    """The options are search results, best first, and the person pointed at none of them."""
    request: PartialBooking = PartialBooking()
    said: tuple[str, ...] = ()
    """Needs, allergies and contact details, as they were typed."""
    change: ParsedWhen | None = None
    """What to do to whichever of the bookings in `options` is picked."""
    was: Sitting | None = None
    """What is being moved."""
    plan_id: int | None = None
    booking_id: int | None = None
    proposal_id: int | None = None

    @property
    def complete(self) -> bool:
        return self.place is not None and self.request.sitting(self.place.zone) is not None

    @property
    def asked_for(self) -> Slot | None:
        return self.request.missing if self.place else None

    @property
    def is_recent(self) -> bool:
        return now() - self.began < CONTINUED_FOR


async def in_hand(turn: Turn, tx: Transaction) -> BookingDraft | None:
    return await turn.recall(tx, TOPIC, BookingDraft)


async def open_draft(turn: Turn) -> BookingDraft | None:
    """The draft, while our question about it or its link is what the person would be answering."""
    if (draft := await turn.recalled(TOPIC, BookingDraft)) is None or turn.awaited == ANSWER_SKILL:
        return draft
    return draft if await spoke_last(turn) else None


async def spoke_last(turn: Turn) -> bool:
    latest = (await turn.current_screen()).messages[:1]
    return any((each.subject or "").startswith(SUBJECT) for each in latest)


async def hold(turn: Turn, tx: Transaction, draft: BookingDraft) -> None:
    await turn.remember(tx, TOPIC, draft, KEPT_FOR)
    await turn.expect(tx, ANSWER_SKILL)


async def put_away(tx: Transaction, chat_id: int, person_id: int) -> None:
    await tx.memory.forget(chat_id, person_id, TOPIC)
