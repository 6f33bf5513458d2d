"""The operator's report: covers, no-shows, booking success and the like, for two periods."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from agent.domain.venues import Venue
from agent.values import Frozen

if TYPE_CHECKING:
    from agent.venues.repository import Enquiries

# An assumption, stated wherever the estimate is shown: the length of a booking by telephone.
STAFF_TIME_PER_BOOKING = timedelta(minutes=4)
# A guest who is silent for this long has given up, and their next message is a new enquiry.
ENQUIRY_TIMEOUT = timedelta(hours=2)
PEAK_HOURS = 3

K = TypeVar("K")


class ReportCounts(Frozen):
    """Plain counts over a period. The sums that they make are in `Report`."""

    enquiries: int = 0
    booked_enquiries: int = 0
    booked_without_staff: int = 0
    median_seconds_to_book: float | None = None
    parties_due: int = 0
    """Booked for a time that has come, and not cancelled; walk-ins are never due."""
    no_shows: int = 0
    tables_sat: int = 0
    table_days: int = 0
    """Each venue's tables, times the days on which it sat anyone."""
    offers_mentioned: int = 0
    offers_taken: int = 0
    ratings: int = 0
    mean_rating: float | None = None


class Report(Frozen):
    """A figure is `None` when there is nothing yet to count it from."""

    booking_success_rate: float | None
    share_without_staff: float | None
    median_seconds_to_book: float | None
    staff_minutes_saved: float
    no_show_rate: float | None
    table_turns_per_day: float | None
    offer_take_rate: float | None
    mean_rating: float | None
    counts: ReportCounts


class HourCovers(NamedTuple):
    venue_id: int
    day: date
    hour: int
    covers: int


class ReportPeriod(NamedTuple):
    since: datetime
    until: datetime
    figures: Report
    hours: Sequence[HourCovers]

    @property
    def covers(self) -> int:
        return sum(each.covers for each in self.hours)

    @property
    def covers_by_day(self) -> Counter[date]:
        return _summed((each.day, each.covers) for each in self.hours)

    @property
    def covers_by_day_and_venue(self) -> Counter[tuple[date, int]]:
        return _summed(((each.day, each.venue_id), each.covers) for each in self.hours)

    @property
    def covers_by_hour(self) -> Counter[int]:
        return _summed((each.hour, each.covers) for each in self.hours)

    @property
    def covers_by_venue(self) -> Counter[int]:
        return _summed((each.venue_id, each.covers) for each in self.hours)

    @property
    def peak_hours(self) -> list[tuple[int, int]]:
        """Each hour of the clock with its covers, the busiest first."""
        return self.covers_by_hour.most_common(PEAK_HOURS)


class ComparedPeriods(NamedTuple):
    venues: Sequence[Venue]
    period: ReportPeriod
    before: ReportPeriod


async def compare(
    enquiries: "Enquiries",
    venues: Sequence[Venue],
    since: datetime,
    until: datetime,
    earlier_by: timedelta,
    *,
    is_past: bool = False,
) -> ComparedPeriods:
    ids, periods = [venue.id for venue in venues], []
    for shift in (timedelta(), earlier_by):
        span = since - shift, until - shift
        counts = await enquiries.counts(ids, *span, is_past=is_past or bool(shift))
        periods.append(ReportPeriod(*span, report_on(counts), await enquiries.covers(ids, *span)))
    return ComparedPeriods(venues, *periods)


def report_on(counts: ReportCounts) -> Report:
    saved = STAFF_TIME_PER_BOOKING * counts.booked_without_staff
    return Report(
        booking_success_rate=_ratio(counts.booked_enquiries, counts.enquiries),
        share_without_staff=_ratio(counts.booked_without_staff, counts.booked_enquiries),
        median_seconds_to_book=counts.median_seconds_to_book,
        staff_minutes_saved=saved / timedelta(minutes=1),
        no_show_rate=_ratio(counts.no_shows, counts.parties_due),
        table_turns_per_day=_ratio(counts.tables_sat, counts.table_days),
        offer_take_rate=_ratio(counts.offers_taken, counts.offers_mentioned),
        mean_rating=counts.mean_rating,
        counts=counts,
    )


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None


def _summed(counts: Iterable[tuple[K, int]]) -> Counter[K]:
    sums: Counter[K] = Counter()
    for key, count in counts:
        sums[key] += count
    return sums
