"""What edits would do to the list as it stands. Asking and applying both start from here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from agent.catalogue.call_cache import key_of
from agent.domain.lists import Entry, ListContents, Values, Visit
from agent.domain.pages import Facts
from agent.domain.place_matching import same_place
from agent.domain.restaurants import Restaurant
from agent.errors import Refusal
from agent.lists.editing.edits import Edit, EditTarget
from agent.lists.editing.fields import LABELS, LONGEST_PROSE, EntryField
from agent.lists.visits import visit_on, with_visit, without_rating, without_visit

EditEffect = Literal["add", "remove", "edit", "none", "gone"]


@dataclass(frozen=True)
class ListSnapshot:
    """A list's entries, with the catalogue's record of any place that may join them."""

    list_id: int
    contents: ListContents
    restaurants: Sequence[Restaurant] = ()

    def entry_for(self, target: EditTarget) -> Entry | None:
        """The entry as it stands. A place that was new may have been added since."""
        if target.entry_id:
            return self.contents.get(target.entry_id)
        restaurant = self._restaurant(target)
        facts = restaurant.facts if restaurant else Facts()
        alike = self.contents.that_could_be(target.restaurant_id, target.name, facts)
        return next((each for each in alike if _is(each, target, facts)), None)

    def new_entry(self, target: EditTarget) -> Entry:
        """The entry that adding it would make."""
        restaurant = self._restaurant(target)
        own = Values(name=None if restaurant else target.name)
        return Entry(id=0, list_id=self.list_id, own=own, restaurant=restaurant, found=target.found)

    def view(self, target: EditTarget) -> Entry:
        return self.entry_for(target) or self.new_entry(target)

    def _restaurant(self, target: EditTarget) -> Restaurant | None:
        return next((each for each in self.restaurants if each.id == target.restaurant_id), None)


def _is(entry: Entry, target: EditTarget, facts: Facts) -> bool:
    if entry.restaurant and target.restaurant_id:
        return entry.restaurant.id == target.restaurant_id
    return same_place(entry.name, Facts(address=entry.own.address), target.name, facts)


@dataclass(frozen=True)
class EntryDraft:
    """All that a message does to one place."""

    target: EditTarget
    before: Entry | None
    after: Entry | None
    edits: tuple[Edit, ...]

    @property
    def effect(self) -> EditEffect:
        if not (self.before and self.after):
            return "add" if self.after else "remove" if self.before else "gone"
        return "edit" if self.before.own != self.after.own else "none"

    @property
    def acts(self) -> bool:
        return self.effect in ("add", "remove", "edit")

    @property
    def is_a_visit(self) -> bool:
        """It only records a visit to a listed place."""
        return self.effect == "edit" and all(each.is_a_visit for each in self.edits)

    @property
    def is_for_the_diary(self) -> bool:
        return self.effect == "edit" and all(each.is_for_the_diary for each in self.edits)

    @property
    def name(self) -> str:
        entry = self.before or self.after
        return entry.name if entry else self.target.name

    @property
    def fields(self) -> list[EntryField]:
        """Those of a person's own values that would change."""
        before = self.before.own if self.before else Values()
        after = self.after.own if self.after else before
        return [field for field in LABELS if getattr(before, field) != getattr(after, field)]

    @property
    def version(self) -> str:
        """Differs once the entry has changed, or a guide's value that would be replaced has."""
        shown = self.before.values if self.before else Values()
        replaced = [repr(getattr(shown, field)) for field in self.fields]
        return key_of(self.effect, self.target.key, self.before and self.before.revision, *replaced)


def drafted(edits: Sequence[Edit], snapshot: ListSnapshot) -> list[EntryDraft]:
    by_place: dict[str, list[Edit]] = {}
    for edit in edits:
        by_place.setdefault(edit.place.key, []).append(edit)
    return [_draft(own, snapshot) for own in by_place.values()]


def _draft(edits: Sequence[Edit], snapshot: ListSnapshot) -> EntryDraft:
    target, kinds = edits[0].place, {edit.kind for edit in edits}
    before = snapshot.entry_for(target)
    draft = EntryDraft(target, before, before, tuple(edits))
    if "remove" in kinds and "keep" not in kinds:
        return replace(draft, after=None)
    is_new = not target.entry_id and any(edit.may_add_its_place for edit in edits)
    if not (after := before or (snapshot.new_entry(target) if is_new else None)):
        return draft
    for edit in edits:
        after = after.model_copy(update={"own": _own_after(edit, after.own)})
    return replace(draft, after=after)


def _own_after(edit: Edit, own: Values) -> Values:
    match edit.kind, edit.field:
        case "visit", _:
            return with_visit(own, edit.visit, is_only_member=edit.is_only_member)
        case "rate", _:
            latest = visit_on(own, edit.of_day)
            visit = edit.visit.but(on=latest.on if latest else edit.of_day)
            return with_visit(own, visit, is_only_member=edit.is_only_member)
        case "unrate", _ if rated := visit_on(own, edit.of_day):
            return without_rating(own, rated, edit.person_id)
        case "redate", _ if wrong := visit_on(own, edit.of_day):
            return with_visit(without_visit(own, wrong), wrong.but(on=edit.visit.on))
        case "unvisit", _ if wrong := visit_on(own, edit.of_day):
            return without_visit(own, wrong)
        case "judge", _:
            return _judged(edit, own)
        case "tip", _ if edit.tip and edit.tip not in own.tips:
            return own.but(tips=(*own.tips, edit.tip))
        case "note", _:
            notes = "\n".join(dict.fromkeys(filter(None, (own.notes, edit.value))))
            if len(notes) > LONGEST_PROSE:
                raise Refusal(f"Those notes would be over {LONGEST_PROSE:,} characters long.")
            return own.model_copy(update={"notes": notes})
        case "set", "visits":
            return own.model_copy(update={"visits": ()})
        case "set", "priority":
            return own.model_copy(update={"priority": float(edit.value) if edit.value else None})
        case "set", str(field):
            return own.model_copy(update={field: edit.value})
    return own


def _judged(edit: Edit, own: Values) -> Values:
    """Whoever judges a place has been there. Each person has one "never again" at most."""
    verdicts = own.verdicts
    if edit.verdict_kind in (None, "never again"):
        theirs = ("never again", edit.person_id)
        verdicts = tuple(each for each in verdicts if (each.kind, each.person_id) != theirs)
    if edit.verdict is None:
        return own.but(verdicts=verdicts)
    return own.but(verdicts=(*verdicts, edit.verdict), visits=own.visits or (Visit(),))
