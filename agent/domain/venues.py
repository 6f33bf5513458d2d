"""A restaurant that the operator runs, and its house rules."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, Self
from zoneinfo import ZoneInfo

from agent.domain.geo import Point
from agent.text import fold
from agent.values import Frozen

# A table at half past midnight belongs to the evening before, in the book and when a date closes.
DAY_TURNS_AT = time(4)

ContactRule = Literal["optional", "phone", "email", "either"]


def service_day(moment: datetime, zone: ZoneInfo) -> date:
    local = moment.astimezone(zone)
    return local.date() - timedelta(days=local.time() < DAY_TURNS_AT)


class HouseRules(Frozen):
    """The defaults are what a venues file gets where it is silent."""

    hours: str = "10:00-22:00"
    """In OpenStreetMap's `opening_hours` syntax."""
    tables: tuple[int, ...] = (4,) * 10
    """The seats at table 1, table 2 and so on."""
    table_names: tuple[str, ...] = ()
    """One for each table, or none where they go by number."""
    table_areas: tuple[str, ...] = ()
    joins: tuple[tuple[int, ...], ...] | None = None
    """Rows of tables in which neighbours join. Where it is not given, any tables do."""
    covers_per_slot: int | None = None
    largest_party: int = 12
    slot: timedelta = timedelta(minutes=30)
    dining_time: timedelta = timedelta(minutes=90)
    last_seating: timedelta | None = None
    """How long before closing; unless it is given, a whole sitting must fit."""
    notice: timedelta = timedelta(minutes=30)
    booking_window: timedelta = timedelta(hours=72)
    contact: ContactRule = "optional"

    @property
    def party_limit(self) -> int:
        """The largest party that can book without asking the staff."""
        return min(self.largest_party, self.most_seats_together)

    @property
    def table_numbers(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.tables) + 1))

    @property
    def areas(self) -> dict[str, tuple[int, ...]]:
        """The tables in each area. A room without areas is one, with no name."""
        areas = self.table_areas or ("",) * len(self.tables)
        return {
            area: tuple(number for number, its in enumerate(areas, start=1) if its == area)
            for area in dict.fromkeys(areas)
        }

    @property
    def joins_freely(self) -> bool:
        return self.joins is None

    @property
    def most_seats_together(self) -> int:
        if self.joins is None:
            return sum(self.tables)
        return max([*self.tables, *map(self.seats_at, self.joins)])

    def needs_named_tables(self, party: int) -> bool:
        """Too many for any tables that join, and too few to be given the whole room."""
        return self.most_seats_together < party < sum(self.tables)

    def seats_at(self, tables: Collection[int]) -> int:
        return sum(seats for number, seats in enumerate(self.tables, start=1) if number in tables)

    def table_name(self, number: int) -> str:
        return self.table_names[number - 1] if number <= len(self.table_names) else str(number)

    def tables_called(self, said: str) -> tuple[int, ...]:
        """The table or area of that name. "Table 4" is also the one named T4."""
        key = fold(said).removeprefix("the ").removeprefix("table ").replace(" ", "")
        names = {fold(self.table_name(n)).replace(" ", ""): n for n in self.table_numbers}
        if number := names.get(key) or names.get(f"t{key}") or names.get(key.removeprefix("t")):
            return (number,)
        areas = {fold(area).replace(" ", ""): tables for area, tables in self.areas.items() if area}
        return areas.get(key, ())


class SpecialDay(Frozen):
    """A date on which a venue is closed, or keeps other hours than usual."""

    day: date
    hours: str = ""
    """Like `12:00-15:00,18:00-22:00`; empty when it is closed all day."""
    reason: str = ""


class VenueDetails(Frozen):
    name: str
    timezone: str
    code: str | None = None
    """The operator's own id, which outlasts a change of name or address."""
    address: str | None = None
    neighbourhood: str | None = None
    point: Point | None = None
    cuisine: str | None = None
    price: str | None = None
    """`$` to `$$$$`."""
    cost: str | None = None
    """A price given as an amount: "800 for two"."""
    phone: str | None = None
    description: str | None = None
    offers: tuple[str, ...] = ()
    rules: HouseRules = HouseRules()
    sample: bool = False

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone)

    def service_day(self, moment: datetime) -> date:
        return service_day(moment, self.zone)

    def instant(self, day: date, at: time) -> datetime:
        """When the clock shows `at` during that service day."""
        on = day + timedelta(days=at < DAY_TURNS_AT)
        return datetime.combine(on, at, self.zone).astimezone(UTC)

    def day_span(self, day: date) -> tuple[datetime, datetime]:
        """When that service day begins and ends."""
        begins, ends = (
            datetime.combine(day + timedelta(days=ahead), DAY_TURNS_AT, self.zone).astimezone(UTC)
            for ahead in (0, 1)
        )
        return begins, ends


class Venue(VenueDetails):
    id: int
    branch: str | None = None
    """What tells it from other venues of the same name."""
    special_days: tuple[SpecialDay, ...] = ()

    @property
    def hours(self) -> str:
        """The usual hours with the special days laid over them: what everyone is told."""
        special = (f"{each.day:%Y %b %d} {each.hours or 'off'}" for each in self.special_days)
        return "; ".join([self.rules.hours.rstrip("; "), *special])

    def special_day(self, day: date) -> SpecialDay | None:
        return next((each for each in self.special_days if each.day == day), None)

    def with_special_days(self, days: Collection[SpecialDay]) -> Self:
        by_day = {each.day: each for each in (*self.special_days, *days)}
        return self.but(special_days=tuple(by_day[day] for day in sorted(by_day)))

    def is_closed_on(self, day: date) -> bool:
        """Whether the staff have closed the whole of that service day."""
        special = self.special_day(day)
        return special is not None and not special.hours

    @property
    def title(self) -> str:
        return f"{self.name} ({self.branch})" if self.branch else self.name


class Listing(Frozen):
    """A venue with its menu, which is long, and so is left behind wherever it is not needed."""

    details: VenueDetails
    menu: tuple[str, ...] = ()
