"""How well listings are matched, and how the index's time grows with the number of places.

python -m benchmarks.matching DATA_FOLDER
"""

import csv
import json
import re
import sys
import time
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from agent.domain.pages import Facts
from agent.domain.place_matching import PlaceIndex, same_place


def wrong_name_pairs(path: Path) -> list[dict[str, str]]:
    rows = csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    return [
        row
        for row in rows
        if same_place(row["left"], Facts(), row["right"], Facts()) != (row["same"] == "yes")
    ]


def guide_verdicts(path: Path) -> Counter[tuple[bool, bool]]:
    """How many pairs there are of each (labelled the same, matched)."""
    pairs = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return Counter(
        (bool(pair["label"]), same_place(*_listing(pair["left"]), *_listing(pair["right"])))
        for pair in pairs
    )


def f1(verdicts: Counter[tuple[bool, bool]]) -> float:
    found = 2 * verdicts[True, True]
    return found / (found + verdicts[True, False] + verdicts[False, True])


def _listing(record: Mapping[str, str]) -> tuple[str, Facts]:
    """The data set is tokenised and quoted; this puts its text back as a guide would print it."""
    text = {
        field: re.sub(r" \\ (?=')|(?<=\() | (?=\))", "", value).strip("`' ")
        for field, value in record.items()
    }
    return text["name"], Facts(address=text["addr"], town=text["city"], phone=text["phone"])


def seconds_to_cluster(places: int) -> float:
    listings = [
        (f"Table {number}", Facts(address=f"{number // 50} {number % 50}th St NW"))
        for number in range(places)
    ]
    index = PlaceIndex[int]()
    started = time.process_time()
    for number, listing in enumerate(listings * 2):
        found = index.find(*listing)
        index.add(*listing, number if found is None else found)
    return time.process_time() - started


def main(data: Path) -> None:
    print(f"Wrong rows of dc_pairs.tsv: {wrong_name_pairs(data / 'matching/dc_pairs.tsv') or 0}")
    verdicts = guide_verdicts(data / "matching/fodors_zagats.jsonl")
    print(
        f"Fodors-Zagats F1 {f1(verdicts):.3f} (target 0.97): {verdicts[True, True]} found, "
        f"{verdicts[True, False]} missed, {verdicts[False, True]} wrongly merged"
    )
    few, many = seconds_to_cluster(1_000), seconds_to_cluster(10_000)
    print(f"1,000 places cluster in {few:.2f} s of CPU; 10,000 take {many / few:.1f} times that")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
