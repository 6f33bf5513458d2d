"""The buttons on a guest's own reservation, and details that they add to it afterwards."""

from dataclasses import replace

from agent.access.people import Standing
from agent.approval.proposals import confirm
from agent.booking.drafts import in_hand
from agent.booking.house import wording as shared
from agent.booking.house.desk import Desk
from agent.booking.house.guests import cards, wording
from agent.booking.house.guests.asking import ASKED, Asked
from agent.booking.house.guests.confirming import AMEND, CHANGEABLE, GIVE_UP, About
from agent.booking.house.naming import venue_in
from agent.booking.house.notices import Shown, announce, tell_staff
from agent.booking.house.reservations import (
    OPEN,
    UNDECIDED,
    Guest,
    Reservation,
    Status,
    take_reference,
)
from agent.booking.house.staff import news
from agent.booking.house.wishes import read_guest
from agent.chat import basics
from agent.chat.capability import Action, Capability, Skill
from agent.chat.replies import button
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.patterns import regex
from agent.store import Transaction
from agent.text import fold
from agent.values import now

# "Vegan places near me" names a diet too, but is a search.
_ABOUT_THE_PARTY = regex(r"\b(?:i|im|we|my|our|us|its|she|he|booking|al+erg\w+|note|add)\b")
_ELSEWHERE = regex(
    r"\b(?:find|search|where|somewhere|anywhere|places?|restaurants?|spots?|near me|book|reserve"
    r"|move|change|cancel|plan|went|list|like|love|hate)\b"
)


async def visible_here(turn: Turn, tx: Transaction) -> list[Reservation]:
    """This person's that are still to come; in a group, only those that were made in it."""
    theirs = await tx.house.reservations.find(OPEN, person_id=turn.person.id, ending_after=now())
    return [each for each in theirs if turn.chat.address.private or each.chat_id == turn.chat.id]


async def changeable(turn: Turn, tx: Transaction, reservation_id: int) -> Reservation:
    reservation = await _theirs(turn, tx, reservation_id)
    if reservation.status not in CHANGEABLE:
        raise Refusal(wording.no_longer(reservation))
    if reservation.ends <= now():
        raise Refusal(wording.ASK_THE_STAFF)
    return reservation


async def ask_to_give_up(turn: Turn, tx: Transaction, reservation_id: int) -> None:
    reservation = await changeable(turn, tx, reservation_id)
    if venue := await tx.house.venues.get(reservation.venue_id):
        question = wording.cancel_question(venue, reservation)
        await confirm(tx, turn.here, GIVE_UP, About.of(reservation), question, list_id=None)


async def _still_standing(turn: Turn, tx: Transaction) -> str | None:
    """A bare "cancel" stops a conversation, and must not be mistaken for giving up a table."""
    return wording.STILL_STANDING if await visible_here(turn, tx) else None


async def _theirs(turn: Turn, tx: Transaction, reservation_id: int) -> Reservation:
    reservation = await tx.house.reservations.get(reservation_id)
    if reservation is None or reservation.person_id != turn.person.id:
        raise Refusal(shared.NO_SUCH_BOOKING)
    return reservation


async def _at_the_desk(turn: Turn, tx: Transaction) -> tuple[Desk, Reservation]:
    tapped = await _theirs(turn, tx, turn.target_id)
    desk = await Desk.open(tx.house, tapped.venue_id, now())
    return desk, await desk.current(tapped.id)


async def _take(turn: Turn) -> None:
    async with turn.acting() as tx:
        desk, held = await _at_the_desk(turn, tx)
        if held.status not in (Status.HELD, Status.BOOKED):
            raise Refusal(wording.no_longer(held))
        await desk.take_hold(held)
        await announce(tx, desk, Shown(held.id, held.card))


async def _leave(turn: Turn) -> None:
    async with turn.acting() as tx:
        desk, reservation = await _at_the_desk(turn, tx)
        if reservation.status not in UNDECIDED:
            raise Refusal(wording.no_longer(reservation))
        await desk.end(reservation)
        await announce(tx, desk, Shown(reservation.id, reservation.card))


async def _keep(turn: Turn) -> None:
    async with turn.acting() as tx:
        desk, booked = await _at_the_desk(turn, tx)
        if booked.status is not Status.BOOKED:
            raise Refusal(wording.no_longer(booked))
        if booked.starts < desk.now:
            raise Refusal(wording.ASK_THE_STAFF)
        await turn.replace(tx, cards.kept(desk.venue, booked))


async def _cancel(turn: Turn) -> None:
    async with turn.acting() as tx:
        await ask_to_give_up(turn, tx, turn.target_id)


