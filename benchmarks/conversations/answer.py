"""For whoever plays the model. A run copies this into its replay folder; use it from there.

    python3 answer.py                   print the prompts that wait for an answer
    python3 answer.py store < FILE      store {"KEY": answer, ...}, then print the next prompts

Each prompt names its prefix, prefixes/NAME.txt: the system text, then the JSON schema that the
answer must fit exactly, with every property given. Answer each from its prefix and its text alone.
"""

import json
import sys
import time
from pathlib import Path

FOLDER = Path(__file__).parent
MOST_CHARACTERS = 28_000
LONGEST_WAIT_SECONDS = 120
LULL_SECONDS = 6


def pending():
    waiting = sorted(each.name for each in (FOLDER / "waiting").iterdir())
    return [key for key in waiting if not (FOLDER / "answers" / f"{key}.json").exists()]


def gathered():
    """The pending prompts, once the run has ended or no more are arriving."""
    began = changed = time.monotonic()
    keys = pending()
    while (FOLDER / "running").exists() and time.monotonic() - began < LONGEST_WAIT_SECONDS:
        if keys and time.monotonic() - changed > LULL_SECONDS:
            break
        time.sleep(0.5)
        if (latest := pending()) != keys:
            keys, changed = latest, time.monotonic()
    return pending()


def show():
    keys, room, shown = gathered(), MOST_CHARACTERS, 0
    for key in keys:
        prefix, _, text = (FOLDER / "prompts" / f"{key}.txt").read_text("utf-8").partition("\n")
        if shown and len(text) > room:
            break
        print(f"===== {key} (prefixes/{prefix}.txt)\n{text}\n")
        room, shown = room - len(text) - 80, shown + 1
    state = "is going on" if (FOLDER / "running").exists() else "has ended"
    print(f"{shown} of {len(keys)} waiting prompts shown. The run {state}.")


def store(answers):
    if unknown := [key for key in answers if not (FOLDER / "prompts" / f"{key}.txt").exists()]:
        sys.exit(f"Nothing was stored, as there are no such prompts: {unknown}")
    for key, answer in answers.items():
        draft = FOLDER / "answers" / f"{key}.part"
        draft.write_text(json.dumps(answer, ensure_ascii=False), encoding="utf-8")
        draft.replace(draft.with_suffix(".json"))


if __name__ == "__main__":
    if sys.argv[1:] == ["store"]:
        store(json.load(sys.stdin))
    elif sys.argv[1:]:
        sys.exit(__doc__)
    show()
