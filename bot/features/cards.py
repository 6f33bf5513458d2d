"""Wires the cards that offer restaurants, and the undoing that can reopen one."""

from agent.chat.capability import Capability
from agent.discovery.cards import dealing, deciding, details, handlers, skips
from agent.lists.undo import Undo
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    undo = Undo(after=[deciding.reopen_after_undo]).capability
    cards = (skips, handlers, dealing, deciding, details)
    return Capability.joined([undo, *(each.CAPABILITY for each in cards)])
