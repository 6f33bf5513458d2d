"""What the venues need of the database. Every call is part of the caller's transaction."""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import Protocol

from agent.domain.venues import Listing, SpecialDay, Venue
from agent.venues.occupancy import Occupancy, TableSitting
from agent.venues.report import HourCovers, ReportCounts
from agent.venues.reservations import (
    GuestHistory,
    Reservation,
    StaffConversation,
    Status,
    TableRequest,
)


class Venues(Protocol):
    async def all(self) -> list[Venue]: ...

    async def get(self, venue_id: int) -> Venue | None: ...

    async def lock(self, venue_id: int) -> Venue | None:
        """The venue, whose reservations nobody else may then change until this transaction ends."""

    async def lock_all(self) -> list[Venue]:
        """Every venue; nobody else may add or change one until this transaction ends."""

    async def menus(self, venue_id: int | None = None) -> dict[int, tuple[str, ...]]: ...

    async def revision(self) -> int:
        """A number that changes whenever a venue is added, changed or removed; 0 with none."""

    async def add(self, listing: Listing) -> Venue: ...

    async def update(self, venue_id: int, listing: Listing) -> None: ...

    async def name_branch(self, venue_id: int, branch: str | None) -> None: ...

    async def remove_samples(self) -> None: ...

    async def remove(self, venue_id: int) -> None:
        """With its reservations, past ones too."""

    async def set_special_days(self, venue_id: int, days: Sequence[SpecialDay]) -> None: ...

    async def clear_special_days(self, venue_id: int, days: Sequence[date]) -> None: ...


class Occupancies(Protocol):
    async def between(
        self, venues: Sequence[Venue], start: datetime, end: datetime
    ) -> list[Occupancy]:
        """Each venue's occupancy, with every sitting that overlaps that time."""

    async def for_one_sitting(
        self, venues: Sequence[Venue], starts: Sequence[datetime]
    ) -> list[Occupancy]:
        """Only which tables are taken during a sitting from each venue's time."""

    async def blocks(self, venue_id: int, ending_after: datetime) -> list[TableSitting]: ...

    async def block(self, venue_id: int, sitting: TableSitting) -> None: ...

    async def unblock(self, venue_id: int, sitting: TableSitting) -> list[TableSitting]:
        """Remove and return the table's blocks that overlap that time."""


class Reservations(Protocol):
    async def add(
        self, request: TableRequest, status: Status, ends: datetime, reference: str
    ) -> Reservation | None:
        """A reservation with no table yet, or `None` if the reference is in use."""

    async def save(self, *reservations: Reservation) -> None:
        """Write them with their sittings, so that they may swap tables among themselves."""

    async def show_on(self, reservation_id: int, card: str) -> None: ...

    async def get(self, reservation_id: int) -> Reservation | None: ...

    async def by_reference(self, reference: str) -> Reservation | None: ...

    async def find(
        self,
        statuses: Collection[Status],
        *,
        venue_ids: Collection[int] | None = None,
        person_id: int | None = None,
        ending_after: datetime | None = None,
        starting_before: datetime | None = None,
    ) -> list[Reservation]:
        """In order of time, then of asking."""

    async def latest_of(
        self, guest: str, venue_ids: Collection[int], most: int
    ) -> list[Reservation]:
        """Of any age and status, the newest first, by part of a name or by a phone number."""

    async def offers_mentioned(self, person_id: int) -> set[str]: ...

    async def give_to(self, reservation_id: int, person_id: int, chat_id: int) -> None:
        """Make a booking that the staff took this person's own."""

    async def histories(
        self, reservation_ids: Collection[int], now: datetime
    ) -> dict[int, GuestHistory]:
        """A guest is known by their chat account, phone number or email address, never by name."""

    async def forget_the_deleted(self, now: datetime) -> None:
        """Take the name off past bookings whose guests have deleted their data."""


class Staff(Protocol):
    async def add_code(self, digest: str, venue_ids: Sequence[int], expires: datetime) -> None: ...

    async def enrol(self, digest: str, chat_id: int, now: datetime) -> list[int]:
        """Spend the code; return the venues that it gave the chat, if it was good."""

    async def leave(self, chat_id: int) -> None: ...

    async def dismiss_from(self, venue_ids: Sequence[int]) -> None:
        """Those venues' staff chats, and any code for them that is still unspent."""

    async def venues_of(self, chat_id: int) -> list[int]: ...

    async def chats_of(self, venue_id: int) -> list[int]: ...

    async def open_conversation(
        self, venue_id: int, person_id: int, chat_id: int
    ) -> StaffConversation:
        """The same one however often the guest writes."""

    async def conversation(self, conversation_id: int) -> StaffConversation | None: ...

    async def conversations_at(self, venue_ids: Collection[int]) -> list[StaffConversation]: ...


class Enquiries(Protocol):
    """Guests' attempts to book, which the report is counted from."""

    async def note(self, person_id: int, venue_id: int, began: datetime, now: datetime) -> None:
        """Begin an enquiry, unless this continues one."""

    async def settle(self, person_id: int, reservation: Reservation, now: datetime) -> None: ...

    async def needed_staff(self, person_id: int, now: datetime) -> None: ...

    async def counts(
        self, venue_ids: Collection[int], since: datetime, until: datetime, *, is_past: bool = False
    ) -> ReportCounts:
        """Unless the period `is_past`, offers count on the bookings still to come as well."""

    async def covers(
        self, venue_ids: Collection[int], since: datetime, until: datetime
    ) -> list[HourCovers]:
        """Of the parties that came, by the hour at which they were due."""


class VenueRepositories(Protocol):
    @property
    def venues(self) -> Venues: ...

    @property
    def occupancies(self) -> Occupancies: ...

    @property
    def reservations(self) -> Reservations: ...

    @property
    def staff(self) -> Staff: ...

    @property
    def enquiries(self) -> Enquiries: ...
