"""/bookings: plans and house bookings in one list, each to be moved or cancelled."""

from dataclasses import dataclass

from agent.booking import drafts, plan_changes
from agent.booking.dialogue_flow import DialogueFlow, stop
from agent.booking.drafts import BookingDraft, PlaceOption
from agent.booking.plans import PlanStage
from agent.booking.requests import ChangeBooking, ShowBookings, TableDetails
from agent.booking.table_request import PartialBooking
from agent.booking.upcoming import NOT_BOOKED, Upcoming, at_place, of_plan, on_day, upcoming_for
from agent.booking.wording import upcoming as wording
from agent.chat.replies import parse_id, reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.store import Transaction
from agent.understanding.place_resolver import places_for
from agent.values import now


@dataclass(frozen=True)
class ManageBookings:
    flow: DialogueFlow

    async def show(self, turn: Turn, request: ShowBookings) -> None:
        places = await places_for(turn)
        async with turn.acting() as tx:
            upcoming = await upcoming_for(turn, tx, self.flow.houses)
            meant = on_day(at_place(upcoming, request.place, places), request.on)
            otherwise = wording.bookings(upcoming, heading=wording.NO_SUCH_BOOKING)
            await turn.say(tx, wording.bookings(meant) if meant else otherwise)

    async def change(self, turn: Turn, request: ChangeBooking) -> None:
        places = await places_for(turn)
        async with turn.acting() as tx:
            upcoming = await upcoming_for(turn, tx, self.flow.houses)
            on = request.on or (request.day if request.cancel else "")
            meant = on_day(at_place(upcoming, request.place, places), on)
            if not upcoming:
                stopped = await stop(turn, tx) if request.cancel else None
                await turn.say(tx, reply(stopped) if stopped else wording.bookings([]))
            elif not meant:
                await turn.say(tx, wording.bookings(upcoming, heading=wording.NO_SUCH_BOOKING))
            elif len(meant) > 1:
                await self._ask_which(turn, tx, meant, request)
            elif request.cancel:
                await self._cancel(turn, tx, meant[0])
            else:
                await self._move(turn, tx, meant[0], request)

    async def _ask_which(
        self, turn: Turn, tx: Transaction, meant: list[Upcoming], request: ChangeBooking
    ) -> None:
        waiting = BookingDraft(
            key=turn.event_id,
            purpose="move",
            options=tuple(PlaceOption(key=each.key, title=each.place.name) for each in meant),
            change=request.when(PartialBooking(), now().astimezone(meant[0].place.zone)),
            said=(request.needs,) if request.needs else (),
        )
        question = wording.which(meant, cancels=request.cancel, draft_key=waiting.key)
        await self.flow.ask(turn, tx, waiting, question)

    async def move_tapped(self, turn: Turn) -> None:
        key, _, draft_key = turn.words.partition(".")
        async with turn.acting() as tx:
            booking, details = await self._tapped(turn, tx, key), TableDetails()
            held = await drafts.in_hand(turn, tx)
            if held and str(held.key) == draft_key and held.place is None:
                said, change = " ".join(held.said), held.change
                if change is None:  # Release 0.1 kept the change as words.
                    change = parse_when(said, now().astimezone(booking.place.zone))
                    said = said if self.flow.houses.minds(said) else ""
                details = TableDetails(parsed=change, needs=said)
            await self._move(turn, tx, booking, details)

    async def cancel_tapped(self, turn: Turn) -> None:
        async with turn.acting() as tx:
            await self._cancel(turn, tx, await self._tapped(turn, tx, turn.words))

    async def _tapped(self, turn: Turn, tx: Transaction, key: str) -> Upcoming:
        found = [each for each in await upcoming_for(turn, tx, self.flow.houses) if each.key == key]
        # A reminder reaches a member's own chat even while that chat shows another list.
        plan_id = parse_id(key.removeprefix("p")) if not found else None
        if plan_id and (plan := await tx.plans.lock(plan_id)):
            turn.require_member(plan.list_id)
            stands = plan.stage is PlanStage.BOOKED and plan.sitting.starts_at > now()
            if stands and plan.is_seen_in(turn.chat):
                return of_plan(plan)
        if not found:
            raise Refusal(wording.NO_LONGER_STANDS)
        return found[0]

    async def _cancel(self, turn: Turn, tx: Transaction, booking: Upcoming) -> None:
        if (held := await drafts.in_hand(turn, tx)) and held.purpose == "move":
            await stop(turn, tx)
        if booking.place.venue_id:
            await self.flow.houses.cancel(turn, tx, booking.id)
        else:
            await plan_changes.propose_calling_off(turn, tx, booking.id)

    async def _move(
        self, turn: Turn, tx: Transaction, booking: Upcoming, details: TableDetails
    ) -> None:
        if (held := await drafts.in_hand(turn, tx)) and held.proposal_id:
            await stop(turn, tx)
        in_house = booking.place.venue_id is not None
        draft = BookingDraft(
            key=turn.event_id,
            # What is not booked yet has nothing to move: it needs only a new link.
            purpose="book" if booking.standing == NOT_BOOKED else "move",
            place=booking.place,
            request=PartialBooking.like(booking.sitting),
            was=booking.sitting,
            plan_id=None if in_house else booking.id,
            booking_id=booking.id if in_house else None,
        )
        await self.flow.take_in(turn, tx, draft, details)
