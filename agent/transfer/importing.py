"""Importing: a preview of what a file or a pasted list holds, and adding it after a yes."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass

from agent.chat.access.people import Person
from agent.chat.approvals.proposals import Decided, Proposal, ProposalKind, confirm, withdraw
from agent.chat.attachments import download
from agent.chat.channel import Channel
from agent.chat.events import Attachment
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.lists import Entry, Values
from agent.domain.pages import Facts
from agent.errors import Refusal
from agent.language.politeness import PLEASE, strip_politeness
from agent.lists.changes import Change, begin_change
from agent.store import Transaction
from agent.text import fold, shorten
from agent.transfer import wording
from agent.transfer.columns import columns_for
from agent.transfer.file_types import FileReader, check_file, parse_pasted
from agent.transfer.import_preview import compare_with_list, extended_by
from agent.transfer.pasted import looks_like_names
from agent.transfer.records import ParsedPlaces
from agent.understanding.capability import Capability
from agent.understanding.requests import Request, RulesOnly
from agent.understanding.skills import HelpGroup, Match, Skill, exact, likely
from agent.values import Frozen

IMPORT = "import"

_REQUEST = re.compile(
    rf"(?:(?:{PLEASE}) )?import\b(?: (?:these|this|them|the following|my|our|a))?"
    r"(?: (?:places|restaurants|names|list|file|csv|spreadsheet))?\b:?\s*"
    rf"|(?:(?:{PLEASE}) )?add(?: these| the following)?(?: places| restaurants)?"
    r"(?: to (?:my|our|the) list)?:? *\n",
    re.IGNORECASE,
)


class ImportPlaces(Request):
    """Bring in a file or a pasted list."""

    examples = ("import my list", "I have a spreadsheet of places", "load my Google Maps saves")
    pasted: RulesOnly[str] = ""
    """The list itself, without the words that asked for it."""


class KnownFacts(Frozen):
    """What the catalogue or a look-up has on a place, which is nobody's own value."""

    restaurant_id: int | None = None
    found: Facts = Facts()


class Import(Frozen):
    source: str
    places: tuple[Values, ...]
    known: Mapping[str, KnownFacts] = {}
    """By name."""
    fills_gaps: bool = False
    """A place that is already listed gets the facts, notes and tips that it lacks."""

    @property
    def list_name(self) -> str:
        """For a list of their own: the file's name, where they came in one."""
        return self.source.rpartition(".")[0] or wording.NEW_LIST


async def apply_import(tx: Transaction, list_id: int, by: Person | None, offered: Import) -> Reply:
    """Add whatever the list still lacks, as one change."""
    await tx.lists.lock(list_id)
    entries = await tx.entries.of_list(list_id)
    compared = await asyncio.to_thread(
        compare_with_list, offered.places, entries, fills_gaps=offered.fills_gaps
    )
    if not (compared.new or compared.additions):
        return wording.ALL_THERE_BY_NOW
    summary = wording.importing(compared, offered.source)
    change = await begin_change(
        tx, list_id, by.id if by else None, summary, anyone_may_undo=by is None
    )
    added = [await _add(change, place, offered, by) for place in compared.new]
    extended = [await change.edit(e, extended_by(e.own, more)) for e, more in compared.additions]
    await tx.hooks.places_added(tx, list_id)
    return wording.imported(change, added, extended)


async def _add(change: Change, place: Values, offered: Import, by: Person | None) -> Entry:
    tx, known = change.tx, offered.known.get(place.name or "")
    if known is None:
        return await change.add(place)
    ids = [known.restaurant_id] if known.restaurant_id else []
    restaurant = next(iter(await tx.catalogue.restaurants(ids, change.list.id)), None)
    entry = await change.add(place.but(name=None) if restaurant else place, restaurant, known.found)
    if by:
        await tx.hooks.entry_added(change, entry, by)
    return entry


async def open_preview(turn: Turn) -> Proposal:
    """The latest import that waits for this person's yes."""
    async with turn.store.transaction() as tx:
        waiting = await tx.proposals.open(turn.list.id, IMPORT)
    if not (own := [each for each in waiting if each.decider_id == turn.person.id]):
        raise Refusal(wording.NO_PREVIEW)
    return own[-1]


async def import_instead(tx: Transaction, preview: Proposal, list_id: int, by: Person) -> Reply:
    """Put a preview's places on another list, and none on the one that it was shown for."""
    if not await withdraw(tx, preview.id, wording.PUT_ELSEWHERE):
        raise Refusal(wording.NO_PREVIEW)
    return await apply_import(tx, list_id, by, preview.read(Import))


@dataclass(frozen=True)
class ImportHandlers:
    channels: Mapping[str, Channel]
    reader: FileReader

    @property
    def capability(self) -> Capability:
        group = HelpGroup.LIST
        return Capability(
            skills=[Skill(IMPORT, ImportPlaces, self._preview, _rule, group=group, harmless=True)],
            proposals=[ProposalKind(IMPORT, _apply)],
        )

    async def _preview(self, turn: Turn, request: ImportPlaces) -> None:
        pasted = request.pasted
        if attachment := turn.message.attachment:
            source, contents = attachment.name, await self._read(turn, attachment)
        elif fold(pasted):
            source = wording.PASTED
            contents = await asyncio.to_thread(parse_pasted, pasted, columns_for(turn.list.city))
        else:
            async with turn.acting() as tx:
                await turn.expect(tx, IMPORT)
                return await turn.say(tx, wording.WHAT_TO_SEND)
        return await _ask(turn, shorten(source, wording.NAME_CHARACTERS), contents)

    async def _read(self, turn: Turn, attachment: Attachment) -> ParsedPlaces:
        check_file(attachment.name, attachment.size)
        content = await download(self.channels, turn, attachment)
        return await self.reader.read(content, attachment.name, columns_for(turn.list.city))


async def _rule(turn: Turn) -> Match[ImportPlaces] | None:
    words = turn.words if "\n" in turn.words else strip_politeness(turn.words)
    opening = _REQUEST.match(words)
    pasted = words[opening.end() :] if opening else turn.words
    request = ImportPlaces(pasted=pasted)
    if turn.command or turn.message.attachment:
        return exact(request)
    if opening:
        return exact(request) if "\n" in words or not fold(pasted) else likely(request)
    # Unasked, a list takes three lines; asked for, any two names do.
    if turn.awaited == IMPORT and looks_like_names(pasted.replace(", ", "\n"), at_least=2):
        return exact(request) if "\n" in pasted else likely(request)
    return likely(request) if looks_like_names(pasted, at_least=3) else None


async def _ask(turn: Turn, source: str, contents: ParsedPlaces) -> None:
    async with turn.store.transaction() as tx:
        entries = await tx.entries.of_list(turn.list.id)
    places = await asyncio.to_thread(compare_with_list, contents.places, entries)
    preview = wording.preview(source, contents, places)
    for left_out in wording.files_left_out(turn.message.other_files):
        preview = preview.with_line(left_out)
    async with turn.acting() as tx:
        await turn.expect(tx, None)
        if places.new or places.additions:
            # The listed ones too, since they may yet be put in another list.
            offered = Import(source=source, places=tuple(places.distinct))
            await confirm(tx, turn.here, IMPORT, offered, preview, list_id=turn.list.id)
        else:
            await turn.say(tx, preview)


async def _apply(tx: Transaction, decided: Decided) -> Reply:
    offered = decided.proposal.read(Import)
    return await apply_import(tx, decided.list_id, decided.by, offered)
