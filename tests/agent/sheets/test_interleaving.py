"""Chat edits, people's edits and Google's faults in any order: nothing is lost or doubled.

Every value written is unique, so the test knows without any model of the merge what a cell must
end up holding: the last value typed in the sheet, unless the chat has written since.
"""

import random
from collections import defaultdict
from itertools import count

import pytest

from agent.domain.lists import Values
from tests.standins.spreadsheet import formula
from tests.synced import SyncedRow

NAME, THEIRS = "Restaurant Name", "Who said"
FIELDS = {"notes": "Notes", "cuisine": "Cuisine Type", "address": "Address"}
STEPS = 60


class Story:
    def __init__(self, ours, google, seed):
        self.ours, self.google, self.tab = ours, google, ours.tab
        self.random, self.numbers = random.Random(seed), count()
        self.alive = set()
        self.expected = defaultdict(str)
        """By place and heading."""
        self.typed = {}

    def fresh(self):
        return self.random.choice(["v", "=v", "+v", "00"]) + str(next(self.numbers))

    def in_the_sheet(self):
        return sorted(self.alive & set(self.tab.names))

    async def on_the_list(self):
        return sorted(self.alive & set(await self.ours.places()))

    async def chat_adds(self):
        self.alive.add(name := f"Chat {next(self.numbers)}")
        await self.ours.add(Values(name=name))

    async def chat_edits(self):
        places = await self.ours.places()
        name = self.random.choice(await self.on_the_list())
        field, heading = self.random.choice([*FIELDS.items()])
        value, typed = self.fresh(), self.typed.get((name, heading))
        unseen = typed is not None and typed != getattr(places[name], field)
        if not unseen:
            self.typed.pop((name, heading), None)
            self.expected[name, heading] = value
        await self.ours.edit(name, **{field: value})

    async def chat_removes(self):
        # A row with edits that the list has not seen would rightly come back.
        quiet = [name for name in await self.on_the_list() if name not in dict(self.typed.keys())]
        if quiet and len(self.alive) > 4:
            self.alive.remove(name := self.random.choice(quiet))
            await self.ours.remove(name)

    async def person_types(self):
        name = self.random.choice(self.in_the_sheet())
        heading, value = self.random.choice([*FIELDS.values()]), self.fresh()
        self.tab.type(name, heading, f"'{value}")
        self.expected[name, heading], self.typed[name, heading] = value, value

    async def person_fills_their_column(self):
        name, value = self.random.choice(self.in_the_sheet()), self.fresh()
        self.tab.type(name, THEIRS, self.random.choice([f"'{value}", formula("=A1", value)]))
        self.expected[name, THEIRS] = value

    async def person_adds(self):
        self.alive.add(name := f"Typed {next(self.numbers)}")
        self.tab.add_row({NAME: name})

    async def person_copies(self):
        original, name = self.random.choice(self.in_the_sheet()), f"Copy {next(self.numbers)}"
        self.tab.copy_row(original, to=self.tab.header_row + 1)
        self.tab.type(original, NAME, name)
        self.alive.add(name)
        for heading in (*FIELDS.values(), THEIRS):
            self.expected[name, heading] = self.tab.cell(name, heading).text
            if heading != THEIRS and (text := self.tab.cell(name, heading).text):
                self.typed[name, heading] = text

    async def person_deletes(self):
        # One at a time and from a settled sheet: more at once is a question for the chat.
        await self.settle()
        if len(self.alive) > 4:
            self.alive.remove(name := self.random.choice(self.in_the_sheet()))
            self.tab.delete_row(name)

    async def person_rearranges(self):
        self.rearrange()

    def rearrange(self):
        heading = self.random.choice([NAME, THEIRS, *FIELDS.values()])
        match self.random.randrange(4):
            case 0:
                self.tab.move_column(heading, self.random.randrange(17))
            case 1:
                self.tab.insert_row(self.random.randrange(self.tab.end))
            case _:
                self.tab.sort(heading, reverse=self.random.random() < 0.5)

    async def google_fails(self):
        call = self.random.choice(["read", "metadata", "write", "written", "written"])
        trouble = self.random.choice([429, 503, "disconnect"])
        self.google.fail(call, trouble, times=self.random.randint(1, 3))
        if call == "written" and self.random.random() < 0.5:
            self.google.before["write"] = [lambda: self.google.fail("read", 503)]
        await self.sync()

    async def person_rearranges_during_a_sync(self):
        self.google.before[self.random.choice(["metadata", "read"])] = [self.rearrange]
        await self.sync()

    async def sync(self):
        await self.ours.sync()

    async def settle(self):
        self.google.recover()
        self.google.before.clear()
        await self.sync()
        self.typed.clear()

    async def run(self):
        for _ in range(5):
            await self.chat_adds()
        await self.sync()
        self.tab.insert_column(3, THEIRS)
        weights = {
            self.chat_adds: 2,
            self.chat_edits: 7,
            self.chat_removes: 1,
            self.person_types: 5,
            self.person_fills_their_column: 1,
            self.person_adds: 1,
            self.person_copies: 1,
            self.person_deletes: 0.5,
            self.person_rearranges: 2,
            self.person_rearranges_during_a_sync: 1,
            self.google_fails: 3,
            self.sync: 1,
        }
        for step in self.random.choices([*weights], [*weights.values()], k=STEPS):
            await step()
        await self.settle()


@pytest.mark.parametrize("seed", range(8))
async def test_both_sides_end_equal_with_nothing_lost_or_doubled(
    store, client, google, sheet, seed
):
    story = Story(await SyncedRow.start(store, client, sheet), google, seed)
    await story.run()

    entries = await story.ours.entries()
    assert sorted(entry.name for entry in entries) == sorted(sheet.tab.names) == sorted(story.alive)
    assert len({record["Tablescout ID"] for record in sheet.tab.records()}) == len(entries)
    for entry in entries:
        for field, heading in FIELDS.items():
            shown = sheet.tab.cell(entry.name, heading).text
            assert shown == (getattr(entry.values, field) or "")
            assert shown == story.expected[entry.name, heading]
        assert sheet.tab.cell(entry.name, THEIRS).text == story.expected[entry.name, THEIRS]
    google.calls.clear()
    await story.sync()
    assert not google.called("write")
