"""The services that capabilities use, built from the settings. `Parts.shared` builds each once."""

from collections.abc import Awaitable, Callable
from functools import partial

from pydantic import SecretStr

from adapters.apprise import Apprise
from adapters.embeddings import MiniLM
from adapters.page_reader import ProcessReader
from adapters.postgres.rate_limit import turn_at
from adapters.saved_pages import SavedPages
from agent.catalogue.call_cache import CallCache
from agent.catalogue.geocoding import CachedGeocoder
from agent.catalogue.lookup import Lookups
from agent.catalogue.page_sources import SAMPLE_FOLDER, WebSearch
from agent.discovery import wording
from agent.discovery.page_reader import InlineReader
from agent.discovery.steps import Limits, Steps
from agent.maps.tiles import CachedTiles
from agent.search.finder import Finder
from agent.search.index import Index
from agent.sheets.spreadsheets import Spreadsheets
from agent.sheets.sync import SheetSync
from agent.venues.guest_notifications import Medium, Messenger
from bot.parts import Parts, city_maps, quotas
from bot.settings import Settings


async def web_search(parts: Parts) -> WebSearch | None:
    if not (key := parts.settings.tavily_api_key):
        return None
    from adapters.tavily import Tavily

    tavily = Tavily(key.get_secret_value(), parts.settings.tavily_api_url)
    return await parts.exits.enter_async_context(tavily)


async def lookups(parts: Parts) -> Lookups | None:
    store, web = parts.store, await parts.shared(web_search)
    return Lookups(store, web, CallCache(store), await parts.shared(quotas)) if web else None


async def discovery_steps(parts: Parts) -> Steps:
    settings, web = parts.settings, await parts.shared(web_search)
    is_sample = not (web or settings.pages_dir)
    if not is_sample:
        async with parts.store.transaction() as tx:
            await tx.catalogue.drop_sample()

    return Steps(
        store=parts.store,
        web=web,
        folder=SavedPages(settings.pages_dir or SAMPLE_FOLDER),
        is_sample=is_sample,
        reader=InlineReader() if is_sample else ProcessReader(),
        quotas=await parts.shared(quotas),
        limits=Limits(
            settings.discovery_max_age_days, settings.city_radius_km, settings.openai_concurrency
        ),
        catch_up=await parts.shared(sheet_catch_up),
        city_maps=await parts.shared(city_maps),
    )


def discovery_notices(settings: Settings) -> list[str]:
    folder = settings.pages_dir
    if settings.tavily_api_key:
        sources = [wording.IGNORES_THE_FOLDER] if folder else []
    else:
        sources = [wording.reads_the_folder(folder) if folder else wording.READS_THE_SAMPLE]
    return sources if settings.openai_api_key else [*sources, wording.HAS_NO_MODEL]


async def embedding_model(parts: Parts) -> MiniLM:
    settings = parts.settings
    return MiniLM(settings.search_model_dir or settings.tablescout_home / "search-model")


async def geocoder(parts: Parts) -> CachedGeocoder | None:
    if not parts.settings.geocoder_url:
        return None
    from adapters.openstreetmap.nominatim import Nominatim

    server = Nominatim(
        parts.settings.geocoder_url,
        parts.settings.user_agent(),
        partial(turn_at, parts.pool, "geocoder"),
    )
    return CachedGeocoder(parts.store, server, await parts.shared(quotas))


async def finder(parts: Parts) -> Finder:
    embedder, maps = await parts.shared(embedding_model), await parts.shared(geocoder)
    return Finder(parts.store, Index(parts.store, embedder), embedder, maps)


async def spreadsheets(parts: Parts) -> Spreadsheets | None:
    settings = parts.settings
    if (key := settings.google_key()) is None:
        return None
    from adapters.sheets.client import GoogleSheets

    return GoogleSheets(key, settings.google_sheets_api_url)


async def sheet_sync(parts: Parts) -> SheetSync | None:
    google = await parts.shared(spreadsheets)
    return SheetSync(parts.store, google, parts.settings.google_sheet_name) if google else None


async def sheet_catch_up(parts: Parts) -> Callable[[int], Awaitable[None]]:
    """Brings a list's latest sheet edits in, for a discovery that is about to compare."""
    sync = await parts.shared(sheet_sync)

    async def catch_up(list_id: int) -> None:
        if sync:
            await sync.catch_up(list_id)

    return catch_up


async def map_tiles(parts: Parts) -> CachedTiles | None:
    if not (template := parts.settings.map_tiles_url):
        return None
    from adapters.openstreetmap.tiles import TileServer

    server = TileServer(template, parts.settings.user_agent())
    return CachedTiles(parts.store, server, await parts.shared(quotas))


def guest_messengers(settings: Settings) -> dict[Medium, Messenger]:
    media: list[tuple[Medium, str, SecretStr | None, str]] = [
        ("email", "NOTIFY_EMAIL_URL", settings.notify_email_url, "guest@example.org"),
        ("phone", "NOTIFY_SMS_URL", settings.notify_sms_url, "+12025550100"),
    ]
    messengers: dict[Medium, Messenger] = {}
    for medium, setting, url, some_guest in media:
        if url:
            messengers[medium] = apprise = Apprise(setting, url.get_secret_value())
            apprise.check(some_guest)
    return messengers
