"""Parses the staff's orders without a model, and says how certain each match is."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.language.negation import is_negated
from agent.language.politeness import is_closing, strip_politeness
from agent.language.yes_no import parse_yes_no
from agent.text import fold
from agent.understanding.skills import Certainty, Match, exact, likely
from agent.values import now
from agent.venues.guests.staff_messages import conversation_replied_to
from agent.venues.guests.venue_lookup import all_venues
from agent.venues.reservations import Guest, take_reference
from agent.venues.staff import grammar
from agent.venues.staff.enrolment import code_in
from agent.venues.staff.grammar import ParseContext, Verb
from agent.venues.staff.order_context import guest_names, staff_venues, table_names
from agent.venues.staff.parsing import names_in
from agent.venues.staff.phone_booking import PHONE_BOOKING, PhoneBooking
from agent.venues.staff.requests import PhoneBookingAnswer, StaffOrder
from agent.venues.venue_names import venue_in

# Slack has one slash command, so "/restaurants staff …" arrives as plain words.
_SPELT_OUT = re.compile(r"staff\b[\s:,]*(.*)", re.IGNORECASE | re.DOTALL)
_REPLY = re.compile(r"reply(?: to)? #?(\d+)[\s:,]*(.*)", re.IGNORECASE | re.DOTALL)
_END_CHAT = re.compile(r"(?:end|close)(?: the| this)? (?:chat|talk|conversation)(?: with)? ?(.*)")
_THEIR_OWN = re.compile(r"\b(?:my|me|mine)\b", re.IGNORECASE)
_ONLY_BOOK = re.compile(r"book|reserve", re.IGNORECASE)
_TO = re.compile(r"\bto\b", re.IGNORECASE)
# Their values end in free text, in which a venue's name or a "no" means nothing to the order.
_WITH_FREE_TEXT = ("note", "close", "hours")


async def is_for_staff(turn: Turn) -> bool:
    """A code is for whichever chat sends it."""
    return bool(code_in(_as_command(turn).words) or await turn.once(staff_venues))


async def parse_order(turn: Turn) -> Match[StaffOrder] | None:
    if turn.command in ("help", "start"):
        return exact(StaffOrder()) if turn.words == turn.command else None
    turn, is_command = _as_command(turn), bool(turn.command)
    code, venues = code_in(turn.words), await turn.once(staff_venues)
    if code or not (venues and turn.words):
        return exact(StaffOrder(code=code))
    if order := await _order_for_the_chat(turn):
        return exact(order)
    match = await _order_for_the_book(turn)
    # After a command any match is final, so one with unread words is left for the model.
    if is_command and turn.model and match and match.certainty is not Certainty.EXACT:
        return None
    return match or (likely(StaffOrder()) if turn.command and not is_command else None)


async def parse_phone_answer(turn: Turn) -> Match[PhoneBookingAnswer] | None:
    if turn.awaited != PHONE_BOOKING or grammar.parse_verb(turn.words):
        return None
    call, words = await turn.recalled(PHONE_BOOKING, PhoneBooking), strip_politeness(turn.words)
    venues = [each for each in await turn.once(staff_venues) if call and each.id == call.venue_id]
    if not (call and venues) or parse_yes_no(turn.words) or is_closing(turn.words):
        return None
    context = await _context(turn, venues)
    if (question := grammar.parse_question(words, context)) and not _answers(question.order, call):
        return None
    missing = call.request.missing
    order, is_whole = grammar.a_new_party(
        words, context, missing, is_event=call.is_event, is_named=bool(call.guest.name)
    )
    says_more = bool(order.parsed or order.tables or order.end) or order.details != Guest()
    if call.guest.name and names_in(order.guest, context.names):
        return None
    if call.guest.name:
        order, is_whole = order.but(guest=""), not order.guest
    if not (says_more or (order.guest and is_whole and "?" not in words)):
        return None
    answer = PhoneBookingAnswer(**{**dict(order), "order": "book_more"})
    return exact(answer) if is_whole and (says_more or words.istitle()) else likely(answer)


def _answers(lookup: StaffOrder, call: PhoneBooking) -> bool:
    """A bare day, name or table would look something up, but for the booking in hand."""
    if lookup.order == "show":
        return call.request.missing == "day"
    return lookup.order == "find" and not (lookup.guest and call.guest.name)


async def _order_for_the_chat(turn: Turn) -> StaffOrder | None:
    call = None if turn.command else await turn.once(conversation_replied_to)
    if found := _END_CHAT.fullmatch(fold(turn.words)):
        return StaffOrder(order="end_chat", guest=str(call.id) if call else found[1])
    if found := _REPLY.fullmatch(turn.words):
        return StaffOrder(order="reply", guest=found[1], text=found[2])
    if call:
        return StaffOrder(order="reply", guest=str(call.id), text=turn.words)
    return StaffOrder(order="leave") if turn.command and fold(turn.words) == "leave" else None


async def _order_for_the_book(turn: Turn) -> Match[StaffOrder] | None:
    said = strip_politeness(turn.words[: grammar.LONGEST_ORDER])
    named, there, words = await _venues_in(turn, said)
    context = await _context(turn, named or await turn.once(staff_venues))
    verb = grammar.parse_verb(words) or grammar.parse_statement(words, context)
    is_a_note = verb is not None and verb.kind == "note"
    if not is_a_note and (question := grammar.parse_question(words, context)):
        is_sure = question.is_whole or turn.command or turn.visitor.list is None
        # A member's "find sushi" is a search.
        return exact(question.order.but(venue=_name_of(named))) if is_sure else None
    if verb and (verb.leads or not is_negated(verb.words)):
        order, is_whole = grammar.VERBS[verb.kind].values(verb.words, context)
        order = order.but(order=verb.kind, venue=_name_of(named), to_venue=_name_of(there))
        if not (turn.command or verb.kind in _WITH_FREE_TEXT) and _is_their_own(turn, words, order):
            return None
        if certainty := _certainty(turn, verb, order, context, is_whole=is_whole):
            return Match(order, certainty)
    return _party_spoken_of(words, context)


def _certainty(
    turn: Turn, verb: Verb, order: StaffOrder, context: ParseContext, *, is_whole: bool
) -> Certainty | None:
    is_a_question = verb.words.endswith("?") if verb.kind == "note" else "?" in verb.words
    if is_whole and not is_a_question:
        return Certainty.EXACT
    is_read_back = verb.kind in ("book", "cancel")
    if not is_read_back and (is_a_question or (is_negated(verb.words) and verb.kind != "note")):
        return None
    # Other words before "Ruiz is here" may make it a hope or a condition.
    if not (verb.leads or turn.command or verb.kind in ("walk_in", "wait")):
        return None
    # A member's "change city to Lyon" has a verb of ours, but no value of ours.
    has_values = order.tables or order.parsed or context.in_the_book(order.guest)
    is_sure = turn.command or has_values or turn.visitor.list is None
    return Certainty.LIKELY if is_sure else Certainty.LOOSE


def _party_spoken_of(words: str, context: ParseContext) -> Match[StaffOrder] | None:
    """Words about a party or a table are a look-up, even where they are not understood."""
    order = grammar.a_party(words, context).order
    guest = take_reference(words)[0] or next(iter(names_in(words, context.names)), "")
    if _THEIR_OWN.search(words) or not (guest or order.tables):
        return None
    tables = () if guest else order.tables
    return likely(StaffOrder(order="find", guest=guest, tables=tables, is_a_guess=True))


async def _venues_in(turn: Turn, words: str) -> tuple[list[Venue], list[Venue], str]:
    """This chat's venues that are named, any that a party is to move to, and the other words."""
    verb, there, text = grammar.parse_verb(words), list[Venue](), ""
    if verb and verb.kind == "move" and (to := _TO.search(words)):
        there, rest = venue_in(f"at {words[to.end() :].strip()}", await turn.once(all_venues))
        words = f"{words[: to.end()]} {rest.removeprefix('at')}"
    if verb and verb.kind in _WITH_FREE_TEXT and (colon := words.find(": ")) > 0:
        words, text = words[:colon], words[colon:]
    named, rest = venue_in(words, await turn.once(staff_venues))
    if named:
        rest = re.sub(r"(?i)\b(?:at|in|for) (?= |$)", "", rest)
    return named, there, " ".join(f"{rest}{text}".split())


def _name_of(named: Sequence[Venue]) -> str:
    return "" if not named else named[0].title if len(named) == 1 else named[0].name


async def _context(turn: Turn, venues: Sequence[Venue]) -> ParseContext:
    areas = [area for venue in venues for area in venue.rules.areas if area]
    return ParseContext(venues[0], now(), await turn.once(guest_names), table_names(venues), areas)


def _is_their_own(turn: Turn, words: str, order: StaffOrder) -> bool:
    """Staff who are also guests or members still book tables of their own."""
    if order.order == "book" and _ONLY_BOOK.match(words):
        name = order.new_guest.name
        for_another = name and re.search(rf"\b(?:for|under) {re.escape(name)}", words)
        may_be_a_place = not name or turn.visitor.list is not None or order.venue != ""
        return turn.chat.address.private and may_be_a_place and not for_another
    return _THEIR_OWN.search(words) is not None


def _as_command(turn: Turn) -> Turn:
    spelt_out = None if turn.command else _SPELT_OUT.fullmatch(turn.words)
    return replace(turn, words=spelt_out[1], command="staff") if spelt_out else turn
