"""What the staff can ask for. Their requests are called orders.

Every order is one request, which keeps the prompt short and the log's name for them all `staff`.
A new order is a name in `OrderKind`, a row in `handlers.ORDERS` and, to work without a model, a row
in `grammar.VERBS` or `grammar.QUESTIONS`.
"""

from dataclasses import replace
from datetime import datetime
from typing import ClassVar, Literal

from agent.language.times import Mealtime
from agent.language.when import ParsedWhen, Slot, parse_when
from agent.understanding.requests import AsTyped, Request, RulesOnly
from agent.venues.guest_details import details_in, tidy_name
from agent.venues.reservations import Guest
from agent.venues.staff.parsing import SittingEnd, take_end

OrderKind = Literal[
    "help",
    "show",
    "find",
    "allergies",
    "free",
    "report",
    "export",
    "book",
    "book_more",
    "event",
    "walk_in",
    "wait",
    "move",
    "cancel",
    "seat",
    "no_show",
    "left",
    "extend",
    "note",
    "block",
    "unblock",
    "close",
    "hours",
    "reopen",
    "accept",
    "decline",
    "reply",
    "end_chat",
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
    """show: the book of a day or week. find: a guest's booking, number or history. free: tables,
    or the wait. export: bookings as a file. book_more: add to or correct `phone_booking`. event: a
    private one. wait: the door's waitlist. left: a party has gone. extend: a sitting's length.
    note: on a guest, an allergy too. close: days, a meal or hours. hours: set or ask a day's.
    accept: a large party. end_chat: with a guest. leave: stop being a staff chat."""
    venue: str = ""
    to_venue: str = ""
    """for a move to another of ours."""
    guest: str = ""
    """name, reference or "table 4"; for reply, the message's number."""
    when: str = ""
    """days, time, length ("for 3 hours", "by 30 minutes", "until 10"). For move, when, party and
    tables are the new ones."""
    party: int | None = None
    tables: tuple[str, ...] = ()
    """numbers, names or an area."""
    text: AsTyped = ""
    """contact and needs, the note, the reply, or the reason that guests are told."""
    parsed: RulesOnly[ParsedWhen | None] = None
    end: RulesOnly[SittingEnd | None] = None
    details: RulesOnly[Guest | None] = None
    code: RulesOnly[str | None] = None
    """The operator's, which makes this chat the staff's."""
    is_a_guess: RulesOnly[bool] = False
    """Only the party was understood, so it is shown and nothing is done."""

    def parsed_when(
        self, local_now: datetime, asked: Slot | None = None, meal: Mealtime | None = None
    ) -> ParsedWhen:
        when = self.parsed
        if when is None:
            _, starts = take_end(self.when, spans=True)
            when = parse_when(starts, local_now, asked=asked, meal=meal)
        return when if self.party is None else replace(when, parties=(self.party,))

    @property
    def sitting_end(self) -> SittingEnd | None:
        return self.end or take_end(self.when, spans=True)[0]

    @property
    def new_guest(self) -> Guest:
        return Guest(name=tidy_name(self.guest)).plus(self.details or details_in(self.text))


class PhoneBookingAnswer(StaffOrder):
    """More of the phone booking in hand."""

    examples = ("under Ruiz", "4 people", "make it 8:30")
    order: OrderKind = "book_more"
