"""Tap latency and memory of one `serve` process with everything on, against a bare handler.

python -m benchmarks.load [SEARCH_MODEL_DIR] [--chats 1000] [--seconds 40]

Without a model's folder, search uses keywords alone.
"""

import argparse
import asyncio
import random
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.operating import towns
from benchmarks.operating.floor import bare_bot
from benchmarks.operating.rig import Rig, in_turn, percentile, report, spread, tap_ms

WARM_UP_TAPS = 20
IDLE_TAPS = 200
DISCOVERIES_AT_ONCE = 5
WAVES = 3
TAPS_A_SECOND = 25
AS_IN_THE_DOCKERFILE = {"malloc_arena_max": 1, "malloc_trim_threshold_": 131072}
MB = 1024 * 1024

_WORKING = """
    SELECT count(*) FROM procrastinate_jobs
    WHERE status IN ('todo', 'doing') AND coalesce(scheduled_at <= now(), true)
"""


async def until_quiet(rig) -> None:
    """Wait for background work to end, such as embedding the thesaurus after a first search."""
    while await rig.pool.fetchval(_WORKING):
        await asyncio.sleep(0.5)


async def idle(rig, cards) -> list[float]:
    await until_quiet(rig)
    async with bare_bot(rig, WARM_UP_TAPS + IDLE_TAPS) as bare:
        await in_turn((rig.telegram, cards), bare, taps=WARM_UP_TAPS)
        ours, floor = await in_turn((rig.telegram, cards), bare, taps=IDLE_TAPS)
    ratio = percentile(ours, 50) / percentile(floor, 50)
    report("Bare handler", spread(floor))
    report("Idle", f"{spread(ours)}; {ratio:.1f}× the floor", "p50 ≤ 4×", ratio <= 4)
    return ours


async def discover(rig, town: str) -> None:
    telegram, user = rig.telegram, rig.new_user()
    await rig.settle_in(user, town)
    await telegram.say("/discover", user=user)
    await telegram.until(lambda: any("Add" in m.buttons for m in telegram.shown(user)), 300)


async def while_discovering(rig, cards, names: list[str], at_idle: list[float]) -> None:
    times = []
    for wave in range(WAVES):
        running = asyncio.gather(*(discover(rig, town) for town in names[wave::WAVES]))
        while not running.done():
            times += (await in_turn((rig.telegram, cards), taps=1, pause=0.1))[0]
        await running
        await asyncio.sleep(5)  # Lets the look-ups and indexing that follow a discovery end.
    ratio = percentile(times, 95) / percentile(at_idle, 95)
    report("During five discoveries", f"{spread(times)}; {ratio:.1f}× idle", "p95 ≤ 3×", ratio <= 3)


async def sustained(rig, cards, process: psutil.Process, seconds: float, rate: float) -> None:
    """Taps arrive at random, whether or not the earlier ones have been answered."""
    rng, taps, sizes = random.Random(1), [], []
    spent, started, refused = process.cpu_times(), time.monotonic(), rig.telegram.rate_refusals
    for moment in sorted(rng.uniform(0, seconds) for _ in range(int(seconds * rate))):
        await asyncio.sleep(started + moment - time.monotonic())
        taps.append(asyncio.create_task(tap_ms(rig.telegram, cards.pop())))
        sizes.append(process.memory_info().rss / MB)
    times = await asyncio.gather(*taps)
    refused = rig.telegram.rate_refusals - refused
    met = percentile(times, 95) < 250 and not refused
    report(f"{rate:g} taps a second", f"{spread(times)}; {refused} 429s", "p95 < 250 ms", met)
    cpu_ms = (sum(process.cpu_times()[:2]) - sum(spent[:2])) * 1000 / len(times)
    report("  serve's CPU", f"{cpu_ms:.1f} ms a tap")
    quarters = (sizes[len(sizes) * n // 4] for n in range(4))
    report("  serve's memory, by quarter", ", ".join(f"{mb:.0f}" for mb in (*quarters, sizes[-1])))


async def watch_memory(process: psutil.Process, peaks: dict[str, float]) -> None:
    while True:
        with suppress(psutil.NoSuchProcess):
            own = process.memory_info().rss / MB
            readers = sum(child.memory_info().rss for child in process.children()) / MB
            peaks.update(own=max(peaks["own"], own), both=max(peaks["both"], own + readers))
        await asyncio.sleep(0.25)


async def touch_everything(rig) -> None:
    """Load the search model, and put Slack and the sheet to work, before memory is measured."""
    slack, user = rig.slack, rig.slack.user_id(1)
    room = slack.private_room(user)
    for words in ("/add Juniper", "yes", "/search somewhere cosy for a first date"):
        before = len(slack.calls)
        await slack.say(words, user=user)
        await slack.until(lambda before=before: slack.shown(room) and len(slack.calls) > before)
        await asyncio.sleep(3)
    await rig.sheets.until(lambda: rig.sheets.called("write"), 60)


async def main(model: Path | None, chats: int, seconds: float, rate: float) -> None:
    async with Rig() as rig:
        cards = await rig.open_cards(chats, each=2)
        random.Random(0).shuffle(cards)
        rig.tavily.delay, rig.openai.delay = 1.0, 0.5
        file = rig.folder / "publications.toml"
        count = DISCOVERIES_AT_ONCE * WAVES
        names = towns.publish(rig.tavily, file, count, places=25, page_characters=90_000)
        settings = rig.every_service() | rig.slack.settings([rig.slack.user_id(1)])
        serve = await rig.serve(
            **settings,
            publications_file=file,
            search_model_dir=model or rig.folder / "no model",
            metrics_port=0,
            **AS_IN_THE_DOCKERFILE,
        )
        process, peaks = psutil.Process(serve.process.pid), {"own": 0.0, "both": 0.0}
        watching = asyncio.create_task(watch_memory(process, peaks))
        await touch_everything(rig)
        at_idle = await idle(rig, cards)
        await sustained(rig, cards, process, seconds, rate)
        await while_discovering(rig, cards, names, at_idle)
        watching.cancel()
        loaded = any("onnxruntime" in part.path for part in process.memory_maps())
        assert loaded == bool(model), "the search model did not load"
        report("Peak memory of serve", f"{peaks['own']:.0f} MB", "< 250 MB", peaks["own"] < 250)
        private = process.memory_full_info().uss / MB
        report("  private to it, at the end", f"{private:.0f} MB")
        report("  with its page reader", f"{peaks['both']:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    filled = "as filled by `python -m adapters.embeddings DIR`"
    parser.add_argument("model", nargs="?", type=lambda path: Path(path).resolve(), help=filled)
    parser.add_argument("--chats", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--rate", type=float, default=TAPS_A_SECOND)
    asyncio.run(main(**vars(parser.parse_args())))
