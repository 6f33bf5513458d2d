"""When a list and its sheet are synced, and what the chat is told when that fails."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta

from agent.calls import timed, tried_twice
from agent.errors import PassingFault, Refusal, ServiceError
from agent.jobs import Job
from agent.sheets import wording
from agent.sheets.first_sync import FIRST_SYNC, SheetInspector
from agent.sheets.notifications import ask, tell
from agent.sheets.repository import SheetLink, Unlinked, list_digest, locked
from agent.sheets.spreadsheets import SERVICE, Spreadsheets
from agent.sheets.sync_round import SheetChanged, SyncRound
from agent.store import Store, Transaction
from agent.values import now

CHECK_SHEET = "sheet.check"
CHECK_ALL_SHEETS = "sheet.check_all"
QUIET_SECONDS = 2.0
"""A change waits for this long a pause, so that a run of taps becomes one write."""
MOST_QUIET_WAITS = 5
MOST_ROUNDS = 15
MOST_RESTARTS = 3
RETRY_SECONDS = (5, 20)
"""After these, the check that comes every minute takes over."""
CATCH_UP_SECONDS = 20
LOCK_POLL_SECONDS = 0.2


async def request_check(tx: Transaction, list_id: int) -> None:
    job = Job(CHECK_SHEET, {"list_id": list_id}, lock=f"sheet:{list_id}", unless_waiting=True)
    await tx.jobs.defer(job)


async def _wait_for_quiet() -> None:
    await asyncio.sleep(QUIET_SECONDS)


@dataclass(frozen=True)
class SheetSync:
    store: Store
    google: Spreadsheets
    tab_title: str

    @property
    def inspector(self) -> SheetInspector:
        return SheetInspector(self.store, self.google, self.tab_title)

    async def check_all(self) -> None:
        async with self.store.transaction() as tx:
            for list_id in (await tx.sheets.linked_lists()).values():
                await request_check(tx, list_id)

    async def after_change(self, list_id: int) -> None:
        """Costs no request if an earlier job has already carried the change."""
        unsent = await self._unsent(list_id)
        for _ in range(MOST_QUIET_WAITS):
            if unsent is None:
                return
            await _wait_for_quiet()
            earlier, unsent = unsent, await self._unsent(list_id)
            if unsent == earlier:
                break
        await self.check(list_id)

    async def catch_up(self, list_id: int) -> None:
        """Take in the sheet's latest edits, if Google gives them soon enough.

        Writing is left to a job: a write that was given up on could still arrive, and be repeated.
        """
        with suppress(TimeoutError, ServiceError, Refusal, SheetChanged, Unlinked):
            async with asyncio.timeout(CATCH_UP_SECONDS), self._alone(list_id):
                async with self.store.transaction() as tx:
                    link, city = await tx.sheets.get(list_id), (await tx.lists.get(list_id)).city
                    if link:
                        await request_check(tx, list_id)
                if link and link.tab and not link.proof:
                    await tried_twice(SyncRound(self.store, self.google, link, city).read_only)

    async def check(self, list_id: int, retry: int = 0) -> None:
        async with self._alone(list_id):
            with suppress(Unlinked):
                await self._check_alone(list_id, retry)

    @asynccontextmanager
    async def _alone(self, list_id: int) -> AsyncIterator[None]:
        while True:
            async with self.store.exclusive(f"sheet:{list_id}") as ours:
                if ours:
                    yield
                    return
            await asyncio.sleep(LOCK_POLL_SECONDS)

    async def _check_alone(self, list_id: int, retry: int) -> None:
        async with self.store.transaction() as tx:
            link = await tx.sheets.get(list_id)
        if link is None or (link.tab is None and link.question_id):
            return
        try:
            with timed("sheet_sync", list_id=list_id):
                await tried_twice(lambda: self._rounds(link))
        except PassingFault:
            if await self._unsent(list_id):
                await self._report(link, wording.WILL_FOLLOW)
                await self._retry_later(list_id, retry)
        except (ServiceError, Refusal) as error:
            await self._report(link, wording.trouble(error, self.google.account))
        else:
            if link.trouble:
                await self._report(link, None)

    async def _rounds(self, link: SheetLink) -> None:
        restarts = 0
        for _ in range(MOST_ROUNDS):
            async with self.store.transaction() as tx:
                link, city = await locked(tx, link), (await tx.lists.get(link.list_id)).city
            try:
                if link.tab is None:
                    finished = await self._first_check(link)
                else:
                    finished = await SyncRound(self.store, self.google, link, city).run()
            except SheetChanged:
                finished, restarts = False, restarts + 1
            if finished:
                return
            if restarts == MOST_RESTARTS:
                raise PassingFault(SERVICE, "the sheet keeps changing")

    async def _first_check(self, link: SheetLink) -> bool:
        """Look at the configured sheet for the first time. True if it must now wait for a yes."""
        chosen, preview = await self.inspector.inspect(
            link, await self.inspector.grids(link.sheet_id)
        )
        async with self.store.transaction() as tx:
            link = await locked(tx, link)
            if preview is None:
                await tx.sheets.save(link.but(tab=chosen.tab))
                return False
            question_id = await ask(tx, link.list_id, FIRST_SYNC, chosen.but(trouble=None), preview)
            await tx.sheets.save(link.but(question_id=question_id))
        return True

    async def _unsent(self, list_id: int) -> str | None:
        """The list's digest, if the list has changed since its last sync."""
        async with self.store.transaction() as tx:
            link = await tx.sheets.get(list_id)
            digest = await list_digest(tx, link) if link else None
        return digest if link and digest != link.list_digest else None

    async def _report(self, link: SheetLink, trouble: str | None) -> None:
        async with self.store.transaction() as tx:
            link = await locked(tx, link)
            if link.trouble == trouble or not await tx.chats.of_list(link.list_id):
                return
            await tx.sheets.save(link.but(trouble=trouble))
            if trouble or link.tab:
                await tell(tx, link.list_id, wording.state(trouble))

    async def _retry_later(self, list_id: int, retry: int) -> None:
        if retry < len(RETRY_SECONDS):
            at = now() + timedelta(seconds=RETRY_SECONDS[retry])
            args = {"list_id": list_id, "retry": retry + 1}
            async with self.store.transaction() as tx:
                await tx.jobs.defer(Job(CHECK_SHEET, args, at=at, unless_waiting=True))
