import re

import pytest
from dotenv import dotenv_values

from tests.harness import Chat
from tests.processes import run
from tests.standins.openai import MODEL, OpenAI

pytestmark = pytest.mark.slow


@pytest.mark.channels("telegram")
async def test_setup_checks_each_key_and_its_link_admits_one_owner(
    bot, platform, stranger, database_url, tmp_path
):
    env_file = tmp_path / ".env"
    env_file.write_text("# Mine\nLOOKUP_CREDITS=5\n")
    city, database = ["New York", ""], [database_url]
    telegram, the_rest = ["1:mistyped", "y", f" {platform.token} "], [""] * 4
    typed = "\n".join([*city, *database, *telegram, *the_rest, ""])

    ended = await run(tmp_path, "setup", typed=typed, telegram_api_url=platform.url)

    assert ended.status == 0, ended.errors
    assert "TELEGRAM_BOT_TOKEN was refused" in ended.output
    assert dotenv_values(env_file) == {
        "LOOKUP_CREDITS": "5",
        "LOCATION_CITY": "New York",
        "DATABASE_URL": database_url,
        "TELEGRAM_BOT_TOKEN": platform.token,
    }
    assert env_file.stat().st_mode & 0o077 == 0
    code = re.search(r"https://t\.me/TableScoutBot\?start=(\S+)", ended.output)[1]
    latecomer = Chat(bot, platform, platform.user_id(4), "Di")
    for each in (stranger, latecomer):
        await each.say(f"/start {code}")
    async with bot.transaction() as tx:
        members = await tx.lists.members((await tx.lists.home()).id)
    assert [(each.person.name, each.is_owner) for each in members] == [("Cy", True)]


async def test_one_yes_turns_on_whichever_map_servers_are_unset(database_url, tmp_path):
    env_file = tmp_path / ".env"
    env_file.write_text("GEOCODER_URL=http://127.0.0.1:1\n")

    ended = await run(tmp_path, "setup", typed="\n".join(["", "", database_url, *[""] * 5, "y\n"]))

    saved = dotenv_values(env_file)
    assert ended.status == 0, ended.errors
    assert saved["GEOCODER_URL"] == "http://127.0.0.1:1"
    assert saved["MAP_TILES_URL"] == "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
    assert saved["OVERPASS_URL"].endswith("/api/interpreter")


async def test_a_broken_file_is_mended_and_a_good_key_outlives_a_retry(database_url, tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=oops\nACCESS=everyone\n")
    async with OpenAI() as openai:
        model = [openai.key, "no-such-model", "y", "", MODEL]
        typed = "\n".join(["", "", database_url, "-", "", "", *model, "", "n", "open", ""])
        ended = await run(
            tmp_path,
            "setup",
            typed=typed,
            openai_base_url=f"{openai.url}/v1",
            tablescout_started_as="scripts/start",
        )

    assert ended.status == 0, ended.errors
    assert dotenv_values(tmp_path / ".env") == {
        "TELEGRAM_BOT_TOKEN": "",
        "ACCESS": "open",
        "DATABASE_URL": database_url,
        "OPENAI_API_KEY": openai.key,
        "OPENAI_MODEL": MODEL,
    }
    assert ended.output.endswith("Run `scripts/start chat` to talk to the bot here.\n")
