"""A copy of the database gives away no secret that a digest can stand in for."""

import json
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.sessions.backends import db as plain_sessions
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from scorekeeper.models import Game, StoredAnswer
from scorekeeper.organizers.tasks import forget_expired_sessions
from tests.access.steps import score
from tests.clients import Event
from tests.pages import submit

KEY = {"Idempotency-Key": "once"}
HOOK = {"url": "http://127.0.0.1:9/hook"}
NIGHT = {"name": "Friday", "stages": [{"format": "swiss"}], "sign_up": True}


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("invitations/", {"role": "scorer"}, "url"),
        ("games/", {}, "key"),
        ("tournaments/", NIGHT, "sign_up_key"),
        ("tournaments/{event}/tables/1/code/", None, "url"),
        ("webhooks/", HOOK, "secret"),
        ("club/replace-codes/", {"codes": ["webhook_secrets"]}, "webhook_secrets"),
    ],
)
def test_a_kept_answer_holds_no_secret_and_is_still_repeated(api, settings, path, body, field):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    hook, path = api.post("webhooks/", HOOK)["id"], path.format(event=Event(api, 2).id)
    first = api.send("POST", path, body, KEY)
    shown = first.json()[field]
    secret = shown[hook] if field == "webhook_secrets" else shown
    # As on another server, to which a backup was restored.
    settings.SECRET_KEY = "another"

    again = api.send("POST", path, body, KEY)

    assert secret.rstrip("/")[-16:] not in str(StoredAnswer.objects.values().get())
    assert (again.status_code, again.content) == (first.status_code, first.content)


def test_an_answer_that_was_kept_whole_is_still_repeated(api):
    first = api.send("POST", "invitations/", {"role": "scorer"}, KEY)
    StoredAnswer.objects.update(body=json.dumps(first.json()), sealed="")

    assert api.send("POST", "invitations/", {"role": "scorer"}, KEY).content == first.content


@pytest.mark.parametrize(("path", "body"), [("score/", {"hands": []}), ("advice/", {"entries": 8})])
def test_a_route_that_only_calculates_stores_nothing(api, path, body):
    assert api.ok("POST", path, body, KEY) == api.post(path, body)
    assert StoredAnswer.objects.count() == 0


def test_a_sessions_row_gives_neither_its_cookie_nor_its_keys(client, db):
    submit(client, "/new/")
    game, row, thief = Game.objects.get().pk, Session.objects.get(), Client()
    thief.cookies["sessionid"] = row.session_key

    assert client.cookies["sessionid"].value not in row.session_key + row.session_data
    assert plain_sessions.SessionStore().decode(row.session_data) == {}
    assert (score(thief, game), score(client, game)) == (401, 201)


def test_a_session_from_before_the_upgrade_still_scores(client, stranger):
    game, old = stranger.post("games/", {}), plain_sessions.SessionStore()
    old["scoring_keys"] = [[game["id"], game["key"]]]
    old.save()
    client.cookies["sessionid"] = old.session_key

    migration = import_module("scorekeeper.migrations.0002_restores_quotas_and_sealed_sessions")
    migration.seal_sessions(apps, None)

    assert Session.objects.get().session_key != old.session_key
    assert score(client, game["id"]) == 201


def test_signing_out_deletes_the_session(member):
    browser = member()
    cookie = browser.cookies["sessionid"].value

    browser.post("/sign-out/")

    browser.cookies["sessionid"] = cookie
    assert (Session.objects.count(), browser.get("/clubs/new/").status_code) == (0, 302)


def test_expired_sessions_are_deleted(member):
    member()
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    current = member()

    forget_expired_sessions()

    assert (Session.objects.count(), current.get("/clubs/new/").status_code) == (1, 200)
