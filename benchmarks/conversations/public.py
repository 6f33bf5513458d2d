"""Public sentences and dialogues, said to the bot with no key. Each sentence starts afresh."""

import asyncio
import csv
import hashlib
import json
from collections import defaultdict
from typing import NamedTuple

from benchmarks.conversations.report import share
from benchmarks.conversations.scoring import holds, same_place
from benchmarks.conversations.stage import ZONE, staged, templates
from tests.postgres import new_database

SKILLS = {
    "search": {"search", "refine", "datenight"},
    "about": {"about", "question", "compare", "menu"},
    "book": {"book"},
    "cancel_booking": {"change_booking"},
    "see_bookings": {"bookings"},
    "thanks": {"thanks"},
    "help": {"help", "start"},
    "stop": {"cancel"},
}
"""The skills that serve each intent."""
DO_NOTHING = {"thanks", "help", "start", "cancel"}

TASKS, SMALL_TALK = "Tasks routed rightly", "Thanks, yes, no and help"
STOPS, OFF_TOPIC = "Stop, understood", "Off-topic sentences acted on"
NAMES = "Bookings given a name that was not one"
NAMED_LINKS = "Dialogues that name a place and end on the right link"
LINKS = "All booking dialogues that end on the right link"
FAULTS = {OFF_TOPIC, NAMES}
"""The rows that count what went wrong."""

_AFRESH = """
    DELETE FROM memories; DELETE FROM searches; DELETE FROM outbox; DELETE FROM inbox;
    DELETE FROM plans; UPDATE proposals SET decision = 'withdrawn' WHERE decision IS NULL;
    UPDATE entries SET removed_at = now() WHERE removed_at IS NULL;
    UPDATE lists SET preferences = '{}'
"""
_PLACE_TAKEN = """
    SELECT place->>'name' FROM plans
    UNION ALL SELECT value->'place'->>'name' FROM memories
        WHERE topic = 'booking' AND value->'place'->>'name' IS NOT NULL
"""


class Sentence(NamedTuple):
    source: str
    intent: str
    text: str
    unnamed: bool = False
    """A request for a table that names no restaurant."""


def digest(text):
    return hashlib.sha256(text.encode()).digest()


def half_of(text):
    return "test" if digest(text)[0] % 2 else "dev"


def measure(options):
    talk, kinds = options.data / "talk", defaultdict(list)
    for each in sorted(_sentences(talk), key=lambda each: digest(each.text)[1:]):
        if half_of(each.text) == options.half:
            kinds[each.source, each.intent].append(each)
    sentences = [each for kind in sorted(kinds) for each in kinds[kind][: options.sample]]
    dialogues = [
        each
        for each in _lines(talk / "multiwoz_dialogues.jsonl")
        if each["booking"] and half_of(each["turns"][0]["text"]) == options.half
    ]
    with (
        templates(options.data, options.search_model) as (template, _),
        new_database(template.server_url, template.database) as url,
    ):
        trial = asyncio.run(_try(url, template.settings, sentences, dialogues[: options.sample]))
    if options.misses:
        print(*sorted(trial.misses), "", sep="\n")
    for row, marks in sorted(trial.rows.items()):
        print(f"{row:<58}{share(sum(marks), len(marks))}")


async def _try(url, settings, sentences, dialogues):
    async with staged(url, settings) as stage:
        trial = Trial(stage)
        for sentence in sentences:
            await trial.sentence(sentence)
        for dialogue in dialogues:
            await trial.dialogue(dialogue)
    return trial


class Trial:
    def __init__(self, stage):
        self.stage, self.chat = stage, stage.chat("A")
        self.rows, self.misses = defaultdict(list), []

    async def sentence(self, sentence):
        source, intent, text, unnamed = sentence
        await self._start_afresh()
        if intent in ("yes", "no"):
            await self._answer(intent, text)
            return
        skills = await self._say(text)
        note = f"{intent} -> {', '.join(sorted(skills)) or 'nothing'}: {text}"
        if intent == "none":
            self._mark(OFF_TOPIC, bool(skills - DO_NOTHING), note)
            return
        # With no restaurant named, finding one is as good a first step as asking which.
        served = bool(skills) and skills <= SKILLS[intent] | ({"search"} if unnamed else set())
        row = {"thanks": SMALL_TALK, "help": SMALL_TALK, "stop": STOPS}.get(intent, TASKS)
        self._mark(row, served, note, part=f"{source} {intent}")
        if unnamed:
            taken = await self.stage.db.fetchval(_PLACE_TAKEN)
            self._mark(NAMES, taken is not None, f"{taken}: {text}")

    async def dialogue(self, dialogue):
        await self._start_afresh()
        turns, wanted = dialogue["turns"], dialogue["booking"]
        for turn in turns:
            await self._say(turn["text"])
        names = [turn["sets"]["name"] for turn in turns if "name" in turn.get("sets", {})]
        plan = await self.stage.db.fetchrow(
            """SELECT place->>'name' AS name, place->>'restaurant_id' AS known, starts_at, party
               FROM plans WHERE stage <> 'cancelled' ORDER BY id DESC"""
        )
        got = "no link"
        if plan:
            got = f"{plan['name']}, {plan['starts_at'].astimezone(ZONE):%A %H:%M}, {plan['party']}"
        right = bool(
            plan
            and (same_place(names[-1], plan["name"]) if names else plan["known"])
            and holds(got, f"{wanted['day']} {wanted['time']:0>5}, {wanted['people']}")
        )
        said = " / ".join(turn["text"] for turn in turns)
        self._mark(LINKS, right, f"{got}, for {wanted}: {said}")
        if names:
            self.rows[NAMED_LINKS].append(right)

    async def _answer(self, intent, text):
        """A yes or a no is right if it decides an open read-back that way."""
        await self.chat.has("Juniper")
        await self._say("/remove Juniper")
        asked = await self.stage.db.fetchval("SELECT max(id) FROM proposals WHERE decision IS NULL")
        assert asked, "/remove read nothing back"
        await self._say(text)
        decision = await self.stage.db.fetchval(
            "SELECT decision FROM proposals WHERE id = $1", asked
        )
        right = {"withdrawn": "no"}.get(decision, decision) == intent
        self._mark(SMALL_TALK, right, f"{intent} -> {decision}: {text}", part=f"clinc {intent}")

    async def _start_afresh(self):
        await self.stage.db.execute(_AFRESH)

    async def _say(self, text):
        """The skills that acted on it."""
        self.stage.clock.next_minute()
        self.stage.log.clear()
        await self.chat.say(text)
        acted = [e for e in self.stage.logged("understood") if e["route"] in ("act", "press")]
        return {each["skill"] or "press" for each in acted}

    def _mark(self, row, mark, note, part=None):
        self.rows[row].append(mark)
        if part:
            self.rows[f"{row}: {part}"].append(mark)
        if mark == (row in FAULTS):
            self.misses.append(f"{row} | {note}")


def _sentences(talk):
    with (talk / "clinc_routing.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            yield Sentence("clinc", row["intent"], row["text"])
    for row in _lines(talk / "snips_booking.jsonl"):
        yield Sentence("snips", "book", row["text"], "name" not in dict(row["slots"]))
    for row in _lines(talk / "mit_search.jsonl"):
        yield Sentence("mit", row["intent"], row["text"])


def _lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
