"""Invented pages, mentions and restaurants for the tests of discovery's rules."""

from datetime import date
from itertools import count
from textwrap import dedent

from agent.catalogue.extraction import read_page
from agent.catalogue.ranking import profile_of
from agent.domain.pages import Facts, Page, PageEntry, PageKind
from agent.domain.restaurants import Mention, Restaurant

TODAY = date(2026, 3, 10)
PROSE = "The kitchen roasts whole fish over coals, and the dining room is full by seven."

_ids = count(1)


def read(text, url="https://paper.example/food/page", max_age_days=365, **page):
    return read_page(Page(url=url, text=dedent(text), seen_on=TODAY, **page), max_age_days)


def names(reading):
    return [entry.name for entry in reading.entries]


def mention(source="Fork", kind=PageKind.GUIDE, *, dated=None, judgement=None, **said):
    facts = Facts(**{field: said.pop(field) for field in Facts.model_fields if field in said})
    return Mention(
        source=source,
        url=f"https://{source.lower()}.example/{kind.name.lower()}",
        page_title="Where to Eat",
        page_kind=kind,
        dated=dated,
        seen_on=TODAY,
        entry=PageEntry(**{"name": "Alder", "text": PROSE, "facts": facts} | said),
        judgement=judgement,
    )


def restaurant(name, *mentions):
    renamed = [
        each.model_copy(update={"entry": each.entry.model_copy(update={"name": name})})
        for each in mentions or [mention()]
    ]
    return Restaurant(id=next(_ids), city="Springfield", **dict(profile_of(renamed)))
