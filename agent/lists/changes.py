"""Every change to a list goes through here, so each is recorded, reversible and synced."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import structlog

from agent.domain.lists import DiningList, Entry, ListContents, Values
from agent.domain.pages import Facts
from agent.domain.restaurants import Restaurant
from agent.errors import Refusal

if TYPE_CHECKING:
    from agent.store import Transaction

log = structlog.get_logger()


@dataclass(frozen=True)
class EntryChange:
    """One entry's own values before and after; `None` where it was not on the list."""

    entry_id: int
    before: Values | None
    after: Values | None


@dataclass(frozen=True)
class RecordedChange:
    id: int
    list_id: int
    person_id: int | None
    summary: str
    undone: bool


class Entries(Protocol):
    async def of_list(self, list_id: int) -> list[Entry]: ...

    async def contents(self, list_id: int) -> ListContents:
        """The same entries, of which only those that have changed since last time are read."""

    async def by_ids(
        self, list_id: int, entry_ids: Sequence[int], *, removed: bool = False
    ) -> list[Entry]:
        """Those of the ids that are on this list, or with `removed`, that once were."""

    async def get(self, list_id: int, entry_id: int) -> Entry | None: ...

    async def in_the_diary(self, list_id: int) -> list[Entry]:
        """Those that have a visit or a verdict. Each of the list's trips has its own."""

    async def holding(self, list_id: int, restaurant_id: int) -> Entry | None: ...

    async def note_found(self, entry_id: int, found: Facts) -> None:
        """Keep looked-up facts. They are nobody's change, and cannot be undone."""

    async def link(self, entry_id: int, restaurant_id: int) -> None:
        """Tie an entry to the catalogue's record of it, unless another on its list already is."""

    async def insert(
        self, list_id: int, own: Values, restaurant_id: int | None, found: Facts
    ) -> int | None:
        """The new entry's id, or `None` if the list already holds that restaurant."""

    async def write(self, entry_id: int, own: Values | None) -> None:
        """Set an entry's own values and put it on its list, or with `None` take it off."""

    async def forget_person(self, person_id: int) -> None:
        """Take their ratings, words and verdicts out of every entry, and out of its history."""


class Changes(Protocol):
    async def begin(
        self,
        list_id: int,
        person_id: int | None,
        summary: str,
        anyone_may_undo: bool = False,
        reverses: int | None = None,
    ) -> int: ...

    async def record(self, change_id: int, step: EntryChange) -> None: ...

    async def get(self, change_id: int) -> RecordedChange | None: ...

    async def last_undoable(self, list_id: int, person_id: int) -> RecordedChange | None: ...

    async def steps(self, change_id: int) -> list[EntryChange]: ...

    async def added_by(self, entry_id: int) -> str | None:
        """The name of whoever first put it on its list, where a person did."""


@dataclass(frozen=True)
class Change:
    """One thing that a person did, which /undo reverses as a whole."""

    tx: Transaction
    id: int
    list: DiningList

    async def add(
        self, own: Values, restaurant: Restaurant | None = None, found: Facts | None = None
    ) -> Entry:
        restaurant_id, found = restaurant.id if restaurant else None, found or Facts()
        own = own.model_copy(update={"added_on": own.added_on or self.list.local_now().date()})
        entry_id = await self.tx.entries.insert(self.list.id, own, restaurant_id, found)
        if entry_id is None:
            raise Refusal(f"{restaurant.name if restaurant else own.name} is already on your list.")
        await self.tx.changes.record(self.id, EntryChange(entry_id, None, own))
        return Entry(id=entry_id, list_id=self.list.id, own=own, restaurant=restaurant, found=found)

    async def edit(self, entry: Entry, own: Values) -> Entry:
        await self._write(EntryChange(entry.id, entry.own, own))
        return entry.model_copy(update={"own": own, "revision": entry.revision + 1})

    async def remove(self, entry: Entry) -> None:
        await self._write(EntryChange(entry.id, entry.own, None))

    async def restore(self, removed: Entry) -> None:
        await self._write(EntryChange(removed.id, None, removed.own))

    async def _write(self, step: EntryChange) -> None:
        await self.tx.entries.write(step.entry_id, step.after)
        await self.tx.changes.record(self.id, step)


async def begin_change(
    tx: Transaction,
    list_id: int,
    person_id: int | None,
    summary: str,
    *,
    anyone_may_undo: bool = False,
    reverses: int | None = None,
) -> Change:
    """Lock the list and start a change. `summary` completes "Undid …": "removing Albi".

    Read the entries to be changed after this, or after `tx.lists.lock`, so that they are current.
    """
    dining_list = await tx.lists.lock(list_id)
    change_id = await tx.changes.begin(list_id, person_id, summary, anyone_may_undo, reverses)
    await tx.hooks.list_changed(tx, dining_list)
    log.info("list_write", list_id=list_id, change_id=change_id, person_id=person_id)
    return Change(tx, change_id, dining_list)
