"""Loads venues into the book. It cancels no booking: those that no longer fit go to the staff."""

from collections.abc import Sequence
from datetime import datetime
from importlib.resources import files

from agent.domain.venues import Listing, Venue, VenueDetails
from agent.venues.importing.plan import (
    Affected,
    Effect,
    ImportPlan,
    affected_by,
    branch_names,
    pair_up,
)
from agent.venues.importing.room import in_places_of
from agent.venues.importing.venues_file import read_venues
from agent.venues.repository import VenueRepositories
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import OPEN


async def plan_import(
    house: VenueRepositories, listings: Sequence[Listing], now: datetime
) -> ImportPlan:
    """Holds every venue until the transaction ends, so the plan is still true when carried out."""
    there = await house.venues.lock_all()
    known = [venue for venue in there if not venue.sample]
    menus = await house.venues.menus()
    added, updated, affected = [], [], []
    for given, venue in zip(listings, pair_up(listings, known), strict=True):
        if venue is None:
            added.append(given)
            continue
        rules = in_places_of(given.details.rules, venue.rules)
        listing = given.but(details=given.details.but(rules=rules))
        if listing != Listing(details=VenueDetails(**dict(venue)), menu=menus[venue.id]):
            updated.append((venue.id, listing))
            affected += await _affected(house, venue, listing, now)
    in_file = len(listings) - len(added)
    return ImportPlan(
        added, updated, in_file - len(updated), len(known) - in_file, known != there, affected
    )


async def carry_out(
    house: VenueRepositories, plan: ImportPlan, now: datetime
) -> list[ReservationEditor]:
    """Returns the updated venues' editors: a new table may have gone to the waitlist."""
    await house.venues.remove_samples()
    for listing in plan.added:
        await house.venues.add(listing)
    for venue_id, listing in plan.updated:
        await house.venues.update(venue_id, listing)
    await name_branches(house)
    moved = (each.reservation for each in plan.affected if each.effect is Effect.RESEATED)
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
            details = listing.details.model_copy(update={"sample": True})
            await house.venues.add(Listing(details=details, menu=listing.menu))


async def _affected(
    house: VenueRepositories, venue: Venue, listing: Listing, now: datetime
) -> list[Affected]:
    parties = await house.reservations.find(OPEN, venue_ids=[venue.id], ending_after=now)
    if not parties:
        return []
    to_be = venue.model_copy(update=dict(listing.details))
    last = max(party.ends for party in parties)
    (occupancy,) = await house.occupancies.between([to_be], parties[0].starts, last)
    return affected_by(occupancy, venue, parties)
