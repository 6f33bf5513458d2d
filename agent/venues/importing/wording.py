"""What an import tells the operator."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from agent.domain.venues import HouseRules
from agent.text import counted, listed, shorten
from agent.venues.wording import length_in_words, tables_in_words, when

if TYPE_CHECKING:
    from agent.venues.importing.plan import Affected, ImportPlan

MOST_FAULTS = 20
GO_ON = "Import anyway?"
NOT_IMPORTED = "Nothing was changed. Run it again with --yes to import anyway."


def refused(file_name: str, faults: Sequence[str]) -> str:
    if not faults:
        return f"{file_name} has a header but no venues."
    more = [f"…and {len(faults) - MOST_FAULTS} more."] if len(faults) > MOST_FAULTS else []
    return "\n".join([f"Nothing was imported from {file_name}.", *faults[:MOST_FAULTS], *more])


def bad_cell(line: int, field: str, cell: str, expected: str) -> str:
    return (
        f"Line {line}: {field.replace('_', ' ')} is “{shorten(cell, 40)}”; it must be {expected}."
    )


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


def unread(headings: Sequence[str], tabs: Sequence[str]) -> list[str]:
    parts = {"Columns not used": headings, "Tabs not read": tabs}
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


def affected(bookings: Sequence[Affected]) -> list[str]:
    count = len({each.reservation.id for each in bookings})
    return [
        f"This import affects {counted(count, 'booking')}. It cancels none.",
        *(f"  {affected_booking(each)}" for each in bookings),
    ]


def affected_booking(each: Affected) -> str:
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
