import io
import zipfile
from datetime import date, time

import pytest
from openpyxl import Workbook

from agent.errors import Refusal
from agent.transfer.limits import MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES
from agent.transfer.tabular_files import NoHeader, read_table

SPELLINGS = {"name": ("Name", "Restaurant", "Restaurants"), "cuisine": ("Cuisine Type",)}
PLACES = [{"name": "Café Lune", "cuisine": "Thai, Lao"}, {"name": "007"}]


def read(content):
    content = content.encode() if isinstance(content, str) else content
    return read_table(content, "places.csv", SPELLINGS, "name")


def workbook(**tabs):
    book = Workbook()
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'Name,Cuisine Type\nCafé Lune,"Thai, Lao"\n007,\n',
        "\ufeffsep=;\r\nNAME;cuisine_type\r\nCafé Lune;Thai, Lao\r\n007",
        "CuisineType\tRestaurant (required)\rThai, Lao\tCafé\xa0Lune\r\t007\r",
        'Restaurants\n\n,\nName, Cuisine type\n---,---\n Café Lune , "Thai, Lao" \n\n007\n,\n',
    ],
)
def test_a_csv_reads_the_same_however_it_was_saved(text):
    assert [row.values for row in read(text).rows] == PLACES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_csv_reads_the_same_in_each_encoding_that_excel_saves(encoding):
    (row,) = read("Name,Cuisine Type\r\nRose’s Café,€€ – Ñ\r\n".encode(encoding)).rows
    assert row.cells == ("Rose’s Café", "€€ – Ñ")


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    table = read('Our list\n\nName,Cuisine Type\n"Two\nlines",Thai\n\nFig,Lao')
    assert [row.number for row in table.rows] == [4, 6]


def test_a_row_shifted_by_an_unquoted_comma_is_marked():
    table = read("Name,Cuisine Type\nSalt, Smoke,Thai\nFig,Lao,\n")
    assert [row.overflows for row in table.rows] == [True, False]


def test_a_workbook_is_read_from_the_tab_with_the_table():
    table = read(
        workbook(
            About=[["Kept since spring"]],
            Places=[["Name", "Cuisine Type"], [1789, 4.5, date(2026, 3, 1), time(19, 30), True]],
            Old=[["Name"], ["Fig"]],
        )
    )
    assert table.rows[0].cells == ("1789", "4.5", "2026-03-01", "19:30", "TRUE")
    assert table.unread_tabs == ("About", "Old")


def test_a_table_without_a_header_is_told_which_heading_to_add():
    with pytest.raises(NoHeader, match="“Name”, “Restaurant” or “Restaurants”"):
        read("Fig,Thai\n")


def zipped(size):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("part.xml", b" " * size)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "", "is empty"),
        (lambda: "\ufeff", "is empty"),
        (lambda: "\n", "is empty"),
        (lambda: "Name\n居酒屋　松".encode("shift_jis"), "Save it as “CSV UTF-8”"),
        (lambda: 'Name\nFig\n"Lune\nSalt\n', "Line 3 .* quotation mark"),
        (lambda: b"x" * (MAX_BYTES + 1), "places.csv is over the limit of 5 MB"),
        (lambda: "Name\n" + "Fig\n" * (MAX_ROWS + 1), "limit of 10,000 rows"),
        (lambda: zipped(10), "not a workbook"),
        (lambda: zipped(MAX_UNPACKED_BYTES + 1), "unpacks to over 50 MB"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content())


def test_a_table_at_the_row_limit_is_read_whole():
    assert len(read("Name\n" + "Fig\n\n" * MAX_ROWS).rows) == MAX_ROWS
