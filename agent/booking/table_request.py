"""A request for a table as it is filled in, message by message, and the rules that check it."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime

from agent.language import formatting
from agent.language.days import WEEK
from agent.language.times import Mealtime
from agent.language.when import ParsedWhen, Slot, calendar_day, parse_when
from agent.values import Frozen

LARGEST_PARTY = 100
FURTHEST_AHEAD = timedelta(days=366)
NEARBY_HOURS = 2
NEARBY_HEADS = 2


class Sitting(Frozen):
    """A complete request: when, and for how many."""

    starts_at: AwareDatetime
    timezone: str
    party: int

    @property
    def local(self) -> datetime:
        """On the restaurant's own clock."""
        return self.starts_at.astimezone(ZoneInfo(self.timezone))

    @property
    def read_back(self) -> str:
        """`Friday, March 8 at 7:30 pm for 4`."""
        return f"{formatting.moment(self.local)} for {self.party}"


class PartialBooking(Frozen):
    """Each part holds its fair readings: none is a gap, one is settled, more is a question."""

    days: tuple[date, ...] = ()
    times: tuple[time, ...] = ()
    parties: tuple[int, ...] = ()
    night: bool = False
    meal: Mealtime | None = None
    loose_number: int | None = None
    fold: int | None = None
    """Which of the two, at an hour that comes twice because the clocks go back."""

    @classmethod
    def like(cls, sitting: Sitting) -> Self:
        local = sitting.local
        return cls(
            days=(local.date(),), times=(local.time(),), parties=(sitting.party,), fold=local.fold
        )

    @property
    def missing(self) -> Slot | None:
        if len(self.days) != 1:
            return "day"
        if len(self.times) != 1:
            return "time"
        return "party" if len(self.parties) != 1 else None

    def parse_reply(
        self, text: str, now: datetime, asked: Slot | None = None, names: Iterable[str] = ()
    ) -> ParsedWhen:
        return parse_when(text, now, asked=asked, names=names, meal=self.meal, night=self.night)

    def moment(self, day: date, at: time, zone: ZoneInfo) -> datetime:
        on = calendar_day(day, at, night=self.night)
        return datetime.combine(on, at, zone).replace(fold=self.fold or 0)

    def comes_twice(self, zone: ZoneInfo) -> bool:
        if self.fold is not None or self.missing in ("day", "time"):
            return False
        moment = self.moment(self.days[0], self.times[0], zone)
        return moment.utcoffset() != moment.replace(fold=1).utcoffset()

    def sitting(self, zone: ZoneInfo) -> Sitting | None:
        """The request once nothing is left to ask."""
        if self.missing or self.loose_number is not None or self.comes_twice(zone):
            return None
        starts_at = self.moment(self.days[0], self.times[0], zone).astimezone(UTC)
        return Sitting(starts_at=starts_at, timezone=zone.key, party=self.parties[0])


class CheckedBooking(NamedTuple):
    request: PartialBooking
    """Without whatever was refused, so that only that part is asked for again."""
    refusals: tuple[str, ...]


def amended(request: PartialBooking, parsed: ParsedWhen, now: datetime) -> PartialBooking:
    """The request after one more message. What the message leaves unsaid stands."""
    request = request.but(loose_number=None, meal=parsed.meal or request.meal)
    if parsed.days:
        days = _nearest(parsed.days, request.days) if parsed.in_any_week else parsed.days
        request = request.but(days=days, night=parsed.night, fold=None)
    if parsed.times:
        times = _meant(parsed.times, request.times)
        request = request.but(times=times, night=parsed.night or request.night, fold=None)
    if parsed.parties:
        request = request.but(parties=parsed.parties)
    elif parsed.party_change:
        request = request.but(parties=tuple(n + parsed.party_change for n in request.parties))
    if parsed.shift:
        request = _shifted(request, parsed.shift)
    if parsed.loose_number is not None:
        request = _with_number(request, parsed.loose_number, now)
    return request


def checked(request: PartialBooking, now: datetime, zone: ZoneInfo) -> CheckedBooking:
    """Drop the readings that cannot be, and refuse a part that has none left."""
    refusals = []
    parties = tuple(size for size in request.parties if 1 <= size <= LARGEST_PARTY)
    if request.parties and not parties:
        refusals.append(formatting.impossible_party(request.parties[0], LARGEST_PARTY))
    today = now.astimezone(zone).date()
    days = tuple(
        day
        for day in request.days
        if today <= calendar_day(day, min(request.times, default=time(12)), night=request.night)
        and day <= today + FURTHEST_AHEAD
    )
    if request.days and not days:
        refusals.append(formatting.impossible_day(request.days[0], today))
    times = request.times
    if len(days) == 1:
        faults = {at: _fault(request.moment(days[0], at, zone), now) for at in times}
        times = tuple(at for at, fault in faults.items() if not fault)
        refusals += [] if times else [fault for fault in faults.values() if fault][:1]
    return CheckedBooking(request.but(days=days, times=times, parties=parties), tuple(refusals))


def as_hour(request: PartialBooking, count: int, now: datetime) -> tuple[time, ...]:
    """The readings of a plain number as a time, in the light of the meal and time in hand."""
    return _meant(request.parse_reply(f"at {count}", now).times, request.times)


def _fault(moment: datetime, now: datetime) -> str | None:
    instant = moment.astimezone(UTC)
    if instant.astimezone(moment.tzinfo).time() != moment.time():
        return formatting.skipped_time(moment)
    return formatting.past_time(moment, now.astimezone(moment.tzinfo)) if instant < now else None


def _meant(readings: tuple[time, ...], before: tuple[time, ...]) -> tuple[time, ...]:
    """As a correction, "from 7 to 8" is 8, and "11" after 10:30 pm is still at night."""
    if len(readings) != 2 or len(before) != 1:
        return readings
    if before[0] in readings:
        return tuple(at for at in readings if at != before[0])
    if abs(readings[0].hour - readings[1].hour) == 12:
        return (min(readings, key=lambda at: _hours_apart(at, before[0])),)
    return readings


def _nearest(days: tuple[date, ...], before: tuple[date, ...]) -> tuple[date, ...]:
    """For a table on Wednesday the 14th, "Thursday instead" is the 15th, not this Thursday."""
    if len(days) != 1 or len(before) != 1 or days[0].weekday() == before[0].weekday():
        return days
    return (days[0] + WEEK * max(0, round((before[0] - days[0]) / WEEK)),)


def _shifted(request: PartialBooking, shift: timedelta) -> PartialBooking:
    if not shift % timedelta(days=1):
        return request.but(days=tuple(day + shift for day in request.days), fold=None)
    if request.missing in ("day", "time"):
        return request
    moved = request.moment(request.days[0], request.times[0], ZoneInfo("UTC")) + shift
    return request.but(days=(moved.date(),), times=(moved.time(),), night=False, fold=None)


def _with_number(request: PartialBooking, count: int, now: datetime) -> PartialBooking:
    """ "Make it 8" changes whichever it is close to, the hour or the party; both is a question."""
    hours = as_hour(request, count, now)
    near_time = any(_hours_apart(a, b) <= NEARBY_HOURS for a in hours for b in request.times)
    near_party = any(0 < abs(count - size) <= NEARBY_HEADS for size in request.parties)
    if near_time and not near_party:
        return request.but(times=hours, fold=None)
    if (near_party or (request.times and not request.parties)) and not near_time:
        return request.but(parties=(count,))
    return request.but(loose_number=count)


def _hours_apart(one: time, other: time) -> float:
    return abs(one.hour - other.hour + (one.minute - other.minute) / 60)
