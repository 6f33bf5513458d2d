"""Wires discovery to the web or a folder, and to the weekly scout."""

from adapters.page_reader import ProcessReader
from adapters.saved_pages import SavedPages
from agent.catalogue.call_cache import CallCache
from agent.catalogue.lookup import Lookups
from agent.catalogue.saved_pages import SAMPLE_FOLDER
from agent.catalogue.web_search import WebSearch
from agent.discovery import wording
from agent.discovery.graph import DiscoveryGraph
from agent.discovery.handlers import DiscoveryHandlers
from agent.discovery.page_reader import InlineReader
from agent.discovery.steps import Limits, Steps
from agent.discovery.weekly import Weekly
from agent.understanding.capability import Capability
from bot.features.sheets import refresher
from bot.parts import Parts, checkpointer, city_maps, quotas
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


async def steps(parts: Parts) -> Steps:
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
        catch_up=await parts.shared(refresher),
        city_maps=await parts.shared(city_maps),
    )


async def capability(parts: Parts) -> Capability:
    built = await parts.shared(steps)
    # Not the shared one: a saver runs one query at a time, and a tap must not wait for ours.
    scout = DiscoveryHandlers(built, DiscoveryGraph(built, await checkpointer(parts)), parts.role)
    weekly = Weekly(parts.store, built.quotas, parts.role)
    notices = Capability(notices=notices_of(parts.settings))
    return Capability.joined([scout.capability, weekly.capability, notices])


def notices_of(settings: Settings) -> list[str]:
    folder = settings.pages_dir
    if settings.tavily_api_key:
        sources = [wording.IGNORES_THE_FOLDER] if folder else []
    else:
        sources = [wording.reads_the_folder(folder) if folder else wording.READS_THE_SAMPLE]
    return sources if settings.openai_api_key else [*sources, wording.HAS_NO_MODEL]
