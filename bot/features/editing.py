"""Wires showing the list and editing it by chat."""

from agent.lists import fellow_diners
from agent.lists.editing.handlers import ListEditor
from agent.lists.showing import pages
from agent.understanding.capability import Capability
from bot.features.discovery import lookups
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    editor = ListEditor(await parts.shared(lookups))
    return Capability.joined([pages.CAPABILITY, fellow_diners.CAPABILITY, editor.capability])
