"""Runs conversations, each in its own database, with no model, a live one or a replayed one."""

import asyncio
import multiprocessing
import os
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, ExitStack
from unittest.mock import patch

from benchmarks.conversations import replay
from benchmarks.conversations.playing import Player, Result
from benchmarks.conversations.stage import staged, templates
from tests.postgres import new_database

MOST_WAITING = 40

_cpu = None
"""In a worker, the semaphore that bounds how many conversations are at work."""


def run_all(conversations, options):
    live = {}
    if options.base_url:
        live = {
            "openai_api_key": os.environ["OPENAI_API_KEY"],
            "openai_base_url": options.base_url,
            "openai_model": options.model or os.environ.get("OPENAI_MODEL"),
        }
    # A waiting conversation keeps a process, asleep, so that all their prompts come in one batch.
    workers = min(len(conversations), MOST_WAITING if options.wait else options.jobs)
    os.environ["PYTHONHASHSEED"] = "0"
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "openai"])
    with ExitStack() as stack:
        if options.replay:
            replay.prepare(options.replay)
            (options.replay / "running").touch()
            stack.callback((options.replay / "running").unlink)
        with_venues = any(each.at_house_venues for each in conversations)
        plain, house = stack.enter_context(
            templates(options.data, options.search_model, with_venues=with_venues)
        )
        pool = ProcessPoolExecutor(workers, context, _keep, [context.Semaphore(options.jobs)])
        stack.callback(pool.shutdown, cancel_futures=True)
        runs = [
            pool.submit(_run, each, house if each.at_house_venues else plain, live, options)
            for each in conversations
        ]
        return [run.result() for run in runs]


def _keep(cpu):
    global _cpu
    _cpu = cpu


def _run(conversation, template, live, options):
    result = Result(conversation.name)
    with (
        _cpu,
        new_database(template.server_url, template.database) as url,
        # Booking references reach prompts, so they must be the same in every run.
        patch("secrets.choice", random.Random(conversation.name).choice),
        asyncio.Runner(loop_factory=replay.PausableLoop) as runner,
    ):
        model = options.replay and replay.Replay(options.replay, _cpu if options.wait else None)
        try:
            runner.run(_hold(conversation, template, url, live, model, options, result))
        except Exception as error:  # One broken conversation must not lose the others' results.
            result.stopped = f"{type(error).__name__}: {error}"
    result.unplayed = sum(not turn.setup for turn in conversation.turns[len(result.played) :])
    print(f"{result.name}: {result.stopped or 'done'}", file=sys.stderr)
    return result


async def _hold(conversation, template, url, live, model, options, result):
    async with AsyncExitStack() as stack:
        settings = (await stack.enter_async_context(model)).settings if model else live
        stage = await stack.enter_async_context(
            staged(url, template.settings | settings, channel=options.channel)
        )
        if model:
            model.clock, result.prompts = stage.clock, model.prompts
        player = Player(stage, conversation)
        await player.set_up(template.staff_code)
        for turn in conversation.turns:
            if options.restart:
                await stage.restart()
            played = await player.play(turn)
            if model and model.unanswered:
                result.stopped = f"no answer to prompt {model.unanswered[0]}"
                return
            result.played.append(played)
        if not settings:
            result.tap_ms = await player.idle_tap_ms()
