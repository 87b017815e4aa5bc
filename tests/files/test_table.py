import io
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook, load_workbook

from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES
from scorekeeper.files.table import read_tables, write_table

CELLS = [("Team", "Player"), ("Cut, Then Run", "Renée O’Neil")]
TEXT = 'Team,Player\n"Cut, Then Run",Renée O’Neil\n'
TABS = "Team\tPlayer\nCut, Then Run\tRenée O’Neil\n"


def cells(data, filename=""):
    [table] = read_tables(data, filename)
    return [row.cells for row in table.rows]


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def with_part(name, content):
    out = io.BytesIO(write_table(CELLS, "xlsx"))
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return out.getvalue()


SAVED_AS = {
    "pasted": TABS,
    "utf-8": TEXT.encode(),
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "utf-16": TABS.encode("utf-16"),
    "utf-16 with no mark": TABS.encode("utf-16-be"),
    "windows": TABS.replace("\t", ";").replace("\n", "\r\n").encode("cp1252"),
    "old mac": TEXT.replace("\n", "\r").encode("mac_roman"),
    "declared separator": "sep=;\n" + TABS.replace("\t", ";"),
    "spaces": 'Team , Player\n  \n"Cut, Then Run" , Renée\xa0 O’Neil\u200b,,\n,,\n',
    "loose accents": TEXT.replace("é", "e\u0301"),
    "code fence": f"```csv\n{TEXT}```",
    "ruled": "Team | Player\n--- | ---\nCut, Then Run | Renée O’Neil",
    "xlsx": write_table(CELLS, "xlsx"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_one_table_however_it_was_saved(form):
    assert cells(SAVED_AS[form]) == CELLS


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    rows = [["Title"], [], ["a", "two\nlines"], ["b", 1]]
    for kind in ("csv", "xlsx"):
        [table] = read_tables(write_table(rows, kind))
        assert [row.number for row in table.rows] == [1, 3, 4]


def test_a_code_page_that_may_be_wrong_is_owned_up_to():
    saved_as = [TEXT.encode("cp1252"), b"Team,Player\rAces,Ann\r", SAVED_AS["old mac"]]
    [windows], [plain], [mac] = map(read_tables, saved_as)
    assert (windows.code_page.encoding, mac.code_page.encoding) == ("cp1252", "mac-roman")
    assert plain.code_page is None


def test_a_terminals_colours_do_not_make_a_short_file_binary():
    assert cells(b"Team,Player\n\x1b[1;31mAces\x1b[0m,Ann\n")[1] == ("Aces", "Ann")


def test_an_accent_at_the_end_of_a_long_file_decides_its_encoding():
    assert cells((f"{'a' * 50},b\n" * 9000 + "Zoë,b").encode())[-1] == ("Zoë", "b")


@pytest.mark.parametrize("separator", "\t;|")
@pytest.mark.parametrize(
    "rows",
    [
        [("Aces", "Ann Lee, Bo Diaz")],
        [("Lee, Ann", "Diaz, Bo"), ("Fox, Cy", "Roy, Di")],
        [("Friday, at the hall",), ("Team", "Paid"), ("Aces", "12,50"), ("Kings", "10,00")],
        [("Aces", "Ann", "Bo"), ("Kings",), ("Queens",), ("'Tis Us",)],
    ],
)
def test_commas_inside_cells_do_not_separate_them(rows, separator):
    assert cells("\n".join(map(separator.join, rows))) == rows


def test_a_workbook_gives_its_visible_sheets_as_text():
    book = Workbook()
    book.active.append([2024.0, None, 1.5, datetime.fromisoformat("2026-04-03")])
    book.create_sheet("Empty")
    book.create_sheet("Hidden").append(["x"])
    book["Hidden"].sheet_state = "hidden"
    assert cells(saved(book)) == [("2024", "", "1.5", "2026-04-03")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"a" * (MAX_BYTES + 1), "larger than 5 MB", id="large"),
        pytest.param(b"a,b\n" * (MAX_ROWS + 1), "more than 10,000 rows", id="long"),
        pytest.param(b"a," * 101, "Row 1: It has more than 100 columns", id="wide"),
        pytest.param(b'a,b\n"c,d\ne,f\n', "Row 2: A quotation mark", id="quote"),
        pytest.param(b"a\n" + b"b" * 200_000, "Row 2: A cell is far too long", id="cell"),
        pytest.param(b"\xd0\xcf\x11\xe0\xa1", "damaged", id="xls"),
        pytest.param(b"{\\rtf1 Aces}", "word processor", id="rtf"),
        pytest.param(b"%PDF-1.7", "PDF", id="pdf"),
        pytest.param(b"<html><table>", "web page", id="html"),
        pytest.param(bytes(range(256)), "not text", id="binary"),
        pytest.param(write_table(CELLS, "xlsx")[:900], "damaged", id="cut short"),
        pytest.param(with_part("a.xml", '<!ENTITY a "b">'), "damaged", id="entities"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(FileError, match=cause):
        read_tables(data, "upload")


def test_the_last_row_within_the_limit_is_read():
    assert len(cells(b"a,b\n" * MAX_ROWS)) == MAX_ROWS


def test_a_workbook_is_refused_by_its_rows_and_by_its_unpacked_size():
    with pytest.raises(FileError, match="more than 10,000 rows"):
        read_tables(write_table([[1]] * (MAX_ROWS + 1), "xlsx"))
    with pytest.raises(FileError, match="unpacks to more than 20 MB"):
        read_tables(with_part("padding.xml", b" " * MAX_UNPACKED_BYTES))


def test_a_long_run_of_dashes_is_just_a_cell():
    assert cells("-" * 100_000 + "x") == [("-" * 100_000 + "x",)]


def test_in_a_workbook_a_name_stays_text_and_a_score_a_number():
    book = load_workbook(io.BytesIO(write_table([["=1+1", "#N/A", "2024", -140]], "xlsx")))
    assert [(cell.value, cell.data_type) for cell in book.active[1]] == [
        ("=1+1", "s"),
        ("#N/A", "s"),
        ("2024", "s"),
        (-140, "n"),
    ]


def test_in_csv_a_name_stays_text_and_a_score_a_number():
    written = write_table([["=1+1", "@home", "-x", None, -140]], "csv")
    assert written.decode("utf-8-sig") == "'=1+1,'@home,'-x,,-140\r\n"


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_guarded_text_is_read_back_as_it_was(kind):
    row = ("=1+1", "'=1+1", "'Tis Us", "+44 20", 'say "nil"')
    assert cells(write_table([row], kind)) == [row]


def test_a_workbook_leaves_out_what_xml_forbids():
    book = load_workbook(io.BytesIO(write_table([["a\x01b\uffffc"]], "xlsx")))

    assert book.active["A1"].value == "abc"
