"""What a person can ask about tables."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import ClassVar

from agent.booking.table_request import PartialBooking
from agent.language import formatting
from agent.language.when import ParsedWhen
from agent.understanding.requests import AsTyped, PlaceReference, Request, RulesOnly


def _says_same(phrase: str) -> bool:
    return "same" in phrase.lower().split()


class TableDetails(Request):
    """A model gives phrases, and a rule gives what it has already parsed."""

    place: PlaceReference = ""
    day: str = ""
    time: str = ""
    party: str = ""
    needs: AsTyped = ""
    parsed: RulesOnly[ParsedWhen | None] = None

    def when(self, so_far: PartialBooking, now: datetime) -> ParsedWhen:
        """The day, time and party. A phrase that cannot be read becomes a problem to report."""
        if self.parsed is not None:
            return self.parsed
        day, at, party = ("" if _says_same(e) else e for e in (self.day, self.time, self.party))
        clock = f"at {at}" if at[:1].isdigit() and ":" in at else at
        when = so_far.parse_reply(
            ", ".join(filter(None, (day, clock))), now, "time" if at else "day"
        )
        heads = so_far.parse_reply(party, now, "party")
        unread = [
            formatting.unread(phrase, slot)
            for phrase, slot, found in (
                (day, "day", when.days or when.shift),
                (at, "time", when.times or when.shift or when.meal),
                (party, "party size", heads.parties or heads.party_change),
            )
            if phrase and not found
        ]
        return replace(
            when,
            parties=heads.parties,
            party_change=heads.party_change,
            problems=(*when.problems, *heads.problems) or tuple(unread),
            rest="",
        )


class BookTable(TableDetails):
    """Get a table.

    Continues or corrects `booking_in_hand`: give only what is new. party: "4", "2 more".
    needs: allergies, seating, occasion, contact details.
    """

    examples: ClassVar[tuple[str, ...]] = (
        "a table for two on Friday at 8",
        "can you get us into Juniper tomorrow night?",
        "I need a reservation for six people at 7pm",
        "reserve a spot for 4 at an Italian restaurant",
        "book the second one",
    )
    kind: str = ""
    """Sort of place, if none is named."""
    separate: bool = False
    """Unrelated to `booking_in_hand`."""
    implied: RulesOnly[bool] = False
    """No word pointed at `place`: it is only what the talk was about."""
    same: RulesOnly[bool] = False

    @property
    def is_as_before(self) -> bool:
        """It says "same time" or the like."""
        return self.same or any(map(_says_same, (self.day, self.time, self.party)))


class AnswerBooking(BookTable):
    """Answer a question about the table in hand."""

    examples = (
        "Friday at 8",
        "make it six people",
        "how about 7:30 instead",
        "there'll be 4 of us",
    )
    gives_up: RulesOnly[bool] = False
    no_luck: RulesOnly[bool] = False
    """The restaurant had no table at that time."""


class RecordBooking(TableDetails):
    """Note a table that you booked yourself.

    As after the bot's link; give only what differs from it.
    """

    examples = ("I booked it", "we got a table at 8:15", "I reserved Juniper for Friday at 7 for 4")
    needs: RulesOnly[str] = ""


class ShowBookings(Request):
    """See your bookings."""

    examples = (
        "what have we got booked?",
        "do I have a reservation on Friday?",
        "can you confirm my reservation at Juniper",
        "when is our table?",
    )
    place: RulesOnly[str] = ""
    on: RulesOnly[str] = ""


class ChangeBooking(TableDetails):
    """Move, resize or cancel a table that you have booked.

    `place` and `on` (its present day) say which of `booked`; day, time and party are new.
    """

    examples = (
        "move Friday's dinner to 8",
        "cancel my reservation at Juniper",
        "something came up, we can't make it",
        "can we add 2 more people?",
        "I no longer need the table",
    )
    on: str = ""
    cancel: bool = False


class KeepPrivate(Request):
    """Hide a plan from the other members."""

    examples = ("it's a surprise", "keep it private", "don't tell him")
    place: PlaceReference = ""
    private: RulesOnly[bool] = True
    books_too: RulesOnly[bool] = False
    """The same message makes a booking, so no earlier one is meant."""
    by_itself: RulesOnly[bool] = False
    """The message asks nothing else."""

    def covers(self, other: Request) -> bool:
        return True


@dataclass(frozen=True)
class Outing:
    days: tuple[date, ...]
    times: tuple[time, ...]
    party: int
    rest: str = ""


class PlanDateNight(Request):
    """Three untried places from your list, with times."""

    examples = (
        "plan a date night in the next month, Thursday or Friday, 7 to 8",
        "organise a night out for us next week",
        "set up a Thai date night",
    )
    when: str = ""
    """Days, times, party."""
    kind: str = ""
    outing: RulesOnly[Outing | None] = None


class RateMeal(Request):
    """Answer the bot's "How was it?", out of 5."""

    examples = ("4/5, get the oysters", "it was lovely", "we didn't go")
    rating: float | None = None
    note: AsTyped = ""
    stayed_home: bool = False
