"""What the booking dialogue needs of the restaurants whose tables we keep ourselves."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import Protocol

from agent.booking.table_request import Sitting
from agent.chat.turn import Turn
from agent.store import Transaction
from agent.values import Frozen


class HouseVenue(Frozen):
    id: int
    name: str
    title: str
    """The name, with whatever tells this branch from others of that name."""
    timezone: str
    sample: bool = False


class HouseBooking(Frozen):
    id: int
    venue: HouseVenue
    sitting: Sitting
    reference: str
    standing: str
    """For its line in /bookings: "booked", "on the waitlist"."""


class HouseRequest(Frozen):
    venue_id: int
    sitting: Sitting
    began: datetime
    said: tuple[str, ...] = ()
    """Each message of the dialogue as it was typed, but for the venue's name."""
    changes: int | None = None
    """The booking that this one should replace. Whose it is has been checked only by `bookings`."""


class Houses(Protocol):
    """Calls that take a `tx` run inside the turn's one transaction, and say their own replies."""

    async def venues(self, tx: Transaction) -> Sequence[HouseVenue]: ...

    async def free_times(
        self, tx: Transaction, venue_id: int, day: date, party: int | None
    ) -> Sequence[time]:
        """On the venue's clock, to offer as answers. Unknown `party` means any table."""

    def minds(self, text: str) -> bool:
        """Whether these words belong to the booking in hand, as an allergy or a phone number do."""

    def without_details(self, text: str) -> str:
        """The text without what it `minds`, so that "2 are vegan" is never read as a party."""

    async def take(self, turn: Turn, tx: Transaction, request: HouseRequest) -> None:
        """Take over a complete request. A correction comes here again, in place of the last."""

    async def bookings(self, turn: Turn, tx: Transaction) -> Sequence[HouseBooking]:
        """This person's own that are still to come."""

    async def cancel(self, turn: Turn, tx: Transaction, booking_id: int) -> None:
        """Ask whether to cancel one of this person's `bookings`."""
