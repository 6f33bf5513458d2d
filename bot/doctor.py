"""Tries each configured service as the bot would use it, and says how to mend what fails."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

import structlog

from adapters.disk import free_bytes
from adapters.postgres.health import (
    CONNECTIONS_AT_MOST,
    CONNECTIONS_AT_REST,
    connections_allowed,
    is_transaction_pooler,
    may_create_tables,
)
from adapters.postgres.schema import connect, pending
from adapters.postgres.urls import unused_options
from agent.domain.cities import city_named, home_timezone, use_publications
from agent.errors import ServiceError, SettingError, TablescoutError
from agent.text import counted, listed
from agent.values import now
from bot.database import database_name, database_url
from bot.logs import blanker
from bot.setting_faults import strays
from bot.settings import Settings

CHECK_SECONDS = 45
LOW_DISK_BYTES = 200_000_000
RETIREMENT_NOTICE = timedelta(days=90)

log = structlog.get_logger()


class CheckStatus(StrEnum):
    OK = "ok"
    OFF = "off"
    WARNING = "warn"
    FAULT = "FAIL"


@dataclass(frozen=True)
class CheckResult:
    verdict: CheckStatus
    words: str


Check = Callable[[Settings], Awaitable[CheckResult]]


async def run_check(check: Check, settings: Settings) -> CheckResult:
    seconds = max(CHECK_SECONDS, settings.openai_timeout) if check is model else CHECK_SECONDS
    try:
        async with asyncio.timeout(seconds):
            return await check(settings)
    except TimeoutError:
        words = f"no answer in {seconds:g} s; check the network, and the service's address"
    except ServiceError as error:
        words = error.cause
    except TablescoutError as error:
        words = str(error)
    except Exception as error:  # One surprise must not hide the other findings, or end `setup`.
        log.exception("check_failed")
        words = f"{type(error).__name__}: {error}"
    return CheckResult(CheckStatus.FAULT, blanker(settings.secrets())(words))


async def run_checks(settings: Settings) -> dict[str, CheckResult]:
    findings = await asyncio.gather(*(run_check(check, settings) for check in CHECKS.values()))
    return dict(zip(CHECKS, findings, strict=True))


def check_settings(settings: Settings, faults: Iterable[str]) -> list[CheckResult]:
    return [
        *(CheckResult(CheckStatus.FAULT, fault) for fault in faults),
        *(
            CheckResult(
                CheckStatus.FAULT if each.is_surely_a_slip else CheckStatus.WARNING, each.words
            )
            for each in strays(settings)
        ),
    ]


async def city(settings: Settings) -> CheckResult:
    use_publications(settings.publications_file)
    found = city_named(settings.location_city)
    timezone = home_timezone(found, settings.timezone)
    sources = ", ".join(publication.name for publication in found.publications)
    return CheckResult(CheckStatus.OK, f"{found.name} ({timezone}), from {sources}")


async def database(settings: Settings) -> CheckResult:
    with database_url(settings) as url:
        if settings.database_url and await is_transaction_pooler(url):
            raise SettingError(
                "DATABASE_URL is a pooler in transaction mode, which breaks the bot's locks and "
                "notifications; use the direct address, or session mode."
            )
        connection = await connect(url)
        try:
            version, missing = connection.get_server_version().major, await pending(connection)
            if missing and not await may_create_tables(connection):
                mend = "make it the database's owner, or grant it CREATE on the schema public"
                raise SettingError(f"DATABASE_URL: its user may not create tables; {mend}.")
            allowed = await connections_allowed(connection)
        finally:
            await connection.close()
    state = "its tables are updated at the next start" if missing else "up to date"
    words = f"Postgres {version}, {database_name(settings)}; {state}"
    if allowed < CONNECTIONS_AT_MOST:
        return CheckResult(
            CheckStatus.FAULT if allowed < CONNECTIONS_AT_REST else CheckStatus.WARNING,
            f"{words}; it allows only {counted(allowed, 'connection')}, and a busy bot opens "
            f"{CONNECTIONS_AT_MOST}: raise the limit, or choose a larger plan",
        )
    if settings.database_url:
        unused = unused_options(settings.database_url.get_secret_value())
        return CheckResult(
            CheckStatus.OK, f"{words}; not used: {listed(unused)}" if unused else words
        )
    if (free := free_bytes(settings.tablescout_home)) < LOW_DISK_BYTES:
        return CheckResult(
            CheckStatus.WARNING, f"{words}; its disk is nearly full ({free // 10**6} MB left)"
        )
    return CheckResult(CheckStatus.OK, words)


async def telegram(settings: Settings) -> CheckResult:
    if not settings.telegram_bot_token:
        return CheckResult(CheckStatus.OFF, "set TELEGRAM_BOT_TOKEN to use it")
    from adapters.telegram import TelegramChannel

    token = settings.telegram_bot_token.get_secret_value()
    async with TelegramChannel(token, settings.telegram_api_url) as channel:
        how = "by webhook" if settings.telegram_webhook_url else "by polling"
        return CheckResult(CheckStatus.OK, f"signed in as @{channel.username}, receiving {how}")


async def slack(settings: Settings) -> CheckResult:
    if not settings.slack_bot_token:
        return CheckResult(CheckStatus.OFF, "set SLACK_BOT_TOKEN and SLACK_APP_TOKEN to use it")
    from adapters.slack import SlackChannel

    app_token, secret = settings.slack_app_token, settings.slack_signing_secret
    async with SlackChannel(
        settings.slack_bot_token.get_secret_value(),
        app_token.get_secret_value() if app_token else None,
        secret.get_secret_value() if secret else None,
        settings.slack_api_url,
    ) as channel:
        if scopes := ", ".join(channel.missing_scopes):
            mend = "add them under OAuth & Permissions, then reinstall the app"
            return CheckResult(CheckStatus.FAULT, f"the app lacks these scopes: {scopes}; {mend}")
        return CheckResult(CheckStatus.OK, f"signed in as @{channel.username}")


async def sources(settings: Settings) -> CheckResult:
    if settings.tavily_api_key:
        from adapters.tavily import Tavily

        key = settings.tavily_api_key.get_secret_value()
        async with Tavily(key, settings.tavily_api_url) as tavily:
            return CheckResult(CheckStatus.OK, f"Tavily: {await tavily.check()}")
    if settings.pages_dir:
        from adapters.saved_pages import SavedPages

        count = len((await SavedPages(settings.pages_dir).load()).articles)
        if not count:
            raise SettingError("PAGES_DIR has no Markdown file whose front matter names a source.")
        return CheckResult(CheckStatus.OK, f"{counted(count, 'saved article')} in PAGES_DIR")
    return CheckResult(
        CheckStatus.OFF, "only the invented sample; set TAVILY_API_KEY for real places"
    )


async def model(settings: Settings) -> CheckResult:
    if not settings.openai_api_key:
        return CheckResult(
            CheckStatus.OFF, "rules do the reading; set OPENAI_API_KEY to add a model"
        )
    from adapters.openai import OpenAIModel

    key = settings.openai_api_key.get_secret_value()
    url, name = settings.openai_base_url, settings.openai_model
    async with OpenAIModel(key, url, name, timeout=settings.openai_timeout) as client:
        words, retires_on = await client.check(), await client.retires_on()
    if retires_on and retires_on - now().date() <= RETIREMENT_NOTICE:
        return CheckResult(
            CheckStatus.WARNING, f"{words}; choose another in OPENAI_MODEL before then"
        )
    return CheckResult(CheckStatus.OK, words)


async def sheet(settings: Settings) -> CheckResult:
    if not (key := settings.google_key()):
        return CheckResult(
            CheckStatus.OFF, "set GOOGLE_CREDENTIALS_FILE and GOOGLE_SHEET_ID to use one"
        )
    from adapters.sheets.client import GoogleSheets

    client = GoogleSheets(key, settings.google_sheets_api_url)
    return CheckResult(CheckStatus.OK, await client.check(settings.google_sheet_id))


async def search_model(settings: Settings) -> CheckResult:
    from adapters.embeddings import is_downloaded

    if is_downloaded(
        folder := settings.search_model_dir or settings.tablescout_home / "search-model"
    ):
        return CheckResult(CheckStatus.OK, f"in {folder}")
    if settings.search_model_dir:
        mend = "unset SEARCH_MODEL_DIR to have it downloaded"
        return CheckResult(CheckStatus.WARNING, f"not in {folder}, so search is by keyword; {mend}")
    return CheckResult(CheckStatus.OFF, "not downloaded yet; the bot fetches it by itself")


async def geocoder(settings: Settings) -> CheckResult:
    if not settings.geocoder_url:
        return CheckResult(CheckStatus.OFF, "set GEOCODER_URL to place addresses and landmarks")
    from adapters.openstreetmap.nominatim import Nominatim

    if await Nominatim(settings.geocoder_url, settings.user_agent()).find(settings.location_city):
        return CheckResult(CheckStatus.OK, f"it knows {settings.location_city}")
    return CheckResult(
        CheckStatus.WARNING, f"GEOCODER_URL answers, but has no {settings.location_city}"
    )


async def map_data(settings: Settings) -> CheckResult:
    if not settings.overpass_url:
        return CheckResult(CheckStatus.OFF, "set OVERPASS_URL for positions and opening hours")
    from adapters.openstreetmap.overpass import Overpass

    use_publications(settings.publications_file)
    home = city_named(settings.location_city)
    if home.centre is None:
        mend = "add its region to LOCATION_CITY, or give it a centre in PUBLICATIONS_FILE"
        return CheckResult(CheckStatus.WARNING, f"I don't know where {home.name} is; {mend}")
    server = Overpass(settings.overpass_url, settings.user_agent())
    async with server.extract(home.centre, radius_km=1) as extract:
        found = counted(len(list(extract.places)), "place")
    return CheckResult(CheckStatus.OK, f"{found} in the middle of {home.name}")


async def map_tiles(settings: Settings) -> CheckResult:
    if not settings.map_tiles_url:
        return CheckResult(CheckStatus.OFF, "set MAP_TILES_URL to get maps as pictures")
    from adapters.openstreetmap.tiles import TileServer

    await TileServer(settings.map_tiles_url, settings.user_agent()).tile(0, 0, 0)
    return CheckResult(CheckStatus.OK, "it gave a tile")


async def guest_messages(settings: Settings) -> CheckResult:
    media = [
        ("NOTIFY_EMAIL_URL", settings.notify_email_url, "guest@example.com"),
        ("NOTIFY_SMS_URL", settings.notify_sms_url, "+12025550123"),
    ]
    if not (settings.notify_email_url or settings.notify_sms_url):
        return CheckResult(
            CheckStatus.OFF, "set NOTIFY_EMAIL_URL or NOTIFY_SMS_URL to write to guests"
        )
    from adapters.apprise import Apprise

    for name, address, recipient in media:
        if address:
            Apprise(name, address.get_secret_value()).check(recipient)
    return CheckResult(CheckStatus.OK, "Apprise understands the address; nothing was sent")


CHECKS: dict[str, Check] = {
    "City": city,
    "Database": database,
    "Telegram": telegram,
    "Slack": slack,
    "Sources": sources,
    "Model": model,
    "Google Sheet": sheet,
    "Search model": search_model,
    "Map data": map_data,
    "Map tiles": map_tiles,
    "Geocoder": geocoder,
    "Guest letters": guest_messages,
}
