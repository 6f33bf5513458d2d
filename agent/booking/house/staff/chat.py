"""Routes what is said in a staff chat. Being in the chat is the only credential that staff need."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace

from agent.access.people import Standing
from agent.booking.house.guests import wording as guest_wording
from agent.booking.house.guests.calling import LONGEST_MESSAGE, call_replied_to, call_subject
from agent.booking.house.naming import venue_in
from agent.booking.house.reservations import Call
from agent.booking.house.staff import changes, enrolment, orders, phone, service, wording
from agent.booking.house.staff.shift import Shift, venues_of
from agent.chat.capability import Capability, Skill
from agent.chat.outbox import Recipient
from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.patterns import regex
from agent.text import fold, shorten
from agent.values import now

_STAFF = regex(r"staff\b[\s:,]*(.*)", re.I | re.S)
_OWN = regex(r"\b(?:my|me|mine)\b", re.I)
_FOR_SOMEONE = regex(r"\b(?i:for|under) (?!(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun))[A-Z][a-z]")

_ORDERS: dict[str, Callable[[Shift, str], Awaitable[None]]] = {
    "walk-in": service.walk_in,
    "phone": phone.begin,
    "book": phone.begin,
    "move": changes.move,
    "cancel": changes.cancel,
    "block": service.block,
    "unblock": service.unblock,
    "close": changes.close,
    "reopen": service.reopen,
    "accept": service.accept,
    "decline": service.decline,
    "seated": service.seat,
    "no-show": service.no_show,
    "left": service.left,
}


def _commanded(turn: Turn) -> Turn:
    """Slack has one slash command, so "/restaurants staff …" arrives as plain words."""
    spelt_out = None if turn.command else _STAFF.fullmatch(turn.words)
    return replace(turn, words=spelt_out[1], command="staff") if spelt_out else turn


async def _is_for_the_desk(turn: Turn) -> bool:
    turn = _commanded(turn)
    if enrolment.code_in(turn.words):
        return True
    async with turn.store.transaction() as tx:
        venues = await venues_of(tx, turn.chat.id)
        call = await call_replied_to(turn, tx) if venues else None
    if not venues:
        return False
    if call or turn.command or turn.visitor.standing is Standing.STRANGER:
        return True
    words = venue_in(turn.words, venues).rest
    if orders.day_of_the_book(words, venues[0], now()):
        return True
    order = orders.read_order(words)
    # Staff who are also guests or members still book tables of their own.
    if order and order.verb == "book":
        return not turn.chat.address.private or bool(_FOR_SOMEONE.search(order.words))
    return order is not None and (order.verb == "reply" or not _OWN.search(order.words))


async def _act(turn: Turn) -> None:
    turn = _commanded(turn)
    async with turn.acting() as tx:
        if code := enrolment.code_in(turn.words):
            return await enrolment.enrol(turn, tx, code)
        if not (venues := await venues_of(tx, turn.chat.id)):
            raise Refusal(wording.NOT_STAFF)
        shift, order = Shift(turn, tx, venues), orders.read_order(turn.words)
        if order and order.verb == "reply":
            number, _, text = order.words.removeprefix("#").partition(" ")
            call = await tx.house.staff.call(parse_id(number.rstrip(":,")) or 0)
            return await _answer(shift, call, text)
        if not turn.command and (call := await call_replied_to(turn, tx)):
            return await _answer(shift, call, turn.words)
        if turn.command and fold(turn.words) == "leave":
            await tx.house.staff.leave(turn.chat.id)
            return await shift.say(wording.LEFT)
        return await _obey(shift, turn.words)


async def _obey(shift: Shift, text: str) -> None:
    named, words = venue_in(text, shift.venues)
    narrowed = Shift(shift.turn, shift.tx, named or shift.venues)
    if day := orders.day_of_the_book(words, narrowed.venues[0], now()):
        await service.show_book(narrowed, day)
    elif (order := orders.read_order(words)) and order.verb in _ORDERS:
        await _ORDERS[order.verb](narrowed, order.words)
    else:
        await shift.say(wording.guide(shift.venues))


async def _answer(shift: Shift, call: Call | None, text: str) -> None:
    venue = next((each for each in shift.venues if call and each.id == call.venue_id), None)
    guest = await shift.tx.people.get(call.person_id) if call else None
    if not (call and venue and guest):
        raise Refusal(wording.NO_SUCH_CALL)
    if not text.strip():
        raise Refusal(wording.NOTHING_TO_SEND)
    message = guest_wording.from_the_staff(
        venue, shift.turn.person.name, shorten(text, LONGEST_MESSAGE)
    )
    to = Recipient(chat_id=call.chat_id, person_id=call.person_id)
    await shift.tx.outbox.post(to, message, subject=call_subject(call))
    await shift.say(wording.sent_to(guest.name))


CAPABILITY = Capability(
    skills=[
        Skill(
            "staff",
            _act,
            _is_for_the_desk,
            needs=Standing.STRANGER,
            start_prefix=enrolment.LINK_PREFIX,
            unlisted=True,
        )
    ],
    proposals=changes.PROPOSALS,
)
