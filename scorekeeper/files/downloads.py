"""Rows as a file."""

import json

from scorekeeper.errors import NotFoundError
from scorekeeper.files.table import CONTENT_TYPES, write_table

# The first row holds the headings.
Rows = list[list[object]]


def write_rows(rows: Rows, kind: str) -> bytes:
    if kind not in CONTENT_TYPES:
        raise NotFoundError(f"The kinds of file are {', '.join(CONTENT_TYPES)}.")
    if kind != "json":
        return write_table(rows, kind)
    headings, *body = rows
    objects = [dict(zip(headings, row, strict=True)) for row in body]
    return json.dumps(objects, ensure_ascii=False, indent=2).encode() + b"\n"
