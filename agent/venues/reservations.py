"""A party's reservation, its statuses, its guest and its reference."""

import re
import secrets
from datetime import datetime, timedelta
from enum import StrEnum

from agent.text import CleanText
from agent.values import Frozen

# No vowels, C, F, K or N, so that it spells nothing rude; no 0, 1, L, 5 or S, which are misread.
_LETTERS = "BDGHJMPQRTVWXZ"
_DIGITS = "2346789"
_REFERENCE = re.compile(rf"\b[{_LETTERS}]{{3}}-?[{_DIGITS}][{_LETTERS}{_DIGITS}]{{2}}\b", re.I)


class Status(StrEnum):
    REQUESTED = "requested"
    """Too large a party to book by itself; the staff have been asked."""
    WAITING = "waiting"
    HELD = "held"
    """A freed table is kept for a guest from the waitlist, who has yet to answer."""
    BOOKED = "booked"
    SEATED = "seated"
    LEFT = "left"
    NO_SHOW = "no-show"
    CANCELLED = "cancelled"
    REPLACED = "replaced"
    DECLINED = "declined"
    LAPSED = "lapsed"


UNDECIDED = frozenset({Status.REQUESTED, Status.WAITING, Status.HELD})
CONFIRMED = frozenset({Status.BOOKED, Status.SEATED})
OPEN = UNDECIDED | CONFIRMED
AT_TABLE = CONFIRMED | {Status.HELD}

LATE_AFTER = timedelta(minutes=10)


class BookingSource(StrEnum):
    CHAT = "chat"
    PHONE = "phone"
    WALK_IN = "walk-in"


class GuestNeeds(Frozen):
    """In the guest's own words, since the kitchen must not get a paraphrase of an allergy."""

    allergies: tuple[CleanText, ...] = ()
    access: tuple[CleanText, ...] = ()
    occasion: tuple[CleanText, ...] = ()
    seating: tuple[CleanText, ...] = ()
    notes: tuple[CleanText, ...] = ()

    @property
    def all(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(need for _, needs in self for need in needs))

    @property
    def vital(self) -> "GuestNeeds":
        """What the staff must hear of, whether or not it is confirmed."""
        return GuestNeeds(allergies=self.allergies, access=self.access)

    def without(self, known: "GuestNeeds") -> "GuestNeeds":
        said = known.all
        return GuestNeeds(
            **{kind: tuple(each for each in needs if each not in said) for kind, needs in self}
        )

    def plus(self, more: "GuestNeeds") -> "GuestNeeds":
        return GuestNeeds(
            **{kind: tuple(dict.fromkeys(needs + getattr(more, kind))) for kind, needs in self}
        )


class Guest(Frozen):
    name: CleanText = ""
    email: CleanText | None = None
    phone: CleanText | None = None
    wishes: GuestNeeds = GuestNeeds()
    """Their needs, under the name that is stored."""

    def plus(self, more: "Guest") -> "Guest":
        return Guest(
            name=more.name or self.name,
            email=more.email or self.email,
            phone=more.phone or self.phone,
            wishes=self.wishes.plus(more.wishes),
        )

    @property
    def lasting(self) -> "Guest":
        """What will still be true at the next visit, which a birthday will not."""
        needs = self.wishes.but(occasion=(), notes=())
        return Guest(email=self.email, phone=self.phone, wishes=needs)


class TableRequest(Frozen):
    venue_id: int
    starts: datetime
    party: int
    guest: Guest
    source: BookingSource = BookingSource.CHAT
    person_id: int | None = None
    """Whose booking it is; nobody's when the staff took it."""
    chat_id: int | None = None


class StaffBooking(TableRequest):
    """A request with what only the staff can settle."""

    tables: tuple[int, ...] = ()
    length: timedelta | None = None
    is_event: bool = False
    staff_notes: tuple[CleanText, ...] = ()
    reference: str | None = None
    """The one that the guest already has, which is kept unless it is in use."""


class Reservation(TableRequest):
    id: int
    reference: str
    status: Status
    ends: datetime
    tables: tuple[int, ...] = ()
    booked_at: datetime | None = None
    answer_by: datetime | None = None
    """When a request, a place on the waitlist or a hold lapses."""
    replaces: int | None = None
    """The booking that stands until this one, asked for in its place, is booked."""
    card: str | None = None
    """The subject of the one message in the guest's chat that shows it as it stands."""
    offer: str | None = None
    offer_taken: bool = False
    rating: int | None = None
    with_staff: bool = False
    is_event: bool = False
    """A private event, whose name is the guest's. It keeps the tables that it was given."""
    missed_hold: bool = False
    """It is back on the waitlist, and is not offered the table that it let go a second time."""
    staff_notes: tuple[CleanText, ...] = ()
    """Never shown to the guest."""
    unconfirmed_needs: GuestNeeds = GuestNeeds()
    """Stated by the guest, who has not confirmed the read-back."""
    revision: int = 0
    """Goes up with every change that the guest would hear of, which outdates earlier questions."""

    @property
    def deadline(self) -> datetime:
        """Nothing stays undecided once its time has come."""
        return self.answer_by or self.starts

    @property
    def length(self) -> timedelta:
        return self.ends - self.starts

    @property
    def needs(self) -> GuestNeeds:
        return self.guest.wishes.plus(self.unconfirmed_needs)

    @property
    def waits_at_door(self) -> bool:
        return self.status is Status.WAITING and self.source is BookingSource.WALK_IN

    def overlaps(self, other: "Reservation") -> bool:
        return self.starts < other.ends and other.starts < self.ends

    def is_late(self, now: datetime) -> bool:
        return self.status is Status.BOOKED and self.starts + LATE_AFTER <= now < self.ends


class GuestHistory(Frozen):
    """From a guest's other reservations, at any of the group's venues."""

    visits: int = 0
    no_shows: int = 0
    notes: tuple[str, ...] = ()


class StaffConversation(Frozen):
    """A guest's conversation with a venue's staff."""

    id: int
    venue_id: int
    person_id: int
    chat_id: int


def new_reference() -> str:
    """Like `HTR-7B4`: short enough to say on the phone, and never a word or a time."""
    alphabets = [_LETTERS] * 3 + ["-", _DIGITS] + [_LETTERS + _DIGITS] * 2
    return "".join(map(secrets.choice, alphabets))


def take_reference(text: str) -> tuple[str | None, str]:
    """The reference in `text`, however it was typed, and the text without it."""
    found = _REFERENCE.search(text)
    if not found:
        return None, text
    typed = found[0].upper()
    return f"{typed[:3]}-{typed[-3:]}", text.replace(found[0], " ")
