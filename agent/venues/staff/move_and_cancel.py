"""The staff move or cancel a reservation. The guest will be told, so both are read back first."""

from datetime import datetime

from agent.booking.table_request import PartialBooking, amended
from agent.chat.approvals.proposals import Decided, ProposalKind, confirm, withdraw
from agent.chat.replies import Reply
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.store import Transaction
from agent.values import Frozen
from agent.venues.announcements import announce, guest_of
from agent.venues.availability import occupancy_around
from agent.venues.guests.confirming import ReservationVersion, unchanged_reservation
from agent.venues.guests.wording import as_sitting, moved_to_another_venue
from agent.venues.occupancy import Obstacle
from agent.venues.reservation_changes import ReservationEditor
from agent.venues.reservations import CONFIRMED, OPEN, Reservation, Status
from agent.venues.staff import notifications, wording
from agent.venues.staff.order_context import Ambiguous, OrderContext, editor_for, table_numbers
from agent.venues.staff.phone_booking import checked_for_venue, nearest_instead
from agent.venues.staff.requests import StaffOrder
from agent.venues.staff.reservation_changes import StaffReservationEditor
from agent.venues.venue_names import venues_called
from agent.venues.wording import why_not

MOVE, CANCEL = "house.staff_move", "house.staff_cancel"
LAST_QUESTION = "house.staff_question"


class LastQuestion(Frozen):
    proposal_id: int
    party_id: int | None


class ProposedMove(Frozen):
    about: ReservationVersion
    starts: datetime
    party: int
    to_venue_id: int | None = None


async def move(context: OrderContext, order: StaffOrder) -> None:
    editor, party = await context.party(CONFIRMED)
    venue = await _destination(context, editor.venue, party)
    local_now, stays = editor.venue.local(editor.now), venue.id == editor.venue.id
    was = PartialBooking.like(as_sitting(editor.venue, party.starts, party.party))
    when = order.parsed_when(local_now)
    if when.problems:
        raise Refusal(" ".join(when.problems))
    wanted = amended(was, when, local_now)
    if order.tables and not (stays and wanted == was):
        raise Refusal(wording.ONE_CHANGE_AT_A_TIME)
    if order.tables:
        return await _change_tables(context, editor, party)
    if stays and wanted == was:
        raise Refusal(wording.WHAT_CHANGE)
    same_time = (wanted.days, wanted.times) == (was.days, was.times)
    # One more may join a party that is already eating, whose time has therefore passed.
    wanted = checked_for_venue(wanted, venue, party.starts if same_time and stays else editor.now)
    if not (sitting := wanted.sitting(venue.zone)):
        raise Refusal(wording.WHAT_CHANGE)
    starts, size = sitting.starts_at, sitting.party
    occupancy = await occupancy_around(editor.house, venue, starts)
    is_theirs = venue.id in await context.tx.house.staff.venues_of(context.turn.chat.id)
    if stays:
        obstacle = occupancy.obstacle_to_change(party, size, starts, editor.now, for_staff=True)
    else:
        obstacle = occupancy.obstacle(size, starts, editor.now, for_staff=is_theirs)
    if obstacle:
        prefix = f"/staff move {party.reference} to {'' if stays else venue.title}"
        others = occupancy.without(party.id)
        return await context.say(nearest_instead(others, obstacle, sitting, prefix))
    about, to_venue_id = ReservationVersion.of(party), None if stays else venue.id
    payload = ProposedMove(about=about, starts=starts, party=size, to_venue_id=to_venue_id)
    question = wording.move_question(editor.venue, party, venue, starts, size)
    return await _ask(context, MOVE, payload, question, party.id)


async def cancel(context: OrderContext, order: StaffOrder) -> None:
    editor, party = await context.party(OPEN)
    question = wording.cancel_question(editor.venue, party)
    await _ask(context, CANCEL, ReservationVersion.of(party), question, party.id)


async def _destination(context: OrderContext, here: Venue, party: Reservation) -> Venue:
    if not context.order.to_venue:
        return here
    venues = await context.tx.house.venues.all()
    named = venues_called(context.order.to_venue, venues)
    if len(named) != 1:
        choices = [(each.title, context.order.but(to_venue=each.title)) for each in named or venues]
        raise Ambiguous(wording.which_venue(named or venues), choices)
    if named[0].id != here.id and (party.status is not Status.BOOKED or party.is_event):
        raise Refusal(wording.cannot_change_venue(party))
    return named[0]


