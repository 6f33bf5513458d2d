import asyncio
import errno
import os
import pty
import re
import tomllib

import psycopg
import pytest

from adapters import disk
from adapters.postgres.embedded import embedded_postgres
from agent.chat.outbox_sender import DRAIN_SECONDS as REPLY_SECONDS
from agent.errors import DatabaseFault
from bot.settings import Settings, load_settings
from bot.wiring import DRAIN_SECONDS
from tests.harness import eventually
from tests.processes import CHECKOUT, ROOT, environment, run
from tests.standins.telegram import Telegram

pytestmark = pytest.mark.slow


async def test_a_list_and_its_open_cards_move_from_embedded_to_outside(
    blank_database_url, tmp_path
):
    hosted = "channel_binding=prefer&connect_timeout=10&pgbouncer=true"
    joint = "&" if "?" in blank_database_url else "?"
    outside = {"database_url": blank_database_url + joint + hosted}
    await run(tmp_path, "chat", typed="find new restaurants\nadd 1\n")

    saved = await run(tmp_path, "backup", "move.zip")
    assert saved.output.endswith(f"from the embedded database in {tmp_path / 'home'}.\n")
    assert (await run(tmp_path, "restore", "move.zip", **outside)).output.startswith("Restored")

    chat = await run(tmp_path, "chat", typed="add 2\n", **outside)
    assert "Added by" in chat.output
    with psycopg.connect(blank_database_url) as db:
        assert db.execute("SELECT count(*) FROM entries").fetchone() == (2,)


async def test_migrate_says_what_it_applied(blank_database_url, tmp_path):
    ended = await run(tmp_path, "migrate", database_url=blank_database_url)
    assert ended.status == 0
    assert "0001_spine" in ended.output


def test_fly_waits_for_the_drain_and_looks_at_the_right_ports():
    fly = tomllib.loads((ROOT / "fly.toml").read_text())
    settings = load_settings(env_file=None, **{k.lower(): v for k, v in fly["env"].items()})
    assert int(fly["kill_timeout"].rstrip("s")) > max(DRAIN_SECONDS.values()) + REPLY_SECONDS
    assert fly["http_service"]["internal_port"] == settings.port
    assert fly["metrics"]["port"] == settings.metrics_port


def test_every_setting_is_documented():
    documented = set(re.findall(r"`([A-Z_]+)`", (ROOT / "docs/settings.md").read_text()))
    assert documented == {name.upper() for name in Settings.model_fields}


async def test_the_version_and_short_help(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert (await run(tmp_path, "--version")).output == f"tablescout {version}\n"
    assert "--replace" in (await run(tmp_path, "backup", "-h")).output


async def test_on_a_terminal_serve_says_that_it_is_ready_and_how_to_get_in(database_url, tmp_path):
    screen, terminal = pty.openpty()
    shown = bytearray()
    asyncio.get_running_loop().add_reader(screen, lambda: shown.extend(os.read(screen, 4096)))
    async with Telegram() as telegram:
        settings = environment(tmp_path, telegram.settings() | {"database_url": database_url})
        process = await asyncio.create_subprocess_exec(
            *CHECKOUT, "serve", cwd=tmp_path, env=settings, stderr=terminal
        )
        try:
            link = await eventually(lambda: re.search(r"\?start=(\S+)\s", shown.decode()))
            await telegram.say(f"/start {link[1]}", user=(ana := telegram.user_id(1)))
            await eventually(lambda: telegram.shown(ana))
        finally:
            process.terminate()
            await process.wait()
            asyncio.get_running_loop().remove_reader(screen)
            os.close(screen)
            os.close(terminal)
    assert "ready, as @TableScoutBot on Telegram" in shown.decode()
    assert "Washington DC" in shown.decode() and "{" not in shown.decode()
    with psycopg.connect(database_url) as db:
        assert db.execute("SELECT is_owner FROM members").fetchall() == [(True,)]


async def test_invite_prints_a_link_that_makes_an_owner(
    stranger, bot, platform, database_url, tmp_path
):
    without_a_channel = await run(tmp_path, "invite", database_url=database_url)
    assert without_a_channel.status and "TELEGRAM_BOT_TOKEN" in without_a_channel.errors

    ended = await run(tmp_path, "invite", database_url=database_url, **platform.settings())
    code = re.search(r"https://t\.me/TableScoutBot\?start=(\S+)", ended.output)[1]
    await stranger.say(f"/start {code}")

    async with bot.transaction() as tx:
        members = await tx.lists.members((await tx.lists.home()).id)
    assert [(each.person.name, each.is_owner) for each in members] == [("Cy", True)]


async def test_a_message_names_a_command_as_the_operator_can_type_it(database_url, tmp_path):
    settings = {"database_url": database_url, "tablescout_started_as": "scripts/start"}
    ended = await run(tmp_path, "venues", "list", **settings)
    assert "`scripts/start venues import FILE`" in ended.output


@pytest.mark.skipif(
    not os.access("/dev/full", os.W_OK), reason="needs a device that is always full"
)
async def test_output_to_a_full_disk_is_one_line(database_url, tmp_path):
    to_full_disk = ("sh", "-c", '"$@" > /dev/full', "sh", *CHECKOUT)
    ended = await run(tmp_path, "migrate", program=to_full_disk, database_url=database_url)
    assert (ended.status, ended.errors) == (1, f"tablescout: {disk.DiskFull()}\n")


def test_a_full_disk_is_found_behind_whatever_it_caused():
    wrapped = DatabaseFault("lost")
    wrapped.__cause__ = psycopg.errors.DiskFull()
    assert "the database is full" in str(disk.full_disk_behind(ExceptionGroup("", [wrapped])))
    assert "a.csv is full" in str(disk.full_disk_behind(OSError(errno.EDQUOT, "", "a.csv")))
    other = OSError(errno.EACCES, "")
    other.__context__ = ExceptionGroup("", [other])
    assert disk.full_disk_behind(other) is None


def test_a_lost_embedded_database_on_a_full_disk_is_put_down_to_that(postgres_home, monkeypatch):
    monkeypatch.setattr(disk, "free_bytes", lambda _: 0)
    with pytest.raises(disk.DiskFull), embedded_postgres(postgres_home, durable=False):
        raise DatabaseFault("connection was closed")
