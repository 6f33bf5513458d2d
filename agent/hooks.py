"""What must happen in a later package when an earlier one changes something. `bot` wires them."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agent.chat.access.people import Person
    from agent.chat.outbox import Outbox
    from agent.domain.lists import DiningList, Entry
    from agent.lists.changes import Change
    from agent.store import Transaction


async def _nothing(*_: object) -> None:
    pass


def _unchanged(tx: Transaction, outbox: Outbox) -> Outbox:
    return outbox


@dataclass(frozen=True)
class Hooks:
    """Each runs inside the transaction that made the change, so it calls no service."""

    list_changed: Callable[[Transaction, DiningList], Awaitable[None]] = _nothing
    places_added: Callable[[Transaction, int], Awaitable[None]] = _nothing
    """Given the id of the list that can now see them."""
    entry_added: Callable[[Change, Entry, Person], Awaitable[None]] = _nothing
    """By a person, other than through the place's card."""
    members_changed: Callable[[Transaction], Awaitable[None]] = _nothing
    """Someone joined or left a list, which may decide who else has the bot."""
    around_outbox: Callable[[Transaction, Outbox], Outbox] = _unchanged
    """Gives the outbox that handlers write to, which adds the allergy warnings."""
