"""Restoring from the page, while the server runs."""

import threading

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection

from scorekeeper.access.actors import SYSTEM
from scorekeeper.backups.folder import Origin, backups_folder, backups_in
from scorekeeper.backups.services import going_back
from scorekeeper.clubs.services.clubs import create_club
from scorekeeper.models import Club
from tests.backups.test_backup import as_saved, everything, rewritten, rows_of
from tests.clients import Event
from tests.pages import alerts, fields, submit, text
from tests.upgrades.release import RELEASES, Release

pytestmark = pytest.mark.django_db(transaction=True)

LIST = "/computer/backups/"


def pages_of(origin):
    found = backups_in(backups_folder())
    return [f"{LIST}{each.path.name}/" for each in found if each.origin is origin]


def upload(browser, data):
    return browser.post(LIST, {"file": SimpleUploadedFile("any name", data)})


@pytest.fixture
def event(api, keyholder):
    event = Event(api, 4, name="Friday")
    keyholder.post(f"{LIST}now/")
    return event


def test_a_restore_is_previewed_done_once_and_can_be_undone(api, keyholder, event):
    (backup,), then = pages_of(Origin.AUTOMATIC), as_saved()
    api.post("tournaments/", {"name": "Saturday", "stages": [{"format": "swiss"}]})
    later, preview = as_saved(), keyholder.get(backup)
    assert "Clubs 1 1 Tournaments 1 2 Games 2 2" in text(preview)
    assert "These are removed: Saturday 1 change made here since then is undone." in text(preview)

    assert keyholder.post(backup, fields(preview)).url == LIST
    assert as_saved() == then
    assert "has been restored since" in text(keyholder.post(backup, fields(preview)))

    (safety_copy,) = pages_of(Origin.SAFETY_COPY)
    assert "These are brought in: Saturday" in text(keyholder.get(safety_copy))
    submit(keyholder, safety_copy)
    assert as_saved() == later


def test_a_restore_sent_by_script_gets_its_answer_again(keyholder, event):
    (backup,) = pages_of(Origin.AUTOMATIC)

    answers = [keyholder.post(backup, {"seen": ""}, headers={"Form-Key": "k"}) for _ in range(2)]

    assert [answer["Form-Next"] for answer in answers] == [LIST, LIST]
    assert len(pages_of(Origin.SAFETY_COPY)) == 1


def test_a_write_just_after_the_safety_copy_waits_and_is_kept(keyholder, event, monkeypatch):
    def write():
        create_club(SYSTEM, "Made meanwhile")
        connection.close()

    def restore_slowly(*arguments, **options):
        writer.start()
        writer.join(0.3)
        restore(*arguments, **options)

    writer, restore = threading.Thread(target=write), going_back.restore
    monkeypatch.setattr(going_back, "restore", restore_slowly)

    submit(keyholder, *pages_of(Origin.AUTOMATIC))
    writer.join()

    assert sorted(club.name for club in Club.objects.all()) == ["Made meanwhile", "Test Club"]


def test_a_download_is_restored_on_a_new_laptop(keyholder, event):
    (backup,), then = pages_of(Origin.AUTOMATIC), as_saved()
    data = keyholder.get(f"{backup}download/", headers={"Accept-Encoding": "gzip"}).content
    call_command("flush", interactive=False)

    submit(keyholder, upload(keyholder, data).url)

    assert as_saved() == then


def test_the_first_releases_backup_is_found_on_a_stick_and_restored(keyholder):
    file = Release(RELEASES / "0.1.0").backup
    assert file.name in text(keyholder.get(f"{LIST}find/", {"folder": file.parent}))

    submit(keyholder, keyholder.post(f"{LIST}find/", {"file": file}).url)

    assert Club.objects.count() == 1


def test_a_bad_file_is_named_and_changes_nothing(keyholder, event):
    def orphan(lines):
        table, rows = rows_of(lines, "scorekeeper.game")
        rows[0][table["columns"].index("club_id")] = "gone"

    def newer(lines):
        lines[0]["tables"][0]["name"] = "new"

    (backup,), before = pages_of(Origin.AUTOMATIC), everything()
    good = keyholder.get(f"{backup}download/").content

    assert alerts(upload(keyholder, b"name,score")) == ["That is not a Scorekeeper backup."]
    assert alerts(upload(keyholder, good[:-9])) == ["The file is damaged or cut short."]
    assert pages_of(Origin.BROUGHT_IN) == []
    assert "a newer Scorekeeper" in text(
        keyholder.get(upload(keyholder, rewritten(good, newer)).url)
    )
    refused = submit(keyholder, upload(keyholder, rewritten(good, orphan)).url)
    assert "a row that cannot be stored" in text(refused)
    assert (everything(), pages_of(Origin.SAFETY_COPY)) == (before, [])


def test_only_a_listed_backup_is_downloaded(keyholder, event):
    for name in ("..", "..%5Csecret-key", "%00", "gone.backup"):
        assert keyholder.get(f"{LIST}{name}/download/").status_code == 404
