"""Handles a guest's requests, and the buttons on their answers."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from agent.booking import drafts
from agent.booking.buttons import book_venue
from agent.booking.house_protocol import HouseRequest
from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import confirm
from agent.chat.replies import Reply, button, parse_id
from agent.chat.turn import Turn
from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language.times import Mealtime
from agent.language.when import USUAL_HOUR, ParsedWhen, parse_when
from agent.store import Transaction
from agent.text import fold
from agent.understanding.capability import Action, Capability, Handler
from agent.understanding.skills import AnySkill, HelpGroup, Skill
from agent.values import now
from agent.venues.availability import occupancy_around, vacancies
from agent.venues.guest_details import details_in, parse_guest
from agent.venues.guests import reservation_wording, rules, staff_messages, wording
from agent.venues.guests.confirming import AMEND, ReservationVersion
from agent.venues.guests.description_answers import answer_in
from agent.venues.guests.house_bookings import HouseBookings
from agent.venues.guests.own_reservations import changeable, link_to_guest, visible_here
from agent.venues.guests.read_back import (
    LAST_READ_BACK,
    PENDING,
    LastReadBack,
    PendingDetails,
    pass_on_vital_needs,
    take_pending,
)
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
)
from agent.venues.guests.saved_details import forget
from agent.venues.guests.staff_messages import UNSENT, UnsentMessage
from agent.venues.guests.venue_lookup import (
    all_venues,
    chosen_venue,
    has_venues,
    remember_venue,
    venues_meant,
)
from agent.venues.occupancy import Occupancy
from agent.venues.opening_hours import during
from agent.venues.reservations import Guest, Reservation, Status
from agent.venues.wording import NO_SUCH_BOOKING

USUAL_PARTY = 2


async def list_venues(turn: Turn, request: ListVenues) -> None:
    await _show_venues(turn, 0)


async def open_link(turn: Turn, request: OpenVenueLink) -> None:
    async with turn.acting() as tx:
        venue = await chosen_venue(turn, tx, request.venue_id)
        await turn.say(tx, wording.welcome(venue, now()))
        await turn.press(tx, book_venue("Book", venue.id).data or "", None)


async def show_menu(turn: Turn, request: ShowMenu) -> None:
    venue, *others = venues = await venues_meant(turn, request.place)
    if others:
        return await turn.answer(wording.which_venue(venues, reservation_wording.MENU))
    async with turn.acting() as tx:
        await remember_venue(turn, tx, venue)
        dishes = (await tx.house.venues.menus(venue.id))[venue.id]
        if dishes and request.text:
            found = _dishes_like(request.text, dishes)
            return await turn.say(tx, wording.on_the_menu(venue, request.text, found))
        return await turn.say(tx, wording.menu_page(venue, dishes, 0))


async def answer_question(turn: Turn, request: AskAboutVenue) -> None:
    venues = await venues_meant(turn, request.place)
    async with turn.acting() as tx:
        if len(venues) == 1:
            await remember_venue(turn, tx, venues[0])
        if request.topic in (None, "other"):
            await turn.remember(
                tx, UNSENT, UnsentMessage(text=request.text or wording.WANTS_A_PERSON)
            )
        verb = {"about": reservation_wording.ABOUT, "offers": reservation_wording.OFFERS}.get(
            request.topic or "", reservation_wording.FACTS
        )
        answers = [(each, answer_in(each.description, request.text)) for each in venues]
        is_open_question = request.topic in (None, "other") and len(venues) <= wording.VENUES_A_PAGE
        if is_open_question and any(answer for _, answer in answers):
            await turn.say(tx, wording.from_descriptions(answers))
        elif request.topic == "other":
            await turn.say(tx, wording.for_the_staff(venues))
        elif len(venues) == 1:
            await turn.say(tx, _on_file(verb, venues[0]))
        else:
            await turn.say(tx, wording.which_venue(venues, verb))


async def check_availability(turn: Turn, request: CheckAvailability) -> None:
    venues = await (venues_meant(turn, request.place) if request.place else turn.once(all_venues))
    if not venues:
        raise Refusal(wording.NO_VENUES)
    local_now = venues[0].local(now())
    when = parse_when(request.when, local_now) if request.parsed is None else request.parsed
    wanted, party = _moment_and_party(when, request.party, local_now)
    meal = None if when.times else when.meal
    async with turn.acting() as tx:
        if len(venues) == 1:
            return await turn.say(tx, await _times_at(tx, venues[0], wanted, party, meal))
        if not when.times and len(venues) <= wording.VENUES_A_PAGE:
            occupancies = [await occupancy_around(tx.house, each, wanted) for each in venues]
            times = [
                (each.venue, at)
                for each in occupancies
                if (at := _free_times(each, wanted, party, meal))
            ]
            if times:
                return await turn.say(tx, wording.times_by_venue(times, wanted, party))
        free = await vacancies(tx.house, venues, party, wanted, now())
        return await turn.say(tx, wording.free_then(free, wanted, party))


async def add_details(turn: Turn, request: AddGuestDetails) -> None:
    details = request.details or details_in(request.text)
    if details == Guest():
        raise Refusal(wording.WHICH_DETAILS)
    named = {each.id for each in await venues_meant(turn, request.place)} if request.place else None
    async with turn.acting() as tx:
        draft = None if request.reference else await drafts.in_hand(turn, tx)
        venue_id = draft.place.venue_id if draft and draft.place else None
        if draft and (draft.place is None or (venue_id and (not named or venue_id in named))):
            return await _add_to_draft(turn, tx, draft, details)
        meant = [
            each
            for each in await visible_here(turn, tx)
            if request.reference in (None, each.reference) and (not named or each.venue_id in named)
        ]
        if not meant:
            raise Refusal(NO_SUCH_BOOKING if request.reference else wording.NOTHING_TO_ADD_TO)
        return await _add_to_booking(turn, tx, max(meant, key=lambda each: each.id), details)


async def open_booking(turn: Turn, request: OpenBooking) -> None:
    async with turn.acting() as tx:
        if request.reference:
            await link_to_guest(turn, tx, request.reference)
        if request.then:
            return await turn.type_in(tx, request.then)
        theirs = [
            e for e in await visible_here(turn, tx) if request.reference in (None, e.reference)
        ]
        if not theirs:
            raise Refusal(NO_SUCH_BOOKING)
        for each in theirs:
            venue = await chosen_venue(turn, tx, each.venue_id)
            await turn.say(tx, reservation_wording.status_message(venue, each, None))
        return None


async def join_waitlist(turn: Turn, request: JoinWaitlist) -> None:
    async with turn.acting() as tx:
        asked = await turn.recall(tx, LAST_READ_BACK, LastReadBack)
        if not asked or asked.way != "waitlist":
            raise Refusal(wording.NO_WAITLIST)
        await turn.press(tx, button("", "yes", asked.proposal_id).data or "", None)


async def forget_needs(turn: Turn, request: ForgetNeeds) -> None:
    async with turn.acting() as tx:
        forgot = await forget(tx, turn.person.id)
        await turn.say(tx, wording.FORGOTTEN if forgot else wording.NOTHING_REMEMBERED)


async def _add_to_draft(
    turn: Turn, tx: Transaction, draft: drafts.BookingDraft, details: Guest
) -> None:
    """Where the booking's own request carried them, its read-back has already shown them."""
    known = Guest()
    for words in draft.said:
        known = known.plus(parse_guest(words).guest)
    if not (new := wording.details_not_in(known, details)):
        return
    draft = draft.but(said=(*draft.said, *new))
    await drafts.hold(turn, tx, draft)
    place = draft.place
    if place and place.venue_id and (sitting := draft.request.sitting(place.zone)):
        asked = HouseRequest(
            venue_id=place.venue_id,
            sitting=sitting,
            began=draft.began,
            said=draft.said,
            changes=draft.booking_id,
        )
        await HouseBookings().take(turn, tx, asked)
    else:
        await turn.say(tx, wording.WILL_ADD)


