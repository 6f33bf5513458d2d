import io
import re

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from adapters.file_reader import ProcessFileReader
from agent.domain.lists import Values
from agent.errors import Refusal
from agent.transfer.columns import columns_for
from agent.transfer.file_types import read_file
from agent.transfer.import_preview import compare_with_list
from agent.transfer.limits import LONGEST_PROSE
from tests.agent.transfer.test_tabular_files import workbook

COLUMNS = columns_for("Washington DC")


@pytest.mark.timeout(20)
@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Rating", "1" * 100_000 + "x"),
        ("Eater DC Rank", "1" * 100_000 + "x"),
        ("Date Added", "1" + " " * 8_000 + "x"),
        ("Visited", "1" + " " * 8_000 + "x"),
        ("Visit Log", "Undated · " + "1" * 100_000 + "/5"),
        ("Address", "1" * 20_000),
        ("Hours", "Mon " * 20_000),
        ("Link", "https://a" + "." * 20_000),
        ("Notes", "x" * 20_000),
        ("WKT", "POINT (" + "1" * 20_000),
    ],
    ids=lambda value: value[:13],
)
def test_an_endless_cell_is_left_out_and_its_place_is_kept(heading, cell):
    contents = read_file(f"Name,{heading}\nFig,{cell}".encode(), "a.csv", COLUMNS)
    assert contents.places == [Values(name="Fig")]
    assert contents.problems[0].reason.endswith("characters long")


def formatted_far_out():
    book = Workbook()
    book.active.append(["Name"])
    book.active["A1048576"].font = Font(bold=True)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def one_long_note():
    return workbook(Places=[["Name", "Notes"], *([f"Fig {n}", "x" * 30_000] for n in range(200))])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", lambda: b"Name\n" + b"\n" * 500_000, "counting blank ones"),
        ("a.txt", lambda: b"Fig\n" + b"\n" * 500_000, "counting blank ones"),
        ("a.xlsx", formatted_far_out, "counting blank ones"),
        ("a.xlsx", one_long_note, "over 5 MB of text"),
        ("a.csv", lambda: b"Name" + b"," * 300 + b"x\nFig", "200 columns"),
    ],
)
def test_a_small_file_that_is_much_to_read_is_refused(name, content, cause):
    with pytest.raises(Refusal, match=cause):
        read_file(content(), name, COLUMNS)


def test_the_notes_of_a_repeated_place_do_not_grow_without_end():
    rows = [Values(name="Fig", notes=f"{n} " + "x" * 400) for n in range(1000)]
    (place,) = compare_with_list(rows, []).new
    assert len(place.notes) <= LONGEST_PROSE


@pytest.mark.slow
async def test_a_file_is_read_in_a_process_that_gives_up_at_its_memory_limit():
    reader = ProcessFileReader(memory_megabytes=120)
    assert (await reader.read(b"Name\nFig", "a.csv", COLUMNS)).places == [Values(name="Fig")]
    with pytest.raises(Refusal, match="not valid JSON"):
        await reader.read(b"{", "a.json", COLUMNS)
    with pytest.raises(Refusal, match="limits of time and memory"):
        await reader.read(b"[" + b"{}," * 1_700_000 + b"{}]", "a.json", COLUMNS)


class NeverFinishes:
    """Stands for a file that the reader would work on for ever, in little memory."""

    def __reduce__(self):
        return re.fullmatch, ("(a+)+b", "a" * 60)


@pytest.mark.slow
@pytest.mark.timeout(60)
async def test_a_file_is_read_in_a_process_that_gives_up_at_its_cpu_limit():
    with pytest.raises(Refusal, match="limits of time and memory"):
        await ProcessFileReader(cpu_seconds=2).read(b"Name\nFig", "a.csv", [NeverFinishes()])
