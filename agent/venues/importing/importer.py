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
from agent.venues.importing.venues_file import read_venues
from agent.venues.repository import VenueRepositories
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import OPEN


async def plan_import(
    book: VenueRepositories, listings: Sequence[Listing], now: datetime
) -> ImportPlan:
    """Holds every venue until the transaction ends, so the plan is still true when carried out."""
    there = await book.venues.lock_all()
    known = [venue for venue in there if not venue.sample]
    menus = await book.venues.menus()
    added, updated, affected = [], [], []
    for listing, venue in zip(listings, pair_up(listings, known), strict=True):
        if venue is None:
            added.append(listing)
        elif listing != Listing(details=VenueDetails(**dict(venue)), menu=menus[venue.id]):
            updated.append((venue.id, listing))
            affected += await _affected(book, venue, listing, now)
    in_file = len(listings) - len(added)
    return ImportPlan(
        added, updated, in_file - len(updated), len(known) - in_file, known != there, affected
    )


async def carry_out(
    book: VenueRepositories, plan: ImportPlan, now: datetime
) -> list[ReservationEditor]:
    """Returns the desks of the updated venues, where a new table may have gone to the waitlist."""
    await book.venues.remove_samples()
    for listing in plan.added:
        await book.venues.add(listing)
    for venue_id, listing in plan.updated:
        await book.venues.update(venue_id, listing)
    venues = await book.venues.all()
    names = branch_names(venues)
    for venue in venues:
        if venue.branch != names[venue.id]:
            await book.venues.name_branch(venue.id, names[venue.id])
    moved = (each.reservation for each in plan.affected if each.effect is Effect.RESEATED)
    await book.reservations.save(*moved)
    desks = [await ReservationEditor.open(book, venue_id, now) for venue_id, _ in plan.updated]
    for desk in desks:
        await desk.offer_freed_tables()
    return desks


async def keep_sample(book: VenueRepositories, timezone: str, *, wanted: bool) -> None:
    """Invented venues to try a booking on, for as long as there is nothing real."""
    if not wanted:
        await book.venues.remove_samples()
    elif not await book.venues.revision() and not await book.venues.lock_all():
        content = files(__package__).joinpath("sample.csv").read_bytes()
        for listing in read_venues(content, "sample.csv", timezone).listings:
            details = listing.details.model_copy(update={"sample": True})
            await book.venues.add(Listing(details=details, menu=listing.menu))


async def _affected(
    book: VenueRepositories, venue: Venue, listing: Listing, now: datetime
) -> list[Affected]:
    parties = await book.reservations.find(OPEN, venue_ids=[venue.id], ending_after=now)
    if not parties:
        return []
    to_be = venue.model_copy(update=dict(listing.details))
    last = max(party.ends for party in parties)
    (floor,) = await book.floors.between([to_be], parties[0].starts, last)
    return affected_by(floor, venue, parties)
