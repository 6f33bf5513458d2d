"""Asking before an edit, and making it once the answer is yes."""

from collections.abc import Sequence

from pydantic import AliasChoices, Field

from agent.chat.access.people import Person
from agent.chat.approvals.proposals import (
    Decided,
    Proposal,
    ProposalKind,
    proposal_asked,
    propose,
    withdraw,
)
from agent.chat.outbox import Recipient
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.lists import Entry
from agent.lists.changes import Change, begin_change
from agent.lists.editing import wording
from agent.lists.editing.drafts import EntryDraft, ListSnapshot, drafted
from agent.lists.editing.edits import Edit, EditTarget
from agent.lists.editing.fields import EntryField
from agent.lists.fellow_diners import ask_fellow_diners
from agent.store import Transaction
from agent.text import fold
from agent.values import Frozen

EDIT = "edit"


class ProposedEdits(Frozen):
    edits: tuple[Edit, ...] = Field(validation_alias=AliasChoices("edits", "orders"))
    versions: tuple[str, ...]
    """Of the drafts that the person was shown."""


def subject_of(serial: object) -> str:
    return f"{EDIT}:{serial}:"


def words_subject(field: EntryField) -> str:
    """How the subject of a message that asks for this field's words begins."""
    return f"{EDIT}:words:{field}:"


async def snapshot_for(
    tx: Transaction, list_id: int, targets: Sequence[EditTarget]
) -> ListSnapshot:
    """The list as it stands, held so until the transaction ends."""
    await tx.lists.lock(list_id)
    ids = [each.restaurant_id for each in targets if each.restaurant_id]
    restaurants = await tx.catalogue.restaurants(list(dict.fromkeys(ids)), list_id)
    return ListSnapshot(list_id, await tx.entries.contents(list_id), restaurants)


async def ask(
    tx: Transaction, to: Recipient, serial: object, edits: Sequence[Edit], snapshot: ListSnapshot
) -> None:
    drafts = drafted(edits, snapshot)
    subject = subject_of(serial)
    if not any(draft.acts for draft in drafts):
        return await tx.outbox.post(to, wording.nothing_to_do(drafts), subject=subject)
    payload = ProposedEdits(edits=tuple(edits), versions=tuple(draft.version for draft in drafts))
    proposal = await propose(
        tx, EDIT, payload, list_id=snapshot.list_id, decider_id=to.person_id, subject=subject
    )
    question = wording.question(drafts, proposal, _other_reading(edits))
    if (dining_list := await tx.lists.get(snapshot.list_id)).stay:
        question = question.with_line(f"For your {dining_list.name}.")
    return await tx.outbox.post(to, question, subject=subject)


async def edits_on_screen(turn: Turn) -> tuple[Edit, ...]:
    """Those of the read-back that this person's yes would confirm."""
    proposal_id = proposal_asked(await turn.current_screen())
    if proposal_id is None:
        return ()
    async with turn.store.transaction() as tx:
        waiting = await _unanswered(turn, tx)
    return next((edits for proposal, edits in waiting if proposal.id == proposal_id), ())


async def with_open_read_backs(
    turn: Turn, tx: Transaction, edits: Sequence[Edit], *, instead: bool, restated: bool
) -> list[Edit]:
    """Withdraw the read-backs that these edits correct, and give what is to be asked now.

    Left open, one could take a later "yes" for the removal that "don't remove it" took back.
    """
    on_screen = proposal_asked(await turn.screen(tx))
    asking = list(edits)
    for proposal, earlier in await _unanswered(turn, tx):
        overridden = [old for old in earlier if any(new.overrides(old) for new in edits)]
        shared = {old.place.key for old in earlier} & {new.place.key for new in edits}
        if proposal.id == on_screen and (shared or instead):
            asking = asking if instead else corrected(earlier, edits, restated=restated)
        elif not (len(overridden) == len(earlier) or (overridden and _any_keep(edits))):
            continue
        await withdraw(tx, proposal.id, wording.OVERTAKEN)
    return asking


