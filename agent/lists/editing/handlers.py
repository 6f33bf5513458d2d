"""Takes edits from a request to a question: finds each one's place, then what it needs."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from pydantic import AliasChoices, Field

from agent.catalogue.lookup import Lookups
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.lists.editing import confirming, wording
from agent.lists.editing.drafts import ListSnapshot, drafted
from agent.lists.editing.edits import MOST_EDITS, Edit, EditTarget
from agent.lists.editing.fields import PROSE, EntryField
from agent.lists.editing.guesses import GUESSES
from agent.lists.editing.meal_context import completed
from agent.lists.editing.requests import (
    AddPlaces,
    EditList,
    EditPlace,
    PickPlace,
    RecordVisit,
    RemovePlaces,
)
from agent.lists.editing.rewriting import rewritten
from agent.lists.editing.rules import edit_rule, pick_rule
from agent.lists.editing.targets import TargetChoices, choices_for
from agent.model import Model
from agent.store import Transaction
from agent.understanding.capability import Capability
from agent.understanding.place_resolver import places_for
from agent.understanding.skills import AnySkill, HelpGroup, Skill
from agent.values import Frozen

MEANT = "meant"
QUESTION_LASTS = timedelta(days=30)

_REQUESTS: dict[str, type[EditList]] = {
    "add": AddPlaces,
    "remove": RemovePlaces,
    "edit": EditPlace,
    "visited": RecordVisit,
}


class PendingEdits(Frozen):
    """A message's edits, kept while the bot asks which place one of them means."""

    list_id: int
    edits: tuple[Edit, ...] = Field(validation_alias=AliasChoices("edits", "orders"))
    guessed: bool = False
    """A model read them."""
    instead: bool = False
    """They replace the open read-back."""
    choices: tuple[EditTarget, ...] = ()
    """What the first edit that has no place yet could mean."""
    answered: tuple[int, str] | None = None
    """The question that was just answered, and the name chosen."""


@dataclass(frozen=True)
class ListEditor:
    lookups: Lookups | None

    @property
    def capability(self) -> Capability:
        group = HelpGroup.LIST
        skills: list[AnySkill] = [
            Skill(
                name,
                kind,
                self._edit,
                edit_rule(kind),
                group=group,
                read_back=_visits_read_back,
                guess=GUESSES[kind],
            )
            for name, kind in _REQUESTS.items()
        ]
        pick = Skill(MEANT, PickPlace, self._pick, pick_rule, harmless=True, for_model=False)
        return Capability(skills=[*skills, pick], proposals=[confirming.PROPOSAL])

    async def _edit(self, turn: Turn, request: EditList) -> None:
        if not (edits := _parsed(turn, request)):
            name = next(name for name, kind in _REQUESTS.items() if isinstance(request, kind))
            return await turn.answer(wording.HOW_TO[name])
        edits = await completed(turn, edits, await confirming.edits_on_screen(turn))
        guessed = not all(each.is_parsed for each in request.edits)
        pending = PendingEdits(
            list_id=turn.list.id, edits=tuple(edits), guessed=guessed, instead=request.instead
        )
        return await self._run(turn, pending)

    async def _pick(self, turn: Turn, request: PickPlace) -> None:
        serial = request.question
        pending = await turn.recalled(_topic(serial), PendingEdits)
        if pending is None or pending.list_id != turn.list.id:
            raise Refusal(wording.TOO_LATE)
        if request.choice is None or request.choice >= len(pending.choices):
            async with turn.acting() as tx:
                await turn.forget(tx, _topic(serial))
                return await tx.outbox.revise(confirming.subject_of(serial), wording.NEVER_MIND)
        choice = pending.choices[request.choice]
        unsettled = next(each for each in pending.edits if each.target is None)
        edits = tuple(
            each.but(name=choice.name, target=choice, typed=None)
            if each.target is None and each.name == unsettled.name
            else each
            for each in pending.edits
        )
        settled = {"edits": edits, "answered": (serial, choice.name)}
        return await self._run(turn, pending.model_copy(update=settled))

    async def _run(self, turn: Turn, pending: PendingEdits) -> None:
        places, asked = await places_for(turn), await confirming.edits_on_screen(turn)
        edits: list[Edit] = []
        for at, edit in enumerate(pending.edits):
            found = choices_for(edit, places, edits, asked)
            if not found.targets:
                raise Refusal(wording.unknown(edit.name, among_others=len(pending.edits) > 1))
            if not found.sure:
                so_far = pending.model_copy(update={"edits": (*edits, *pending.edits[at:])})
                return await _ask_which(turn, so_far, edit, found)
            edits += [edit.but(target=each) for each in found.targets]
        edits = await self._looked_up(turn, edits)
        for at, edit in enumerate(edits):
            if edit.kind == "rewrite" and turn.model:
                edits[at] = await _written_out(turn, turn.model, edit, asked)
            elif edit.kind == "rewrite":
                return await _ask_for_words(turn, edit, among_others=len(edits) > 1)
        return await _apply_or_ask(turn, pending, edits)

    async def _looked_up(self, turn: Turn, edits: list[Edit]) -> list[Edit]:
        adds = (each.place for each in edits if each.may_add_its_place)
        new = {place.key: place for place in adds if not place.ref}
        if not (self.lookups and new):
            return edits
        searches = (self.lookups.find(turn.list.id, turn.list.city, p.name) for p in new.values())
        for key, (found, _) in zip(list(new), await asyncio.gather(*searches), strict=True):
            if found:
                new[key] = new[key].model_copy(update={"found": found.facts})
        return [edit.but(target=new.get(edit.place.key, edit.place)) for edit in edits]


