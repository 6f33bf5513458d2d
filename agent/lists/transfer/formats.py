"""A list as CSV, in the sheet's columns, or as JSON."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

from agent.lists.entries import Entry, Values, best_first
from agent.lists.transfer.columns import FILE_ONLY, Column, rank_column
from agent.lists.transfer.visits import visit_log
from agent.patterns import regex

VISIT_LOG, LATITUDE, LONGITUDE = "Visit Log", "Latitude", "Longitude"

# Text that already starts with apostrophes gets one more, so that taking one off is always right.
_LOOKS_LIKE_A_FORMULA = regex(r"'*[=+\-@]")


def as_csv(entries: Iterable[Entry], columns: Sequence[Column]) -> str:
    places = [entry.values for entry in exportable(entries)]
    ranks = map(rank_column, sorted({name for each in places for name in each.source_ranks or {}}))
    keys = {column.key for column in columns}
    columns = (*columns, *FILE_ONLY, *(rank for rank in ranks if rank.key not in keys))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*(defused(each.title) for each in columns), VISIT_LOG, LATITUDE, LONGITUDE])
    for place in places:
        cells = (defused(column.show(place)) for column in columns)
        writer.writerow([*cells, visit_log(place.visits), *_coordinates(place)])
    return text.getvalue()


def as_json(entries: Iterable[Entry]) -> str:
    records = [_record(entry) for entry in exportable(entries)]
    return json.dumps(records, ensure_ascii=False, indent=2) + "\n"


def exportable(entries: Iterable[Entry]) -> list[Entry]:
    return best_first([entry for entry in entries if not entry.sample])


def defused(text: str) -> str:
    """Text that a spreadsheet would run as a formula, behind the apostrophe that stops it."""
    return f"'{text}" if _LOOKS_LIKE_A_FORMULA.match(text) else text


def as_typed(cell: str) -> str:
    """The reverse of `defused`."""
    return cell.removeprefix("'") if _LOOKS_LIKE_A_FORMULA.match(cell) else cell


def _coordinates(place: Values) -> tuple[float | None, float | None]:
    return (place.point.latitude, place.point.longitude) if place.point else (None, None)


def _record(entry: Entry) -> dict[str, object]:
    place = entry.values
    latitude, longitude = _coordinates(place)
    mentions = entry.restaurant.mentions if entry.restaurant else ()
    return {
        "name": entry.name,
        "priority_rank": place.priority,
        "source_ranks": dict(place.source_ranks or {}),
        "price_range": place.price,
        "cuisine_type": place.cuisine,
        "address": place.address,
        "booking_website": place.booking_website,
        "brief_description": place.description,
        "priority_reasons": place.reasons,
        "date_added": place.added_on and place.added_on.isoformat(),
        "notes": place.notes,
        "neighbourhood": place.neighbourhood,
        "latitude": latitude,
        "longitude": longitude,
        "opening_hours": place.hours,
        "phone": place.phone,
        "visits": [visit.model_dump(mode="json") for visit in place.visits],
        "mentions": [
            {"source": each.source, "url": each.url, "quote": each.quote, "award": each.entry.award}
            for each in mentions
        ],
    }
