"""Wires the answering of questions."""

from agent.answers import handlers
from agent.understanding.capability import Capability
from bot.features.search import finder
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    return handlers.capability(await parts.shared(finder))
