"""/bookings: plans and house bookings in one list, each to be moved or cancelled."""

from dataclasses import dataclass, replace

from agent.access.people import Standing
from agent.booking import buttons, cues, drafts, recording
from agent.booking.dialogue import skills
from agent.booking.dialogue.directory import Directory, place_of_venue
from agent.booking.dialogue.flow import Flow
from agent.booking.drafts import Draft, Option
from agent.booking.plans import Plan, Stage
from agent.booking.request import Request
from agent.booking.upcoming import Meant, Upcoming, meant_by
from agent.booking.wording import upcoming as wording
from agent.chat.capability import Action, Capability, Skill
from agent.chat.replies import parse_id, reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.language.when import parse_when
from agent.store import Transaction
from agent.text import fold
from agent.values import now


@dataclass(frozen=True)
class Managing:
    flow: Flow

    @property
    def capability(self) -> Capability:
        guest = Standing.GUEST
        return Capability(
            skills=[
                Skill(
                    "bookings",
                    self._show,
                    _asks_to_see,
                    summary="See, move or cancel your bookings",
                    needs=guest,
                    harmless=True,
                ),
                Skill("change_booking", self._alter, self._asks_to_alter, needs=guest),
            ],
            actions=[
                Action(buttons.MOVE, self._move_tapped, guest),
                Action(buttons.CALL_OFF, self._cancel_tapped, guest),
            ],
        )

    async def _upcoming(self, turn: Turn, tx: Transaction) -> list[Upcoming]:
        plans = await tx.plans.ahead(turn.list.id, now()) if turn.visitor.list else []
        found = [_of_plan(plan) for plan in plans if plan.stage is not Stage.OFFERED]
        found += [
            Upcoming(
                f"h{each.id}",
                place_of_venue(each.venue),
                each.sitting,
                each.standing,
                each.reference,
            )
            for each in await self.flow.houses.bookings(turn, tx)
        ]
        return sorted(found, key=lambda each: each.sitting.starts_at)

    async def _show(self, turn: Turn) -> None:
        if cues.asks_to_move(turn.words) or cues.asks_to_cancel(turn.words):
            return await self._alter(turn)
        async with turn.acting() as tx:
            return await turn.say(tx, wording.bookings(await self._upcoming(turn, tx)))

    def _order_in(self, text: str) -> str:
        """Without the reason that follows it: "…, my train is late"."""
        order = cues.as_an_order(text)
        if self.flow.houses.minds(order):
            return order
        first, *later = cues.clauses(order)
        return ", ".join([first, *(each for each in later if parse_when(each, now()))])

    async def _asks_to_alter(self, turn: Turn) -> bool:
        text = self._order_in(turn.words)
        cancels = cues.asks_to_cancel(text)
        if not (cancels or cues.asks_to_move(text) or _is_an_adjustment(text)):
            return False
        async with turn.store.transaction() as tx:
            upcoming = await self._upcoming(turn, tx)
        meant = meant_by(text, upcoming, moving=not cancels)
        if meant.stray and not self.flow.houses.minds(meant.stray):
            return cues.names_a_booking(text) if cancels else cues.moves_a_booking(text)
        if not (cancels or cues.asks_to_move(text)):
            return bool(upcoming)
        # "Cancel that" is about whatever was said last.
        could_be_ours = bool(upcoming) and not (cancels and fold(text).endswith(" that"))
        return meant.named or cues.names_a_booking(text) or could_be_ours

    async def _alter(self, turn: Turn) -> None:
        text = self._order_in(turn.words)
        cancels = cues.asks_to_cancel(text)
        async with turn.acting() as tx:
            upcoming = await self._upcoming(turn, tx)
            meant = meant_by(text, upcoming, moving=not cancels)
            stray = bool(meant.stray) and (cancels or not self.flow.houses.minds(meant.stray))
            unsure = stray and not meant.named
            if not upcoming:
                stopped = await skills.stop(turn, tx) if cancels else None
                await turn.say(tx, reply(stopped) if stopped else wording.bookings([]))
            elif not meant.bookings or unsure:
                await turn.say(tx, wording.bookings(upcoming, heading=wording.NO_SUCH_BOOKING))
            elif len(meant.bookings) > 1:
                await self._ask_which(turn, tx, meant, cancels=cancels)
            elif cancels:
                await self._cancel(turn, tx, meant.bookings[0])
            else:
                await self._move(replace(turn, words=meant.change), tx, meant.bookings[0])

    async def _ask_which(self, turn: Turn, tx: Transaction, meant: Meant, *, cancels: bool) -> None:
        options = tuple(Option(key=each.key, title=each.place.name) for each in meant.bookings)
        waiting = Draft(key=turn.event_id, purpose="move", options=options, said=(meant.change,))
        question = wording.which(meant.bookings, cancels=cancels, draft_key=waiting.key)
        await self.flow.ask(turn, tx, waiting, question)

    async def _move_tapped(self, turn: Turn) -> None:
        key, _, draft_key = turn.words.partition(".")
        async with turn.acting() as tx:
            booking = await self._tapped(turn, tx, key)
            held = await drafts.in_hand(turn, tx)
            waiting = held and str(held.key) == draft_key and held.place is None
            change = " ".join(held.said) if held and waiting else ""
            await self._move(replace(turn, words=change), tx, booking)

    async def _cancel_tapped(self, turn: Turn) -> None:
        async with turn.acting() as tx:
            await self._cancel(turn, tx, await self._tapped(turn, tx, turn.words))

    async def _tapped(self, turn: Turn, tx: Transaction, key: str) -> Upcoming:
        found = [each for each in await self._upcoming(turn, tx) if each.key == key]
        # A reminder reaches a member's own chat even while that chat shows another list.
        plan_id = parse_id(key.removeprefix("p")) if not found else None
        if plan_id and (plan := await tx.plans.lock(plan_id)):
            turn.require_member(plan.list_id)
            if plan.stage is Stage.BOOKED and plan.sitting.starts_at > now():
                return _of_plan(plan)
        if not found:
            raise Refusal(wording.NO_LONGER_STANDS)
        return found[0]

    async def _cancel(self, turn: Turn, tx: Transaction, booking: Upcoming) -> None:
        if (held := await drafts.in_hand(turn, tx)) and held.purpose == "move":
            await skills.stop(turn, tx)
        if booking.place.venue_id:
            await self.flow.houses.cancel(turn, tx, booking.id)
        else:
            await recording.propose_calling_off(turn, tx, booking.id)

    async def _move(self, turn: Turn, tx: Transaction, booking: Upcoming) -> None:
        in_house = booking.place.venue_id is not None
        draft = Draft(
            key=turn.event_id,
            # What is not booked yet has nothing to move: it needs only a new link.
            purpose="book" if booking.standing == wording.NOT_BOOKED else "move",
            place=booking.place,
            request=Request.like(booking.sitting),
            was=booking.sitting,
            plan_id=None if in_house else booking.id,
            booking_id=booking.id if in_house else None,
        )
        nowhere_else = Directory((), (), booking.place.timezone)
        await self.flow.take_in(turn, tx, draft, nowhere_else)


async def _asks_to_see(turn: Turn) -> bool:
    return cues.asks_to_see(turn.words)


def _is_an_adjustment(text: str) -> bool:
    """ "One more is coming" and "an hour later" need no verb."""
    heard = parse_when(text, now())
    return bool(heard.party_change or heard.shift or (heard and cues.adjusts(text)))


def _of_plan(plan: Plan) -> Upcoming:
    standing = wording.NOT_BOOKED if plan.stage is Stage.WATCHED else None
    return Upcoming(f"p{plan.id}", plan.place, plan.sitting, standing)
