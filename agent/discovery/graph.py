"""The graph of one discovery: a straight line of steps, each with a time limit and a second try."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypedDict

import structlog
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import RetryPolicy

from agent.calls import RETRY_PAUSE_SECONDS, timed
from agent.discovery import wording
from agent.discovery.fetching import NothingFetched
from agent.discovery.run_state import RunContext, RunState
from agent.discovery.selection import present
from agent.discovery.steps import JUDGING_SECONDS, WRITING_SECONDS, Steps
from agent.errors import DatabaseFault, TablescoutError
from agent.jobs import STEP_SECONDS
from agent.pacing import timeout_without_progress

SEARCHING_SECONDS = 300.0
READING_SECONDS = 300.0
"""For one page, which on a shared CPU may first wait for another city's."""

log = structlog.get_logger()


class DiscoveryState(TypedDict):
    tally: dict[str, Any]
    """A `RunState`. Checkpoints hold it under this name."""


class Stopped(TablescoutError):
    """The run was cancelled, or another worker finished it."""


class StepFailed(TablescoutError):
    def __init__(self, step: str, cause: str) -> None:
        super().__init__(f"{step}: {cause}")


class DiscoveryGraph:
    def __init__(self, steps: Steps, checkpointer: BaseCheckpointSaver[Any] | None) -> None:
        self._checkpointer = checkpointer
        slowness = steps.quotas.model.slowness if steps.quotas.model else 1
        nodes = {
            "search": _Node(steps.search, SEARCHING_SECONDS),
            "read": _Node(steps.read, READING_SECONDS),
            # It stops asking the model at its own limit, and goes on with what it has.
            "judge": _Node(steps.judge, JUDGING_SECONDS * slowness + STEP_SECONDS),
            "match": _Node(steps.match),
            "compare": _Node(steps.compare),
            "look_up": _Node(steps.look_up, WRITING_SECONDS * slowness + STEP_SECONDS),
            "present": _Node(present),
        }
        once_more = RetryPolicy(
            RETRY_PAUSE_SECONDS, max_attempts=2, jitter=False, retry_on=StepFailed
        )
        graph = StateGraph(DiscoveryState, context_schema=RunContext)
        for before, (name, node) in zip((START, *nodes), nodes.items(), strict=False):
            graph.add_node(name, node.run, retry_policy=once_more)
            graph.add_edge(before, name)
        self._graph = graph.compile(checkpointer)

    async def run(self, context: RunContext) -> RunState:
        """Start a discovery, or go on from wherever a crash left it."""
        start: DiscoveryState | None = DiscoveryState(tally={})
        if context.run is None or self._checkpointer is None:
            graph_state = await self._graph.ainvoke(start, context=context)
            return RunState.model_validate(graph_state["tally"])
        thread: RunnableConfig = {"configurable": {"thread_id": context.run.thread}}
        if (await self._graph.aget_state(thread)).next:
            start = None
        graph_state = await self._graph.ainvoke(start, thread, context=context, durability="sync")
        await self._checkpointer.adelete_thread(context.run.thread)
        return RunState.model_validate(graph_state["tally"])


@dataclass(frozen=True)
class _Node:
    step: Callable[[RunContext, RunState], Awaitable[RunState]]
    seconds: float = STEP_SECONDS
    """How long it may go without progress."""

    async def run(self, state: DiscoveryState, runtime: Runtime[RunContext]) -> DiscoveryState:
        context, name = runtime.context, self.step.__name__
        if not await context.is_wanted():
            raise Stopped
        with structlog.contextvars.bound_contextvars(node=name), timed("discovery_step"):
            try:
                async with timeout_without_progress(self.seconds):
                    after = await self.step(context, RunState.model_validate(state["tally"]))
            except TimeoutError as error:
                raise StepFailed(name, wording.took_over(self.seconds)) from error
            except Exception as error:
                raise _as_failure(name, error) from None
        return DiscoveryState(tally=after.model_dump(mode="json"))


def _as_failure(step: str, error: Exception) -> Exception:
    """The job retries a database fault, and a search has already tried each of its calls twice."""
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, DatabaseFault | NothingFetched):
        return error
    if isinstance(error, TablescoutError):
        return StepFailed(step, str(error))
    log.error("discovery_step_crashed", exc_info=error)
    return StepFailed(step, type(error).__name__)  # Its text could hold anything.
