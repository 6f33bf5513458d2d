"""What the two search benchmarks share: real text, a real Postgres and the real model."""

import csv
import logging
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import structlog

from adapters.embeddings import download
from adapters.saved_pages import SavedPages
from agent.catalogue.extraction import read_page
from agent.domain.cities import city_named
from agent.domain.lists import DiningList
from agent.domain.pages import Facts, Page, PageEntry, PageKind
from agent.domain.restaurants import Mention, Profile
from agent.search.finder import Finder
from bot import services
from bot.parts import Parts, open_parts
from bot.settings import load_settings


@asynccontextmanager
async def opened(model: Path, home: Path | None = None) -> AsyncIterator[Parts]:
    """The product's parts, in `home` or in a folder that is thrown away afterwards."""
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    download(model)
    with TemporaryDirectory() as scratch:
        settings = load_settings(
            env_file=None,
            tablescout_home=home or Path(scratch),
            search_model_dir=model,
            database_url=None,
            geocoder_url=None,
            overpass_url=None,
            location_city="Washington DC",
        )
        async with open_parts(settings) as parts:
            yield parts


async def indexed(parts: Parts, profiles: Iterable[Profile]) -> tuple[Finder, DiningList]:
    """Put the places in the home list's city, and wait until every one has its vectors."""
    finder = await parts.shared(services.finder)
    async with parts.store.transaction() as tx:
        home = await tx.lists.home()
        for profile in profiles:
            await tx.catalogue.add(home.city, profile)
    await finder.searcher(home)
    while await finder.index.embed_some():
        pass
    return finder, home


async def real_mentions(data: Path) -> list[Mention]:
    pages = [article.page for article in (await SavedPages(data / "pages").load()).articles]
    return [*_page_mentions(pages), *_guide_mentions(data / "places" / "michelin_us_2024.csv")]


def _page_mentions(pages: Sequence[Page]) -> Iterator[Mention]:
    city = city_named("Washington DC")
    for page in pages:
        reading, publication = read_page(page, 365), city.publication_of(page.url)
        for entry in reading.entries if publication and not reading.unusable_because else ():
            yield Mention(
                source=publication.name if publication else "",
                url=page.url,
                page_title=reading.title,
                page_kind=reading.kind,
                seen_on=page.seen_on,
                entry=entry,
            )


def _guide_mentions(path: Path) -> Iterator[Mention]:
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            entry = PageEntry(
                name=row["Name"], text=row["Description"], facts=Facts(cuisine=row["Cuisine"])
            )
            yield Mention(
                source="Michelin Guide",
                url=row["Url"],
                page_title=row["Name"],
                page_kind=PageKind.PLACE,
                seen_on=date(2024, 12, 31),
                entry=entry,
            )
