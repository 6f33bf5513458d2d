from datetime import date, timedelta
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.domain.geo import Point
from agent.domain.venues import SpecialDay
from agent.venues.availability import similar_nearby
from agent.venues.deadlines import hold_ends, reminder_due, request_lapses
from agent.venues.occupancy import Obstacle, Occupancy, TableSitting
from agent.venues.opening_hours import slots_on
from agent.venues.reseating import reseat
from agent.venues.reservations import Status
from agent.venues.table_assignment import choose_tables
from tests.house import FRIDAY, NOON, at, clocks, party, venue

DAY = timedelta(days=1)


def occupancy_with(room, *parties):
    occupancy = Occupancy(room)
    for each in parties:
        occupancy = occupancy.with_party(each)
    return occupancy


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"hours": "18:00-21:00"}, "18:00 18:30 19:00 19:30"),
        ({"hours": "17:45-20:00"}, "17:45 18:00 18:30"),
        ({"hours": "12:00-14:00,19:00-20:30"}, "12:00 12:30 19:00"),
        ({"hours": "Fr 23:00-02:00"}, "23:00 23:30 00:00 00:30"),
        ({"hours": "Th 23:00-02:00"}, ""),
        ({"hours": "19:00-20:00", "last_seating": timedelta()}, "19:00 19:30"),
        ({"hours": "18:30-23:00", "slot": timedelta(hours=2)}, "18:30 20:30"),
        ({"hours": "24/7 off"}, ""),
    ],
)
def test_slots_leave_room_for_a_sitting(rules, expected):
    assert clocks(slots_on(venue(**rules), FRIDAY)) == expected.split()


def test_a_room_that_shuts_on_public_holidays_seats_nobody_then():
    room, thanksgiving = venue(hours="18:00-21:00; PH off"), date(2027, 11, 25)
    assert not slots_on(room, thanksgiving)
    assert slots_on(room, thanksgiving - DAY)


def test_a_room_that_never_closes_seats_through_midnight():
    assert len(slots_on(venue(hours="24/7"), FRIDAY)) == 48


def test_slots_skip_the_lost_hour_and_do_not_repeat_the_doubled_one():
    late = venue(hours="Sa 23:00-04:00", slot=timedelta(hours=1), last_seating=timedelta())
    assert clocks(slots_on(late, date(2027, 3, 13))) == ["23:00", "00:00", "01:00", "03:00"]
    assert clocks(slots_on(late, date(2027, 11, 6))) == [
        "23:00",
        "00:00",
        "01:00",
        "02:00",
        "03:00",
    ]


@pytest.mark.parametrize(
    ("size", "tables"), [(1, (1,)), (3, (3,)), (6, (4,)), (8, (1, 4)), (10, (3, 4)), (15, None)]
)
def test_a_party_gets_the_snuggest_table_and_a_large_one_joined_tables(size, tables):
    assert choose_tables({1: 2, 2: 2, 3: 4, 4: 6}, size) == tables


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(1, 8), max_size=7), st.integers(1, 30))
def test_no_choice_of_tables_beats_the_one_made(seats, size):
    free = dict(enumerate(seats, start=1))

    def cost(tables):
        return len(tables), sum(free[number] for number in tables)

    every = (c for count in range(1, len(free) + 1) for c in combinations(free, count))
    best = min((cost(tables) for tables in every if cost(tables)[1] >= size), default=None)
    chosen = choose_tables(free, size)
    assert (chosen and cost(chosen)) == best


@pytest.mark.parametrize(
    ("size", "starts", "for_guest", "for_staff"),
    [
        (2, at("11:30"), Obstacle.PAST, Obstacle.PAST),
        (2, at("12:00"), Obstacle.TOO_SOON, None),
        (2, at("12:30"), None, None),
        (2, at("12:00", FRIDAY + 3 * DAY), None, None),
        (2, at("12:30", FRIDAY + 3 * DAY), Obstacle.TOO_FAR, None),
        (2, at("19:00", FRIDAY + DAY), Obstacle.CLOSED_DATE, Obstacle.CLOSED_DATE),
        (2, at("21:00"), Obstacle.NOT_SEATING, None),
        (2, at("22:00"), Obstacle.NOT_SEATING, Obstacle.NOT_SEATING),
        (2, at("14:10"), Obstacle.BETWEEN_SLOTS, None),
        (7, at("14:00"), Obstacle.TOO_LARGE, None),
        (5, at("18:00"), Obstacle.FULL, Obstacle.FULL),
        (5, at("17:30"), None, None),
        (5, at("20:30"), None, None),
    ],
)
def test_house_rules(size, starts, for_guest, for_staff):
    room = venue(tables=(4, 4), largest_party=6)
    occupancy = Occupancy(room.but(special_days=(SpecialDay(day=FRIDAY + DAY),))).with_party(
        party(1, (1,))
    )
    assert occupancy.obstacle(size, starts, NOON) is for_guest
    assert occupancy.obstacle(size, starts, NOON, for_staff=True) is for_staff


