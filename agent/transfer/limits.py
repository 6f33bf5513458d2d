"""How much a file or a sheet may hold. Each check refuses with the limit and what to do."""

from agent.errors import Refusal

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_UNPACKED_BYTES = 10 * MAX_BYTES
MAX_ROWS = 10_000
MAX_LINES = 5 * MAX_ROWS
"""Rows of any kind: a blank one, or one that is only formatted, still has to be read."""
MAX_COLUMNS = 200

LONGEST_VALUE = 60
"""In characters: a rank, a date or a number."""
LONGEST_NAME = 200
LONGEST_FACT = 500
LONGEST_LINK = 2000
LONGEST_PROSE = 5000
LONGEST_LOG = 30_000
"""All of a place's visits in one cell."""


def check_size(size: int, file_name: str) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"{file_name} is over the limit of {MAX_MEGABYTES} MB. Split it up.")


def check_unpacked_size(size: int, file_name: str) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise Refusal(f"{file_name} unpacks to over {MAX_UNPACKED_BYTES >> 20} MB. Split it up.")


def check_text_size(characters: int, file_name: str) -> None:
    """A workbook stores a repeated cell once, so its own size says little."""
    if characters > MAX_BYTES:
        raise Refusal(f"{file_name} holds over {MAX_MEGABYTES} MB of text. Split it up.")


def check_row_count(count: int, file_name: str) -> None:
    if count > MAX_ROWS:
        raise Refusal(f"{file_name} is over the limit of {MAX_ROWS:,} rows. Split it up.")


def check_line_count(count: int, file_name: str) -> None:
    if count > MAX_LINES:
        raise Refusal(
            f"{file_name} is over the limit of {MAX_LINES:,} rows, counting blank ones. "
            "Delete the empty rows, even if they only have formatting."
        )


def check_column_count(count: int, file_name: str) -> None:
    if count > MAX_COLUMNS:
        raise Refusal(f"{file_name} is over the limit of {MAX_COLUMNS} columns. Delete some.")
