"""Time the work that a full hall repeats every second, with its cache and without.

    python -m benchmarks.caches

Exits with 1 if a cache no longer halves its work, and so may not be worth keeping.
"""

import gc
import os
import sys
import time
from statistics import median

import django

# The tests' settings keep it off any real data.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

# ruff: noqa: E402
from django.core.management import call_command
from django.test import Client

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import create_club
from scorekeeper.web.views.block_cache import Remembered
from tournaments.entries.services.entering import add_entries
from tournaments.live.queries.board import Board
from tournaments.running.queries import rows
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.advancing import advance
from tournaments.set_up.services.set_up import create_tournament, start_tournament

TEAMS = 1024


def milliseconds(work, forget=lambda: None):
    times = []
    for _ in range(5):
        forget()
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return 1000 * median(times)


def started_tournament():
    call_command("migrate", verbosity=0)
    event = create_tournament(SYSTEM, create_club(SYSTEM, "Club"), "Open", [{"format": "swiss"}])
    add_entries(SYSTEM, event.pk, [{"players": [f"A{n}", f"B{n}"]} for n in range(TEAMS)])
    start_tournament(SYSTEM, event.pk)
    advance(event.pk)
    event.refresh_from_db()
    return event


def main():
    event, phone = started_tournament(), Client(SERVER_NAME="localhost")
    board = Board(read_snapshot(event))

    def read():
        read_snapshot(event)

    def page():
        assert phone.get(f"/t/{event.pk}/live/now/").status_code == 200

    page()
    blocks = [each for each in gc.get_objects() if type(each) is Remembered]
    figures = {
        "Reading the tournament": (milliseconds(read, rows._kept.clear), milliseconds(read)),
        f"Making its {len(board.cards)} cards": (
            milliseconds(lambda: Board(board.snapshot)),
            milliseconds(lambda: Board(board.snapshot, earlier=board)),
        ),
        "A page of 64 cards": (
            milliseconds(page, lambda: [block.kept.clear() for block in blocks]),
            milliseconds(page),
        ),
    }
    print("| Work | Afresh | Cached |\n|---|---|---|")
    for work, (afresh, cached) in figures.items():
        print(f"| {work} | {afresh:.0f} ms | {cached:.0f} ms |")
    return int(any(cached > afresh / 2 for afresh, cached in figures.values()))


if __name__ == "__main__":
    sys.exit(main())
