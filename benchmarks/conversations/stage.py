"""The bot under test: its databases, its clock, and its log."""

import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import psycopg
import structlog
import time_machine

from adapters.embeddings import download
from adapters.postgres.embedded import embedded_postgres
from adapters.postgres.schema import migrate
from bot.settings import Settings
from tests import harness
from tests.data import ROOT
from tests.postgres import new_database
from tests.standins.platform import Platform

ZONE = ZoneInfo("America/New_York")
START = datetime(2026, 1, 6, 15, tzinfo=ZONE)
PEOPLE = {"A": (1, "Ana"), "B": (2, "Ben"), "guest": (3, "Gus"), "staff": (4, "Hal")}
VENUES = Path(__file__).with_name("venues.csv")
MOST_CONNECTIONS = 1000
SETTLE_SECONDS = 600

_EMBEDDINGS = "COPY embeddings (digest, vector)"
# Shadows the built-in, so that reminders and expiries see the same date as Python does.
_MOVABLE_NOW = """
    CREATE TABLE public.benchmark_clock AS SELECT interval '0' AS shift;
    CREATE FUNCTION public.now() RETURNS timestamptz LANGUAGE sql STABLE
        AS 'SELECT pg_catalog.now() + shift FROM public.benchmark_clock'
"""
# The model is told the turns in order of time, so replies must be on the clock that messages are.
_MOVABLE_REPLIES = """
    ALTER TABLE outbox ALTER written_at SET DEFAULT clock_timestamp() + (now() - pg_catalog.now())
"""


@dataclass(frozen=True)
class Template:
    """A database to be cloned for each conversation, and what the bot is started with."""

    server_url: str
    database: str
    settings: dict
    staff_code: str | None = None


class Clock:
    """Python's time and the database's, moved together."""

    def __init__(self, traveller, db):
        self._traveller, self._db = traveller, db

    def move_to(self, moment):
        self._traveller.move_to(moment.timestamp())
        self._db.execute("UPDATE benchmark_clock SET shift = %s - pg_catalog.now()", [moment])

    def next_minute(self):
        """Each message comes on a whole minute, so that a prompt's time is the same every run."""
        self.move_to(datetime.now(UTC).replace(second=0, microsecond=0) + timedelta(minutes=1))


@dataclass(frozen=True)
class Stage:
    bot: harness.RunningBot
    platform: Platform
    clock: Clock
    log: list

    @property
    def db(self):
        return self.bot.parts.pool

    def chat(self, who):
        number, name = PEOPLE[who]
        return harness.Chat(self.bot, self.platform, self.platform.user_id(number), name)

    async def restart(self):
        """Leaves the bot ready for a message, with nothing but what it has stored."""
        await self.bot.restart()
        await self.bot.settled()
        await self.bot.bot.classifier.train()

    def logged(self, event):
        return [line for line in self.log if line["event"] == event]


@asynccontextmanager
async def staged(url, settings, at=START, channel="telegram"):
    """The bot, running on the database at `url`."""
    harness.PATIENCE_SECONDS = SETTLE_SECONDS
    capture = structlog.testing.LogCapture()
    structlog.configure(processors=[capture])
    with psycopg.connect(url, autocommit=True) as db, time_machine.travel(at.timestamp()) as time:
        clock = Clock(time, db)
        clock.move_to(at)
        async with harness.stand_in(channel) as platform:
            members = platform.settings([platform.user_id(1), platform.user_id(2)])
            bot = harness.RunningBot([platform], members | settings | {"database_url": url})
            stage = Stage(bot, platform, clock, capture.entries)
            try:
                await stage.restart()
                yield stage
            finally:
                await bot.stop()


@contextmanager
def templates(data, search_model, *, with_venues=False):
    """The catalogue, read once; and, if asked for, a copy of it with the house venues."""
    for name in Settings.model_fields:
        os.environ.pop(name.upper(), None)
    download(search_model)
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        _configure_postgres(home)
        server = stack.enter_context(embedded_postgres(home, durable=False))
        settings = {
            "tablescout_home": home,
            "pages_dir": data.resolve() / "pages",
            "search_model_dir": search_model.resolve(),
            "access": "guests",
        }
        url = stack.enter_context(new_database(server))
        asyncio.run(_read_pages(url, settings))
        plain, house = Template(server, _name_of(url), settings), None
        if with_venues:
            url = stack.enter_context(new_database(server, plain.database))
            _command(url, settings, "venues", "import", str(VENUES), "--yes")
            code = _command(url, settings, "venues", "staff-code", "Quince").splitlines()[-1]
            house = replace(plain, database=_name_of(url), staff_code=code)
        yield plain, house


def _configure_postgres(home):
    with (
        embedded_postgres(home, durable=False) as server,
        psycopg.connect(server, autocommit=True) as db,
    ):
        db.execute(f"ALTER SYSTEM SET max_connections = {MOST_CONNECTIONS}")
        db.execute("ALTER SYSTEM SET search_path = public, pg_catalog")


async def _read_pages(url, settings):
    """A passer-by discovers for a list of their own, which leaves the home list untouched."""
    with psycopg.connect(url) as db:
        db.execute(_MOVABLE_NOW)
    with structlog.testing.capture_logs():
        await migrate(url)
    with psycopg.connect(url) as db:
        db.execute(_MOVABLE_REPLIES)
    # Embedding the catalogue is most of the start, and its vectors are keyed by their text.
    kept = settings["search_model_dir"] / "benchmark-embeddings.tsv"
    if kept.exists():
        with psycopg.connect(url) as db, db.cursor().copy(f"{_EMBEDDINGS} FROM STDIN") as copy:
            copy.write(kept.read_bytes())
    async with staged(url, settings | {"access": "open"}, START - timedelta(hours=1)) as stage:
        passer_by = harness.Chat(stage.bot, stage.platform, stage.platform.user_id(99), "Pat")
        if not (dealt := await passer_by.say("/discover")).cards:
            sys.exit(f"The pages gave no cards:\n{dealt.text}")
        await passer_by.say("/search dinner")  # Leaves the index built.
    with psycopg.connect(url) as db, db.cursor().copy(f"{_EMBEDDINGS} TO STDOUT") as copy:
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(b"".join(map(bytes, copy)))
        draft.replace(kept)


def _command(url, settings, *arguments):
    given = {name.upper(): str(value) for name, value in settings.items()}
    return subprocess.run(
        [sys.executable, "-m", "bot", *arguments],
        env=os.environ
        | given
        | {"DATABASE_URL": url, "PYTHONPATH": str(ROOT), "LOG_LEVEL": "error"},
        cwd=settings["tablescout_home"],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def _name_of(url):
    return urlsplit(url).path.lstrip("/")
