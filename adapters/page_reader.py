"""Reads pages in a process of its own, since even a thread doing so would hold up every tap."""

import asyncio
from collections.abc import Sequence

from adapters.child_process import start_program
from agent.calls import timed
from agent.domain.pages import ExtractedPage, Page
from agent.errors import PassingFault
from agent.pacing import paced

PROGRAM = "adapters.page_reader_process"


class ProcessReader:
    def __init__(self) -> None:
        # One at a time: a second would take the core that Postgres needs to answer a tap.
        self._turn = asyncio.Lock()

    async def read(self, pages: Sequence[Page], max_age_days: int) -> list[ExtractedPage]:
        async with self._turn:
            with timed("pages_read", pages=len(pages)):
                given = [page.model_dump_json().encode() async for page in paced(pages)]
                lines = await _run(b"\n".join(given), max_age_days)
        return [ExtractedPage.model_validate_json(line) async for line in paced(lines)]


async def _run(pages: bytes, max_age_days: int) -> list[bytes]:
    process = start_program(PROGRAM, str(max_age_days))
    try:
        readings, errors = await asyncio.to_thread(process.communicate, pages)
    finally:
        process.kill()  # If we were cancelled. The thread then collects it.
    if process.returncode:
        last_words = errors.decode(errors="replace").strip().rpartition("\n")[2]
        raise PassingFault("The page reader", last_words or f"ended with {process.returncode}")
    return readings.splitlines()
