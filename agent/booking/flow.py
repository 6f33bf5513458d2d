"""Takes a draft one step on: asks what is missing, or passes a complete request to its owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from agent.approval.proposals import withdraw
from agent.booking import drafts, recording
from agent.booking.directory import best_fitting, home_zone, options_of, own_options, place_for
from agent.booking.drafts import Draft
from agent.booking.handoff import Handoff
from agent.booking.houses import HouseRequest, Houses
from agent.booking.places import Place
from agent.booking.questions import next_question
from agent.booking.request import Sitting, amended, checked
from agent.booking.requests import TableDetails
from agent.booking.wording import asking
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.chat.typed import ON_SCREEN
from agent.language.days import WEEK
from agent.lists.entries import Preferences
from agent.store import Transaction
from agent.text import shorten
from agent.understanding.places import Places
from agent.values import now

QUESTION = f"{drafts.SUBJECT}question:"
MOST_SAID = 40
LONGEST_NAME = 80


@dataclass(frozen=True)
class Flow:
    houses: Houses
    handoff: Handoff

    async def placed(
        self, turn: Turn, tx: Transaction, draft: Draft, reference: str, places: Places
    ) -> tuple[Draft, list[str]]:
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
            return draft.but(place=None), [asking.not_ours(name)]
        return draft.but(place=Place(name=name, timezone=turn.list.timezone), options=()), []

    async def filled(
        self, turn: Turn, tx: Transaction, draft: Draft, details: TableDetails
    ) -> tuple[Draft, Sequence[str]]:
        """The draft with the day, time, party and wishes given, and what is wrong with them."""
        zone = draft.place.zone if draft.place else home_zone(turn, await self.houses.venues(tx))
        local = now().astimezone(zone)
        when = details.when(draft.request, local)
        said = draft.said
        if wishes := details.wishes:
            # The house keeps a note whole, so that no wish is lost for want of a word it knows.
            said = (*said, wishes if self.houses.minds(wishes) else f"note: {wishes}")[-MOST_SAID:]
        return draft.but(request=amended(draft.request, when, local), said=said), when.problems

    async def take_in(
        self,
        turn: Turn,
        tx: Transaction,
        draft: Draft,
        details: TableDetails,
        notes: Sequence[str] = (),
    ) -> None:
        draft, problems = await self.filled(turn, tx, draft, details)
        if problems and draft.complete:
            await drafts.hold(turn, tx, draft)
            return await turn.say(tx, asking.unchanged(problems))
        return await self.advance(turn, tx, draft, [*notes, *problems])

    async def advance(
        self, turn: Turn, tx: Transaction, draft: Draft, notes: Sequence[str] = ()
    ) -> None:
        if draft.proposal_id:
            await withdraw(tx, draft.proposal_id, asking.OVERTAKEN)
        if (place := draft.place) is None:
            return await self._choose_place(turn, tx, draft, notes)
        request, refusals = checked(draft.request, now(), place.zone)
        draft, other_day = _with_likelier_week(draft.but(request=request, proposal_id=None), place)
        usual = turn.visitor.list.preferences if turn.visitor.list else Preferences()
        local = now().astimezone(place.zone)
        if question := await next_question(tx, self.houses, draft, place, usual, local):
            asked = asking.asked(draft, question, [*notes, *refusals])
            return await self.ask(turn, tx, draft, asked)
        sitting = draft.request.sitting(place.zone)
        assert sitting
        await retire_questions(turn, tx)
        if other_day:
            aside = asking.other_week(draft, other_day)
            await turn.say(tx, aside, subject=f"{QUESTION}{turn.event_id}")
        if draft.options:
            aside = asking.other_places(draft, place)
            await turn.say(tx, aside, subject=f"{QUESTION}{turn.event_id}:place")
            draft = draft.but(options=())
        return await self._complete(turn, tx, draft, place, sitting)

    async def ask(self, turn: Turn, tx: Transaction, draft: Draft, question: Reply) -> None:
        await retire_questions(turn, tx)
        await drafts.hold(turn, tx, draft)
        await turn.say(tx, question, subject=f"{QUESTION}{turn.event_id}")

    async def _complete(
        self, turn: Turn, tx: Transaction, draft: Draft, place: Place, sitting: Sitting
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
            proposal_id = await recording.propose_move(turn, tx, draft.plan_id, sitting)
            await drafts.hold(turn, tx, draft.but(proposal_id=proposal_id))
        elif draft.purpose == "record":
            plan = await self.handoff.noted(turn, tx, draft.plan_id, place, sitting)
            await recording.record(turn, tx, plan)
        else:
            if draft.said and not draft.plan_id:
                await turn.say(tx, asking.WISHES_NOT_PASSED_ON)
            plan = await self.handoff.give(turn, tx, draft.plan_id, place, sitting)
            await drafts.hold(turn, tx, draft.but(plan_id=plan.id))

    async def _choose_place(
        self, turn: Turn, tx: Transaction, draft: Draft, notes: Sequence[str]
    ) -> None:
        zone = home_zone(turn, await self.houses.venues(tx))
        request, refusals = checked(draft.request, now(), zone)
        draft, notes = draft.but(request=request), [*notes, *refusals]
        options = draft.options or await own_options(turn, tx, self.houses)
        is_guest = turn.visitor.list is None
        if is_guest and not options:
            return await turn.say(tx, asking.NO_VENUES)
        the_only_venue = is_guest and len(options) == 1 and not notes
        # A link books nothing, so the best result's need not wait for an answer to "which?".
        the_best = draft.ranked and request.sitting(zone) and not options[0].key.startswith("v")
        if (the_only_venue or the_best) and (
            place := await place_for(turn, tx, self.houses, options[0].key)
        ):
            chosen = draft.but(place=place, options=draft.options[1:], ranked=False)
            return await self.advance(turn, tx, chosen, notes)
        question = asking.where(options, choice=bool(draft.options))
        return await self.ask(turn, tx, draft, asking.asked(draft, question, notes))


def _with_likelier_week(draft: Draft, place: Place) -> tuple[Draft, date | None]:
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
        await withdraw(tx, draft.proposal_id, asking.OVERTAKEN)
    # A link given hours ago is finished business, and no part of what is being stopped now.
    under_way = draft and (not draft.complete or turn.awaited == drafts.ANSWER_SKILL)
    return asking.stopped(draft) if draft and under_way else None
