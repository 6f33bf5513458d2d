"""Wires what each person has told the bot, and the offers ahead of their dates."""

from agent.people import handlers, important_dates
from agent.understanding.capability import Capability
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    return Capability.joined(
        [handlers.capability(parts.store), important_dates.capability(parts.store)]
    )
