"""The columns of a list laid out as a table, shared by the Google Sheet, export and import.

A column turns an entry's values into *standard text* (`4.5`, `2026-12-25`) and back, so that
whatever two sides typed can be compared as plain strings.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from agent.catalogue.extraction.hours import hours_from, is_hours
from agent.domain.cities import city_named
from agent.domain.lists import Values, Visit
from agent.lists.field_parsing import (
    Unreadable,
    day_comes_first,
    parse_date,
    parse_rank,
    parse_tick,
)
from agent.text import fold
from agent.transfer.limits import (
    LONGEST_FACT,
    LONGEST_LINK,
    LONGEST_NAME,
    LONGEST_PROSE,
    LONGEST_VALUE,
)
from agent.transfer.tabular_files import Spellings, cell_text

BEEN = "Yes"
NO_RANK = "0.0"
RANK = " Rank"
VISIT_LOG, LATITUDE, LONGITUDE = "Visit Log", "Latitude", "Longitude"
TIP_LOG = "Tip Log"
"""Only a JSON export has it."""

_NOT_NAMES = {"total", "totals", "grand total", "subtotal", "name", "restaurant name"}
_FORMULA_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!)( \(.*\))?", re.S)
# Where semicolons or tabs separate, a spreadsheet starts a cell after one or after a line break,
# whatever quotes are round them. Text with apostrophes there gets one more, so that taking one off
# is always right.
_CELL_START, _FORMULA = r"(^|[;\t\n])", r"""(?=[ "']*[=+\-@])"""
_LIVE_FORMULA = re.compile(_CELL_START + _FORMULA)
_ESCAPED_FORMULA = re.compile(f"{_CELL_START}'{_FORMULA}")


@dataclass(frozen=True)
class Column:
    """A column of text. Its `key` is the field of `Values` that it shows."""

    key: str
    title: str
    also: str = ""
    """Other headings that people give it, best first, between commas."""
    longest: int = LONGEST_FACT
    holds_text: ClassVar[bool] = True

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.title, *filter(None, self.also.split(", ")))

    @property
    def blank(self) -> str:
        return ""

    def show(self, values: Values) -> str:
        return cell_text(getattr(values, self.key))

    def read(self, typed: str, day_first: bool | None = None) -> str:
        """The standard text for what someone typed, or raise `Unreadable`."""
        return self._standard(bounded(typed, self.longest), day_first)

    def _standard(self, typed: str, day_first: bool | None) -> str:
        if _FORMULA_ERROR.fullmatch(typed):
            raise Unreadable("is a formula's error")
        return typed

    def put(self, values: Values, text: str) -> Values:
        return values.model_copy(update={self.key: text or None})

    def typed(self, text: str) -> str | float | date:
        """Standard text as a spreadsheet should hold it, so that it sorts properly."""
        return text


class NameColumn(Column):
    def _standard(self, typed: str, day_first: bool | None) -> str:
        if fold(typed) in _NOT_NAMES or typed.startswith("# "):
            raise Unreadable("looks like a heading or a total")
        return super()._standard(typed, day_first)


class HoursColumn(Column):
    def _standard(self, typed: str, day_first: bool | None) -> str:
        """Anything but printed hours stays as it is: OpenStreetMap's syntax, or a remark."""
        parts = list(filter(None, re.split(r"[;\n|]", typed)))
        hours = hours_from(parts) if all(map(is_hours, parts)) else None
        return hours or super()._standard(typed, day_first)


class PriorityColumn(Column):
    holds_text = False

    def show(self, values: Values) -> str:
        return _rank_text(values.priority)

    def _standard(self, typed: str, day_first: bool | None) -> str:
        return _rank_text(parse_rank(typed))

    def put(self, values: Values, text: str) -> Values:
        return values.but(priority=float(text) if text else None)

    def typed(self, text: str) -> str | float | date:
        return float(text) if text else ""


class RankColumn(PriorityColumn):
    """One publication's rank. Its `key` is the publication's name and " Rank"."""

    @property
    def publication(self) -> str:
        return self.key.removesuffix(RANK)

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.title, self.key)

    @property
    def blank(self) -> str:
        return NO_RANK

    def show(self, values: Values) -> str:
        return _rank_text((values.source_ranks or {}).get(self.publication)) or NO_RANK

    def _standard(self, typed: str, day_first: bool | None) -> str:
        return super()._standard(typed, day_first) or NO_RANK

    def put(self, values: Values, text: str) -> Values:
        ranks = {**(values.source_ranks or {}), self.publication: float(text)}
        spoken = {publication: rank for publication, rank in ranks.items() if rank}
        return values.but(source_ranks=spoken or None)


class DateColumn(Column):
    holds_text = False

    def _standard(self, typed: str, day_first: bool | None) -> str:
        return cell_text(parse_date(typed, day_first))

    def put(self, values: Values, text: str) -> Values:
        return values.model_copy(update={self.key: date.fromisoformat(text) if text else None})

    def typed(self, text: str) -> str | float | date:
        return date.fromisoformat(text) if text[:1].isdigit() else text


