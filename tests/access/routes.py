"""The list of routes, and asking for one."""

import re
from pathlib import Path

from django.db import transaction

LINES = (Path(__file__).parent / "routes.txt").read_text().splitlines()
ROUTES = [[*line.split(" ", 3), "", ""][:4] for line in LINES if line and line[0] != "#"]


def filled(text, ids):
    return re.sub(r"<(\w+)>", lambda found: ids[found[1]], text)


def attempt(client, method, path, body=""):
    """Neither the database nor the client's cookies are left changed."""
    cookies = {name: morsel.value for name, morsel in client.cookies.items()}
    with transaction.atomic():
        kind = (
            "application/json" if path.startswith("/api/") else "application/x-www-form-urlencoded"
        )
        response = client.generic(method, path, body, kind)
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.load(cookies)
    return response
