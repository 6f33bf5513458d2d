"""Wires the Google Sheet sync, where there is a key for it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from adapters.postgres.jobs import TERMINAL
from agent.errors import DatabaseFault
from agent.sheets.capability import WITHOUT_GOOGLE, with_google
from agent.sheets.linking import Linking
from agent.sheets.spreadsheets import Spreadsheets
from agent.sheets.sync import SheetSync
from agent.understanding.capability import Capability
from bot.parts import Parts

CHECK_SECONDS = 60


async def capability(parts: Parts) -> Capability:
    sync = await parts.shared(sheet_sync)
    if sync is None:
        return WITHOUT_GOOGLE
    linking = Linking(sync, parts.settings.google_sheet_id)
    await linking.configure()
    if parts.role == TERMINAL:
        parts.exits.callback(asyncio.create_task(_keep_checking(sync)).cancel)
    return with_google(linking)


async def spreadsheets(parts: Parts) -> Spreadsheets | None:
    settings = parts.settings
    if (key := settings.google_key()) is None:
        return None
    from adapters.sheets.client import GoogleSheets

    return GoogleSheets(key, settings.google_sheets_api_url)


async def sheet_sync(parts: Parts) -> SheetSync | None:
    google = await parts.shared(spreadsheets)
    return SheetSync(parts.store, google, parts.settings.google_sheet_name) if google else None


async def refresher(parts: Parts) -> Callable[[int], Awaitable[None]]:
    """Brings a list's latest sheet edits in, for a discovery that is about to compare."""
    sync = await parts.shared(sheet_sync)

    async def refresh(list_id: int) -> None:
        if sync:
            await sync.catch_up(list_id)

    return refresh


async def _keep_checking(sync: SheetSync) -> None:
    """Only `serve` runs schedules, but a sheet's edits must reach the terminal too."""
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        with suppress(DatabaseFault):
            await sync.check_all()
