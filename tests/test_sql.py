"""A lookup in plain SQL gives what the ORM would."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from scorekeeper.access.actors import SYSTEM
from scorekeeper.access.sessions import SessionStore
from scorekeeper.games.services.games import create_game
from scorekeeper.models import Game
from scorekeeper.sql import row_with

pytestmark = pytest.mark.django_db


def fields(game):
    return {field.attname: getattr(game, field.attname) for field in Game._meta.concrete_fields}


def test_each_lookup_gets_its_own_row_with_every_field_converted():
    games = [create_game(SYSTEM, None, {"target": target}).game for target in (300, 400)]

    assert [fields(row_with(Game, "id", game.pk)) for game in games] == list(map(fields, games))
    assert [row_with(Game, "id", text) for text in ("", "id", "' OR 1=1 --", "%s")] == [None] * 4


def test_a_session_is_read_until_it_expires():
    stored = SessionStore()
    stored["table"] = 4
    stored.save()
    assert SessionStore(stored.session_key).load() == {"table": 4}

    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))

    assert SessionStore(stored.session_key).load() == {}


def test_a_damaged_cookie_is_no_session(client):
    assert client.get("/", headers={"Cookie": r'sessionid="abcdefgh\000ijk"'}).status_code == 200
