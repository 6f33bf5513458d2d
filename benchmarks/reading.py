"""Entries and facts found on real pages, by rules alone and with a model's replayed answers.

    python -m benchmarks.reading DATA_FOLDER [--replay FOLDER] [--faults] [--timed]

With --replay, each prompt that has no answer in the folder is written there (see answer.py in it).
"""

import argparse
import asyncio
import hashlib
import json
import re
import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any
from urllib.parse import urlsplit

import frontmatter
import structlog

from adapters.openai import OpenAIModel
from agent.catalogue.extraction import pick_quote, read_page
from agent.catalogue.judging.model_reading import entries_read
from agent.catalogue.judging.page_parts import INSTRUCTIONS, PagePart, PageReading, parts_of
from agent.catalogue.ranking import Taste, in_card_order, profile_of
from agent.discovery.page_reader import reading_of
from agent.domain.pages import ExtractedPage, Facts, Page, PageEntry
from agent.domain.place_matching import PlaceIndex
from agent.domain.restaurants import Mention, Restaurant
from agent.errors import UnusableAnswer
from agent.text import fold
from benchmarks.conversations.replay import Replay, prepare
from tests.standins.openai import MODEL

MAX_AGE_DAYS = 365
SETS = ("pages", "pages-elsewhere")

Entries = Mapping[str, Sequence[PageEntry]]
"""By the name of their page's file."""


def saved_pages(folder: Path) -> dict[str, Page]:
    pages = {}
    for path in sorted(folder.glob("*.md")):
        article = frontmatter.loads(path.read_text(encoding="utf-8"))
        pages[path.name] = Page(
            url=article["source"],
            text=article.content,
            title=article.get("title", ""),
            published=article.get("published"),
            seen_on=article["created"],
        )
    return pages


@dataclass
class Score:
    """Counts of right, missed and wrong entries and facts, and each fault in words."""

    counts: Counter[str] = field(default_factory=Counter)
    recalls: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def add(self, file: str, entries: Sequence[PageEntry], answer: Mapping[str, Any]) -> None:
        found = Counter(_key(entry.name) for entry in entries)
        expected = Counter(map(_key, answer["restaurants"]))
        extra = found - expected - Counter(map(_key, answer.get("tolerated", ())))
        right = (found & expected).total()
        self.counts.update(right=right, extra=extra.total())
        self.faults += [f"{file}: extra {name}" for name in extra]
        if expected and not answer.get("scrambled"):
            self.counts.update(expected=expected.total(), recalled=right)
            self.recalls.append(right / expected.total())
            self.faults += [f"{file}: missed {name}" for name in expected - found]
        by_name = {_key(entry.name): entry for entry in reversed(entries)}
        labelled = {_key(name): facts for name, facts in answer.get("entry_facts", {}).items()}
        if answer.get("facts") and not labelled:
            labelled = {_key(answer["restaurants"][0]): answer["facts"]}
        for name in dict.fromkeys([*labelled, *by_name]):
            self._add_facts(f"{file}: {name}", by_name.get(name), labelled.get(name, {}))

    def _add_facts(self, where: str, entry: PageEntry | None, facts: Mapping[str, Any]) -> None:
        """Any closure that the answers do not have counts as a wrong fact."""
        read = dict(entry) | dict(entry.facts) if entry else {}
        expected = {"closed": False, **facts} if read.get("closed") else facts
        for name, value in expected.items():
            got = read.get(name)
            is_right = got == value or (
                name == "address" and value and (got or "").startswith(value)
            )
            verdict = "right" if is_right else "wrong" if got else "missed"
            self.counts[f"facts {verdict}"] += 1
            if name == "closed" and value:
                self.counts.update({"closures": 1, "closures found": int(is_right)})
            if not is_right:
                self.faults.append(f"{where}: {name} is {got!r}, not {value!r}")

    @property
    def precision(self) -> float:
        return self.counts["right"] / max(self.counts["right"] + self.counts["extra"], 1)

    @property
    def recall(self) -> float:
        return self.counts["recalled"] / max(self.counts["expected"], 1)

    def __str__(self) -> str:
        counts = self.counts
        facts = counts["facts right"] + counts["facts missed"] + counts["facts wrong"]
        return (
            f"precision {self.precision:.3f}, recall {self.recall:.3f} of {counts['expected']}, "
            f"a page's mean recall {fmean(self.recalls or [0]):.3f}; "
            f"closures {counts['closures found']} of {counts['closures']}; "
            f"facts {counts['facts right']} of {facts}, {counts['facts wrong']} wrong"
        )


def score(entries: Entries, answers: Mapping[str, Any]) -> Score:
    total = Score()
    for file, answer in answers.items():
        total.add(file, entries[file], answer)
    return total


