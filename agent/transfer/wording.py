"""What the bot says about importing and exporting."""

from collections.abc import Iterable, Sequence

from agent.chat.place_refs import PlaceRef, book_button, details_button
from agent.chat.replies import File, PlaceShown, Reply, bold, reply
from agent.domain.lists import Entry, Values
from agent.lists.changes import Change
from agent.lists.undo import undo_button
from agent.lists.wording import where_it_is_kept
from agent.text import counted, listed, shorten
from agent.transfer.import_preview import ImportPreview
from agent.transfer.records import ParsedPlaces, RowProblem

NAMED = 5
BULLETS = 10
NAME_CHARACTERS = 60

PASTED = "your message"
NEW_LIST = "New list"
NOTHING_IMPORTED = "Nothing was imported."
WHAT_TO_SEND = reply(
    "Send me a CSV, xlsx or KML file, a Google Takeout or Mapstr export, "
    "or paste names, one to a line.",
    wants_words=True,
)
NOTHING_TO_EXPORT = reply("Your list is empty, so there's nothing to export. Try /discover.")
ONLY_SAMPLES = reply("Your list has only sample places, which are invented and never exported.")
WHICH_FORMAT = "I can export for Excel or for a map: /export xlsx, csv, json, kml or geojson."
PUT_ELSEWHERE = reply("Put in a new list instead. Nothing was added to this one.")
NO_PREVIEW = "No import is waiting for your yes. Send the file or the names first."
ALL_THERE_BY_NOW = reply("Those are all on your list by now, so I added nothing.")


def some(names: Sequence[str]) -> str:
    """`a, b and c`, or the first few and a count of the rest."""
    shown = [shorten(name, NAME_CHARACTERS) for name in names[:NAMED]]
    return listed([*shown, f"{len(names) - NAMED:,} more"] if len(names) > NAMED else shown)


def bullets(heading: str, items: Sequence[str], limit: int = BULLETS) -> list[str]:
    rest = [f"…and {len(items) - limit:,} more"] if len(items) > limit else []
    return [heading, *(f"• {item}" for item in items[:limit]), *rest] if items else []


def preview(
    source: str, contents: ParsedPlaces, places: ImportPreview, limit: int = BULLETS
) -> Reply:
    skipped = [_problem(each) for each in contents.problems if each.whole_row]
    partly = [_problem(each) for each in contents.problems if not each.whole_row]
    if places.new:
        headline = f"Add {counted(len(places.new), 'new place')} from {source}?"
    elif places.additions:
        headline = f"Add the visits and tips in {source} to your list?"
    else:
        headline = f"Nothing new in {source}." if contents.places else f"No places in {source}."
    return reply(
        bold(headline),
        _group("New", places.new),
        _group("Listed, with new visits or tips", [entry.values for entry, _ in places.additions]),
        _group("Already on your list", places.listed),
        _group("Repeated, so counted once", places.repeated),
        *bullets(f"Unreadable ({len(skipped):,}):", skipped, limit),
        *bullets(f"Values left out ({len(partly):,}):", partly, limit),
        _left_out("Columns", contents.unread_columns),
        _left_out("Tabs", contents.unread_tabs),
        _left_out("Headings", contents.unread_headings),
        _left_out("Also", contents.unread_parts),
    )


def importing(places: ImportPreview, source: str) -> str:
    count = len(places.new) + len(places.additions)
    return f"importing {counted(count, 'place')} from {source}"


def _outcome(added: Sequence[Entry], extended: Sequence[Entry]) -> str:
    def named(entries: Sequence[Entry]) -> str:
        return entries[0].name if len(entries) == 1 else counted(len(entries), "place")

    told = [f"Added {named(added)} to your list."] if added else []
    return " ".join([*told, f"Updated {named(extended)}."] if extended else told)


def imported(change: Change, added: Sequence[Entry], extended: Sequence[Entry]) -> Reply:
    entries = [*added, *extended]
    only = PlaceRef("entry", entries[0].id) if len(entries) == 1 else None
    shown = (PlaceShown(name=each.name, ref=str(PlaceRef("entry", each.id))) for each in entries)
    return reply(
        _outcome(added, extended),
        where_it_is_kept(change.list),
        buttons=[
            [undo_button(change.id), only and details_button(only), only and book_button(only)]
        ],
    ).but(places=tuple(shown) if len(entries) <= NAMED else (), offered_to=change.list.id)


def files_left_out(names: Sequence[str]) -> list[str]:
    return [f"I read one file at a time, so send {some(names)} again."] if names else []


def exported(file: File, count: int, samples: int) -> Reply:
    return reply(
        f"Your list: {counted(count, 'place')}.",
        f"I left out {counted(samples, 'sample place')}." if samples else None,
        file=file,
    )


def _group(label: str, places: Sequence[Values]) -> str | None:
    return f"{label} ({len(places):,}): {some(_names(places))}." if places else None


def _left_out(what: str, names: Sequence[str]) -> str | None:
    return f"{what} left out: {some(names)}." if names else None


def _names(places: Iterable[Values]) -> list[str]:
    return [place.name or "" for place in places]


def _problem(problem: RowProblem) -> str:
    return f"Row {problem.row}: {problem.reason}"
