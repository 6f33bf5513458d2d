"""What is remembered of a list's sheet. It changes only while the list is locked."""

from __future__ import annotations

import re
import secrets
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Protocol

from pydantic import Field

from agent.domain.lists import DiningList
from agent.errors import TablescoutError
from agent.jobs import Job
from agent.sheets.layout import Headings
from agent.sheets.row_matching import RowIds, SyncedRow
from agent.values import Frozen

if TYPE_CHECKING:
    from agent.store import Transaction

SYNC_SHEET = "sheet.sync"

# No vowels and no look-alikes: easy to copy by eye, and never a word, a number or a date.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_ADDRESS = re.compile(r"docs\.google\.com/spreadsheets/(?:u/\d+/)?d/([\w-]{20,})", re.ASCII)


def random_letters(count: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(count))


def sheet_id_in(text: str) -> str | None:
    found = _ADDRESS.search(text)
    return found[1] if found else None


def sheet_url(sheet_id: str) -> str:
    return f"https://docs.google.com/spreadsheets/d/{sheet_id}/edit"


class ChosenTab(Frozen):
    id: int
    title: str
    rename_to: str | None = None


class OwnershipProof(Frozen):
    """The code that an owner typed into a tab, which the first sync clears away."""

    code: str
    tab_id: int


class SheetLink(Frozen):
    list_id: int
    sheet_id: str
    prefix: str = Field(default_factory=lambda: random_letters(3).lower())
    tab: ChosenTab | None = None
    """Unset until the first sync is agreed. Until then nothing is written to it."""
    proof: OwnershipProof | None = None
    headings: Headings = Headings()
    question_id: int | None = None
    """The proposal that asks whether to sync the sheet, or to remove its vanished rows."""
    vanished: tuple[int, ...] = ()
    """The entries whose rows are gone, while that question is open."""
    reported: tuple[str, ...] = ()
    """The unreadable cells that the last sync, or the preview, came across."""
    sheet_digest: str | None = None
    list_digest: str | None = None
    trouble: str | None = None
    """What the chat was last told is wrong, so that it is told once."""

    @property
    def ids(self) -> RowIds:
        return RowIds(self.prefix)


class SheetLinks(Protocol):
    async def get(self, list_id: int) -> SheetLink | None: ...

    async def save(self, link: SheetLink) -> None: ...

    async def delete(self, list_id: int) -> None:
        """With all that was remembered of its rows."""

    async def linked_lists(self) -> dict[str, int]:
        """Each linked sheet's id, with its list's."""

    async def list_digest(self, list_id: int) -> str:
        """Changes whenever anything that a sheet would show of the list does."""

    async def rows(self, list_id: int) -> dict[int, SyncedRow]: ...

    async def remember(self, list_id: int, rows: Mapping[int, SyncedRow]) -> None: ...

    async def forget(self, list_id: int, entry_ids: Collection[int]) -> None: ...


class Unlinked(TablescoutError):
    """The link was ended or replaced while work on it was under way."""


async def locked(tx: Transaction, link: SheetLink) -> SheetLink:
    """Lock the list, and give the link as it now stands."""
    await tx.lists.lock(link.list_id)
    current = await tx.sheets.get(link.list_id)
    if current is None or (current.sheet_id, current.prefix) != (link.sheet_id, link.prefix):
        raise Unlinked
    return current


async def list_digest(tx: Transaction, link: SheetLink) -> str:
    """An answer about vanished rows gives the sheet work to do, though no entry may change."""
    return f"{await tx.sheets.list_digest(link.list_id)}:{len(link.vanished)}"


async def set_sheet_id(
    tx: Transaction, dining_list: DiningList, sheet_id: str | None
) -> DiningList:
    pointed = dining_list.but(sheet_id=sheet_id)
    await tx.lists.save(pointed)
    return pointed


async def request_sync(tx: Transaction, dining_list: DiningList) -> None:
    if dining_list.sheet_id:
        args, lock = {"list_id": dining_list.id}, f"sheet:{dining_list.id}"
        await tx.jobs.defer(Job(SYNC_SHEET, args, lock=lock, unless_waiting=True))
