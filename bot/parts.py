"""What every command needs, opened once: the database, and the services that capabilities share."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from adapters.postgres.connections import Pool, open_pool
from adapters.postgres.jobs import SERVE
from adapters.postgres.schema import migrate
from adapters.postgres.store import PostgresStore
from agent.catalogue.map_data.city_maps import CityMaps
from agent.chat.access.admission import trace_admission
from agent.chat.access.quotas import Allowance, Paid, Quotas
from agent.chat.channel import Channel
from agent.domain.cities import city_named, home_timezone, use_publications
from bot.database import database_url
from bot.hooks import HOOKS
from bot.settings import Settings

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

    from adapters.openai import OpenAIModel

T = TypeVar("T")


@dataclass
class Parts:
    settings: Settings
    role: str
    database_url: str
    pool: Pool
    store: PostgresStore
    exits: AsyncExitStack
    """Whatever is entered here is closed with the process."""
    channels: Mapping[str, Channel] = field(default_factory=dict)
    """Empty for a one-shot command."""
    _built: dict[object, Any] = field(default_factory=dict)

    async def shared(self, build: Callable[["Parts"], Awaitable[T]]) -> T:
        """What `build` gives, built the first time that it is asked for."""
        if build not in self._built:
            self._built[build] = await build(self)
        built: T = self._built[build]
        return built


@asynccontextmanager
async def open_parts(settings: Settings, role: str = SERVE) -> AsyncIterator[Parts]:
    use_publications(settings.publications_file)
    city = city_named(settings.location_city)
    timezone = home_timezone(city, settings.timezone)
    async with AsyncExitStack() as exits:
        url = await asyncio.to_thread(exits.enter_context, database_url(settings))
        await migrate(url)
        pool = await exits.enter_async_context(open_pool(url))
        hooks = replace(HOOKS, members_changed=partial(trace_admission, settings.access))
        store = PostgresStore(pool, role, hooks)
        async with store.transaction() as tx:
            await tx.lists.configure_home(city.name, timezone)
        yield Parts(settings, role, url, pool, store, exits)


async def checkpointer(parts: Parts) -> "BaseCheckpointSaver[Any]":
    from adapters.postgres.checkpoints import open_checkpointer

    return await parts.exits.enter_async_context(open_checkpointer(parts.database_url))


async def model(parts: Parts) -> "OpenAIModel | None":
    settings = parts.settings
    if not settings.openai_api_key:
        return None
    from adapters.openai import OpenAIModel

    key = settings.openai_api_key.get_secret_value()
    return await parts.exits.enter_async_context(
        OpenAIModel(
            key,
            settings.openai_base_url,
            settings.openai_model,
            timeout=settings.openai_timeout,
            concurrency=settings.openai_concurrency,
            transcriber=settings.openai_transcribe_model,
        )
    )


async def city_maps(parts: Parts) -> CityMaps:
    settings, server = parts.settings, None
    if settings.overpass_url:
        from adapters.openstreetmap.overpass import Overpass

        server = Overpass(settings.overpass_url, settings.user_agent())
    maps = CityMaps(parts.store, server, settings.city_radius_km, await parts.shared(quotas))
    return await parts.exits.enter_async_context(aclosing(maps))


async def quotas(parts: Parts) -> Quotas:
    settings = parts.settings
    allowances = {
        Paid.LOOKUP: Allowance(settings.lookup_credits, settings.daily_lookups_total),
        Paid.GUEST_MESSAGE: Allowance(
            settings.daily_guest_messages, settings.daily_guest_messages_total
        ),
    }
    if settings.access != "closed":
        allowances |= {
            Paid.DISCOVERY: Allowance(settings.daily_discoveries, settings.daily_discoveries_total),
            Paid.MODEL_CALL: Allowance(
                settings.daily_model_calls, settings.daily_model_calls_total
            ),
            Paid.FETCH: Allowance(settings.daily_fetches, settings.daily_fetches_total),
            Paid.CITY_MAP: Allowance(settings.daily_city_maps, settings.daily_city_maps_total),
        }
    return Quotas(parts.store, allowances, await parts.shared(model))
