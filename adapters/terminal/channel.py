"""The terminal channel."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from pathlib import Path
from typing import Protocol, TextIO
from uuid import uuid4

from rich.console import Console
from rich.text import Text

from adapters.terminal import files, render
from adapters.terminal.pipe import Pipe
from agent.chat.channel import Command, Destination, Receive, SendRate
from agent.chat.events import Address, Attachment, Message, Sender
from agent.chat.replies import File, Reply
from agent.errors import ServiceError
from agent.people.allergy_warnings import without_warnings
from agent.text import clean

CHANNEL = "terminal"
LOCAL = "local"
"""The id of the one user, and of the one room."""

ROWS_FOR_WHOLE_CARDS = 50
"""On a shorter screen, the last cards of a batch would push the best ones off the top."""

_FAREWELLS = {"exit", "quit", "bye", "goodbye"}


class Input(Protocol):
    def lines(self, menu: Sequence[Command]) -> AsyncIterator[str]: ...

    async def interject(self, write: Callable[[], None]) -> None: ...

    def show_status(self, status: str) -> bool:
        """Show a line that can be changed later, and say whether that was possible."""


class TerminalChannel:
    """`settled` returns once no work is in hand. Files are saved in `folder`."""

    name = CHANNEL

    def __init__(
        self,
        settled: Callable[[], Awaitable[None]],
        *,
        user_name: str = "you",
        history: Path | None = None,
        folder: Path = Path(),
        stdin: TextIO | None = None,
        stdout: TextIO | None = None,
    ) -> None:
        stdin, stdout = stdin or sys.stdin, stdout or sys.stdout
        self._input: Input = Pipe(stdin, settled)
        if stdin.isatty() and stdout.isatty():
            from adapters.terminal.keyboard import KeyboardInput

            self._input = KeyboardInput(history)
        self._console = Console(file=stdout)
        self._sender = Sender(id=LOCAL, name=user_name)
        self._folder = folder
        self._printed: dict[str, list[Reply]] = {}
        """Each message as it was first printed, and as it was last."""
        self._statuses: dict[str, str] = {}

    async def listen(self, receive: Receive, menu: Sequence[Command]) -> None:
        """Returns when the person leaves or the input ends."""
        async for line in self._input.lines(menu):
            text = clean(line).strip()
            if text.casefold().strip("/.!") in _FAREWELLS:
                return
            if text:
                await receive(self._message(text))

    async def send(self, to: Destination, reply: Reply) -> str:
        message_id = uuid4().hex
        await self._show(message_id, reply, saved=[self._save(reply.file)] if reply.file else [])
        return message_id

    async def edit(self, to: Destination, message_id: str, reply: Reply) -> None:
        # A new allergy edits every card on offer, and its read-back names them all in one line.
        printed = self._printed.get(message_id)
        if not (printed and without_warnings(printed[-1]) == without_warnings(reply)):
            await self._show(message_id, reply)

    async def show_typing(self, chat: Address) -> None:
        self._input.show_status("\n".join([*self._statuses.values(), "typing…"]))

    async def download(self, attachment: Attachment) -> bytes:
        try:
            return await asyncio.to_thread(Path(attachment.handle).read_bytes)
        except OSError as error:
            raise ServiceError(CHANNEL, f"{attachment.name}: {error.strerror}") from error

    def paces(self, chat: Address) -> Sequence[SendRate]:
        return ()

    def start_link(self, code: str) -> None:
        return None

    def _message(self, text: str) -> Message:
        attachment = files.dragged(text)
        return Message(
            key=uuid4().hex,
            chat=Address(channel=CHANNEL, room=LOCAL),
            sender=self._sender,
            text="" if attachment else text,
            attachment=attachment,
        )

    async def _show(self, message_id: str, reply: Reply, saved: Sequence[Text] = ()) -> None:
        earlier = self._printed.get(message_id, [])
        live = self._track_status(message_id, reply)
        # Where no line can be kept up to date, only a status's first and last forms are printed.
        if reply.progress and (live or earlier):
            return
        self._printed[message_id] = [*earlier[:1], reply]
        is_cramped = self._console.is_terminal and self._console.height < ROWS_FOR_WHOLE_CARDS
        if is_cramped and reply.number is not None and not (earlier or saved):
            lines = render.compact(reply, self._console.width)
        elif lines := [
            *(render.changes(earlier, reply) if earlier else render.whole(reply)),
            *saved,
        ]:
            lines.append(Text())
        if lines:
            await self._input.interject(lambda: self._print(lines))

    def _track_status(self, message_id: str, reply: Reply) -> bool:
        if reply.progress:
            self._statuses[message_id] = reply.text
        else:
            self._statuses.pop(message_id, None)
        return self._input.show_status("\n".join(self._statuses.values()))

    def _print(self, lines: Sequence[Text]) -> None:
        for line in lines:
            # Breaking a line would break an address or a path in it, and confuse `grep`.
            unbroken = "/" in line.plain or not self._console.is_terminal
            self._console.print(line, soft_wrap=unbroken)

    def _save(self, file: File) -> Text:
        try:
            return Text(f"Saved to {files.save(file, self._folder)}", "dim")
        except OSError as error:
            return Text(f"Could not save {error.filename or file.name}: {error.strerror}.", "red")
