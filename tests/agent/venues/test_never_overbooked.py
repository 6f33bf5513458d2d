"""Any run of bookings, changes, events, overstays, closures and waiting, on a real Postgres."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from datetime import time, timedelta
from itertools import combinations

from hypothesis import HealthCheck, Phase, settings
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
from agent.venues.opening_hours import closed_between
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import AT_TABLE, StaffBooking, Status
from agent.venues.staff.reservation_changes import StaffReservationEditor
from tests.house import FRIDAY, NOON, at, listing, request

SEATS = (2, 4, 6)
SITTING = timedelta(minutes=90)
TIMES = st.sampled_from(["18:00", "18:30", "19:00", "19:30", "20:30"])
PARTIES = st.integers(1, 10)
TABLES = st.integers(1, len(SEATS))
LENGTHS = st.sampled_from([timedelta(minutes=each) for each in (30, 60, 150, 240)])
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
        self.here, self.closed = venue.id, []

    def having(self, *statuses):
        return self.run(self.book.reservations.find(statuses, venue_ids=[self.here]))

    def pick(self, which, *statuses):
        found = self.having(*statuses)
        return [found[which % len(found)]] if found else []

    @initialize(asked=st.lists(st.tuples(TIMES, PARTIES), min_size=6, max_size=6))
    def a_busy_start(self, asked):
        """A lunch that is reseated, an event that ends as dinner begins, and a full house."""
        self.book_or_wait("13:00", 2)
        self.block(1, "13:00")
        self.take_a_booking_or_an_event("15:30", 6, timedelta(minutes=150), (1, 2, 3))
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
                self.pass_to(held.answer_by)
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

    @rule(clock=TIMES, party=PARTIES, length=LENGTHS, tables=st.sampled_from([(), (1,), (1, 2, 3)]))
    def take_a_booking_or_an_event(self, clock, party, length, tables):
        party = min(party, sum(SEATS[table - 1] for table in tables) or party)
        asked = StaffBooking(**dict(request(self.here, clock, party)), length=length, tables=tables)
        taken = self.run(self.staff.take_booking(asked.but(is_event=bool(tables))))
        self.seen["event"] += bool(tables) and not isinstance(taken, Obstacle)

    @rule(which=WHICH, length=LENGTHS)
    def extend(self, which, length):
        for party in self.pick(which, Status.BOOKED, Status.SEATED):
            plan = self.run(self.staff.set_end(party, party.ends + length))
            is_done = not (isinstance(plan, Obstacle) or plan.stranded)
            assert self.run(self.staff.current(party.id)).ends == party.ends + length * is_done
            self.seen["extended" if is_done else "refused extension"] += 1

    @rule(which=WHICH, party=PARTIES, stays=st.booleans())
    def seat_someone_and_then_a_walk_in(self, which, party, stays):
        for due in self.pick(which, Status.BOOKED):
            self.pass_to(due.starts)
            if not isinstance(seated := self.run(self.staff.seat(due)), Obstacle):
                self.pass_to(seated.ends + timedelta(minutes=5) if stays else seated.starts)
        sitting = self.having(Status.SEATED)
        asked = StaffBooking(**dict(request(self.here, party=party))).but(starts=self.staff.now)
        if not isinstance(seated := self.run(self.staff.enter(asked, Status.SEATED)), Obstacle):
            assert not any(set(seated.tables) & set(each.tables) for each in sitting)
            self.seen["beside an overstay"] += any(each.ends < self.staff.now for each in sitting)

    @rule(which=WHICH)
    def clear_a_table(self, which):
        for seated in self.pick(which, Status.SEATED):
            self.run(self.staff.end(seated, Status.LEFT))

    @rule(hour=st.integers(18, 20))
    def close_for_an_hour(self, hour):
        day = closed_between(self.staff.venue, FRIDAY, time(hour), time(hour + 1))
        self.seen["shut out"] += len(self.run(self.staff.set_special_days([day])))
        self.editor.venue = self.staff.venue
        self.closed.append((at(f"{hour}:00"), at(f"{hour + 1}:00")))

    def pass_to(self, moment):
        """No later than the night's end, when tables that nobody cleared count as free."""
        self.editor.now = self.staff.now = min(max(self.editor.now, moment), at("23:59"))

    @invariant()
    def nobody_is_due_at_a_closed_door(self):
        for party in self.having(Status.BOOKED, Status.HELD):
            is_shut_out = any(closes <= party.starts < opens for closes, opens in self.closed)
            assert party.is_event or party.ends <= self.staff.now or not is_shut_out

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
        for waiting in self.having(Status.WAITING):
            is_too_soon = waiting.starts < self.editor.now + timedelta(minutes=30)
            if waiting.missed_hold or is_too_soon or any(overlap(waiting, *e) for e in self.closed):
                continue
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
                phases=[Phase.generate],  # Shrinking a failure would take many minutes.
                max_examples=30,
                stateful_step_count=25,
                suppress_health_check=list(HealthCheck),
            ),
        )
        loop.run(exits.aclose())
    events = ("held", "refused change", "reseated", "event", "extended", "refused extension")
    assert all(seen[event] for event in (*events, "beside an overstay", "shut out")), seen
