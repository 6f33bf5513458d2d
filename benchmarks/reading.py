"""Entries and facts that rules alone find on real pages, and how the time grows with the pages.

python -m benchmarks.reading DATA_FOLDER
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import frontmatter

from agent.catalogue.extraction import pick_quote, read_page
from agent.catalogue.ranking import Taste, in_card_order, profile_of
from agent.domain.pages import Facts, Page, PageEntry
from agent.domain.place_matching import PlaceIndex
from agent.domain.restaurants import Mention, Restaurant
from agent.text import fold

MAX_AGE_DAYS = 365


def saved_pages(folder: Path) -> dict[str, Page]:
    pages = {}
    for path in sorted(folder.glob("*.md")):
        article = frontmatter.loads(path.read_text(encoding="utf-8"))
        pages[path.name] = Page(
            url=article["source"],
            text=article.content,
            published=article.get("published"),
            seen_on=article["created"],
        )
    return pages


def tally(pages: Mapping[str, Page], answers: Mapping[str, Any]) -> Counter[str]:
    """Counts of right, missed and wrong entries and facts. Each fault is printed."""
    counts: Counter[str] = Counter()
    for file, answer in answers.items():
        entries = read_page(pages[file], MAX_AGE_DAYS).entries
        found = Counter(_key(entry.name) for entry in entries)
        expected = Counter(map(_key, answer["restaurants"]))
        extra = found - expected - Counter(map(_key, answer.get("tolerated", ())))
        counts["right"] += (found & expected).total()
        counts["from empty pages"] += 0 if expected else found.total()
        for fault, names in (("missed", expected - found), ("extra", extra)):
            counts[fault] += names.total()
            for name in names:
                print(f"{file}: {fault} {name}")
        for field, value in answer.get("facts", {}).items():
            read = _fact(entries[0], field) if entries else None
            verdict = "right" if read == value else "missed" if read is None else "wrong"
            counts[f"facts {verdict}"] += 1
            if read != value:
                print(f"{file}: {field} is {read!r}, not {value!r}")
    return counts


def _key(name: str) -> str:
    """Names must agree letter for letter, but for case, accents and a note in brackets."""
    return fold(name.partition(" (")[0])


def _fact(entry: PageEntry, field: str) -> object:
    return entry.award if field == "award" else getattr(entry.facts, field)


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


def main(data: Path) -> None:
    pages = saved_pages(data / "pages")
    counts = tally(pages, json.loads((data / "pages.answers.json").read_text(encoding="utf-8")))
    right, facts = counts["right"], counts["facts right"]
    all_facts = facts + counts["facts missed"] + counts["facts wrong"]
    print(f"Precision {right / (right + counts['extra']):.3f} (target 0.98)")
    print(f"Recall {right / (right + counts['missed']):.3f} of {right + counts['missed']} (0.95)")
    print(f"Entries from pages that should give none: {counts['from empty pages']}")
    print(f"Facts found {facts}/{all_facts} (0.95), wrong {counts['facts wrong']} (none)")
    once, tenfold = (cpu_seconds(list(pages.values()), copies) for copies in (1, 10))
    print(f"{len(pages)} pages: {once:.2f} s of CPU; ten times as many: {tenfold / once:.1f}x (12)")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
