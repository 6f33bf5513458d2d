"""JSON lists: Takeout's saved places and reviews, GeoJSON such as Mapstr's, and our export."""

import json
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qs, urlsplit

from pydantic import ValidationError

from agent.errors import Refusal
from agent.text import is_web_address
from agent.transfer.columns import ADDED, LATITUDE, LINK, LONGITUDE, NAME, RANK, TIP_LOG, VISIT_LOG
from agent.transfer.limits import check_row_count
from agent.transfer.records import NOT_A_POINT, Record
from agent.transfer.tabular_files import cell_text, heading_key
from agent.transfer.visit_log import UNDATED, whole_tips, whole_visits

_HOLDERS = ("features", "restaurants", "places")
_TAKEOUT_APOLOGY = "No location information is available"
_SHAPES = ("LineString", "Polygon", "MultiLineString", "MultiPolygon")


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
    feature = _keyed(item)
    if _keyed(feature.get("geometry")).get("type") in _SHAPES:
        return Record(number, {}, NOT_A_POINT)
    try:
        cells = _feature(feature) if "properties" in feature else dict(_exported(item))
    except ValidationError as error:
        part = "tips" if "Tip" in error.title else "visits"
        return Record(number, {}, f"its {part} cannot be read")
    return Record(number, {_heading(key): _text(value) for key, value in cells.items()})


def _heading(key: str) -> str:
    """`name` in one object and `Name` in the next are one column. A publication keeps its case."""
    return cell_text(key if key.endswith(RANK) else key.lower())


def _feature(feature: Mapping[str, Any]) -> dict[str, object]:
    """A GeoJSON feature. Takeout keeps the name and address under `location`, Mapstr does not."""
    about = dict(feature["properties"]) if isinstance(feature["properties"], dict) else {}
    for key, inner in list(about.items()):
        if heading_key(key) == "location" and isinstance(inner, dict):
            about |= about.pop(key)
    spelt = {heading_key(key): key for key in about}

    def take(*keys: str) -> str:
        """The first of these that has a value. What is never taken is a column like any other."""
        return next(filter(None, [_text(about.pop(spelt.get(key), None)) for key in keys]), "")

    take("geocoordinates")  # The geometry has them too.
    link = take("googlemapsurl") or take("bookingwebsite") or take("website") or take("url")
    comment = take("comment") or take("usercomment") or take("note", "notes") or take("description")
    day = _in_utc(take("date", "published"))
    stars = take("fivestarratingpublished", "starrating")
    review = take("reviewtextpublished", "reviewcomment")
    match _keyed(feature.get("geometry")).get("coordinates"):
        case [longitude, latitude, *_]:
            position = {LATITUDE: latitude, LONGITUDE: longitude}
        case _:
            position = {}
    cells = {
        NAME.title: take("title", "name", "businessname") or _searched_for(link),
        LINK.title: link,
        "Notes": None if comment.startswith(_TAKEOUT_APOLOGY) else comment,
        **({VISIT_LOG: _review(day, stars, review)} if stars or review else {ADDED.title: day}),
    }
    return {**dict(_exported(about)), **{k: cell for k, cell in cells.items() if cell}, **position}


def _review(day: str, stars: str, words: str) -> str:
    """As a line of the visit log. Takeout gives 0 stars to a review that has none."""
    rating = f"{stars}/5" if stars.strip("0.") else None
    parts = [day.partition("T")[0] or UNDATED, rating, words.replace("\n", "\n  ")]
    return " · ".join(filter(None, parts))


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
                yield VISIT_LOG, whole_visits(list(map(_keyed, value)))
            case "tips", list() if all(isinstance(each, dict) for each in value):
                yield TIP_LOG, whole_tips(list(map(_keyed, value)))
            case "mentions", _:
                pass  # Quotes and awards come only from pages that this installation has read.
            case _:
                yield key, value


def _keyed(value: object) -> dict[str, Any]:
    return {heading_key(k): v for k, v in value.items()} if isinstance(value, dict) else {}


def _text(value: object) -> str:
    if isinstance(value, list):
        names = (_keyed(each).get("name", each) for each in value)
        return ", ".join(filter(None, map(cell_text, names)))
    if isinstance(value, float):
        return repr(value)
    if isinstance(value, dict):
        return ", ".join(filter(None, map(cell_text, value.values())))
    return cell_text(value)
