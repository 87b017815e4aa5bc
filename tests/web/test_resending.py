"""A form that is sent twice with one Form-Key is acted on once."""

import pytest
from django.test import Client

from scorekeeper.clubs.services import clubs
from scorekeeper.models import Game, StoredAnswer
from scorekeeper.organizers.views import members as member_views
from tests.pages import fields

# Whether a form wrote anything is known only from real commits.
pytestmark = pytest.mark.django_db(transaction=True)

KEY = {"Form-Key": "only-this-page-knows-it"}


def fail(*args, **kwargs):
    raise OSError("The disk is full.")


def make_token(client, club, name="Scoreboard", headers=KEY):
    return client.post(f"/c/{club.pk}/tokens/", {"name": name}, headers=headers)


def outcome(response):
    return response.status_code, response["Form-Outcome"]


def test_the_second_try_gets_the_first_answer_whose_secret_is_not_stored_in_clear(club, member):
    owner = member()
    first, second = make_token(owner, club), make_token(owner, club)

    secret = first.context["secret"]
    assert (outcome(second), second.content) == ((200, "saved"), first.content)
    assert club.tokens.count() == 1
    assert secret in second.text
    assert secret not in str(StoredAnswer.objects.values().get())


def test_a_new_key_is_a_new_form(club, member):
    owner = member()
    make_token(owner, club)
    make_token(owner, club, headers={"Form-Key": "another"})
    assert club.tokens.count() == 2


def test_a_redirect_is_repeated_with_its_cookies():
    typed = fields(Client().get("/new/"))
    first, second = (Client().post("/new/", typed, headers=KEY) for _ in range(2))

    assert outcome(second) == (204, "saved")
    assert second["Form-Next"] == Game.objects.get().get_absolute_url()
    assert second.cookies["sessionid"].output() == first.cookies["sessionid"].output()


def test_a_changed_form_is_refused_only_if_the_first_was_saved(club, member):
    owner = member()
    assert outcome(make_token(owner, club, "")) == (400, "unsaved")
    assert outcome(make_token(owner, club, "One")) == (200, "saved")
    assert outcome(make_token(owner, club, "Two")) == (409, "changed")
    assert [token.name for token in club.tokens.all()] == ["One"]


def test_a_preview_is_not_kept():
    phone = Client()
    game = phone.post("/new/", fields(phone.get("/new/")))["Location"]
    preview = phone.post(f"{game}result/", {"score_0": 500, "score_1": 90}, headers=KEY)
    assert outcome(preview) == (200, "unsaved")
    assert not StoredAnswer.objects.exists()


def test_a_failure_before_the_write_can_be_tried_again(club, member, monkeypatch):
    owner = member()
    owner.raise_request_exception = False
    with monkeypatch.context() as broken:
        broken.setattr(clubs, "create_token", fail)
        assert outcome(make_token(owner, club)) == (500, "failed")
    assert outcome(make_token(owner, club)) == (200, "saved")


def test_a_failure_after_the_write_is_not_repeated(club, member, monkeypatch):
    owner = member()
    owner.raise_request_exception = False
    with monkeypatch.context() as broken:
        broken.setattr(member_views, "show", fail)
        assert outcome(make_token(owner, club)) == (500, "unfinished")
    assert outcome(make_token(owner, club)) == (409, "unfinished")
    assert club.tokens.count() == 1


def test_a_form_from_somebody_signed_out_can_be_sent_again_after_signing_in(club, member):
    refused = make_token(Client(), club)
    assert (outcome(refused), "Form-Next" in refused) == ((204, "signed-out"), False)
    assert outcome(make_token(member(), club)) == (200, "saved")


def test_a_wrong_password_is_not_taken_for_a_saved_form():
    for password in ("a typo", "another try"):
        typed = {"username": "ann@example.org", "password": password}
        assert Client().post("/sign-in/", typed, headers=KEY)["Form-Outcome"] == "unsaved"
    # A stored answer would also make a new server refuse a restore, as not empty.
    assert not StoredAnswer.objects.exists()
