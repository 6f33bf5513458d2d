"""What a person asks to have done to one place. A message may hold several edits."""

import re
from datetime import date, datetime
from string import capwords
from typing import Literal, Self

from pydantic import AliasChoices, Field
from rapidfuzz import fuzz

from agent.chat.place_refs import PlaceRef
from agent.chat.replies import PlaceShown
from agent.domain.lists import DinerVerdict, Tip, Visit
from agent.domain.pages import Facts
from agent.errors import Refusal
from agent.language.meals import MOST_NAMED, take_cost
from agent.language.references import Last, Named, parse_reference
from agent.language.when import parse_past_day
from agent.lists.editing.fields import LONGEST_FACT, PROSE, EntryField, parse_value
from agent.lists.visits import parse_rating
from agent.text import fold, shorten
from agent.understanding.requests import PlaceReference, RequestPart
from agent.values import Frozen

MOST_EDITS = 20
WHOLE_NAME_LIKENESS = 75
NEEDS_A_NAME = "A place needs a name. To change it, say “rename it to …”."
NEEDS_A_DAY = "Which day? Say it like this: “the Juniper visit was on March 14”."
IT = "it"
"""The name in an edit about the place last spoken of."""
LAST_MEAL = ""
"""The name in an edit that points at no place, such as "4 from me"."""

EditKind = Literal[
    "add", "remove", "set", "note", "tip", "rewrite", "keep", "ask",
    "visit", "rate", "unrate", "redate", "unvisit", "judge",
]  # fmt: skip
"""`keep` is an edit not to do something, and `ask` one that does not say what to change.

`rate` adds to a visit that is already recorded, `unrate` takes back the speaker's rating of it,
`redate` corrects its day and `unvisit` removes it.
"""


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
    kind: EditKind = Field(validation_alias=AliasChoices("kind", "deed"))  # As 0.1 stored it.
    name: PlaceReference
    field: EntryField | None = None
    value: str | None = None
    """A field's new value, or `None` to clear it; for a rewrite, what to do to the text."""
    visit: Visit = Visit()
    company: tuple[str, ...] = ()
    """Who else was at the meal, as they were named."""
    of_day: date | None = None
    """Which of the place's visits is to change; the latest, without one."""
    tip: Tip | None = None
    verdict: DinerVerdict | None = None
    """For `judge`, where `None` takes back a "never again"."""
    person_id: int | None = None
    """Who is speaking."""
    is_only_member: bool = False
    typed: str | None = None
    """What an add was read from, where that could also be one place's whole name."""
    target: EditTarget | None = None
    is_parsed: bool = True
    """Unset while `value`, `day` and `cost` are still words, as a model gave them."""
    day: str | None = None
    cost: str | None = None

    def parsed(self, now: datetime) -> Self:
        """With its values as they are kept. One that will not do raises `Refusal`."""
        if self.is_parsed:
            return self
        edit = self.but(is_parsed=True, name=self.name and (parse_value("name", self.name) or IT))
        if self.is_for_the_diary:
            return edit._with_its_visit(now)
        if self.field and self.value and self.kind != "rewrite":
            edit = edit.but(value=parse_value(self.field, self.value))
        if (edit.kind, edit.field, edit.value) == ("set", "name", None):
            raise Refusal(NEEDS_A_NAME)
        return edit

    def _with_its_visit(self, now: datetime) -> Self:
        day = parse_past_day(self.day, now).day if self.day else None
        if not day and (self.kind == "redate" or (self.kind == "unvisit" and self.day)):
            raise Refusal(NEEDS_A_DAY)
        cost = take_cost(f"spent {self.cost}")[0] if self.cost else None
        # A day or a cost that is too vague for a value is kept in words.
        remarks = (None if day else self.day, self.visit.note, None if cost else self.cost)
        visit = Visit(
            on=day,
            rating=parse_rating(self.value) if self.value else None,
            note=parse_value("notes", ", ".join(filter(None, remarks))),
            dishes=_briefly(self.visit.dishes),
            cost=cost,
        )
        edit = self.but(value=None, day=None, cost=None, company=_briefly(self.company))
        return edit.but(of_day=day) if self.kind in ("unvisit", "unrate") else edit.but(visit=visit)

    @property
    def place(self) -> EditTarget:
        assert self.target is not None, "only an edit whose place is settled has one"
        return self.target

    @property
    def is_about_it(self) -> bool:
        return not self.name or isinstance(parse_reference(self.name), Last)

    @property
    def is_a_visit(self) -> bool:
        return self.kind in ("visit", "rate")

    @property
    def is_for_the_diary(self) -> bool:
        return self.is_a_visit or self.kind in ("unrate", "redate", "unvisit", "judge")

    @property
    def follows_a_meal(self) -> bool:
        """It is about some meal that has been recorded, and does not say where."""
        return self.is_for_the_diary and self.kind != "visit" and self.is_about_it

    @property
    def may_add_its_place(self) -> bool:
        return self.kind == "add" or self.is_a_visit or self.verdict is not None

    @property
    def verdict_kind(self) -> str | None:
        return self.verdict.kind if self.verdict else None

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
        adds_up = self.kind in ("note", "tip", "rate", "judge")
        repeats = (self.kind, self.field) == (earlier.kind, earlier.field) and not adds_up
        return repeats or self.kind in ("keep", "remove") or earlier.kind == "remove"


def is_described(name: str) -> bool:
    """ "The ghanaian one" points at a place, and is never the name of a new one."""
    return re.fullmatch(r"[Tt]h(?:e|at) .+ (?:one|place|spot)", name) is not None


def _briefly(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(shorten(each, LONGEST_FACT) for each in names[:MOST_NAMED] if each)