def test_one_more_can_come_at_the_last_minute():
    booked = party(1, (1,))
    occupancy = occupancy_with(venue(tables=(4,)), booked)
    assert not occupancy.obstacle_to_change(booked, 3, booked.starts, at("18:55"), for_staff=False)


def test_a_full_slot_has_its_nearest_times():
    occupancy = occupancy_with(venue(tables=(4,)), party(1, (1,)))
    assert clocks(occupancy.nearest_times(2, at("19:00"), NOON)) == [
        "16:30",
        "17:00",
        "17:30",
        "20:30",
    ]


def test_a_closed_day_has_the_same_hour_on_the_days_beside_it():
    saturday = FRIDAY + DAY
    nearest = Occupancy(venue(hours="Su-Fr 10:00-22:00")).nearest_times(
        2, at("19:00", saturday), NOON
    )
    assert {at("19:00"), at("19:00", saturday + DAY)} <= set(nearest)


def test_similar_venues_are_nearby_and_the_most_alike_come_first():
    def place(id, cuisine, north):
        point = Point(latitude=40 + north, longitude=-75)
        return venue(id=id, details={"cuisine": cuisine, "point": point})

    wanted = place(1, "Thai, Lao", 0)
    group = [wanted, place(2, "Pizza", 0.01), place(3, "Thai", 0.02), place(4, "Thai, Lao", 1)]
    assert [each.id for each in similar_nearby(wanted, group)] == [3, 2]


def blocked(occupancy, table):
    return Occupancy(
        occupancy.venue, [*occupancy.sittings, TableSitting(table, at("18:00"), at("22:00"))]
    )


def test_reseating_rearranges_the_room_rather_than_strand_a_party():
    parties = [party(1, (2,), size=4), party(2, (3,), size=2)]
    plan = reseat(blocked(occupancy_with(venue(tables=(2, 4, 4)), *parties), 2), parties)
    assert {each.id: each.tables for each in plan.moved} == {1: (3,), 2: (1,)}
    assert not plan.stranded


def test_people_who_are_eating_are_not_moved_for_someone_else():
    parties = [party(1, (2,), size=4), party(2, (3,), status=Status.SEATED)]
    plan = reseat(blocked(occupancy_with(venue(tables=(2, 4, 4)), *parties), 2), parties)
    assert (plan.moved, plan.stranded) == ((), (parties[0],))


@pytest.mark.parametrize(("booked", "reminded"), [(72, 24), (24.5, 2), (5, 2), (1, None)])
def test_a_reminder_comes_a_day_ahead_or_two_hours_for_a_late_booking(booked, reminded):
    due = reminder_due(NOON, NOON - timedelta(hours=booked))
    assert (due and (NOON - due) / timedelta(hours=1)) == reminded


def test_a_request_lapses_while_the_guest_can_still_go_elsewhere():
    assert request_lapses(at("20:00"), NOON) == at("16:00")
    assert request_lapses(NOON + 9 * DAY, NOON) == NOON + DAY


@pytest.mark.parametrize(
    ("size", "taken", "tables"),
    [(6, (), (1, 2)), (10, (), (1, 2, 3)), (8, (2,), None), (14, (), None), (30, (), (1, 2, 3, 4))],
)
def test_only_neighbours_that_are_said_to_join_are_joined(size, taken, tables):
    room = Occupancy(venue(tables=(4, 4, 4, 4), joins=((1, 2, 3),)), taken=taken)
    assert room.tables_for(size, at("19:00")) == tables


def test_a_limit_on_covers_binds_guests_and_only_in_that_slot():
    room = Occupancy(venue(covers_per_slot=6)).with_party(party(1, (1,), size=4))
    assert [room.obstacle(size, at("19:00"), NOON) for size in (2, 3)] == [None, Obstacle.FULL]
    assert room.obstacle(4, at("19:30"), NOON) is None
    assert room.obstacle(4, at("19:00"), NOON, for_staff=True) is None


@pytest.mark.parametrize(
    ("freed", "meal", "until"),
    [
        (at("18:00"), at("19:00"), at("18:15")),
        (at("12:00"), at("19:00"), at("13:00")),
        (at("12:00"), at("19:00", FRIDAY + 4 * DAY), at("15:00")),
        (at("23:30"), at("19:00", FRIDAY + 4 * DAY), at("12:00", FRIDAY + DAY)),
        (at("22:10"), at("23:00"), at("22:25")),
    ],
)
def test_a_hold_fits_how_far_off_the_meal_is_and_waits_out_the_night(freed, meal, until):
    assert hold_ends(venue(), meal, freed) == until
