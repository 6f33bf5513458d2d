"""Wires the cards that offer restaurants, and the undoing that can reopen one."""

from agent.discovery.cards import batches, decisions, details, handlers, skips
from agent.lists.undo import Undo
from agent.understanding.capability import Capability
from bot.parts import Parts


async def capability(parts: Parts) -> Capability:
    undo = Undo(after=[decisions.reopen_after_undo]).capability
    cards = (skips, handlers, batches, decisions, details)
    return Capability.joined([undo, *(each.CAPABILITY for each in cards)])
