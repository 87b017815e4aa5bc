"""Taking a club away and bringing it back, by the pages and by the commands."""

import gzip

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.db.models import AutoField

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.backups.queries.tables import backed_up_models
from scorekeeper.clubs.services.clubs import create_club
from scorekeeper.models import ApiToken, Club, Game, Invitation, Role, User, Webhook
from scorekeeper.travel.services import uploads
from scorekeeper.travel.tables import club_tables, parents_of, travelling_tables
from scorekeeper.travel.values import reader_for
from tests.clients import Event
from tests.flyer.steps import encoded, upload
from tests.players.nights import assert_equals_a_fresh_replay, id_of, night, play, record
from tests.travel.steps import (
    CHECK,
    bring,
    confirm,
    contents,
    edited,
    elsewhere,
    every_row,
    file_of,
    in_any_order,
    run,
    send,
)
from tournaments.models import Letter, Picture

BROUGHT_IN = "The club is brought in, and is open here."
HANDS = ([4, 6], [4, 9]), ([4, 6], [4, 9])


def test_every_model_travels_unless_it_is_known_to_stay():
    """A new model travels if a required foreign key leads from it to its club."""
    staying = {name for name, each in backed_up_models().items() if each not in travelling_tables()}

    assert {name.partition(".")[2] for name in staying} == {
        # The file's heading.
        "club",
        # Accounts, and ways in.
        *("user", "membership", "invitation", "apitoken"),
        # Addresses that this server calls, and what it owes them.
        *("webhook", "delivery", "pushsubscription", "push", "letter"),
        # This server's own memory.
        *("storedanswer", "restore", "ledger", "countedgame", "storedcareer", "renaming"),
    }
    for model, table in travelling_tables().items():
        assert all(map(reader_for, table.fields))
        # Numbered keys are given out afresh, so nothing may point to one.
        assert not any(isinstance(parent._meta.pk, AutoField) for _, parent in parents_of(model))


def test_a_club_that_is_deleted_comes_back_whole_from_its_file(club, ids, member, rival):
    Event(rival, 2)
    rivals, owner = Club.objects.get(name="Rivals"), member()
    theirs, ours = every_row(rivals), contents(club)
    download = owner.get(f"/c/{club.pk}/download/")
    text = gzip.decompress(download.content).decode()
    secrets = [
        *User.objects.values_list("email", flat=True),
        *ApiToken.objects.values_list("digest", flat=True),
        *Invitation.objects.values_list("digest", flat=True),
        *Webhook.objects.values_list("secret", "url").get(),
    ]
    assert [secret for secret in secrets if secret in text] == []

    assert owner.post(f"/c/{club.pk}/delete/", {"name": "Rivals"}).status_code == 400
    assert owner.post(f"/c/{club.pk}/delete/", {"name": "test club"}).url == "/"
    left = sum(model._base_manager.count() for model in club_tables())
    assert (left, Club.objects.get()) == (sum(map(len, theirs)), rivals)

    newcomer = member(Role.SCORER, of=rivals)
    theirs = every_row(rivals)
    assert bring(newcomer, download.content) == BROUGHT_IN
    assert contents(club) == ours
    assert every_row(rivals) == theirs
    assert list(club.memberships.values_list("user__name", "role")) == [("Scorer 2", Role.OWNER)]
    assert newcomer.get(f"/table/{ids['code']}/").status_code == 302
    assert newcomer.get(f"/e/{ids['link']}/").status_code == 200


def test_results_come_back_and_what_stayed_is_untouched(club, api, member):
    owner, director = member(), member(Role.DIRECTOR)
    event, trial = (
        night(api, "Ann & Bo", "Cy & Di"),
        night(api, "Ed & Flo", "Gus & Hal", start=False),
    )
    for entry in (event.ids["Ann & Bo"], trial.ids["Ed & Flo"]):
        Letter.objects.create(entry_id=entry, kind="link")
    owner.post(f"/c/{club.pk}/travel/away/")
    with elsewhere():
        Club.objects.update(away_since=None)
        play(event, "Ann & Bo", "Cy & Di", *HANDS)
        api.ok("DELETE", trial.path)
        api.post(f"players/{id_of('Di')}/anonymise/")
        results, as_played = file_of(club), contents(club)
    owner.post(f"/c/{club.pk}/members/", {"role": Role.SCORER})
    seen = api.list("events/")
    etag = api.etag(game := event.matches()[0]["game"])

    preview = send(owner, results)
    assert "Nothing newer here is lost." in preview.text
    assert preview.context["removed"] == ["Test night"]
    assert [tuple(count) for count in preview.context["counts"]] == [
        ("Tournaments", 1, 2),
        ("Entries", 2, 4),
        ("Games", 1, 1),
        ("Hands", 2, 0),
    ]
    confirm(owner, preview)

    news = [each["type"] for each in api.list(f"events/?after={seen[-1]['id']}")]
    assert (news[:2], news[-1]) == (["hand.recorded"] * 2, "travel.arrived")
    assert not {"entry.added", "tournament.started", "club.restored"} & {*news}
    assert club.events.filter(kind="invitation.created").delete()[0] == 1
    assert in_any_order(contents(club)) == in_any_order(as_played)
    assert (event.status, record(api, "Cy")) == ("finished", (1, 0))
    assert api.etag(game).count("-") == 1 + etag.count("-")
    assert Letter.objects.get().entry_id == event.ids["Ann & Bo"]
    assert (
        director.post(f"/c/{club.pk}/rooms/new/", {"name": "Hall", "tables": 2}).status_code == 302
    )
    assert club.rooms.get().name == "Hall"