async def _add_to_booking(turn: Turn, tx: Transaction, booked: Reservation, more: Guest) -> None:
    """One read-back holds everything that they have added since they last confirmed."""
    await pass_on_vital_needs(tx, booked, more.wishes)
    if booked.status is Status.SEATED and more.wishes.vital.all:
        return await turn.say(tx, wording.NEED_PASSED_ON)
    booked = await changeable(turn, tx, booked.id)
    details = (await take_pending(turn, tx, booked)).plus(more)
    venue, guest = await chosen_venue(turn, tx, booked.venue_id), booked.guest.plus(details)
    question = wording.details_question(venue, booked, guest)
    about = ReservationVersion.of(booked.but(guest=guest))
    asked = await confirm(tx, turn.here, AMEND, about, question, list_id=None)
    pending = PendingDetails(reservation_id=booked.id, proposal_id=asked.id, details=details)
    return await turn.remember(tx, PENDING, pending)


def _dishes_like(wanted: str, dishes: Sequence[str]) -> list[str]:
    stems = [word.removesuffix("s") for word in fold(wanted).split() if word != "a"]
    return [dish for dish in dishes if all(stem in fold(dish) for stem in stems)]


def _on_file(verb: str, venue: Venue) -> Reply:
    if verb == reservation_wording.OFFERS:
        return wording.offers(venue)
    return (wording.welcome if verb == reservation_wording.ABOUT else wording.all_on_file)(
        venue, now()
    )


def _moment_and_party(
    when: ParsedWhen, size: int | None, local_now: datetime
) -> tuple[datetime, int]:
    """The likeliest reading will do, since it is read back and books nothing."""
    party = next(iter(when.parties), USUAL_PARTY) if size is None else size
    if when.problems or party < 1:
        raise Refusal(" ".join(when.problems) or wording.WHEN)
    day = when.days[0] if when.days else local_now.date()
    evening = datetime.combine(day, USUAL_HOUR[Mealtime.DINNER], local_now.tzinfo)
    return when.likeliest_moment(local_now) or evening, party


