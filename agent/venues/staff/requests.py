"""What the staff ask of the book.

Every order is one request, which keeps the prompt short and the log's name for them all `staff`.
A new order is a name in `OrderKind`, a row in `handlers.ORDERS` and, to work without a model, a row
in `rules.GRAMMAR`.
"""

from dataclasses import replace
from datetime import datetime
from typing import ClassVar, Literal

from agent.language.times import Meal
from agent.language.when import ParsedWhen, Slot, parse_when
from agent.understanding.requests import AsTyped, Request, RulesOnly
from agent.venues.guest_details import details_in, tidy_name
from agent.venues.reservations import Guest

OrderKind = Literal[
    "help",
    "show",
    "book",
    "book_more",
    "walk_in",
    "move",
    "cancel",
    "seat",
    "no_show",
    "left",
    "block",
    "unblock",
    "close",
    "reopen",
    "accept",
    "decline",
    "reply",
    "leave",
]


class StaffOrder(Request):
    """Keep the book: bookings, walk-ins, tables and closures.

    This is the staff's chat, so prefer it for any guest's booking.
    """

    examples: ClassVar[tuple[str, ...]] = (
        "tonight",
        "phone booking Ruiz, 4 tomorrow at 8",
        "walk-in 3",
        "Ruiz has arrived",
        "block table 3 from 6 to 8pm",
    )
    order: OrderKind = "help"
    """show: a day's book. book_more: add to or correct `phone_booking`. left: a party has gone.
    close: a day. accept: a large party. leave: stop being a staff chat."""
    venue: str = ""
    guest: str = ""
    """name, reference or "table 4"; for reply, the message's number."""
    when: str = ""
    """day, time or span. For move, when, party and tables are the new ones."""
    party: int | None = None
    tables: tuple[int, ...] = ()
    text: AsTyped = ""
    """contact and needs, or the reply."""
    parsed: RulesOnly[ParsedWhen | None] = None
    details: RulesOnly[Guest | None] = None
    code: RulesOnly[str | None] = None
    """The operator's, which makes this chat the staff's."""

    def parsed_when(
        self, local_now: datetime, asked: Slot | None = None, meal: Meal | None = None
    ) -> ParsedWhen:
        when = self.parsed
        if when is None:
            when = parse_when(self.when, local_now, asked=asked, meal=meal)
        return when if self.party is None else replace(when, parties=(self.party,))

    @property
    def new_guest(self) -> Guest:
        return Guest(name=tidy_name(self.guest)).plus(self.details or details_in(self.text))


class PhoneBookingAnswer(StaffOrder):
    """More of the phone booking in hand."""

    examples = ("under Ruiz", "4 people", "make it 8:30")
    order: OrderKind = "book_more"
