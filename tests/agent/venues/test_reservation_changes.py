from datetime import timedelta

import asyncpg
import pytest

from agent.domain.venues import SpecialDay
from agent.venues.availability import alternatives, occupancy_around
from agent.venues.importing.importer import BookingEffect, apply_import, keep_sample, plan_import
from agent.venues.importing.venues_file import read_venues
from agent.venues.occupancy import Obstacle
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import StaffBooking, Status
from agent.venues.staff.reservation_changes import StaffReservationEditor
from tests.data import shared
from tests.house import FRIDAY, NOON, ZONE, at, clocks, listing, request


async def editors(book, name="Quince", **rules):
    venue = await book.venues.add(listing(name, **rules))
    return ReservationEditor(book, venue, NOON), StaffReservationEditor(book, venue, NOON), venue.id


async def statuses(editor, *reservations):
    return [(await editor.current(each.id)).status for each in reservations]


async def test_postgres_itself_refuses_two_parties_on_one_table(book):
    editor, _, here = await editors(book, tables=(4,))
    await editor.reserve(request(here, "19:00"))
    later = await editor.reserve(request(here, "20:30"))
    with pytest.raises(asyncpg.ExclusionViolationError):
        await book.reservations.save(later.but(starts=at("20:29")))


async def test_a_change_that_cannot_be_had_leaves_the_old_booking(book):
    editor, _, here = await editors(book, tables=(4,))
    early = await editor.reserve(request(here, "17:00"))
    await editor.reserve(request(here, "19:00"))
    assert await editor.move(early, at("18:00"), 2) is Obstacle.FULL
    assert await editor.current(early.id) == early
    assert (await editor.move(early, at("17:30"), 4)).starts == at("17:30")


async def test_the_waitlist_serves_the_first_party_that_fits_and_then_moves_on(book):
    editor, _, here = await editors(book, tables=(2, 6))
    couple = await editor.reserve(request(here))
    await editor.reserve(request(here, party=6))
    five, first, second = [await editor.join_waitlist(request(here, party=n)) for n in (5, 2, 2)]
    await editor.end(couple)
    assert await statuses(editor, five, first, second) == ["waiting", "held", "waiting"]
    assert await editor.reserve(request(here)) is Obstacle.FULL

    editor.now += timedelta(hours=1)
    assert (await editor.take_hold(await editor.current(first.id))).status is Status.WAITING
    assert (await editor.take_hold(await editor.current(second.id))).status is Status.BOOKED


async def test_a_booking_stands_until_the_staff_accept_its_larger_self(book):
    editor, staff, here = await editors(book, tables=(4, 4), largest_party=4)
    small = await editor.reserve(request(here, party=4))
    large = await editor.ask_staff(request(here, party=8), replaces=small)
    assert await statuses(editor, small, large) == ["booked", "requested"]
    assert (await staff.accept(large)).tables == (1, 2)
    assert await statuses(editor, small, large) == ["replaced", "booked"]


async def test_a_block_moves_a_party_if_it_can_and_otherwise_does_nothing(book):
    editor, staff, here = await editors(book, tables=(2, 4))
    couple = await editor.reserve(request(here))
    await staff.block([1], at("18:00"), at("22:00"))
    assert (await editor.current(couple.id)).tables == (2,)
    assert (await staff.block([2], at("18:00"), at("22:00"))).stranded
    assert [block.table for block in await book.occupancies.blocks(here, NOON)] == [1]


async def test_unblocking_part_of_a_block_leaves_the_rest(book):
    _, staff, here = await editors(book, tables=(2,))
    await staff.block([1], at("14:00"), at("18:00"))
    await staff.block([1], at("17:00"), at("22:00"))
    await staff.unblock([1], at("16:00"), at("19:00"))
    left = [clocks(block[1:3]) for block in await book.occupancies.blocks(here, NOON)]
    assert left == [["14:00", "16:00"], ["19:00", "22:00"]]


async def test_closing_a_date_offers_nobody_the_tables_that_it_frees(book):
    editor, staff, here = await editors(book, tables=(2,))
    booked = await editor.reserve(request(here))
    waiting = await editor.join_waitlist(request(here))
    tomorrow = await editor.reserve(request(here, day=FRIDAY + timedelta(days=1)))
    await staff.set_special_days([SpecialDay(day=FRIDAY)])
    assert await statuses(editor, booked, waiting, tomorrow) == ["cancelled", "cancelled", "booked"]
    assert Status.HELD not in {change.after.status for change in staff.changes}


