"""Plans and applies an import of venues. It cancels no booking, and reports those it affects."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from importlib.resources import files
from typing import NamedTuple

from rapidfuzz import fuzz

from agent.domain.venues import Listing, Venue, VenueDetails
from agent.text import shorten
from agent.venues.importing.table_layout import in_order_of
from agent.venues.importing.venues_file import place_of, read_venues
from agent.venues.occupancy import Occupancy
from agent.venues.opening_hours import seats_at
from agent.venues.repository import VenueRepositories
from agent.venues.reseating import reseat
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import AT_TABLE, OPEN, BookingSource, Reservation

# How alike two addresses must be to count as one address, respelt.
SAME_ADDRESS = 85


class BookingEffect(StrEnum):
    RESEATED = "moves to {tables}"
    STRANDED = "no table would seat them"
    OUTSIDE_HOURS = "falls outside the new hours"
    CLOCK_CHANGED = "the new time zone changes its time on the clock"


class AffectedBooking(NamedTuple):
    venue: Venue
    """As it is to be."""
    reservation: Reservation
    """With the tables that it is to have."""
    effect: BookingEffect


@dataclass(frozen=True)
class ImportPlan:
    added: Sequence[Listing]
    updated: Sequence[tuple[int, Listing]]
    unchanged: int
    not_in_file: int
    ends_the_sample: bool
    affected: Sequence[AffectedBooking]
    """Venue by venue."""


def match_venues(listings: Sequence[Listing], known: Sequence[Venue]) -> list[Venue | None]:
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
) -> list[AffectedBooking]:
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
        affected += [AffectedBooking(venue, party, BookingEffect.RESEATED) for party in moved]
        affected += [AffectedBooking(venue, party, BookingEffect.STRANDED) for party in stranded]
    for party in parties:
        was_seating = party.source is not BookingSource.WALK_IN and seats_at(before, party.starts)
        if was_seating and not seats_at(venue, party.starts):
            affected.append(AffectedBooking(venue, party, BookingEffect.OUTSIDE_HOURS))
        elif before.local(party.starts).time() != venue.local(party.starts).time():
            affected.append(AffectedBooking(venue, party, BookingEffect.CLOCK_CHANGED))
    return sorted(affected, key=lambda each: (each.reservation.starts, each.reservation.id))


def branch_names(venues: Sequence[Venue]) -> dict[int, str | None]:
    """For venues that share a name: the neighbourhood if that tells them apart, else more."""
    namesakes = defaultdict(list)
    for venue in venues:
        namesakes[place_of(venue)[0]].append(venue)
    names: dict[int, str | None] = dict.fromkeys(venue.id for venue in venues)
    for chain in (chain for chain in namesakes.values() if len(chain) > 1):
        uses = Counter(label for venue in chain for label in set(_branch_labels(venue)))
        names |= {
            v.id: next(label for label in _branch_labels(v) if uses[label] == 1) for v in chain
        }
    return names


def _branch_labels(venue: Venue) -> list[str]:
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
    in_file, stored = Counter(map(key, listed.values())), Counter(map(key, known))
    only = {key(v): v for v in known if key(v) and stored[key(v)] == in_file[key(v)] == 1}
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


async def plan_import(
    house: VenueRepositories, listings: Sequence[Listing], now: datetime
) -> ImportPlan:
    """Holds every venue until the transaction ends, so the plan is still true when carried out."""
    there = await house.venues.lock_all()
    known = [venue for venue in there if not venue.sample]
    menus = await house.venues.menus()
    added, updated, affected = [], [], []
    for given, venue in zip(listings, match_venues(listings, known), strict=True):
        if venue is None:
            added.append(given)
            continue
        rules = in_order_of(given.details.rules, venue.rules)
        listing = given.but(details=given.details.but(rules=rules))
        if listing != Listing(details=VenueDetails(**dict(venue)), menu=menus[venue.id]):
            updated.append((venue.id, listing))
            affected += await _affected(house, venue, listing, now)
    in_file = len(listings) - len(added)
    return ImportPlan(
        added, updated, in_file - len(updated), len(known) - in_file, known != there, affected
    )


async def apply_import(
    house: VenueRepositories, plan: ImportPlan, now: datetime
) -> list[ReservationEditor]:
    """Returns the updated venues' editors: a new table may have gone to the waitlist."""
    await house.venues.remove_samples()
    for listing in plan.added:
        await house.venues.add(listing)
    for venue_id, listing in plan.updated:
        await house.venues.update(venue_id, listing)
    await name_branches(house)
    moved = (each.reservation for each in plan.affected if each.effect is BookingEffect.RESEATED)
    await house.reservations.save(*moved)
    editors = [await ReservationEditor.open(house, venue_id, now) for venue_id, _ in plan.updated]
    for editor in editors:
        await editor.offer_freed_tables()
    return editors


async def name_branches(house: VenueRepositories) -> None:
    venues = await house.venues.all()
    names = branch_names(venues)
    for venue in venues:
        if venue.branch != names[venue.id]:
            await house.venues.name_branch(venue.id, names[venue.id])


async def keep_sample(house: VenueRepositories, timezone: str, *, wanted: bool) -> None:
    """Invented venues to try a booking on, for as long as there is nothing real."""
    if not wanted:
        await house.venues.remove_samples()
    elif not await house.venues.revision() and not await house.venues.lock_all():
        content = files(__package__).joinpath("sample.csv").read_bytes()
        for listing in read_venues(content, "sample.csv", timezone).listings:
            details = listing.details.but(sample=True)
            await house.venues.add(Listing(details=details, menu=listing.menu))


async def _affected(
    house: VenueRepositories, venue: Venue, listing: Listing, now: datetime
) -> list[AffectedBooking]:
    parties = await house.reservations.find(OPEN, venue_ids=[venue.id], ending_after=now)
    if not parties:
        return []
    to_be = venue.model_copy(update=dict(listing.details))
    last = max(party.ends for party in parties)
    (occupancy,) = await house.occupancies.between([to_be], parties[0].starts, last)
    return affected_by(occupancy, venue, parties)
