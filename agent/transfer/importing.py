"""Importing: a preview of what a file or a pasted list holds, and adding it after a yes."""

import asyncio
import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from agent.calls import tried_twice
from agent.chat.approvals.proposals import Decided, ProposalKind, confirm
from agent.chat.channel import Channel
from agent.chat.events import Attachment, Message
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.lists import Entry, Values
from agent.domain.pages import Facts
from agent.domain.place_matching import PlaceIndex
from agent.errors import Refusal, ServiceError
from agent.language.politeness import PLEASE, strip_politeness
from agent.lists.changes import begin_change
from agent.store import Transaction
from agent.text import fold, shorten
from agent.transfer import wording
from agent.transfer.columns import columns_for
from agent.transfer.file_types import FileReader, check_file, parse_pasted
from agent.transfer.limits import LONGEST_PROSE
from agent.transfer.pasted import looks_like_names
from agent.transfer.records import Contents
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


class Import(Frozen):
    source: str
    places: tuple[Values, ...]


async def add_new(
    tx: Transaction, list_id: int, person_id: int | None, offered: Import
) -> tuple[int, int | None]:
    """Add what is still not on the list, as one change. Gives how many, and that change."""
    await tx.lists.lock(list_id)
    entries = await tx.entries.of_list(list_id)
    new = (await asyncio.to_thread(compare_with_list, offered.places, entries)).new
    if not new:
        return 0, None
    summary = wording.importing(len(new), offered.source)
    change = await begin_change(tx, list_id, person_id, summary, anyone_may_undo=person_id is None)
    for place in new:
        await change.add(place)
    await tx.hooks.places_added(tx, list_id)
    return len(new), change.id


@dataclass(frozen=True)
class Importing:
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
        if attachment := _attachment(turn):
            source, contents = attachment.name, await self._read(turn, attachment)
        elif fold(pasted):
            source = wording.PASTED
            contents = await asyncio.to_thread(parse_pasted, pasted, columns_for(turn.list.city))
        else:
            async with turn.acting() as tx:
                await turn.expect(tx, IMPORT)
                return await turn.say(tx, wording.WHAT_TO_SEND)
        return await _ask(turn, shorten(source, wording.NAME_CHARACTERS), contents)

    async def _read(self, turn: Turn, attachment: Attachment) -> Contents:
        check_file(attachment.name, attachment.size)
        channel = self.channels[turn.chat.address.channel]
        try:
            content = await tried_twice(lambda: channel.download(attachment))
        except ServiceError as error:
            raise Refusal(wording.not_fetched(attachment.name, error.cause)) from error
        return await self.reader.read(content, attachment.name, columns_for(turn.list.city))


def _attachment(turn: Turn) -> Attachment | None:
    return turn.event.attachment if isinstance(turn.event, Message) else None


async def _rule(turn: Turn) -> Match[ImportPlaces] | None:
    words = turn.words if "\n" in turn.words else strip_politeness(turn.words)
    opening = _REQUEST.match(words)
    pasted = words[opening.end() :] if opening else turn.words
    request = ImportPlaces(pasted=pasted)
    if turn.command or _attachment(turn):
        return exact(request)
    if opening:
        return exact(request) if "\n" in words or not fold(pasted) else likely(request)
    # Unasked, a list takes three lines; asked for, any two names do.
    if turn.awaited == IMPORT and looks_like_names(pasted.replace(", ", "\n"), at_least=2):
        return exact(request) if "\n" in pasted else likely(request)
    return likely(request) if looks_like_names(pasted, at_least=3) else None


async def _ask(turn: Turn, source: str, contents: Contents) -> None:
    async with turn.store.transaction() as tx:
        entries = await tx.entries.of_list(turn.list.id)
    places = await asyncio.to_thread(compare_with_list, contents.places, entries)
    preview = wording.preview(source, contents, places)
    async with turn.acting() as tx:
        await turn.expect(tx, None)
        if places.new:
            offered = Import(source=source, places=tuple(places.new))
            await confirm(tx, turn.here, IMPORT, offered, preview, list_id=turn.list.id)
        else:
            await turn.say(tx, preview)


async def _apply(tx: Transaction, decided: Decided) -> Reply:
    list_id = decided.proposal.list_id
    assert list_id
    count, change_id = await add_new(tx, list_id, decided.by.id, decided.proposal.read(Import))
    if change_id is None:
        return wording.ALL_THERE_BY_NOW
    return wording.imported(count, change_id, await tx.lists.get(list_id))


@dataclass
class ImportPreview:
    new: list[Values] = field(default_factory=list)
    listed: list[Values] = field(default_factory=list)
    repeated: list[Values] = field(default_factory=list)
    """Said earlier in the same file."""


def compare_with_list(places: Iterable[Values], entries: Sequence[Entry]) -> ImportPreview:
    """Within a file only the same name, address and link is a repeat: the rest were told apart."""
    index: PlaceIndex[int] = PlaceIndex()
    on_the_list = set()
    for entry in entries:
        if not entry.sample:
            values = entry.values
            index.add(entry.name, Facts(address=values.address), entry.id)
            on_the_list.add(_identity(values))
    result = ImportPreview()
    rows: dict[Hashable, list[Values]] = {}
    for place in places:
        rows.setdefault(_identity(place), []).append(place)
    for identity, same in rows.items():
        place = _combined(same)
        result.repeated += same[1:]
        known = identity in on_the_list or index.matches(
            place.name or "", Facts(address=place.address)
        )
        (result.listed if known else result.new).append(place)
    return result


def _combined(rows: Sequence[Values]) -> Values:
    """A repeat fills the first row's gaps, and adds its notes."""
    if len(rows) == 1:
        return rows[0]
    filled = {field: value for row in reversed(rows) for field, value in row if value}
    notes = "\n".join(dict.fromkeys(row.notes for row in rows if row.notes))
    if len(notes) > LONGEST_PROSE:
        notes = shorten(notes, LONGEST_PROSE)
    return Values(**filled).but(notes=notes or None)


def _identity(place: Values) -> Hashable:
    name = place.name or ""
    return (
        fold(name) or name,
        fold(place.address or place.neighbourhood or ""),
        place.booking_website,
    )
