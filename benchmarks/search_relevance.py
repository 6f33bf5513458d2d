"""nDCG at 5 for keywords alone, embeddings alone and their fusion, with the real model.

    python -m benchmarks.search_relevance DATA_FOLDER MODEL_FOLDER [--tune] [--gloss]

`--tune` tries weights on the tuning queries, and never runs those that are kept back to judge them.
`--gloss` adds the fusion with a chat model's help. It calls the one that `OPENAI_*` names, which
may cost money.
"""

import argparse
import asyncio
import json
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import log2
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from agent.catalogue.ranking import profile_of
from agent.domain.place_matching import PlaceIndex
from agent.domain.restaurants import Mention, Profile
from agent.model import Model
from agent.search.finder import Finder, Searcher
from agent.search.names import plain_name
from agent.search.query import SearchQuery
from agent.search.relevance import Weights
from agent.search.request_filters import RequestFilters
from agent.search.requests import SEARCH, SearchRequest
from agent.understanding.prompt import prompt_for
from benchmarks.search_bench import indexed, opened, real_mentions
from bot.parts import model as chat_model

WRITTEN = Path(__file__).with_name("search_queries")
TOP = 5
FEWEST_ANSWERS = 3
PRINT_CUISINES = ("Michelin Guide", "The Infatuation")
PRINTS_PERFECT_FOR = "The Infatuation"


class Query(NamedTuple):
    kind: str
    text: str
    right: frozenset[str]
    judged: frozenset[str] | None = None
    """The places that the publisher labelled at all. The others are unjudged, so are skipped."""


def by_place(mentions: Sequence[Mention]) -> list[list[Mention]]:
    index, places = PlaceIndex[int](), defaultdict[int, list[Mention]](list)
    for mention in mentions:
        found = index.find(mention.entry.name, mention.entry.facts)
        place = len(places) if found is None else found
        index.add(mention.entry.name, mention.entry.facts, place)
        places[place].append(mention)
    return list(places.values())


def without_labels(mentions: Sequence[Mention]) -> Profile:
    def bare(mention: Mention) -> Mention:
        facts = mention.entry.facts.model_copy(update={"cuisine": None})
        entry = mention.entry.model_copy(update={"facts": facts, "tags": ()})
        return mention.model_copy(update={"entry": entry})

    return profile_of(list(map(bare, mentions)))


def label_queries(places: dict[str, list[Mention]]) -> Iterator[Query]:
    holders: dict[str, dict[str, set[str]]] = {"cuisine": {}, "perfect for": {}}
    for name, mentions in places.items():
        for mention in mentions:
            if mention.source in PRINT_CUISINES:
                for cuisine in filter(None, (mention.entry.facts.cuisine or "").split(", ")):
                    holders["cuisine"].setdefault(cuisine.removesuffix(" Cuisine"), set()).add(name)
            for tag in mention.entry.tags if mention.source == PRINTS_PERFECT_FOR else ():
                holders["perfect for"].setdefault(tag, set()).add(name)
    for kind, labels in holders.items():
        judged = frozenset[str]().union(*labels.values())
        for label, right in sorted(labels.items()):
            if len(right) >= FEWEST_ANSWERS:
                yield Query(kind, label, frozenset(right), judged)


def written_queries(places: dict[str, list[Mention]], name: str) -> Iterator[Query]:
    known_as = {each.entry.name: place for place, mentions in places.items() for each in mentions}
    written = (WRITTEN / f"{name}.toml").read_text(encoding="utf-8")
    for kind, queries in tomllib.loads(written).items():
        for text, right in queries.items():
            yield Query(kind, text, frozenset(known_as[place] for place in right))


def halves(queries: Sequence[Query]) -> tuple[list[Query], list[Query]]:
    kinds = [
        [q for q in queries if q.kind == kind] for kind in dict.fromkeys(q.kind for q in queries)
    ]
    return [q for kind in kinds for q in kind[::2]], [q for kind in kinds for q in kind[1::2]]


