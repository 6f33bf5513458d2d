"""A proposal's thread may be left in any state, and the answer that is given last still counts."""

import asyncio
from itertools import count

import pytest

from adapters.postgres.checkpoints import open_checkpointer
from agent.chat.approvals.graph import Approvals
from agent.chat.approvals.proposals import Choice, ProposalKind, thread_of
from agent.chat.outbox import Recipient
from agent.chat.replies import reply
from agent.values import Frozen

pytestmark = pytest.mark.channels("telegram")


class Desk:
    """Runs the graph's jobs by hand, for a kind of proposal whose `apply` can be broken."""

    def __init__(self, bot, saver, chat_id):
        self.bot, self.chat_id = bot, chat_id
        self.broken = False
        self.approvals = Approvals(bot.parts.store, saver, [ProposalKind("test", self._apply)])
        self.pause, self._resume = (task.run for task in self.approvals.tasks)

    async def _apply(self, tx, decided):
        if self.broken:
            raise ZeroDivisionError
        return reply("Done")

    async def proposed(self):
        async with self.bot.transaction() as tx:
            home = await tx.lists.home()
            return (await tx.proposals.add("test", 1, Frozen(), home.id, None, None)).id

    async def paused(self):
        await self.pause(proposal_id := await self.proposed())
        return proposal_id

    async def answer(self, proposal_id, answer, person_id):
        choice = Choice(proposal_id=proposal_id, answer=answer)
        where = Recipient(chat_id=self.chat_id, person_id=person_id)
        await self._resume(choice.model_dump(), where.model_dump())

    async def decision(self, proposal_id):
        query = "SELECT decision, decided_by FROM proposals WHERE id = $1"
        return tuple(await self.bot.parts.pool.fetchrow(query, proposal_id))


@pytest.fixture
async def desk(bot, chat, database_url):
    async with open_checkpointer(database_url) as saver:
        yield Desk(bot, saver, (await chat.record()).id)


@pytest.fixture
async def people(bot, chat, partner):
    await chat.record()
    await partner.record()
    return [row[0] for row in await bot.parts.pool.fetch("SELECT id FROM people ORDER BY id")]


async def test_a_thread_is_saved_once_as_it_pauses_and_once_as_it_ends(desk, people):
    (ana, _), proposal_id = people, await desk.paused()
    await desk.answer(proposal_id, "yes", ana)
    saved = "SELECT count(*) FROM checkpoints WHERE thread_id = $1"
    assert await desk.bot.parts.pool.fetchval(saved, thread_of(proposal_id)) == 2


@pytest.mark.parametrize(("later", "mended"), [("no", False), ("no", True), ("yes", True)])
async def test_a_yes_that_was_given_up_on_does_not_stand_in_for_a_later_answer(
    desk, people, later, mended
):
    (ana, ben), proposal_id = people, await desk.paused()
    desk.broken = True
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            await desk.answer(proposal_id, "yes", ana)
    desk.broken = not mended
    await desk.answer(proposal_id, later, ben)
    assert await desk.decision(proposal_id) == (later, ben)


async def test_an_answer_cut_short_at_any_point_can_be_sent_again(desk, people):
    ana, _ = people
    for steps in count(1):
        proposal_id = await desk.paused()
        if await ends_within(steps, desk.answer(proposal_id, "yes", ana)):
            break
        await desk.answer(proposal_id, "yes", ana)
        assert await desk.decision(proposal_id) == ("yes", ana)
    assert steps > 5


async def test_a_pause_cut_short_at_any_point_still_takes_an_answer(desk, people):
    ana, _ = people
    for steps in count(1):
        proposal_id = await desk.proposed()
        if await ends_within(steps, desk.pause(proposal_id)):
            break
        await desk.pause(proposal_id)
        await desk.answer(proposal_id, "no", ana)
        assert await desk.decision(proposal_id) == ("no", ana)
    assert steps > 2


@pytest.mark.parametrize("lost", ["checkpoints", "checkpoint_writes", "checkpoint_blobs"])
async def test_a_thread_that_was_only_partly_saved_takes_an_answer(desk, people, lost):
    (ana, _), proposal_id = people, await desk.paused()
    await desk.bot.parts.pool.execute(f"TRUNCATE {lost}")
    await desk.answer(proposal_id, "yes", ana)
    assert await desk.decision(proposal_id) == ("yes", ana)


async def test_a_thread_that_was_saved_at_every_step_takes_an_answer(desk, people):
    (ana, _), proposal_id = people, await desk.proposed()
    thread = {"configurable": {"thread_id": thread_of(proposal_id)}}
    await desk.approvals._graph.ainvoke({"proposal_id": proposal_id}, thread, durability="sync")
    await desk.answer(proposal_id, "yes", ana)
    assert await desk.decision(proposal_id) == ("yes", ana)


async def ends_within(steps, work):
    """Otherwise it is cancelled once it has waited for that many things."""
    task, awaited = asyncio.create_task(work), []
    while not task.done() and len(awaited) < steps:
        await asyncio.sleep(0)
        if task._fut_waiter and task._fut_waiter not in awaited:
            awaited.append(task._fut_waiter)
    task.cancel()
    await asyncio.wait([task])
    return not task.cancelled() and task.result() is None
