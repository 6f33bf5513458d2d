"""A restaurant that the operator runs, and its house rules."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from agent.domain.geo import Point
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
        return min(self.largest_party, sum(self.tables))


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

    @property
    def title(self) -> str:
        return f"{self.name} ({self.branch})" if self.branch else self.name


class Listing(Frozen):
    """A venue with its menu, which is long, and so is left behind wherever it is not needed."""

    details: VenueDetails
    menu: tuple[str, ...] = ()
