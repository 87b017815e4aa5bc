import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from scorekeeper.models import Player, Role
from tests.clients import Event
from tests.shared import CASES, outside_cases
from tournaments.models import Entry

ROSTER = "Team,Player 1,Player 2,Phone\nAces,Renée,Bo,555-0199\nKings,Cy,Di,555-0142\n".encode()


@pytest.fixture
def event(api):
    return Event(api, 0, start=False)


def upload(event, data, query="", name="roster.csv", **fields):
    body = {"file": SimpleUploadedFile(name, data), **fields}
    path = f"/api/v1/{event.path}entries/import/{query}"
    return Client().post(path, body, headers=event.api.headers)


def entered():
    return [(entry.name, entry.player_names, entry.contact) for entry in Entry.objects.all()]


def test_every_outside_case_reads_the_same_through_the_api(event):
    expected = json.loads(outside_cases("rosters/expected.json"))
    for path in sorted({*(CASES / "rosters").iterdir()} - {CASES / "rosters/expected.json"}):
        answer = upload(event, path.read_bytes(), "?dry_run=true", path.name).json()
        assert answer["entries"] == expected, path.name
    assert (Entry.objects.count(), Player.objects.count()) == (0, 0)


def test_an_import_matches_known_players_and_keeps_contacts_private(api, event, stranger, client):
    Event(api, [{"players": ["RENE\u0301E", "Ed"]}], start=False)
    assert upload(event, ROSTER).status_code == 201
    assert sorted(Player.objects.values_list("name", flat=True)) == [
        "Bo",
        "Cy",
        "Di",
        "Ed",
        "RENÉE",
    ]
    assert Entry.objects.get(name="Aces").contact == "555-0199"
    assert "555-0" not in stranger.send("GET", f"{event.path}entries/").text
    assert "555-0" not in client.get(f"/t/{event.id}/").text


def test_one_bad_row_saves_nothing_and_is_named(event):
    response = upload(event, ROSTER + b"x" * 81 + b",Ed,Flo,\n")
    assert response.status_code == 400
    assert "Row 4" in response.json()["detail"]
    assert (entered(), Player.objects.count()) == ([], 0)


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"a\n" * 10_001, "more than 10,000 rows"), (b"a" * (5 * 2**20 + 1), "5 MB")],
    ids=["rows", "size"],
)
def test_too_much_is_refused(event, data, words):
    response = upload(event, data)
    assert response.status_code == 400
    assert words in response.json()["detail"]


def test_only_the_club_may_import(event, stranger):
    event.api = stranger
    assert (upload(event, ROSTER).status_code, entered()) == (401, [])


def test_the_page_previews_an_upload_and_lets_a_column_be_changed(event, member):
    director, path = member(Role.DIRECTOR), f"/t/{event.id}/entries/add/"
    preview = director.post(path, {"file": SimpleUploadedFile("roster.csv", ROSTER)})
    roles = [column.role for column in preview.context["roster"].columns]
    assert (roles, entered()) == (["team", "player", "player", "contact"], [])
    carried = preview.context["form"].to_carry
    changed = {f"role-{n}": role for n, role in enumerate(["ignore", *roles[1:]], 1)}
    director.post(path, {"carried": carried, **changed, "confirmed": ""})
    assert entered() == [
        ("Renée & Bo", ["Renée", "Bo"], "555-0199"),
        ("Cy & Di", ["Cy", "Di"], "555-0142"),
    ]


def test_pasted_individuals_may_share_a_name(api, member):
    event = Event(api, 0, "rotating", start=False)
    pasted = {"names": "Ann Lee\nBo Diaz\nAnn Lee", "confirmed": ""}
    member().post(f"/t/{event.id}/entries/add/", pasted)
    assert [name for name, *_ in entered()] == ["Ann Lee", "Bo Diaz", "Ann Lee"]
    assert Player.objects.count() == 3