async def _take_offer(turn: Turn) -> None:
    async with turn.acting() as tx:
        desk, booked = await _at_the_desk(turn, tx)
        if booked.status is not Status.BOOKED or not booked.offer:
            raise Refusal(wording.no_longer(booked))
        if not booked.offer_taken:
            taken = booked.but(offer_taken=True)
            await tx.house.reservations.save(taken)
            await tell_staff(tx, desk.venue, news.slip("Offer taken", desk.venue, taken))
        await turn.say(tx, wording.offer_added(booked))


async def _remember(turn: Turn) -> None:
    async with turn.acting() as tx:
        reservation = await _theirs(turn, tx, turn.target_id)
        known = await tx.house.guests.remembered(turn.person.id) or Guest()
        await tx.house.guests.remember(turn.person.id, known.plus(reservation.guest.lasting))
        await turn.say(tx, wording.REMEMBERED)


async def _forget(turn: Turn) -> None:
    async with turn.acting() as tx:
        forgot = await tx.house.guests.forget(turn.person.id)
        await turn.say(tx, wording.FORGOTTEN if forgot else wording.NOTHING_REMEMBERED)


async def _rate(turn: Turn) -> None:
    target, _, score = turn.words.partition(".")
    async with turn.acting() as tx:
        desk, past = await _at_the_desk(replace(turn, words=target), tx)
        if score not in ("1", "2", "3", "4", "5") or not past.booked_at or past.starts > desk.now:
            raise Refusal(shared.NO_SUCH_BOOKING)
        await tx.house.reservations.save(past.but(rating=int(score)))
        await turn.replace(tx, wording.thanks_for_rating(desk.venue, int(score)))


async def _join_waitlist(turn: Turn) -> None:
    async with turn.acting() as tx:
        asked = await turn.recall(tx, ASKED, Asked)
        if not asked or asked.way != "waitlist":
            raise Refusal(wording.NO_WAITLIST)
        await basics.press(turn, tx, button("", "yes", asked.proposal_id).data or "", None)


async def _adds_details(turn: Turn) -> bool:
    """A wish or an address, sent when a booking is made and no other is being asked for."""
    (guest, rest), words = read_guest(turn.words), fold(turn.words)
    if guest == Guest() or _ELSEWHERE.search(words):
        return False
    if (heard := parse_when(rest, now())).times or heard.parties:
        return False
    if not (guest.phone or guest.email or guest.wishes.access or _ABOUT_THE_PARTY.search(words)):
        return False
    async with turn.store.transaction() as tx:
        return bool(await visible_here(turn, tx)) and not await in_hand(turn, tx)


async def _add_details(turn: Turn) -> None:
    async with turn.acting() as tx:
        theirs, venues = await visible_here(turn, tx), await tx.house.venues.all()
        reference, words = take_reference(turn.words)
        named, words = venue_in(words, venues)
        meant = [
            each
            for each in theirs
            if reference in (None, each.reference)
            and (not named or each.venue_id in {venue.id for venue in named})
        ]
        if not meant:
            raise Refusal(shared.NO_SUCH_BOOKING)
        latest = await changeable(turn, tx, max(each.id for each in meant))
        guest = latest.guest.plus(read_guest(words).guest)
        (venue,) = (each for each in venues if each.id == latest.venue_id)
        question = wording.details_question(venue, latest, guest)
        await confirm(
            tx, turn.here, AMEND, About.of(latest.but(guest=guest)), question, list_id=None
        )


_WAITLIST = basics.saying(
    r"(?:yes )?(?:please )?(?:join|(?:put|add) (?:me|us) (?:on|to))? ?"
    r"(?:the )?wait(?:ing)? ?list(?: please)?"
)
_FORGET = basics.saying(
    r"(?:please )?forget (?:about )?my (?:(?:contact )?details|allerg\w+|needs)"
)
_TAPS = {
    cards.TAKE: _take,
    cards.LEAVE: _leave,
    cards.KEEP: _keep,
    cards.CANCEL: _cancel,
    cards.TAKE_OFFER: _take_offer,
    cards.REMEMBER: _remember,
    cards.RATE: _rate,
}

CAPABILITY = Capability(
    skills=[
        Skill("waitlist", _join_waitlist, _WAITLIST, needs=Standing.GUEST),
        Skill("forget_needs", _forget, _FORGET, needs=Standing.GUEST),
        Skill("wishes", _add_details, _adds_details, needs=Standing.GUEST),
    ],
    actions=[Action(verb, act, Standing.GUEST) for verb, act in _TAPS.items()],
    cancellers=[_still_standing],
)