def _free_times(
    occupancy: Occupancy, wanted: datetime, party: int, meal: Mealtime | None
) -> list[datetime]:
    venue = occupancy.venue
    day = venue.service_day(wanted)
    free = occupancy.free_times(party, day, now())
    return during(meal, venue, day, free)


async def _times_at(
    tx: Transaction, venue: Venue, wanted: datetime, party: int, meal: Mealtime | None
) -> Reply:
    occupancy = await occupancy_around(tx.house, venue, wanted)
    free = _free_times(occupancy, wanted, party, meal)
    obstacle = None if free else occupancy.obstacle(party, wanted, now())
    nearest = occupancy.nearest_times(party, wanted, now())
    return wording.free_times(venue, wanted, party, free, nearest, obstacle)


async def _show_venues(turn: Turn, first: int) -> None:
    if not (venues := await turn.once(all_venues)):
        raise Refusal(wording.NO_VENUES)
    await turn.answer(wording.venue_page(venues, first))


async def _venues_tapped(turn: Turn) -> None:
    await _show_venues(turn, parse_id(turn.words) or 0)


async def _menu_tapped(turn: Turn) -> None:
    target, _, first = turn.words.partition(".")
    async with turn.acting() as tx:
        venue = await chosen_venue(turn, tx, parse_id(target))
        dishes = (await tx.house.venues.menus(venue.id))[venue.id]
        await turn.say(tx, wording.menu_page(venue, dishes, parse_id(first) or 0))


async def _venue_tapped(verb: str, turn: Turn) -> None:
    async with turn.acting() as tx:
        await turn.say(tx, _on_file(verb, await chosen_venue(turn, tx, parse_id(turn.words))))


async def _waitlist_read_back(turn: Turn, request: JoinWaitlist) -> str:
    return wording.WILL_JOIN_WAITLIST


async def _forget_read_back(turn: Turn, request: ForgetNeeds) -> str:
    return wording.WILL_FORGET


def capability(*, lists_venues: bool, lists_person: bool) -> Capability:
    """Most people run no restaurant, and their command menu should not be longer for it."""
    skill = partial(Skill, needs=Standing.GUEST, available=has_venues)
    reading = partial(skill, harmless=True)
    browsing = partial(reading, covered_for_members=True)
    skills: list[AnySkill] = [
        browsing(
            "venues",
            ListVenues,
            list_venues,
            rules.parse_venues,
            group=HelpGroup.BOOK if lists_venues else None,
        ),
        reading(
            "venue",
            OpenVenueLink,
            open_link,
            rules.parse_venue_link,
            for_model=False,
            start_prefix=reservation_wording.LINK_PREFIX,
        ),
        browsing("menu", ShowMenu, show_menu, rules.parse_menu),
        browsing("house_question", AskAboutVenue, answer_question, rules.parse_question),
        browsing("available", CheckAvailability, check_availability, rules.parse_availability),
        reading(
            "wishes",
            AddGuestDetails,
            add_details,
            rules.parse_details,
            always=True,
            guess=rules.guess_details,
        ),
        skill(
            "person",
            MessageStaff,
            staff_messages.message_staff,
            rules.parse_message,
            group=HelpGroup.BOOK if lists_person else None,
            read_back=staff_messages.read_back,
            guess=rules.guess_message,
        ),
        reading(
            "staff_talk",
            ContinueStaffConversation,
            staff_messages.continue_conversation,
            rules.parse_conversation,
            for_model=False,
            takes_precedence=True,
        ),
        reading(
            "open_booking",
            OpenBooking,
            open_booking,
            rules.parse_booking,
            for_model=False,
            takes_precedence=True,
        ),
        skill(
            "waitlist",
            JoinWaitlist,
            join_waitlist,
            rules.parse_waitlist,
            read_back=_waitlist_read_back,
            covered_for_members=True,
        ),
        skill(
            "forget_needs",
            ForgetNeeds,
            forget_needs,
            rules.parse_forget_needs,
            read_back=_forget_read_back,
            covered_for_members=True,
        ),
    ]
    taps: dict[str, Handler] = {
        reservation_wording.VENUES: _venues_tapped,
        reservation_wording.MENU: _menu_tapped,
        reservation_wording.END_CONVERSATION: staff_messages.end_conversation,
        reservation_wording.ASK_STAFF: staff_messages.send_unsent,
        **{
            verb: partial(_venue_tapped, verb)
            for verb in (
                reservation_wording.ABOUT,
                reservation_wording.OFFERS,
                reservation_wording.FACTS,
            )
        },
    }
    return Capability(
        skills=skills,
        cancellers=[staff_messages.leave_conversation],
        actions=[Action(verb, act, Standing.GUEST) for verb, act in taps.items()],
    )
