"""Which place an edit is about, from what the resolver makes of its words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from agent.errors import Refusal
from agent.lists.editing import wording
from agent.lists.editing.edits import Edit, EditTarget, is_described
from agent.text import fold
from agent.understanding.place_resolver import KnownPlace, PlaceResolver

MOST_CHOICES = 6

_PLURAL = frozenset({"them", "they", "their", "those", "these", "both"})


class TargetChoices(NamedTuple):
    targets: list[EditTarget]
    sure: bool = False
    """There is nothing to ask: one was meant, or all of them were."""
    named: bool = True
    """They go by the name, and are not merely the nearest to it."""


def choices_for(
    edit: Edit, places: PlaceResolver, earlier: Sequence[Edit], asked: Sequence[Edit] = ()
) -> TargetChoices:
    """`earlier` come before it in the message, and `asked` are in the open read-back."""
    if edit.target:
        return TargetChoices([edit.target], sure=True)
    if not edit.is_about_it and (same := [e.place for e in earlier if e.name == edit.name]):
        return TargetChoices(_distinct(same), sure=True)
    if edit.is_about_it and earlier:
        return TargetChoices([earlier[-1].place], sure=True)
    resolved = places.resolve("them" if fold(edit.name) in _PLURAL else edit.name or "it")
    if edit.kind == "add" and edit.name.isdigit() and not (resolved.matches or places.numbered):
        return TargetChoices([EditTarget.typed_as(edit.name)], sure=True)
    if resolved.name is None:
        return _pointed_at(edit, resolved.matches)
    if edit.kind != "add" and not (edit.may_add_its_place and places.is_name(edit.name)):
        coming = [each.place for each in (*earlier, *asked) if not each.place.entry_id]
        own = _among_own(edit.name, places, coming)
        # Nothing comes of an edit that is not to be made, so it is never worth a question.
        if edit.kind == "keep" and not own.sure:
            return TargetChoices([EditTarget.typed_as(edit.name)], sure=True)
        if own.named or not edit.may_add_its_place:
            return own
    return _to_add(edit.name, resolved.matches, places)


def _pointed_at(edit: Edit, matches: Sequence[KnownPlace]) -> TargetChoices:
    # A model says "last" for "it" and for "them".
    all_meant = fold(edit.name) in _PLURAL or (edit.kind, edit.name) == ("add", "last")
    targets = [_target(each) for each in matches]
    if edit.kind in ("remove", "set", "note", "rewrite", "ask") and len(targets) > 1:
        targets = [each for each in targets if each.entry_id] or targets
    sure = all_meant or len(matches) == 1
    if not targets or (not sure and len(targets) > MOST_CHOICES):
        raise Refusal(wording.WHICH_PLACE)
    return TargetChoices(targets, sure)


def _among_own(name: str, places: PlaceResolver, coming: Sequence[EditTarget]) -> TargetChoices:
    """The list's places, and those that are on their way to it."""
    own = {KnownPlace(each.name, each.ref): each for each in coming}
    resolved = replace(places.among_listed(own), messages=(), mapped=()).resolve(name)
    found = [own.get(each) or _target(each) for each in resolved.matches or resolved.nearest]
    if resolved.matches:
        return TargetChoices(found[:MOST_CHOICES], sure=len(found) == 1)
    return TargetChoices(found, named=False)


def _to_add(name: str, matches: Sequence[KnownPlace], places: PlaceResolver) -> TargetChoices:
    as_typed, targets = EditTarget.typed_as(name), [_target(each) for each in matches]
    if not targets:
        if is_described(name):
            raise Refusal(wording.WHICH_PLACE)
        return TargetChoices([as_typed], sure=True)
    is_whole = places.is_name(name) or is_described(name) or fold(targets[0].name) == fold(name)
    # "Add Tern" with Tern West listed may well mean another place.
    if len(targets) == 1 and (is_whole or not targets[0].entry_id):
        return TargetChoices(targets, sure=True)
    return TargetChoices([*targets[:MOST_CHOICES], *([] if is_whole else [as_typed])])


def _target(place: KnownPlace) -> EditTarget:
    entry_id = place.ref.id if place.ref and place.ref.kind == "entry" else None
    return EditTarget(name=place.name, entry_id=entry_id, restaurant_id=place.restaurant_id)


def _distinct(targets: Sequence[EditTarget]) -> list[EditTarget]:
    return list({each.key: each for each in targets}.values())