class VisitedColumn(DateColumn):
    """The date of the latest visit, or "Yes" when no visit has one."""

    def show(self, values: Values) -> str:
        days = [visit.on for visit in values.visits if visit.on]
        return max(days).isoformat() if days else BEEN * bool(values.visits)

    def _standard(self, typed: str, day_first: bool | None) -> str:
        been = parse_tick(typed)
        return super()._standard(typed, day_first) if been is None else BEEN * been

    def put(self, values: Values, text: str) -> Values:
        return values.but(visits=_visits_with(values.visits, text))


def _visits_with(visits: tuple[Visit, ...], text: str) -> tuple[Visit, ...]:
    """A later date is another visit; an earlier one corrects the latest and keeps its note."""
    if text in ("", BEEN):
        return (visits or (Visit(),)) if text else ()
    day = date.fromisoformat(text)
    *earlier, latest = sorted(visits, key=lambda visit: visit.on or date.min) or [Visit()]
    if latest.on and latest.on < day:
        return (*visits, Visit(on=day))
    return (*earlier, latest.but(on=day))


def _rank_text(rank: float | None) -> str:
    return str(round(float(rank), 2)) if rank else ""


NAME = NameColumn(
    "name",
    "Restaurant Name",
    "Name, Restaurant, Restaurants, Place Name, Business Name, Venue Name, Name of Restaurant, "
    "Title, Place, Places, Venue, Spot, Eatery, Establishment, Business, Where to Eat, "
    "Resturant, Restaraunt, Restuarant, Nom, Nombre, Nome, Restaurante",
    LONGEST_NAME,
)
LINK = Column(
    "booking_website",
    "Booking Website",
    "Booking Link, Booking URL, Reservation Link, Website, Website URL, Link, URL, "
    "Google Maps URL, Google Maps Link, Google Maps, Maps Link",
    LONGEST_LINK,
)
DESCRIPTION = Column(
    "description", "Brief Description", "Description, Summary, About", LONGEST_PROSE
)
REASONS = Column("reasons", "Priority Reasons", "Reasons, Reason, Why, Why Go", LONGEST_PROSE)
PRICE = Column("price", "Price Range", "Price, Price Level, Price Point, Cost, Budget")
CUISINE = Column(
    "cuisine", "Cuisine Type", "Cuisine, Cuisines, Cusine, Food Type, Type of Food, Food, Type"
)
PRIORITY = PriorityColumn(
    "priority",
    "Overall Priority Rank",
    "Priority Rank, Priority, Overall Rank, Rating, My Rating, Our Rating, Score",
    LONGEST_VALUE,
)
ADDED = DateColumn("added_on", "Date Added", "Added, Added On, Date Saved, Saved On", LONGEST_VALUE)
NOTES = Column(
    "notes", "Notes", "Note, My Notes, Our Notes, Comments, Comment, Remarks", LONGEST_PROSE
)
VISITED = VisitedColumn(
    "visits",
    "Visited",
    "Been, Been There, Tried, Date Visited, Visited On, Last Visit",
    LONGEST_VALUE,
)
ADDRESS = Column("address", "Address", "Street Address, Full Address, Location, Adresse")
NEIGHBOURHOOD = Column("neighbourhood", "Neighbourhood", "Neighborhood, Area, District")
HOURS = HoursColumn("hours", "Opening Hours", "Hours, Open Hours, Business Hours, Opening Times")
PHONE = Column("phone", "Phone", "Phone Number, Telephone, Tel")

FILE_ONLY = (NEIGHBOURHOOD, HOURS, PHONE)


def rank_column(publication: str, title: str | None = None) -> RankColumn:
    return RankColumn(publication + RANK, title or publication + RANK, longest=LONGEST_VALUE)


def columns_for(city: str) -> tuple[Column, ...]:
    """A list's columns in order, with a rank for each of its city's publications."""
    ranks = (rank_column(each.name, each.column) for each in city_named(city).publications)
    about = (NAME, LINK, DESCRIPTION, REASONS, PRICE, CUISINE)
    return (*about, *ranks, PRIORITY, ADDED, NOTES, VISITED, ADDRESS)


def spellings_of(columns: Iterable[Column]) -> Spellings:
    return {column.key: column.spellings for column in columns}


def bounded(typed: str, longest: int) -> str:
    """Checked before any pattern sees a cell, since some are slow on a long one."""
    if len(typed) > longest:
        raise Unreadable(f"is over {longest:,} characters long")
    return typed


def date_order(rows: Iterable[Mapping[str, str]]) -> bool | None:
    """Whether the day comes first, as far as these rows' dates give it away."""
    dates = (row.get(each.key, "") for row in rows for each in (ADDED, VISITED))
    return day_comes_first(each for each in dates if len(each) <= LONGEST_VALUE)


def escape_formula(text: str) -> str:
    """Whatever a spreadsheet could run as a formula, behind the apostrophe that stops it."""
    return _LIVE_FORMULA.sub(r"\1'", text)


def unescape_formula(cell: str) -> str:
    return _ESCAPED_FORMULA.sub(r"\1", cell)
