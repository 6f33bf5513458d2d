"""Mending headings that a page's design set in pieces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.catalogue.extraction.names import heading_of
from agent.domain.page_lines import Line

_LONE_NUMBER = re.compile(r"(?:#|No\. ?)?(\d{1,3})\.?")


def with_split_headings_joined(article: Sequence[Line]) -> Iterator[Line]:
    """A long name set on two lines arrives as two headings, and a rank may stand above its name."""
    held: Line | None = None
    for line in article:
        if held and (number := _LONE_NUMBER.fullmatch(held.text)) and _is_marked_name(line):
            held = replace(line, text=f"{number[1]}. {line.text}")
        elif held and _is_first_half(held, line):
            held = replace(line, text=f"{held.text} {line.text}")
        elif line.text or line.level or not held or not _LONE_NUMBER.fullmatch(held.text):
            yield from [held] if held else []
            held = line
    yield from [held] if held else []


def _is_marked_name(line: Line) -> bool:
    heading = heading_of(line.text) if line.level > 1 or line.bold else None
    return heading is not None and heading.number is None


def _is_first_half(first: Line, second: Line) -> bool:
    if not (first.level == second.level > 1) or first.links or second.links:
        return False
    both_names = heading_of(first.text) is not None and heading_of(second.text) is not None
    return both_names and first.text.count(" ") + second.text.count(" ") <= 2
