"""What the operator does from the command line."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from itertools import groupby

from agent.calls import timed
from agent.chat.channel import Channel
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.store import Store, Transaction
from agent.values import now
from agent.venues import operator_wording
from agent.venues.announcements import announce, tell_staff
from agent.venues.guests.cards import LINK_PREFIX
from agent.venues.importing import cells, wording
from agent.venues.importing.importer import carry_out, plan_import
from agent.venues.importing.plan import ImportPlan
from agent.venues.importing.venues_file import read_venues
from agent.venues.report import Report, report_on
from agent.venues.reservations import STANDING, Reservation
from agent.venues.staff.enrolment import CODE_LASTS, issue_code
from agent.venues.staff.notifications import needs_attention
from agent.venues.venue_names import venues_called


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
    say("\n".join([wording.imported(plan), *defaults, *file.remarks]))


async def describe_venues(store: Store, name: str | None, channels: Sequence[Channel]) -> list[str]:
    async with store.transaction() as tx:
        venues = await _chosen(tx, name)
        staffed = {venue.id: len(await tx.house.staff.chats_of(venue.id)) for venue in venues}
    lines = []
    for venue in venues:
        code = f"{LINK_PREFIX}{venue.id}"
        links = [link for channel in channels if (link := channel.start_link(code))]
        lines += operator_wording.venue(venue, staffed[venue.id], links or [f"/start {code}"])
    return lines or [operator_wording.NO_VENUES]


async def staff_code(store: Store, name: str | None, *, replace: bool) -> str:
    async with store.transaction() as tx:
        if not (venues := await _chosen(tx, name)):
            raise Refusal(operator_wording.NO_VENUES)
        if replace:
            await tx.house.staff.dismiss_from([venue.id for venue in venues])
        code = await issue_code(tx.house, [venue.id for venue in venues])
    return operator_wording.staff_code(code, venues, CODE_LASTS)


async def standing_bookings(store: Store, name: str | None) -> list[tuple[Venue, Reservation]]:
    async with store.transaction() as tx:
        venues = {venue.id: venue for venue in await _chosen(tx, name)}
        standing = await tx.house.reservations.find(STANDING, venue_ids=venues, ending_after=now())
    return [(venues[each.venue_id], each) for each in standing]


async def report(store: Store, name: str | None, days: int) -> Report:
    async with store.transaction() as tx:
        ids = [venue.id for venue in await _chosen(tx, name)]
        return report_on(await tx.house.enquiries.counts(ids, now() - timedelta(days=days), now()))


async def _carry_out(tx: Transaction, plan: ImportPlan) -> None:
    with timed("venues_imported", added=len(plan.added), updated=len(plan.updated)):
        editors = await carry_out(tx.house, plan, now())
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
