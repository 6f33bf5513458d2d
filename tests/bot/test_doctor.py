from contextlib import AsyncExitStack
from datetime import timedelta
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest

from agent.values import now
from bot.doctor import CHECKS, CheckStatus, run_check
from bot.settings import load_settings
from tests.postgres import OUTSIDE_SERVER
from tests.processes import run
from tests.standins.nominatim import NominatimServer
from tests.standins.openai import MODEL, OpenAI
from tests.standins.pooler import transaction_pooler
from tests.standins.sheets import ACCOUNT, Sheets
from tests.standins.slack import Slack
from tests.standins.tavily import Tavily
from tests.standins.telegram import Telegram

pytestmark = pytest.mark.slow


@pytest.fixture
async def services(overpass, tiles):
    async with AsyncExitStack() as stack:
        kinds = (Telegram, Slack, Tavily, OpenAI, Sheets, NominatimServer)
        telegram, slack, tavily, openai, sheets, geocoder = [
            await stack.enter_async_context(kind()) for kind in kinds
        ]
        geocoder.map("Washington DC", 38.9, -77.0, kind="city")
        sheet = sheets.create()
        settings = telegram.settings() | slack.settings() | tavily.settings | openai.settings
        settings |= overpass.settings | tiles.settings
        settings |= {
            "google_credentials_json": sheets.credentials,
            "google_sheets_api_url": sheets.url,
            "google_sheet_id": sheet.id,
            "geocoder_url": geocoder.url,
        }

        async def check(name, **changed):
            return await run_check(CHECKS[name], load_settings(env_file=None, **settings | changed))

        yield SimpleNamespace(
            slack=slack, tavily=tavily, openai=openai, sheet=sheet, settings=settings, check=check
        )


def assert_fault(finding, *words):
    assert finding.verdict is CheckStatus.FAULT
    assert all(each in finding.words for each in words), finding.words


async def test_every_service_gets_a_line_and_a_fault_fails_the_command(
    services, database_url, tmp_path
):
    services.openai.has_credit = False
    ended = await run(tmp_path, "doctor", database_url=database_url, **services.settings)
    lines = zip(CHECKS, ended.output.splitlines(), strict=True)
    unwell = {name: line.split()[0] for name, line in lines if not line.startswith("ok")}
    assert unwell == {"Model": "FAIL", "Search model": "warn", "Guest letters": "off"}
    assert (ended.status, ended.errors) == (1, "")


@pytest.mark.parametrize(
    ("name", "setting", "wrong"),
    [
        ("Telegram", "telegram_bot_token", "1:mistyped"),
        ("Slack", "slack_bot_token", "xoxb-mistyped"),
        ("Slack", "slack_app_token", "xapp-mistyped"),
        ("Sources", "tavily_api_key", "tvly-mistyped"),
        ("Model", "openai_api_key", "sk-mistyped"),
        ("Model", "openai_model", "no-such-model"),
        ("Model", "openai_model", "gpt-5-mini"),
        ("Guest letters", "notify_email_url", "mistyped://x"),
    ],
)
async def test_a_wrong_setting_is_named_and_not_repeated(services, name, setting, wrong):
    finding = await services.check(name, **{setting: wrong})
    assert_fault(finding, setting.upper())
    assert "mistyped" not in finding.words


async def test_a_missing_slack_scope_is_named(services):
    services.slack.scopes.remove("chat:write")
    assert_fault(await services.check("Slack"), "chat:write", "reinstall")


@pytest.mark.parametrize("access", [None, "viewer"])
async def test_a_sheet_that_cannot_be_edited_says_whom_to_share_it_with(services, access):
    services.sheet.access = access
    assert_fault(await services.check("Google Sheet"), ACCOUNT, "Editor")


async def test_no_credit_is_a_fault(services):
    services.tavily.credit_limit, services.openai.has_credit = 0, False
    assert_fault(await services.check("Sources"), "credit")
    assert_fault(await services.check("Model"), "credit")


