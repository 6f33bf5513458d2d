"""Free tables and alternatives to offer a guest. Read without a lock, so Confirm checks again."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from agent import values
from agent.domain.venues import Venue
from agent.text import fold
from agent.venues.occupancy import Obstacle, Occupancy
from agent.venues.repository import VenueRepositories
from agent.venues.reservations import TableRequest

NEARBY_KM = 8.0
WALKING_KM = 1.5
SIMILAR_VENUES = 3
# The other venues' sittings are read only if these few have too little free.
VENUES_TRIED_FIRST = 15
# Far enough to either side of a time to hold the whole of the days before and after it.
WINDOW = timedelta(hours=54)


class Vacancy(NamedTuple):
    venue: Venue
    starts: datetime


class Alternatives(NamedTuple):
    """In the order in which they are offered."""

    times: Sequence[datetime] = ()
    venues: Sequence[Vacancy] = ()
    waitlist: bool = False


async def occupancy_around(house: VenueRepositories, venue: Venue, moment: datetime) -> Occupancy:
    (occupancy,) = await house.occupancies.between([venue], moment - WINDOW, moment + WINDOW)
    return occupancy.with_overstays(values.now())


async def vacancies(
    house: VenueRepositories,
    venues: Sequence[Venue],
    party: int,
    wall_time: datetime,
    now: datetime,
) -> list[Vacancy]:
    """The venues that can seat the party when their own clocks show `wall_time`, in order."""
    wanted = [Vacancy(v, wall_time.replace(tzinfo=v.zone).astimezone(UTC)) for v in venues]
    if not wanted:
        return []
    occupancies = await house.occupancies.for_one_sitting(venues, [each.starts for each in wanted])
    free = []
    for vacancy, occupancy in zip(wanted, occupancies, strict=True):
        # Counting covers takes the sittings themselves, which only such a venue pays for.
        is_paced = vacancy.venue.rules.covers_per_slot is not None
        known = await occupancy_around(house, *vacancy) if is_paced else occupancy
        if not known.obstacle(party, vacancy.starts, now):
            free.append(vacancy)
    return free


async def alternatives(
    house: VenueRepositories,
    occupancy: Occupancy,
    obstacle: Obstacle,
    asked: TableRequest,
    now: datetime,
) -> Alternatives:
    """What to offer a guest who cannot have what they asked for."""
    venue, party, starts = occupancy.venue, asked.party, asked.starts
    elsewhere: list[Vacancy] = []
    if obstacle in (Obstacle.FULL, Obstacle.CLOSED_DATE, Obstacle.NOT_SEATING):
        similar = similar_nearby(venue, await house.venues.all())
        for some in (similar[:VENUES_TRIED_FIRST], similar[VENUES_TRIED_FIRST:]):
            if len(elsewhere) < SIMILAR_VENUES:
                elsewhere += await vacancies(house, some, party, venue.local(starts), now)
    return Alternatives(
        occupancy.nearest_times(party, starts, now),
        elsewhere[:SIMILAR_VENUES],
        waitlist=obstacle is Obstacle.FULL,
    )


def similar_nearby(wanted: Venue, venues: Iterable[Venue]) -> list[Venue]:
    """The group's other venues that are not known to be far away, most alike first."""
    nearby = [venue for venue in venues if venue.id != wanted.id and _is_nearby(wanted, venue)]
    return sorted(nearby, key=lambda venue: (-_similarity(wanted, venue), venue.id))


def km_between(one: Venue, other: Venue) -> float | None:
    return one.point.km_to(other.point) if one.point and other.point else None


def _is_nearby(wanted: Venue, venue: Venue) -> bool:
    km = km_between(wanted, venue)
    return venue.timezone == wanted.timezone if km is None else km <= NEARBY_KM


def _similarity(wanted: Venue, venue: Venue) -> float:
    ours, theirs = _labels(wanted.cuisine), _labels(venue.cuisine)
    same_food = len(ours & theirs) / len(ours | theirs) if ours else 0
    same_price = wanted.price is not None and wanted.price == venue.price
    return 2 * same_food + 2 * _closeness(wanted, venue) + 0.5 * same_price


def _closeness(wanted: Venue, venue: Venue) -> float:
    km = km_between(wanted, venue)
    if km is not None:
        return WALKING_KM / max(km, WALKING_KM)
    return float(not _labels(wanted.neighbourhood).isdisjoint(_labels(venue.neighbourhood)))


@lru_cache(maxsize=4096)
def _labels(written: str | None) -> frozenset[str]:
    return frozenset(map(fold, (written or "").split(","))) - {""}
