"""The three kinds of workbook. The files in `workbooks/` were saved by LibreOffice."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import MAX_SHEETS, MAX_UNPACKED_BYTES
from scorekeeper.files.table import Row, read_tables
from tests.files.test_table import saved

# Each read starts a process.
pytestmark = pytest.mark.slow

KINDS = ["xlsx", "xls", "ods"]


def stored(name):
    return (Path(__file__).parent / "workbooks" / name).read_bytes()


def ods_with(row):
    """The stored table, with one more row above it."""
    out = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(stored("table.ods")))
    with source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            start = b"<table:table-row "
            archive.writestr(name, source.read(name).replace(start, row.encode() + start, 1))
    return out.getvalue()


def repeated(text, rows, columns):
    return ods_with(
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )


def xlsx_with(*addresses):
    book = Workbook()
    for address in addresses:
        book.active[address] = address
    return saved(book)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_gives_its_visible_cells_where_they_stand(kind):
    [table] = read_tables(stored(f"table.{kind}"))
    assert table.name == "Teams"
    assert table.rows == (
        Row(3, ("", "Team", "Player")),
        Row(4, ("", "Cut, Then Run", "Renée O’Neil")),
        Row(6, ("", "2024", "1.5", "2026-04-03", "5")),
    )


@pytest.mark.parametrize("kind", KINDS)
def test_a_workbook_cut_short_is_refused(kind):
    with pytest.raises(FileError, match="damaged"):
        read_tables(stored(f"table.{kind}")[:900])


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda: xlsx_with("A1", "XFD1048576"), id="xlsx corners"),
        pytest.param(lambda: stored("corners.xls"), id="xls corners"),
        pytest.param(lambda: stored("corners.ods"), id="ods corners"),
        pytest.param(lambda: repeated("x", 1_000_000, 90), id="ods repeats"),
        pytest.param(lambda: repeated("x" * 30_000, 100, 10), id="ods text"),
        pytest.param(lambda: ods_with(" " * MAX_UNPACKED_BYTES), id="ods padding"),
    ],
)
def test_a_small_file_that_claims_a_huge_sheet_is_refused(make):
    data = make()
    assert len(data) < 50_000
    with pytest.raises(FileError, match="unpacks to more than 20 MB"):
        read_tables(data)


def test_repeated_rows_count_towards_the_limit():
    with pytest.raises(FileError, match="more than 10,000 rows"):
        read_tables(repeated("x", 10_001, 1))


def test_a_stray_cell_in_the_last_row_is_only_a_row():
    [table] = read_tables(xlsx_with("A1", "B1048576"))
    assert table.rows == (Row(1, ("A1",)), Row(1_048_576, ("", "B1048576")))


def test_too_many_sheets_are_refused():
    book = Workbook()
    for _ in range(MAX_SHEETS):
        book.create_sheet()
    with pytest.raises(FileError, match="more than 20 sheets"):
        read_tables(saved(book))