@pytest.mark.parametrize(("days", "verdict"), [(30, CheckStatus.WARNING), (400, CheckStatus.OK)])
async def test_a_model_about_to_retire_is_a_warning(services, days, verdict):
    services.openai.models[MODEL] = f"{now() + timedelta(days):%F}"
    assert (await services.check("Model")).verdict is verdict


async def test_a_database_user_who_may_not_create_tables_is_a_fault(services, blank_database_url):
    address = urlsplit(blank_database_url)
    query = "&".join(filter(None, [address.query, "options=-c%20role%3Dpg_monitor"]))
    onlooker = address._replace(query=query).geturl()
    assert (
        await services.check("Database", database_url=blank_database_url)
    ).verdict is CheckStatus.OK
    assert_fault(await services.check("Database", database_url=onlooker), "CREATE")


async def test_an_unforeseen_error_is_a_finding_without_the_key():
    async def check(settings):
        raise LookupError(settings.tavily_api_key.get_secret_value())

    finding = await run_check(check, load_settings(env_file=None, tavily_api_key="hunter2"))
    assert_fault(finding, "LookupError")
    assert "hunter2" not in finding.words


@pytest.mark.parametrize(
    ("name", "call", "trouble", "words"),
    [("Map data", "query", 504, "504"), ("Map tiles", "tile", 200, "MAP_TILES_URL")],
)
async def test_a_map_server_that_answers_wrongly_is_a_fault(
    services, overpass, tiles, name, call, trouble, words
):
    for server in (overpass, tiles):
        server.fail(call, trouble)
    assert_fault(await services.check(name), words)


async def database_at(url):
    return await run_check(CHECKS["Database"], load_settings(env_file=None, database_url=url))


@pytest.mark.skipif(bool(OUTSIDE_SERVER), reason="the stand-in knows no passwords")
async def test_a_transaction_pooler_is_a_fault(database_url):
    async with transaction_pooler(database_url) as pooled:
        assert_fault(await database_at(pooled), "transaction mode", "direct")


@pytest.mark.parametrize(
    ("limit", "verdict"), [(5, CheckStatus.FAULT), (20, CheckStatus.WARNING), (40, CheckStatus.OK)]
)
async def test_too_few_connections_are_counted(database_url, limit, verdict):
    with psycopg.connect(database_url, autocommit=True) as db:
        db.execute(f"ALTER DATABASE {db.info.dbname} CONNECTION LIMIT {limit}")
    finding = await database_at(database_url)
    assert finding.verdict is verdict
    assert (f"only {limit} connections" in finding.words) == (verdict is not CheckStatus.OK)


async def test_misspelt_and_swapped_settings_are_named_and_the_rest_still_tried(
    database_url, tmp_path
):
    lines = "TELEGRAM_TOKEN=1:hunter2", "ACESS=open", "", "hunter2", "COLOUR=red", "PORT=80"
    (tmp_path / ".env").write_text("\n".join(lines))
    swapped = {"slack_bot_token": "xapp-hunter2", "slack_app_token": "xoxb-hunter2"}
    ended = await run(
        tmp_path, "doctor", tavily_key="hunter2", database_url=database_url, **swapped
    )
    found = [" ".join(line.split()) for line in ended.output.splitlines()]
    assert found[0].startswith("FAIL Settings SLACK_BOT_TOKEN and SLACK_APP_TOKEN look swapped")
    assert found[1:6] == [
        "warn Settings TAVILY_KEY is no setting; did you mean TAVILY_API_KEY?",
        "FAIL Settings TELEGRAM_TOKEN in .env is no setting; did you mean TELEGRAM_BOT_TOKEN?",
        "FAIL Settings ACESS in .env is no setting; did you mean ACCESS?",
        "FAIL Settings line 4 of .env is not NAME=value",
        "warn Settings COLOUR in .env is no setting",
    ]
    assert found[7].startswith("ok Database")
    assert ended.status == 1 and "hunter2" not in ended.output + ended.errors
