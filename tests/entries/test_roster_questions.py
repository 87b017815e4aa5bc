"""A doubtful column is asked about, and a confirmation enters what was previewed."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.clients import Event
from tests.entries.test_roster_import import upload
from tests.files.test_workbooks import stored
from tournaments.models import Entry

DOUBTFUL = "Your name,Other half\nAnn Lee,Bo Diaz\nCy Young,Di Prince"
QUESTION = "This column holds names. Are they players?"


@pytest.fixture
def event(api):
    return Event(api, 0, start=False)


def names():
    return [entry.name for entry in Entry.objects.all()]


def test_the_api_warns_of_a_doubtful_column_until_it_is_given_roles(event):
    guessed = upload(event, DOUBTFUL.encode(), "?dry_run=true").json()
    assert [column["question"] for column in guessed["columns"]] == ["", QUESTION]
    assert guessed["warnings"][0] == (
        f"Column 2, “Other half”, has the role “ignore”. {QUESTION} To change it, send roles."
    )
    told = upload(event, DOUBTFUL.encode(), roles=["player", "player"]).json()
    assert (names(), told["warnings"]) == (["Ann Lee & Bo Diaz", "Cy Young & Di Prince"], [])


def test_the_api_warns_of_a_team_that_is_already_entered(event):
    upload(event, b"Aces: Ann, Bo")
    assert upload(event, b"Kings: Bo, Ann", "?dry_run=true").json()["warnings"] == [
        "Row 1: “Kings” is already entered as “Aces”, so this is a second entry."
    ]


def test_a_column_changed_since_the_preview_is_shown_before_it_is_entered(event, member):
    director, path = member(), f"/t/{event.id}/entries/add/"

    def confirm(shown):
        answers = {"names": DOUBTFUL, "role-1": "player", "role-2": "player", "confirmed": ""}
        return director.post(path, {**answers, "previewed": shown.context["preview"].fingerprint})

    first = director.post(path, {"names": DOUBTFUL})
    assert QUESTION in first.text
    second = confirm(first)
    assert ("nothing was saved" in second.text, names()) == (True, [])
    assert confirm(second).status_code == 302
    assert names() == ["Ann Lee & Bo Diaz", "Cy Young & Di Prince"]


def test_a_list_on_which_everybody_has_cancelled_says_so(event, member):
    cancelled = {"names": "Team,Status\nAces,Cancelled"}
    page = member().post(f"/t/{event.id}/entries/add/", cancelled)
    assert page.context["warnings"] == ("Row 2: “Aces” is left out, being marked “Cancelled”.",)


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_the_page_takes_an_older_or_open_workbook(event, member, kind):
    file = SimpleUploadedFile(f"table.{kind}", stored(f"table.{kind}"))
    page = member().post(f"/t/{event.id}/entries/add/", {"file": file})
    assert page.context["roster"].entries[0].players == ("Renée O’Neil",)
