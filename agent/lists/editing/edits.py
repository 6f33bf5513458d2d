"""What a person asks to have done to one place. A message may hold several edits."""

import re
from datetime import datetime
from string import capwords
from typing import Literal, Self

from rapidfuzz import fuzz

from agent.chat.place_refs import PlaceRef
from agent.chat.replies import PlaceShown
from agent.domain.lists import Visit
from agent.domain.pages import Facts
from agent.errors import Refusal
from agent.language.references import Last, Named, parse_reference
from agent.language.when import parse_past_day
from agent.lists.editing.fields import PROSE, EntryField, parse_value
from agent.lists.visits import parse_rating
from agent.text import fold
from agent.understanding.requests import PlaceReference, RequestPart
from agent.values import Frozen

MOST_EDITS = 20
WHOLE_NAME_LIKENESS = 75
NEEDS_A_NAME = "A place needs a name. To change it, say “rename it to …”."
IT = "it"
"""The name in an edit about the place last spoken of."""

EditKind = Literal["add", "remove", "set", "note", "rewrite", "visit", "rate", "keep", "ask"]
"""`keep` is an edit not to do something, and `ask` one that does not say what to change."""


class EditTarget(Frozen):
    """An entry; else a catalogue restaurant that is not on the list; else only a name."""

    name: str
    entry_id: int | None = None
    restaurant_id: int | None = None
    found: Facts = Facts()

    @classmethod
    def typed_as(cls, name: str) -> Self:
        """A name typed all in lower case gets its capitals."""
        return cls(name=capwords(name) if name.islower() else name)

    @property
    def ref(self) -> PlaceRef | None:
        if self.entry_id:
            return PlaceRef("entry", self.entry_id)
        return PlaceRef("restaurant", self.restaurant_id) if self.restaurant_id else None

    def shown(self) -> PlaceShown:
        return PlaceShown(name=self.name, ref=str(self.ref) if self.ref else None)

    @property
    def key(self) -> str:
        return str(self.ref or f"name:{fold(self.name) or self.name}")


class Edit(RequestPart):
    deed: EditKind
    name: PlaceReference
    """Empty, in what release 0.1 stored, for "it"."""
    field: EntryField | None = None
    value: str | None = None
    """A field's new value, or `None` to clear it; for a rewrite, what to do to the text."""
    visit: Visit = Visit()
    typed: str | None = None
    """What an add was read from, where that could also be one place's whole name."""
    target: EditTarget | None = None
    is_parsed: bool = True
    """Unset while `value` and `day` are still words, as a model gave them."""
    day: str | None = None

    def parsed(self, now: datetime) -> Self:
        """With its values as they are kept. One that will not do raises `Refusal`."""
        if self.is_parsed:
            return self
        edit = self.but(is_parsed=True, name=parse_value("name", self.name) or IT)
        if self.is_a_visit:
            day = parse_past_day(self.day, now).day if self.day else None
            # A day too vague for a date is kept in words.
            remarks = filter(None, (None if day else self.day, self.visit.note))
            note = parse_value("notes", ", ".join(remarks))
            rating = parse_rating(self.value) if self.value else None
            return edit.but(value=None, day=None, visit=Visit(on=day, rating=rating, note=note))
        if self.field and self.value and self.deed != "rewrite":
            edit = edit.but(value=parse_value(self.field, self.value))
        if (edit.deed, edit.field, edit.value) == ("set", "name", None):
            raise Refusal(NEEDS_A_NAME)
        return edit

    @property
    def place(self) -> EditTarget:
        assert self.target is not None, "only an edit whose place is settled has one"
        return self.target

    @property
    def is_about_it(self) -> bool:
        return not self.name or isinstance(parse_reference(self.name), Last)

    @property
    def is_a_visit(self) -> bool:
        return self.deed in ("visit", "rate")

    @property
    def is_open_ended(self) -> bool:
        """It ends in a person's own prose, which may say anything."""
        return self.field in PROSE or self.is_a_visit

    @property
    def names_its_place(self) -> bool:
        """By its whole name, give or take a slip: "the bar" may not have meant Bar Juniper."""
        likeness = fuzz.ratio(fold(self.name), fold(self.place.name))
        return self.only_points or likeness >= WHOLE_NAME_LIKENESS

    @property
    def only_points(self) -> bool:
        """Its place was given by "it", a number or a description, and not by a name."""
        is_pinned = self.name == f"id:{self.place.ref}"
        is_name = bool(self.name) and isinstance(parse_reference(self.name), Named)
        return is_pinned or is_described(self.name) or not is_name

    def overrides(self, earlier: "Edit") -> bool:
        """Whether asking this makes an earlier, unanswered edit pointless."""
        if self.place.key != earlier.place.key:
            return False
        repeats = (self.deed, self.field) == (earlier.deed, earlier.field) and self.deed != "note"
        return repeats or self.deed in ("keep", "remove") or earlier.deed == "remove"


def is_described(name: str) -> bool:
    """ "The ghanaian one" points at a place, and is never the name of a new one."""
    return re.fullmatch(r"[Tt]h(?:e|at) .+ (?:one|place|spot)", name) is not None
