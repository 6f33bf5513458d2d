"""Reads each imported file in a process of its own, under a limit of CPU time and of memory.

Run as a program, it takes `read_file`'s arguments and gives the contents or the refusal as JSON.
"""

import asyncio
import pickle
import resource
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from adapters.child_process import start_program
from agent.calls import timed
from agent.errors import Refusal
from agent.transfer.columns import Column
from agent.transfer.file_types import read_file
from agent.transfer.records import ParsedPlaces

CPU_SECONDS = 20
MEMORY_MEGABYTES = 400

_ANSWER: TypeAdapter[ParsedPlaces | str] = TypeAdapter(ParsedPlaces | str)


@dataclass(frozen=True)
class ProcessFileReader:
    cpu_seconds: int = CPU_SECONDS
    memory_megabytes: int = MEMORY_MEGABYTES
    # Two at once could take all of a small machine's memory.
    _turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def read(self, content: bytes, file_name: str, columns: Sequence[Column]) -> ParsedPlaces:
        async with self._turn:
            with timed("file_read", size=len(content)) as logged:
                process = start_program(__name__, str(self.cpu_seconds), str(self.memory_megabytes))
                try:
                    given = pickle.dumps((content, file_name, columns))
                    output, errors = await asyncio.to_thread(process.communicate, given)
                finally:
                    process.kill()  # If we were cancelled. The thread then collects it.
                if process.returncode:
                    last_words = errors.decode(errors="replace").strip().rpartition("\n")[2]
                    logged["error"] = last_words or f"ended with {process.returncode}"
        if process.returncode:
            raise Refusal(
                f"I couldn't read {file_name} within my limits of time and memory. "
                "Save it as a plain CSV, or split it up."
            )
        if isinstance(answer := _ANSWER.validate_json(output), str):
            raise Refusal(answer)
        return answer


def _main(cpu_seconds: int, memory_megabytes: int) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
    if sys.platform == "linux":  # macOS refuses to set this limit.
        resource.setrlimit(resource.RLIMIT_DATA, (memory_megabytes << 20, memory_megabytes << 20))
    answer: ParsedPlaces | str
    try:
        answer = read_file(*pickle.load(sys.stdin.buffer))
    except Refusal as refusal:
        answer = str(refusal)
    sys.stdout.buffer.write(_ANSWER.dump_json(answer, exclude_defaults=True))


if __name__ == "__main__":
    _main(*map(int, sys.argv[1:]))
