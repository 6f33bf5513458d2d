"""Takes a draft one step on: asks what is missing, or passes a complete request to its owner."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from agent.booking import drafts, plan_changes
from agent.booking.bookable_places import (
    best_fitting,
    home_zone,
    options_of,
    own_options,
    place_for,
)
from agent.booking.drafts import BookingDraft
from agent.booking.earlier_details import completed
from agent.booking.house_protocol import HouseRequest, Houses
from agent.booking.link_sending import LinkSender
from agent.booking.places import BookablePlace
from agent.booking.requests import TableDetails
from agent.booking.table_request import PartialBooking, Sitting, amended, as_hour, checked
from agent.booking.wording import dialogue
from agent.booking.wording.dialogue import BookingQuestion
from agent.chat.approvals.proposals import withdraw
from agent.chat.replies import Reply
from agent.chat.screen import ON_SCREEN
from agent.chat.turn import Turn
from agent.domain.hours import Openness, openings_on, openness
from agent.domain.lists import Preferences
from agent.language.days import DAY, WEEK
from agent.language.times import Mealtime
from agent.language.when import LAST_ORDERS, USUAL_HOUR
from agent.store import Transaction
from agent.text import shorten
from agent.understanding.place_resolver import PlaceResolver
from agent.values import now

QUESTION = f"{drafts.SUBJECT}question:"
MOST_SAID = 40
LONGEST_NAME = 80


@dataclass(frozen=True)
class DialogueFlow:
    houses: Houses
    link_sender: LinkSender

    async def placed(
        self,
        turn: Turn,
        tx: Transaction,
        draft: BookingDraft,
        reference: str,
        places: PlaceResolver,
    ) -> tuple[BookingDraft, list[str]]:
        """The draft with the place that `reference` means, and anything to say about that."""
        if not reference:
            return draft, []
        matches, name, _ = places.resolve(reference)
        matches = matches or places.named_in(name or "")
        options = best_fitting(await options_of(turn, tx, self.houses, matches), name or "")
        if len(options) == 1:
            place = await place_for(turn, tx, self.houses, options[0].key)
            return draft.but(place=place, options=()), []
        if options:
            return draft.but(place=None, options=tuple(options), ranked=False), []
        if not (name := shorten(matches[0].name if matches else name or "", LONGEST_NAME)):
            return draft, []
        if turn.visitor.list is None:
            return draft.but(place=None), [dialogue.not_ours(name)]
        return draft.but(
            place=BookablePlace(name=name, timezone=turn.list.timezone), options=()
        ), []

    async def filled(
        self, turn: Turn, tx: Transaction, draft: BookingDraft, details: TableDetails
    ) -> tuple[BookingDraft, Sequence[str]]:
        """The draft with the day, time, party and needs given, and what is wrong with them."""
        zone = draft.place.zone if draft.place else home_zone(turn, await self.houses.venues(tx))
        local = now().astimezone(zone)
        when = details.when(draft.request, local)
        said = draft.said
        if needs := details.needs:
            # The house keeps a note whole, so that no need is lost for want of a word it knows.
            said = (*said, needs if self.houses.minds(needs) else f"note: {needs}")[-MOST_SAID:]
        return draft.but(request=amended(draft.request, when, local), said=said), when.problems

    async def take_in(
        self,
        turn: Turn,
        tx: Transaction,
        draft: BookingDraft,
        details: TableDetails,
        notes: Sequence[str] = (),
    ) -> None:
        draft, problems = await self.filled(turn, tx, draft, details)
        if problems and draft.complete:
            await drafts.hold(turn, tx, draft)
            return await turn.say(tx, dialogue.unchanged(problems))
        return await self.advance(turn, tx, draft, [*notes, *problems])

    async def advance(
        self, turn: Turn, tx: Transaction, draft: BookingDraft, notes: Sequence[str] = ()
    ) -> None:
        if draft.proposal_id:
            await withdraw(tx, draft.proposal_id, dialogue.OVERTAKEN)
        if (place := draft.place) is None:
            return await self._choose_place(turn, tx, draft, notes)
        if draft.purpose == "book":
            draft = draft.but(request=await completed(turn, tx, draft.request, place))
        request, refusals = checked(draft.request, now(), place.zone)
        draft, other_day = _with_likelier_week(draft.but(request=request, proposal_id=None), place)
        usual = turn.visitor.list.preferences if turn.visitor.list else Preferences()
        local = now().astimezone(place.zone)
        if question := await next_question(tx, self.houses, draft, place, usual, local):
            asked = dialogue.asked(draft, question, [*notes, *refusals])
            return await self.ask(turn, tx, draft, asked)
        sitting = draft.request.sitting(place.zone)
        assert sitting
        await retire_questions(turn, tx)
        if other_day:
            aside = dialogue.other_week(draft, other_day)
            await turn.say(tx, aside, subject=f"{QUESTION}{turn.event_id}")
        if draft.options:
            aside = dialogue.other_places(draft, place)
            await turn.say(tx, aside, subject=f"{QUESTION}{turn.event_id}:place")
            draft = draft.but(options=())
        return await self._complete(turn, tx, draft, place, sitting)

    async def ask(self, turn: Turn, tx: Transaction, draft: BookingDraft, question: Reply) -> None:
        await retire_questions(turn, tx)
        await drafts.hold(turn, tx, draft)
        await turn.say(tx, question, subject=f"{QUESTION}{turn.event_id}")

    async def _complete(
        self,
        turn: Turn,
        tx: Transaction,
        draft: BookingDraft,
        place: BookablePlace,
        sitting: Sitting,
    ) -> None:
        if place.venue_id:
            await drafts.hold(turn, tx, draft)
            request = HouseRequest(
                venue_id=place.venue_id,
                sitting=sitting,
                began=draft.began,
                said=draft.said,
                changes=draft.booking_id,
            )
            await self.houses.take(turn, tx, request)
        elif draft.purpose == "move" and draft.plan_id:
            proposal_id = await plan_changes.propose_move(turn, tx, draft.plan_id, sitting)
            await drafts.hold(turn, tx, draft.but(proposal_id=proposal_id))
        elif draft.purpose == "record":
            plan = await self.link_sender.noted(turn, tx, draft.plan_id, place, sitting)
            await plan_changes.record(turn, tx, plan)
        else:
            if draft.said and not draft.plan_id:
                await turn.say(tx, dialogue.NEEDS_NOT_PASSED_ON)
            plan = await self.link_sender.give(turn, tx, draft.plan_id, place, sitting)
            await drafts.hold(turn, tx, draft.but(plan_id=plan.id))

    async def _choose_place(
        self, turn: Turn, tx: Transaction, draft: BookingDraft, notes: Sequence[str]
    ) -> None:
        zone = home_zone(turn, await self.houses.venues(tx))
        request, refusals = checked(draft.request, now(), zone)
        draft, notes = draft.but(request=request), [*notes, *refusals]
        options = draft.options or await own_options(turn, tx, self.houses)
        is_guest = turn.visitor.list is None
        if is_guest and not options:
            return await turn.say(tx, dialogue.NO_VENUES)
        the_only_venue = is_guest and len(options) == 1 and not notes
        # A link books nothing, so the best result's need not wait for an answer to "which?".
        the_best = draft.ranked and request.sitting(zone) and not options[0].key.startswith("v")
        if (the_only_venue or the_best) and (
            place := await place_for(turn, tx, self.houses, options[0].key)
        ):
            chosen = draft.but(place=place, options=draft.options[1:], ranked=False)
            return await self.advance(turn, tx, chosen, notes)
        question = dialogue.where(options, choice=bool(draft.options))
        return await self.ask(turn, tx, draft, dialogue.asked(draft, question, notes))


def _with_likelier_week(
    draft: BookingDraft, place: BookablePlace
) -> tuple[BookingDraft, date | None]:
    """Where only "next Friday" is in doubt, take next week's, and give the other to ask about.

    Nothing is booked until the answer has been read, so the doubt need not hold it up.
    """
    days = draft.request.days
    if draft.purpose == "book" and len(days) == 2 and days[1] - days[0] == WEEK:
        request = draft.request.but(days=days[1:])
        if request.sitting(place.zone) and not checked(request, now(), place.zone).refusals:
            return draft.but(request=request), days[0]
    return draft, None


async def retire_questions(turn: Turn, tx: Transaction) -> None:
    """Earlier questions lose their buttons, which a typed "7 pm" would otherwise press."""
    for message in await tx.outbox.recent(turn.chat.id, ON_SCREEN):
        subject = message.subject or ""
        mine = message.person_id == turn.person.id
        if mine and subject.startswith(QUESTION) and message.reply.buttons:
            await tx.outbox.revise(subject, message.reply.model_copy(update={"buttons": ()}))


async def stop(turn: Turn, tx: Transaction) -> str | None:
    draft = await drafts.in_hand(turn, tx)
    await drafts.put_away(tx, turn.chat.id, turn.person.id)
    await retire_questions(turn, tx)
    if draft and draft.proposal_id:
        await withdraw(tx, draft.proposal_id, dialogue.OVERTAKEN)
    # A link given hours ago is finished business, and no part of what is being stopped now.
    under_way = draft and (not draft.complete or turn.awaited == drafts.ANSWER_SKILL)
    return dialogue.stopped(draft) if draft and under_way else None


NUDGE = timedelta(minutes=30)
MOST = 6
PARTIES = (1, 2, 3, 4, 5, 6)
LAST_SEATING = timedelta(minutes=45)
HALF_HOURS = tuple(time(hour, minute) for hour in range(7, 24) for minute in (0, 30))


async def next_question(
    tx: Transaction,
    houses: Houses,
    draft: BookingDraft,
    place: BookablePlace,
    usual: Preferences,
    now: datetime,
) -> BookingQuestion | None:
    request = draft.request
    if (count := request.loose_number) is not None:
        return dialogue.hour_or_heads(as_hour(request, count, now), count)
    if request.missing == "day":
        days = request.days or likely_days(place, request, usual, now)
        return dialogue.which_day(days, now, choice=bool(request.days))
    if request.missing == "time":
        if request.times:
            return dialogue.what_time(request.times, choice=True)
        free = open_times(place, request, now)
        if place.venue_id:
            party = max(request.parties, default=None)
            free = list(await houses.free_times(tx, place.venue_id, request.days[0], party))
        return dialogue.what_time(likely_times(free, request, usual), choice=False)
    if request.comes_twice(place.zone):
        return dialogue.which_of_two(request.moment(request.days[0], request.times[0], place.zone))
    if request.missing == "party":
        return dialogue.how_many(request.parties or PARTIES, choice=bool(request.parties))
    if draft.was and request.sitting(place.zone) == draft.was:
        nudged = [draft.was.local + NUDGE * step for step in (-1, 1, 2)]
        times = [each.time() for each in nudged if each.date() == draft.was.local.date()]
        return dialogue.what_changes(times, draft.was.party)
    return None


def answered(request: PartialBooking, answer: str) -> PartialBooking | None:
    """The request with a button's answer in it, or `None` for what no button of ours says."""
    request, kind, value = request.but(loose_number=None), answer[:1], answer[1:]
    try:
        if kind == "d" and re.fullmatch(r"2[0-9]{7}", value):
            return request.but(days=(date.fromisoformat(value),), fold=None)
        if kind == "t" and re.fullmatch(r"[0-9]{4}", value):
            return request.but(times=(time.fromisoformat(value),), fold=None)
    except ValueError:
        return None
    if kind == "p" and re.fullmatch(r"[0-9]{1,4}", value):
        return request.but(parties=(int(value),))
    return request.but(fold=int(value)) if answer in ("f0", "f1") else None


