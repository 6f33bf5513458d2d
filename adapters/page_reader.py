"""Reads pages in a process of its own, since even a thread doing so would hold up every tap."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from subprocess import Popen

from adapters.child_process import start_program
from agent.calls import timed
from agent.domain.pages import ExtractedPage, Page
from agent.errors import PassingFault

PROGRAM = "adapters.page_reader_process"


class ProcessReader:
    def __init__(self) -> None:
        # One at a time: a second would take the core that Postgres needs to answer a tap.
        self._turn = asyncio.Lock()

    async def read(self, pages: Sequence[Page], max_age_days: int) -> AsyncGenerator[ExtractedPage]:
        async with self._turn:
            process = start_program(PROGRAM, str(max_age_days))
            try:
                with timed("pages_read", pages=len(pages)):
                    for page in pages:
                        reading = await asyncio.to_thread(_exchange, process, page)
                        yield ExtractedPage.model_validate_json(reading)
            finally:
                process.kill()
                await asyncio.to_thread(_collect, process)


def _exchange(process: Popen[bytes], page: Page) -> bytes:
    assert process.stdin and process.stdout and process.stderr
    with suppress(BrokenPipeError):
        process.stdin.write(f"{page.model_dump_json()}\n".encode())
        process.stdin.flush()
    if (line := process.stdout.readline()).endswith(b"\n"):
        return line
    last_words = process.stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
    raise PassingFault("The page reader", last_words or f"ended with {process.wait()}")


def _collect(process: Popen[bytes]) -> None:
    with suppress(BrokenPipeError), process:
        process.wait()
