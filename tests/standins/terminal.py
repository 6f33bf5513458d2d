"""A person at the terminal: lines go down a real pipe, and replies are checked against the screen.

The terminal is no service, so the bot is handed `terminal.channel(settled)` in place of settings.
"""

import asyncio
import io
import os
import shlex
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.terminal import LOCAL, TerminalChannel
from adapters.terminal.render import words_for
from agent.chat.replies import Reply
from agent.people.allergy_warnings import without_warnings
from agent.text import fold
from tests.standins.platform import Platform, Shown
from tests.standins.server import PATIENCE_SECONDS


async def at_once() -> None:
    """A `settled` that never waits, like a person who types while the bot is still busy."""


class Terminal(Platform):
    name = "terminal"

    async def __aenter__(self):
        self._resources = ExitStack()
        self.folder = Path(self._resources.enter_context(TemporaryDirectory()))
        self.screen = io.StringIO()
        self.keys: asyncio.Queue[str] = asyncio.Queue()
        self._numbers: dict[str, int | None] = {}
        return self

    async def __aexit__(self, *_):
        self._resources.close()

    def channel(self, settled=at_once) -> TerminalChannel:
        """A new run of the bot, on the same screen."""
        reading, writing = os.pipe()
        stdin = self._resources.enter_context(os.fdopen(reading))
        self._keyboard = self._resources.enter_context(os.fdopen(writing, "w", encoding="utf-8"))
        return _Watched(self, settled, stdin)

    def settings(self, allowed=()):
        return {}

    def user_id(self, number):
        return LOCAL

    def private_room(self, user):
        return LOCAL

    def group(self, name):
        raise NotImplementedError("the terminal has one person")

    async def say(
        self, text, *, user=LOCAL, name="Ana", room=None, reply_to=None, file=None, location=None
    ):
        if location:
            raise NotImplementedError("the terminal cannot share a location")
        if file:
            path = self.folder / "dragged in" / file[0]
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(file[1])
            text = shlex.quote(str(path))
        self._keyboard.write(" ".join(text.splitlines()) + "\n")
        self._keyboard.flush()
        return await asyncio.wait_for(self.keys.get(), PATIENCE_SECONDS)

    async def tap(self, shown, label, *, user=LOCAL, name="Ana", data=None):
        if data is not None:
            raise NotImplementedError("the terminal has no button data to forge")
        words = words_for(shown.label_like(label), self._numbers[shown.id])
        assert fold(words) in fold(self.screen.getvalue())
        return await self.say(words.lower())

    def saw(self, message_id: str, reply: Reply) -> Shown:
        shown = next((each for each in self._shown[LOCAL] if each.id == message_id), None)
        if shown:
            shown.edits += 1
        else:
            self._shown[LOCAL].append(shown := Shown(message_id, LOCAL))
        spans = [span for line in reply.lines for span in line]
        if shown.edits:  # A new allergy's read-back stands for the warnings that it adds.
            spans = [span for line in without_warnings(reply).lines for span in line]
        shown.text = reply.text
        shown.links = [span.url for span in spans if span.url]
        shown.buttons = {each.label: each.data or each.url for row in reply.buttons for each in row}
        self._numbers[message_id] = reply.number
        if not reply.progress:
            screen = " ".join(self.screen.getvalue().split())
            for words in [*(span.text for span in spans), *shown.links]:
                assert " ".join(words.split()) in screen
        return shown


class _Watched(TerminalChannel):
    def __init__(self, terminal: Terminal, settled, stdin) -> None:
        super().__init__(
            settled, user_name="Ana", folder=terminal.folder, stdin=stdin, stdout=terminal.screen
        )
        self._terminal = terminal

    async def listen(self, receive, menu):
        async def noted(event):
            await receive(event)
            self._terminal.keys.put_nowait(event.key)

        await super().listen(noted, menu)

    async def send(self, to, reply):
        message_id = await super().send(to, reply)
        shown = self._terminal.saw(message_id, reply)
        if reply.file:
            path = Path(self._terminal.screen.getvalue().rpartition("Saved to ")[2].strip())
            shown.file = path.name, await asyncio.to_thread(path.read_bytes)
        return message_id

    async def edit(self, to, message_id, reply):
        await super().edit(to, message_id, reply)
        self._terminal.saw(message_id, reply)
