"""/export, and the list written as a file."""

import asyncio
import codecs
import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Literal

from agent.chat.replies import File
from agent.chat.turn import Turn
from agent.domain.lists import DiningList, Entry, Values, Visit, best_first
from agent.domain.restaurants import MAP_CREDIT, MAP_SOURCE
from agent.errors import Refusal
from agent.language.politeness import strip_politeness
from agent.text import fold
from agent.transfer import wording
from agent.transfer.columns import (
    FILE_ONLY,
    LATITUDE,
    LONGITUDE,
    VISIT_LOG,
    Column,
    columns_for,
    escape_formula,
    rank_column,
)
from agent.transfer.kml_lists import as_placemarks
from agent.transfer.visit_log import visit_log
from agent.transfer.workbooks import as_workbook
from agent.understanding.capability import Capability
from agent.understanding.requests import Request
from agent.understanding.skills import HelpGroup, Match, Skill, exact

_LIST = (
    r"((my|our|the|all( my| our| the)?) (whole |full )?(restaurant )?"
    r"(list|restaurants|places|data)|list|everything|it)"
)
_KIND = r"csv|json|geo ?json|km[lz]|excel|xlsx|file|export|backup|copy"
_FORMAT = rf"(an? |the )?({_KIND})( file| export| spreadsheet)?"
_A_MAP = r"(google )?(my ?maps|maps|earth)"
_AS = rf"(as|to|in|into) ({_FORMAT}|an? spreadsheet|an? pdf|pdf)|(to|into|for) {_A_MAP}"
_GET = r"((send|give|get|make|have)( me| us)?|(i|we) (want|need)|(id|wed) like)"
_REQUEST = (
    rf"(how (do|can) (i|we) )?(export|download|back ?up)( {_LIST})?( ({_AS})| {_FORMAT})?"
    rf"|({_GET} |save )?{_LIST} ({_AS})|({_GET} )?{_FORMAT} of {_LIST}|{_GET} {_FORMAT}"
    r"|(an? )?(csv|json|geojson|kml)"
)


class ExportList(Request):
    """Get your list as a file."""

    examples = ("export my list", "send me the list as JSON", "can I get a backup of our places")
    format: Literal["csv", "xlsx", "json", "geojson", "kml", "other"] = "csv"


async def _rule(turn: Turn) -> Match[ExportList] | None:
    words = fold(strip_politeness(turn.words))
    if not (turn.command or re.fullmatch(_REQUEST, words)):
        return None
    if re.search(r"\bgeo ?json\b", words):
        return exact(ExportList(format="geojson"))
    if re.search(r"\b(km[lz]|(my)?maps?|earth)\b", words):
        return exact(ExportList(format="kml"))
    if re.search(r"\b(pdf|xml|docx?|word)\b", words):
        return exact(ExportList(format="other"))
    if re.search(r"\b(xlsx?|excel|workbook)\b", words) and "csv" not in words.split():
        return exact(ExportList(format="xlsx"))
    return exact(ExportList(format="json" if "json" in words.split() else "csv"))


async def _export(turn: Turn, request: ExportList) -> None:
    if request.format == "other":
        raise Refusal(wording.WHICH_FORMAT)
    async with turn.store.transaction() as tx:
        entries = await tx.entries.of_list(turn.list.id)
    samples = sum(entry.sample for entry in entries)
    if samples == len(entries):
        return await turn.answer(wording.ONLY_SAMPLES if samples else wording.NOTHING_TO_EXPORT)
    content = await asyncio.to_thread(written, request.format, entries, turn.list)
    # Without a byte-order mark, Excel garbles every accent.
    mark = codecs.BOM_UTF8 if request.format == "csv" else b""
    name = f"restaurants-{turn.list.local_now().date()}.{request.format}"
    file = File(name=name, content=mark + content)
    return await turn.answer(wording.exported(file, len(entries) - samples, samples))


