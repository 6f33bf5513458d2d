import re
import tomllib

import psycopg
import pytest

from agent.chat.outbox_sender import DRAIN_SECONDS as REPLY_SECONDS
from bot.settings import Settings, load_settings
from bot.wiring import DRAIN_SECONDS
from tests.processes import ROOT, run

pytestmark = pytest.mark.slow


async def test_a_list_and_its_open_cards_move_from_embedded_to_outside(
    blank_database_url, tmp_path
):
    outside = {"database_url": blank_database_url}
    await run(tmp_path, "chat", typed="find new restaurants\nadd 1\n")

    assert (await run(tmp_path, "backup", "move.zip")).output.startswith("Saved")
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
