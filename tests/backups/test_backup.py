import gzip
import io
import json
import sys
import threading

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from scorekeeper.access.actors import SYSTEM
from scorekeeper.backups.file_format import check_backup
from scorekeeper.backups.services import backups
from scorekeeper.clubs.services.clubs import create_club
from scorekeeper.models import Club, Event, Player, Role, Webhook
from scorekeeper.organizers.services.members import invite
from scorekeeper.sentences import sentence
from tests.players.nights import decided, profile

pytestmark = pytest.mark.django_db(transaction=True)


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue().splitlines()


def everything():
    models = backups.backed_up_models()
    return {
        name: list(model._base_manager.order_by("pk").values()) for name, model in models.items()
    }


def as_saved():
    """Everything but what a restore adds: its own record, and the mark in games' ETags."""
    tables = everything() | {"scorekeeper.restore": None}
    for game in tables["scorekeeper.game"]:
        del game["restore_mark"]
    return tables


def rewritten(data, change):
    """A sound file with other contents. `change` is given its lines, with the heading first."""
    lines = [json.loads(line) for line in gzip.decompress(data).splitlines()]
    change(lines)
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())


def rows_of(lines, name):
    at = 1
    for table in lines[0]["tables"]:
        if table["name"] == name:
            return table, lines[at : at + table["rows"]]
        at += table["rows"]
    raise KeyError(name)


@pytest.fixture
def file(api, club, member, tmp_path):
    member()
    Webhook.objects.create(club=club, url="http://127.0.0.1/", event_types=[])
    event = decided(api, "Zoë & 李", "Cy & Di")
    api.post("seasons/", {"name": "Autumn", "tournaments": [event.id]})
    room = api.post("rooms/", {"name": "Hall", "tables": 2})["id"]
    event.do("", {"room": room}, "PATCH")
    api.list(f"rooms/{room}/tables/")
    profile(api, "Cy")
    run("backup", path := tmp_path / "club.backup")
    return path


def test_everything_comes_back_but_only_when_told_to_overwrite(api, file):
    saved, total = as_saved(), sum(map(len, everything().values()))
    assert len(saved["tournaments.season_tournaments"]) == 1
    assert len(saved["tournaments.roomcode"]) == 2
    assert file.stat().st_mode & 0o777 == (0o666 if sys.platform == "win32" else 0o600)
    create_club(SYSTEM, "Made since")
    with pytest.raises(CommandError, match=r"not empty\. Add --force .* Nothing was changed\."):
        run("restore", file)
    assert Club.objects.count() == 2

    assert run("restore", file, "--force")[-2:] == [
        f"100%  {total} of {total} rows",
        f"Restored {total} rows.",
    ]
    assert as_saved() == saved
    api.post("seasons/", {"name": "Winter"})
    assert sentence(Event.objects.latest("pk")) == "The season Winter is set up"


def test_a_server_that_has_only_been_started_needs_no_force(file):
    saved = as_saved()
    call_command("flush", interactive=False)
    invite(SYSTEM, None, Role.OWNER)
    run("restore", file)
    assert as_saved() == saved


def test_a_bad_file_changes_nothing(file):
    good = file.read_bytes()
    middle = len(good) // 2

    def orphan(lines):
        table, rows = rows_of(lines, "scorekeeper.player")
        rows[0][table["columns"].index("club_id")] = "gone"

    create_club(SYSTEM, "Made since")
    before = everything()
    for data, message in [
        (b"", "not a Scorekeeper backup"),
        (gzip.compress(b"name,score\n"), "not a Scorekeeper backup"),
        (good[:middle], "damaged or cut short"),
        (good[:-1], "damaged or cut short"),
        (good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :], "damaged or cut short"),
        (rewritten(good, list.pop), "damaged or cut short"),
        (rewritten(good, lambda lines: lines[0].update(version=2)), "format version 2"),
        (rewritten(good, lambda lines: lines[0]["tables"][0].update(name="new")), "a newer"),
        (rewritten(good, orphan), "a row that cannot be stored"),
    ]:
        file.write_bytes(data)
        with pytest.raises(CommandError, match=message):
            run("restore", file, "--force")
        assert everything() == before


def test_a_column_added_since_the_backup_takes_its_default(file):
    def without_time_zones(lines):
        table, rows = rows_of(lines, "scorekeeper.club")
        at = table["columns"].index("time_zone")
        for each in (table["columns"], *rows):
            del each[at]

    file.write_bytes(rewritten(file.read_bytes(), without_time_zones))
    run("restore", file, "--force")
    assert Club.objects.get().time_zone == "UTC"


def test_a_write_during_a_backup_neither_waits_nor_gets_in(file, club, monkeypatch):
    saved = as_saved()

    def write():
        Player.objects.create(club=create_club(SYSTEM, "Made meanwhile"), name="Late")
        connection.close()

    def meanwhile(done, total):
        if done == 1:
            writer = threading.Thread(target=write)
            writer.start()
            writer.join()

    monkeypatch.setattr(backups, "BATCH", 1)
    backups.back_up(file, meanwhile)
    assert Player.objects.filter(name="Late").count() == 1
    run("restore", file, "--force")
    assert as_saved() == saved


def test_a_backup_replaces_only_a_backup(file):
    assert run("backup", file)[-1].endswith("in backup format version 1.")
    assert {table.name for table in check_backup(file)} == set(everything())
    (notes := file.with_name("notes.txt")).write_text("Mine")
    with pytest.raises(CommandError, match="is not a backup, so it is left alone"):
        run("backup", notes)
    with pytest.raises(CommandError, match=r"Cannot write .*: No such file or directory"):
        run("backup", file.parent / "missing" / "club.backup")
    assert (notes.read_text(), sorted(file.parent.iterdir())) == ("Mine", [file, notes])


def test_an_empty_database_does_not_replace_a_backup(file):
    kept = file.read_bytes()
    call_command("flush", interactive=False)

    with pytest.raises(CommandError, match="This database is empty"):
        run("backup", file)

    assert file.read_bytes() == kept
