"""Getting a table, and noting one that a person has booked: by request, or by button."""

from collections.abc import Mapping
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from agent.booking import drafts
from agent.booking.bookable_places import place_for
from agent.booking.buttons import BookTarget
from agent.booking.dialogue_flow import DialogueFlow, answered, retire_questions, stop
from agent.booking.drafts import BookingDraft
from agent.booking.earlier_details import as_before
from agent.booking.places import BookablePlace
from agent.booking.plan_visibility import visible_plans
from agent.booking.plans import UNBOOKED, Plan, PlanStage
from agent.booking.requests import AnswerBooking, BookTable, RecordBooking
from agent.booking.table_request import PartialBooking, Sitting
from agent.booking.upcoming import upcoming_for
from agent.booking.wording import dialogue
from agent.chat.events import StoredRequest
from agent.chat.place_refs import BOOK
from agent.chat.replies import Press, reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.references import Last, Named, parse_reference
from agent.store import Transaction
from agent.text import fold, shorten
from agent.transfer.saving.shared_places import BookingConfirmation
from agent.understanding.place_resolver import PlaceResolver, places_for
from agent.understanding.situation import moment_in_words
from agent.understanding.step_handlers import ask_first, follow_up_of
from agent.values import now

RECORD_SKILL = "booked"
MOST_DESCRIBED = 2
NAME_CHARACTERS = 30


@dataclass(frozen=True)
class BookingHandlers:
    flow: DialogueFlow

    async def book(self, turn: Turn, request: BookTable) -> None:
        places, held = await places_for(turn), await _to_continue(turn)
        async with turn.acting() as tx:
            if held is None or request.separate or not _can_take(held, request, places):
                held = _fresh(turn)
                if request.is_as_before:
                    held = held.but(request=await as_before(turn, tx, held.request))
            draft, notes = await self.flow.placed(turn, tx, held, request.place, places)
            if request.implied and draft.options:
                draft = draft.but(ranked=places.last[0] in places.numbered.values())
            if draft.place and not held.request.days and _points_at_screen(request.place):
                draft = _as_its_button_would(draft, draft.place, places)
            if request.kind and not request.place and turn.visitor.list:
                await self._search(turn, tx, draft, request)
            else:
                await self.flow.take_in(turn, tx, draft, request, notes)

    async def answer(self, turn: Turn, request: AnswerBooking) -> None:
        if not (request.gives_up or request.no_luck):
            return await self.book(turn, request)
        async with turn.acting() as tx:
            draft = await drafts.in_hand(turn, tx) or _fresh(turn)
            if request.gives_up:
                await stop(turn, tx)
                return await turn.say(tx, reply(dialogue.stopped(draft)))
            tried = draft.request.sitting(draft.place.zone) if draft.place else None
            return await self.flow.advance(turn, tx, draft.but(was=tried))

    async def record(self, turn: Turn, request: RecordBooking) -> None:
        places = await places_for(turn)
        async with turn.acting() as tx:
            draft = await self._to_record(turn, tx, request, places)
            await self.flow.take_in(turn, tx, draft, request)

    async def read_back(self, turn: Turn, request: RecordBooking) -> str:
        places = await places_for(turn)
        async with turn.store.transaction() as tx:
            draft = await self._to_record(turn, tx, request, places)
            draft, _ = await self.flow.filled(turn, tx, draft, request)
        return f"Note that you booked {dialogue.in_short(draft) or 'a table'}"

    async def describe(self, turn: Turn) -> Mapping[str, object]:
        draft = await _to_continue(turn)
        async with turn.store.transaction() as tx:
            upcoming = await upcoming_for(turn, tx, self.flow.houses)
            venues = [] if turn.visitor.list else await self.flow.houses.venues(tx)
        # A guest has no list, and so goes by the house's clock.
        local_now = now().astimezone(ZoneInfo(venues[0].timezone)) if venues else None
        return {
            **({"now": moment_in_words(local_now)} if local_now else {}),
            "booking_in_hand": draft and (dialogue.in_short(draft) or "just begun"),
            "booked": [
                f"{shorten(each.place.name, NAME_CHARACTERS)}, {each.sitting.read_back}"
                for each in upcoming[:MOST_DESCRIBED]
            ],
        }

    async def book_tapped(self, turn: Turn) -> None:
        async with turn.acting() as tx:
            target = BookTarget.parse(turn.words)
            place = target and await place_for(turn, tx, self.flow.houses, target.key)
            if not (target and place):
                raise Refusal(dialogue.PLACE_GONE)
            held = await drafts.in_hand(turn, tx)
            # Another time or venue, offered for a full slot, keeps the needs already given.
            in_house = held and held.place and held.place.venue_id and place.venue_id
            goes_on = held and ((in_house and target.starts_at) or _awaits_a_place(held))
            draft = held if held and goes_on else _fresh(turn)
            await self.flow.advance(turn, tx, _aimed(draft, target, place))

    async def answer_tapped(self, turn: Turn) -> None:
        key, _, answer = turn.words.partition(".")
        async with turn.acting() as tx:
            draft = await drafts.in_hand(turn, tx)
            if draft is None or key != str(draft.key):
                raise Refusal(dialogue.NOT_IN_HAND)
            if request := answered(draft.request, answer):
                # A second tap on the same answer has nothing to add.
                if request != draft.request:
                    await self.flow.advance(turn, tx, draft.but(request=request))
            elif (target := BookTarget.parse(answer)) and draft.purpose != "move":
                if (place := await place_for(turn, tx, self.flow.houses, target.key)) is None:
                    raise Refusal(dialogue.PLACE_GONE)
                if place != draft.place:
                    await self.flow.advance(turn, tx, draft.but(place=place, options=()))
            else:
                raise Refusal(dialogue.NOT_IN_HAND)

    async def _search(
        self, turn: Turn, tx: Transaction, draft: BookingDraft, request: BookTable
    ) -> None:
        """The draft keeps the day, time and party for whichever result is then picked."""
        draft, problems = await self.flow.filled(turn, tx, draft, request)
        draft = draft.but(place=None, options=(), ranked=False)
        await retire_questions(turn, tx)
        await turn.remember(tx, drafts.TOPIC, draft, drafts.KEPT_FOR)
        if problems:
            await turn.say(tx, reply(*problems))
        days, times = draft.request.days, draft.request.times
        when = f" on {days[0]} at {times[0]:%I:%M%p}" if len(days) == len(times) == 1 else ""
        await turn.type_in(tx, f"/search {request.kind}{when}")

    async def _to_record(
        self, turn: Turn, tx: Transaction, request: RecordBooking, places: PlaceResolver
    ) -> BookingDraft:
        """ "I booked it" is about the request in hand, or else the link that we gave."""
        draft, _ = await self.flow.placed(turn, tx, _fresh(turn), request.place, places)
        is_it = not request.place or isinstance(parse_reference(request.place), Last)
        held = await drafts.in_hand(turn, tx)
        if is_it and held and held.purpose == "book" and not held.complete:
            return held.but(purpose="record", ranked=False)
        plans = await visible_plans(turn, tx)
        plan = _latest_of(plans, turn.person.id) if is_it else _plan_at(plans, draft)
        says_when = bool(request.when(draft.request, turn.list.local_now()))
        if plan and (plan.stage in UNBOOKED or not says_when):
            as_planned = PartialBooking.like(plan.sitting)
            draft = draft.but(place=plan.place, options=(), request=as_planned, plan_id=plan.id)
        return draft.but(purpose="record")


