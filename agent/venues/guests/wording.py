"""What the bot asks a guest, and how it answers."""

from collections.abc import Sequence
from datetime import datetime

from agent.booking.buttons import book_venue
from agent.booking.table_request import Sitting
from agent.chat.replies import Button, Line, Part, Reply, bold, button, dotted, line, reply
from agent.domain.hours import week_in_words
from agent.domain.venues import Venue
from agent.language import formatting
from agent.text import counted, shorten
from agent.venues import wording
from agent.venues.availability import Alternatives, Vacancy, km_between
from agent.venues.guests import reservation_wording
from agent.venues.occupancy import Obstacle
from agent.venues.reservations import Guest, Reservation, TableRequest

VENUES_A_PAGE = 6
DISHES_A_PAGE = 40
SPECIAL_DAYS_SHOWN = 7

NOTHING_TO_PASS_ON = "I have nothing more to pass on. To write again, begin with “tell the staff”."
REPLACED = reply("Set aside for your later request.")
NOT_BOOKED = reply("Nothing was booked.")
UNCHANGED = reply("Your booking stands as it was.")
ALREADY_SO = reply("That is what you have booked. What would you like to change?")
CHANGED_SINCE = "That booking has changed since I asked, so I did nothing. See /bookings."
ASK_THE_STAFF = "That booking can no longer be changed here. Please ask the staff."
STILL_STANDING = "Your bookings stand. To give one up, say “cancel my booking”."
TOO_MANY = "You have as many bookings as one person may hold. Cancel one in /bookings first."
RULES_CHANGED = "Not booked: things have changed since I asked."
NO_VENUES = "No restaurant takes bookings here yet."
NO_WAITLIST = "Ask me for a table first. If it's full, I'll offer you the waitlist."
REMEMBERED = reply("I'll fill those in next time. Say “forget my needs” and I won't.")
FORGOTTEN = reply("Forgotten. Bookings that you already have keep their details.")
NOTHING_REMEMBERED = reply("I keep nothing about you from one booking to the next.")
WHEN = "For when? Say, “which restaurants have a table for 4 tomorrow at 8?”"
WANTS_A_PERSON = "I'd like to talk to a person."
WHICH_DETAILS = "What shall I add to your booking? Say, “my son has a nut allergy”."
NOTHING_TO_ADD_TO = "You have no booking with us to put that on. Tell me again when you book."
WILL_ADD = reply("I'll put that on the booking.")
WILL_JOIN_WAITLIST = "Join the waitlist"
WILL_FORGET = "Forget the needs and contact details that I keep for you"
TABLE_GONE = reply("That table has gone. You keep your place on the waitlist.")
NEED_STAYS = reply(
    "Your booking stands as it was. To be safe, the staff still see what you told me."
)
NEED_PASSED_ON = reply(
    "That's in the staff's book. As you're already seated, tell your server too."
)
CONVERSATION_ENDED = "Your chat with the staff has ended, and you're talking to me again."
NO_CONVERSATION = "You have no chat open with the staff."
CALENDAR = "For your calendar."

_CONTACT = {"phone": "a phone number", "email": "an email address"}


def as_sitting(venue: Venue, starts: datetime, party: int) -> Sitting:
    return Sitting(starts_at=starts, timezone=venue.timezone, party=party)


def book_question(
    venue: Venue, request: TableRequest, old: Reservation | None, same_time: Sequence[Reservation]
) -> list[Part | Line]:
    verb = (
        "Book"
        if old is None
        else "Change your booking at"
        if old.venue_id == venue.id
        else "Switch to"
    )
    return [
        line(bold(f"{verb} {wording.title(venue)}?")),
        wording.sitting(venue, request.starts, request.party),
        *reservation_wording.guest_lines(request.guest),
        f"This replaces {old.reference}, which stands until you confirm." if old else None,
        *(
            f"You already have {each.reference} here then ({wording.STATUS_WORDS[each.status]}); "
            "this would be a second table."
            for each in same_time
        ),
    ]


