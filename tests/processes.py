"""The `tablescout` command as a real process, with only the settings that it is given."""

import asyncio
import json
import os
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

import aiohttp

from bot.settings import Settings

ROOT = Path(__file__).parents[1]
CHECKOUT = (sys.executable, "-m", "bot")
PATIENCE_SECONDS = 120


def environment(folder, settings):
    inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    local = {
        "pythonpath": ROOT,
        "tablescout_home": folder / "home",
        "search_model_dir": folder / "no model",
        "listen_host": "127.0.0.1",
        "port": 0,
    }
    given = {**local, **settings}
    return inherited | {name.upper(): str(v) for name, v in given.items() if v is not None}


@dataclass(frozen=True)
class Finished:
    status: int
    output: str
    errors: str


async def run(folder, *arguments, typed="", program=CHECKOUT, **settings):
    """Run a command to its end, in `folder`."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(
        *program, *arguments, cwd=folder, env=environment(folder, settings), **pipes
    )
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            output, errors = await process.communicate(typed.encode())
    finally:
        if process.returncode is None:
            process.kill()
    return Finished(process.returncode, output.decode(), errors.decode())


class Serve:
    """`async with Serve(folder, **settings) as serve` returns once it is serving."""

    def __init__(self, folder, name="serve", **settings):
        self._folder, self._settings = folder, settings
        self.log_file = folder / f"{name}.log"

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.end(signal.SIGKILL)
            raise
        return self

    async def __aexit__(self, *_):
        await self.end()

    async def start(self):
        with self.log_file.open("ab") as log:
            self.start_of_log = log.tell()
            self.process = await asyncio.create_subprocess_exec(
                *CHECKOUT,
                "serve",
                cwd=self._folder,
                env=environment(self._folder, self._settings),
                stdin=asyncio.subprocess.DEVNULL,
                stderr=log,
            )
        self.serving = await self.logs("serving")

    async def end(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
            self.process.send_signal(signal.SIGCONT)
        return await self.exited()

    async def exited(self):
        try:
            return await asyncio.wait_for(self.process.wait(), PATIENCE_SECONDS)
        except TimeoutError:
            self.process.kill()
            raise

    @property
    def log(self):
        """What it has written since it last started."""
        return self.log_file.read_bytes()[self.start_of_log :].decode()

    def logged(self, event):
        marker = f'"event": "{event}"'
        return [json.loads(line)["data"] for line in self.log.split("\n")[:-1] if marker in line]

    async def logs(self, event):
        """Wait for an event, and give its data."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := self.logged(event)):
                assert self.process.returncode is None, self.log
                await asyncio.sleep(0.05)
        return found[0]

    async def get(self, path, port="port"):
        address = f"http://127.0.0.1:{self.serving[port]}{path}"
        async with aiohttp.request("GET", address) as response:
            return response.status, await response.text()
