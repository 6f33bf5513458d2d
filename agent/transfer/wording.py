"""What the bot says about importing and exporting."""

from collections.abc import Iterable, Sequence

from agent.chat.replies import File, Reply, bold, reply
from agent.domain.lists import DiningList, Values
from agent.lists.undo import undo_button
from agent.lists.wording import sheet_follows
from agent.text import counted, listed, shorten
from agent.transfer.importing import ImportPreview
from agent.transfer.records import Contents, Problem

NAMED = 5
BULLETS = 10
NAME_CHARACTERS = 60

PASTED = "your message"
NOTHING_IMPORTED = "Nothing was imported."
WHAT_TO_SEND = reply(
    "Send me a CSV, xlsx or KML file, a Google Takeout or Mapstr export, "
    "or paste names, one to a line.",
    wants_words=True,
)
NOTHING_TO_EXPORT = reply("Your list is empty, so there's nothing to export. Try /discover.")
ONLY_SAMPLES = reply("Your list has only sample places, which are invented and never exported.")
WHICH_FORMAT = "I can export for Excel or for a map: /export xlsx, csv, json, kml or geojson."
ALL_THERE_BY_NOW = reply("Those are all on your list by now, so I added nothing.")


def some(names: Sequence[str]) -> str:
    """`a, b and c`, or the first few and a count of the rest."""
    shown = [shorten(name, NAME_CHARACTERS) for name in names[:NAMED]]
    return listed([*shown, f"{len(names) - NAMED:,} more"] if len(names) > NAMED else shown)


def bullets(heading: str, items: Sequence[str], limit: int = BULLETS) -> list[str]:
    rest = [f"…and {len(items) - limit:,} more"] if len(items) > limit else []
    return [heading, *(f"• {item}" for item in items[:limit]), *rest] if items else []


def preview(source: str, contents: Contents, places: ImportPreview, limit: int = BULLETS) -> Reply:
    skipped = [_problem(each) for each in contents.problems if each.whole_row]
    partly = [_problem(each) for each in contents.problems if not each.whole_row]
    if places.new:
        headline = f"Add {counted(len(places.new), 'new place')} from {source}?"
    else:
        headline = f"Nothing new in {source}." if contents.places else f"No places in {source}."
    return reply(
        bold(headline),
        _group("New", places.new),
        _group("Already on your list", places.listed),
        _group("Repeated, so counted once", places.repeated),
        *bullets(f"Unreadable ({len(skipped):,}):", skipped, limit),
        *bullets(f"Values left out ({len(partly):,}):", partly, limit),
        _left_out("Columns", contents.unread_columns),
        _left_out("Tabs", contents.unread_tabs),
        _left_out("Headings", contents.unread_headings),
        _left_out("Also", contents.unread_parts),
    )


def importing(count: int, source: str) -> str:
    return f"importing {counted(count, 'place')} from {source}"


def added(count: int) -> str:
    return f"Added {counted(count, 'place')} to your list."


def imported(count: int, change_id: int, dining_list: DiningList) -> Reply:
    return reply(added(count), sheet_follows(dining_list), buttons=[[undo_button(change_id)]])


def not_fetched(file_name: str, cause: str) -> str:
    return f"I couldn't download {file_name} ({cause}). Please send it again."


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


def _problem(problem: Problem) -> str:
    return f"Row {problem.row}: {problem.reason}"
