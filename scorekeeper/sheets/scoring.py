"""Score a game from a file of any kind."""

import re
from dataclasses import replace

from rules.errors import RulesError
from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import check_size
from scorekeeper.files.table import is_workbook, read_tables
from scorekeeper.files.text import decode
from scorekeeper.sheets.json_reading import parse_json, score_document
from scorekeeper.sheets.scored import ScoredFile
from scorekeeper.sheets.table_reading import score_tables

JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[{\]])')


def score_file(
    data: bytes | str, filename: str = "", rules: object = None, encoding: str = ""
) -> ScoredFile:
    """`rules` replaces the file's own. Whatever is wrong is raised as `FileError`."""
    check_size(data)
    text, code_page = ("", None) if is_workbook(data) else decode(data, encoding)
    try:
        if JSON.match(text) or (filename.lower().endswith(".json") and text.strip()):
            scored = score_document(parse_json(text), rules)
        else:
            scored = score_tables(read_tables(data, filename, encoding), rules)
    except RulesError as error:
        raise FileError(error.message) from None
    if code_page and not encoding:
        guess = code_page.warning("add --encoding", (side.name for side in scored.sides))
        return replace(scored, notes=(guess, *scored.notes))
    return scored
