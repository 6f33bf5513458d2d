"""The graph behind every decision: ask, wait for a person, then apply or decline.

Each proposal has a thread of its own with one interrupt and no loop, which is what makes it safe
to send a resume again after a crash.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.channels import UntrackedValue
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

from agent.calls import timed
from agent.chat import wording
from agent.chat.access.wording import NOT_YOURS
from agent.chat.approvals.proposals import ASK, RESUME, Choice, Decided, ProposalKind, thread_of
from agent.chat.inbox import enact
from agent.chat.outbox import Recipient
from agent.chat.replies import reply
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.jobs import Task
from agent.store import Store
from agent.values import now

Json = dict[str, Any]


class ApprovalState(TypedDict, total=False):
    proposal_id: int
    # Not saved: the job that brings an answer brings it again if it is retried.
    choice: Annotated[Json, UntrackedValue]
    where: Annotated[Json, UntrackedValue]


class Approvals:
    def __init__(
        self, store: Store, checkpointer: BaseCheckpointSaver[Any], kinds: Iterable[ProposalKind]
    ) -> None:
        self._store = store
        self._kinds = {kind.name: kind for kind in kinds}
        graph = StateGraph(ApprovalState, context_schema=ApprovalState)
        graph.add_node("ask", _ask)
        graph.add_node("apply", self._settle)
        graph.add_node("decline", self._settle)
        graph.add_edge(START, "ask")
        graph.add_conditional_edges("ask", _route)
        self._graph = graph.compile(checkpointer)

    @property
    def tasks(self) -> list[Task]:
        return [Task(ASK, self._pause), Task(RESUME, self._resume_if_open, self._apologise)]

    async def tapped(self, turn: Turn, choice: Choice) -> None:
        async with self._store.transaction() as tx:
            proposal = await tx.proposals.get(choice.proposal_id)
        if not proposal or not proposal.may_be_decided_by(
            turn.visitor, self._kinds[proposal.kind].needs
        ):
            raise Refusal(NOT_YOURS)
        if proposal.decision is None:
            await self._resume(choice.model_dump(), turn.here.model_dump())
        async with self._store.transaction() as tx:
            await tx.inbox.claim(turn.event_id)

    async def _pause(self, proposal_id: int) -> None:
        start = ApprovalState(proposal_id=proposal_id)
        await self._run(start, start)

    async def _resume_if_open(self, choice: Json, where: Json) -> None:
        async with self._store.transaction() as tx:
            is_open = await tx.proposals.any_open([choice["proposal_id"]])
        if is_open:
            await self._resume(choice, where)

    async def _resume(self, choice: Json, where: Json) -> None:
        proposal_id = choice["proposal_id"]
        answer = ApprovalState(proposal_id=proposal_id, choice=choice, where=where)
        if await self._run(answer, Command(resume=answer)) != answer:
            # The thread was lost, or held another answer that was then set aside. SQL says
            # whether the proposal is open, so start the thread afresh and let the claim decide.
            await self._pause(proposal_id)
            await self._run(answer, Command(resume=answer))

    async def _run(self, in_hand: ApprovalState, given: ApprovalState | Command[Any]) -> object:
        # Saved only where it stops. A crash before then leaves it paused, to be resumed again.
        thread: RunnableConfig = {"configurable": {"thread_id": thread_of(in_hand["proposal_id"])}}
        return await self._graph.ainvoke(given, thread, context=in_hand, durability="exit")

    async def _settle(self, state: ApprovalState, runtime: Runtime[ApprovalState]) -> None:
        if state != runtime.context:
            return  # A yes that kept failing must not be carried out by someone's later no.
        choice, where = Choice(**state["choice"]), Recipient(**state["where"])
        with timed("decision", proposal_id=choice.proposal_id, answer=choice.answer) as logged:
            try:
                logged.update(await self._claim_and_apply(choice, where))
            except Refusal as refusal:
                logged["refused"] = str(refusal)
                await self._close_as_refused(choice, where, refusal)

    async def _claim_and_apply(self, choice: Choice, where: Recipient) -> Json:
        async with self._store.transaction() as tx:
            claim = choice.proposal_id, choice.answer, where.person_id
            proposal = await tx.proposals.claim(*claim) if where.person_id else None
            if not (proposal and proposal.decided_by):
                return {"claimed": False}
            kind = self._kinds[proposal.kind]
            settle = kind.apply if choice.answer == "yes" else kind.decline
            decided = Decided(proposal, proposal.decided_by, where, choice.option)
            outcome = await settle(tx, decided) if settle else wording.CANCELLED
            if choice.answer == "no":
                outcome = proposal.closed_as(outcome)
            elif proposal.follow_up:
                await enact(tx, proposal.follow_up.message)
            await tx.outbox.revise(proposal.subject, outcome)
        waited = (now() - proposal.created_at).total_seconds()
        return {"claimed": True, "kind": proposal.kind, "waited_s": round(waited, 1)}

    async def _close_as_refused(self, choice: Choice, where: Recipient, refusal: Refusal) -> None:
        async with self._store.transaction() as tx:
            if proposal := await tx.proposals.claim(choice.proposal_id, "refused", where.person_id):
                await tx.outbox.revise(proposal.subject, proposal.closed_as(reply(str(refusal))))

    async def _apologise(self, choice: Json, where: Json) -> None:
        async with self._store.transaction() as tx:
            await tx.outbox.post(Recipient(**where), wording.SET_ASIDE)


async def _ask(state: ApprovalState) -> ApprovalState:
    answer: ApprovalState = interrupt({"proposal_id": state.get("proposal_id")})
    return answer


async def _route(state: ApprovalState) -> Literal["apply", "decline"]:
    return "apply" if state["choice"]["answer"] == "yes" else "decline"
