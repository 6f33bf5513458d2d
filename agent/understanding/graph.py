"""The graph that every message goes through: understand it once, then take its steps in turn.

The steps are checkpointed, and each is an event of its own that its handler claims, so a crash
neither asks the model again nor repeats an effect. The last step claims the message itself.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict

import structlog
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from agent.chat.approvals.proposals import proposal_asked
from agent.chat.events import Message
from agent.chat.inbox import chat_thread
from agent.chat.turn import AlreadyHandled, Turn, errors_as_replies
from agent.jobs import Lane
from agent.understanding.message_parser import MessageParser
from agent.understanding.step_handlers import StepHandlers
from agent.understanding.steps import ActStep, ListChooser, Step, SuggestStep, Understood

ROUTES = ("act", "press", "suggest", "wait", "clarify", "turn_away")
TAPS_WAIT_SECONDS = 2.0

OpenTurn = Callable[[int], Awaitable[Turn | None]]
"""The turn for a stored event, or `None` once it is handled."""

log = structlog.get_logger()


class MessageState(TypedDict, total=False):
    event_id: int
    understood: dict[str, Any]
    taken: int
    """How many of the steps are behind us."""
    question: int | None
    """The proposal on screen before the next step, by which to tell that the step opened one."""


class MessageGraph:
    def __init__(
        self,
        checkpointer: BaseCheckpointSaver[Any],
        parser: MessageParser,
        turn_of: OpenTurn,
        list_choosers: Sequence[ListChooser] = (),
    ) -> None:
        self._parser, self._turn_of = parser, turn_of
        self._handlers = StepHandlers({skill.name: skill for skill in parser.skills}, list_choosers)
        graph = StateGraph(MessageState, context_schema=Turn)
        graph.add_node("understand", self._understand)
        graph.add_edge(START, "understand")
        for route in ROUTES:
            graph.add_node(route, self._take_step)
        for node in ("understand", *ROUTES):
            graph.add_conditional_edges(node, _next_route)
        self._graph = graph.compile(checkpointer)

    async def take(self, turn: Turn) -> None:
        thread: RunnableConfig = {"configurable": {"thread_id": chat_thread(turn.event)}}
        saved = await self._graph.aget_state(thread)
        # After a crash, go on from the checkpoint rather than pay to understand it again.
        is_this_one = saved.values.get("event_id") == turn.event_id
        unfinished = saved.tasks and is_this_one and saved.values.get("understood")
        start = None if unfinished else MessageState(event_id=turn.event_id, understood={}, taken=0)
        await self._graph.ainvoke(start, thread, context=turn, durability="sync")

    async def _understand(self, state: MessageState, runtime: Runtime[Turn]) -> MessageState:
        turn, started = runtime.context, time.perf_counter()
        assert isinstance(turn.event, Message)
        understood = Understood(steps=())
        with structlog.contextvars.bound_contextvars(node="understand"):
            async with errors_as_replies(turn):
                understood = await self._parser.understand(turn, turn.event)
                duration_ms = round((time.perf_counter() - started) * 1000, 1)
                for step in understood.steps:
                    for skill in _skills_in(step):
                        data = {"by": understood.by, "duration_ms": duration_ms}
                        log.info("understood", route=step.route, skill=skill, **data)
        question = proposal_asked(await turn.current_screen()) if understood.steps[1:] else None
        return MessageState(understood=understood.model_dump(mode="json"), question=question)

    async def _take_step(self, state: MessageState, runtime: Runtime[Turn]) -> MessageState:
        understood, at = Understood(**state["understood"]), state["taken"]
        step, later = understood.steps[at], understood.steps[at + 1 :]
        whole = runtime.context
        if turn := whole if len(understood.steps) == 1 else await self._part(whole, at, later):
            turn = replace(turn, model=None) if understood.model_failed else turn
            with suppress(AlreadyHandled):
                async with errors_as_replies(turn):
                    await self._handlers.take(turn, step)
        if not later:
            return {"taken": at + 1}
        await _taps_settled(whole)
        whole = whole.afresh()
        question = proposal_asked(await whole.current_screen())
        if question and question != state["question"]:
            later = await self._handlers.held_for(question, whole, step, later)
        understood = understood.model_copy(update={"steps": (*understood.steps[: at + 1], *later)})
        return MessageState(
            understood=understood.model_dump(mode="json"), taken=at + 1, question=question
        )

    async def _part(self, whole: Turn, at: int, later: Sequence[Step]) -> Turn | None:
        """Opened afresh, since an earlier step may have changed the list or who is on it."""
        if not later:
            return await self._turn_of(whole.event_id)
        part = whole.event.model_copy(update={"key": f"{whole.event.key}:request:{at}"})
        async with whole.store.transaction() as tx:
            event_id = await tx.inbox.id_of(part)
        return await self._turn_of(event_id)


async def _next_route(state: MessageState) -> str:
    later = state["understood"]["steps"][state["taken"] :]
    return str(later[0]["route"]) if later else END


def _skills_in(step: Step) -> list[str | None]:
    match step:
        case ActStep(request=request):
            return [request.skill]
        case SuggestStep(requests=requests):
            return [each.skill for each in requests]
    return [None]


async def _taps_settled(turn: Turn) -> None:
    """A step may have pressed a button, and the next should see what came of it."""
    deadline = time.monotonic() + TAPS_WAIT_SECONDS
    while time.monotonic() < deadline:
        async with turn.store.transaction() as tx:
            if not await tx.jobs.any_due(Lane.TAPS):
                return
        await asyncio.sleep(0.02)
