"""A sheet's first sync: at once if it is empty, and after a preview if it holds places."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from agent.chat.access.people import Standing
from agent.chat.approvals.proposals import Decided, ProposalKind, withdraw
from agent.chat.replies import Reply
from agent.domain.lists import DiningList
from agent.errors import Refusal
from agent.sheets import wording
from agent.sheets.apply_changes import shared_entries
from agent.sheets.layout import ROW_ID, Headings, SheetLayout, find_layout, parse_rows
from agent.sheets.merge_from_sheet import pull
from agent.sheets.repository import ChosenTab, SheetLink, request_sync, set_sheet_id
from agent.sheets.spreadsheets import Grid, Spreadsheets, Tab
from agent.sheets.sync_round import as_displayed
from agent.store import Store, Transaction
from agent.transfer.columns import Column, columns_for
from agent.transfer.limits import check_row_count
from agent.transfer.tabular_files import heading_key

FIRST_SYNC = "sheet.adopt"
MAX_TABS = 12


@dataclass(frozen=True)
class SheetInspector:
    store: Store
    google: Spreadsheets
    tab_title: str
    """The tab to prefer, and what to call an empty one."""

    async def grids(self, sheet_id: str) -> dict[Tab, Grid]:
        tabs = await self.google.tabs(sheet_id)
        tabs.sort(key=lambda tab: not is_called(tab, self.tab_title))
        return {tab: await self.google.read(sheet_id, tab.title) for tab in tabs[:MAX_TABS]}

    async def inspect(
        self, link: SheetLink, grids: Mapping[Tab, Grid]
    ) -> tuple[SheetLink, Reply | None]:
        """The link with its tab chosen, and the preview to confirm unless that tab is empty."""
        async with self.store.transaction() as tx:
            columns = columns_for((await tx.lists.get(link.list_id)).city)
            entries = await shared_entries(tx, link.list_id)
        found = await asyncio.to_thread(choose_tab, grids, columns, self.tab_title)
        tab, layout = found.tab, found.layout
        if found.is_empty:
            name_is_free = not any(is_called(each, self.tab_title) for each in grids)
            rename_to = self.tab_title if name_is_free else None
            return link.but(tab=ChosenTab(id=tab.id, title=tab.title, rename_to=rename_to)), None
        grid = await as_displayed(self.google, link.sheet_id, tab, found.grid, layout)
        rows = await asyncio.to_thread(parse_rows, grid, layout)
        check_row_count(sum(not row.vacant for row in rows), f"The tab “{tab.title}”")
        pulled = await asyncio.to_thread(pull, rows, layout, entries, {}, link.ids)
        preview = wording.first_sync_preview(tab.title, layout, pulled, len(entries))
        return link.but(
            tab=ChosenTab(id=tab.id, title=tab.title), reported=pulled.reported
        ), preview


async def check_free(tx: Transaction, link: SheetLink) -> None:
    if (await tx.sheets.linked_lists()).get(link.sheet_id, link.list_id) != link.list_id:
        raise Refusal(wording.TAKEN)


async def start_link(tx: Transaction, link: SheetLink) -> None:
    """Make this the list's sheet, in place of any other."""
    dining_list = await tx.lists.lock(link.list_id)
    await check_free(tx, link)
    await end_link(tx, dining_list)
    await tx.sheets.save(link)
    await request_sync(tx, await set_sheet_id(tx, dining_list, link.sheet_id))


async def end_link(tx: Transaction, dining_list: DiningList) -> None:
    link = await tx.sheets.get(dining_list.id)
    if link and link.question_id:
        await withdraw(tx, link.question_id, wording.NO_LONGER_ASKED)
    await tx.sheets.delete(dining_list.id)
    await set_sheet_id(tx, dining_list, None)


async def _confirmed(tx: Transaction, decided: Decided) -> Reply:
    link = decided.proposal.read(SheetLink)
    await start_link(tx, link)
    return wording.linked(link.sheet_id)


async def _declined(tx: Transaction, decided: Decided) -> Reply:
    """A configured sheet keeps its answered question, so that a restart does not ask again."""
    dining_list = await tx.lists.lock(decided.proposal.read(SheetLink).list_id)
    link = await tx.sheets.get(dining_list.id)
    if link and link.question_id == decided.proposal.id:
        await set_sheet_id(tx, dining_list, None)
    return wording.LEFT_ALONE


FIRST_SYNC_PROPOSAL = ProposalKind(FIRST_SYNC, _confirmed, _declined, needs=Standing.OWNER)


@dataclass(frozen=True)
class TabCandidate:
    tab: Tab
    grid: Grid
    layout: SheetLayout

    @property
    def is_empty(self) -> bool:
        return not self.layout.positions


def choose_tab(
    grids: Mapping[Tab, Grid], columns: Sequence[Column], preferred: str
) -> TabCandidate:
    """The tab called `preferred` if it holds places, else the tab that looks most like a list."""
    candidates = [
        TabCandidate(tab, grid, layout)
        for tab, grid in grids.items()
        if (layout := find_layout(grid, columns, Headings()))
    ]

    def merit(candidate: TabCandidate) -> tuple[int, ...]:
        places = sum(bool(row.name) for row in parse_rows(candidate.grid, candidate.layout))
        named = is_called(candidate.tab, preferred)
        positions = candidate.layout.positions
        return bool(places), named, ROW_ID.key in positions, len(positions), places

    best = max(candidates, key=merit, default=None)
    # Starting afresh beside a tab that could not be understood would split the list in two.
    unexplained = len(candidates) < len(grids)
    if best is None or (best.is_empty and unexplained and not is_called(best.tab, preferred)):
        raise Refusal(
            "I found no header in your sheet. Put “Name” above the restaurants' names, "
            f"or add an empty tab called “{preferred}” to start afresh."
        )
    return best


def is_called(tab: Tab, title: str) -> bool:
    return heading_key(tab.title) == heading_key(title)
