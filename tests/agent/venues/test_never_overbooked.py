"""Any run of bookings, changes, cancellations, blocks and waiting, on a real Postgres."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from datetime import timedelta
from itertools import combinations

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from adapters.postgres.connections import open_pool
from adapters.postgres.venues import PostgresVenueRepositories
from agent.venues.occupancy import Obstacle
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import AT_TABLE, Status
from agent.venues.staff.reservation_changes import StaffReservationEditor
from tests.house import NOON, at, listing, request

SEATS = (2, 4, 6)
SITTING = timedelta(minutes=90)
TIMES = st.sampled_from(["18:00", "18:30", "19:00", "19:30", "20:30"])
PARTIES = st.integers(1, 10)
TABLES = st.integers(1, len(SEATS))
WHICH = st.integers(0, 20)


def overlap(one, starts, ends):
    return one.starts < ends and starts < one.ends


class Evening(RuleBasedStateMachine):
    """The invariants are worked out from the reservations, without the product's own rules."""

    def __init__(self, run, book, seen):
        super().__init__()
        self.run, self.book, self.seen = run, book, seen
        venue = run(book.venues.add(listing(tables=SEATS, largest_party=8)))
        self.editor, self.staff = (
            ReservationEditor(book, venue, NOON),
            StaffReservationEditor(book, venue, NOON),
        )
        self.here = venue.id

    def having(self, *statuses):
        return self.run(self.book.reservations.find(statuses, venue_ids=[self.here]))

    def pick(self, which, *statuses):
        found = self.having(*statuses)
        return [found[which % len(found)]] if found else []

    @initialize(asked=st.lists(st.tuples(TIMES, PARTIES), min_size=8, max_size=8))
    def a_busy_start(self, asked):
        for clock, party in asked:
            self.book_or_wait(clock, party)

    @rule(clock=TIMES, party=PARTIES)
    def book_or_wait(self, clock, party):
        asked = request(self.here, clock, party)
        outcome = self.run(self.editor.reserve(asked))
        if outcome is Obstacle.FULL:
            self.run(self.editor.join_waitlist(asked))
        elif outcome is Obstacle.TOO_LARGE:
            self.run(self.editor.ask_staff(asked))

    @rule(which=WHICH, clock=TIMES, party=PARTIES)
    def change(self, which, clock, party):
        for booked in self.pick(which, Status.BOOKED):
            outcome = self.run(self.editor.move(booked, at(clock), party))
            if isinstance(outcome, Obstacle):
                assert self.run(self.editor.current(booked.id)) == booked
                self.seen["refused change"] += 1
                ask = (
                    self.editor.join_waitlist if outcome is Obstacle.FULL else self.editor.ask_staff
                )
                self.run(ask(request(self.here, clock, party), booked))

    @rule(which=WHICH)
    def cancel(self, which):
        for reservation in self.pick(which, Status.BOOKED, Status.HELD):
            self.run(self.editor.end(reservation))

    @rule(which=WHICH, in_time=st.booleans())
    def take_a_held_table(self, which, in_time):
        for held in self.pick(which, Status.HELD):
            if not in_time:
                self.editor.now = self.staff.now = max(self.editor.now, held.answer_by)
            self.run(self.editor.take_hold(held))

    @rule(which=WHICH)
    def accept_a_large_party(self, which):
        for asked in self.pick(which, Status.REQUESTED):
            self.run(self.staff.accept(asked))

    @rule(table=TABLES, clock=TIMES)
    def block(self, table, clock):
        plan = self.run(self.staff.block([table], at(clock), at(clock) + SITTING))
        self.seen["reseated"] += len(plan.moved)

    @rule(table=TABLES, clock=TIMES)
    def unblock(self, table, clock):
        self.run(self.staff.unblock([table], at(clock), at("23:00")))

    @invariant()
    def nobody_is_overbooked_and_nobody_waits_beside_free_tables(self):
        parties = self.having(*AT_TABLE)
        blocks = self.run(self.book.occupancies.blocks(self.here, NOON))
        for party in parties:
            assert sum(SEATS[table - 1] for table in party.tables) >= party.party
            assert not any(
                block.table in party.tables and overlap(party, block.starts, block.ends)
                for block in blocks
            )
        for one, other in combinations(parties, 2):
            if overlap(one, other.starts, other.ends):
                assert not set(one.tables) & set(other.tables)
        for waiting in (each for each in self.having(Status.WAITING) if not each.missed_hold):
            span = waiting.starts, waiting.ends
            taken = {table for party in parties if overlap(party, *span) for table in party.tables}
            taken |= {block.table for block in blocks if overlap(block, *span)}
            free = [seats for table, seats in enumerate(SEATS, start=1) if table not in taken]
            assert sum(free) < waiting.party

    def teardown(self):
        self.seen.update(change.after.status for change in self.editor.changes + self.staff.changes)


def test_no_sequence_of_events_overbooks(database_url):
    seen = Counter()
    with asyncio.Runner() as loop:
        exits = AsyncExitStack()
        pool = loop.run(exits.enter_async_context(open_pool(database_url)))
        connection = loop.run(exits.enter_async_context(pool.acquire()))
        run_state_machine_as_test(
            lambda: Evening(loop.run, PostgresVenueRepositories(connection), seen),
            settings=settings(
                derandomize=True,
                database=None,
                deadline=None,
                max_examples=30,
                stateful_step_count=25,
                suppress_health_check=list(HealthCheck),
            ),
        )
        loop.run(exits.aclose())
    assert all(seen[event] for event in ("held", "refused change", "reseated")), seen
