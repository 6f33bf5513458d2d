"""Warns the staff when a party that has not been cleared is in the way of the next."""

from collections.abc import Collection
from datetime import datetime

from agent.store import Transaction
from agent.venues.announcements import tell_staff
from agent.venues.availability import occupancy_around
from agent.venues.occupancy import OVERSTAY
from agent.venues.reservations import STANDING, Status
from agent.venues.slots import DAY
from agent.venues.staff import notifications


async def warn_of_overstays(
    tx: Transaction, now: datetime, venue_ids: Collection[int] | None = None
) -> None:
    """Once for each pair of parties, however often it is called."""
    parties = await tx.house.reservations.find(
        STANDING, venue_ids=venue_ids, ending_after=now - DAY, starting_before=now + OVERSTAY
    )
    overstaying = [each for each in parties if each.status is Status.SEATED and each.ends <= now]
    due = [each for each in parties if each.status is Status.BOOKED and now < each.ends]
    for seated in overstaying:
        endangered = [
            each
            for each in due
            if each.venue_id == seated.venue_id and set(each.tables) & set(seated.tables)
        ]
        venue = await tx.house.venues.get(seated.venue_id) if endangered else None
        if venue is None or venue.service_day(seated.ends) != venue.service_day(now):
            continue
        occupancy = await occupancy_around(tx.house, venue, now)
        for coming in endangered:
            tables = occupancy.tables_after_change(coming, coming.party, coming.starts)
            warning = notifications.overstay(venue, seated, coming, tables)
            subject = f"overstay:{seated.id}:{coming.id}"
            await tell_staff(tx, venue, warning, subject=subject, once=True)
