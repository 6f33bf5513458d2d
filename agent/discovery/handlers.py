"""Discovery in a chat: starting one, joining it, stopping it, and trying a failed one again."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import structlog

from agent.chat.access.people import Standing
from agent.chat.access.quotas import Paid, payer_of
from agent.chat.approvals.proposals import Decided, ProposalKind, confirm
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.discovery import wording
from agent.discovery.cards.batches import BATCH_SIZE
from agent.discovery.fetching import NothingFetched
from agent.discovery.graph import DiscoveryGraph, StepFailed, Stopped
from agent.discovery.repository import DISCOVER, LOOK_AHEAD, Run, job_of
from agent.discovery.requests import Discover, DiscoveryQuery
from agent.discovery.rules import discover_rule
from agent.discovery.run_state import RunState
from agent.discovery.steps import Steps
from agent.domain.cities import city_named, well_known_city
from agent.domain.lists import DiningList
from agent.errors import Refusal
from agent.jobs import Task
from agent.store import Transaction
from agent.understanding.capability import Capability
from agent.understanding.skills import HelpGroup, Skill, no_values
from agent.values import now

RETRY = "discovery.retry"
ATTEMPTS = 10

log = structlog.get_logger()


@dataclass(frozen=True)
class DiscoveryHandlers:
    steps: Steps
    discoveries: DiscoveryGraph
    role: str

    @property
    def capability(self) -> Capability:
        skill = Skill(
            "discover",
            Discover,
            self._ask,
            discover_rule,
            group=HelpGroup.FIND,
            read_back=_read_back,
            guess=no_values(Discover()),
        )
        return Capability(
            skills=[skill],
            proposals=[ProposalKind(RETRY, self._try_again)],
            tasks=[
                Task(DISCOVER, self._run, self._give_up, attempts=ATTEMPTS, seconds=None),
                Task(LOOK_AHEAD, self._look_ahead, seconds=None),
            ],
            cancellers=[_cancel],
            cancel_warnings=[_cancel_warning],
        )

    async def _ask(self, turn: Turn, asked: Discover) -> None:
        city = city_named(turn.list.city)
        request = asked.query_in(city)
        if request.link and not self.steps.web:
            raise Refusal(wording.LINKS_NEED_TAVILY)
        if request.area and (other := well_known_city(request.area)):
            raise Refusal(wording.another_city(city.name, other.name))
        async with turn.acting() as tx:
            await self._start(tx, turn.list, request, turn.here)

    async def _start(
        self, tx: Transaction, dining_list: DiningList, request: DiscoveryQuery, to: Recipient
    ) -> None:
        """Start a run, or join the one under way."""
        run, is_new = await tx.runs.start(dining_list.id, self.role, request)
        if is_new:
            await self.steps.quotas.spend(tx, Paid.DISCOVERY, payer_of(dining_list))
            await tx.jobs.defer(job_of(run))
        if await tx.runs.watch(run.id, to):
            started = wording.started(city_named(dining_list.city), request)
            await tx.outbox.post(to, started, subject=run.thread)
        else:
            await tx.outbox.post(to, wording.ALREADY_LOOKING)

    async def _try_again(self, tx: Transaction, decided: Decided) -> Reply:
        assert decided.proposal.list_id is not None
        dining_list = await tx.lists.get(decided.proposal.list_id)
        request = decided.proposal.read(DiscoveryQuery).model_copy(update={"weekly": False})
        await self._start(tx, dining_list, request, decided.where)
        return wording.TRYING_AGAIN

    async def _run(self, run_id: int) -> None:
        async with self.steps.store.transaction() as tx:
            if not (run := await tx.runs.hold(run_id)):
                return
            context = self.steps.context_for(await tx.lists.get(run.list_id), run.request, run)
        with structlog.contextvars.bound_contextvars(run_id=run_id), suppress(Stopped):
            try:
                log_finish(await self.discoveries.run(context), run.started_at)
            except NothingFetched as error:
                await self._fail(run_id, error.what_happened, error.cause)
            except StepFailed as error:
                await self._fail(run_id, wording.COULD_NOT_FINISH, str(error))

    async def _give_up(self, run_id: int) -> None:
        await self._fail(run_id, wording.COULD_NOT_FINISH, wording.KEPT_FAILING)

    async def _fail(self, run_id: int, what_happened: str, cause: str) -> None:
        log.error("discovery_failed", error=cause)
        async with self.steps.store.transaction() as tx:
            if not (run := await tx.runs.hold(run_id)):
                return
            await tx.outbox.revise(run.thread, wording.ENDED_EARLY)
            told = wording.failed(what_happened, cause, weekly=run.request.weekly)
            for to in await tx.runs.end(run_id) or ():
                labels = ("Try again", "Cancel")
                await confirm(tx, to, RETRY, run.request, told, list_id=run.list_id, labels=labels)

    async def _look_ahead(self, list_id: int, restaurant_ids: list[int]) -> None:
        """In card order, so that it is the last cards that go without when the budget ends."""
        spent = [
            await self.steps.missing_facts.fill(list_id, restaurant_ids[start : start + BATCH_SIZE])
            for start in range(0, len(restaurant_ids), BATCH_SIZE)
        ]
        log.info("looked_ahead", list_id=list_id, credits=sum(spent))


def log_finish(state: RunState, started_at: datetime) -> None:
    log.info(
        "discovery_finished",
        duration_ms=round((now() - started_at).total_seconds() * 1000, 1),
        restaurants=len(state.restaurant_ids),
        offers=len(state.choice.offers),
        **state.model_dump(include={"credits", "input_tokens", "output_tokens"}),
    )


async def _read_back(turn: Turn, asked: Discover) -> str:
    city = city_named(turn.list.city)
    return wording.look_for(city, asked.query_in(city))


async def _stoppable(turn: Turn, tx: Transaction) -> list[Run]:
    return [
        run
        for run in await tx.runs.watched_from(turn.chat.id)
        if turn.visitor.standing_in(run.list_id) >= Standing.MEMBER and not run.request.weekly
    ]


async def _cancel_warning(turn: Turn) -> str | None:
    async with turn.store.transaction() as tx:
        return wording.STOP if await _stoppable(turn, tx) else None


async def _cancel(turn: Turn, tx: Transaction) -> str | None:
    runs = await _stoppable(turn, tx)
    for run in runs:
        await tx.runs.end(run.id)
        await tx.outbox.revise(run.thread, wording.stopped_by(turn.person.name))
    return wording.STOPPED if runs else None
