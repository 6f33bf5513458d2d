"""Finding new tables for booked parties when theirs is blocked, shrunk or taken away."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from agent.venues.occupancy import Occupancy
from agent.venues.reservations import Reservation, Status
from agent.venues.table_assignment import assign_tables


class Reseating(NamedTuple):
    moved: tuple[Reservation, ...] = ()
    """With their new tables."""
    stranded: tuple[Reservation, ...] = ()


def reseat(
    occupancy: Occupancy, parties: Sequence[Reservation], shrunk: frozenset[int] = frozenset()
) -> Reseating:
    """Move only the parties that must; if that strands one, try laying out the whole room again.

    `occupancy` is as it is to be, and still has the parties at their old tables.
    """
    displaced = [party for party in parties if not _can_stay(occupancy, party, shrunk)]
    one_by_one = _place(occupancy, displaced)
    if not one_by_one.stranded:
        return one_by_one
    movable = [
        each
        for each in parties
        if each in displaced or not (each.status is Status.SEATED or each.is_event)
    ]
    ids = {party.id for party in movable}
    cleared = replace(
        occupancy, sittings=[s for s in occupancy.sittings if s.reservation_id not in ids]
    )
    afresh = _place(cleared, movable)
    return one_by_one if afresh.stranded else afresh


def _can_stay(occupancy: Occupancy, party: Reservation, shrunk: frozenset[int]) -> bool:
    free = occupancy.without(party.id).free_tables(party.starts, party.ends)
    if not free.keys() >= set(party.tables):
        return False
    return shrunk.isdisjoint(party.tables) or sum(free[n] for n in party.tables) >= party.party


def _place(occupancy: Occupancy, parties: Sequence[Reservation]) -> Reseating:
    """The largest first. A stranded party keeps the tables that it had, so nobody gets those."""
    moved, stranded = [], []
    for party in sorted(parties, key=lambda party: (-party.party, party.starts, party.id)):
        free = occupancy.without(party.id).free_tables(party.starts, party.ends)
        tables = None if party.is_event else assign_tables(occupancy.venue.rules, free, party.party)
        if tables is None:
            stranded.append(party)
            continue
        occupancy = occupancy.with_party(party.but(tables=tables))
        if tables != party.tables:
            moved.append(party.but(tables=tables))
    return Reseating(tuple(moved), tuple(stranded))
