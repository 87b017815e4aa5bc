"""A club's file, and two computers in one database."""

import gzip
import io
import json
from contextlib import contextmanager

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection, transaction

from scorekeeper.access.actors import SYSTEM
from scorekeeper.travel.services.leaving import club_as_file
from scorekeeper.travel.tables import club_tables, travelling_tables

CHECK = "/clubs/bring-in/check/"


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue().splitlines()


def file_of(club):
    return club_as_file(SYSTEM, club.pk)


def contents(club):
    """What travels, but for the history of its travels."""
    return {
        model: [row for _, row in table.stored(club.pk) if not str(row[1]).startswith("travel.")]
        for model, table in travelling_tables().items()
    }


def in_any_order(tables):
    return {model: sorted(map(repr, rows)) for model, rows in tables.items()}


def every_row(club):
    return [list(table.of(club.pk).order_by("pk").values()) for table in club_tables().values()]


@contextmanager
def elsewhere():
    """What the block does happens on another computer: only a file that it makes is kept."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def send(browser, data):
    """The page that follows choosing the file."""
    upload = {"file": SimpleUploadedFile("ours.club", data)}
    return browser.post("/clubs/bring-in/", upload, follow=True)


def confirm(browser, preview):
    page = browser.post(CHECK, {"seen": preview.context["arrival"].fingerprint}, follow=True)
    # As the commit would.
    connection.check_constraints()
    return page


def bring(browser, data):
    """What its sender is told in the end."""
    page = send(browser, data)
    if "arrival" in page.context:
        page = confirm(browser, page)
    return " ".join(map(str, page.context["messages"]))


def edited(data, change):
    """`change` is given the heading, and by table a list of rows as dicts."""
    heading, *lines = map(json.loads, gzip.decompress(data).splitlines())
    rows = iter(lines)
    tables = {
        table["name"].partition(".")[2]: [
            dict(zip(table["columns"], next(rows), strict=True)) for _ in range(table["rows"])
        ]
        for table in heading["tables"]
    }
    listed = list(heading["tables"])
    change(heading, tables)
    for table, its_rows in zip(listed, tables.values(), strict=True):
        table |= {"rows": len(its_rows), "columns": list(its_rows[0]) if its_rows else []}
    lines = [heading, *([*row.values()] for its_rows in tables.values() for row in its_rows)]
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())
