import errno
import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from scorekeeper.access.actors import SYSTEM
from scorekeeper.backups import folder
from scorekeeper.backups.file_format import check_backup
from scorekeeper.backups.services import automatic
from scorekeeper.clubs.services.clubs import create_club, create_token
from scorekeeper.computer import places
from scorekeeper.server.data_files import DataFile
from tests.clients import Api, Event
from tests.pages import text

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("laptop", "wait")]


def after(wait, minutes):
    """How many backups there are once that much time has passed."""
    wait(minutes)
    automatic.back_up_if_owed()
    return len(folder.backups_in(folder.backups_folder()))


def on_desk(member, event):
    return text(member().get(f"/t/{event.id}/desk/live/"))


def test_one_follows_each_clubs_first_result_and_then_each_quarter_hour_of_change(api, wait):
    event = Event(api, 8)
    assert after(wait, 1) == 0
    event.beat("T1", "T8")
    assert after(wait, 0) == 1

    event.beat("T4", "T5")
    assert [after(wait, 14), after(wait, 1), after(wait, 60)] == [1, 2, 2]

    other = Event(Api(create_token(SYSTEM, create_club(SYSTEM, "Other"), "Theirs", True)), 2)
    assert after(wait, 0) == 3
    other.beat("T1", "T2")
    assert after(wait, 0.1) == 4
    newest = folder.backups_in(folder.backups_folder())[0].path
    assert {table.name: table.rows for table in check_backup(newest)}["scorekeeper.club"] == 2
    assert newest.stat().st_mode & 0o777 == 0o600


def test_an_empty_server_makes_none_and_stopping_saves_what_is_new(wait):
    automatic.back_up_if_changed()
    assert after(wait, 60) == 0

    create_club(SYSTEM, "New")
    automatic.back_up_if_changed()
    automatic.back_up_if_changed()
    assert after(wait, 60) == 1


def test_neither_deleting_them_nor_putting_the_clock_back_stops_them(api, wait):
    event = Event(api, 8)
    event.beat("T1", "T8")
    after(wait, 0)
    shutil.rmtree(folder.backups_folder())
    assert after(wait, 0) == 1

    event.beat("T4", "T5")
    assert after(wait, -600) == 2


def test_fewer_are_kept_as_they_age():
    now = datetime(2026, 6, 15, 12, tzinfo=UTC)
    times = [now - timedelta(minutes=15 * step) for step in range(4 * 24 * 100)]

    kept = sorted(folder.worth_keeping(times, now), reverse=True)

    assert kept[:25] == times[:25]
    assert [f"{at:%d %H:%M}" for at in kept[25:27]] == ["15 05:45", "15 04:45"]
    assert [f"{at:%d %H:%M}" for at in kept[67:70]] == ["13 11:45", "12 23:45", "11 23:45"]
    assert [f"{at:%d %b}" for at in kept[-4:]] == ["15 May", "15 May", "30 Apr", "31 Mar"]
    assert len(kept) == 100


def test_thinning_touches_only_its_own_files(tmp_path):
    stays = [
        "before-restore-2020-01-01-100000.backup",
        "mine.backup",
        "notes.txt",
        "scorekeeper-2020-01-31-100000.backup",
    ]
    goes = ["scorekeeper-2020-01-02-100000.backup", ".scorekeeper-2020-01-02-110000.backup.x1"]
    (stick := tmp_path / "stick").mkdir()
    for name in stays + goes:
        (stick / name).touch()
        os.utime(stick / name, (0, 0))

    folder.thin(stick, datetime(2026, 1, 1, tzinfo=UTC))

    assert sorted(path.name for path in stick.iterdir()) == stays


def test_a_full_disk_shows_on_the_desk_until_a_backup_works(api, member, keyholder, wait):
    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    event = Event(api, 4)
    event.beat("T1", "T4")
    with pytest.MonkeyPatch.context() as full:
        full.setattr(os, "fsync", no_room)
        full.setattr(DataFile, "update", no_room)
        assert after(wait, 0) == 0
        assert "The last backup failed" in on_desk(member, event)
        assert "failed: No space left on device." in text(keyholder.get("/computer/backups/"))

    assert list(folder.backups_folder().iterdir()) == []
    assert [after(wait, 0.5), after(wait, 0.5)] == [0, 1]
    assert "backup" not in on_desk(member, event)


def test_a_stick_gets_a_copy_and_catches_up_after_being_pulled_out(
    api, member, keyholder, wait, tmp_path, monkeypatch
):
    (stick := tmp_path / "MY STICK & co").mkdir()
    monkeypatch.setattr(places, "drives", lambda: [stick])
    event, page = Event(api, 4), "/computer/backups/second-folder/"
    assert "MY%20STICK%20%26%20co" in keyholder.get(page).text

    keyholder.post(page, {"folder": stick})
    assert len(list(stick.glob("Scorekeeper backups from */*.backup"))) == 1

    pulled = stick.rename(tmp_path / "in a pocket")
    event.beat("T1", "T4")
    assert (after(wait, 1), stick.exists()) == (2, False)
    assert "did not reach its second folder" in on_desk(member, event)

    pulled.rename(stick)
    assert after(wait, 1) == 2
    assert {path.name: path.read_bytes() for path in stick.glob("*/*")} == {
        path.name: path.read_bytes() for path in folder.backups_folder().iterdir()
    }
    assert "backup" not in on_desk(member, event)

    keyholder.post(page)
    keyholder.post("/computer/backups/now/")
    assert (after(wait, 0), len(list(stick.glob("*/*")))) == (3, 2)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("stick", "Give the whole path"),
        ("/\0", "Give the whole path"),
        ("/no/such", "No such file"),
    ],
)
def test_a_folder_that_cannot_be_used_is_refused(keyholder, typed, cause):
    for send in (keyholder.get, keyholder.post):
        assert cause in text(send("/computer/backups/second-folder/", {"folder": typed}))
    assert "Choose a stick or folder" in text(keyholder.get("/computer/backups/"))