def staff_question(venue: Venue, request: TableRequest, why: str) -> list[Part | Line]:
    return [
        why,
        line(bold("Send them this request?")),
        wording.sitting(venue, request.starts, request.party),
        *reservation_wording.guest_lines(request.guest),
    ]


def instead(
    venue: Venue, request: TableRequest, offered: Alternatives, waitlist: Button | None
) -> Reply:
    """The nearest times, then other venues, then the waitlist."""
    party = request.party
    times = _time_buttons(venue, offered.times, request.starts, party)
    nothing = not (times or offered.venues or waitlist)
    return reply(
        f"Nearest times: {', '.join(each.label for each in times)}." if times else None,
        "Free then, nearby:" if offered.venues else None,
        *(_venue_line(each.venue, km_between(venue, each.venue)) for each in offered.venues),
        "Or join the waitlist, and I'll write if a table comes free." if waitlist else None,
        "Tell me another day or time." if nothing else None,
        buttons=[
            times[:2],
            times[2:],
            *([_vacancy(each, party)] for each in offered.venues),
            [waitlist],
        ],
    )


def contact_needed(venue: Venue) -> Reply:
    needed = _CONTACT.get(venue.rules.contact, "a phone number or an email address")
    return reply(
        f"{wording.title(venue)} needs {needed} with each booking. What's yours?", wants_words=True
    )


def cancel_question(venue: Venue, reservation: Reservation) -> Reply:
    return reply(
        line(bold(f"Give up {reservation.reference} at {wording.title(venue)}?")),
        wording.sitting(venue, reservation.starts, reservation.party),
        "Confirm to give it up; otherwise it stands.",
        verbs=("cancel", "give up", "give it up"),
    ).about(wording.shown(venue))


def details_question(venue: Venue, reservation: Reservation, guest: Guest) -> Reply:
    return reply(
        line(bold(f"Update {reservation.reference} at {wording.title(venue)}?")),
        wording.sitting(venue, reservation.starts, reservation.party),
        *reservation_wording.guest_lines(guest),
        verbs=("update", "add", "save"),
    ).about(wording.shown(venue))


def details_not_in(known: Guest, more: Guest) -> list[str]:
    """What is new, in words that `parse_guest` parses to the same details."""
    said = " ".join(known.wishes.all)
    needs = [each for each in more.wishes.all if each not in said]
    return [
        *(f"note: {each}" if each in more.wishes.notes else each for each in needs),
        *([f"under {more.name}"] if more.name not in ("", known.name) else []),
        *(
            each
            for each in (more.phone, more.email)
            if each and each not in (known.phone, known.email)
        ),
    ]


def not_ours(name: str) -> str:
    return f"“{shorten(name, 60)}” isn't one of our restaurants. /venues lists them."


def will_pass_on(venue: Venue) -> str:
    return f"Pass your message to the staff at {wording.title(venue)}"


def moved_to_another_venue(was: Venue, venue: Venue) -> Reply:
    return reply(f"{wording.title(was)} has moved your booking to {wording.title(venue)}.")


def no_longer(reservation: Reservation) -> str:
    return f"{reservation.reference} is already {wording.STATUS_WORDS[reservation.status]}."


def nobody_on_duty(venue: Venue) -> Reply:
    call = f" Their number is {venue.phone}." if venue.phone else ""
    return reply(f"No one from {wording.title(venue)} is reachable through me at the moment.{call}")


def offer_added(booked: Reservation) -> Reply:
    return reply(f"Added to {booked.reference}: {booked.offer}")


def thanks_for_rating(venue: Venue, score: int) -> Reply:
    return reply(f"Thank you. You gave {wording.title(venue)} {score} out of 5.")


def notification_failed(address: str, reservation: Reservation) -> Reply:
    return reply(f"I couldn't send a copy about {reservation.reference} to {address}.")