def _parsed(turn: Turn, request: EditList) -> list[Edit]:
    if request.problem:
        raise Refusal(request.problem)
    if sum(each.kind not in ("note", "tip") for each in request.edits) > MOST_EDITS:
        raise Refusal(wording.TOO_MANY)
    return [each.parsed(turn.list.local_now()) for each in request.edits]


async def _visits_read_back(turn: Turn, request: EditList) -> str | None:
    """Only the diary of a listed place is written unasked. The handler asks about all else."""
    places = await places_for(turn)
    visits: list[Edit] = []
    try:
        for edit in await completed(turn, _parsed(turn, request)):
            found = choices_for(edit, places, visits) if edit.is_for_the_diary else None
            if not (found and found.sure):
                return None
            visits += [edit.but(target=each) for each in found.targets]
    except Refusal:
        return None
    return wording.visits_in_a_line(visits) if _needs_no_yes(visits) else None


def _needs_no_yes(edits: Sequence[Edit]) -> bool:
    return bool(edits) and all(
        e.is_for_the_diary and e.kind != "unvisit" and e.place.entry_id and e.names_its_place
        for e in edits
    )


async def _snapshot(turn: Turn, targets: Sequence[EditTarget]) -> ListSnapshot:
    async with turn.store.transaction() as tx:
        return await confirming.snapshot_for(tx, turn.list.id, targets)


async def _ask_which(turn: Turn, pending: PendingEdits, edit: Edit, found: TargetChoices) -> None:
    serial, snapshot = turn.event_id, await _snapshot(turn, found.targets)
    picks = [f"/{MEANT} {serial} {at}" for at in range(len(found.targets))]
    choices = [snapshot.view(t) if t.ref else snapshot.new_entry(t) for t in found.targets]
    typed = None if edit.is_about_it else edit.name
    question = wording.which_one(typed, choices, picks, f"/{MEANT} {serial}", named=found.named)
    waiting = pending.model_copy(update={"choices": tuple(found.targets), "answered": None})
    async with turn.acting() as tx:
        await _close_question(turn, tx, pending)
        await turn.remember(tx, _topic(serial), waiting, QUESTION_LASTS)
        await turn.say(tx, question, subject=confirming.subject_of(serial))


def _prose_field(edit: Edit) -> EntryField:
    return edit.field if edit.field and edit.field in PROSE else "description"


async def _ask_for_words(turn: Turn, edit: Edit, *, among_others: bool) -> None:
    field = _prose_field(edit)
    question = wording.what_should_it_say(edit.place, field, among_others=among_others)
    async with turn.acting() as tx:
        await turn.say(tx, question, subject=f"{confirming.words_subject(field)}{turn.event_id}")


async def _written_out(turn: Turn, model: Model, edit: Edit, asked: Sequence[Edit]) -> Edit:
    """A rewrite becomes the setting of its result, so that Confirm keeps exactly what was shown."""
    field, snapshot = _prose_field(edit), await _snapshot(turn, [edit.place])
    entry, setting = snapshot.view(edit.place), edit.but(kind="set", field=field)
    on_screen = [old.value for old in asked if old.kind == "set" and setting.overrides(old)]
    text = (on_screen[-1] if on_screen else getattr(entry.values, field)) or ""
    others = [each.entry.name for each in snapshot.contents.listed if each.entry.id != entry.id]
    if not (written := await rewritten(model, entry, text, edit.value or "", others)):
        raise Refusal(wording.not_rewritten(entry.name, field))
    return setting.but(value=written)


async def _apply_or_ask(turn: Turn, pending: PendingEdits, edits: Sequence[Edit]) -> None:
    # A model's visit is read back by the core, unless its place was still in doubt then.
    at_once = _needs_no_yes(edits) and not (pending.guessed and pending.answered)
    async with turn.acting() as tx:
        await _close_question(turn, tx, pending)
        if not at_once:
            # Before the list is locked, since a tap takes its proposal first and the list second.
            edits = await confirming.with_open_read_backs(
                turn, tx, edits, instead=pending.instead, restated=pending.guessed
            )
        snapshot = await confirming.snapshot_for(tx, turn.list.id, [each.place for each in edits])
        drafts = drafted(edits, snapshot)
        if at_once and all(draft.is_for_the_diary for draft in drafts):
            await turn.say(tx, await confirming.carry_out(tx, turn.list.id, turn.person, drafts))
        else:
            await confirming.ask(tx, turn.here, turn.event_id, edits, snapshot)


async def _close_question(turn: Turn, tx: Transaction, pending: PendingEdits) -> None:
    if pending.answered:
        serial, name = pending.answered
        await turn.forget(tx, _topic(serial))
        await tx.outbox.revise(confirming.subject_of(serial), wording.chosen(name))


def _topic(serial: int) -> str:
    return f"which place:{serial}"
