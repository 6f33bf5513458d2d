"""A deployment on this machine: a durable Postgres, and a stand-in for every service."""

import asyncio
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import structlog

from adapters.postgres.connections import open_pool
from adapters.postgres.embedded import embedded_postgres
from adapters.postgres.jobs import SERVE
from adapters.postgres.schema import migrate
from adapters.postgres.store import PostgresStore
from agent.chat.events import Address, Sender
from agent.chat.outbox import Recipient
from agent.discovery.cards.batches import send_cards
from agent.domain.restaurants import Offer
from tests.harness import RunningBot, profile
from tests.processes import Serve
from tests.standins.nominatim import NominatimServer
from tests.standins.openai import OpenAI
from tests.standins.sheets import Sheets
from tests.standins.slack import Slack
from tests.standins.tavily import Tavily
from tests.standins.telegram import Telegram

CITY, ZONE = "Washington DC", "America/New_York"
DISHES = ("Juniper", "Tern", "Marrow", "Quince Row", "Alder House")


class Rig(AsyncExitStack):
    def __init__(self, folder: Path | None = None) -> None:
        super().__init__()
        self._folder, self._users = folder, 0

    async def __aenter__(self):
        structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("error"))
        self.folder = self._folder or Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.home = self.folder / "database"
        self.url = self.enter_context(embedded_postgres(self.home))
        await migrate(self.url)
        self.pool = await self.enter_async_context(open_pool(self.url, size=4))
        self.store = PostgresStore(self.pool, SERVE)
        kinds = (Telegram, Slack, Tavily, OpenAI, Sheets, NominatimServer)
        self.telegram, self.slack, self.tavily, self.openai, self.sheets, self.geocoder = [
            await self.enter_async_context(kind()) for kind in kinds
        ]
        self.sheet = self.sheets.create()
        self.settings = {
            **self.telegram.settings(),
            "database_url": self.url,
            "search_model_dir": self.folder / "no model",
            "access": "open",
            "timezone": ZONE,
        }
        return self

    def every_service(self) -> dict:
        allowances = ("daily_discoveries", "daily_model_calls")
        return {
            **self.slack.settings(),
            **self.tavily.settings,
            **self.openai.settings,
            "google_credentials_json": self.sheets.credentials,
            "google_sheets_api_url": self.sheets.url,
            "google_sheet_id": self.sheet.id,
            "geocoder_url": self.geocoder.url,
            **{name + scope: 1_000_000 for name in allowances for scope in ("", "_total")},
        }

    async def serve(self, name="serve", **settings) -> Serve:
        return await self.enter_async_context(Serve(self.folder, name, **self.settings | settings))

    def new_user(self) -> str:
        self._users += 1
        return self.telegram.private_room(self.telegram.user_id(self._users))

    async def settle_in(self, user: str, city: str = CITY):
        """Give a user a list of their own in a city, and return their chat's id and its id."""
        async with self.store.transaction() as tx:
            person = await tx.people.meet("telegram", Sender(id=user, name="Ana"))
            chat = await tx.chats.meet(Address(channel="telegram", room=user, private=True), person)
            own = await tx.lists.create("Ana's list", city, ZONE, person)
            await tx.chats.point(chat.id, own.id)
        return chat.id, own.id

    async def open_cards(self, chats: int, each: int) -> list:
        """Have the bot deal cards to new chats, free of send rates, and return the cards."""
        bot = RunningBot([self.telegram], {**self.settings, "tablescout_home": self.folder})
        await bot.start()
        async with bot.transaction() as tx:
            ids = [await tx.catalogue.add(CITY, profile(name)) for name in DISHES[:each]]
        users = [self.new_user() for _ in range(chats)]
        for number, user in enumerate(users, 1):
            chat_id, list_id = await self.settle_in(user)
            async with bot.transaction() as tx:
                offers = [Offer(restaurant_id=place) for place in ids]
                await send_cards(tx, list_id, Recipient(chat_id=chat_id), offers)
            if number % 50 == 0 or number == chats:
                await bot.settled()
        await bot.stop()
        await self.pool.execute("VACUUM ANALYZE")
        self.telegram.calls.clear()
        self.telegram.enforce_rates = True
        return [card for user in users for card in self.telegram.shown(user)[:each]]


async def tap_ms(telegram, card) -> float:
    """From Telegram having the tap to Telegram having the edit."""
    started = time.perf_counter()
    await telegram.tap(card, "Add", user=card.room)
    await telegram.until(lambda: card.edits, seconds=120)
    return (time.perf_counter() - started) * 1000


async def in_turn(*contenders, taps: int, pause: float = 0.05) -> list[list[float]]:
    """Tap each (telegram, cards) by turns, so that the machine's noise falls on all alike."""
    timings = [[] for _ in contenders]
    for _ in range(taps):
        for times, (telegram, cards) in zip(timings, contenders, strict=True):
            times.append(await tap_ms(telegram, cards.pop()))
            await asyncio.sleep(pause)
    return timings


def percentile(times: list[float], rank: int) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[rank - 1]


def spread(times: list[float]) -> str:
    return f"p50 {percentile(times, 50):.1f} ms, p95 {percentile(times, 95):.1f} ms, n={len(times)}"


def report(what: str, measured: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else f"  [{'met' if met else 'MISSED'}: {target}]"
    print(f"{what:<34}{measured}{verdict}", flush=True)