def venue_page(venues: Sequence[Venue], first: int) -> Reply:
    size = VENUES_A_PAGE
    shown, left = venues[first : first + size], len(venues) - first - size
    return reply(
        line(bold("Our restaurants")),
        *(_venue_line(venue) for venue in shown),
        f"{left:,} more." if left > 0 else None,
        buttons=[
            *([book_venue(f"Book {_label(venue)}", venue.id)] for venue in shown),
            [button("More", reservation_wording.VENUES, first + size) if left > 0 else None],
        ],
    )


def welcome(venue: Venue, now: datetime) -> Reply:
    today = venue.service_day(now)
    special = [each.day for each in venue.special_days if each.day >= today]
    return reply(
        _venue_line(venue),
        venue.description,
        dotted(venue.address, venue.phone),
        week_in_words(venue.hours, today),
        *(f"It is {wording.hours_on(venue, day)}." for day in special[:SPECIAL_DAYS_SHOWN]),
        buttons=[[button("Menu", reservation_wording.MENU, venue.id)]],
    ).about(wording.shown(venue))


def all_on_file(venue: Venue, now: datetime) -> Reply:
    """For a question of no known topic."""
    return reply(
        *welcome(venue, now).lines,
        f"Offers: {'; '.join(venue.offers)}" if venue.offers else None,
        "If that doesn't answer it, I can ask the staff.",
        buttons=[[button("Ask the staff", reservation_wording.ASK_STAFF, venue.id, role="yes")]],
        verbs=("ask",),
    ).about(wording.shown(venue))


def menu_page(venue: Venue, dishes: Sequence[str], first: int) -> Reply:
    size = DISHES_A_PAGE
    left = len(dishes) - first - size
    more = (
        button("More", reservation_wording.MENU, f"{venue.id}.{first + size}") if left > 0 else None
    )
    return reply(
        line(bold(f"Menu at {wording.title(venue)}")),
        " · ".join(shorten(dish, 80) for dish in dishes[first : first + size])
        or "I don't have their menu.",
        f"{left:,} more." if left > 0 else None,
        buttons=[[book_venue("Book", venue.id), more]],
    )


def on_the_menu(venue: Venue, wanted: str, dishes: Sequence[str]) -> Reply:
    name = wording.title(venue)
    found = f"On the menu at {name}: {shorten(' · '.join(dishes), 600)}"
    unknown = f"No dish on the menu that I have for {name} mentions “{shorten(wanted, 60)}”."
    return reply(
        found if dishes else unknown,
        buttons=[
            [button("Menu", reservation_wording.MENU, venue.id), book_venue("Book", venue.id)]
        ],
    )


def which_venue(venues: Sequence[Venue], verb: str) -> Reply:
    if len(venues) > VENUES_A_PAGE:
        return reply("At which restaurant? Say it again with the name; /venues lists them.")
    return reply(
        "At which restaurant?",
        buttons=[[button(_label(venue), verb, venue.id)] for venue in venues],
    )


def free_then(vacancies: Sequence[Vacancy], wanted: datetime, party: int) -> Reply:
    sitting = f"{formatting.moment(wanted)} for {party}"
    if not vacancies:
        return reply(
            f"None of our restaurants can be booked {sitting}. "
            "Name one, and I'll find its nearest time."
        )
    return reply(
        f"{counted(len(vacancies), 'restaurant has', 'restaurants have')} a table {sitting}:",
        *(_venue_line(each.venue) for each in vacancies[:VENUES_A_PAGE]),
        "Name a cuisine or an area to see others." if len(vacancies) > VENUES_A_PAGE else None,
        buttons=[[_vacancy(each, party)] for each in vacancies[:VENUES_A_PAGE]],
    )


def free_times(
    venue: Venue,
    wanted: datetime,
    party: int,
    free: Sequence[datetime],
    nearest: Sequence[datetime],
    obstacle: Obstacle | None,
) -> Reply:
    day = formatting.day(venue.service_day(wanted))
    clocks = ", ".join(wording.clock(venue, at) for at in free)
    times = _time_buttons(venue, nearest, wanted, party)
    ask = book_venue("Ask to book", venue.id, as_sitting(venue, wanted, party))
    return reply(
        wording.why_not(venue, obstacle, wanted, party)
        if obstacle
        else f"{wording.title(venue)} has a table for {party} on {day} at {clocks}.",
        buttons=[
            times[:2],
            times[2:],
            [ask if obstacle in (Obstacle.FULL, Obstacle.TOO_LARGE) else None],
        ],
    )


