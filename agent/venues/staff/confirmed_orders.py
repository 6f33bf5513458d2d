"""Orders that reach a guest, and so are read back first: moving, cancelling, closing a date."""

from collections.abc import Sequence
from datetime import date, datetime

from agent.booking.table_request import PartialBooking, amended
from agent.chat.approvals.proposals import (
    Decided,
    ProposalKind,
    confirm,
    no_button,
    propose,
    withdraw,
    yes_button,
)
from agent.chat.replies import Reply, reply
from agent.domain.venues import SpecialDay
from agent.errors import Refusal
from agent.store import Transaction
from agent.values import Frozen, now
from agent.venues.announcements import announce
from agent.venues.availability import occupancy_around
from agent.venues.guests.confirming import ReservationVersion, as_asked
from agent.venues.guests.wording import as_sitting
from agent.venues.occupancy import Obstacle
from agent.venues.reservations import OPEN, STANDING, Reservation
from agent.venues.staff import notifications, wording
from agent.venues.staff.order_scope import OrderScope, check_tables, editor_for
from agent.venues.staff.parsing import parse_coming_day
from agent.venues.staff.phone_booking import nearest_instead, settled
from agent.venues.staff.requests import StaffOrder
from agent.venues.staff.reservation_changes import StaffReservationEditor
from agent.venues.wording import why_not

MOVE, CANCEL, CLOSE = "house.staff_move", "house.staff_cancel", "house.close"
LAST_QUESTION = "house.staff_question"


class LastQuestion(Frozen):
    proposal_id: int
    party_id: int | None


class Move(Frozen):
    about: ReservationVersion
    starts: datetime
    party: int


class Closing(Frozen):
    venue_id: int
    day: date
    affected: frozenset[int]


async def move(scope: OrderScope, order: StaffOrder) -> None:
    editor, party = await scope.party(party_to_move(order), STANDING)
    venue, was = (
        editor.venue,
        PartialBooking.like(as_sitting(editor.venue, party.starts, party.party)),
    )
    when = order.parsed_when(venue.local(editor.now), "time")
    if when.problems:
        raise Refusal(" ".join(when.problems))
    wanted = amended(was, when, venue.local(editor.now))
    if order.tables and wanted != was:
        raise Refusal(wording.ONE_CHANGE_AT_A_TIME)
    if order.tables:
        return await _change_tables(scope, editor, party, order.tables)
    if wanted == was:
        raise Refusal(wording.WHAT_CHANGE)
    same_time = (wanted.days, wanted.times) == (was.days, was.times)
    # One more may join a party that is already eating, whose time has therefore passed.
    wanted = settled(wanted, venue, party.starts if same_time else editor.now)
    if not (sitting := wanted.sitting(venue.zone)):
        raise Refusal(wording.WHAT_CHANGE)
    occupancy, starts = (
        await occupancy_around(editor.house, venue, sitting.starts_at),
        sitting.starts_at,
    )
    if obstacle := occupancy.obstacle_to_change(
        party, sitting.party, starts, editor.now, for_staff=True
    ):
        prefix = f"/staff move {party.reference} to"
        return await scope.say(
            nearest_instead(occupancy.without(party.id), obstacle, sitting, prefix)
        )
    payload = Move(about=ReservationVersion.of(party), starts=starts, party=sitting.party)
    question = wording.move_question(venue, party, starts, sitting.party)
    return await _ask(scope, MOVE, payload, question, party.id)


def party_to_move(order: StaffOrder) -> StaffOrder:
    """A move's other values say where to, and not who."""
    return StaffOrder(order="move", guest=order.guest)


async def cancel(scope: OrderScope, order: StaffOrder) -> None:
    editor, party = await scope.party(order, OPEN)
    question = wording.cancel_question(editor.venue, party)
    await _ask(scope, CANCEL, ReservationVersion.of(party), question, party.id)


