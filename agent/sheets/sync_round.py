"""One round of a sync: read the tab, apply its changes, then write what it lacks of the list.

Any step may fail or be killed. What is about to be written is recorded first, so the next round
can tell from the sheet itself whether it arrived, and never repeats a write blindly.
"""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, replace

from agent.errors import Refusal
from agent.sheets import wording
from agent.sheets.apply_changes import PulledList, apply_pulled_changes
from agent.sheets.layout import (
    SheetLayout,
    cells_holding,
    find_layout,
    parse_rows,
    turned_into_numbers,
)
from agent.sheets.notifications import tell
from agent.sheets.push import PushPlan, PushTarget, computed_cells, push
from agent.sheets.repository import ChosenTab, SheetLink, list_digest, locked
from agent.sheets.spreadsheets import CellView, Grid, NoSuchTab, Spreadsheets, Tab, Writes
from agent.store import Store
from agent.text import is_web_address
from agent.transfer.columns import LINK, columns_for


class SheetChanged(Exception):
    """Someone changed the tab between two of this round's reads, so the round starts again."""


@dataclass(frozen=True)
class SyncRound:
    store: Store
    google: Spreadsheets
    link: SheetLink
    city: str

    async def run(self) -> bool:
        """Whether everything is now written; a long list takes several rounds."""
        if self.link.proof:
            await self._clear_proof()
        values = await self._read_values()
        async with self.store.transaction() as tx:
            list_unchanged = await list_digest(tx, self.link) == self.link.list_digest
        if self._is_unchanged(values) and list_unchanged:
            return True
        tab, target, pulled = await self._pull(values)
        plan = await _plan(target, pulled)
        if pulled.link.vanished and not target.layout.positions:
            plan = PushPlan()  # A tab that was wiped stays as it is until someone has answered.
        elif plan.writes:
            plan = await self._checked(tab, target, pulled)
            await self._write(tab, plan)
        await self._finish(tab, target.entered, pulled, plan)
        return not plan.unfinished

    async def read_only(self) -> None:
        """The first half alone, which can be cut short at any point."""
        if not self._is_unchanged(values := await self._read_values()):
            await self._pull(values)

    def _is_unchanged(self, values: Grid | None) -> bool:
        return values is not None and values.digest == self.link.sheet_digest

    async def _pull(self, values: Grid | None) -> tuple[Tab, PushTarget, PulledList]:
        tab, values = await self._locate(values)
        layout = find_layout(values, columns_for(self.city), self.link.headings)
        if layout is None:
            raise Refusal(wording.no_header(tab.title))
        typed = await as_displayed(self.google, self.link.sheet_id, tab, values, layout)
        rows = await asyncio.to_thread(parse_rows, typed, layout)
        async with self.store.transaction() as tx:
            pulled = await apply_pulled_changes(tx, self.link, layout, rows)
        return tab, PushTarget(layout, rows, values, self.link.ids), pulled

    async def _read_values(self) -> Grid | None:
        """The one request that an idle sheet costs. Emptiness is believed only the second time."""
        assert self.link.tab
        try:
            values = await self.google.read(self.link.sheet_id, self.link.tab.title)
        except NoSuchTab:
            return None
        news = values.digest != self.link.sheet_digest
        return None if news and values.is_empty else values

    async def _locate(self, values: Grid | None) -> tuple[Tab, Grid]:
        """A tab is read by its title, but only its id survives renaming."""
        assert self.link.tab
        tabs = await self.google.tabs(self.link.sheet_id)
        tab = next((tab for tab in tabs if tab.id == self.link.tab.id), None)
        if tab is None:
            raise Refusal(wording.no_tab(self.link.tab.title))
        if values is None or tab.title != self.link.tab.title:
            values = await self.google.read(self.link.sheet_id, tab.title)
        return tab, values

    async def _checked(self, tab: Tab, target: PushTarget, pulled: PulledList) -> PushPlan:
        """Read again just before writing, to find formulas and to see that no row has moved."""
        entered = await self.google.read(self.link.sheet_id, tab.title, CellView.ENTERED)
        computed = await asyncio.to_thread(computed_cells, target.entered, entered, target.layout)
        if computed is None:
            raise SheetChanged
        return await _plan(replace(target, entered=entered, computed=computed), pulled)

    async def _write(self, tab: Tab, plan: PushPlan) -> None:
        assert self.link.tab
        async with self.store.transaction() as tx:
            await locked(tx, self.link)
            await tx.sheets.remember(self.link.list_id, plan.synced)
            if plan.formulas:
                await tell(tx, self.link.list_id, wording.formulas_kept(plan.formulas))
        plan.writes.rename_to = self.link.tab.rename_to if plan.writes.freeze_header else None
        if plan.writes:
            await self.google.write(self.link.sheet_id, tab, plan.writes)

    async def _finish(self, tab: Tab, values: Grid, pulled: PulledList, plan: PushPlan) -> None:
        unasked = pulled.link.vanished and not pulled.link.question_id
        title = plan.writes.rename_to or tab.title
        async with self.store.transaction() as tx:
            link = await locked(tx, self.link)
            delivered = {key: row.delivered() for key, row in plan.synced.items()}
            await tx.sheets.remember(link.list_id, delivered)
            await tx.sheets.forget(link.list_id, plan.removed)
            await tx.sheets.save(
                link.but(
                    tab=ChosenTab(id=tab.id, title=title),
                    sheet_digest=None if plan.writes or unasked else values.digest,
                    list_digest=None if plan.unfinished else pulled.digest,
                )
            )

    async def _clear_proof(self) -> None:
        sheet_id, proof = self.link.sheet_id, self.link.proof
        for tab in await self.google.tabs(sheet_id):
            if proof and tab.id == proof.tab_id:
                cells = cells_holding(await self.google.read(sheet_id, tab.title), proof.code)
                if cells:
                    await self.google.write(sheet_id, tab, Writes(dict.fromkeys(cells, "")))
        async with self.store.transaction() as tx:
            await tx.sheets.save((await locked(tx, self.link)).but(proof=None))