CAPABILITY = Capability(
    skills=[Skill("export", ExportList, _export, _rule, group=HelpGroup.LIST, harmless=True)]
)


def written(form: str, entries: Sequence[Entry], dining_list: DiningList) -> bytes:
    columns = columns_for(dining_list.city)
    writers: dict[str, Callable[[], str]] = {
        "csv": lambda: as_csv(entries, columns),
        "json": lambda: as_json(entries),
        "geojson": lambda: as_geojson(entries),
        "kml": lambda: as_kml(entries, columns, dining_list.name),
    }
    return as_xlsx(entries, columns) if form == "xlsx" else writers[form]().encode()


def as_csv(entries: Iterable[Entry], columns: Sequence[Column]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [escape_formula(cell) if isinstance(cell, str) else cell for cell in row]
        for row in _table(entries, columns)
    )
    return text.getvalue()


def as_xlsx(entries: Iterable[Entry], columns: Sequence[Column]) -> bytes:
    return as_workbook("Restaurants", _table(entries, columns))


def _table(
    entries: Iterable[Entry], columns: Sequence[Column]
) -> list[list[str | float | date | None]]:
    """The header, and a row for each place."""
    places = [entry.values for entry in exportable(entries)]
    ranks = map(rank_column, sorted({name for each in places for name in each.source_ranks or {}}))
    keys = {column.key for column in columns}
    columns = (*columns, *FILE_ONLY, *(rank for rank in ranks if rank.key not in keys))
    rows = (
        [
            *(column.typed(column.show(place)) for column in columns),
            visit_log(place.visits),
            *_coordinates(place),
        ]
        for place in places
    )
    return [[*(each.title for each in columns), VISIT_LOG, LATITUDE, LONGITUDE], *rows]


def as_json(entries: Iterable[Entry]) -> str:
    records = [_record(entry) for entry in exportable(entries)]
    return json.dumps(records, ensure_ascii=False, indent=2) + "\n"


def as_geojson(entries: Iterable[Entry]) -> str:
    """The JSON export's records as features. A place without a position has no geometry."""
    features = []
    for record in map(_record, exportable(entries := list(entries))):
        position = [record.pop("longitude"), record.pop("latitude")]
        point = None if None in position else {"type": "Point", "coordinates": position}
        features.append({"type": "Feature", "geometry": point, "properties": record})
    collection = {
        "type": "FeatureCollection",
        "attribution": _credit(entries),
        "features": features,
    }
    return json.dumps(collection, ensure_ascii=False, indent=2) + "\n"


def as_kml(entries: Iterable[Entry], columns: Sequence[Column], title: str = "Restaurants") -> str:
    header, *rows = _table(entries := list(entries), columns)
    cells = (
        {str(h): str(cell) for h, cell in zip(header, row, strict=True) if cell not in (None, "")}
        for row in rows
    )
    return as_placemarks(title, _credit(entries), cells)


def _credit(entries: Iterable[Entry]) -> str | None:
    is_mapped = any(each.source == MAP_SOURCE for entry in entries for each in entry.findings)
    return f"Some positions and details {MAP_CREDIT}" if is_mapped else None


def exportable(entries: Iterable[Entry]) -> list[Entry]:
    return best_first([entry for entry in entries if not entry.sample])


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
        "visits": [_visit_record(visit) for visit in place.visits],
        "tips": [tip.model_dump(mode="json") for tip in place.tips],
        "mentions": [
            {"source": each.source, "url": each.url, "quote": each.quote, "award": each.entry.award}
            for each in mentions
        ],
    }


def _visit_record(visit: Visit) -> dict[str, object]:
    """The day, rating and note always, and the rest where there is any. Ids stay behind."""
    rest = visit.model_dump(
        mode="json", exclude_defaults=True, exclude={"diners": {"__all__": {"person_id"}}}
    )
    return visit.model_dump(mode="json", include={"on", "rating", "note"}) | rest