def _key(name: str) -> str:
    """Names must agree letter for letter, but for case, accents, "The" and a note or a branch."""
    return fold(re.split(r" \(| [–—-] ", name)[0]).removeprefix("the ")


def held_out(files: Collection[str]) -> list[str]:
    """The third that was kept unread until the rules were first frozen. See README.md here."""
    by_digest = sorted(files, key=lambda file: hashlib.sha256(file.encode()).hexdigest())
    return by_digest[: len(files) // 3]


async def with_a_model(
    readings: Mapping[str, ExtractedPage], folder: Path
) -> tuple[Entries, Replay]:
    """Through the real client. A prompt with no answer yet is refused, as a model may refuse."""
    prepare(folder)
    entries = {}
    async with (
        Replay(folder, left_to_the_stand_in=()) as replay,
        OpenAIModel(replay.key, f"{replay.url}/v1", MODEL) as model,
    ):
        for file, reading in readings.items():
            answers = [(part, await _answer(model, part)) for part in parts_of(reading)]
            entries[file] = [each.entry for each in entries_read(reading, answers)]
    return entries, replay


async def _answer(model: OpenAIModel, part: PagePart) -> PageReading | None:
    with suppress(UnusableAnswer):
        return (await model.fill(PageReading, INSTRUCTIONS, part.question)).value
    return None


def cpu_seconds(pages: Sequence[Page], copies: int) -> float:
    """To read, match, rank and order the pages, each copy being about restaurants of its own."""
    started = time.process_time()
    index = PlaceIndex[int]()
    places: dict[int, list[Mention]] = {}
    for copy in range(copies):
        for mention in (each for page in pages for each in _mentions(page, copy)):
            listing = mention.entry.name, mention.entry.facts
            place = index.find(*listing) or len(places) + 1
            index.add(*listing, place)
            places.setdefault(place, []).append(mention)
    restaurants = (
        Restaurant(id=place, city="", **dict(profile_of(mentions)))
        for place, mentions in places.items()
    )
    in_card_order(restaurants, taste=Taste(), today=pages[0].seen_on)
    return time.process_time() - started


def _mentions(page: Page, copy: int) -> Iterator[Mention]:
    reading = read_page(page, MAX_AGE_DAYS)
    for entry in reading.entries:
        address = entry.facts.address and f"{copy + 1}{entry.facts.address}"
        renamed = {"name": f"{copy} {entry.name}", "facts": Facts(address=address)}
        yield Mention(
            source=urlsplit(page.url).netloc,
            url=page.url,
            page_title=reading.title,
            page_kind=reading.kind,
            seen_on=page.seen_on,
            entry=entry.model_copy(update=renamed),
            quote=pick_quote(entry),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds pages/, pages-elsewhere/ and their answers")
    parser.add_argument("--replay", type=Path, help="a folder of a model's prompts and answers")
    parser.add_argument("--faults", action="store_true", help="print each miss and wrong fact")
    parser.add_argument("--timed", action="store_true", help="also time ten copies of the DC pages")
    options = parser.parse_args()
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    dc_pages, other_pages = (saved_pages(options.data / name) for name in SETS)
    dc, elsewhere = (json.loads((options.data / f"{n}.answers.json").read_bytes()) for n in SETS)
    readings = {file: reading_of(p, MAX_AGE_DAYS) for file, p in (dc_pages | other_pages).items()}
    unread = {file: elsewhere[file] for file in held_out(elsewhere)}

    def report(label: str, entries: Entries, answers: Mapping[str, Any]) -> None:
        result = score(entries, answers)
        print(f"  {label}, {len(answers)} pages: {result}")
        for fault in result.faults if options.faults else ():
            print(f"    {fault}")

    by_rules = {file: reading.entries for file, reading in readings.items()}
    print("No model (targets elsewhere: precision 0.97, a page's mean recall 0.85)")
    report("Elsewhere, the third once held out", by_rules, unread)
    report("Elsewhere, the rest", by_rules, {f: a for f, a in elsewhere.items() if f not in unread})
    report("DC", by_rules, dc)
    if options.replay:
        by_model, replay = asyncio.run(with_a_model(readings, options.replay))
        print("With a model (targets: precision 0.99, recall 0.97, closures 5 of 6, no wrong fact)")
        unsure = sum(reading.unsure is not None for reading in readings.values())
        print(f"  {unsure} of {len(readings)} pages went to it, in {len(replay.prompts)} calls")
        if replay.unanswered:
            print(f"  No figures: {len(replay.unanswered)} prompts wait in {options.replay}")
        else:
            report("Elsewhere", by_model, elsewhere)
            report("DC", by_model, dc)
    if options.timed:
        once, tenfold = (cpu_seconds(list(dc_pages.values()), copies) for copies in (1, 10))
        print(f"DC pages: {once:.2f} s of CPU; ten times as many: {tenfold / once:.1f}x (12)")


if __name__ == "__main__":
    main()
