"""Wires the diary."""

from agent.diary.handlers import Diary
from agent.understanding.capability import Capability
from bot.features.search import finder
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    return Diary(await parts.shared(finder)).capability