def offers(venue: Venue) -> Reply:
    name = wording.title(venue)
    return reply(
        f"Offers at {name}:" if venue.offers else f"I know of no offers at {name}.", *venue.offers
    ).about(wording.shown(venue))


def for_the_staff(venues: Sequence[Venue]) -> Reply:
    if len(venues) > 1:
        which = which_venue(venues, reservation_wording.ASK_STAFF)
        return reply(
            "I don't know that, but I can ask the staff.", *which.lines, buttons=which.buttons
        )
    (venue,) = venues
    return reply(
        f"That's one for the staff at {wording.title(venue)}. Shall I ask them?",
        f"Their number is {venue.phone}." if venue.phone else None,
        buttons=[[button("Ask the staff", reservation_wording.ASK_STAFF, venue.id, role="yes")]],
        verbs=("ask",),
    ).about(wording.shown(venue))


def from_descriptions(answers: Sequence[tuple[Venue, str | None]]) -> Reply:
    """The staff can be asked at each venue whose description is silent, or at the only one."""
    to_ask = [venue for venue, answer in answers if not answer or len(answers) == 1]
    return reply(
        *(line(bold(f"{wording.title(venue)}: "), answer) for venue, answer in answers if answer),
        buttons=[
            [button(f"Ask {_label(each)}", reservation_wording.ASK_STAFF, each.id)]
            for each in to_ask
        ],
    )


def times_by_venue(
    free: Sequence[tuple[Venue, Sequence[datetime]]], wanted: datetime, party: int
) -> Reply:
    """Each venue's button is for its free time nearest to `wanted`."""
    nearest = [Vacancy(v, min(times, key=lambda at: abs(at - wanted))) for v, times in free]
    return reply(
        f"Free for {party} on {formatting.day(wanted)}:",
        *(
            line(
                bold(f"{wording.title(venue)}: "),
                ", ".join(wording.clock(venue, at) for at in times),
            )
            for venue, times in free
        ),
        buttons=[
            [book_venue(f"{_label(v)}, {wording.clock(v, at)}", v.id, as_sitting(v, at, party))]
            for v, at in nearest
        ],
    )


def passed_on(venue: Venue, *, talking: bool) -> Reply:
    return reply(
        f"I've told the staff at {wording.title(venue)}. Their answer will come here.",
        "What you write now goes to them, until you say “end chat”." if talking else None,
        buttons=[[button("End chat", reservation_wording.END_CONVERSATION) if talking else None]],
    )


def from_the_staff(venue: Venue, name: str, text: str, *, talking: bool) -> Reply:
    return reply(
        line(bold(f"{name} at {wording.title(venue)}: "), text),
        None if talking else "Reply to this message to answer them.",
        buttons=[[button("End chat", reservation_wording.END_CONVERSATION) if talking else None]],
    )


def _venue_line(venue: Venue, km: float | None = None) -> Line | None:
    where = f"{km:.1f} km away" if km is not None else None if venue.branch else venue.neighbourhood
    cuisine = venue.cuisine and shorten(venue.cuisine, 40)
    return dotted(bold(wording.title(venue)), cuisine, venue.price or venue.cost, where)


def _time_buttons(
    venue: Venue, times: Sequence[datetime], wanted: datetime, party: int
) -> list[Button]:
    return [
        book_venue(wording.clock_on(venue, at, wanted), venue.id, as_sitting(venue, at, party))
        for at in times
    ]


def _vacancy(vacancy: Vacancy, party: int) -> Button:
    venue = vacancy.venue
    return book_venue(_label(venue), venue.id, as_sitting(venue, vacancy.starts, party))


def _label(venue: Venue) -> str:
    return shorten(venue.title, 60)
