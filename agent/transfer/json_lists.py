"""JSON lists: Google Takeout's saved places in both forms, Mapstr, and our own export."""

import json
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qs, urlsplit

from pydantic import TypeAdapter, ValidationError

from agent.domain.lists import Visit
from agent.errors import Refusal
from agent.text import is_web_address
from agent.transfer.columns import ADDED, LINK, NAME, RANK
from agent.transfer.exporting import LATITUDE, LONGITUDE, VISIT_LOG
from agent.transfer.records import Record
from agent.transfer.tabular_files import cell_text, check_row_count, heading_key
from agent.transfer.visits import visit_log

_VISITS = TypeAdapter(list[Visit])
_HOLDERS = ("features", "restaurants", "places")
_TAKEOUT_APOLOGY = "No location information is available"


def json_records(text: str, file_name: str) -> list[Record]:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{file_name} is not valid JSON: {error}.") from None
    holder = _keyed(document)
    items = next((holder[key] for key in _HOLDERS if key in holder), document)
    if not isinstance(items, list):
        raise Refusal(f"{file_name} is JSON, but not a list of places from Google Maps or Mapstr.")
    check_row_count(len(items), file_name)
    return [_record(number, item) for number, item in enumerate(items, 1)]


def _record(number: int, item: object) -> Record:
    if isinstance(item, str):
        item = {"name": item}
    if not isinstance(item, dict):
        return Record(number, {}, "it is not a place")
    try:
        cells = _feature(_keyed(item)) if "properties" in _keyed(item) else dict(_exported(item))
    except ValidationError:
        return Record(number, {}, "its visits cannot be read")
    return Record(number, {_heading(key): _text(value) for key, value in cells.items()})


def _heading(key: str) -> str:
    """`name` in one object and `Name` in the next are one column. A publication keeps its case."""
    return cell_text(key if key.endswith(RANK) else key.lower())


def _feature(feature: Mapping[str, Any]) -> dict[str, object]:
    """A GeoJSON feature. Takeout keeps the name and address under `location`, Mapstr does not."""
    outer = _keyed(feature["properties"])
    about = outer | _keyed(outer.get("location"))
    link = _first(about, "googlemapsurl", "website", "url")
    comment = _text(_first(about, "comment", "usercomment", "note", "notes", "description"))
    match _keyed(feature.get("geometry")).get("coordinates"):
        case [longitude, latitude, *_]:
            pass
        case _:
            longitude = latitude = None
    return {
        NAME.title: _first(about, "title", "name", "businessname") or _searched_for(_text(link)),
        "Address": about.get("address"),
        LINK.title: link,
        ADDED.title: _in_utc(_text(_first(about, "date", "published"))),
        "Notes": None if comment.startswith(_TAKEOUT_APOLOGY) else comment,
        "Tags": about.get("tags"),
        LATITUDE: latitude,
        LONGITUDE: longitude,
    }


def _in_utc(stamp: str) -> str:
    """Takeout's dates are instants, whose day must not depend on how the offset is written."""
    try:
        moment = datetime.fromisoformat(stamp)
        return stamp if moment.tzinfo is None else moment.astimezone(UTC).isoformat()
    except (ValueError, OverflowError):
        return stamp


def _searched_for(link: str) -> str | None:
    """Takeout has no name for some places, only the link to a search for them."""
    words = parse_qs(urlsplit(link).query).get("q", [""])[0] if is_web_address(link) else ""
    return words if any(map(str.isalpha, words)) else None


def _exported(item: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    for key, value in item.items():
        match heading_key(key), value:
            case "sourceranks", dict():
                yield from ((name + RANK, rank) for name, rank in value.items())
            case "visits", list():
                yield VISIT_LOG, visit_log(_VISITS.validate_python(list(map(_keyed, value))))
            case "mentions" | "tips", _:
                pass  # Quotes and awards come only from pages that this installation has read.
            case _:
                yield key, value


def _keyed(value: object) -> dict[str, Any]:
    return {heading_key(k): v for k, v in value.items()} if isinstance(value, dict) else {}


def _first(about: Mapping[str, Any], *keys: str) -> object:
    return next(filter(None, map(about.get, keys)), None)


def _text(value: object) -> str:
    if isinstance(value, list):
        names = (_keyed(each).get("name") if isinstance(each, dict) else each for each in value)
        return ", ".join(filter(None, map(cell_text, names)))
    if isinstance(value, float):
        return repr(value)
    return "" if isinstance(value, dict) else cell_text(value)
