import pytest

from adapters.postgres.connections import open_pool
from adapters.postgres.store import PostgresStore
from adapters.sheets.client import GoogleSheets
from agent import calls
from agent.sheets import sync
from agent.sheets.sync import CHECK_ALL_SHEETS
from bot.hooks import HOOKS


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(sync, "QUIET_SECONDS", 0)
    monkeypatch.setattr(calls, "RETRY_PAUSE_SECONDS", 0)
    monkeypatch.setattr("adapters.sheets.client.QUOTA_SECONDS", 0)


@pytest.fixture
def sheet(google):
    return google.create()


@pytest.fixture
def settings(google, sheet):
    return {
        "google_sheet_id": sheet.id,
        "google_credentials_json": google.credentials,
        "google_sheets_api_url": google.url,
    }


@pytest.fixture
def a_minute_later(bot, chat):
    """Run the minute's check, and give what the chat heard of it."""

    async def check():
        before = len(chat.messages)
        await bot.tick(CHECK_ALL_SHEETS)
        return type(chat.messages)(chat.messages[before:])

    return check


@pytest.fixture
async def store(database_url):
    async with open_pool(database_url) as pool:
        yield PostgresStore(pool, "serve", HOOKS)


@pytest.fixture
def client(google):
    return GoogleSheets(google.credentials, google.url)
