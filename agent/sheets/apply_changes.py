"""Applies to the list what changed in its sheet, and asks first when many rows vanish."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from agent.chat.approvals.proposals import Decided, ProposalKind, withdraw
from agent.chat.replies import Reply
from agent.domain.lists import Entry, Values
from agent.lists.changes import begin_change
from agent.sheets import wording
from agent.sheets.layout import SheetLayout, SheetRow
from agent.sheets.merge_from_sheet import Pulled, pull, returning
from agent.sheets.notifications import ask, tell
from agent.sheets.repository import SheetLink, list_digest, locked, request_sync
from agent.sheets.row_matching import SyncedRow
from agent.store import Transaction
from agent.values import Frozen

VANISHED = "sheet.vanished"


class VanishedRows(Frozen):
    entry_ids: tuple[int, ...]


@dataclass(frozen=True)
class PulledList:
    """The list once it has taken in the sheet's changes, ready for the other half of the merge."""

    link: SheetLink
    entries: Sequence[Entry]
    rows: dict[int, SheetRow]
    synced: dict[int, SyncedRow]
    digest: str


async def shared_entries(tx: Transaction, list_id: int) -> list[Entry]:
    return [entry for entry in await tx.entries.of_list(list_id) if not entry.sample]


async def apply_pulled_changes(
    tx: Transaction, link: SheetLink, layout: SheetLayout, rows: Sequence[SheetRow]
) -> PulledList:
    link = await locked(tx, link)
    before = await tx.sheets.rows(link.list_id)
    entries = {entry.id: entry for entry in await shared_entries(tx, link.list_id)}
    pulled = await asyncio.to_thread(pull, rows, layout, list(entries.values()), before, link.ids)
    doubtful = pulled.vanished if pulled.too_many_vanished else []
    entries |= await _take_edits(tx, link.list_id, pulled)
    entries |= await _take_rows(tx, link, layout, pulled)
    if pulled.vanished and not doubtful:
        await tell(tx, link.list_id, await _remove(tx, link.list_id, None, pulled.vanished))
        for entry in pulled.vanished:
            del entries[entry.id], pulled.synced[entry.id]
    if notice := wording.noticed(pulled, set(link.reported)):
        await tell(tx, link.list_id, notice)
    changed = {key: row for key, row in pulled.synced.items() if row != before.get(key)}
    await tx.sheets.remember(link.list_id, changed)
    await tx.sheets.forget(link.list_id, before.keys() - pulled.synced.keys())
    link = await _ask_about_vanished(
        tx, link.but(reported=pulled.reported, sheet_digest=None), doubtful
    )
    link = link.but(headings=layout.headings) if layout.positions else link
    await tx.sheets.save(link)
    digest = await list_digest(tx, link)
    return PulledList(link, list(entries.values()), pulled.rows, pulled.synced, digest)


async def _take_edits(tx: Transaction, list_id: int, pulled: Pulled) -> dict[int, Entry]:
    """/undo passes over these, since a sheet has an undo of its own.

    That cannot bring back a visit's rating and note, so losing those comes with a button.
    """
    taken: dict[int, Entry] = {}
    lossy = {entry.id for entry, own in pulled.edits if _drops_a_review(entry, own)}
    for is_lossy in (False, True):
        if edits := [each for each in pulled.edits if (each[0].id in lossy) is is_lossy]:
            change = await begin_change(tx, list_id, None, wording.EDITING)
            taken |= {entry.id: await change.edit(entry, own) for entry, own in edits}
            if is_lossy:
                names = [entry.name for entry, _ in edits]
                await tell(tx, list_id, wording.visits_cleared(names, change.id))
    return taken


def _drops_a_review(entry: Entry, own: Values) -> bool:
    return not own.visits and any(visit.rating or visit.note for visit in entry.own.visits)


async def _take_rows(
    tx: Transaction, link: SheetLink, layout: SheetLayout, pulled: Pulled
) -> dict[int, Entry]:
    """A deleted row that is back gets its old entry, with all that the sheet does not show."""
    if not pulled.additions:
        return {}
    change = await begin_change(tx, link.list_id, None, wording.EDITING)
    ids = list(filter(None, (link.ids.entry_of(each.row.row_id) for each in pulled.additions)))
    removed = await tx.entries.by_ids(link.list_id, ids, removed=True)
    known = {(link.ids.of(entry.id), entry.name): entry for entry in removed}
    taken = {}
    for addition in pulled.additions:
        old = known.pop((addition.row.row_id, addition.row.name), None)
        if old and not (
            old.restaurant and await tx.entries.holding(old.list_id, old.restaurant.id)
        ):
            await change.restore(old)
            entry = await change.edit(old, returning(old, addition.row, layout))
        else:
            entry = await change.add(addition.own)
        taken[entry.id] = entry
        pulled.rows[entry.id], pulled.synced[entry.id] = addition.row, addition.synced
    await tx.hooks.places_added(tx, link.list_id)
    return taken


async def _remove(
    tx: Transaction, list_id: int, person_id: int | None, entries: Sequence[Entry]
) -> Reply:
    names = [entry.name for entry in entries]
    change = await begin_change(
        tx, list_id, person_id, wording.removing(names), anyone_may_undo=True
    )
    for entry in entries:
        await change.remove(entry)
    return wording.removed(names, change.id)


async def _ask_about_vanished(
    tx: Transaction, link: SheetLink, entries: Sequence[Entry]
) -> SheetLink:
    vanished = tuple(entry.id for entry in entries)
    if vanished == link.vanished and link.question_id:
        return link
    if link.question_id:
        await withdraw(tx, link.question_id, wording.NO_LONGER_ASKED)
    question_id = None
    if vanished:
        question = wording.vanished_question([entry.name for entry in entries])
        question_id = await ask(
            tx, link.list_id, VANISHED, VanishedRows(entry_ids=vanished), question
        )
    return link.but(vanished=vanished, question_id=question_id)


async def _remove_vanished(tx: Transaction, decided: Decided) -> Reply:
    if not (entries := await _settle(tx, decided)):
        return wording.NO_LONGER_ASKED
    return await _remove(tx, entries[0].list_id, decided.by.id, entries)


async def _put_back(tx: Transaction, decided: Decided) -> Reply:
    entries = await _settle(tx, decided)
    return wording.putting_back(len(entries)) if entries else wording.NO_LONGER_ASKED


async def _settle(tx: Transaction, decided: Decided) -> list[Entry]:
    """Forget that the rows were ever in the sheet, so that what stays listed is written anew."""
    assert decided.proposal.list_id
    dining_list = await tx.lists.lock(decided.proposal.list_id)
    link = await tx.sheets.get(dining_list.id)
    if link is None or link.question_id != decided.proposal.id:
        return []
    entry_ids = decided.proposal.read(VanishedRows).entry_ids
    await tx.sheets.forget(link.list_id, entry_ids)
    await tx.sheets.save(link.but(vanished=(), question_id=None))
    await request_sync(tx, dining_list)
    return await tx.entries.by_ids(link.list_id, entry_ids)


VANISHED_PROPOSAL = ProposalKind(VANISHED, _remove_vanished, _put_back)