class Ranking(NamedTuple):
    finder: Finder
    searcher: Searcher
    model: Model | None = None

    def weighted(self, weights: Weights) -> "Ranking":
        """Without the chat model."""
        return Ranking(replace(self.finder, weights=weights), self.searcher)

    async def top_five(self, judged_query: Query) -> list[str]:
        finder, searcher, model = self
        query = await finder.understand(searcher, judged_query.text)
        if model and not await finder.can_follow(searcher.scope, query.words):
            query = await as_a_model_reads(judged_query.text, model, searcher) or query
        search = await finder.begin(searcher, query)
        judged = set(map(plain_name, judged_query.judged or ()))
        attributes = (each.attributes for each in searcher.scope.indexed)
        unjudged = [
            attributes.key for attributes in attributes if judged and attributes.name not in judged
        ]
        results = await finder.page(searcher, search.after(unjudged, []))
        return [hit.place.name for hit in results.hits]

    async def scores(self, queries: Sequence[Query]) -> list[float]:
        return [
            ndcg(await self.top_five(judged_query), judged_query.right) for judged_query in queries
        ]


async def as_a_model_reads(text: str, model: Model, searcher: Searcher) -> SearchQuery | None:
    prompt = prompt_for({SEARCH: SearchRequest})
    filled = await model.fill(prompt.answer, prompt.instructions, json.dumps({"message": text}))
    for given in filled.value.requests:
        request = SearchRequest.model_validate({k: v for k, v in given.items() if k != "do"})
        if not request.name:
            return RequestFilters(searcher.local_now(), searcher.areas).applied(
                request, SearchQuery()
            )
    return None


def ndcg(found: Sequence[str], right: frozenset[str]) -> float:
    ideal = sum(1 / log2(at + 2) for at in range(min(TOP, len(right))))
    return sum(1 / log2(at + 2) for at, name in enumerate(found) if name in right) / ideal


async def report(whole: Ranking, title: str, queries: Sequence[Query]) -> None:
    kinds = list(dict.fromkeys(judged_query.kind for judged_query in queries))
    print(f"\n| {title}, {len(queries)} queries | nDCG@5 | Right in top 5 | {' | '.join(kinds)} |")
    rankings = {
        "Keywords": whole.weighted(Weights(meaning=0)),
        "Embeddings": whole.weighted(Weights(keywords=0, related_terms=0, alike=0)),
        "Fusion": whole.weighted(Weights()),
        **({"Fusion, glossed": whole} if whole.model else {}),
    }
    for name, ranking in rankings.items():
        each = await ranking.scores(queries)
        scored = list(zip(queries, each, strict=True))
        by_kind = (
            fmean(score for judged_query, score in scored if judged_query.kind == kind)
            for kind in kinds
        )
        found = sum(score > 0 for score in each)
        print(
            f"| {name} | {fmean(each):.3f} | {found} ({found / len(each):.0%}) |",
            *(f"{score:.2f} |" for score in by_kind),
        )
    print(
        "The last of those missed:",
        [judged_query.text for judged_query, score in scored if not score],
    )


async def tune(whole: Ranking, queries: Sequence[Query]) -> None:
    for meaning, related, related_terms in product((1, 1.5, 2, 3), (0.3, 0.6), (0, 1, 2, 3)):
        weights = Weights(meaning=meaning, related=related, related_terms=related_terms)
        each = await whole.weighted(weights).scores(queries)
        print(f"{fmean(each):.3f} {sum(score > 0 for score in each)}", weights)


async def main(data: Path, model: Path, *, tuning: bool, gloss: bool = False) -> None:
    mentions = await real_mentions(data)
    grouped = by_place(mentions)
    profiles = list(map(without_labels, grouped))
    places = {profile.name: each for profile, each in zip(profiles, grouped, strict=True)}
    for_tuning, held_out = halves([*label_queries(places), *written_queries(places, "halved")])
    for_tuning += written_queries(places, "tuning")
    async with opened(model) as parts:
        helper = await parts.shared(chat_model) if gloss else None
        if gloss and helper is None:
            raise SystemExit("--gloss needs OPENAI_API_KEY.")
        finder, home = await indexed(parts, profiles)
        whole = Ranking(finder, await finder.searcher(home), helper)
        print(f"{len(profiles)} places, from {len(mentions)} mentions")
        await report(whole, "Tuning", for_tuning)
        if tuning:
            await tune(whole, for_tuning)
        else:
            await report(whole, "Held-out half", held_out)
            await report(whole, "Unseen", list(written_queries(places, "unseen")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path, help="the model is downloaded here if it is absent")
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--gloss", action="store_true")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.data, arguments.model, tuning=arguments.tune, gloss=arguments.gloss))
