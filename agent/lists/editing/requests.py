"""What people ask to have done to a list. Every such request comes to a run of edits."""

from typing import Literal, Self

from agent.domain.lists import DinerVerdict, Tip, Visit
from agent.lists.editing.edits import IT, LAST_MEAL, Edit, EditKind
from agent.lists.editing.fields import LONGEST_FACT, EntryField
from agent.text import shorten
from agent.understanding.requests import AsTyped, PlaceReference, Request, RulesOnly

LATEST_VISIT = "latest"
_CORRECTIONS: dict[str, EditKind] = {
    "correct day": "redate",
    "delete": "unvisit",
    "unrate": "unrate",
}


class EditList(Request):
    more: RulesOnly[tuple[Edit, ...]] = ()
    """The edits that a rule parsed, or those of the message's later requests."""
    problem: RulesOnly[str] = ""
    """Why a value that a rule found will not do."""
    instead: RulesOnly[bool] = False

    @property
    def edits(self) -> list[Edit]:
        return [*(each.but(is_parsed=False) for each in self._from_fields()), *self.more]

    def joined_with(self, later: Request) -> Self | None:
        if not (isinstance(later, EditList) and (later.edits or later.problem)):
            return None
        more, problem = (*self.more, *later.edits), self.problem or later.problem
        instead = self.instead or later.instead
        return self.model_copy(update={"more": more, "problem": problem, "instead": instead})

    def _from_fields(self) -> list[Edit]:
        return []


class AddPlaces(EditList):
    """Add places to your list.

    Also for a tip.
    """

    examples = (
        "add Juniper",
        "put Tern and Old Oak on our list",
        "save that one for later",
        "my sister says we have to try Kinjo",
    )
    places: tuple[PlaceReference, ...] = ()
    note: AsTyped | None = None
    """who said so, what to get"""
    tip_from: AsTyped | None = None
    instead: bool = False
    """replaces open_question"""

    def _from_fields(self) -> list[Edit]:
        adds = [Edit(kind="add", name=place) for place in self.places]
        if len(adds) == 1:
            adds = [adds[0].but(typed=adds[0].name)]
        notes = [each.but(kind="note", field="notes", value=self.note) for each in adds]
        tip = Tip(by=shorten(self.tip_from or "", LONGEST_FACT), words=self.note)
        tips = [each.but(kind="tip", tip=tip) for each in adds]
        return [*adds, *(notes if self.note else ()), *(tips if self.tip_from else ())]


class RemovePlaces(EditList):
    """Take a place off your list."""

    examples = (
        "remove Juniper",
        "take Tern off the list",
        "Old Oak closed for good",
        "I don't want to go to Kinjo any more",
    )
    places: tuple[PlaceReference, ...] = ()

    def _from_fields(self) -> list[Edit]:
        return [Edit(kind="remove", name=place) for place in self.places]


class EditPlace(EditList):
    """Change a place's details."""

    examples = (
        "set Juniper's priority to Top",
        "add a note to Tern: cash only",
        "rewrite the description to stress the wood fire",
        "rename Old Oak to The Oak",
    )
    place: PlaceReference | None = None
    field: EntryField | None = None
    how: Literal["set", "append", "clear", "rewrite"] | None = None
    value: AsTyped | None = None
    """or how to rewrite"""

    def _from_fields(self) -> list[Edit]:
        if not (self.place or self.field):
            return []
        field = self.field or ("notes" if self.how == "append" else None)
        kind: EditKind = "set" if field and self.value else "ask"
        if self.how == "rewrite":
            kind = "rewrite"
        elif self.how == "clear" and field:
            return [Edit(kind="set", name=self.place or IT, field=field)]
        elif kind == "set" and self.how != "set" and field == "notes":
            kind = "note"
        elif kind == "set" and self.how == "append" and field in ("description", "reasons"):
            kind = "rewrite"
        return [Edit(kind=kind, name=self.place or IT, field=field, value=self.value)]


class RecordVisit(EditList):
    """Record a visit."""

    examples = (
        "we went to Juniper last night, 5 stars",
        "had dinner at Tern on Friday, get the lamb",
        "we did Old Oak on march 14, 8/10",
        "I give Kinjo a 3",
    )
    place: PlaceReference | None = None
    day: str | None = None
    """'latest' to add to the last one"""
    rating: str | None = None
    """'4', '8/10'"""
    note: AsTyped | None = None
    dishes: tuple[AsTyped, ...] = ()
    company: tuple[AsTyped, ...] = ()
    cost: str | None = None
    better_than: PlaceReference | None = None
    mark: Literal["never again", "correct day", "delete", "unrate"] | None = None

    def _from_fields(self) -> list[Edit]:
        name = self.place or LAST_MEAL
        day = None if self.day == LATEST_VISIT else self.day
        if correction := _CORRECTIONS.get(self.mark or ""):
            return [Edit(kind=correction, name=name, day=day)]
        verdicts = self._verdicts(name)
        says_more = self.rating or self.note or self.dishes or self.company or self.cost
        if not (day or says_more or (self.place and not verdicts)):
            return verdicts
        is_new = day or (self.place and not (self.day or verdicts))
        visit = Edit(
            kind="visit" if is_new else "rate",
            name=(name or IT) if is_new else name,
            day=day,
            value=self.rating,
            cost=self.cost,
            company=self.company,
            visit=Visit(note=self.note, dishes=self.dishes),
        )
        return [visit, *verdicts]

    def _verdicts(self, name: str) -> list[Edit]:
        judged = Edit(kind="judge", name=name)
        verdicts = [judged.but(verdict=DinerVerdict(kind="never again"))] if self.mark else []
        if self.better_than:
            verdicts.append(judged.but(verdict=DinerVerdict(kind="better")))
            verdicts.append(judged.but(name=self.better_than, verdict=DinerVerdict(kind="worse")))
        return verdicts


class PickPlace(Request):
    """Say which of several places was meant."""

    question: int = 0
    choice: int | None = None
    """`None` is Cancel."""
