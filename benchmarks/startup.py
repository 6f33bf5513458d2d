"""A warm `tablescout chat` to its prompt, against importing LangGraph and its Postgres saver.

python -m benchmarks.startup
"""

import compileall
import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.operating.rig import report
from tests.processes import CHECKOUT, ROOT, environment

RUNS = 21
PROMPT = "›".encode()
# It leaves without tidying up, as the time to a prompt includes no exit either.
IMPORTS = "import os, langgraph.graph, langgraph.checkpoint.postgres.aio; os._exit(0)"


def seconds_to_import() -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", IMPORTS], check=True)
    return time.perf_counter() - started


def seconds_to_prompt(folder: Path) -> float:
    """On a real terminal, and including the start of the embedded Postgres."""
    ours, theirs = pty.openpty()
    terminal = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    settings = environment(folder, {"term": "xterm"})
    started, shown = time.perf_counter(), b""
    with subprocess.Popen([*CHECKOUT, "chat"], cwd=folder, env=settings, **terminal) as chat:
        os.close(theirs)
        while PROMPT not in shown:
            shown += os.read(ours, 4096)
        elapsed = time.perf_counter() - started
        chat.terminate()
    os.close(ours)
    return elapsed


def main() -> None:
    for package in ("adapters", "agent", "bot"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        pairs = [(seconds_to_import(), seconds_to_prompt(Path(folder))) for _ in range(RUNS + 1)]
    imports, prompt = map(statistics.median, zip(*pairs[1:], strict=True))
    ratio = statistics.median(ours / theirs for theirs, ours in pairs[1:])
    report("Importing LangGraph", f"{imports:.2f} s")
    report("Warm chat to its prompt", f"{prompt:.2f} s; {ratio:.2f}×", "≤ 1.5×", ratio <= 1.5)
    report("The very first start", f"{pairs[0][1]:.2f} s")


if __name__ == "__main__":
    main()
