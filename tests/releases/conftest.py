"""Today's bot, started on what release 0.1 left behind five minutes earlier."""

import json
from datetime import datetime
from pathlib import Path

import aiohttp
import psycopg
import pytest
import time_machine

from tests.harness import Chat, RunningBot, Seen
from tests.processes import run
from tests.standins.spreadsheet import Cell, Spreadsheet, Tab

RELEASE = Path(__file__).with_name("0.1")
PEOPLE = ("Ana", "Ben", "Cy", "Dee")


def read_json(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def march(day, time):
    """A moment in Washington. The release was frozen on Tuesday the 2nd, at 15:00."""
    return datetime.fromisoformat(f"2049-03-{day:02}T{time}-05:00")


class Upgraded:
    """Ana and Ben share the list. Cy and Dee are guests of the sample venues."""

    def __init__(self, bot, telegram, sheet, clock):
        self.bot, self.telegram, self.sheet, self._clock = bot, telegram, sheet, clock
        self.ana, self.ben, self.cy, self.dee = people = [
            Chat(bot, telegram, telegram.user_id(number), name)
            for number, name in enumerate(PEOPLE, 1)
        ]
        groups = [self.ana.in_group(), self.ben.in_group("ideas")]
        self._chats = {chat.room: chat for chat in (*people, *groups)}
        self._messages = read_json("messages.json")

    async def resend_old_messages(self):
        """Put each where it stood, so that the ids in the outbox still point at them."""
        address = f"{self.telegram.url}/bot{self.telegram.token}/sendMessage"
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            for sent in self._messages["sent"]:
                room, _, number = sent["id"].partition(":")
                while len(self.telegram.shown(room)) < int(number) - 1:
                    await session.post(address, data={"chat_id": room, "text": "(a person's)"})
                message = {"chat_id": room, "text": sent["text"], **keyboard(sent["buttons"])}
                await session.post(address, data=message)

    def waiting(self, name):
        """A message of 0.1's that waited for a tap, by its name in messages.json."""
        room, _, number = self._messages["waiting"][name].partition(":")
        return Seen(self.telegram.shown(room)[int(number) - 1], self._chats[room])

    async def reach(self, day, time):
        """Let that moment in March come, and give the text that it brings to each person."""
        people = (self.ana, self.ben, self.cy, self.dee)
        before = {chat.name: len(chat.messages) for chat in people}
        self._clock.move_to(march(day, time).timestamp())
        await self.bot.run_due(march(day, time))
        return {
            chat.name: "\n".join(message.text for message in new)
            for chat in people
            if (new := chat.messages[before[chat.name] :])
        }

    async def rows(self, query):
        return [tuple(row) for row in await self.bot.parts.pool.fetch(query)]


def keyboard(buttons):
    rows = [
        [{"text": label, "url" if data.startswith("http") else "callback_data": data}]
        for label, data in buttons.items()
    ]
    return {"reply_markup": json.dumps({"inline_keyboard": rows})} if rows else {}


@pytest.fixture
async def old_database_url(request, blank_database_url, tmp_path):
    """Loaded from the dump, with none of today's code, unless a test asks for the backup."""
    if getattr(request, "param", None) == "backup.zip":
        backup = str(RELEASE / "backup.zip")
        restored = await run(tmp_path, "restore", backup, database_url=blank_database_url)
        assert restored.status == 0, restored.errors
    else:
        with psycopg.connect(blank_database_url) as db:
            db.execute((RELEASE / "database.sql").read_bytes())
    return blank_database_url


@pytest.fixture
def old_sheet(google):
    saved = read_json("sheet.json")
    rows = [[Cell(**cell) for cell in row] for row in saved["tab"]["rows"]]
    sheet = Spreadsheet(saved["id"], [Tab(**saved["tab"] | {"rows": rows})])
    google.spreadsheets[sheet.id] = sheet
    return sheet


@pytest.fixture
async def upgraded(old_database_url, old_sheet, telegram, google, tmp_path):
    """Once the jobs that were due have run."""
    settings = {
        **telegram.settings(allowed=[telegram.user_id(1), telegram.user_id(2)]),
        "access": "guests",
        "database_url": old_database_url,
        "tablescout_home": tmp_path / "home",
        "search_model_dir": tmp_path / "no model",
        "google_sheet_id": old_sheet.id,
        "google_credentials_json": google.credentials,
        "google_sheets_api_url": google.url,
    }
    bot = RunningBot([telegram], settings)
    with time_machine.travel(march(2, "15:05").timestamp()) as clock:
        upgraded = Upgraded(bot, telegram, old_sheet, clock)
        await upgraded.resend_old_messages()
        await bot.start()
        try:
            await upgraded.reach(2, "15:05")
            yield upgraded
        finally:
            await bot.stop()
