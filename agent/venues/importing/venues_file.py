"""Parses a venues file, whole or not at all: one wrong table plan would take wrong bookings."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from agent.domain.geo import Point
from agent.domain.venues import HouseRules, Listing, VenueDetails
from agent.errors import Refusal
from agent.text import fold, shorten
from agent.transfer.limits import LONGEST_PROSE
from agent.transfer.tabular_files import Row, TabularFile, read_table
from agent.venues.importing import cells, table_layout, wording
from agent.venues.vocabulary import VENUE_HEADINGS

LONGEST_NAME = 120
LONGEST_TEXT = 500
LONGEST_MENU = 30_000

DEFAULTED = (
    *("timezone", "hours", "tables", "largest_party"),
    *("slot", "dining_time", "notice", "booking_window"),
)

_MINUTE, _HOUR, _YEAR = timedelta(minutes=1), timedelta(hours=1), timedelta(days=366)
# For each length of time: the unit of a bare number, the least and the most.
_LENGTHS = {
    "slot": ("min", 5 * _MINUTE, 6 * _HOUR),
    "dining_time": ("min", 15 * _MINUTE, 8 * _HOUR),
    "last_seating": ("min", timedelta(), 8 * _HOUR),
    "notice": ("min", timedelta(), 30 * 24 * _HOUR),
    "booking_window": (None, _HOUR, _YEAR),
}
_WINDOW = re.compile(r"(?:from )?(\d.{0,40}?[a-z])\s*(?:-|–|\bto\b)\s*(\d.*)", re.I)


@dataclass(frozen=True)
class VenuesFile:
    listings: tuple[Listing, ...]
    defaults_used: Mapping[str, int]
    """For each rule that the file is silent on, at how many venues."""
    remarks: tuple[str, ...]
    doubts: tuple[str, ...]
    """About cells that were read, but may not mean what they were taken to."""


def read_venues(content: bytes, file_name: str, timezone: str) -> VenuesFile:
    """Raises a `Refusal` that names every faulty line. `timezone` serves where a row has none."""
    table = read_table(content, file_name, VENUE_HEADINGS, "name")
    parsers = _cell_parsers(table)
    first_rows: dict[tuple[str, ...], tuple[Row, Listing]] = {}
    defaults: Counter[str] = Counter()
    faults, remarks = [], wording.unread(table)
    doubts = []
    for row in table.rows:
        if row.cells == table.header:
            continue
        if footer := cells.footer(row):
            remarks.append(wording.no_venue(row.number, footer))
            continue
        values, wrong = _parse_row(row, parsers)
        if wrong:
            faults += wrong
            continue
        listing = _listing(values, table, timezone)
        first, earlier = first_rows.setdefault(_identity(listing.details), (row, listing))
        if first is row:
            defaults.update(field for field in DEFAULTED if field not in values)
            if row.values.get("tables", "").isdigit():
                doubts.append(wording.one_table(row.number, listing.details))
        elif _is_repeat(earlier.details, listing.details):
            remarks.append(wording.repeated(row.number, first.number, listing.details.name))
        else:
            faults.append(wording.contradicts(row.number, first.number, listing.details.name))
    if faults or not first_rows:
        raise Refusal(wording.refused(file_name, faults))
    return VenuesFile(
        tuple(listing for _, listing in first_rows.values()),
        defaults,
        tuple(remarks),
        tuple(doubts),
    )


def _identity(venue: VenueDetails) -> tuple[str, ...]:
    return (venue.code,) if venue.code else place_of(venue)


def place_of(venue: VenueDetails) -> tuple[str, str]:
    """Branches of a chain share a name, and kitchens in one building an address, but never both."""
    return fold(venue.name) or venue.name, fold(venue.address or venue.neighbourhood or "")


def _is_repeat(first: VenueDetails, again: VenueDetails) -> bool:
    """Directories list a place once per category. Two table plans for it cannot both be right."""
    plans = {(each.rules.tables, each.rules.hours, place_of(each)) for each in (first, again)}
    return len(plans) == 1


def _cell_parsers(table: TabularFile) -> dict[str, Callable[[str], object]]:
    parsers: dict[str, Callable[[str], object]] = {
        "name": partial(cells.text, longest=LONGEST_NAME),
        "latitude": partial(cells.degrees, limit=90),
        "longitude": partial(cells.degrees, limit=180),
        "menu": partial(cells.items, commas_separate=True),
        "offers": partial(cells.items, commas_separate=False),
        "timezone": cells.timezone,
        "hours": cells.hours,
        "tables": table_layout.parse_tables,
        "joins": str,
        "covers_per_slot": cells.whole_number,
        "largest_party": cells.whole_number,
        "contact": cells.contact_rule,
    }
    for field, (unit, least, most) in _LENGTHS.items():
        named = re.search("min(?!imum| notice)|hour|day|week", fold(_heading(table, field)))
        bare_unit = named[0] if named else unit
        parsers[field] = partial(cells.duration, bare_unit=bare_unit, least=least, most=most)
    return parsers


def _parse_row(
    row: Row, parsers: Mapping[str, Callable[[str], object]]
) -> tuple[dict[str, Any], list[str]]:
    if row.overflows:
        return {}, [wording.overflows(row.number)]
    written = {field: cell for field, cell in row.values.items() if not cells.is_blank(cell)}
    if "name" not in written:
        return {}, [wording.nameless(row.number)]
    if both_ends := _WINDOW.fullmatch(written.get("booking_window", "")[:LONGEST_NAME]):
        written["notice"], written["booking_window"] = both_ends.groups()
    values: dict[str, Any] = {}
    faults = []
    for field, cell in written.items():
        try:
            if len(cell) > (longest := LONGEST_MENU if field == "menu" else LONGEST_PROSE):
                raise ValueError(f"at most {longest:,} characters")
            values[field] = parsers.get(field, partial(shorten, limit=LONGEST_TEXT))(cell)
        except ValueError as expected:
            faults.append(wording.bad_cell(row.number, field, cell, str(expected)))
    try:
        rules = values["rules"] = _rules(values)
    except ValueError as expected:
        is_knock_on = "tables" in written and "tables" not in values
        fault = wording.bad_cell(row.number, "joins", written["joins"], str(expected))
        return values, faults if is_knock_on else [*faults, fault]
    if rules.notice >= rules.booking_window:
        faults.append(wording.no_window(row.number))
    return values, faults


def _rules(values: Mapping[str, Any]) -> HouseRules:
    """Raises `ValueError` for joins that the tables do not bear out."""
    plain = HouseRules.model_fields.keys() - {"tables", "joins"}
    rules = HouseRules(**{key: values[key] for key in plain if key in values})
    if "tables" in values:
        rules = table_layout.with_tables(rules, values["tables"])
    return (
        rules.but(joins=table_layout.parse_joins(values["joins"], rules))
        if "joins" in values
        else rules
    )


def _listing(values: Mapping[str, Any], table: TabularFile, timezone: str) -> Listing:
    details = {"timezone": timezone, **values, "price": None}
    if "latitude" in values and "longitude" in values:
        details["point"] = Point(latitude=values["latitude"], longitude=values["longitude"])
    if price := values.get("price"):
        if re.fullmatch(r"([$€£₹¥])\1{0,3}", price):
            details["price"] = "$" * len(price)
        else:
            for_two = "two" in fold(_heading(table, "price"))
            details["cost"] = f"{price} for two" if for_two else price
    return Listing(details=VenueDetails(**details), menu=values.get("menu", ()))


def _heading(table: TabularFile, field: str) -> str:
    return table.header[table.columns[field]] if field in table.columns else ""
