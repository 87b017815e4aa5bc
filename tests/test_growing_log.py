"""What reads the log often does not slow down as the log grows. SQLite counts the work."""

import pytest
from django.db import connection

from scorekeeper.backups.services.automatic import back_up_if_changed
from scorekeeper.models import Event, Game
from scorekeeper.server.jobs import SWEEPERS, load_tasks

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's steps"),
]


def steps(work):
    counted = []
    connection.connection.set_progress_handler(lambda: counted.append(1), 1)
    try:
        work()
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(counted)


def log(club, kind, count):
    in_a_tournament = {"club": club, "kind": kind, "subject": "game", "parent": "tournament"}
    Event.objects.bulk_create(Event(**in_a_tournament) for _ in range(count))


@pytest.mark.usefixtures("laptop")
def test_a_sweep_does_not_read_the_old_log_again_for_each_new_result(club):
    load_tasks()
    log(club, "entry.added", 500)
    log(club, "game.finished", 1)
    back_up_if_changed()

    def sweep_after(results):
        log(club, "game.finished", results)
        return steps(lambda: [find_owed_work() for find_owed_work in SWEEPERS])

    assert sweep_after(1) * 2 > sweep_after(20)


@pytest.mark.parametrize("grows", ["its tournaments", "its games", "other people's games"])
def test_a_clubs_history_reads_only_what_it_shows(club, member, grows):
    owner = member()

    def page():
        assert owner.get(f"/c/{club.pk}/history/").status_code == 200

    usual = steps(page)
    if grows == "its tournaments":
        log(club, "hand.recorded", 500)
    elif grows == "its games":
        played = {"club": club, "parent": "tournament", "rules": {}, "sides": [], "scores": []}
        Game.objects.bulk_create(Game(**played) for _ in range(500))
    else:
        Event.objects.bulk_create(Event(kind="hand.recorded", subject="game") for _ in range(500))

    assert steps(page) < 2 * usual
