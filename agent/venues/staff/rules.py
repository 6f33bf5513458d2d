"""Reads the staff's orders without a model: a verb, and then the values that its order takes."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.negation import DO_NOT, is_negated
from agent.language.politeness import is_closing, strip_politeness
from agent.language.time_spans import parse_time_span
from agent.language.when import Slot, parse_when
from agent.language.yes_no import parse_yes_no
from agent.text import fold
from agent.understanding.skills import Certainty, Match, exact, likely
from agent.values import now
from agent.venues.guest_details import parse_guest
from agent.venues.guests.staff_messages import conversation_replied_to
from agent.venues.reservations import Guest, take_reference
from agent.venues.staff.enrolment import code_in
from agent.venues.staff.order_scope import guest_names, staff_venues
from agent.venues.staff.parsing import day_of_the_book, name_in, names_in, take_tables
from agent.venues.staff.phone_booking import GOES_ON, PhoneBooking
from agent.venues.staff.requests import OrderKind, PhoneBookingAnswer, StaffOrder
from agent.venues.venue_names import venue_in

LONGEST_ORDER = 2000
MOST_WORDS_OF_A_NAME = 3


class OrderContext(NamedTuple):
    local_now: datetime
    names: Sequence[str] = ()
    """Of the parties in the book."""


class OrderValues(NamedTuple):
    order: StaffOrder
    is_whole: bool
    """Every word was read, and any party that it names is in the book."""


def _a_party(words: str, context: OrderContext) -> OrderValues:
    reference, rest = take_reference(words)
    tables, rest = take_tables(rest)
    when = parse_when(rest, context.local_now, names=names_in(rest, context.names))
    said = fold(name_in(when.rest)).split()
    in_the_book = {word for name in context.names for word in fold(name).split()}
    known = [word for word in said if word in in_the_book]
    order = StaffOrder(
        guest=reference or " ".join(known or said),
        tables=tuple(tables),
        parsed=replace(when, rest=""),
    )
    return OrderValues(order, known == said and bool(known or reference or tables))


def _a_new_party(words: str, context: OrderContext, asked: Slot | None = None) -> OrderValues:
    tables, words = take_tables(words)
    details, words = parse_guest(words)
    when = parse_when(words, context.local_now, asked=asked)
    name = name_in(when.rest)
    order = StaffOrder(
        guest=name, tables=tuple(tables), parsed=replace(when, rest=""), details=details
    )
    return OrderValues(order, _is_a_name(name, when.rest))


def _a_walk_in(words: str, context: OrderContext) -> OrderValues:
    return _a_new_party(words, context, "party")


def _a_change(words: str, context: OrderContext) -> OrderValues:
    who, *change = re.split(r"\b(?:to|(?=back\b))\b", words, maxsplit=1, flags=re.IGNORECASE)
    if not change:
        reference, rest = take_reference(words)
        who, change = (reference, [rest]) if reference else (words, [""])
    party, is_known = _a_party(who, context)
    tables, rest = take_tables(change[0])
    when = parse_when(f"to {rest}", context.local_now)
    # The fields are for what is new, so a table or a time that picks the party stays with its name.
    picked = party.tables or party.parsed
    order = StaffOrder(
        guest=who.strip() if picked else party.guest,
        tables=tuple(tables),
        parsed=replace(when, rest=""),
    )
    return OrderValues(order, is_known and not name_in(when.rest))


def _tables_and_hours(words: str, context: OrderContext) -> OrderValues:
    tables, words = take_tables(words)
    rest = words
    with suppress(Refusal):
        rest = parse_time_span(words).rest
    unread = name_in(parse_when(rest, context.local_now).rest)
    return OrderValues(
        StaffOrder(tables=tuple(tables), when=words.strip()), bool(tables) and not unread
    )


def _a_day(words: str, context: OrderContext) -> OrderValues:
    when = parse_when(words, context.local_now)
    return OrderValues(StaffOrder(when=words), bool(when.days) and not name_in(when.rest))


class OrderForm(NamedTuple):
    values: Callable[[str, OrderContext], OrderValues]
    before: str
    """Its verbs, as in "seat Ruiz"."""
    after: str | None = None
    """What may follow its values instead, as in "Ruiz has arrived"."""


GRAMMAR: dict[OrderKind, OrderForm] = {
    "walk_in": OrderForm(_a_walk_in, r"(?:seat |got )?(?:an? )?walk[ -]?ins?", r"walk[ -]?ins?"),
    "book": OrderForm(
        _a_new_party,
        r"(?:(?:take|add|new)(?: an?)? )?(?:tele)?phone(?: booking| reservation)?"
        r"(?! (?:is|number)\b)|(?:take|add|new)(?: an?)? (?:booking|reservation)|book|reserve",
    ),
    "move": OrderForm(_a_change, r"move|change|reschedule|push|switch"),
    "cancel": OrderForm(_a_party, r"cancel", r"(?:has |have )?cancell?ed"),
    "unblock": OrderForm(_tables_and_hours, r"unblock|release|(?:re-?)?open(?= tables?\b)"),
    "block": OrderForm(
        _tables_and_hours,
        r"block(?: off| out)?|close(?= tables?\b)",
        r"is (?:broken|out of (?:order|service|action))",
    ),
    "close": OrderForm(_a_day, r"closed?(?! (?:to|by)\b)|we(?:['’]?re| are) clos(?:ed|ing)"),
    "reopen": OrderForm(_a_day, r"re-?open"),
    "accept": OrderForm(_a_party, r"accept|approve"),
    "decline": OrderForm(_a_party, r"decline|reject|refuse"),
    "no_show": OrderForm(
        _a_party,
        r"no[ -]?show",
        rf"(?:is a |was a |a )?no[ -]?show(?:ed)?|{DO_NOT} (?:show(?:ed)?|come|came|turn)(?: up)?",
    ),
    "seat": OrderForm(
        _a_party,
        r"seated|seat|sat|arrived",
        r"(?:is |are |has |have |just )*(?:seated|seat|sat(?: down)?|here|arrived)",
    ),
    "left": OrderForm(
        _a_party,
        r"left|free up|clear(?= tables?\b)",
        r"(?:is |are |has |have |just )*(?:left|gone|finished|done|clear|free)",
    ),
}
_ASKS = r"(?:is|are|was|were|has|have|did|who|what|which|when|if)\b"
_AT_A_TABLE = r",? (?:on |at )?(?:table ?|t)\d+"
_BEFORE = {
    kind: re.compile(rf"(?:mark )?(?:{form.before})\b[\s:,]*(.*)", re.IGNORECASE | re.DOTALL)
    for kind, form in GRAMMAR.items()
}
_AFTER = {
    kind: re.compile(
        rf"(?:mark )?(?!{_ASKS})(.{{1,60}}?),? (?:as )?(?:{form.after})({_AT_A_TABLE})?[.!]*",
        re.IGNORECASE,
    )
    for kind, form in GRAMMAR.items()
    if form.after
}
# Slack has one slash command, so "/restaurants staff …" arrives as plain words.
_SPELT_OUT = re.compile(r"staff\b[\s:,]*(.*)", re.IGNORECASE | re.DOTALL)
_REPLY = re.compile(r"reply(?: to)? #?(\d+)[\s:,]*(.*)", re.IGNORECASE | re.DOTALL)
_THEIR_OWN = re.compile(r"\b(?:my|me|mine)\b", re.IGNORECASE)
_ONLY_BOOK = re.compile(r"book|reserve", re.IGNORECASE)


class Verb(NamedTuple):
    kind: OrderKind
    words: str
    leads: bool


def parse_verb(text: str) -> Verb | None:
    text = strip_politeness(text.lstrip(" :,")[:LONGEST_ORDER])
    for patterns in (_BEFORE, _AFTER):
        for kind, pattern in patterns.items():
            if found := pattern.fullmatch(text):
                return Verb(kind, "".join(found.groups("")).strip(), leads=patterns is _BEFORE)
    return None


async def is_for_staff(turn: Turn) -> bool:
    """A code is for whichever chat sends it."""
    return bool(code_in(_as_command(turn).words) or await turn.once(staff_venues))


async def parse_order(turn: Turn) -> Match[StaffOrder] | None:
    turn, is_command = _as_command(turn), bool(turn.command)
    code, venues = code_in(turn.words), await turn.once(staff_venues)
    if code or not (venues and turn.words):
        return exact(StaffOrder(code=code))
    if found := _REPLY.fullmatch(turn.words):
        return exact(StaffOrder(order="reply", guest=found[1], text=found[2]))
    if not turn.command and (call := await turn.once(conversation_replied_to)):
        return exact(StaffOrder(order="reply", guest=str(call.id), text=turn.words))
    if turn.command and fold(turn.words) == "leave":
        return exact(StaffOrder(order="leave"))
    match = await _order_for_the_book(turn)
    # After a command any match is final, so one with unread words is left for the model.
    if is_command and turn.model and match and match.certainty is not Certainty.EXACT:
        return None
    return match or (likely(StaffOrder()) if turn.command and not is_command else None)


async def parse_phone_answer(turn: Turn) -> Match[PhoneBookingAnswer] | None:
    if turn.awaited != GOES_ON or parse_verb(turn.words):
        return None
    call, words = await turn.recalled(GOES_ON, PhoneBooking), strip_politeness(turn.words)
    venues = [each for each in await turn.once(staff_venues) if call and each.id == call.venue_id]
    if not (call and venues) or parse_yes_no(turn.words) or is_closing(turn.words):
        return None
    if call.request.missing != "day" and day_of_the_book(words, venues[0], now()):
        return None
    context = OrderContext(venues[0].local(now()))
    order, is_whole = _a_new_party(words, context, call.request.missing)
    says_more = bool(order.parsed) or order.details != Guest()
    if call.guest.name and names_in(order.guest, await turn.once(guest_names)):
        return None
    if call.guest.name:
        order, is_whole = order.model_copy(update={"guest": ""}), not order.guest
    if not (says_more or (order.guest and is_whole and "?" not in words)):
        return None
    answer = PhoneBookingAnswer(**{**dict(order), "order": "book_more"})
    return exact(answer) if is_whole and (says_more or words.istitle()) else likely(answer)


async def _order_for_the_book(turn: Turn) -> Match[StaffOrder] | None:
    venues = await turn.once(staff_venues)
    named, words = venue_in(turn.words, venues)
    venue = (named or venues)[0]
    where = "" if not named else venue.title if len(named) == 1 else venue.name
    if day := day_of_the_book(strip_politeness(words), venue, now()):
        return exact(StaffOrder(order="show", venue=where, when=day.isoformat()))
    verb = parse_verb(words)
    if verb is None or (not verb.leads and is_negated(verb.words)):
        return None
    context = OrderContext(venue.local(now()), await turn.once(guest_names))
    order, is_whole = GRAMMAR[verb.kind].values(verb.words, context)
    order = order.model_copy(update={"order": verb.kind, "venue": where})
    if not turn.command and _is_their_own(turn, words, order):
        return None
    if is_whole and "?" not in verb.words:
        return exact(order)
    if verb.kind not in ("book", "cancel") and (is_negated(verb.words) or "?" in verb.words):
        return None
    # Other words before "Ruiz is here" may make it a wish or a condition.
    if not (verb.leads or turn.command or verb.kind == "walk_in"):
        return None
    # A member's "change city to Lyon" has a verb of ours, but no value of ours.
    has_values = order.tables or order.parsed or order.guest.title() in context.names
    sure = turn.command or has_values or turn.visitor.list is None
    return Match(order, Certainty.LIKELY if sure else Certainty.LOOSE)


def _is_their_own(turn: Turn, words: str, order: StaffOrder) -> bool:
    """Staff who are also guests or members still book tables of their own."""
    if order.order == "book" and _ONLY_BOOK.match(strip_politeness(words)):
        name = order.new_guest.name
        for_another = name and re.search(rf"\b(?:for|under) {re.escape(name)}", words)
        may_be_a_place = not name or turn.visitor.list is not None or order.venue != ""
        return turn.chat.address.private and may_be_a_place and not for_another
    return _THEIR_OWN.search(words) is not None


def _as_command(turn: Turn) -> Turn:
    spelt_out = None if turn.command else _SPELT_OUT.fullmatch(turn.words)
    return replace(turn, words=spelt_out[1], command="staff") if spelt_out else turn


def _is_a_name(name: str, typed: str) -> bool:
    """Nothing, one word, or a few that were typed with capitals."""
    words = name.split()
    is_capitalised = all(word[0].isupper() and word in typed for word in words)
    return len(words) <= 1 or (is_capitalised and len(words) <= MOST_WORDS_OF_A_NAME)
