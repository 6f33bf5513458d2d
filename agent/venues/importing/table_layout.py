"""Parses a venue's tables: `4 two-tops, 3 four-tops`, `Patio: P1:2, P2:4`, `P1+P2`."""

import re
from typing import NamedTuple

from agent.domain.venues import HouseRules
from agent.language.numbers import UNIT, number
from agent.text import fold

MOST_TABLES = 300
MOST_SEATS = 100
LONGEST_CELL = 10_000

_N = rf"\d{{1,9}}|{UNIT}|ten|eleven|twelve"
_KIND = r"(?:tables?|booths?)"
_LABEL = r"[^\W\d_][\w'’ ]{0,24}?"
_END = r"(?![\w.:=-])"
_PART = re.compile(
    r"[\s,;|/+\[\]]*(?:and )?(?:"
    + "|".join(
        (
            rf"(?P<first>[a-z]{{0,6}}\d{{1,3}})(?: ?[-–] ?(?P<last>[a-z]{{0,6}}\d{{1,3}}))"
            rf" ?[:=] ?(?P<each>\d{{1,9}}){_END}",
            rf"(?:(?P<tops>{_N})(?: ?[x×*] ?| ))?(?P<top>{_N})[ -]?(?:top|seater)s?(?: {_KIND})?\b",
            rf"(?:(?P<count>{_N})|an?) ?(?:x|×|\*|{_KIND} (?:of|for)) ?"
            rf"(?P<of>{_N})(?: seats)?{_END}",
            # "Bar: 2, 2" is an area with two tables, and "Bar: 2" one table.
            r"(?P<listed>[^\W\d_][^\d:,;]{0,24}):(?= ?\d+, ?\d+ ?(?:[,;\n]|$))",
            rf"(?P<name>{_LABEL}|\d{{1,3}}[a-z]?) ?[:=(] ?(?P<seats>\d{{1,9}})(?: seats)?\)?"
            rf"{_END}(?! ?(?:[x×*]|(?:{_N}|top|seater|{_KIND})))",
            rf"(?P<area>{_LABEL}) ?:",
            rf"(?P<bare>\d{{1,9}}){_END}",
        )
    )
    + ")",
    re.IGNORECASE,
)
_NOTATION = "the seats at each table, such as 2,2,4,6, 10x4, 4 two-tops or T1:2"
_IN_RANGE = f"at most {MOST_TABLES} tables, of 1 to {MOST_SEATS} seats each"


class ParsedTable(NamedTuple):
    seats: int
    name: str = ""
    area: str = ""


def parse_tables(cell: str) -> tuple[ParsedTable, ...]:
    """Raises `ValueError` with what it expected. An area's name holds until the next one."""
    cell = re.sub(r"[^\S\n]+", " ", cell).rstrip(" ,;|/+].\n")
    tables: list[ParsedTable] = []
    at, area = 0, ""
    while at < len(cell):
        if len(cell) > LONGEST_CELL or not (part := _PART.match(cell, at)):
            raise ValueError(_NOTATION)
        heading = part["area"] or part["listed"]
        at, area = part.end(), (heading or area).strip()
        tables += [] if heading else [each._replace(area=area) for each in _tables_in(part)]
        if len(tables) > MOST_TABLES or not all(1 <= each.seats <= MOST_SEATS for each in tables):
            raise ValueError(_IN_RANGE)
    if not tables:
        raise ValueError(_NOTATION)
    if any(each.name for each in tables):
        tables = [each._replace(name=each.name or str(n)) for n, each in enumerate(tables, start=1)]
        if len({fold(each.name).replace(" ", "") for each in tables}) < len(tables):
            raise ValueError("tables that each have a name of their own")
    return tuple(tables)


def with_tables(rules: HouseRules, tables: tuple[ParsedTable, ...]) -> HouseRules:
    """In a room with names or areas, no tables join unless they are said to."""
    seats, names, areas = zip(*tables, strict=True)
    return rules.but(
        tables=seats,
        table_names=names if any(names) else (),
        table_areas=areas if any(areas) else (),
        joins=() if any(names + areas) else None,
    )


def parse_joins(cell: str, rules: HouseRules) -> tuple[tuple[int, ...], ...] | None:
    """Rows of tables, as `1+2+3; 7+8`, `1-3` or an area's name; or `any`, or `none`."""
    if fold(cell) in ("any", "all", "yes"):
        return None
    if fold(cell) in ("none", "no"):
        return ()
    rows = []
    for written in filter(str.strip, re.split(r"[;,|\n]", cell[:LONGEST_CELL])):
        parts = [_called(each, rules) for each in re.split(r"[+&]|\band\b", written)]
        row = tuple(dict.fromkeys(number for part in parts for number in part))
        if not all(parts) or len(row) < 2:
            raise ValueError("rows of this venue's tables, such as 1+2+3; 7+8, or any, or none")
        rows.append(row)
    return tuple(rows)


def in_order_of(rules: HouseRules, before: HouseRules) -> HouseRules:
    """The same tables, in the order that their names had: bookings refer to one by position."""
    if not (rules.table_names and before.table_names):
        return rules
    places = {name: at for at, name in enumerate(rules.table_names)}
    kept = [places.pop(name, None) for name in before.table_names[: len(rules.tables)]]
    others = iter(places.values())
    order = [*(next(others) if at is None else at for at in kept), *others]
    joins = rules.joins and tuple(tuple(order.index(n - 1) + 1 for n in row) for row in rules.joins)
    return rules.but(
        tables=tuple(rules.tables[at] for at in order),
        table_names=tuple(rules.table_names[at] for at in order),
        table_areas=tuple(rules.table_areas[at] for at in order if rules.table_areas),
        joins=joins,
    )


def _tables_in(part: re.Match[str]) -> list[ParsedTable]:
    if part["name"]:
        name = re.sub(r"(?i)^table ?(?=\d)", "", part["name"].strip())
        return [ParsedTable(int(part["seats"]), name)]
    if part["first"]:
        prefix = part["first"].rstrip("0123456789")
        first, last = (int(re.sub(r"\D", "", part[end])) for end in ("first", "last"))
        if last < first:
            raise ValueError(_NOTATION)
        return [ParsedTable(int(part["each"]), f"{prefix}{n}") for n in range(first, last + 1)]
    count = number((part["tops"] or part["count"] or "1").lower())
    if not 1 <= count <= MOST_TABLES:
        raise ValueError(_IN_RANGE)
    return [ParsedTable(number((part["top"] or part["of"] or part["bare"]).lower()))] * count


def _called(written: str, rules: HouseRules) -> tuple[int, ...]:
    if tables := rules.tables_called(written if "-" not in written else ""):
        return tables
    first, last = (rules.tables_called(each) for each in written.partition("-")[::2])
    return tuple(range(first[0], last[-1] + 1)) if first and last else ()