def test_newer_changes_are_named_before_they_are_lost(club, api, member):
    owner, event = member(), night(api, "Ann & Bo", "Cy & Di")
    owner.post(f"/c/{club.pk}/travel/away/")
    with elsewhere():
        Club.objects.update(away_since=None)
        play(event, "Ann & Bo", "Cy & Di", *HANDS)
        results = file_of(club)
    last_shared = api.list("events/")[-1]["id"]
    owner.post(f"/c/{club.pk}/travel/back/")
    play(event, "Cy & Di", "Ann & Bo", *HANDS)
    assert record(api, "Ann") == (1, 0)

    preview = send(owner, results)
    api.post("seasons/", {"name": "Spring"})
    cursor = api.list("events/")[-1]["id"]
    preview = confirm(owner, preview)
    assert "The club has changed meanwhile" in preview.text
    assert preview.context["lost"][0].heading == "The season Spring is set up"
    assert "6 newer changes would be lost" in preview.text
    assert api.get("club/")["away_since"] is None

    confirm(owner, preview)
    notice, *_, last = api.list(f"events/?after={cursor}")
    assert (notice["type"], notice["after"]["last_kept"]) == ("club.restored", last_shared)
    assert last["summary"] == "The club is brought in from its file, undoing 6 changes"
    assert (api.list("seasons/"), record(api, "Ann")) == ([], (0, 1))
    assert_equals_a_fresh_replay(club)


def test_the_commands(club, api, tmp_path):
    Event(api, 2)
    path, ours = tmp_path / "ours.club", contents(club)
    run("backup", path, "--club", club.pk)
    api.post("seasons/", {"name": "Spring"})
    lost = r"here already. These newer changes would be lost:\n.*: The season Spring is set up\nAdd"
    with pytest.raises(CommandError, match=lost):
        run("restore", path)
    assert club.seasons.count() == 1

    rivals = create_club(SYSTEM, "Rivals")
    run("backup", tmp_path / "theirs.club", "--club", rivals.pk, "--away")
    theirs = every_row(rivals)
    *_, restored, _, link = run("restore", path, "--force")
    assert (restored, "/join/" in link) == ("Restored Test Club.", True)
    club.events.filter(kind="invitation.created").delete()
    assert (contents(club), every_row(rivals)) == (ours, theirs)
    assert list(Club.objects.exclude(away_since=None)) == [rivals]

    with pytest.raises(CommandError, match="no club with the id nobody"):
        run("backup", path, "--club", "nobody")
    run("backup", whole := tmp_path / "whole.backup")
    with pytest.raises(CommandError, match="is not a club’s file, so it is left alone"):
        run("backup", whole, "--club", club.pk)


def test_a_picture_that_is_used_every_week_is_in_the_file_once(club, api, member):
    for _ in range(3):
        upload(Event(api, 2, start=False), encoded())
    data, pictures = file_of(club), list(Picture.objects.order_by("pk").values())
    Picture.objects.all().delete()

    assert gzip.decompress(data).count(b'"/9j/') == 1
    assert bring(member(), data) == BROUGHT_IN
    assert list(Picture.objects.order_by("pk").values()) == pictures


def test_a_column_added_since_the_file_was_made_takes_its_default(club, api, member):
    api.post("games/", {})
    data = edited(file_of(club), lambda _, tables: tables["game"][0].pop("agreed_sides"))
    Game.objects.update(agreed_sides=[1])

    assert bring(member(), data) == BROUGHT_IN
    assert Game.objects.get().agreed_sides == []


def test_a_file_may_come_in_pieces_and_is_not_kept_for_long(club, member, monkeypatch):
    owner, data = member(), file_of(club)

    def send_piece(start, end=None):
        piece = {"file": SimpleUploadedFile("ours.club", data[start:end]), "at": start}
        return owner.post("/clubs/bring-in/", piece)

    send_piece(0, 100)
    assert "A part of the file did not arrive." in send_piece(200).text
    send_piece(100, 200), send_piece(100, 200), send_piece(200)
    uploads.forget_old_uploads()
    assert "The file holds nothing new." in owner.get(CHECK).text

    monkeypatch.setattr(uploads, "WAIT_SECONDS", 0)
    with uploads.reading_upload(Actor(user=User.objects.get())):
        assert owner.get(CHECK).status_code == 429
    monkeypatch.setattr(uploads, "MAX_BYTES", len(data) - 1)
    assert "The file is larger than 40 MB." in send_piece(200).text
    monkeypatch.setattr(uploads, "KEPT_SECONDS", -1)
    uploads.forget_old_uploads()
    assert "The file is no longer here." in owner.get(CHECK, follow=True).text