async def _to_continue(turn: Turn) -> BookingDraft | None:
    held = await turn.recalled(drafts.TOPIC, BookingDraft)
    return held if held and held.is_recent else await drafts.open_draft(turn)


def _can_take(held: BookingDraft, request: BookTable, places: PlaceResolver) -> bool:
    """A booking that is being moved stays at its place."""
    if held.purpose != "move":
        return True
    if held.place is None or request.kind:
        return False
    meant = {str(each.ref) for each in places.resolve(request.place).matches}
    return not request.place or meant == {held.place.key}


def _awaits_a_place(draft: BookingDraft) -> bool:
    return draft.purpose == "book" and draft.place is None and draft.is_recent


def _points_at_screen(reference: str) -> bool:
    return bool(reference) and not isinstance(parse_reference(reference), Named)


def _as_its_button_would(
    draft: BookingDraft, place: BookablePlace, places: PlaceResolver
) -> BookingDraft:
    """A poll's winner and a date night's choices carry a party, and perhaps a time."""
    buttons = (each for shown in places.messages for row in shown.reply.buttons for each in row)
    presses = filter(None, (Press.parse(each.data or "") for each in buttons))
    targets = filter(None, (BookTarget.parse(each.target) for each in presses if each.verb == BOOK))
    target = next((each for each in targets if each.key == place.key), None)
    return _aimed(draft, target, place) if target else draft


def _fresh(turn: Turn) -> BookingDraft:
    usual = turn.visitor.list.preferences.usual_party if turn.visitor.list else None
    return BookingDraft(
        key=turn.event_id, request=PartialBooking(parties=(usual,) if usual else ())
    )


def _aimed(draft: BookingDraft, target: BookTarget, place: BookablePlace) -> BookingDraft:
    request = draft.request.but(parties=(target.party,)) if target.party else draft.request
    if target.starts_at:
        sitting = Sitting(starts_at=target.starts_at, timezone=place.timezone, party=0)
        request = PartialBooking.like(sitting).but(parties=request.parties)
    return draft.but(place=place, options=(), request=request)


def _latest_of(plans: list[Plan], person_id: int) -> Plan | None:
    own = (plan for plan in plans if plan.person_id == person_id)
    return max(own, key=lambda plan: plan.id, default=None)


def _plan_at(plans: list[Plan], draft: BookingDraft) -> Plan | None:
    """One that is not yet booked comes first."""
    place = draft.place
    keys = {place.key or fold(place.name)} if place else {each.key for each in draft.options}
    there = (plan for plan in plans if (plan.place.key or fold(plan.place.name)) in keys)
    return max(there, key=lambda plan: (plan.stage is not PlanStage.BOOKED, plan.id), default=None)


async def offer_plan(tables: BookingHandlers, turn: Turn, table: BookingConfirmation) -> None:
    """For a forwarded confirmation: as "I booked it", except that it always waits for a yes."""
    request = RecordBooking(place=table.place, day=table.day, time=table.time, party=table.party)
    values = request.model_dump(mode="json", exclude_defaults=True)
    stored = StoredRequest(skill=RECORD_SKILL, values=values, list_id=turn.list.id)
    await ask_first(turn, (await tables.read_back(turn, request),), follow_up_of(turn, (stored,)))
