"""Puts a discovery's entries before the model, paying for each judgement once."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

import structlog
from pydantic import BaseModel

from agent.catalogue.call_cache import key_of
from agent.catalogue.extraction.topic import tells_of_closures
from agent.catalogue.judging import page_parts, verdicts
from agent.catalogue.judging.model_calls import CALLS_AT_ONCE, ModelCalls
from agent.catalogue.judging.model_reading import EntryToJudge, entries_read
from agent.catalogue.judging.page_parts import PagePart, PageReading, parts_of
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

    def part_key(self, part: PagePart) -> str:
        return key_of("page part", self.model_name, page_parts.INSTRUCTIONS, part.question)

    async def answers(self, reading: ExtractedPage) -> list[tuple[PagePart, PageReading | None]]:
        """Each part of a page that the rules are not sure of, with the model's answer if any."""
        if not (parts := parts_of(reading)):
            return []
        async with self.store.transaction() as tx:
            known = await tx.catalogue.recall(PageReading, list(map(self.part_key, parts)))
        return [(part, known.get(self.part_key(part))) for part in parts]

    async def recall(self, readings: Sequence[ExtractedPage]) -> list[list[Judged]]:
        """Each reading's passages, with their judgements where there are any."""
        cut = [await self._passages(reading) for reading in readings]
        keys = [[self.entry_key(passage.entry) for passage in page] async for page in paced(cut)]
        async with self.store.transaction() as tx:
            known = await tx.catalogue.recall(Judgement, [key for page in keys for key in page])
        return [
            [Judged(passage, known.get(key)) for passage, key in zip(*page, strict=True)]
            for page in zip(cut, keys, strict=True)
        ]

    async def _passages(self, reading: ExtractedPage) -> list[EntryToJudge]:
        if answers := await self.answers(reading):
            # Cutting a long list takes longer than a tap should wait.
            return await asyncio.to_thread(entries_read, reading, answers)
        return entries_read(reading, answers)

    async def keep(self, answers: Mapping[str, BaseModel]) -> None:
        async with self.store.transaction() as tx:
            await tx.catalogue.remember(answers, KEPT_FOR)


@dataclass(frozen=True)
class Judge:
    calls: ModelCalls
    memory: JudgementCache
    with_openings: bool

    async def consider(self, readings: Sequence[ExtractedPage]) -> None:
        unsure = [each for each in readings if self._is_worth_reading(each)]
        settled = [each for each in readings if not self._is_worth_reading(each)]
        async with asyncio.TaskGroup() as group:
            # These go first, since their entries have still to be judged afterwards.
            group.create_task(self._read_and_judge(unsure))
            free = max(CALLS_AT_ONCE - len(unsure), CALLS_AT_ONCE // 2)
            group.create_task(self._judge_pages(settled, free))

    def _is_worth_reading(self, reading: ExtractedPage) -> bool:
        only_announces = reading.kind is PageKind.OPENINGS and not tells_of_closures(reading.title)
        return reading.unsure is not None and (self.with_openings or not only_announces)

    async def _read_and_judge(self, readings: Sequence[ExtractedPage]) -> None:
        answers = [each for reading in readings for each in await self.memory.answers(reading)]
        async with asyncio.TaskGroup() as group:
            for part in dict.fromkeys(part for part, answer in answers if not answer):
                group.create_task(self._read(part))
        await self._judge_pages(readings, CALLS_AT_ONCE)

    async def _read(self, part: PagePart) -> None:
        if answer := await self.calls.ask(PageReading, page_parts.INSTRUCTIONS, part.question):
            await self.memory.keep({self.memory.part_key(part): answer})

    async def _judge_pages(self, readings: Sequence[ExtractedPage], at_once: int) -> None:
        pages = await self.memory.recall(readings)
        passages = (each.passage for page in pages for each in page if not each.judgement)
        entries = [each.entry for each in passages if self._is_worth_judging(each)]
        distinct = {self.memory.entry_key(entry): entry async for entry in paced(entries)}
        async with asyncio.TaskGroup() as group:
            for batch in in_batches(list(distinct.values()), at_once):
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


def in_batches(
    entries: Sequence[PageEntry], at_once: int = CALLS_AT_ONCE
) -> list[Sequence[PageEntry]]:
    """Even batches that fill whole rounds of calls, since a round lasts as long as its longest."""
    rounds = ceil(len(entries) / (LARGEST_BATCH * at_once))
    count = min(rounds * at_once, ceil(len(entries) / SMALLEST_BATCH))
    return [entries[start::count] for start in range(count)]
