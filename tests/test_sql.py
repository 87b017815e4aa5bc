"""Plain SQL reads and stores what the ORM would."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from scorekeeper.access.actors import SYSTEM
from scorekeeper.access.sessions import SessionStore
from scorekeeper.games.services.games import create_game
from scorekeeper.models import Event, Game, StoredAnswer
from scorekeeper.sql import insert, row_with, update

pytestmark = pytest.mark.django_db


def fields(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_each_lookup_gets_its_own_row_with_every_field_converted():
    games = [create_game(SYSTEM, None, {"target": target}).game for target in (300, 400)]
    games[0].private, games[0].result, games[0].finished_at = True, {"forfeit": 0}, timezone.now()
    games[0].save()

    assert row_with(Game, "id", games[0].pk, next_version="version + 1").next_version == 2
    assert row_with(Game, "id", games[0].pk).private is True
    assert [fields(row_with(Game, "id", game.pk)) for game in games] == list(map(fields, games))
    assert [row_with(Game, "id", text) for text in ("", "id", "' OR 1=1 --", "%s")] == [None] * 4


def test_new_rows_are_numbered_in_order_and_come_back_whole(club):
    events = [Event(club=club, names=["O'Neil %s", None], after={"bid": n}) for n in (3, 4)]

    for event in events:
        insert(event)

    assert events[1].pk == events[0].pk + 1
    assert [fields(Event.objects.get(pk=event.pk)) for event in events] == list(map(fields, events))
    assert Event.objects.filter(pk=events[0].pk, before__isnull=True).exists()


def test_a_new_row_keeps_a_key_of_its_own():
    answer = StoredAnswer(key="mine", status=201, headers={"ETag": '"1"'})

    insert(answer)

    assert [fields(row) for row in StoredAnswer.objects.all()] == [fields(answer) | {"key": "mine"}]


def test_an_update_stores_only_the_named_fields_of_its_own_row():
    game, other = (create_game(SYSTEM, None, {}).game for _ in range(2))
    game.scores, game.finished_at, game.rematch = [71, -60], timezone.now(), other
    expected, game.winner = fields(game), 1

    update(game, "scores", "finished_at", "rematch")

    assert fields(Game.objects.get(pk=game.pk)) == expected
    assert fields(Game.objects.get(pk=other.pk)) == fields(other)


def test_a_session_is_read_until_it_expires():
    stored = SessionStore()
    stored["table"] = 4
    stored.save()
    assert SessionStore(stored.session_key).load() == {"table": 4}

    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))

    assert SessionStore(stored.session_key).load() == {}


def test_a_damaged_cookie_is_no_session(client):
    assert client.get("/", headers={"Cookie": r'sessionid="abcdefgh\000ijk"'}).status_code == 200
