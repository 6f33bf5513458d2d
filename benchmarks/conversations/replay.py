"""A model whose answers are files, each named for the exact prompt that it answers.

prefixes/P.txt    the system text and JSON schema that many prompts share
prompts/K.txt     one call: its prefix's name, and the user text
answers/K.json    what the model says
"""

import asyncio
import hashlib
import json
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

from tests.standins.openai import REFUSAL, OpenAI

READING_SCHEMAS = {"Verdicts", "Drafts", "PageReading"}
"""A discovery's calls, which the plain stand-in answers: they are no part of understanding."""
POLL_SECONDS = 0.5
QUIET_SECONDS = 0.3


def prepare(folder):
    for name in ("prefixes", "prompts", "answers", "waiting"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for stale in (folder / "waiting").iterdir():
        stale.unlink()
    shutil.copy(Path(__file__).with_name("answer.py"), folder)


class PausableLoop(asyncio.SelectorEventLoop):
    """Its time leaves out pauses, so none of the bot's timeouts counts the wait for an answer."""

    paused_seconds = 0.0

    def time(self):
        return super().time() - self.paused_seconds


class Replay(OpenAI):
    """With `cpu`, a semaphore that this process holds, it gives that up and waits for an answer."""

    def __init__(self, folder, cpu=None, left_to_the_stand_in=READING_SCHEMAS):
        super().__init__()
        self.folder, self.cpu = folder, cpu
        self.left_to_the_stand_in = left_to_the_stand_in
        self.clock = None
        self.prompts = []
        """The prefix and the user text of each call."""
        self.unanswered = []
        self._answers = {}

    async def arrive(self, name, details=None):
        await super().arrive(name, details)
        if name in self.left_to_the_stand_in or not isinstance(details, dict):
            return
        *fixed, text = (message["content"] for message in details["messages"])
        schema = details["response_format"]["json_schema"]["schema"]
        compact = json.dumps(schema, separators=(",", ":"), ensure_ascii=False)
        prefix = "\n\n".join([*fixed, compact])
        self.prompts.append((prefix, text))
        prefix_name, key = f"{name}-{_digest(prefix)[:6]}", _digest(prefix + text)
        answer = self.folder / "answers" / f"{key}.json"
        if not answer.exists():
            _write(self.folder / "prefixes" / f"{prefix_name}.txt", prefix)
            _write(self.folder / "prompts" / f"{key}.txt", f"{prefix_name}\n{text}")
            waiting = self.folder / "waiting" / key
            waiting.touch()
            if self.cpu is None:
                self.unanswered.append(key)
                return
            await asyncio.sleep(QUIET_SECONDS)  # Lets open transactions end first.
            self._pause_until(answer.exists)
            waiting.unlink(missing_ok=True)
        self._answers[name, text] = answer.read_text(encoding="utf-8")

    def _say(self, shape, text):
        if shape["name"] not in self.left_to_the_stand_in:
            self.on(shape["name"], self._answers.get((shape["name"], text), REFUSAL))
        return super()._say(shape, text)

    def _pause_until(self, ready):
        """Blocks the whole bot on purpose: it uses no CPU, and wakes with its clocks unmoved."""
        moment, began = datetime.now(UTC), time.monotonic()
        self.cpu.release()
        while not ready():
            time.sleep(POLL_SECONDS)
        self.cpu.acquire()
        asyncio.get_running_loop().paused_seconds += time.monotonic() - began
        self.clock.move_to(moment)


def _digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _write(path, text):
    if not path.exists():
        path.write_text(text, encoding="utf-8")
