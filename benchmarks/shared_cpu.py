"""A start, a first discovery, a tap and an idle spell of `serve`, under a cap on its CPU.

    python -m benchmarks.shared_cpu DATA_FOLDER CGROUP_FOLDER [--search-model FOLDER]

Make the cgroup and set its quota first: 5 ms in 80 for each of Fly's shared CPUs. There is no burst
here, so this is a Fly machine at its worst. Postgres and the stand-ins run outside the cap.
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import psutil

from adapters.postgres.connections import open_pool
from adapters.postgres.embedded import embedded_postgres
from adapters.saved_pages import SavedPages
from agent.chat.outbox_sender import IDLE_AFTER_SECONDS
from benchmarks.discovery import CALL_SECONDS, FETCH_SECONDS, TOKENS_A_SECOND, publish
from tests import processes
from tests.harness import eventually
from tests.standins.openai import OpenAI
from tests.standins.tavily import Tavily
from tests.standins.telegram import Telegram

PATIENCE_SECONDS = 1200
IDLE_SECONDS = 30
ANY_JOB_DUE = """SELECT true FROM procrastinate_jobs
                 WHERE status IN ('todo', 'doing') AND coalesce(scheduled_at <= now(), true)"""


class Stopwatch:
    def __init__(self, pid):
        self._process = psutil.Process(pid)
        self._at, self._cpu = time.monotonic(), 0.0

    def lap(self, title):
        at, cpu = time.monotonic(), sum(self._process.cpu_times()[:4])
        memory = self._process.memory_info().rss // 10**6
        print(
            f"{title:<16}{at - self._at:7.1f} s {cpu - self._cpu:6.2f} s CPU {memory:5} MB",
            flush=True,
        )
        self._at, self._cpu = at, cpu


async def measure(options, folder, database_url):
    async with AsyncExitStack() as stack:
        model = OpenAI(delay=CALL_SECONDS, tokens_per_second=TOKENS_A_SECOND)
        services = Telegram(), Tavily(delay=FETCH_SECONDS), model
        telegram, tavily, openai = [await stack.enter_async_context(each) for each in services]
        saved = await SavedPages(options.data / "pages").load()
        publish(tavily, [each.page for each in saved.articles])
        ana = telegram.user_id(1)
        settings = telegram.settings([ana]) | tavily.settings | openai.settings
        settings |= {"search_model_dir": options.search_model or folder / "none"}
        serve = processes.Serve(folder, database_url=database_url, **settings)

        def offering(label):
            return [each for each in telegram.shown(ana) if label in each.labels]

        starting = asyncio.create_task(stack.enter_async_context(serve))
        pid = (await eventually(lambda: getattr(serve, "process", None))).pid
        (options.cgroup / "cgroup.procs").write_text(str(pid))
        watch = Stopwatch(pid)
        await starting
        watch.lap("Start")
        await telegram.say("/discover", user=ana)
        await telegram.until(lambda: offering("More"), PATIENCE_SECONDS)
        watch.lap("First discovery")
        await telegram.tap(offering("Add")[0], "Add", user=ana)
        await telegram.until(lambda: offering("Undo"), PATIENCE_SECONDS)
        watch.lap("A tap")
        print(next(each.text for each in telegram.shown(ana) if "I read" in each.text))
        pool = await stack.enter_async_context(open_pool(database_url, size=1))
        while await pool.fetchval(ANY_JOB_DUE):
            await asyncio.sleep(1)
        watch.lap("Indexing")
        await asyncio.sleep(IDLE_AFTER_SECONDS)
        watch.lap("Winding down")
        await asyncio.sleep(IDLE_SECONDS)
        watch.lap("Idle")
        for event in ("job_failed", "job_reclaimed", "database_unreachable", "duty_lost"):
            print(f"{event}: {len(serve.logged(event))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds pages/")
    parser.add_argument("cgroup", type=Path)
    parser.add_argument("--search-model", type=Path)
    options = parser.parse_args()
    processes.PATIENCE_SECONDS = PATIENCE_SECONDS
    with tempfile.TemporaryDirectory() as folder, embedded_postgres(Path(folder, "db")) as url:
        asyncio.run(measure(options, Path(folder), url))


if __name__ == "__main__":
    main()
