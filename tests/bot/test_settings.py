import re
import tomllib
from pathlib import Path

import pytest

from agent.errors import SettingError
from bot.settings import PUBLIC_MAP_SERVERS, Settings, load_settings

ROOT = Path(__file__).parents[2]


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def from_file(text, encoding="utf-8", **overrides):
        (tmp_path / ".env").write_text(text, encoding=encoding)
        return load_settings(env_file=tmp_path / ".env", **overrides)

    return from_file


def test_an_override_beats_the_environment_which_beats_the_file(load, monkeypatch):
    monkeypatch.setenv("PORT", "2")
    assert load("PORT=1").port == 2
    assert load("PORT=1", port=3).port == 3
    assert load("PORT=1", port=None).port == 2


def test_an_empty_value_is_unset(load):
    assert load('PORT=\nTAVILY_API_KEY="  "\nPAGES_DIR=') == load("")


def test_a_file_as_people_type_it(load):
    settings = load(
        "ACCESS=Open\r\nexport TELEGRAM_ALLOWED_USERS = 12, 34 ,\r\ntimezone=america/new york\r\n"
        "GOOGLE_SHEET_ID=https://docs.google.com/spreadsheets/d/abc-123/edit#gid=0\r\n"
        "GOOGLE_CREDENTIALS_JSON={}\r\nTAVILY_API_URL=http://127.0.0.1:1/\r\nUNRELATED=1",
        encoding="utf-8-sig",
    )
    assert (settings.access, settings.timezone) == ("open", "America/New_York")
    assert settings.telegram_allowed_users == {"12", "34"}
    assert (settings.google_sheet_id, settings.tavily_api_url) == ("abc-123", "http://127.0.0.1:1")


@pytest.mark.parametrize(
    "line",
    [
        "PORT=eighty",
        "PORT=70000",
        "ACCESS=everyone",
        "TIMEZONE=Mars/Olympus",
        "PAGES_DIR=no/such/folder",
        "DATABASE_URL=mysql://me:hunter22@host/db",
        "TELEGRAM_BOT_TOKEN=hunter22",
        "TELEGRAM_ALLOWED_USERS=@someone",
        "TELEGRAM_WEBHOOK_URL=https://bot.example",
        "TELEGRAM_API_URL=localhost:8081",
        "SLACK_BOT_TOKEN=xoxb-hunter22",
        "SLACK_APP_TOKEN=xapp-hunter22",
        "TAVILY_API_KEY=tvly-hunter22…",
        "GOOGLE_SHEET_ID=abc",
        "DISCOVERY_MAX_AGE_DAYS=0",
        "METRICS_PORT=8080",
    ],
)
def test_a_wrong_setting_is_one_line_that_names_it_and_no_secret(load, line):
    with pytest.raises(SettingError) as refusal:
        load(line)
    assert re.fullmatch(rf"{line.partition('=')[0]}\b.+\.", str(refusal.value))
    assert "hunter22" not in str(refusal.value)


def test_the_example_file_lists_every_setting_with_its_default(load):
    example = re.sub(r"(?m)^#(?=[A-Z])", "", (ROOT / ".env.example").read_text())
    listed = set(re.findall(r"(?m)^(\w+)=", example))
    assert listed == {name.upper() for name in Settings.model_fields}
    the_map = "\n".join(f"{name}={url}" for name, url in PUBLIC_MAP_SERVERS.items())
    assert load(example) == load(the_map)


def test_the_deployment_ships_with_the_map_on():
    deployed = tomllib.loads((ROOT / "fly.toml").read_text())["env"]
    assert deployed.items() >= PUBLIC_MAP_SERVERS.items()


def test_each_installation_has_its_own_user_agent_which_no_password_changes(load):
    one, again, other = (
        load(f"DATABASE_URL=postgresql://me:{rest}").user_agent()
        for rest in ("old@db/one", "new@db/one", "old@db/other")
    )
    assert one == again != other
