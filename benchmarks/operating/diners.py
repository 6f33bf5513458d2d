"""The people of the fault run. They act as people do, and remember what the bot owes them."""

import asyncio
import json
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

from agent.values import now
from benchmarks.operating.towns import invented_name

PATIENCE_SECONDS = 300
VENUE, TABLES = "Quince", 4
VENUES_FILE = (
    f'name,hours,tables,booking window\n{VENUE},12:00-23:00,"{"2," * (TABLES - 1)}2",60 days'
)
BOOKINGS_A_DINER = 2
ASKS_FOR_HELP = "What can you do?"


def requests_in(prompt: str) -> dict:
    """What a model would make of a message of two requests. The rules read it alike."""
    asked, _, name = json.loads(prompt)["message"].partition(" Add ")
    both = [{"do": "help"}, {"do": "add", "places": [name]}]
    return {"requests": both if asked == ASKS_FOR_HELP else []}


@dataclass
class Ledger:
    """What one list should hold, kept by its members and never read from the bot's database."""

    list_id: int
    listed: set[str] = field(default_factory=set)
    changes: int = 0
    spoken_for: set[str] = field(default_factory=set)
    """The cards that a member has taken upon themselves to decide."""


class Stuck(AssertionError):
    pass


class Diner:
    def __init__(self, telegram, user: str, ledger: Ledger, rng: random.Random) -> None:
        self._telegram, self.user, self._ledger, self._rng = telegram, user, ledger, rng
        self._mine: list[str] = []
        self.references: list[str] = []
        self.did = Counter()
        self.longest_wait = 0.0

    async def dine(self, closing_time: asyncio.Event) -> None:
        while not closing_time.is_set():
            await self._think()
            if len(self.references) < BOOKINGS_A_DINER and self._rng.random() < 0.6:
                await self._book()
            for name in await self._discover():
                if name not in self._ledger.spoken_for and not closing_time.is_set():
                    self._ledger.spoken_for.add(name)
                    await self._think()
                    await self._decide(name)
            await self._edit()
        await self._say("/help", lambda shown: "/discover" in shown.text)

    async def _discover(self) -> list[str]:
        ending = await self._say("/discover", _ends_a_discovery)
        self.did["discoveries"] += 1
        batch = self._shown[: self._shown.index(ending)][-5:]
        return [_name_on(card) for card in batch if "Add" in card.buttons]

    async def _decide(self, name: str) -> None:
        labels = self._rng.choice([["Add"], ["Add"], ["Skip"], ["Add", "Add"], ["Add", "Skip"]])
        card = self._card(name)
        for label in labels:
            await self._tap(card, label)
        await self._until(lambda: "Undo" in self._card(name).buttons, f"{labels} on {name}")
        added = "Added" in self._card(name).text
        assert ("Add" if added else "Skip") in labels, self._card(name)
        self._ledger.changes += 1
        if self._rng.random() < 0.2:
            await self._tap(self._card(name), "Undo")
            await self._until(lambda: "Add" in self._card(name).buttons, f"Undo on {name}")
            self._ledger.changes += 1
            self._ledger.spoken_for.discard(name)
        elif added:
            self._ledger.listed.add(name)
            self._mine.append(name)

    async def _edit(self) -> None:
        await self._think()
        if self._mine and self._rng.random() < 0.4:
            name = self._mine.pop(self._rng.randrange(len(self._mine)))
            await self._confirmed(f"/remove {name}", name)
            self._ledger.listed.remove(name)
        else:
            name = invented_name(self._rng)
            several = self._rng.random() < 0.5
            await self._confirmed(
                f"{ASKS_FOR_HELP} Add {name}" if several else f"/add {name}", name
            )
            self.did["messages of several requests"] += several
            self._ledger.listed.add(name)
            self._mine.append(name)
        self._ledger.changes += 1
        self.did["edits"] += 1

    async def _book(self) -> None:
        """Everyone wants seven o'clock on the same few days, so they race for the tables."""
        day = now() + timedelta(days=2 + self.did["tables asked for"] % 50)
        self.did["tables asked for"] += 1
        outcome = await self._confirmed(f"book {VENUE} on {day:%B %d} at 7pm for 2", VENUE)
        if booked := re.search(r"Reference ([\w-]+)", outcome.text):
            self.references.append(booked[1])
            self.did["tables booked"] += 1

    async def _confirmed(self, words: str, name: str):
        """Say something, confirm it once or twice if asked to, and give the outcome."""
        before = len(self._shown)
        answer = await self._say(words, lambda shown: name in shown.text and shown.buttons)
        if "Confirm" not in answer.buttons:
            return answer
        for _ in range(self._rng.choice([1, 2])):
            await self._tap(answer, "Confirm")
        return await self._until(
            lambda: next((m for m in self._shown[before:] if m.edits and name in m.text), None),
            f"Confirm of {words}",
        )

    @property
    def _shown(self) -> list:
        return self._telegram.shown(self.user)

    def _card(self, name: str):
        """A crash may repeat a message, and then only one of the two is kept up to date."""
        copies = [shown for shown in self._shown if _name_on(shown) == name]
        return max(copies[-2:], key=lambda copy: (copy.edits > 0, copies.index(copy)))

    async def _say(self, words: str, is_the_answer):
        before = len(self._shown)
        await self._telegram.say(words, user=self.user)
        return await self._until(
            lambda: next(filter(is_the_answer, self._shown[before:]), None), words
        )

    async def _tap(self, shown, label: str) -> None:
        await self._telegram.tap(shown, label, user=self.user)
        self.did["taps"] += 1

    async def _until(self, found, what: str):
        started = time.monotonic()
        while not (result := found()):
            if time.monotonic() - started > PATIENCE_SECONDS:
                raise Stuck(f"chat {self.user} had no answer to {what}: {self._shown[-8:]}")
            await asyncio.sleep(0.1)
        self.longest_wait = max(self.longest_wait, time.monotonic() - started)
        return result

    async def _think(self) -> None:
        await asyncio.sleep(self._rng.uniform(1, 5))


def _name_on(card) -> str:
    return card.text.partition("\n")[0].partition(". ")[2].partition(" · ")[0]


def _ends_a_discovery(shown) -> bool:
    endings = ("more place", "all of them", "up to date")
    return "Try again" in shown.buttons or any(words in shown.text for words in endings)
