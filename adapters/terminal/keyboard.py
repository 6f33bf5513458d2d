"""Input from a keyboard: history, completion, and a live status line above the prompt."""

from collections.abc import AsyncIterator, Callable, Sequence
from pathlib import Path

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import ConditionalCompleter, WordCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory

from agent.chat.channel import Command

GREETING = "Say “find new restaurants”, or /help. To press a [Button], type it. “exit” leaves.\n"


class KeyboardInput:
    def __init__(self, history: Path | None) -> None:
        self._status = ""
        self._session: PromptSession[str] = PromptSession(
            self._message,
            history=FileHistory(history) if history else None,
            reserve_space_for_menu=4,
            # Otherwise the rows for the menu are always kept blank.
            complete_while_typing=Condition(self._is_a_command),
        )

    async def lines(self, menu: Sequence[Command]) -> AsyncIterator[str]:
        summaries = {f"/{command.name}": command.summary for command in menu if command.summary}
        self._session.completer = ConditionalCompleter(
            WordCompleter(list(summaries), meta_dict=summaries, sentence=True),
            Condition(self._is_a_command),
        )
        print_formatted_text(GREETING)
        while True:
            try:
                # Signals and stray exceptions stay the process's business.
                line = await self._session.prompt_async(
                    handle_sigint=False, set_exception_handler=False
                )
            except (EOFError, KeyboardInterrupt):
                return
            yield line

    async def interject(self, write: Callable[[], None]) -> None:
        """Write above the prompt, then put back whatever was half typed."""
        await run_in_terminal(write)

    def show_status(self, status: str) -> bool:
        self._status = status
        self._session.app.invalidate()
        return True

    def _is_a_command(self) -> bool:
        return self._session.default_buffer.text.startswith("/")

    def _message(self) -> StyleAndTextTuples:
        # An entered line stays on the screen, where a status would go stale.
        live = self._status and not self._session.app.is_done
        return [("ansiyellow", f"{self._status}\n" if live else ""), ("bold ansicyan", "› ")]
