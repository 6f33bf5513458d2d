"""What goes wrong in the fault run. A round holds every kind of fault, in a seeded order."""

import asyncio
import random
import signal
import time
from collections import Counter
from mmap import ACCESS_READ, mmap

from adapters.postgres.embedded import Server
from adapters.postgres.workers import STALLED_SECONDS
from tests.harness import PATIENCE_SECONDS, eventually

FREEZE_SECONDS = STALLED_SECONDS + 3


class Saboteur:
    def __init__(self, rig, processes, rng: random.Random, *, slow_faults: bool) -> None:
        self._rig, self._processes, self._rng = rig, processes, rng
        self._slow_faults = slow_faults
        self.done = Counter()
        self.takeovers: list[float] = []
        """The seconds from each poller's end to its successor's start."""

    async def strike_processes(self) -> None:
        """One round."""
        faults = [self._kill_the_poller, self._freeze_the_poller, self._crash_postgres]
        faults += [self._drop_slacks_sockets]
        faults += [self._kill_one, self._redeploy_one] if self._slow_faults else []
        for fault in self._rng.sample(faults, len(faults)):
            await asyncio.sleep(self._rng.uniform(1, 4))
            await fault()
            self.done[fault.__name__.strip("_").replace("_", " ")] += 1

    async def strike_services(self, rng: random.Random) -> None:
        """Until cancelled. A time-out costs its caller up to 50 s, so a short run cuts the line."""
        rig = self._rig
        silence = "timeout" if self._slow_faults else "disconnect"
        targets = [
            (rig.tavily, "*"),
            (rig.openai, "*"),
            (rig.sheets, "*"),
            (rig.sheets, "written"),
            (rig.geocoder, "*"),
        ]
        targets += [
            (rig.telegram, call) for call in ("sendMessage", "editMessageText", "getUpdates")
        ]
        faults = [(*target, trouble) for target in targets for trouble in (429, 500, silence)]
        while True:
            for service, call, trouble in rng.sample(faults, len(faults)):
                service.fail(call, trouble)
                await self._redeliver(rng)
                await asyncio.sleep(rng.uniform(0.5, 6 if self._slow_faults else 1.5))

    async def _redeliver(self, rng: random.Random) -> None:
        """Only what was delivered before: Telegram never hands over a new update out of turn."""
        waiting = {str(update["update_id"]) for update in self._rig.telegram.unconfirmed}
        recent = [key for key in self._rig.telegram.updates if key not in waiting][-20:]
        for key in rng.sample(recent, min(2, len(recent))):
            await self._rig.telegram.redeliver(key)
            self.done["redeliver an update"] += 1

    async def _kill_the_poller(self) -> None:
        poller = await self._poller()
        await self._until_taken_over(poller, signal.SIGKILL)
        await poller.start()

    async def _freeze_the_poller(self) -> None:
        poller = await self._poller()
        frozen = asyncio.sleep(FREEZE_SECONDS)
        await asyncio.gather(frozen, self._until_taken_over(poller, signal.SIGSTOP))
        poller.process.send_signal(signal.SIGCONT)

    async def _drop_slacks_sockets(self) -> None:
        """Each process's first try to come back fails too."""
        slack = self._rig.slack
        slack.fail("socket", 503, times=len(self._processes))
        await slack.drop_sockets()
        await slack.until(lambda: len(slack.sockets) == len(self._processes), PATIENCE_SECONDS)

    async def _kill_one(self) -> None:
        victim = self._rng.choice(self._processes)
        await victim.end(signal.SIGKILL)
        await victim.start()

    async def _redeploy_one(self) -> None:
        leaving = self._rng.choice(self._processes)
        assert await leaving.end(signal.SIGTERM) == 0, leaving.log
        await leaving.start()

    async def _crash_postgres(self) -> None:
        server = Server(self._rig.home)
        await asyncio.to_thread(server.stop, signal.SIGQUIT)
        await asyncio.sleep(self._rng.uniform(1, 12 if self._slow_faults else 2))
        await asyncio.to_thread(server.revive)

    async def _poller(self):
        await eventually(lambda: sum(map(_is_polling, self._processes)) == 1)
        return next(filter(_is_polling, self._processes))

    async def _until_taken_over(self, poller, how: signal.Signals) -> None:
        started = time.monotonic()
        poller.process.send_signal(how)
        heirs = [each for each in self._processes if each is not poller]
        await eventually(lambda: any(map(_is_polling, heirs)))
        self.takeovers.append(time.monotonic() - started)


def _is_polling(process) -> bool:
    with process.log_file.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as log:
        ended = max(log.rfind(b'"duty_lost"', process.start_of_log), process.start_of_log)
        return log.find(b'"duty_taken"', ended) >= 0
