"""Parses a guest's requests without a model."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from agent.booking import drafts
from agent.chat.events import Message
from agent.chat.place_refs import PlaceRef
from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.language.clauses import is_question, split_clauses
from agent.language.negation import is_negated
from agent.language.numbers import NUMBER
from agent.language.politeness import strip_politeness
from agent.language.when import parse_when
from agent.text import fold
from agent.understanding.skills import Match, exact, likely, loose, phrase_rule
from agent.values import now
from agent.venues.guest_details import parse_guest
from agent.venues.guests.own_reservations import can_be_linked, own_reservations
from agent.venues.guests.requests import (
    AddGuestDetails,
    AskAboutVenue,
    CheckAvailability,
    ContinueStaffConversation,
    ForgetNeeds,
    JoinWaitlist,
    ListVenues,
    MessageStaff,
    OpenBooking,
    OpenVenueLink,
    ShowMenu,
    VenueTopic,
)
from agent.venues.guests.staff_messages import OPEN_CONVERSATION, conversation_replied_to
from agent.venues.guests.venue_lookup import all_venues, labels_in
from agent.venues.reservations import Guest, StaffConversation, take_reference
from agent.venues.staff.order_context import is_staff_chat
from agent.venues.venue_names import venue_in
from agent.venues.vocabulary import FILLER

_MENU = re.compile(r"\bmenus?\b|\bwhat (?:food|dishes)\b|\bserve\b")
_HAS_DISH = re.compile(
    r"(?:(?:do|does) (?:you |u |they |it )?(?:guys )?(?:serve|have|do)|(?:have you )?got"
    r"|(?:is|are)(?: there)?(?=.* menu)) (?:any |an? )?(?P<dish>\D{3,60}?)"
    r"(?: options| dishes| food| on (?:the|your) menu| at| there)*"
)
_NO_DISH = re.compile(
    r"\b(?:tables?|room|space|availab\w+|^free|anything|seat\w*|bookings?|open|menus?|i|we)\b"
)

_ASKS_FOR = re.compile(r"(?:any|got|can|may)\b")
_TOPICS: dict[VenueTopic, re.Pattern[str]] = {
    "about": re.compile(
        r"\b(?:address|phone(?: number)?|your number|(?:opening )?(?:hours|times)|located|location"
        r"|where are you|(?:you|u)(?: guys)? (?:still )?(?:open|closed?|shut))\b"
    ),
    "offers": re.compile(r"\b(?:offers|deals?|discounts?|specials|promotions?|(?:an|any) offer)\b"),
    "other": re.compile(
        r"\b(?:park|parking|valet|dogs?|pets?|dress code|corkage|byob?|wi ?fi|smok(?:e|ing)|deposit"
        r"|wheelchair|accessible|step free|gift (?:cards?|vouchers?)|credit cards?|cash|deliver\w*"
        r"|take ?(?:away|out)|allow(?:ed)?|policy|bring|live music|private (?:room|dining))\b"
    ),
}

_STAFF = (
    r"(?:an? |the |some |your )?(?:real |actual |live )?"
    r"(?:person|human|manager|staff|host|someone|somebody)"
)
_FOR_THE_STAFF = re.compile(
    r"\b(?:(?:talk|speak|chat) (?:to|with)|put me through to|contact|call|ask|tell|message|get me"
    rf"|let) {_STAFF}\b|^(?:i (?:want|need) )?(?!staff$){_STAFF}$"
    rf"|{_STAFF} (?:to )?(?:call|ring|phone) (?:me|us)\b"
)
_TELL_THEM = re.compile(
    r"(?:(?:let|make) (?:them|the restaurant) (?:know|aware)"
    r"|(?:tell|warn|inform) (?:them|the restaurant))\b"
)
_ENDS_THE_CONVERSATION = re.compile(
    r"(?:end|close|leave|stop)(?: the| this)? (?:chat|talk|conversation)|thats all|(?:good ?)?bye"
    r"|(?:were|im|all) done|back to the bot"
)
_MY_DETAILS = re.compile(
    r"(?:confirm|repeat|remind me of|read back|send me|what are) (?:the|my|our) "
    r"(?:booking |reservation )?details(?: again| for (?:me|us))*"
)
_DELAY = (
    r"(?:(?:about|around|like|maybe|a|an|bit|little|few|half|m|min[a-z]{0,6}|hour"
    rf"|(?:{NUMBER})(?!\d)) ?){{0,8}}"
)
_LATE = re.compile(
    r"(?:(?:im|i am|were|we are|ill|well|i|we|will|may|might|gonna|going to|be|running) )+"
    rf"{_DELAY}(?:late|behind)(?: by {_DELAY})?\b|(?={NUMBER}){_DELAY}late\b"
    r"|(?:(?:im|were) )?stuck in traffic\b"
)

_OF_THE_PARTY = re.compile(r"\b(?:i|im|we|my|our|us|its|she|shes|he|hes|booking|al+erg\w+|note)\b")
_ONE_STATEMENT = re.compile(
    r"(?:(?:my|our) \w+|one of us|i|we|she|he|it)(?:m|s| (?:is|am|are|has|have|uses?|needs?))"
    r"(?: (?!and |but |so |then |looking |to )\w+){1,5}"
)

_FREE = re.compile(
    r"\b(?:availab\w+|(?<!gluten )(?<!dairy )(?<!nut )free|(?:a|any) tables?|room(?= for)"
    r"|full|fully booked|openings?|slots?)\b"
)
_ASKS_WHAT_IS_FREE = re.compile(
    r"\b(?:whos?|which|whats?|when|where|anywhere|anything)\b"
    r"|\bany (?:\w+ ){0,2}(?:venue|restaurant|place|slot)s?\b"
    r"|^(?:is|are) .*\bfull"
)
_HAVE_YOU_ANYTHING = re.compile(
    r"(?:(?:do |would )?(?:you |u )(?:guys )?(?:have|got) |(?:have you )?got |is there )?anything\b"
)
_KINDS_OF_VENUE = re.compile(r"\b(?:anywhere|anything|venues?|restaurants?|places?|times)\b")

parse_venues = phrase_rule(
    r"(?:(?:show|list|see|what are)(?: me)? )?(?:the |all )?"
    r"(?:(?:your|our|house) (?:restaurants|venues|locations)|venues)"
    r"|(?:what|which) (?:other )?(?:restaurants|venues|places|locations)"
    r" (?:do you (?:have|run)|can i book)",
    ListVenues(),
)
parse_waitlist = phrase_rule(
    r"(?:yes )?(?:(?:join|(?:put|add) (?:me|us) (?:on|to)) )?"
    r"(?:the )?wait(?:ing)? ?list(?: me| us)?",
    JoinWaitlist(),
)
parse_forget_needs = phrase_rule(
    r"(?:forget(?: about)?|delete|erase) my (?:(?:contact )?details|allerg\w+|needs)", ForgetNeeds()
)


class _Addressed(NamedTuple):
    """A message, and the venue that it names."""

    place: str | None
    rest: str
    venues: Sequence[Venue]
    is_for_us: bool
    """A member who names no venue of ours may well mean another restaurant."""


async def parse_venue_link(turn: Turn) -> Match[OpenVenueLink] | None:
    return exact(OpenVenueLink(venue_id=parse_id(turn.words) or 0)) if turn.command else None


async def parse_menu(turn: Turn) -> Match[ShowMenu] | None:
    words = fold(strip_politeness(turn.words))
    if not (turn.command or _MENU.search(words) or _HAS_DISH.fullmatch(words)):
        return None
    said = await _addressed(turn)
    rest = fold(strip_politeness(said.rest))
    if dish := _dish_in(rest):
        asked = ShowMenu(place=said.place, text=dish)
        if said.place and await _is_on_the_menu(turn, said.venues, dish):
            return exact(asked)
        is_plain = said.place or _MENU.search(rest)
        return (likely if is_plain else loose)(asked) if said.is_for_us else None
    is_whole = _only_plain(_MENU.sub("", rest))
    if turn.command:
        return exact(ShowMenu(place=said.place or (None if is_whole else turn.words)))
    if not _MENU.search(rest) or is_negated(rest, "menu"):
        return None
    if said.is_for_us:
        return (exact if is_whole else likely)(ShowMenu(place=said.place))
    return likely(ShowMenu()) if is_whole else None


async def parse_question(turn: Turn) -> Match[AskAboutVenue] | None:
    if not (turn.command or _topic_of(fold(turn.words))):
        return None
    said = await _addressed(turn)
    rest = fold(strip_politeness(said.rest))
    if turn.command:
        return likely(AskAboutVenue(place=said.place, text=turn.words, topic=_topic_of(rest)))
    if not (said.is_for_us and (topic := _topic_of(rest))):
        return None
    request = AskAboutVenue(place=said.place, text=turn.words, topic=topic)
    if _only_plain(re.sub(r"\ballow\w*", "", _TOPICS[topic].sub("", rest))):
        return exact(request)
    asks = "?" in turn.words or _asks(said.rest)
    return likely(request) if asks else None


async def parse_message(turn: Turn) -> Match[MessageStaff] | None:
    conversation = await turn.once(conversation_replied_to)
    if conversation and conversation.person_id == turn.person.id:
        return exact(MessageStaff(place=_reference_to(conversation.venue_id), text=turn.words))
    words = fold(strip_politeness(turn.words))
    asks = _FOR_THE_STAFF.search(words)
    clauses = (fold(strip_politeness(each)) for each in split_clauses(turn.words))
    late = next(filter(None, map(_LATE.match, clauses)), None)
    if _TELL_THEM.match(words) and bool(await turn.once(own_reservations)):
        return exact(MessageStaff(place=(await _addressed(turn)).place, text=turn.words))
    if not (turn.command or late or (asks and not is_negated(turn.words, asks[0]))):
        return None
    said = await _addressed(turn)
    request = MessageStaff(place=said.place, text=turn.words)
    # Whatever follows "tell the staff" is theirs to read, and no request to us.
    if turn.command or (asks and asks.start() == 0):
        return exact(request)
    if asks:
        return likely(request)
    if await turn.once(own_reservations):
        return (exact if _LATE.fullmatch(words) else likely)(request)
    return loose(request) if said.is_for_us else None


async def guess_message(turn: Turn, variant: str) -> Match[MessageStaff] | None:
    return likely(MessageStaff(text=turn.words)) if await turn.once(own_reservations) else None


async def guess_details(turn: Turn, variant: str) -> Match[AddGuestDetails] | None:
    return loose(AddGuestDetails(text=turn.words)) if await turn.once(own_reservations) else None


async def parse_conversation(turn: Turn) -> Match[ContinueStaffConversation] | None:
    """Commands and buttons still reach the bot."""
    is_typed = isinstance(turn.event, Message) and not turn.event.from_button
    if not (is_typed and turn.words and await turn.recalled(OPEN_CONVERSATION, StaffConversation)):
        return None
    ends = _ENDS_THE_CONVERSATION.fullmatch(fold(strip_politeness(turn.words)) or fold(turn.words))
    return exact(ContinueStaffConversation(text=turn.words, ends=bool(ends)))


async def parse_booking(turn: Turn) -> Match[OpenBooking] | None:
    reference, rest = take_reference(turn.words)
    if not (reference or _MY_DETAILS.fullmatch(fold(strip_politeness(rest)))):
        return None
    if await turn.once(is_staff_chat) or await turn.recalled(OPEN_CONVERSATION, StaffConversation):
        return None
    if not reference:
        return exact(OpenBooking()) if await turn.once(own_reservations) else None
    async with turn.store.transaction() as tx:
        found = await tx.house.reservations.by_reference(reference)
    if not (found and can_be_linked(found) and turn.chat.address.private):
        return None
    asks_more = (
        set(fold(strip_politeness(rest)).split()) - FILLER["guest"] - FILLER["beside_a_reference"]
    )
    return exact(OpenBooking(reference=reference, then=turn.words if asks_more else ""))


async def parse_details(turn: Turn) -> Match[AddGuestDetails] | None:
    """A need in a booking still to be made is only loose: it is for when a model leaves it out."""
    if parse_guest(turn.words).guest == Guest():
        return None
    said = await _addressed(turn)
    reference, words = take_reference(said.rest)
    details, rest = parse_guest(words)
    if details == Guest():
        return None
    request = AddGuestDetails(place=said.place, reference=reference, details=details)
    draft, when = await turn.recalled(drafts.TOPIC, drafts.BookingDraft), parse_when(rest, now())
    asks = _asks(words)
    booked_at = {each.venue_id for each in await turn.once(own_reservations)}
    names_another = said.place and not asks and booked_at.isdisjoint(v.id for v in said.venues)
    if draft or when.times or when.parties or names_another:
        ours = said.place or (draft and draft.place and draft.place.venue_id)
        is_a_need = details.wishes.allergies or details.wishes.access
        # With a place, it would wait for the yes to the read-back that it must be part of.
        request = AddGuestDetails(details=details)
        return loose(request) if is_a_need and (ours or said.is_for_us) else None
    # "Vegan places near me" names a diet too, but says nothing of who is coming.
    of_the_party = details.phone or details.email or _OF_THE_PARTY.search(fold(words))
    if not (of_the_party or (details.wishes.access and not asks)):
        return None
    if _KINDS_OF_VENUE.search(fold(words)) or not booked_at:
        return None
    is_whole = (
        set(fold(strip_politeness(rest)).split()) <= FILLER["guest"] | FILLER["beside_a_detail"]
    )
    # A need is kept as a whole clause, so only a short one is sure to ask for nothing else.
    is_short = _ONE_STATEMENT.fullmatch(fold(strip_politeness(words)))
    if is_whole and (is_short or not details.wishes.all):
        return exact(request)
    is_a_taste = not (details.wishes.allergies or details.wishes.access or is_whole)
    return (loose if asks or is_a_taste else likely)(request)


async def parse_availability(turn: Turn) -> Match[CheckAvailability] | None:
    words = fold(strip_politeness(turn.words))
    asks = _FREE.search(words) and _ASKS_WHAT_IS_FREE.search(words)
    if not (turn.command or asks or _HAVE_YOU_ANYTHING.match(words)):
        return None
    said = await _addressed(turn)
    if not said.venues:
        return None
    when = parse_when(strip_politeness(said.rest), said.venues[0].local(now()))
    if not (turn.command or asks or (said.is_for_us and (when.days or when.times))):
        return None
    takes_bookings = said.is_for_us or any(not venue.sample for venue in said.venues)
    if not (said.place or (takes_bookings and when)):
        return None
    labels = labels_in(when.rest, said.venues)
    request = CheckAvailability(
        place=said.place or " ".join(labels) or None, parsed=replace(when, rest="")
    )
    unread = _KINDS_OF_VENUE.sub("", _FREE.sub("", fold(when.rest)))
    unread = " ".join(word for word in unread.split() if word not in " ".join(labels).split())
    return (exact if said.is_for_us and _only_plain(unread) else likely)(request)


async def _addressed(turn: Turn) -> _Addressed:
    venues = await turn.once(all_venues)
    named, rest = venue_in(turn.words, venues)
    place = None if not named else _reference_to(named[0].id) if len(named) == 1 else named[0].name
    return _Addressed(place, rest, named or venues, bool(named) or turn.visitor.list is None)


async def _is_on_the_menu(turn: Turn, venues: Sequence[Venue], dish: str) -> bool:
    async with turn.store.transaction() as tx:
        menus = await tx.house.venues.menus(venues[0].id)
    return any(dish in fold(each) for menu in menus.values() for each in menu)


def _reference_to(venue_id: int) -> str:
    return f"id:{PlaceRef('venue', venue_id)}"


def _asks(words: str) -> bool:
    """Said to a restaurant, "any parking" and "got a high chair" are questions too."""
    return is_question(words) or bool(_ASKS_FOR.match(fold(strip_politeness(words))))


def _only_plain(words: str) -> bool:
    return FILLER["guest"].issuperset(words.split())


def _topic_of(words: str) -> VenueTopic | None:
    return next((topic for topic, asks in _TOPICS.items() if asks.search(words)), None)


def _dish_in(words: str) -> str | None:
    asked = _HAS_DISH.fullmatch(words)
    if not asked or _NO_DISH.search(asked["dish"]) or _topic_of(words):
        return None
    return asked["dish"]