def likely_days(
    place: BookablePlace, request: PartialBooking, usual: Preferences, now: datetime
) -> list[date]:
    too_late = now.time() > max(request.times, default=LAST_ORDERS)
    week = [now.date() + DAY * (ahead + too_late) for ahead in range(7)]
    open_days = [day for day in week if openings_on(place.hours, day, place.timezone) != []] or week
    return sorted(open_days, key=lambda day: day.weekday() not in usual.usual_weekdays)[:MOST]


def open_times(place: BookablePlace, request: PartialBooking, now: datetime) -> list[time]:
    moments = [request.moment(request.days[0], at, place.zone) for at in HALF_HOURS]
    ahead = [moment for moment in moments if moment > now]
    seating = [moment for moment in ahead if seats_at(place.hours, moment, place.timezone)]
    return [each.time() for each in seating or ahead]


def likely_times(free: Sequence[time], request: PartialBooking, usual: Preferences) -> list[time]:
    aim = USUAL_HOUR[request.meal or Mealtime.DINNER]
    if usual.usual_times and request.meal is None:
        aim = time.fromisoformat(usual.usual_times[0])
    nearest = sorted(free, key=lambda at: (abs(minutes(at) - minutes(aim)), -minutes(at)))
    return sorted(nearest[:MOST])


def seats_at(hours: str | None, moment: datetime, zone: str = "") -> bool:
    """Not known to be closed then, or about to close."""
    states = (openness(hours, each, zone=zone) for each in (moment, moment + LAST_SEATING))
    return Openness.CLOSED not in states


def minutes(at: time) -> int:
    return at.hour * 60 + at.minute
