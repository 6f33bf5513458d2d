"""Undo is a new change that reverses a recorded one."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from agent.chat.access.wording import NOT_YOURS
from agent.chat.replies import Button, Press, button
from agent.chat.screen import Pressed, labelled
from agent.chat.turn import Turn
from agent.domain.lists import Values
from agent.errors import Refusal
from agent.language.politeness import INTERJECTION
from agent.lists import wording
from agent.lists.changes import Change, EntryChange, RecordedChange, begin_change
from agent.store import Transaction
from agent.understanding.capability import Action, Capability
from agent.understanding.requests import Request
from agent.understanding.skills import HelpGroup, Skill, no_values, phrase_rule

AfterUndo = Callable[[Transaction, RecordedChange], Awaitable[None]]
"""Puts back what hung on a change, such as the card that made it."""


_UNDO = (
    rf"(({INTERJECTION}|no) )*(undo|revert|reverse)"
    r"( that| it| this| (my |the |that )?last( change| one| edit| thing)?)?"
)


class UndoLast(Request):
    """Reverse your last change."""

    examples = ("undo that", "revert my last change", "put it back how it was")


async def _undo_of_another_kind(turn: Turn) -> Pressed | None:
    """Just after "Noted: shellfish allergy", it is that which is meant, and not the list."""
    pressed = labelled("undo", (await turn.current_screen()).messages[:1])
    press = Press.parse(pressed.button.data or "") if pressed else None
    return pressed if press and press.verb != "undo" else None


async def _read_back(turn: Turn, request: UndoLast) -> str | None:
    if await _undo_of_another_kind(turn):
        return "Undo that"
    async with turn.store.transaction() as tx:
        change = await tx.changes.last_undoable(turn.list.id, turn.person.id)
    return f"Undo {change.summary}" if change else None


def undo_button(change_id: int) -> Button:
    return button("Undo", "undo", change_id)


def reverted(current: Values, before: Values, after: Values) -> Values:
    """Take back the fields that a change set, except those that someone has set again since."""
    return current.model_copy(
        update={
            field: old for field, old in before if getattr(current, field) == getattr(after, field)
        }
    )


@dataclass(frozen=True)
class Undo:
    after: Sequence[AfterUndo] = ()

    @property
    def capability(self) -> Capability:
        rule = phrase_rule(_UNDO, UndoLast())
        skill = Skill(
            "undo",
            UndoLast,
            self._last,
            rule,
            group=HelpGroup.LIST,
            read_back=_read_back,
            guess=no_values(UndoLast()),
        )
        return Capability(
            skills=[skill],
            actions=[Action("undo", self._tapped)],
        )

    async def _last(self, turn: Turn, request: UndoLast) -> None:
        other = await _undo_of_another_kind(turn)
        async with turn.acting() as tx:
            if other and other.button.data:
                await turn.press(tx, other.button.data, other.message.message_id)
                return
            await tx.lists.lock(turn.list.id)
            if change := await tx.changes.last_undoable(turn.list.id, turn.person.id):
                await self._undo(turn, tx, change)
            else:
                await turn.say(tx, wording.NOTHING_TO_UNDO)

    async def _tapped(self, turn: Turn) -> None:
        async with turn.acting() as tx:
            if (found := await tx.changes.get(turn.target_id)) is None:
                raise Refusal(NOT_YOURS)
            turn.require_member(found.list_id)
            await tx.lists.lock(found.list_id)
            change = await tx.changes.get(found.id)
            if change and not change.undone:
                await self._undo(turn, tx, change)

    async def _undo(self, turn: Turn, tx: Transaction, made: RecordedChange) -> None:
        summary = f"undoing {made.summary}"
        change = await begin_change(tx, made.list_id, turn.person.id, summary, reverses=made.id)
        steps = await tx.changes.steps(made.id)
        results = [await _reverse_step(change, step) for step in reversed(steps)]
        await turn.replace(tx, wording.undone(made.summary, whole=all(results)))
        # Last, so that a tapped card ends up reopened rather than replaced.
        for hook in self.after:
            await hook(tx, made)


async def _reverse_step(change: Change, step: EntryChange) -> bool:
    entries, list_id = change.tx.entries, change.list.id
    entry = await entries.get(list_id, step.entry_id)
    if step.before is None:
        if entry:
            await change.remove(entry)
    elif step.after is None:
        for removed in await entries.by_ids(list_id, [step.entry_id], removed=True):
            if removed.restaurant and await entries.holding(list_id, removed.restaurant.id):
                return False
            await change.restore(removed)
    elif entry is None:
        return False
    else:
        own = reverted(entry.own, step.before, step.after)
        await change.edit(entry, own)
        changed = [field for field, old in step.before if old != getattr(step.after, field)]
        return all(getattr(own, field) == getattr(step.before, field) for field in changed)
    return True