async def test_closing_early_cancels_the_later_party_and_names_the_one_still_eating(book):
    editor, staff, here = await editors(book)
    _, eating, later = [
        await editor.reserve(request(here, at)) for at in ("13:00", "17:30", "18:00")
    ]
    early = [SpecialDay(day=FRIDAY, hours="10:00-18:00")]
    assert (await staff.cut_short_by(early), await staff.shut_out_by(early)) == ([eating], [later])


async def test_a_longer_sitting_reseats_the_next_party_or_is_refused(book):
    editor, staff, here = await editors(book, tables=(2, 2))
    first, second = [await editor.reserve(request(here, at)) for at in ("17:00", "18:30")]
    (moved,) = (await staff.set_end(first, at("19:00"))).moved
    assert (moved.id, moved.tables) == (second.id, (2,))
    third = await editor.reserve(request(here, "19:00"))
    assert (await staff.set_end(await staff.current(first.id), at("19:30"))).stranded == (third,)


async def test_only_venues_with_a_table_are_offered_instead(book):
    editor, _, here = await editors(book, tables=(2,))
    await editors(book, "Too Small", tables=(1,))
    await editors(book, "Lunch Only", hours="12:00-15:00")
    await editors(book, "Heron")
    full, _, there = await editors(book, "Full Later", tables=(2,), dining_time=timedelta(hours=2))
    await full.reserve(request(there, "20:00"))
    await (await editors(book, "Closed"))[1].set_special_days([SpecialDay(day=FRIDAY)])
    await editor.reserve(request(here))
    occupancy = await occupancy_around(book, editor.venue, at("19:00"))
    offered = await alternatives(book, occupancy, Obstacle.FULL, request(here), NOON)
    assert [each.venue.name for each in offered.venues] == ["Heron"]
    assert offered.waitlist


async def test_importing_again_reseats_whom_it_can_and_cancels_nobody(book):
    editor, _, here = await editors(book, tables=(2, 4, 6))
    parties = [("19:00", 4), ("19:00", 6), ("13:00", 2), ("17:00", 2)]
    four, six, lunch, _ = [await editor.reserve(request(here, *each)) for each in parties]

    plan = await plan_import(book, [listing(tables=(4, 2), hours="17:00-22:00")], NOON)
    assert {(each.reservation.id, each.effect) for each in plan.affected} == {
        (four.id, BookingEffect.RESEATED),
        (six.id, BookingEffect.STRANDED),
        (lunch.id, BookingEffect.OUTSIDE_HOURS),
    }
    await apply_import(book, plan, NOON)
    assert (await editor.current(four.id)).tables == (1,)
    assert await statuses(editor, four, six, lunch) == ["booked"] * 3


async def test_the_sample_gives_way_to_real_venues_for_good(book):
    await keep_sample(book, ZONE, wanted=True)
    await keep_sample(book, ZONE, wanted=True)
    assert [venue.sample for venue in await book.venues.all()] == [True] * 3
    await apply_import(book, await plan_import(book, [listing()], NOON), NOON)
    await keep_sample(book, ZONE, wanted=True)
    assert [venue.name for venue in await book.venues.all()] == ["Quince"]


async def test_two_hundred_real_venues_are_kept_apart(book):
    path = shared("data/booking/venues_bangalore.csv")
    listings = read_venues(path.read_bytes(), path.name, "Asia/Kolkata").listings
    await apply_import(book, await plan_import(book, listings, NOON), NOON)
    assert len({venue.title for venue in await book.venues.all()}) == 200
    assert (await plan_import(book, listings, NOON)).unchanged == 200


async def test_a_party_seated_early_takes_its_table_from_then(book):
    editor, staff, here = await editors(book, tables=(2,))
    booked = await editor.reserve(request(here, "19:00"))
    staff.now = at("17:00")
    await staff.seat(booked)
    assert (
        await staff.enter(StaffBooking(**dict(request(here, "17:00"))), Status.SEATED)
        is Obstacle.FULL
    )
