"""Closing days or parts of them, and setting special hours. Both are read back first."""

from collections.abc import Sequence
from datetime import date

from agent.chat.approvals.proposals import (
    Decided,
    ProposalKind,
    confirm,
    no_button,
    propose,
    yes_button,
)
from agent.chat.replies import Reply, reply
from agent.domain.venues import SpecialDay, Venue
from agent.errors import Refusal
from agent.store import Transaction
from agent.text import shorten
from agent.values import Frozen, now
from agent.venues.announcements import announce
from agent.venues.opening_hours import closed_between, is_open_at, meal_hours, open_between
from agent.venues.reservations import Status
from agent.venues.staff import wording
from agent.venues.staff.move_and_cancel import declined
from agent.venues.staff.order_context import OrderContext, editor_for
from agent.venues.staff.parsing import LONGEST_REASON, ParsedHours, parse_coming_days, parse_hours
from agent.venues.staff.requests import StaffOrder
from agent.venues.staff.reservation_changes import StaffReservationEditor

CLOSE = "house.close"


class ProposedHours(Frozen):
    venue_id: int
    day: date
    affected: frozenset[int]
    days: tuple[SpecialDay, ...] = ()
    """Without any, the whole of `day` is closed."""


async def close(context: OrderContext, order: StaffOrder) -> None:
    said = parse_hours(order.when, context.venues[0], now())
    if not said.days:
        raise Refusal(wording.WHICH_DATE)
    editor = await context.editor()
    await _ask(context, editor, [closed_on(editor.venue, day, said) for day in said.days], said)


async def set_hours(context: OrderContext, order: StaffOrder) -> None:
    """Without times, it only asks what the hours are."""
    said = parse_hours(order.when, context.venues[0], now())
    if said.starts is None and said.ends is None:
        for venue in context.venues[: wording.BUTTON_ROWS]:
            await context.say(wording.hours_of(venue, said.days or [venue.service_day(now())]))
        return
    editor = await context.editor()
    days = [open_between(editor.venue, day, said.starts, said.ends) for day in said.days]
    if not any(each.hours for each in days):
        raise Refusal(wording.WHICH_HOURS)
    await _ask(context, editor, days, said)


async def reopen(context: OrderContext, order: StaffOrder) -> None:
    if not (days := parse_coming_days(order.when, context.venues[0], now()).days):
        raise Refusal(wording.WHICH_DATE)
    editor = await context.editor()
    if not any(map(editor.venue.special_day, days)):
        return await context.say(wording.nothing_to_reopen(editor.venue, days))
    await context.tx.house.venues.clear_special_days(editor.venue.id, days)
    venue = (await context.editor()).venue
    begins, ends = venue.day_span(days[0])[0], venue.day_span(days[-1])[1]
    booked = await context.tx.house.reservations.find(
        [Status.BOOKED], venue_ids=[venue.id], ending_after=begins, starting_before=ends
    )
    outside = [each for each in booked if not (each.is_event or is_open_at(venue, each.starts))]
    return await context.say(wording.reopened(venue, days, outside))


def closed_on(venue: Venue, day: date, said: ParsedHours) -> SpecialDay:
    starts, ends = meal_hours(venue, day, said.meal) if said.meal else (said.starts, said.ends)
    return closed_between(venue, day, starts, ends)


async def _ask(
    context: OrderContext, editor: StaffReservationEditor, days: list[SpecialDay], said: ParsedHours
) -> None:
    reason = shorten(context.order.text, LONGEST_REASON) or said.reason
    closing, question = await _closing(editor, [each.but(reason=reason) for each in days])
    await confirm(context.tx, context.turn.here, CLOSE, closing, question, list_id=None)


async def _closing(
    editor: StaffReservationEditor, days: Sequence[SpecialDay]
) -> tuple[ProposedHours, Reply]:
    parties = await editor.shut_out_by(days)
    affected = frozenset(each.id for each in parties)
    closing = ProposedHours(
        venue_id=editor.venue.id, day=days[0].day, affected=affected, days=(*days,)
    )
    return closing, wording.hours_question(
        editor.venue, days, parties, await editor.cut_short_by(days)
    )


async def _closed(tx: Transaction, decided: Decided) -> Reply:
    asked, chat_id = decided.proposal.read(ProposedHours), decided.where.chat_id
    editor, days = await editor_for(tx, chat_id, asked.venue_id), asked.days
    closing, question = await _closing(editor, days or [SpecialDay(day=asked.day)])
    if closing.affected - asked.affected:
        subject = decided.proposal.subject
        again = await propose(
            tx, CLOSE, closing, list_id=None, decider_id=decided.by.id, subject=subject
        )
        answers = [yes_button(again), no_button(again)]
        return reply(wording.MORE_SINCE, *question.lines, buttons=[answers], verbs=question.verbs)
    cancelled = await editor.set_special_days(closing.days)
    await announce(tx, editor, acting_chat=chat_id)
    return wording.hours_changed(editor.venue, [each.day for each in closing.days], cancelled)


PROPOSAL = ProposalKind(CLOSE, _closed, declined)
