"""One venue's reservations and blocked tables for one service day."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from agent.domain.venues import Venue
from agent.venues.guest_details import allergies_of
from agent.venues.occupancy import TableSitting
from agent.venues.repository import VenueRepositories
from agent.venues.reservations import AT_TABLE, CONFIRMED, GuestHistory, Reservation, Status
from agent.venues.staff.order_context import SHOWN_TO_STAFF


@dataclass(frozen=True)
class DaySchedule:
    venue: Venue
    day: date
    parties: Sequence[Reservation]
    blocks: Sequence[TableSitting]
    histories: Mapping[int, GuestHistory]

    @property
    def is_blank(self) -> bool:
        return not (self.parties or self.blocks or self.venue.special_day(self.day))

    @property
    def coming(self) -> list[Reservation]:
        """Those who count as covers."""
        return [each for each in self.parties if each.status in CONFIRMED | {Status.LEFT}]

    @property
    def at_tables(self) -> list[Reservation]:
        return [each for each in self.parties if each.status in AT_TABLE | {Status.LEFT}]

    def allergies(self, party: Reservation) -> list[str]:
        return allergies_of(party, self.histories.get(party.id))


async def day_schedules(
    house: VenueRepositories, venue: Venue, days: Sequence[date], now: datetime
) -> list[DaySchedule]:
    first, last = venue.day_span(days[0])[0], venue.day_span(days[-1])[1]
    parties = await house.reservations.find(
        SHOWN_TO_STAFF, venue_ids=[venue.id], ending_after=first, starting_before=last
    )
    histories = await house.reservations.histories([each.id for each in parties], now)
    blocks, schedules = await house.occupancies.blocks(venue.id, first), []
    for day in days:
        begins, ends = venue.day_span(day)
        theirs = [each for each in parties if begins <= each.starts < ends]
        blocked = [
            each._replace(starts=max(each.starts, begins), ends=min(each.ends, ends))
            for each in blocks
            if each.starts < ends and begins < each.ends
        ]
        schedules.append(DaySchedule(venue, day, theirs, sorted(blocked), histories))
    return schedules