def corrected(earlier: Sequence[Edit], edits: Sequence[Edit], *, restated: bool) -> list[Edit]:
    """A read-back after a correction. A model restates all the places that it should still hold."""
    places, kinds = {each.place.key for each in edits}, {each.kind for each in edits}
    dropped = {
        old.place.key
        for old in earlier
        if restated and old.kind in kinds & {"add", "remove"} and old.place.key not in places
    }
    adding = {old.place.key for old in earlier if not old.place.entry_id}
    new = [e.but(kind="keep") if e.kind == "remove" and e.place.key in adding else e for e in edits]
    rest = [
        old.but(typed=None) if _any_keep(new) or dropped else old
        for old in earlier
        if old.place.key not in dropped and not any(each.overrides(old) for each in new)
    ]
    return [*rest, *(each for each in new if each.kind != "keep")] or new


def _any_keep(edits: Sequence[Edit]) -> bool:
    return any(each.kind == "keep" for each in edits)


async def _unanswered(turn: Turn, tx: Transaction) -> list[tuple[Proposal, tuple[Edit, ...]]]:
    waiting = await tx.proposals.open(turn.list.id, EDIT)
    own = [each for each in waiting if each.decider_id == turn.person.id]
    return [(proposal, proposal.read(ProposedEdits).edits) for proposal in own]


async def carry_out(
    tx: Transaction, list_id: int, by: Person, drafts: Sequence[EntryDraft]
) -> Reply:
    acting = [draft for draft in drafts if draft.acts]
    change = await begin_change(tx, list_id, by.id, wording.summary(acting))
    entries = [await _write(change, draft, by) for draft in acting]
    for draft, entry in zip(acting, entries, strict=True):
        for edit in draft.edits:
            if entry and edit.company:
                await ask_fellow_diners(tx, entry, edit.visit, by)
    await tx.hooks.places_added(tx, list_id)
    return wording.done(drafts, [entry for entry in entries if entry], change)


async def _write(change: Change, draft: EntryDraft, by: Person) -> Entry | None:
    before, after = draft.before, draft.after
    if before and after:
        return await change.edit(before, after.own)
    if before:
        await change.remove(before)
    elif after:
        entry = await change.add(after.own, after.restaurant, after.found)
        await change.tx.hooks.entry_added(change, entry, by)
        return entry
    return None


def _other_reading(edits: Sequence[Edit]) -> str | None:
    """The words of a lone add, where we took them for another name or for several."""
    adds = [edit for edit in edits if edit.kind == "add"]
    if len({edit.typed for edit in adds}) != 1 or not (typed := adds[0].typed):
        return None
    if any(each.only_points for each in adds) or (len(adds) > 1 and all(e.place.ref for e in adds)):
        return None
    return typed if len(adds) > 1 or fold(typed) != fold(adds[0].place.name) else None


def _as_typed(edits: Sequence[Edit], name: str) -> list[Edit]:
    added = {edit.place.key for edit in edits if edit.kind == "add"}
    return [
        edit.but(target=EditTarget.typed_as(name)) if edit.place.key in added else edit
        for edit in edits
    ]


async def _apply(tx: Transaction, decided: Decided) -> Reply:
    proposed = decided.proposal.read(ProposedEdits)
    edits: Sequence[Edit] = proposed.edits
    snapshot = await snapshot_for(tx, decided.list_id, [each.place for each in edits])
    is_current = proposed.versions == tuple(draft.version for draft in drafted(edits, snapshot))
    if decided.option == wording.AS_TYPED and (name := _other_reading(edits)):
        edits = _as_typed(edits, name)
    drafts = drafted(edits, snapshot)
    if not any(draft.acts for draft in drafts):
        return wording.nothing_to_do(drafts)
    if not is_current:
        await ask(tx, decided.where, f"after {decided.proposal.id}", edits, snapshot)
        return wording.CHANGED_MEANWHILE
    return await carry_out(tx, decided.list_id, decided.by, drafts)


PROPOSAL = ProposalKind(EDIT, _apply)
