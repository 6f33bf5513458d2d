"""What a request for a table leaves unsaid because the conversation has already settled it."""

from datetime import datetime

from agent.booking.bookable_places import home_zone
from agent.booking.places import BookablePlace
from agent.booking.plan_visibility import visible_plans
from agent.booking.table_request import PartialBooking, amended
from agent.chat.turn import Turn
from agent.language.when import ParsedWhen, parse_when
from agent.people.important_dates import day_spoken_of, party_on
from agent.store import Transaction
from agent.values import now

EARLIER_MESSAGES = 8


async def as_before(turn: Turn, tx: Transaction, request: PartialBooking) -> PartialBooking:
    """ "Same time" with no booking in hand: the last day spoken of, as any plan then has it."""
    local = now().astimezone(home_zone(turn, ()))
    spoken = await _last_spoken_of(turn, tx, local)
    own = [each for each in await visible_plans(turn, tx) if each.person_id == turn.person.id]
    plans = [each for each in own if spoken is None or each.evening in spoken.days]
    if plan := max(plans, key=lambda each: each.id, default=None):
        return PartialBooking.like(plan.sitting)
    return amended(request, spoken, local) if spoken else request


async def completed(
    turn: Turn, tx: Transaction, request: PartialBooking, place: BookablePlace
) -> PartialBooking:
    """Gaps filled from the poll that offered the place, a date that matters, or that day's plan."""
    today = now().astimezone(place.zone).date()
    if not (request.days or turn.chat.address.private):
        request = await _as_polled(turn, tx, request, place)
    if not request.days and (day := await day_spoken_of(turn, tx, today)):
        request = request.but(days=(day,))
    if request.parties or request.loose_number is not None or len(request.days) != 1:
        return request
    plans = await visible_plans(turn, tx)
    booked = (e for e in plans if e.stage == "booked" and e.evening == request.days[0])
    party = next((each.sitting.party for each in booked), None)
    party = party or await party_on(turn, tx, request.days[0])
    return request.but(parties=(party,)) if party else request


async def _as_polled(
    turn: Turn, tx: Transaction, request: PartialBooking, place: BookablePlace
) -> PartialBooking:
    poll = await tx.polls.latest_in(turn.chat.id)
    if not (poll and place.key and poll.ballot.option(place.key)):
        return request
    ballot = poll.ballot
    if ballot.day is None or ballot.day < now().astimezone(place.zone).date():
        return request
    return request.but(
        days=(ballot.day,),
        times=request.times or ballot.times,
        parties=request.parties or ((ballot.party,) if ballot.party else ()),
    )


async def _last_spoken_of(turn: Turn, tx: Transaction, local: datetime) -> ParsedWhen | None:
    recent = await tx.inbox.recent(turn.chat.address, EARLIER_MESSAGES)
    own = [each for each in recent if each.message.sender.id == turn.event.sender.id]
    own.sort(key=lambda each: each.at, reverse=True)
    earlier = (each for each in own if each.message.key != turn.event.key)
    parsed = (parse_when(each.message.text, local) for each in earlier)
    return next((when for when in parsed if when.days), None)
