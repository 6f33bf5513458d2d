"""Wires the hourly pruning of what has served its purpose."""

from functools import partial

from adapters.postgres.pruning import prune
from agent.jobs import Schedule
from agent.understanding.capability import Capability
from bot.parts import Parts, checkpointer


async def capability(parts: Parts) -> Capability:
    pruning = partial(prune, parts.pool, await parts.shared(checkpointer))
    return Capability(schedules=[Schedule("upkeep", "17 * * * *", pruning)])
