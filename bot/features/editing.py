"""Wires showing the list and editing it by chat."""

from agent.chat.capability import Capability
from agent.lists.editing.handlers import ListEditor
from agent.lists.showing import pages
from bot.features.discovery import lookups
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    editor = ListEditor(await parts.shared(lookups))
    return Capability.joined([pages.CAPABILITY, editor.capability])
