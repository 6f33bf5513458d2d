import asyncio
import json
import signal
import socket

import aiohttp
import asyncpg
import psutil
import pytest

from adapters.telegram.intake import FAILURES_TO_REPORT
from tests.harness import eventually
from tests.processes import Serve, run
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

WAITING_FOR_PEOPLE = "SELECT true FROM pg_locks WHERE relation = 'people'::regclass AND NOT granted"

pytestmark = pytest.mark.slow


@pytest.fixture
async def telegram():
    async with Telegram() as running:
        yield running


@pytest.fixture
def settings(telegram, database_url):
    return {**telegram.settings([telegram.user_id(1)]), "database_url": database_url}


async def is_answered(telegram):
    user = telegram.user_id(1)
    before = len(telegram.shown(user))
    await telegram.say("/help", user=user)
    return await telegram.until(lambda: telegram.shown(user)[before:], seconds=60)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def test_health_is_public_and_metrics_are_not(telegram, settings, tmp_path):
    async with Serve(tmp_path, metrics_port=0, **settings) as serve:
        await is_answered(telegram)
        await serve.logs("event_handled")
        status, health = await serve.get("/healthz")
        assert status == 200
        assert json.loads(health) == {"database": "ok", "workers": "ok", "telegram": "ok"}
        assert (await serve.get("/metrics"))[0] == 404
        _, metrics = await serve.get("/metrics", "metrics_port")
        assert 'tablescout_reply_seconds_count{channel="telegram",kind="message"} 1.0' in metrics

        telegram.fail("getUpdates", 500, times=1000)
        await is_answered(telegram)
        await eventually(lambda: len(serve.logged("telegram_poll_failed")) >= FAILURES_TO_REPORT)
        status, health = await serve.get("/healthz")
        assert (status, json.loads(health)["telegram"]) == (503, "down")
        assert (await serve.get("/readyz"))[0] == 503
        assert telegram.token.partition(":")[2] not in serve.log


async def test_one_channel_down_is_unhealthy_but_ready_for_the_other(telegram, settings, tmp_path):
    telegram.fail("getUpdates", 500, times=1000)
    async with Slack() as slack:
        user = slack.user_id(1)
        async with Serve(tmp_path, **settings, **slack.settings([user])) as serve:
            await eventually(
                lambda: len(serve.logged("telegram_poll_failed")) >= FAILURES_TO_REPORT
            )
            await slack.say("/help", user=user)
            await eventually(lambda: slack.shown(slack.private_room(user)))
            assert (await serve.get("/healthz"))[0] == 503
            assert (await serve.get("/readyz"))[0] == 200
            assert await serve.end() == 0


async def test_one_process_polls_and_the_other_takes_over(telegram, settings, tmp_path):
    async with Serve(tmp_path, "first", **settings) as first:
        await first.logs("duty_taken")
        async with Serve(tmp_path, "second", **settings) as second:
            await is_answered(telegram)
            assert not second.logged("event_received")
            assert await first.end() == 0
            await is_answered(telegram)
            assert second.logged("event_received")


async def test_sigterm_lets_the_job_in_hand_finish_and_reply(telegram, settings, tmp_path):
    user, db = telegram.user_id(1), await asyncpg.connect(settings["database_url"])
    async with Serve(tmp_path, **settings) as serve:
        async with db.transaction():
            await db.execute("LOCK TABLE people")
            await telegram.say("/help", user=user)
            await eventually(lambda: db.fetchval(WAITING_FOR_PEOPLE))
            serve.process.terminate()
            await serve.logs("draining")
        assert await serve.exited() == 0
    await db.close()
    assert len(telegram.shown(user)) == 1


async def test_a_second_signal_ends_the_drain_at_once(telegram, settings, tmp_path):
    db = await asyncpg.connect(settings["database_url"])
    async with Serve(tmp_path, **settings) as serve, db.transaction():
        await db.execute("LOCK TABLE people")
        await telegram.say("/help", user=telegram.user_id(1))
        await eventually(lambda: db.fetchval(WAITING_FOR_PEOPLE))
        serve.process.send_signal(signal.SIGINT)
        await serve.logs("draining")
        assert await serve.end() == -signal.SIGTERM
    await db.close()


async def test_a_revoked_token_ends_the_process_with_one_line(telegram, settings, tmp_path):
    async with Serve(tmp_path, **settings) as serve:
        await is_answered(telegram)
        telegram.token = "1:another"
        await telegram.say("wakes the poll", user=telegram.user_id(1))
        assert await serve.exited() == 1
        assert serve.log.splitlines()[-1].startswith("tablescout: TELEGRAM_BOT_TOKEN was refused")


async def test_a_webhook_is_served_and_checks_its_secret(telegram, settings, tmp_path):
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    async with Serve(tmp_path, port=port, telegram_webhook_url=address, **settings):
        await is_answered(telegram)
        assert not telegram.called("getUpdates")
        async with aiohttp.request("POST", telegram.webhook["url"], json={"update_id": 1}) as sent:
            assert sent.status == 403


async def test_a_port_in_use_is_named(settings, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ended = await run(tmp_path, "serve", port=taken.getsockname()[1], **settings)
    assert ended.status == 1
    assert ended.errors.splitlines()[-1].startswith("tablescout: PORT: cannot listen")


async def test_a_killed_embedded_postgres_is_brought_back_and_then_stopped(telegram, tmp_path):
    pid_file = tmp_path / "home/postgres/data/postmaster.pid"
    async with Serve(tmp_path, **telegram.settings([telegram.user_id(1)])) as serve:
        await is_answered(telegram)
        server = psutil.Process(int(pid_file.read_text().split()[0]))
        server.send_signal(signal.SIGQUIT)
        await asyncio.to_thread(server.wait)
        await is_answered(telegram)
        assert await serve.end() == 0
    assert not pid_file.exists()
