"""Wires search: the embedding model, the geocoder, and the finder that other features share."""

from functools import partial

from adapters.embeddings import MiniLM, is_downloaded
from adapters.postgres.rate_limit import turn_at
from agent.catalogue.geocoding import CachedGeocoder, Geocoder
from agent.search.finder import Finder
from agent.search.handlers import SearchHandlers
from agent.search.index import Index
from agent.search.indexing_jobs import IndexingJobs
from agent.understanding.capability import Capability
from bot.parts import Parts, city_maps


async def geocoder(parts: Parts) -> Geocoder | None:
    if not parts.settings.geocoder_url:
        return None
    from adapters.openstreetmap.nominatim import Nominatim

    return Nominatim(
        parts.settings.geocoder_url,
        parts.settings.user_agent(),
        partial(turn_at, parts.pool, "geocoder"),
    )


async def finder(parts: Parts) -> Finder:
    embedder, server = await parts.shared(embedding_model), await parts.shared(geocoder)
    maps = CachedGeocoder(parts.store, server) if server else None
    return Finder(parts.store, Index(parts.store, embedder), embedder, maps)


async def capability(parts: Parts) -> Capability:
    finding = await parts.shared(finder)
    indexing = IndexingJobs(parts.store, finding.index, await parts.shared(city_maps))
    return Capability.joined(
        [
            SearchHandlers(finding, indexing.city_maps).capability,
            indexing.capability,
            Capability(notices=await _fetch_model_if_missing(parts)),
        ]
    )


async def embedding_model(parts: Parts) -> MiniLM:
    settings = parts.settings
    return MiniLM(settings.search_model_dir or settings.tablescout_home / "search-model")


async def _fetch_model_if_missing(parts: Parts) -> list[str]:
    """Start the download where the folder is ours to fill, and say what happens meanwhile."""
    embedder = await parts.shared(embedding_model)
    if is_downloaded(embedder.folder):
        return []
    if parts.settings.search_model_dir:
        return ["SEARCH_MODEL_DIR has no search model, so search uses keywords alone."]
    embedder.download_in_background()
    return ["Downloading the search model (23 MB). Until it is here, search uses keywords alone."]