async def as_displayed(
    google: Spreadsheets, sheet_id: str, tab: Tab, values: Grid, layout: SheetLayout
) -> Grid:
    """The values as people see them, which takes further reads only where they differ."""
    values = await _with_shown_numbers(google, sheet_id, tab, values, layout)
    return await _with_links(google, sheet_id, tab, values, layout)


async def _with_links(
    google: Spreadsheets, sheet_id: str, tab: Tab, values: Grid, layout: SheetLayout
) -> Grid:
    """In the link column, the address behind a word such as "Reserve"."""
    if (column := layout.positions.get(LINK.key)) is None:
        return values
    rows = range(layout.header_row + 1, len(values.rows))
    worded = [r for r in rows if (text := values.text(r, column)) and not is_web_address(text)]
    links = await google.links(sheet_id, tab.title, column) if worded else {}
    behind = {row: links[row] for row in worded if row in links}
    # Every row may say "Reserve", so only the other columns can show a sort between the reads.
    if behind and not _same_text(
        values, await google.read(sheet_id, tab.title, CellView.SHOWN), layout.positions.values()
    ):
        raise SheetChanged
    return values.replacing({(row, column): link for row, link in behind.items()})


async def _with_shown_numbers(
    google: Spreadsheets, sheet_id: str, tab: Tab, values: Grid, layout: SheetLayout
) -> Grid:
    """Whatever Sheets turned into a number, as people see it."""
    numbers = list(turned_into_numbers(values, layout))
    if not numbers:
        return values
    shown = await google.read(sheet_id, tab.title, CellView.SHOWN)
    if not _same_text(values, shown, layout.positions.values()):
        raise SheetChanged
    return values.replacing({position: shown.text(*position) for position in numbers})


def _same_text(values: Grid, shown: Grid, columns: Collection[int]) -> bool:
    """A formula's error is left out: its value has an explanation that is not shown."""
    return all(
        values.text(row, column) == shown.text(row, column)
        for row in range(len(values.rows))
        for column in columns
        if isinstance(value := values.at(row, column), str) and not value.startswith("#")
    )


async def _plan(target: PushTarget, pulled: PulledList) -> PushPlan:
    return await asyncio.to_thread(push, target, pulled.entries, pulled.rows, pulled.synced)