async def _ask(
    context: OrderContext, kind: str, payload: Frozen, question: Reply, party_id: int
) -> None:
    """A later question about the same party corrects the earlier one, and takes its buttons."""
    turn, tx = context.turn, context.tx
    earlier = await turn.recall(tx, LAST_QUESTION, LastQuestion)
    if earlier and earlier.party_id == party_id:
        await withdraw(tx, earlier.proposal_id, wording.SET_ASIDE)
    asked = await confirm(tx, turn.here, kind, payload, question, list_id=None)
    await turn.remember(tx, LAST_QUESTION, LastQuestion(proposal_id=asked.id, party_id=party_id))


async def _change_tables(
    context: OrderContext, editor: StaffReservationEditor, party: Reservation
) -> None:
    tables = table_numbers(editor.venue, context.order.tables)
    moved = await editor.change_tables(party, tables)
    if isinstance(moved, Obstacle):
        raise Refusal(wording.tables_taken(editor.venue, tables))
    await context.say(wording.done(editor.venue, moved, "Reseated"))
    await context.announce(editor)


async def _moved(tx: Transaction, decided: Decided) -> Reply:
    asked, chat_id = decided.proposal.read(ProposedMove), decided.where.chat_id
    if asked.to_venue_id:
        return await _moved_to_another_venue(tx, asked, asked.to_venue_id, chat_id)
    editor = await editor_for(tx, chat_id, asked.about.venue_id)
    party = await unchanged_reservation(editor, asked.about.id, asked.about.revision)
    moved = await editor.move(party.but(with_staff=True), asked.starts, asked.party)
    if isinstance(moved, Obstacle):
        raise Refusal(f"{why_not(editor.venue, moved, asked.starts, asked.party)} {wording.STANDS}")
    await announce(tx, editor, acting_chat=chat_id)
    return notifications.booking_notice(
        "Moved", editor.venue, moved, wording.whether_guest_was_told(moved)
    )


async def _moved_to_another_venue(
    tx: Transaction, asked: ProposedMove, venue_id: int, chat_id: int
) -> Reply:
    """At a venue that is not their own, staff can book only what a guest could."""
    # Two venues are locked in one order, so that no two moves deadlock.
    for each in sorted((asked.about.venue_id, venue_id)):
        await tx.house.venues.lock(each)
    here = await editor_for(tx, chat_id, asked.about.venue_id)
    is_theirs = venue_id in await tx.house.staff.venues_of(chat_id)
    kind = StaffReservationEditor if is_theirs else ReservationEditor
    there = await kind.open(tx.house, venue_id, here.now)
    party = await unchanged_reservation(here, asked.about.id, asked.about.revision)
    if party.status is not Status.BOOKED:
        raise Refusal(wording.cannot_change_venue(party))
    moved = await there.take_over(party, asked.starts, asked.party)
    if isinstance(moved, Obstacle):
        raise Refusal(f"{why_not(there.venue, moved, asked.starts, asked.party)} {wording.STANDS}")
    await here.end(party, Status.REPLACED)
    if guest := guest_of(party):
        await tx.outbox.post(guest, moved_to_another_venue(here.venue, there.venue))
    for editor in (here, there):
        await announce(tx, editor, acting_chat=chat_id)
    return notifications.booking_notice(
        "Moved", there.venue, moved, wording.whether_guest_was_told(moved)
    )


async def _cancelled(tx: Transaction, decided: Decided) -> Reply:
    about, chat_id = decided.proposal.read(ReservationVersion), decided.where.chat_id
    editor = await editor_for(tx, chat_id, about.venue_id)
    party = await editor.end(await unchanged_reservation(editor, about.id, about.revision))
    await announce(tx, editor, acting_chat=chat_id)
    return notifications.booking_notice(
        "Cancelled", editor.venue, party, wording.whether_guest_was_told(party)
    )


async def declined(tx: Transaction, decided: Decided) -> Reply:
    return wording.NOTHING_DONE


PROPOSALS = (ProposalKind(MOVE, _moved, declined), ProposalKind(CANCEL, _cancelled, declined))
