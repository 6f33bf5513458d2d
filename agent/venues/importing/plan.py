"""What importing a file would do to the venues that are there, and to their bookings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rapidfuzz import fuzz

from agent.domain.venues import Listing, Venue, VenueDetails
from agent.text import shorten
from agent.venues.importing.venues_file import place_of
from agent.venues.occupancy import Occupancy
from agent.venues.reseating import reseat
from agent.venues.reservations import AT_TABLE, BookingSource, Reservation
from agent.venues.slots import seats_at

# How alike two addresses must be to count as one address, respelt.
SAME_ADDRESS = 85


class Effect(StrEnum):
    RESEATED = "moves to {tables}"
    STRANDED = "no table would seat them"
    OUTSIDE_HOURS = "falls outside the new hours"
    CLOCK_CHANGED = "the new time zone changes its time on the clock"


class Affected(NamedTuple):
    venue: Venue
    """As it is to be."""
    reservation: Reservation
    """With the tables that it is to have."""
    effect: Effect


@dataclass(frozen=True)
class ImportPlan:
    added: Sequence[Listing]
    updated: Sequence[tuple[int, Listing]]
    unchanged: int
    not_in_file: int
    ends_the_sample: bool
    affected: Sequence[Affected]
    """Venue by venue."""


def pair_up(listings: Sequence[Listing], known: Sequence[Venue]) -> list[Venue | None]:
    """For each listing, the venue that it describes, if that is already there."""
    pairs: dict[int, Venue] = {}
    for key, agrees in (
        (lambda venue: venue.code, lambda new, old: True),
        (place_of, _codes_agree),
        (lambda venue: place_of(venue)[0], _could_be_the_same),
    ):
        paired = {venue.id for venue in pairs.values()}
        left = {at: each.details for at, each in enumerate(listings) if at not in pairs}
        pairs |= _only_matches(left, [v for v in known if v.id not in paired], key, agrees)
    return [pairs.get(at) for at in range(len(listings))]


def affected_by(
    occupancy: Occupancy, before: Venue, parties: Sequence[Reservation]
) -> list[Affected]:
    """`occupancy` has the venue as it is to be, and its sittings as they are."""
    venue, at_table = occupancy.venue, [party for party in parties if party.status in AT_TABLE]
    sizes = enumerate(zip(before.rules.tables, venue.rules.tables, strict=False), start=1)
    shrunk = frozenset(number for number, (was, will_be) in sizes if will_be < was)
    affected = []
    names = zip(before.rules.table_names, venue.rules.table_names, strict=False)
    renamed = {number for number, (was, will_be) in enumerate(names, start=1) if was != will_be}
    if renamed or before.rules.tables != venue.rules.tables:
        moved, stranded = reseat(occupancy, at_table, shrunk)
        settled = {party.id for party in (*moved, *stranded)}
        moved += tuple(p for p in at_table if p.id not in settled and renamed & set(p.tables))
        affected += [Affected(venue, party, Effect.RESEATED) for party in moved]
        affected += [Affected(venue, party, Effect.STRANDED) for party in stranded]
    for party in parties:
        was_seating = party.source is not BookingSource.WALK_IN and seats_at(before, party.starts)
        if was_seating and not seats_at(venue, party.starts):
            affected.append(Affected(venue, party, Effect.OUTSIDE_HOURS))
        elif before.local(party.starts).time() != venue.local(party.starts).time():
            affected.append(Affected(venue, party, Effect.CLOCK_CHANGED))
    return sorted(affected, key=lambda each: (each.reservation.starts, each.reservation.id))


def branch_names(venues: Sequence[Venue]) -> dict[int, str | None]:
    """For venues that share a name: the neighbourhood if that tells them apart, else more."""
    namesakes = defaultdict(list)
    for venue in venues:
        namesakes[place_of(venue)[0]].append(venue)
    names: dict[int, str | None] = dict.fromkeys(venue.id for venue in venues)
    for chain in (chain for chain in namesakes.values() if len(chain) > 1):
        uses = Counter(label for venue in chain for label in set(_labels(venue)))
        names |= {v.id: next(label for label in _labels(v) if uses[label] == 1) for v in chain}
    return names


def _labels(venue: Venue) -> list[str]:
    street = shorten(venue.address or "", 30)
    labels = (venue.neighbourhood, street, venue.address, venue.code, f"no. {venue.id}")
    return list(filter(None, labels))


def _only_matches(
    listed: dict[int, VenueDetails],
    known: Sequence[Venue],
    key: Callable[[VenueDetails], Hashable],
    agrees: Callable[[VenueDetails, Venue], bool],
) -> dict[int, Venue]:
    """The pairs whose key nothing else on either side has."""
    in_file, in_book = Counter(map(key, listed.values())), Counter(map(key, known))
    only = {key(v): v for v in known if key(v) and in_book[key(v)] == in_file[key(v)] == 1}
    return {
        at: old for at, new in listed.items() if (old := only.get(key(new))) and agrees(new, old)
    }


def _codes_agree(new: VenueDetails, old: Venue) -> bool:
    return not (new.code and old.code)


def _could_be_the_same(new: VenueDetails, old: Venue) -> bool:
    """A namesake at quite another address is a new branch, and must not overwrite the first."""
    here, there = place_of(new)[1], place_of(old)[1]
    alike = not (here and there) or fuzz.token_set_ratio(here, there) >= SAME_ADDRESS
    return alike and _codes_agree(new, old)
