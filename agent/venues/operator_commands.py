"""What the operator does from the command line."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from itertools import groupby

from agent.calls import timed
from agent.chat.channel import Channel
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.store import Store, Transaction
from agent.text import fold
from agent.values import now
from agent.venues import deadlines, operator_wording
from agent.venues.announcements import announce, guest_of, reminder_subject, tell_staff
from agent.venues.bookings_file import BookingRow, exported, parse_bookings
from agent.venues.guests.reservation_wording import LINK_PREFIX, superseded, venue_removed
from agent.venues.importing import cells, wording
from agent.venues.importing.importer import ImportPlan, apply_import, name_branches, plan_import
from agent.venues.importing.venues_file import read_venues
from agent.venues.occupancy import Obstacle
from agent.venues.report import ComparedPeriods, compare
from agent.venues.reservations import CONFIRMED, OPEN, Reservation, Status, TableRequest
from agent.venues.staff.enrolment import CODE_LASTS, issue_code
from agent.venues.staff.notifications import needs_attention
from agent.venues.staff.reservation_changes import StaffReservationEditor
from agent.venues.venue_names import venues_called
from agent.venues.wording import sitting


async def import_file(
    store: Store,
    content: bytes,
    file_name: str,
    timezone: str | None,
    say: Callable[[str], None],
    agreed: Callable[[], bool],
) -> None:
    """No booking is affected until it has been listed and `agreed`; no lock is held meanwhile."""
    async with store.transaction() as tx:
        timezone = _zone(timezone) if timezone else (await tx.lists.home()).timezone
    file = read_venues(content, file_name, timezone)
    listed: set[tuple[int, str]] = set()
    while True:
        async with store.transaction() as tx:
            plan = await plan_import(tx.house, file.listings, now())
            effects = {(each.reservation.id, each.effect.name) for each in plan.affected}
            if effects <= listed:
                await _carry_out(tx, plan)
                break
        say("\n".join(wording.affected(plan.affected)))
        if not agreed():
            raise Refusal(wording.NOT_IMPORTED)
        listed |= effects
    defaults = wording.defaults(file.defaults_used, len(file.listings), timezone)
    read_back = wording.read_back([each.details for each in file.listings])
    say("\n".join([wording.imported(plan), *read_back, *defaults, *file.remarks, *file.doubts]))


async def describe_venues(
    store: Store, name: str | None, channels: Sequence[Channel], *, admits_guests: bool = True
) -> list[str]:
    async with store.transaction() as tx:
        venues = await _chosen(tx, name)
        staffed = {venue.id: len(await tx.house.staff.chats_of(venue.id)) for venue in venues}
    lines = []
    for venue in venues:
        code = f"{LINK_PREFIX}{venue.id}"
        links = [link for channel in channels if (link := channel.start_link(code))]
        lines += operator_wording.venue(venue, staffed[venue.id], links or [f"/start {code}"])
    if lines and not admits_guests:
        lines.append(operator_wording.LINKS_ARE_CLOSED)
    return lines or [operator_wording.NO_VENUES]


async def staff_code(store: Store, name: str | None, *, replace: bool) -> str:
    async with store.transaction() as tx:
        if not (venues := await _chosen(tx, name)):
            raise Refusal(operator_wording.NO_VENUES)
        if replace:
            await tx.house.staff.dismiss_from([venue.id for venue in venues])
        code = await issue_code(tx.house, [venue.id for venue in venues])
    return operator_wording.staff_code(code, venues, CODE_LASTS)


async def confirmed_bookings(store: Store, name: str | None) -> list[tuple[Venue, Reservation]]:
    async with store.transaction() as tx:
        venues = {venue.id: venue for venue in await _chosen(tx, name)}
        standing = await tx.house.reservations.find(CONFIRMED, venue_ids=venues, ending_after=now())
    return [(venues[each.venue_id], each) for each in standing]


async def report(store: Store, name: str | None, days: int) -> ComparedPeriods:
    length, until = timedelta(days=days), now()
    async with store.transaction() as tx:
        venues = await _chosen(tx, name)
        return await compare(tx.house.enquiries, venues, until - length, until, length)


async def remove_venue(
    store: Store, name: str, say: Callable[[str], None], agreed: Callable[[], bool]
) -> None:
    """Its guests are told. No lock is held while the operator decides."""
    listed: set[int] | None = None
    while True:
        async with store.transaction() as tx:
            await tx.house.venues.lock_all()
            (venue,) = await _chosen(tx, name)
            coming = await tx.house.reservations.find(
                OPEN, venue_ids=[venue.id], ending_after=now()
            )
            if listed is not None and listed >= {each.id for each in coming}:
                await _remove(tx, venue, coming)
                return say(operator_wording.removed(venue, coming))
        say(operator_wording.will_remove(venue, coming))
        if not agreed():
            raise Refusal(operator_wording.NOT_REMOVED)
        listed = {each.id for each in coming}


async def export_bookings(store: Store, name: str | None, days: int | None) -> str:
    span = (now() - timedelta(days=days), now()) if days else (None, None)
    async with store.transaction() as tx:
        return (await exported(tx.house, await _chosen(tx, name), *span))[0]


async def import_bookings(
    store: Store, content: bytes, file_name: str, name: str | None, day_first: bool | None
) -> str:
    """Nobody is sent a confirmation, and a booking that is already there is left alone."""
    async with store.transaction() as tx:
        await tx.house.venues.lock_all()
        if not (venues := await _chosen(tx, name)):
            raise Refusal(operator_wording.NO_VENUES)
        file = parse_bookings(content, file_name, venues, day_first)
        there = await tx.house.reservations.find(set(Status), venue_ids=[v.id for v in venues])
        known, references = set(map(_identity, there)), {each.reference for each in there}
        new = [
            row
            for row in file.rows
            if _identity(row.booking) not in known and row.booking.reference not in references
        ]
        # Those that name their tables go first, and then the hardest to seat.
        new.sort(key=lambda row: (not row.booking.tables, -row.booking.party))
        if unseated := sorted([row for row in new if not await _enter(tx, row, now())]):
            raise Refusal(wording.refused(file_name, [*map(_no_table, unseated)]))
    return "\n".join(
        [wording.bookings_imported(len(new), len(file.rows) - len(new)), *file.remarks]
    )


def _identity(booking: TableRequest) -> tuple[object, ...]:
    starts = booking.starts.replace(second=0, microsecond=0)
    return booking.venue_id, starts, booking.party, fold(booking.guest.name)


async def _enter(tx: Transaction, row: BookingRow, at: datetime) -> bool:
    """Whether it has a table, or needs none because it is over."""
    editor, booking = StaffReservationEditor(tx.house, row.venue, at), row.booking
    is_over = booking.starts + (booking.length or row.venue.rules.dining_time) <= at
    entered = await editor.enter(
        booking, Status.LEFT if is_over and row.status in CONFIRMED else row.status
    )
    if isinstance(entered, Obstacle):
        return False
    await deadlines.schedule_jobs(tx, None, entered, at)
    return True


def _no_table(row: BookingRow) -> str:
    when = sitting(row.venue, row.booking.starts, row.booking.party)
    return wording.no_table(row.line, row.booking.guest.name, when)


async def _remove(tx: Transaction, venue: Venue, coming: Sequence[Reservation]) -> None:
    for each in coming:
        notice = venue_removed(venue, each)
        for subject in filter(None, (each.card, reminder_subject(each))):
            await tx.outbox.revise(subject, superseded(venue, each))
        if guest := guest_of(each):
            await tx.outbox.post(guest, notice)
    await tx.house.venues.remove(venue.id)
    await name_branches(tx.house)


async def _carry_out(tx: Transaction, plan: ImportPlan) -> None:
    with timed("venues_imported", added=len(plan.added), updated=len(plan.updated)):
        editors = await apply_import(tx.house, plan, now())
    for editor in editors:
        await announce(tx, editor)
    for venue, affected in groupby(plan.affected, key=lambda each: each.venue):
        await tell_staff(tx, venue, needs_attention([*map(wording.affected_booking, affected)]))


async def _chosen(tx: Transaction, name: str | None) -> list[Venue]:
    venues = await tx.house.venues.all()
    if name is None:
        return venues
    chosen = [venue for venue in venues if str(venue.id) == name] or venues_called(name, venues)
    if len(chosen) != 1:
        raise Refusal(operator_wording.not_one_venue(name, chosen))
    return chosen


def _zone(typed: str) -> str:
    try:
        return cells.timezone(typed)
    except ValueError as expected:
        raise Refusal(f"--timezone must be {expected}.") from None
