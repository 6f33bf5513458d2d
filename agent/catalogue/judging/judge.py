"""Puts a discovery's entries before the model, paying for each judgement once."""

import asyncio
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

import structlog
from pydantic import BaseModel

from agent.catalogue.call_cache import key_of
from agent.catalogue.judging import prose, verdicts
from agent.catalogue.judging.model_calls import CALLS_AT_ONCE, ModelCalls
from agent.catalogue.judging.prose import EntryToJudge, Picks
from agent.catalogue.judging.verdicts import Verdicts
from agent.domain.pages import ExtractedPage, PageEntry, PageKind
from agent.domain.restaurants import Judgement
from agent.pacing import paced
from agent.store import Store

SMALLEST_BATCH = 3
LARGEST_BATCH = 12
SHORTEST_TEXT = 40
KEPT_FOR = timedelta(days=180)

log = structlog.get_logger()


@dataclass(frozen=True)
class Judged:
    passage: EntryToJudge
    judgement: Judgement | None


@dataclass(frozen=True)
class JudgementCache:
    """What a model has already said."""

    store: Store
    model_name: str | None
    list_id: int | None
    """Set for a pasted page, so that nothing beside an entry there can colour a shared answer."""

    def entry_key(self, entry: PageEntry) -> str:
        shown = json.dumps(verdicts.as_shown(entry))
        return key_of("judgement", self.model_name, verdicts.INSTRUCTIONS, self.list_id, shown)

    def prose_key(self, reading: ExtractedPage) -> str:
        return key_of("picks", self.model_name, prose.INSTRUCTIONS, prose.question(reading))

    async def recall(self, readings: Sequence[ExtractedPage]) -> list[list[Judged]]:
        """Each reading's passages, with their judgements where there are any."""
        async with self.store.transaction() as tx:
            picks = await tx.catalogue.recall(Picks, list(map(self.prose_key, _prose(readings))))
            cut = [_passages(each, picks.get(self.prose_key(each))) for each in readings]
            keys = [
                [self.entry_key(passage.entry) for passage in page] async for page in paced(cut)
            ]
            known = await tx.catalogue.recall(Judgement, [key for page in keys for key in page])
        return [
            [Judged(passage, known.get(key)) for passage, key in zip(*page, strict=True)]
            for page in zip(cut, keys, strict=True)
        ]

    async def unread(self, readings: Sequence[ExtractedPage]) -> list[ExtractedPage]:
        by_key = {self.prose_key(reading): reading for reading in _prose(readings)}
        async with self.store.transaction() as tx:
            read = await tx.catalogue.recall(Picks, by_key)
        return [reading for key, reading in by_key.items() if key not in read]

    async def keep(self, answers: Mapping[str, BaseModel]) -> None:
        async with self.store.transaction() as tx:
            await tx.catalogue.remember(answers, KEPT_FOR)


@dataclass(frozen=True)
class Judge:
    calls: ModelCalls
    memory: JudgementCache
    with_openings: bool

    async def consider(self, readings: Sequence[ExtractedPage]) -> None:
        pages = await self.memory.recall(readings)
        waiting = [each.passage for page in pages for each in page if not each.judgement]
        async with asyncio.TaskGroup() as group:
            # Articles go first, since their entries have still to be judged afterwards.
            for reading in await self.memory.unread(readings):
                group.create_task(self._read(reading))
            group.create_task(self._judge_all(waiting))

    async def _read(self, reading: ExtractedPage) -> None:
        if picks := await self.calls.ask(Picks, prose.INSTRUCTIONS, prose.question(reading)):
            await self.memory.keep({self.memory.prose_key(reading): picks})
            await self._judge_all(prose.passages(reading, picks))

    async def _judge_all(self, passages: Iterable[EntryToJudge]) -> None:
        entries = [each.entry for each in passages if self._is_worth_judging(each)]
        distinct = {self.memory.entry_key(entry): entry async for entry in paced(entries)}
        async with asyncio.TaskGroup() as group:
            for batch in in_batches(list(distinct.values())):
                group.create_task(self._judge(batch))

    def _is_worth_judging(self, passage: EntryToJudge) -> bool:
        offered = self.with_openings or passage.kind is not PageKind.OPENINGS
        entry = passage.entry
        has_words = not entry.closed and len(entry.text) >= SHORTEST_TEXT
        return offered and has_words and verdicts.could_matter(entry)

    async def _judge(self, batch: Sequence[PageEntry]) -> None:
        question = verdicts.question(batch)
        if answer := await self.calls.ask(Verdicts, verdicts.INSTRUCTIONS, question):
            pairs = zip(batch, verdicts.judgements(batch, answer), strict=True)
            kept = {self.memory.entry_key(entry): each for entry, each in pairs if each}
            await self.memory.keep(kept)
            log.info("batch_judged", entries=len(batch), judged=len(kept))


def in_batches(entries: Sequence[PageEntry]) -> list[Sequence[PageEntry]]:
    """Even batches that fill whole rounds of calls, since a round lasts as long as its longest."""
    rounds = ceil(len(entries) / (LARGEST_BATCH * CALLS_AT_ONCE))
    count = min(rounds * CALLS_AT_ONCE, ceil(len(entries) / SMALLEST_BATCH))
    return [entries[start::count] for start in range(count)]


def _prose(readings: Sequence[ExtractedPage]) -> list[ExtractedPage]:
    """Where a headline has named its subject, the rest of an article only mentions others."""
    return [reading for reading in readings if reading.prose and not reading.entries]


def _passages(reading: ExtractedPage, picks: Picks | None) -> list[EntryToJudge]:
    if picks and not reading.entries:
        return prose.passages(reading, picks)
    return [EntryToJudge(kind=reading.kind, entry=entry) for entry in reading.entries]
