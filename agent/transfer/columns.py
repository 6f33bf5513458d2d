"""The columns of a list laid out as a table, shared by the Google Sheet, export and import.

A column turns an entry's values into *standard text* (`4.5`, `2026-12-25`) and back, so that
whatever two sides typed can be compared as plain strings.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from agent.domain.cities import city_named
from agent.domain.lists import Values, Visit
from agent.lists.field_parsing import Unreadable, parse_date, parse_rank, parse_tick
from agent.text import fold
from agent.transfer.tabular_files import Spellings, cell_text

BEEN = "Yes"
SILENT = "0.0"
RANK = " Rank"
MAX_NAME_LENGTH = 200

_NOT_NAMES = {"total", "totals", "grand total", "subtotal", "name", "restaurant name"}
_FORMULA_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!)( \(.*\))?", re.S)


@dataclass(frozen=True)
class Column:
    """A column of text. Its `key` is the field of `Values` that it shows."""

    key: str
    title: str
    also: str = ""
    """Other headings that people give it, best first, between commas."""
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
        if _FORMULA_ERROR.fullmatch(typed):
            raise Unreadable("is a formula's error")
        return typed

    def put(self, values: Values, text: str) -> Values:
        return values.model_copy(update={self.key: text or None})

    def typed(self, text: str) -> str | float | date:
        """Standard text as a spreadsheet should hold it, so that it sorts properly."""
        return text


class NameColumn(Column):
    def read(self, typed: str, day_first: bool | None = None) -> str:
        if len(typed) > MAX_NAME_LENGTH:
            raise Unreadable(f"is over {MAX_NAME_LENGTH} characters long")
        if fold(typed) in _NOT_NAMES or typed.startswith("# "):
            raise Unreadable("looks like a heading or a total")
        return super().read(typed)


class PriorityColumn(Column):
    holds_text = False

    def show(self, values: Values) -> str:
        return _rank_text(values.priority)

    def read(self, typed: str, day_first: bool | None = None) -> str:
        return _rank_text(parse_rank(typed))

    def put(self, values: Values, text: str) -> Values:
        return values.model_copy(update={"priority": float(text) if text else None})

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
        return SILENT

    def show(self, values: Values) -> str:
        return _rank_text((values.source_ranks or {}).get(self.publication)) or SILENT

    def read(self, typed: str, day_first: bool | None = None) -> str:
        return super().read(typed) or SILENT

    def put(self, values: Values, text: str) -> Values:
        ranks = {**(values.source_ranks or {}), self.publication: float(text)}
        spoken = {publication: rank for publication, rank in ranks.items() if rank}
        return values.model_copy(update={"source_ranks": spoken or None})


class DateColumn(Column):
    holds_text = False

    def read(self, typed: str, day_first: bool | None = None) -> str:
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

    def read(self, typed: str, day_first: bool | None = None) -> str:
        been = parse_tick(typed)
        return super().read(typed, day_first) if been is None else BEEN * been

    def put(self, values: Values, text: str) -> Values:
        return values.model_copy(update={"visits": _visits_with(values.visits, text)})


def _visits_with(visits: tuple[Visit, ...], text: str) -> tuple[Visit, ...]:
    """A later date is another visit; an earlier one corrects the latest and keeps its note."""
    if text in ("", BEEN):
        return (visits or (Visit(),)) if text else ()
    day = date.fromisoformat(text)
    *earlier, latest = sorted(visits, key=lambda visit: visit.on or date.min) or [Visit()]
    if latest.on and latest.on < day:
        return (*visits, Visit(on=day))
    return (*earlier, latest.model_copy(update={"on": day}))


def _rank_text(rank: float | None) -> str:
    return str(round(float(rank), 2)) if rank else ""


NAME = NameColumn(
    "name",
    "Restaurant Name",
    "Name, Restaurant, Restaurants, Place Name, Business Name, Venue Name, Name of Restaurant, "
    "Title, Place, Places, Venue, Spot, Eatery, Establishment, Business, Where to Eat, "
    "Resturant, Restaraunt, Restuarant, Nom, Nombre, Nome, Restaurante",
)
LINK = Column(
    "booking_website",
    "Booking Website",
    "Booking Link, Booking URL, Reservation Link, Website, Website URL, Link, URL, "
    "Google Maps URL, Google Maps Link, Google Maps, Maps Link",
)
DESCRIPTION = Column("description", "Brief Description", "Description, Summary, About")
REASONS = Column("reasons", "Priority Reasons", "Reasons, Reason, Why, Why Go")
PRICE = Column("price", "Price Range", "Price, Price Level, Price Point, Cost, Budget")
CUISINE = Column(
    "cuisine", "Cuisine Type", "Cuisine, Cuisines, Cusine, Food Type, Type of Food, Food, Type"
)
PRIORITY = PriorityColumn(
    "priority",
    "Overall Priority Rank",
    "Priority Rank, Priority, Overall Rank, Rating, My Rating, Our Rating, Score",
)
ADDED = DateColumn("added_on", "Date Added", "Added, Added On, Date Saved, Saved On")
NOTES = Column("notes", "Notes", "Note, My Notes, Our Notes, Comments, Comment, Remarks")
VISITED = VisitedColumn(
    "visits", "Visited", "Been, Been There, Tried, Date Visited, Visited On, Last Visit"
)
ADDRESS = Column("address", "Address", "Street Address, Full Address, Location, Adresse")
NEIGHBOURHOOD = Column("neighbourhood", "Neighbourhood", "Neighborhood, Area, District")
HOURS = Column("hours", "Opening Hours")
PHONE = Column("phone", "Phone", "Phone Number, Telephone, Tel")

FILE_ONLY = (NEIGHBOURHOOD, HOURS, PHONE)


def rank_column(publication: str, title: str | None = None) -> RankColumn:
    return RankColumn(publication + RANK, title or publication + RANK)


def columns_for(city: str) -> tuple[Column, ...]:
    """A list's columns in order, with a rank for each of its city's publications."""
    ranks = (rank_column(each.name, each.column) for each in city_named(city).publications)
    about = (NAME, LINK, DESCRIPTION, REASONS, PRICE, CUISINE)
    return (*about, *ranks, PRIORITY, ADDED, NOTES, VISITED, ADDRESS)


def spellings_of(columns: Iterable[Column]) -> Spellings:
    return {column.key: column.spellings for column in columns}
