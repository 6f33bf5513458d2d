"""A list under headings: by neighbourhood, cuisine or price."""

from collections.abc import Sequence
from typing import Literal

from agent.domain.lists import Entry, ListedEntry
from agent.text import fold

Grouping = Literal["neighbourhood", "cuisine", "price"]


def grouped(entries: Sequence[ListedEntry], by: Grouping | None) -> list[tuple[str | None, Entry]]:
    """Each entry with its heading. Order is kept within a group, and the unlabelled come last."""
    if by is None:
        return [(None, each.entry) for each in entries]
    groups: dict[str, tuple[str, list[Entry]]] = {}
    for entry, values, _, _ in entries:
        label = getattr(values, by) or ""
        groups.setdefault(fold(label) or label, (label, []))[1].append(entry)
    in_order = (groups[key] for key in sorted(groups, key=lambda key: (not key, key)))
    return [(label or f"No {by} yet", entry) for label, group in in_order for entry in group]
