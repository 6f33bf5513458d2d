"""Orders that reach a guest, and so are read back first: moving, cancelling, closing a date."""

import re
from datetime import date, datetime

from agent.approval.proposals import Decided, ProposalKind, confirm, no_button, propose, yes_button
from agent.booking.house.availability import floor_around
from agent.booking.house.floor import Obstacle
from agent.booking.house.guests.confirming import About, as_asked
from agent.booking.house.guests.wording import as_sitting
from agent.booking.house.notices import announce
from agent.booking.house.reservations import OPEN, STANDING, Reservation, take_reference
from agent.booking.house.staff import news, orders, wording
from agent.booking.house.staff.desk import StaffDesk
from agent.booking.house.staff.phone import nearest_instead, settled
from agent.booking.house.staff.shift import Shift, check_tables, desk_for
from agent.booking.house.wording import why_not
from agent.booking.request import Request, amended
from agent.chat.replies import Reply, reply
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.store import Transaction
from agent.values import Frozen, now

MOVE, CANCEL, CLOSE = "house.staff_move", "house.staff_cancel", "house.close"


class Move(Frozen):
    about: About
    starts: datetime
    party: int


class Closing(Frozen):
    venue_id: int
    day: date
    affected: frozenset[int]


async def move(shift: Shift, words: str) -> None:
    who, change = _who_and_what(words)
    desk, party = await shift.party(who, STANDING)
    tables, change = orders.take_tables(change)
    if tables:
        return await _change_tables(shift, desk, party, tables)
    venue, was = desk.venue, Request.like(as_sitting(desk.venue, party.starts, party.party))
    wanted = amended(was, parse_when(f"to {change}", venue.local(desk.now)), venue.local(desk.now))
    if wanted == was:
        raise Refusal(wording.WHAT_CHANGE)
    same_time = (wanted.days, wanted.times) == (was.days, was.times)
    # One more may join a party that is already eating, whose time has therefore passed.
    wanted = settled(wanted, venue, party.starts if same_time else desk.now)
    if not (sitting := wanted.sitting(venue.zone)):
        raise Refusal(wording.WHAT_CHANGE)
    floor, starts = await floor_around(desk.book, venue, sitting.starts_at), sitting.starts_at
    if obstacle := floor.obstacle_to_change(party, sitting.party, starts, desk.now, for_staff=True):
        prefix = f"/staff move {party.reference} to"
        return await shift.say(nearest_instead(floor.without(party.id), obstacle, sitting, prefix))
    payload = Move(about=About.of(party), starts=starts, party=sitting.party)
    question = wording.move_question(venue, party, starts, sitting.party)
    await confirm(shift.tx, shift.turn.here, MOVE, payload, question, list_id=None)
    return None


async def cancel(shift: Shift, words: str) -> None:
    desk, party = await shift.party(words, OPEN)
    question = wording.cancel_question(desk.venue, party)
    await confirm(shift.tx, shift.turn.here, CANCEL, About.of(party), question, list_id=None)


async def close(shift: Shift, words: str) -> None:
    if not (day := orders.one_day(words, shift.venue, now())):
        raise Refusal(wording.WHICH_DATE)
    desk = await shift.desk(shift.venue.id)
    closing, question = await _closing(desk, day)
    await confirm(shift.tx, shift.turn.here, CLOSE, closing, question, list_id=None)


def _who_and_what(words: str) -> tuple[str, str]:
    who, *what = re.split(r"\bto\b", words, maxsplit=1, flags=re.I)
    if what:
        return who, what[0]
    reference, rest = take_reference(words)
    if reference is None:
        raise Refusal(wording.WHAT_CHANGE)
    return reference, rest


async def _change_tables(
    shift: Shift, desk: StaffDesk, party: Reservation, tables: list[int]
) -> None:
    check_tables(desk.venue, tables)
    moved = await desk.change_tables(party, tables)
    if isinstance(moved, Obstacle):
        raise Refusal(wording.tables_taken(tables))
    await shift.say(wording.done(desk.venue, moved, "Reseated"))
    await shift.announce(desk)


async def _closing(desk: StaffDesk, day: date) -> tuple[Closing, Reply]:
    parties = await desk.expected_on(day)
    closing = Closing(venue_id=desk.venue.id, day=day, affected=frozenset(p.id for p in parties))
    return closing, wording.close_question(desk.venue, day, parties)


async def _moved(tx: Transaction, decided: Decided) -> Reply:
    asked, chat_id = decided.proposal.read(Move), decided.where.chat_id
    desk = await desk_for(tx, chat_id, asked.about.venue_id)
    party = await as_asked(desk, asked.about.id, asked.about.revision)
    moved = await desk.move(party.but(with_staff=True), asked.starts, asked.party)
    if isinstance(moved, Obstacle):
        raise Refusal(f"{why_not(desk.venue, moved, asked.starts, asked.party)} {wording.STANDS}")
    await announce(tx, desk, acting_chat=chat_id)
    return news.slip("Moved", desk.venue, moved, wording.reached(moved))


async def _cancelled(tx: Transaction, decided: Decided) -> Reply:
    about, chat_id = decided.proposal.read(About), decided.where.chat_id
    desk = await desk_for(tx, chat_id, about.venue_id)
    party = await desk.end(await as_asked(desk, about.id, about.revision))
    await announce(tx, desk, acting_chat=chat_id)
    return news.slip("Cancelled", desk.venue, party, wording.reached(party))


async def _closed(tx: Transaction, decided: Decided) -> Reply:
    asked, chat_id = decided.proposal.read(Closing), decided.where.chat_id
    desk = await desk_for(tx, chat_id, asked.venue_id)
    closing, question = await _closing(desk, asked.day)
    if closing.affected - asked.affected:
        again = await propose(
            tx,
            CLOSE,
            closing,
            list_id=None,
            decider_id=decided.by.id,
            subject=decided.proposal.subject,
        )
        return reply(
            wording.MORE_SINCE, *question.lines, buttons=[[yes_button(again), no_button(again)]]
        )
    cancelled = await desk.close(asked.day)
    await announce(tx, desk, acting_chat=chat_id)
    return wording.closed(desk.venue, asked.day, cancelled)


async def _left_alone(tx: Transaction, decided: Decided) -> Reply:
    return wording.NOTHING_DONE


PROPOSALS = (
    ProposalKind(MOVE, _moved, _left_alone),
    ProposalKind(CANCEL, _cancelled, _left_alone),
    ProposalKind(CLOSE, _closed, _left_alone),
)
