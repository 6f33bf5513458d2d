"""Wires discovery to the web or a folder, and to the weekly scout."""

from adapters.reader import ProcessReader
from adapters.saved_pages import SavedPages
from agent.chat.capability import Capability
from agent.discovery.saved import SAMPLE_FOLDER
from agent.discovery.scouting import wording
from agent.discovery.scouting.answers import Answers
from agent.discovery.scouting.graph import Discoveries
from agent.discovery.scouting.handlers import Scout
from agent.discovery.scouting.lookups import Lookups
from agent.discovery.scouting.reader import InlineReader
from agent.discovery.scouting.steps import Limits, Steps
from agent.discovery.scouting.weekly import Weekly
from agent.discovery.web import WebSearch
from bot.features.sheets import refresher
from bot.parts import Parts, checkpointer, quotas
from bot.settings import Settings


async def web_search(parts: Parts) -> WebSearch | None:
    if not (key := parts.settings.tavily_api_key):
        return None
    from adapters.tavily import Tavily

    tavily = Tavily(key.get_secret_value(), parts.settings.tavily_api_url)
    return await parts.exits.enter_async_context(tavily)


async def lookups(parts: Parts) -> Lookups | None:
    store, web = parts.store, await parts.shared(web_search)
    return Lookups(store, web, Answers(store), parts.settings.lookup_credits) if web else None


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
            settings.discovery_max_age_days, settings.city_radius_km, settings.lookup_credits
        ),
        catch_up=await parts.shared(refresher),
    )


async def capability(parts: Parts) -> Capability:
    built = await parts.shared(steps)
    # Not the shared one: a discovery that gives way to a tap may be holding its saver's lock.
    scout = Scout(built, Discoveries(built, await checkpointer(parts)), parts.role)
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
