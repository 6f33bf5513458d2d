"""What an import tells the operator."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from agent.command_line import command
from agent.domain.hours import week_in_words
from agent.domain.venues import HouseRules, VenueDetails
from agent.text import counted, listed, shorten
from agent.transfer.tabular_files import TabularFile
from agent.values import now
from agent.venues.wording import length_in_words, tables_in_words, when

if TYPE_CHECKING:
    from agent.venues.importing.importer import AffectedBooking, ImportPlan

MOST_FAULTS = 20
MOST_READ_BACK = 30
GO_ON = "Import anyway?"
NOT_IMPORTED = "Nothing was changed. Run it again with --yes to import anyway."


def refused(file_name: str, faults: Sequence[str], what: str = "venues") -> str:
    if not faults:
        return f"{file_name} has a header but no {what}."
    more = [f"…and {len(faults) - MOST_FAULTS} more."] if len(faults) > MOST_FAULTS else []
    return "\n".join([f"Nothing was imported from {file_name}.", *faults[:MOST_FAULTS], *more])


def bad_cell(line: int, field: str, cell: str, expected: str) -> str:
    return f"Line {line}: {must_be(field, cell, expected)}"


def must_be(field: str, cell: str, expected: str) -> str:
    written = f"“{shorten(cell, 40)}”" if cell else "empty"
    return f"{field.replace('_', ' ')} is {written}; it must be {expected}."


def bad_date(cell: str, fault: str) -> str:
    option = ", or add --day-first or --month-first" if "first" in fault else ""
    return f"date “{shorten(cell, 40)}” {fault}{option}."


def not_a_venue(name: str | None) -> str:
    if name is None:
        return "no venue is named. Add a venue column, or --venue."
    return must_be("venue", name, f"one of those in {command('venues list')}")


def no_table(line: int, name: str, sitting: str) -> str:
    return f"Line {line}: {name}, {sitting}, has no free table."


def bookings_imported(added: int, known: int) -> str:
    already = f" Already in the book: {known}." if known else ""
    return f"Imported {counted(added, 'booking')}.{already}"


def one_table(line: int, venue: VenueDetails) -> str:
    (seats,) = venue.rules.tables
    return (
        f"Check line {line}: {venue.name} has ONE table, with {counted(seats, 'seat')}. "
        f"For {seats} tables of four, write {seats}x4."
    )


def read_back(venues: Sequence[VenueDetails]) -> list[str]:
    lines = [
        line
        for venue in venues[:MOST_READ_BACK]
        for line in (venue.name, *(f"   {each}" for each in rules_in_words(venue.rules)))
    ]
    more = len(venues) - MOST_READ_BACK
    rest = f"{command('venues list')} reads back the other {more}."
    return [*lines, rest] if more > 0 else lines


def rules_in_words(rules: HouseRules) -> list[str]:
    room = f"{counted(len(rules.tables), 'table')}, {counted(sum(rules.tables), 'seat')}"
    areas = (
        f"{f'{area}: ' if area else ''}{_tables(rules, tables)}"
        for area, tables in rules.areas.items()
    )
    rows = (" + ".join(map(rules.table_name, row)) for row in rules.joins or ())
    joins = "any tables" if rules.joins is None else "; ".join(rows) or "no tables"
    pace = f", {rules.covers_per_slot} covers a slot" if rules.covers_per_slot else ""
    return [
        f"Hours: {week_in_words(rules.hours, now().date())}",
        f"{room}: {'; '.join(areas)}",
        *([f"Joined for larger parties: {joins}"] if len(rules.tables) > 1 else []),
        f"Guests book for up to {rules.party_limit}, "
        f"up to {length_in_words(rules.booking_window)} ahead{pace}",
    ]


def _tables(rules: HouseRules, numbers: Sequence[int]) -> str:
    if rules.table_names:
        return ", ".join(f"{rules.table_name(n)} for {rules.tables[n - 1]}" for n in numbers)
    sizes = Counter(rules.tables[number - 1] for number in numbers)
    return listed(f"{counted(count, 'table')} for {seats}" for seats, count in sizes.items())


def overflows(line: int) -> str:
    return f'Line {line} has more cells than the header. Put quotes around a list: "2,2,4,6".'


def nameless(line: int) -> str:
    return f"Line {line} has no name."


def no_window(line: int) -> str:
    return f"Line {line}: the notice must be shorter than the booking window."


def contradicts(line: int, first: int, name: str) -> str:
    return (
        f"Line {line} ({name}) cannot be told from line {first}, yet differs from it. "
        "Remove one, or give each its own address or id."
    )


def no_venue(line: int, words: str) -> str:
    return f"Line {line} (“{shorten(words, 40)}”) looks like a total or a remark, and was skipped."


def repeated(line: int, first: int, name: str) -> str:
    return f"Line {line} repeats line {first} ({name}), and was skipped."


def unread(table: TabularFile) -> list[str]:
    used = set(table.columns.values())
    headings = [heading for at, heading in enumerate(table.header) if heading and at not in used]
    parts = {"Columns not used": headings, "Tabs not read": table.unread_tabs}
    return [
        f"{label}: {shorten(', '.join(names), 400)}." for label, names in parts.items() if names
    ]


def defaults(used: Mapping[str, int], venues: int, timezone: str) -> list[str]:
    rules = HouseRules()
    words = {
        "timezone": f"time zone {timezone}",
        "hours": f"hours {rules.hours.replace('-', ' to ')}",
        "tables": f"{len(rules.tables)} tables of {rules.tables[0]}",
        "largest_party": f"a largest party of {rules.largest_party}, tables allowing",
        "slot": f"a slot every {length_in_words(rules.slot)}",
        "dining_time": f"{length_in_words(rules.dining_time)} a sitting",
        "notice": f"bookings from {length_in_words(rules.notice)} ahead",
        "booking_window": f"bookings up to {length_in_words(rules.booking_window)} ahead",
    }
    lines = [
        f"  {words[field]}" + ("" if count == venues else f" ({counted(count, 'venue')})")
        for field, count in used.items()
    ]
    return ["Defaults used where the file is silent:", *lines] if lines else ["No defaults used."]


def affected(bookings: Sequence[AffectedBooking]) -> list[str]:
    count = len({each.reservation.id for each in bookings})
    return [
        f"This import affects {counted(count, 'booking')}. It cancels none.",
        *(f"  {affected_booking(each)}" for each in bookings),
    ]


def affected_booking(each: AffectedBooking) -> str:
    party = each.reservation
    what = each.effect.format(tables=tables_in_words(each.venue, party.tables))
    who = f"{party.guest.name}, party of {party.party}"
    return f"{party.reference}  {each.venue.title}, {when(each.venue, party.starts)}, {who}: {what}"


def imported(plan: ImportPlan) -> str:
    parts = {"new": len(plan.added), "updated": len(plan.updated), "unchanged": plan.unchanged}
    total = counted(sum(parts.values()), "venue")
    summary = f"Imported {total}: {listed(f'{n} {what}' for what, n in parts.items() if n)}."
    if plan.not_in_file:
        summary += f" Left alone: {counted(plan.not_in_file, 'venue')} that the file does not name."
    if plan.ends_the_sample:
        summary += " The sample venues and their trial bookings are gone."
    return summary
