"""Wires trips."""

from agent.trips import handlers
from agent.understanding.capability import Capability
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    return handlers.CAPABILITY
