"""The buttons that other capabilities show to start or change a booking."""

import re
from datetime import UTC, datetime
from typing import NamedTuple, Self

from agent.booking.table_request import Sitting
from agent.chat.place_refs import BOOK
from agent.chat.replies import Button, button

ANSWER = "booking"
MOVE = "move"
CALL_OFF = "unbook"
BOOKED_IT = "booked"
WATCH = "watch"
HIDE = "hideplan"
SHARE = "shareplan"
RATE = "howwas"

_TARGET = re.compile(r"([erv])([0-9]{1,18})(?:\.([0-9]{1,4})(?:\.([0-9]{1,8}))?)?")


class BookTarget(NamedTuple):
    """`e12.4`: an entry, restaurant or venue, then perhaps a party (or 0) and a minute."""

    key: str
    party: int | None = None
    starts_at: datetime | None = None

    @classmethod
    def parse(cls, target: str) -> Self | None:
        if not (parts := _TARGET.fullmatch(target)):
            return None
        kind, number, party, minute = parts.groups()
        starts_at = datetime.fromtimestamp(int(minute) * 60, UTC) if minute else None
        return cls(f"{kind}{number}", int(party or 0) or None, starts_at)


def book_place(label: str, key: str, sitting: Sitting | None = None) -> Button:
    when = f".{sitting.party}.{int(sitting.starts_at.timestamp()) // 60}" if sitting else ""
    return button(label, BOOK, key + when)


def book_venue(label: str, venue_id: int, sitting: Sitting | None = None) -> Button:
    return book_place(label, f"v{venue_id}", sitting)


def move_booking(label: str, booking_id: int) -> Button:
    return button(label, MOVE, f"h{booking_id}")
