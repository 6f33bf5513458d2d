"""Made the files beside it, and runs only at commit 3570992, whose modules it imports and patches.
Copy it into a checkout of that commit and run `PYTHONPATH=. python tests/releases/0.1/make.py`.
"""

import asyncio
import json
import re
import subprocess
import tempfile
from contextlib import nullcontext
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import time_machine

from adapters.postgres.backup import back_up
from adapters.postgres.embedded import embedded_postgres
from adapters.postgres.programs import program
from agent.chat.graph import Conversations
from agent.values import now
from bot.wiring import DRAIN_SECONDS
from tests.harness import Chat, RunningBot
from tests.postgres import new_database
from tests.standins.sheets import Sheets
from tests.standins.telegram import Telegram

HERE = Path(__file__).parent
# A Tuesday far ahead of Postgres's own clock, so that no timed job runs by itself.
MADE_AT = datetime.fromisoformat("2049-03-02T15:00-05:00")


async def use(bot, ana, ben, cy, dee):
    """Use the bot, and give the messages that still wait for a tap, by name."""
    cards = (await ana.say("find new restaurants")).cards
    for card in cards[:3]:
        await card.tap("Add")
    first, second, third = await ana.listed()
    await (await ana.say("/import Fig Tree\nLune\nPier Nine")).tap("Confirm")
    await ana.say("we went to Fig Tree yesterday, 4 stars")
    await ben.say(f"we went to {third} on Sunday, 5 stars")
    await ana.say(f"I booked {first} on Friday at 7:30 for 4")
    await (await cy.say("book The Copper Quince on Saturday at 7 for 4")).tap("Confirm")
    await bot.run_due(now() + timedelta(minutes=1))

    poll = (await ana.in_group().say("Where should we go on Thursday?"))[-1]
    await ben.in_group().tap(poll, poll.labels[1])
    await ben.in_group("ideas").say("/search korean")
    waiting = {"tapped card": cards[3], "card": cards[4], "poll": poll}
    for name, chat, words in (
        ("removal", ana, "remove Lune"),
        ("import", ana, "/import Oak Room\nSalt Cellar"),
        ("plan move", ana, "move Friday's dinner to Sunday at 8"),
        ("plan cancellation", ben, "cancel our table on Friday"),
        ("erasure", dee, "delete my data"),
        ("house booking", dee, "book Tamarind Porch on Saturday at 6pm for 2"),
        ("house cancellation", cy, "cancel my booking"),
    ):
        waiting[name] = (await chat.say(words))[-1]
    await ben.say("we went to Pier Nine yesterday, 3 stars")
    await ana.say(f"book {second} on Saturday for 3")
    return waiting


async def interrupt(bot, ana, ben, card):
    """Stop one message between `understand` and `act`, then queue a message, a tap and a sync."""
    understood = asyncio.Event()

    async def hang(self, state, runtime):
        understood.set()
        await asyncio.Event().wait()

    with patch.object(Conversations, "_act", hang), patch.dict(DRAIN_SECONDS, serve=0.1):
        await bot.restart()
        await ben.say("we went to Fig Tree today, 2 stars", wait=False)
        await understood.wait()
        await bot.stop()
    with patch("tests.harness.working", nullcontext):
        await bot.start()
        await ben.say("we went to Hanok Table on Saturday, 5 stars", wait=False)
        await ana.tap(card, "Add", wait=False)
        await ana.has("Wren")
        await bot.stop()


def write_json(name, value):
    (HERE / name).write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n")


def write_dump(url):
    command = [program("pg_dump"), "--no-owner", "--no-privileges", "--rows-per-insert=500", url]
    dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    # Only psql reads backslash commands, and the tests load this through a driver.
    dump = re.sub(r"(?m)^(--|\\(un)?restrict).*\n", "", dump)
    (HERE / "database.sql").write_text(re.sub(r"\n{3,}", "\n\n", dump).strip() + "\n")


def write_messages(telegram, chats, waiting):
    sent = [
        {"id": shown.id, "text": shown.text, "buttons": shown.buttons}
        for chat in chats
        for shown in telegram.shown(chat.room)
    ]
    write_json("messages.json", {"waiting": {k: v.id for k, v in waiting.items()}, "sent": sent})


def write_sheet(sheet):
    rows = [
        [{field: value for field, value in asdict(cell).items() if value} for cell in row]
        for row in sheet.tab.rows
    ]
    write_json("sheet.json", {"id": sheet.id, "tab": asdict(sheet.tab) | {"rows": rows}})


async def make(url, home):
    async with Telegram() as telegram, Sheets() as google:
        sheet = google.create()
        settings = {
            **telegram.settings(allowed=[telegram.user_id(1), telegram.user_id(2)]),
            "access": "guests",
            "database_url": url,
            "tablescout_home": home,
            "search_model_dir": home / "no model",
            "google_sheet_id": sheet.id,
            "google_credentials_json": google.credentials,
            "google_sheets_api_url": google.url,
        }
        bot = RunningBot([telegram], settings)
        ana, ben, cy, dee = people = [
            Chat(bot, telegram, telegram.user_id(number), name)
            for number, name in enumerate(("Ana", "Ben", "Cy", "Dee"), 1)
        ]
        await bot.start()
        waiting = await use(bot, ana, ben, cy, dee)
        await interrupt(bot, ana, ben, waiting["tapped card"])
        write_messages(telegram, [*people, ana.in_group(), ana.in_group("ideas")], waiting)
        sheet.tab.type("Pier Nine", "Notes", "Go early")
        write_sheet(sheet)
    write_dump(url)
    await back_up(url, HERE / "backup.zip")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        embedded_postgres(Path(folder), durable=False) as server,
        new_database(server) as database,
        time_machine.travel(MADE_AT.timestamp()),
    ):
        asyncio.run(make(database, Path(folder, "home")))
