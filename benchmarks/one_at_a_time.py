"""The plain design that discovery is measured against, and the stand-in's answers to it.

It searches each source in turn, gives the model each source's raw pages, and then makes one
ranking call for each mention and one call for each restaurant's reasons. The stand-in writes it
the same descriptions, marks and reasons that it writes for discovery, and never invents a place.
"""

import json
from collections import defaultdict

from pydantic import BaseModel

from agent.catalogue.extraction import read_page
from agent.catalogue.judging.verdicts import WEIGHTS, Mark
from agent.text import fold
from tests.standins.openai import draft_on, verdict_on


class Found(BaseModel):
    name: str
    description: str
    cuisine: str | None
    price: str | None
    address: str | None
    booking_website: str | None


class Extraction(BaseModel):
    restaurants: list[Found]


class Ranking(BaseModel):
    food: Mark
    novelty: Mark
    cocktails: Mark
    ambience: Mark
    service: Mark
    upscale: bool


class Reasons(BaseModel):
    reasons: str


async def discover(search, model, publications):
    """`search` gives one publication's pages. Returns how many restaurants were found."""
    mentions = defaultdict(list)
    for publication in publications:
        pages = json.dumps(
            {page.url: page.text for page in await search(publication)}, ensure_ascii=False
        )
        found = await model.fill(Extraction, "List the restaurants on these pages.", pages)
        for each in found.value.restaurants:
            mentions[fold(each.name)].append(each.model_dump_json())
    for said in mentions.values():
        for mention in said:
            await model.fill(Ranking, "Mark this restaurant from 1 to 5.", mention)
        await model.fill(Reasons, "Say why it is worth a night out.", f"[{','.join(said)}]")
    return len(mentions)


def teach(openai, pages, max_age_days):
    """Have the OpenAI stand-in answer this design's three questions."""
    entries = {page.url: read_page(page, max_age_days).entries for page in pages}
    shown = (
        {"number": 0, "name": entry.name, "text": entry.text}
        for on_page in entries.values()
        for entry in on_page
    )
    verdicts = {each["name"]: verdict_on(each) | draft_on(each) for each in shown}

    def extract(text):
        return {"restaurants": [found(entry) for url in json.loads(text) for entry in entries[url]]}

    def found(entry):
        return {
            "name": entry.name,
            "description": verdicts[entry.name]["description"],
            "cuisine": entry.facts.cuisine,
            "price": entry.facts.price,
            "address": entry.facts.address,
            "booking_website": entry.facts.booking_link or entry.facts.website,
        }

    def rank(text):
        verdict = verdicts[json.loads(text)["name"]]
        return {aspect: verdict[aspect] for aspect in (*WEIGHTS, "upscale")}

    openai.on("Extraction", extract)
    openai.on("Ranking", rank)
    openai.on("Reasons", lambda text: {"reasons": verdicts[json.loads(text)[0]["name"]]["reasons"]})
