"""Takes one step of a message: runs a skill, presses a button, reads back, or asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import structlog

from agent.chat.access import wording as access_wording
from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import Decided, FollowUp, ProposalKind, confirm
from agent.chat.events import StoredRequest
from agent.chat.inbox import enact
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.store import Transaction
from agent.understanding import wording
from agent.understanding.place_resolver import places_for
from agent.understanding.request_sequencing import needs, pinned
from agent.understanding.skills import AnySkill
from agent.understanding.steps import (
    ActStep,
    ClarifyStep,
    ListChooser,
    PressStep,
    SkillRequest,
    Step,
    SuggestStep,
    TurnAwayStep,
    WaitStep,
)
from agent.values import Frozen

MOST_GUESSES = 2


class ReadBack(Frozen):
    changes: tuple[str, ...]


async def _confirmed(tx: Transaction, decided: Decided) -> Reply:
    """The requests themselves are the proposal's follow-up."""
    return wording.confirmed(decided.proposal.read(ReadBack).changes)


READ_BACK = ProposalKind("read back", _confirmed, needs=Standing.STRANGER)


@dataclass(frozen=True)
class StepHandlers:
    skills: Mapping[str, AnySkill]
    list_choosers: Sequence[ListChooser] = ()

    async def take(self, turn: Turn, step: Step) -> None:
        match step:
            case ActStep():
                await self._act(turn, step.request)
            case PressStep():
                async with turn.acting() as tx:
                    await turn.press(tx, step.data, step.message_id)
            case SuggestStep():
                await self._suggest(turn, step)
            case WaitStep():
                await self._wait(turn, step)
            case ClarifyStep():
                await self._clarify(turn, step)
            case TurnAwayStep():
                await turn_away(turn)

    async def held_for(
        self, asked: int, turn: Turn, taken: Step, later: Sequence[Step]
    ) -> tuple[Step, ...]:
        """The later steps, with those held back that need a yes to what `taken` has just asked."""
        if not isinstance(taken, ActStep):
            return tuple(later)
        places, earlier = await places_for(turn), self._loaded(taken.request)
        acts = [(each, self._loaded(each.request)) for each in later if isinstance(each, ActStep)]
        held = [(step, found) for step, found in acts if needs(found, earlier, places)]
        if not held:
            return tuple(later)
        requests = tuple(pinned(found, places).stored for _, found in held)
        free = (step for step in later if step not in [each for each, _ in held])
        return (WaitStep(proposal_id=asked, requests=requests), *free)

    def _loaded(self, stored: StoredRequest) -> SkillRequest:
        if stored.skill not in self.skills:
            raise Refusal(wording.NO_LONGER_OFFERED)
        return SkillRequest.load(self.skills[stored.skill], stored)

    async def _act(self, turn: Turn, stored: StoredRequest) -> None:
        skill, request = self._loaded(stored)
        # A request that waited for a yes may find that things have changed.
        if turn.visitor.standing < skill.needs:
            return await turn_away(turn)
        turn = await self._on_its_list(turn, stored)
        with structlog.contextvars.bound_contextvars(node=skill.name):
            return await skill.handle(replace(turn, words=""), request)

    async def _on_its_list(self, turn: Turn, stored: StoredRequest) -> Turn:
        """A request that waited is for the list that it was made on, if the chat still has it."""
        if stored.list_id is None:
            for choose in self.list_choosers:
                turn = await choose(turn, self._loaded(stored))
            return turn
        own = turn.visitor.home or turn.visitor.list
        lists = (own, *own.trips) if own else ()
        if made_on := next((each for each in lists if each.id == stored.list_id), None):
            return turn.on(made_on)
        if stored.list_id != turn.chat.list_id:
            raise Refusal(wording.OTHER_LIST)
        return turn

    async def _follow_up(
        self, turn: Turn, requests: Sequence[StoredRequest], otherwise: str | None
    ) -> FollowUp:
        lists = [(await self._on_its_list(turn, each)).visitor.list for each in requests]
        here = tuple(
            each.but(list_id=its_list.id if its_list else turn.chat.list_id)
            for each, its_list in zip(requests, lists, strict=True)
        )
        return follow_up_of(turn, here, otherwise)

    async def _suggest(self, turn: Turn, step: SuggestStep) -> None:
        await ask_first(turn, step.changes, await self._follow_up(turn, step.requests, None))

    async def _wait(self, turn: Turn, step: WaitStep) -> None:
        summaries = [self._loaded(each).request.summary() for each in step.requests]
        follow_up = await self._follow_up(turn, step.requests, wording.not_done(summaries))
        async with turn.acting() as tx:
            question = (await turn.screen(tx)).question
            proposal = await tx.proposals.follow_with(step.proposal_id, follow_up)
            if proposal.decision == "yes":
                await enact(tx, follow_up.message)
            elif proposal.decision:
                await turn.say(tx, wording.plain(wording.not_done(summaries)))
            elif question and question.subject == proposal.subject:
                waiting = question.reply.with_line(wording.then(summaries))
                await tx.outbox.revise(proposal.subject, waiting)

    async def _clarify(self, turn: Turn, step: ClarifyStep) -> None:
        guesses = [self.skills[name] for name in step.guesses[:MOST_GUESSES]]
        owners = [s for s in self.skills.values() if s.owns_the_chat and await s.is_offered(turn)]
        examples = [each for skill in owners for each in skill.request.examples]
        guesses = [each for each in guesses if each not in owners]
        await turn.answer(wording.clarification(step, guesses, turn.visitor.standing, examples))


def follow_up_of(
    turn: Turn, requests: tuple[StoredRequest, ...], otherwise: str | None = None
) -> FollowUp:
    later = turn.message.but(key=f"{turn.event.key}:then", text="", requests=requests)
    return FollowUp(message=later, otherwise=otherwise)


async def ask_first(turn: Turn, changes: tuple[str, ...], follow_up: FollowUp) -> None:
    """Read the changes back, and leave the requests that make them to follow a yes."""
    payload, question = ReadBack(changes=changes), wording.read_back(changes)
    async with turn.acting() as tx:
        asked = await confirm(tx, turn.here, READ_BACK.name, payload, question, list_id=None)
        await tx.proposals.follow_with(asked.id, follow_up)


async def turn_away(turn: Turn) -> None:
    answer = access_wording.turned_away(turn.visitor, turn.event.sender.id)
    async with turn.acting() as tx:
        if turn.visitor.standing is Standing.STRANGER:
            await tx.outbox.post_unless_lately(turn.here, answer, f"door:{turn.person.id}")
        else:
            await turn.say(tx, answer)