async def close(scope: OrderScope, order: StaffOrder) -> None:
    if not (day := parse_coming_day(order.when, scope.venue, now())):
        raise Refusal(wording.WHICH_DATE)
    editor = await scope.editor(scope.venue.id)
    closing, question = await _closing(editor, day)
    await _ask(scope, CLOSE, closing, question, None)


async def _ask(
    scope: OrderScope, kind: str, payload: Frozen, question: Reply, party_id: int | None
) -> None:
    """A later question about the same party corrects the earlier one, and takes its buttons."""
    turn, tx = scope.turn, scope.tx
    earlier = await turn.recall(tx, LAST_QUESTION, LastQuestion)
    if earlier and party_id and earlier.party_id == party_id:
        await withdraw(tx, earlier.proposal_id, wording.SET_ASIDE)
    asked = await confirm(tx, turn.here, kind, payload, question, list_id=None)
    await turn.remember(tx, LAST_QUESTION, LastQuestion(proposal_id=asked.id, party_id=party_id))


async def _change_tables(
    scope: OrderScope, editor: StaffReservationEditor, party: Reservation, tables: Sequence[int]
) -> None:
    check_tables(editor.venue, tables)
    moved = await editor.change_tables(party, tables)
    if isinstance(moved, Obstacle):
        raise Refusal(wording.tables_taken(editor.venue, tables))
    await scope.say(wording.done(editor.venue, moved, "Reseated"))
    await scope.announce(editor)


async def _closing(editor: StaffReservationEditor, day: date) -> tuple[Closing, Reply]:
    parties = await editor.shut_out_by([SpecialDay(day=day)])
    closing = Closing(venue_id=editor.venue.id, day=day, affected=frozenset(p.id for p in parties))
    return closing, wording.close_question(editor.venue, day, parties)


async def _moved(tx: Transaction, decided: Decided) -> Reply:
    asked, chat_id = decided.proposal.read(Move), decided.where.chat_id
    editor = await editor_for(tx, chat_id, asked.about.venue_id)
    party = await as_asked(editor, asked.about.id, asked.about.revision)
    moved = await editor.move(party.but(with_staff=True), asked.starts, asked.party)
    if isinstance(moved, Obstacle):
        raise Refusal(f"{why_not(editor.venue, moved, asked.starts, asked.party)} {wording.STANDS}")
    await announce(tx, editor, acting_chat=chat_id)
    return notifications.booking_notice("Moved", editor.venue, moved, wording.reached(moved))


async def _cancelled(tx: Transaction, decided: Decided) -> Reply:
    about, chat_id = decided.proposal.read(ReservationVersion), decided.where.chat_id
    editor = await editor_for(tx, chat_id, about.venue_id)
    party = await editor.end(await as_asked(editor, about.id, about.revision))
    await announce(tx, editor, acting_chat=chat_id)
    return notifications.booking_notice("Cancelled", editor.venue, party, wording.reached(party))


async def _closed(tx: Transaction, decided: Decided) -> Reply:
    asked, chat_id = decided.proposal.read(Closing), decided.where.chat_id
    editor = await editor_for(tx, chat_id, asked.venue_id)
    closing, question = await _closing(editor, asked.day)
    if closing.affected - asked.affected:
        again = await propose(
            tx,
            CLOSE,
            closing,
            list_id=None,
            decider_id=decided.by.id,
            subject=decided.proposal.subject,
        )
        answers = [yes_button(again), no_button(again)]
        return reply(wording.MORE_SINCE, *question.lines, buttons=[answers], verbs=question.verbs)
    cancelled = await editor.set_special_days([SpecialDay(day=asked.day)])
    await announce(tx, editor, acting_chat=chat_id)
    return wording.closed(editor.venue, asked.day, cancelled)


async def _left_alone(tx: Transaction, decided: Decided) -> Reply:
    return wording.NOTHING_DONE


PROPOSALS = (
    ProposalKind(MOVE, _moved, _left_alone),
    ProposalKind(CANCEL, _cancelled, _left_alone),
    ProposalKind(CLOSE, _closed, _left_alone),
)
