"""The people of the fault run. They act as people do, and remember what the bot owes them."""

import asyncio
import itertools
import json
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

from agent.chat.inbox import MESSAGES_A_MINUTE
from agent.chat.wording import TOO_SLOW
from agent.values import now
from benchmarks.operating.towns import invented_name

PATIENCE_SECONDS = 300
VENUE, TABLES = "Quince", 4
VENUES_FILE = (
    f'name,hours,tables,booking window\n{VENUE},12:00-23:00,"{"2," * (TABLES - 1)}2",60 days'
)
BOOKINGS_A_DINER = 2
TURNS_BETWEEN_MISCHIEF = 20
ASKS_FOR_HELP = "What can you do?"
SECONDS_BETWEEN_MESSAGES = 60 / (MESSAGES_A_MINUTE - 5)
LEFT_OUT = "wouldn't accept the"
STALLING = (
    (f"set Tern priority to {'9' * 3970}x", None),
    (f"what is https://a{'.' * 3980}x", None),
    ("ﷺ" * 4000, None),
    (f"we are {'1' * 3980}x", None),
    ("", ("ratings.csv", f"name,rating\nTern,{'9' * 100_000}x".encode())),
)
"""Messages and files that once held a process for seconds, or for good."""


def requests_in(prompt: str) -> dict:
    """What a model would make of a message of two requests. The rules read it alike."""
    asked, _, name = json.loads(prompt)["message"].strip().partition(" Add ")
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
    def __init__(self, platform, user: str, ledger: Ledger, rng: random.Random) -> None:
        self._platform, self.user, self._ledger, self._rng = platform, user, ledger, rng
        self._mine: list[str] = []
        self.references: list[str] = []
        self.did = Counter()
        self.longest_wait = 0.0
        self.room = platform.private_room(user)
        self._last_spoke = 0.0

    @property
    def actions(self) -> int:
        return self.did["messages"] + self.did["taps"]

    async def dine(self, closing_time: asyncio.Event) -> None:
        self._platform.forbid_files(self.room)
        mischief = self._rng.randrange(TURNS_BETWEEN_MISCHIEF)
        has_more_to_find = True
        for turn in itertools.takewhile(lambda _: not closing_time.is_set(), itertools.count()):
            if len(self.references) < BOOKINGS_A_DINER and self._rng.random() < 0.3:
                await self._book()
            if has_more_to_find or self._rng.random() < 0.02:
                has_more_to_find = await self._discover_and_decide(closing_time)
            await self._edit()
            if turn % TURNS_BETWEEN_MISCHIEF == mischief or turn == 0:
                await self._rng.choice([self._send_stalling_input, self._ask_for_a_file])()
        await self._say("/help", lambda shown: "discover" in shown.text)

    async def _discover_and_decide(self, closing_time: asyncio.Event) -> bool:
        names = [each for each in await self._discover() if each not in self._ledger.spoken_for]
        for name in names:
            if name not in self._ledger.spoken_for and not closing_time.is_set():
                self._ledger.spoken_for.add(name)
                await self._think()
                await self._decide(name)
        return bool(names)

    async def _send_stalling_input(self) -> None:
        words, file = self._rng.choice(STALLING)
        await self._say(words, lambda shown: True, file=file)
        self.did["stalling inputs"] += 1

    async def _ask_for_a_file(self) -> None:
        if self._mine:
            await self._say("/export", lambda shown: LEFT_OUT in shown.text)
            self.did["refused files"] += 1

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
        if self._mine and self._rng.random() < 0.4:
            name = self._mine.pop(self._rng.randrange(len(self._mine)))
            await self._confirmed(f"/remove {name}", name)
            self._ledger.listed.remove(name)
        else:
            name = invented_name(self._rng)
            several = self._rng.random() < 0.2
            if self._rng.random() < 0.1:
                self._refuse_buttons_about(name)
            await self._confirmed(
                f"{ASKS_FOR_HELP} Add {name}" if several else f"/add {name}", name
            )
            self.did["messages of several requests"] += several
            self._ledger.listed.add(name)
            self._mine.append(name)
        self._ledger.changes += 1
        self.did["edits"] += 1

    def _refuse_buttons_about(self, name: str) -> None:
        self._platform.fail(
            "sendMessage", 400, when=lambda sent: "reply_markup" in sent and name in sent["text"]
        )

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
        answer = await self._say(
            words, lambda shown: name in shown.text and (shown.buttons or LEFT_OUT in shown.text)
        )
        if LEFT_OUT in answer.text:
            self.did["refused buttons"] += 1
            await self._send("confirm")
        elif "Confirm" in answer.buttons:
            await self._confirm(answer)
        else:
            return answer

        def is_the_outcome(shown) -> bool:
            """An edit; or a new message, if a crash lost the record of sending the question."""
            asks = "Confirm" in shown.buttons or LEFT_OUT in shown.text
            is_later = self._shown.index(shown) > self._shown.index(answer)
            return name in shown.text and bool(shown.edits or (is_later and not asks))

        return await self._until(
            lambda: next(filter(is_the_outcome, self._shown[before:]), None), f"Confirm of {words}"
        )

    async def _confirm(self, question) -> None:
        for _ in range(self._rng.choice([1, 2])):
            await self._tap(question, "Confirm")

    @property
    def _shown(self) -> list:
        return self._platform.shown(self.room)

    def _card(self, name: str):
        """A crash may repeat a message, and then only one of the two is kept up to date."""
        copies = [shown for shown in self._shown[-30:] if _name_on(shown) == name]
        return max(copies[-2:], key=lambda copy: (copy.edits > 0, copies.index(copy)))

    async def _say(self, words: str, is_the_answer, file=None):
        await asyncio.sleep(self._last_spoke + SECONDS_BETWEEN_MESSAGES - time.monotonic())
        before = len(self._shown)
        await self._send(words, file)

        def answers(shown) -> bool:
            return shown.text == TOO_SLOW.text or is_the_answer(shown)

        answer = await self._until(
            lambda: next(filter(answers, self._shown[before:]), None), words[:80]
        )
        if answer.text != TOO_SLOW.text:
            return answer
        self.did["told to try again"] += 1
        return await self._say(words, is_the_answer, file)

    async def _send(self, words: str, file=None) -> str:
        self._last_spoke = max(self._last_spoke + SECONDS_BETWEEN_MESSAGES, time.monotonic())
        self.did["messages"] += 1
        return await self._platform.say(words, user=self.user, file=file)

    async def _tap(self, shown, label: str) -> None:
        await self._platform.tap(shown, label, user=self.user)
        self.did["taps"] += 1

    async def _until(self, found, what: str):
        started = time.monotonic()
        while not (result := found()):
            if time.monotonic() - started > PATIENCE_SECONDS:
                raise Stuck(f"chat {self.user} had no answer to {what}: {self._shown[-8:]}")
            await asyncio.sleep(0.2)
        self.longest_wait = max(self.longest_wait, time.monotonic() - started)
        return result

    async def _think(self) -> None:
        await asyncio.sleep(self._rng.uniform(0.2, 1))


class SlackDiner(Diner):
    """Edits the list in typed words, which are all that Slack delivers again after a failure."""

    async def dine(self, closing_time: asyncio.Event) -> None:
        while not closing_time.is_set():
            await self._edit()
        await self._say("/help", lambda shown: "discover" in shown.text)

    async def _confirm(self, question) -> None:
        await self._send("yes")

    def _refuse_buttons_about(self, name: str) -> None:
        self._platform.fail(
            "chat.postMessage", 400, when=lambda sent: name in sent["text"] and sent["blocks"][1:]
        )

    async def _send(self, words: str, file=None) -> str:
        # After a space, a command is a message. Slack's own retries span minutes.
        key = await super()._send(f" {words}", file)
        while key in self._platform.unacknowledged and not await self._platform.redeliver(key):
            await self._think()
        return key


def _name_on(card) -> str:
    return card.text.partition("\n")[0].partition(". ")[2].partition(" · ")[0]


def _ends_a_discovery(shown) -> bool:
    endings = ("more place", "all of them", "up to date")
    return "Try again" in shown.buttons or any(words in shown.text for words in endings)
