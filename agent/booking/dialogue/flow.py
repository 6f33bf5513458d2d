"""Takes a draft one step on: asks what is missing, or passes a complete request to its owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from agent.approval.proposals import withdraw
from agent.booking import cues, drafts, recording
from agent.booking.dialogue.directory import Directory, directory_for, place_for
from agent.booking.dialogue.questions import next_question
from agent.booking.dialogue.reading import Reading, asked_for, read
from agent.booking.drafts import Draft
from agent.booking.handoff import Handoff
from agent.booking.houses import HouseRequest, Houses
from agent.booking.places import Place
from agent.booking.request import Sitting, amended, checked
from agent.booking.wording import asking
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.chat.typed import ON_SCREEN
from agent.language.days import WEEK
from agent.lists.entries import Preferences
from agent.store import Transaction
from agent.text import shorten
from agent.values import now

QUESTION = "booking:question:"
MOST_SAID = 40
LONGEST_NAME = 80


@dataclass(frozen=True)
class Flow:
    houses: Houses
    handoff: Handoff

    async def take_in(
        self, turn: Turn, tx: Transaction, draft: Draft, directory: Directory
    ) -> None:
        """Go on with whatever a typed message says."""
        reading = read(turn.words, draft, directory, self.houses)
        asked = asked_for(draft)
        draft, notes = await self._placed(turn, tx, draft, reading, directory)
        # Only now is it known whose clock "tonight" is on.
        local = now().astimezone(draft.place.zone if draft.place else ZoneInfo(directory.timezone))
        heard = draft.request.hear(reading.words, local, asked, reading.names)
        said = (*draft.said, reading.said)[-MOST_SAID:] if reading.said else draft.said
        draft = draft.but(request=amended(draft.request, heard, local), said=said)
        if heard.problems and draft.complete:
            await drafts.hold(turn, tx, draft)
            return await turn.say(tx, asking.unchanged(heard.problems))
        return await self.advance(turn, tx, draft, [*notes, *heard.problems])

    async def advance(
        self, turn: Turn, tx: Transaction, draft: Draft, notes: Sequence[str] = ()
    ) -> None:
        if draft.proposal_id:
            await withdraw(tx, draft.proposal_id, asking.OVERTAKEN)
        if (place := draft.place) is None:
            return await self._ask_where(turn, tx, draft, notes)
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
            plan = await self.handoff.give(turn, tx, draft.plan_id, place, sitting)
            await drafts.hold(turn, tx, draft.but(plan_id=plan.id))

    async def _placed(
        self, turn: Turn, tx: Transaction, draft: Draft, reading: Reading, directory: Directory
    ) -> tuple[Draft, list[str]]:
        """The draft with the place that a message names, and anything to say about that."""
        if draft.purpose == "move" or (draft.place and not reading.options):
            return draft, []
        options, notes = reading.options, []
        typed = shorten(cues.first_clause(reading.rest), LONGEST_NAME)
        is_a_name = cues.could_be_a_name(typed) and not cues.is_undecided(typed)
        if not options and is_a_name and not self.houses.minds(typed):
            if turn.visitor.list:
                return draft.but(place=Place(name=typed, timezone=directory.timezone)), []
            notes.append(asking.not_ours(typed))
        elif not options and turn.visitor.list is None and len(directory.own) == 1:
            options = (directory.own[0].option,)
        if len(options) == 1:
            place = await place_for(turn, tx, self.houses, options[0].key)
            return draft.but(place=place, options=()), notes
        return draft.but(place=None, options=options or draft.options), notes

    async def _ask_where(
        self, turn: Turn, tx: Transaction, draft: Draft, notes: Sequence[str]
    ) -> None:
        directory = await directory_for(turn, tx, self.houses)
        if turn.visitor.list is None and not directory.own:
            return await turn.say(tx, asking.NO_VENUES)
        request, refusals = checked(draft.request, now(), ZoneInfo(directory.timezone))
        draft = draft.but(request=request)
        options = draft.options or [each.option for each in directory.own]
        question = asking.where(options, choice=bool(draft.options))
        return await self.ask(turn, tx, draft, asking.asked(draft, question, [*notes, *refusals]))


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
