"""Reads requests about tables without a model."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeVar
from zoneinfo import ZoneInfo

from agent.booking import drafts, keywords
from agent.booking.bookable_places import home_zone
from agent.booking.date_night import outing_in
from agent.booking.drafts import BookingDraft
from agent.booking.house_protocol import Houses, HouseVenue
from agent.booking.parsing import (
    ParsedBooking,
    leaves_the_place_open,
    marked_name,
    parse_booking,
    parts_in,
)
from agent.booking.requests import (
    AnswerBooking,
    BookTable,
    ChangeBooking,
    PlanDateNight,
    RecordBooking,
    ShowBookings,
)
from agent.booking.upcoming import Upcoming, upcoming_for
from agent.chat.events import Message
from agent.chat.turn import AWAITED_FOR, Turn
from agent.domain.name_matching import find_named
from agent.errors import Refusal
from agent.language.negation import forbids, is_negated
from agent.language.no_tables import reports_no_tables
from agent.language.politeness import is_closing
from agent.language.scanner import find_name, without
from agent.language.when import ParsedWhen, parse_when
from agent.text import fold
from agent.understanding.place_resolver import KnownPlace, places_for
from agent.understanding.places_in_message import mentions_in
from agent.understanding.requests import Request
from agent.understanding.skills import Match, exact, likely, likely_if, loose
from agent.values import now

R = TypeVar("R", bound=Request)

_GOT_IT = re.compile(r"(?:(?:ok|okay|yes|yay|i|we) )*got (?:it|one|in)\b")
_AT_A_PLACE = re.compile(r"\bat (?:the )?(\D+?)(?= (?:for|on|under|with|at|is|and)\b|\W*$)")


@dataclass(frozen=True)
class BookingRules:
    houses: Houses

    async def book(self, turn: Turn) -> Match[BookTable] | None:
        text = turn.words
        asks = bool(turn.command) or keywords.asks_to_book(text)
        chosen = keywords.chooses(text) or keywords.keeps_details(text)
        if not (asks or chosen or parts_in(parse_when(text, now())) > 1):
            return None
        if not turn.command and (
            (not asks and _is_about_a_made_booking(text)) or await self.answer(turn)
        ):
            return None
        said = await self._parse(turn, BookingDraft(key=0), name_wanted=bool(turn.command))
        request = await self._table_request(turn, said)
        if not asks:
            return _without_a_verb(turn, said, request, chosen=chosen)
        is_misheard = "people" in fold(text).split() and not said.when.parties
        if not (said.leftovers or is_misheard) and (said.is_known or not said.place):
            return exact(request)
        has_details = said.is_known or said.when.parties or said.parts > 1
        is_plain = turn.command or has_details or keywords.mentions_a_table(text)
        # A guest who describes a table may be asking which venue has one.
        browses = turn.visitor.list is None and said.leftovers and not said.place
        return likely(request) if is_plain and not browses else loose(request)

    async def answer(self, turn: Turn) -> Match[AnswerBooking] | None:
        text, draft = turn.words, await drafts.open_draft(turn)
        if draft is None or is_closing(text):
            return None
        spoke_last = await drafts.spoke_last(turn)
        if keywords.gives_up(text):
            return exact(AnswerBooking(gives_up=True)) if spoke_last else None
        if reports_no_tables(text):  # Beside another request, it is only the reason for that.
            is_all = spoke_last and reports_no_tables(turn.message.text)
            return exact(AnswerBooking(no_luck=True)) if is_all else None
        if spoke_last and keywords.is_undecided(text):
            return exact(AnswerBooking())
        if await self._changes_the_subject(turn, draft):
            return None
        said = await self._parse(turn, draft, name_wanted=spoke_last and draft.place is None)
        in_house = draft.place.venue_id if draft.place else turn.visitor.list is None
        request = AnswerBooking(place=said.place, parsed=said.when, needs=said.needs)
        if not _adds_to(draft, said, text, in_house=bool(in_house)):
            return None
        if not said.leftovers:
            return _exact_if(said.is_known or not said.place, request)
        if in_house and said.needs:
            return likely(request)
        if said.kind or any(map(is_negated, said.leftovers[:1])) or not (spoke_last and said.when):
            return None
        corrects = keywords.corrects(text) and bool(said.when.times or said.when.parties)
        return likely(request) if corrects or _values_stand_alone(text, draft) else loose(request)

    async def booked(self, turn: Turn) -> Match[RecordBooking] | None:
        plainly = bool(turn.command) or keywords.has_booked(turn.words)
        if not (plainly or await _got_the_table(turn)):
            return None
        whole = turn.event.text if isinstance(turn.event, Message) else turn.words
        alters = keywords.asks_to_cancel(whole) or _new_details(whole, self.houses)
        if alters and keywords.only_has_a_table(turn.words):
            return None
        said = await self._parse(turn, BookingDraft(key=0))
        request = RecordBooking(place=said.place, parsed=said.when)
        return _exact_if(not said.leftovers and (said.is_known or not said.place), request)

    async def bookings(self, turn: Turn) -> Match[ShowBookings] | None:
        if not (turn.command or keywords.asks_to_see(turn.words)):
            return None
        place, rest = _booking_named(turn.words, await turn.once(self._upcoming))
        when = parse_when(rest, now())
        request = ShowBookings(place=place, on=_phrase_of(rest, when) if when.days else "")
        return _exact_if(
            len(keywords.clauses_of(rest)) < 2 and len(keywords.gist(when.rest).split()) < 2,
            request,
        )

    async def change(self, turn: Turn) -> Match[ChangeBooking] | None:
        text = turn.words.removeprefix("bookings ") if turn.command else turn.words
        order = _new_details(text, self.houses)
        cancels = order is None and keywords.asks_to_cancel(text)
        if not (cancels or order) or (not turn.command and await self.answer(turn)):
            return None
        upcoming = await turn.once(self._upcoming)
        place, rest = _booking_named(order or text, upcoming)
        request, leftover = self._change_request(turn, place, rest, upcoming, cancels=cancels)
        is_booked = bool(place) and any(
            place in (each.place.name, each.reference) for each in upcoming
        )
        is_ours = (
            is_booked
            or keywords.mentions_own_table(text)
            or (cancels and keywords.mentions_a_table(text))
        )
        whole = not leftover and (order or text) == text and is_booked == bool(place)
        if is_ours or (upcoming and request.on and not leftover):
            return _exact_if(whole and len(keywords.clauses_of(text)) == 1, request)
        if cancels and keywords.cannot_come(text):
            return likely(request) if upcoming else loose(request)
        if cancels:  # A reason may come with it, but nothing else may be what is cancelled.
            leftover = " ".join(re.findall(r"cancel (?!it\b)(.+)", fold(rest)))
            leftover = keywords.gist(parse_when(leftover, now()).rest)
        return likely(request) if upcoming and not (leftover or place) else None

    async def guess_book(self, turn: Turn, variant: str) -> Match[BookTable] | None:
        said = await self._parse(turn, BookingDraft(key=0))
        is_about_a_table = said.is_known or said.when or keywords.mentions_a_table(turn.words)
        if forbids(turn.words) or not is_about_a_table:
            return None
        request = await self._table_request(turn, said)
        if said.leftovers and (request.implied or not said.is_known) and not said.kind:
            request = request.but(place="", implied=False, separate=True)
        is_timed = said.parts > 1 or keywords.keeps_details(turn.words)
        return likely_if(said.is_known and is_timed, request)

    async def guess_answer(self, turn: Turn, variant: str) -> Match[AnswerBooking] | None:
        if (draft := await drafts.open_draft(turn)) is None:
            return None
        said = await self._parse(turn, draft)
        if said.kind or (said.leftovers and said.parts == 3 and draft.complete):
            return None
        if variant == "no_luck" and not (said.when or said.is_known):
            return likely(AnswerBooking(no_luck=True))
        when = _of_the_party(turn.words) if variant == "party" else said.when
        request = AnswerBooking(place=said.place if said.is_known else "", parsed=when)
        return likely_if(await drafts.spoke_last(turn), request) if when else None

    async def guess_booked(self, turn: Turn, variant: str) -> Match[RecordBooking] | None:
        said = await self._parse(turn, BookingDraft(key=0))
        is_in_hand = await turn.recalled(drafts.TOPIC, BookingDraft) is not None
        is_doubtful = is_negated(turn.words) or "?" in turn.words
        if is_doubtful or not (is_in_hand or (said.is_known and said.when)):
            return None
        request = RecordBooking(place=said.place if said.is_known else "", parsed=said.when)
        return likely_if(is_in_hand or said.parts == 3, request)

    async def guess_change(self, turn: Turn, variant: str) -> Match[ChangeBooking] | None:
        upcoming, cancels = await turn.once(self._upcoming), variant == "cancel"
        booked = {each.place.name for each in upcoming}
        named = {each.place.name for each in mentions_in(turn.words, await places_for(turn))}
        if not (upcoming and named <= booked):
            return None
        place = min(named, default="")
        request, _ = self._change_request(turn, place, turn.words, upcoming, cancels=cancels)
        if variant == "party":
            request = request.but(on="", parsed=_of_the_party(turn.words))
        if cancels:
            return likely_if(bool(place or request.on), request)
        return likely(request) if request.parsed else None

    def _change_request(
        self, turn: Turn, place: str, text: str, upcoming: Sequence[Upcoming], *, cancels: bool
    ) -> tuple[ChangeBooking, str]:
        """In "move Friday's dinner to 8", what comes before "to" says which, and the rest how."""
        local = now().astimezone(upcoming[0].place.zone if upcoming else home_zone(turn, ()))
        needs = text if not cancels and self.houses.minds(text) else ""
        which, how = text, ""
        if not cancels:
            text = self.houses.without_details(text)
            before, to, after = text.rpartition(" to ")
            splits = to and keywords.asks_to_move(before)
            which, how = (before, f"make it {after}") if splits else ("", text)
        old, new = parse_when(which, local), parse_when(how, local)
        request = ChangeBooking(
            place=place,
            on=_phrase_of(which, old) if old.days or old.times else "",
            cancel=cancels,
            parsed=replace(new, rest=""),
            needs=needs,
        )
        return request, keywords.gist(f"{old.rest} {new.rest}")

    async def _table_request(self, turn: Turn, said: ParsedBooking) -> BookTable:
        text, when = turn.words, said.when
        held = await turn.recalled(drafts.TOPIC, BookingDraft)
        held = held if held and held.is_recent and held.purpose == "book" else None
        keeps = keywords.keeps_details(text)
        names_none = not (said.place or said.kind or turn.command or leaves_the_place_open(text))
        implied = names_none and not _names_something(text) and await _places_are_on_screen(turn)
        return BookTable(
            place="last" if implied else said.place,
            implied=implied,
            same=keeps,
            kind=said.kind,
            parsed=when,
            needs="" if said.kind else said.needs,
            separate=not (held and (keeps or (held.place is None and (said.place or implied)))),
        )

    async def _changes_the_subject(self, turn: Turn, draft: BookingDraft) -> bool:
        text = turn.words
        if draft.purpose == "move" and draft.place is None:
            return True
        if keywords.has_booked(text) or keywords.asks_to_see(text) or await _got_the_table(turn):
            return True
        if keywords.asks_to_cancel(text) and not _new_details(text, self.houses):
            return True
        if keywords.asks_to_move(text) and draft.purpose != "move":
            upcoming = await turn.once(self._upcoming)
            return bool(
                upcoming
                and (keywords.mentions_own_table(text) or _booking_named(text, upcoming)[0])
            )
        return keywords.only_asks(text) or keywords.plans_a_date(text)

    async def _parse(
        self, turn: Turn, draft: BookingDraft, *, name_wanted: bool = False
    ) -> ParsedBooking:
        venues = await turn.once(self._venues)
        zones = {f"v{each.id}": ZoneInfo(each.timezone) for each in venues}
        usual = draft.place.zone if draft.place else home_zone(turn, venues)

        def clock_at(places: Sequence[KnownPlace]) -> datetime:
            return now().astimezone(zones.get(str(places[0].ref), usual) if places else usual)

        places = await places_for(turn)
        return parse_booking(
            turn.words, draft, places, self.houses, clock_at, name_wanted=name_wanted
        )

    async def _venues(self, turn: Turn) -> Sequence[HouseVenue]:
        async with turn.store.transaction() as tx:
            return await self.houses.venues(tx)

    async def _upcoming(self, turn: Turn) -> list[Upcoming]:
        async with turn.store.transaction() as tx:
            return await upcoming_for(turn, tx, self.houses)


async def date_night(turn: Turn) -> Match[PlanDateNight] | None:
    if not (turn.command or keywords.plans_a_date(turn.words)):
        return None
    zone = ZoneInfo(turn.list.timezone)
    try:
        outing = outing_in(turn.words, now(), zone, turn.list.preferences)
    except Refusal:
        return likely(PlanDateNight(when=turn.words))  # The handler says what is wrong with it.
    kind = keywords.gist(outing.rest)
    return _exact_if(not kind, PlanDateNight(kind=kind, outing=replace(outing, rest="")))


def _of_the_party(text: str) -> ParsedWhen:
    """In "Sam's out, so 5", only the sound of the words makes the number a head count."""
    clauses = (parse_when(each, now(), asked="party") for each in keywords.clauses_of(text)[::-1])
    when = next((each for each in clauses if each.parties or each.party_change), ParsedWhen())
    return ParsedWhen(parties=when.parties, party_change=when.party_change)


def _exact_if(is_whole: bool, request: R) -> Match[R]:
    return exact(request) if is_whole else likely(request)


def _is_about_a_made_booking(text: str) -> bool:
    cued = (
        keywords.has_booked,
        keywords.asks_to_see,
        keywords.asks_to_move,
        keywords.asks_to_cancel,
    )
    return any(cue(text) for cue in (*cued, keywords.plans_a_date, keywords.only_asks))


def _without_a_verb(
    turn: Turn, said: ParsedBooking, request: BookTable, *, chosen: bool
) -> Match[BookTable] | None:
    """A request is also known by its parts: "Juniper, Friday at 8"."""
    if said.kind or (said.needs and not said.place and turn.visitor.list):
        return None
    if said.leftovers:
        stands_alone = said.parts == 3 and _values_stand_alone(turn.words, BookingDraft(key=0))
        if stands_alone and (said.is_known or request.implied):
            return likely(request)
        return loose(request) if said.is_known and said.parts == 3 else None
    if said.is_known:
        return _exact_if(said.parts > 1 or keywords.keeps_details(turn.words), request)
    if said.place:
        is_marked = said.parts == 3 or (said.when.parties and marked_name(turn.words))
        return likely(request) if is_marked or (chosen and not said.place.istitle()) else None
    # With no place, fewer parts may be narrowing a search.
    enough = 2 if turn.visitor.list is None else 3
    return likely(request) if said.parts >= enough else None


def _adds_to(draft: BookingDraft, said: ParsedBooking, text: str, *, in_house: bool) -> bool:
    """Whether the words belong to this draft, and are no new request and no new subject."""
    asks, carries_on = (
        keywords.asks_to_book(text),
        keywords.corrects(text) or keywords.keeps_details(text),
    )
    names_a_place = said.place and fold(said.place) not in ("it", "that", "there")
    if draft.place and names_a_place and not carries_on:
        return not (asks or draft.purpose == "move" or said.parts == 3) and (
            said.is_known and bool(said.when or not draft.complete or keywords.chooses(text))
        )
    if draft.complete and said.parts == 3 and said.leftovers and not carries_on:
        return False
    if asks and (said.kind or leaves_the_place_open(text)):
        return False
    gives_a_meal = said.when.meal and not (said.leftovers or draft.complete)
    return bool(said.place or said.when or gives_a_meal or (in_house and said.needs) or asks)


def _values_stand_alone(text: str, draft: BookingDraft) -> bool:
    """Whatever else is said is in other clauses: "How about 7:15? My train is late"."""
    parsed = (parse_when(each, now(), asked=draft.asked_for) for each in keywords.clauses_of(text))
    return not any(when and keywords.gist(when.rest) for when in parsed)


def _names_something(text: str) -> bool:
    """ "A table at johnnys" is not for the place on screen, whatever it is for."""
    clauses = (each for each in keywords.clauses_of(text) if keywords.asks_to_book(each))
    rests = (fold(parse_when(each, now()).rest) for each in clauses)
    objects = (re.split(r"\b(?:book|reserve|table|reservation)s?\b", each)[-1] for each in rests)
    return any(map(keywords.gist, objects))


def _new_details(text: str, houses: Houses) -> str | None:
    """The clauses that change a booking, without the reasons that come before or after them."""
    clauses = keywords.clauses_of(text)
    for at, clause in enumerate(clauses):
        when = parse_when(clause, now())
        # "One more is coming" and "an hour later" need no verb.
        adjusts = when.party_change or when.shift or (when and keywords.adjusts(clause))
        if (adjusts or keywords.asks_to_move(clause)) and not is_negated(when.rest):
            later = clauses[at + 1 :]
            if not houses.minds(", ".join(later)):
                later = [each for each in later if parse_when(each, now())]
            return text if len(later) + 1 == len(clauses) else ", ".join([clause, *later])
    return None


def _booking_named(text: str, upcoming: Sequence[Upcoming]) -> tuple[str, str]:
    """The name or code that says which booking, and the text without it."""
    labels = [label for each in upcoming for label in (each.reference, each.place.name) if label]
    if found := [label for label in labels if find_name(text, label)]:
        label = max(found, key=len)
        return label, without(text, label)
    rest = parse_when(text, now()).rest
    at = _AT_A_PLACE.search(rest)
    typed = marked_name(rest) or (keywords.gist(at[1]) if at else "")
    if close := find_named(typed or keywords.gist(rest), labels, str).matches:
        return close[0] if len(set(close)) == 1 else typed, without(
            text, typed or keywords.gist(rest)
        )
    return typed, without(text, typed) if typed else text


def _phrase_of(text: str, when: ParsedWhen) -> str:
    """The words of `text` that gave its day and time."""
    unread = set(when.rest.split())
    return " ".join(word for word in text.split() if word not in unread or word == "at")


async def _got_the_table(turn: Turn) -> bool:
    """ "Got it" only acknowledges the link, unless it comes with the time that they got."""
    if not (_GOT_IT.match(fold(turn.words)) and parse_when(turn.words, now()).times):
        return False
    draft = await turn.recalled(drafts.TOPIC, BookingDraft)
    is_offered = draft is not None and draft.purpose == "book" and draft.plan_id is not None
    return is_offered and "?" not in turn.words


async def _places_are_on_screen(turn: Turn) -> bool:
    """Lately, and as the subject: a booking that was made or dropped is finished business."""
    places = await places_for(turn)
    latest = next((each for each in places.messages if places.in_message(each)), None)
    if latest is None or now() - latest.posted_at > AWAITED_FOR:
        return False
    if (latest.subject or "").startswith(drafts.SUBJECT):
        return await turn.recalled(drafts.TOPIC, BookingDraft) is not None
    labels = [each.label for row in latest.reply.buttons for each in row]
    return not any(label.startswith("Move") for label in labels)
