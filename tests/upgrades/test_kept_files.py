"""A release's club file and data folder open too."""

import json
from pathlib import Path

import pytest

from scorekeeper.access.actors import SYSTEM
from scorekeeper.backups.folder import Origin, backups_folder, find_backup
from scorekeeper.backups.queries.schedule import second_folder
from scorekeeper.backups.status import read_status
from scorekeeper.clubs.services.clubs import create_token
from scorekeeper.launcher.ports import kept_port
from scorekeeper.models import Club
from scorekeeper.server import address
from tests.clients import Api
from tests.travel.steps import run
from tests.upgrades.release import each_release, known_then, rows_in
from tournaments.players.tasks import update_statistics

# What stays on its server, or is numbered by it.
NOT_IN_THE_FILE = ("members/", "webhooks/", "push-key/", "events/")


def in_order(rows, columns):
    return sorted(json.dumps([row[each] for each in columns], sort_keys=True) for row in rows)


@pytest.mark.slow
@each_release(holding="club")
def test_a_clubs_file_comes_in_whole(db, settings, tmp_path, release):
    then = release.recorded()
    settings.PUBLIC_URL = then["settings"]["SCOREKEEPER_URL"]

    run("restore", release.club_file)

    run("backup", again := tmp_path / "again.club", "--club", then["club"])
    now = rows_in(again)
    for table, rows in rows_in(release.club_file).items():
        # Its arrival is added to the history.
        found = now[table][: len(rows)] if table == "scorekeeper.event" else now[table]
        assert in_order(found, rows[0]) == in_order(rows, rows[0]), table

    api = Api(create_token(SYSTEM, Club.objects.get(), "Again", can_write=True))
    update_statistics(then["club"])
    for path, answer in then["answers"].items():
        if not path.startswith((*NOT_IN_THE_FILE, f"games/{then['kitchen_game']}/")):
            assert known_then(api.get(path), answer) == answer, path


@each_release(holding="files")
def test_a_computer_keeps_its_choices_and_knows_its_last_backup(laptop, settings, release):
    files = release.recorded()["files"]
    for name, text in files.items():
        (settings.DATA_DIR / name).write_text(text)
    status = json.loads(files["backup-status.json"])
    backups_folder().mkdir()
    (backups_folder() / status["name"]).touch()
    laptop.has(("192.168.1.20", "Wi-Fi"), ("10.0.0.9", "eth0"))
    laptop.starts()

    assert (kept_port(), address.phones_allowed()) == (8123, True)
    assert address.lan_addresses()[0].ip == "10.0.0.9"
    assert second_folder() == Path("/media/stick/Scorekeeper backups from laptop")
    assert known_then(read_status()._asdict(), status) == status
    assert find_backup(status["name"]).origin is Origin.AUTOMATIC
