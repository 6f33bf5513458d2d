"""How well the rules alone read dates, times and party sizes.

    python -m benchmarks.booking_phrases DATA_FOLDER [--misses]

The rules were written from the even-numbered lines of each file (counting from 0), so the odd ones
are reported apart. `--misses` prints the even lines that were not read correctly.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from agent.language.when import ParsedWhen, Slot, parse_when

SGD_NOW = datetime(2019, 3, 1, 9, tzinfo=ZoneInfo("America/Los_Angeles"))
CALLERS_NOW = datetime(2018, 8, 1, 9, tzinfo=ZoneInfo("Europe/London"))
SLOTS: dict[str, Slot] = {"date": "day", "time": "time", "party_size": "party", "people": "party"}


class Mark(NamedTuple):
    slot: Slot
    verdict: str
    text: str


def readings(heard: ParsedWhen) -> dict[Slot, list[str]]:
    return {
        "day": [date.isoformat(day) for day in heard.days],
        "time": [f"{at:%H:%M}" for at in heard.times],
        "party": [str(size) for size in heard.parties],
    }


def asked(names: list[str]) -> Slot | None:
    return next((SLOTS[name] for name in names if name in SLOTS), None)


def mark_sgd(turn: dict[str, Any]) -> Iterator[Mark]:
    """A gap or several readings lead to a question. A value that the answer lacks is `extra`."""
    answer = {SLOTS[name]: value for name, value in turn["answer"].items()}
    for slot, found in readings(
        parse_when(turn["text"], SGD_NOW, asked=asked(turn["asked_for"]))
    ).items():
        if slot in answer:
            verdict = "asks" if len(found) != 1 else "right" if found == [answer[slot]] else "wrong"
            yield Mark(slot, verdict, f"{turn['text']} -> {found}")
        elif len(found) == 1:
            yield Mark(slot, "extra", f"{turn['text']} -> {found}")


def mark_caller(turn: dict[str, Any]) -> Iterator[Mark]:
    """These turns mark where a value stands but not what it is, so `resolved` is not `right`."""
    found = readings(parse_when(turn["text"], CALLERS_NOW, asked=asked(turn["requested"])))
    marked = {SLOTS[span["slot"]] for span in turn["slots"] if span["slot"] in SLOTS}
    for slot, values in found.items():
        if slot in marked:
            verdict = "resolved" if len(values) == 1 else "choice" if values else "unread"
            yield Mark(slot, verdict, f"{turn['text']} -> {values}")
        elif len(values) == 1:
            yield Mark(slot, "extra", f"{turn['text']} -> {values}")


def turns(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def report(title: str, marks: list[Mark], verdicts: tuple[str, ...]) -> None:
    print(title)
    for slot in ("day", "time", "party", "all"):
        counts = Counter(mark.verdict for mark in marks if slot in (mark.slot, "all"))
        total = sum(counts[verdict] for verdict in verdicts)
        shares = "  ".join(f"{verdict} {counts[verdict] / total:6.1%}" for verdict in verdicts)
        print(f"  {slot:5} {total:5}  {shares}  extra {counts['extra']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    for name, mark, verdicts in (
        ("sgd_phrases.jsonl", mark_sgd, ("right", "asks", "wrong")),
        ("restaurants8k.jsonl", mark_caller, ("resolved", "choice", "unread")),
    ):
        every = turns(arguments.data / "booking" / name)
        for first, half in enumerate(("even lines", "odd lines")):
            marks = [each for turn in every[first::2] for each in mark(turn)]
            report(f"{name}, {half}", marks, verdicts)
            for each in marks if arguments.misses and first == 0 else ():
                if each.verdict != verdicts[0]:
                    print(f"    {each.verdict} {each.slot}: {each.text}")


if __name__ == "__main__":
    main()
