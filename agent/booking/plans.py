"""A plan is a table that a person books elsewhere. We only ever have their word for it."""

from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from typing import Protocol
from uuid import UUID

from agent.booking.advice import HEAD_START
from agent.booking.places import BookablePlace
from agent.booking.table_request import Sitting
from agent.chat.access.people import Chat
from agent.language.days import DAY, NIGHT_ENDS_HOUR
from agent.values import Frozen

MID_MORNING = time(10)
SHORT_NOTICE = timedelta(hours=2)
TOO_SOON_TO_FORGET = timedelta(hours=4)


class PlanStage(StrEnum):
    OFFERED = "offered"
    """We gave the link; nothing is booked."""
    WATCHED = "watched"
    """Nothing is booked, and we are to say when its tables open."""
    BOOKED = "booked"
    CANCELLED = "cancelled"
    OVER = "over"


UNBOOKED = frozenset({PlanStage.OFFERED, PlanStage.WATCHED})


class Plan(Frozen):
    id: int
    list_id: int
    person_id: int | None
    chat_id: int | None
    place: BookablePlace
    sitting: Sitting
    stage: PlanStage
    revision: int
    """Goes up when the place, time or party changes, which outdates earlier buttons."""
    calendar_uid: UUID
    private: bool = False
    """Kept from everyone but the person who arranged it."""

    def is_seen_in(self, chat: Chat) -> bool:
        return not self.private or (chat.person_id is not None and chat.person_id == self.person_id)

    @property
    def subject(self) -> str:
        """Of the messages that hand this revision over to the restaurant."""
        return f"booking:plan:{self.id}.{self.revision}"

    @property
    def evening(self) -> date:
        """A table in the small hours belongs to the night before."""
        return (self.sitting.local - timedelta(hours=NIGHT_ENDS_HOUR)).date()

    def remind_at(self, now: datetime) -> datetime | None:
        """The morning before, while cancelling is usually still free; else shortly before."""
        day_before = self._mid_morning(self.evening - DAY)
        if day_before > now:
            return day_before
        starts_at = self.sitting.starts_at
        return starts_at - SHORT_NOTICE if starts_at - now > TOO_SOON_TO_FORGET else None

    @property
    def morning_after(self) -> datetime:
        return self._mid_morning(self.evening + DAY)

    def watch_at(self, now: datetime) -> datetime | None:
        """Just before its tables open, if a source says when and that is still to come."""
        opens = self.place.advice.tables_open(self.sitting) if self.place.advice else None
        return opens - HEAD_START if opens and opens - HEAD_START > now else None

    def _mid_morning(self, day: date) -> datetime:
        return datetime.combine(day, MID_MORNING, self.place.zone).astimezone(UTC)


class Plans(Protocol):
    async def offer(
        self, list_id: int, person_id: int, chat_id: int, place: BookablePlace, sitting: Sitting
    ) -> Plan: ...

    async def lock(self, plan_id: int) -> Plan | None:
        """The plan, with other writers held off until this transaction ends."""

    async def save(self, plan: Plan) -> None: ...

    async def ahead(self, list_id: int, of: datetime, viewer: int | None = None) -> list[Plan]:
        """The list's plans from then on that are neither cancelled nor over, soonest first.

        Private ones are left out, except the `viewer`'s: the person whose own chat will show them.
        """

    async def forget_before(self, moment: datetime) -> None: ...
