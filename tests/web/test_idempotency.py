from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone

from scorekeeper.models import Game, StoredAnswer
from scorekeeper.web.tasks import forget_old_answers
from tests.clients import Event
from tests.games.tables import HAND, OTHER, Table, faults, refusal

KEY = {"Idempotency-Key": "once"}


def together(*jobs):
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def test_the_same_key_gets_the_first_answer(api):
    first, again = (api.send("POST", "games/", {}, KEY) for _ in range(2))
    assert (again.status_code, again.content) == (201, first.content)
    for header in ("ETag", "Location", "Cache-Control", "Content-Type"):
        assert again[header] == first[header]
    assert Game.objects.count() == 1


def test_an_answer_with_no_body_is_repeated(api):
    saved = api.post("rule-sets/", {"name": "Ours", "rules": {}})
    answers = [api.send("DELETE", f"rule-sets/{saved['id']}/", None, KEY) for _ in range(2)]
    assert [(each.status_code, each.content) for each in answers] == [(204, b"")] * 2


def test_another_request_under_the_key_gets_422(table):
    table.put(1, key="once")
    assert refusal(table.put(1, OTHER, key="once")) == (422, "key_reused")
    assert refusal(table.put(2, key="once")) == (422, "key_reused")
    assert table.put(1, dict(reversed(HAND.items())), key="once").status_code == 201


def test_an_upload_is_known_by_its_contents(api, client):
    path = f"{Event(api, 1, start=False).path}entries/"

    def upload(content):
        form = {"file": SimpleUploadedFile("teams.csv", content)}
        return client.post(f"/api/v1/{path}import/", form, headers={**api.headers, **KEY})

    first, again = (upload(b"Team\nAces\nKings\n") for _ in range(2))
    assert (again.status_code, again.json()) == (201, first.json())
    assert refusal(upload(b"Team\nAces\nJacks\n")) == (422, "key_reused")
    assert [entry["name"] for entry in api.list(path)] == ["T1", "Aces", "Kings"]


def test_keys_belong_to_their_caller(api, rival, stranger):
    made = {
        caller.send("POST", "games/", {}, KEY).json()["id"] for caller in (api, rival, stranger)
    }
    assert len(made) == 3


def test_bad_input_does_not_use_the_key_up(table):
    assert table.put(1, {"bids": [14, 4]}, key="once").status_code == 400
    assert table.put(1, key="once").status_code == 201


def test_a_conflict_stays_one_after_the_way_has_cleared(table):
    assert table.put(2, key="early").status_code == 409
    table.put(1)
    assert refusal(table.put(2, key="early")) == (409, "conflict")


@pytest.mark.parametrize("key", ["", "k" * 256])
def test_a_key_has_a_length(table, key):
    assert faults(table.put(1, key=key)) == {"#": "An Idempotency-Key has 1 to 255 characters."}


def test_the_write_is_lost_with_its_answer(table):
    def fail_to_store_it(execute, sql, params, many, context):
        if sql.startswith('INSERT INTO "scorekeeper_storedanswer"'):
            raise OSError("The disk is full")
        return execute(sql, params, many, context)

    with connection.execute_wrapper(fail_to_store_it), pytest.raises(OSError, match="full"):
        table.put(1, key="once")
    assert (table.game["hands"], StoredAnswer.objects.count()) == ([], 0)


@pytest.mark.parametrize(("hours", "games"), [(23.9, 1), (24.1, 2)])
def test_keys_are_kept_for_a_day(api, hours, games):
    api.ok("POST", "games/", {}, KEY)
    StoredAnswer.objects.update(created_at=timezone.now() - timedelta(hours=hours))
    forget_old_answers()
    api.ok("POST", "games/", {}, KEY)
    assert Game.objects.count() == games


@pytest.mark.django_db(transaction=True)
def test_twins_that_arrive_together_write_once(api):
    answers = together(*[lambda: api.send("POST", "games/", {}, KEY)] * 6)
    assert {(each.status_code, each.json()["id"]) for each in answers} == {
        (201, Game.objects.get().pk)
    }


@pytest.mark.django_db(transaction=True)
def test_of_two_different_hands_that_arrive_together_one_is_kept(stranger):
    table = Table.started(stranger).phone
    answers = together(lambda: table.put(1, HAND, key="a"), lambda: table.put(1, OTHER, key="b"))
    saved, refused = sorted(answers, key=lambda answer: answer.status_code)
    assert (saved.status_code, refused.status_code) == (201, 409)
    assert saved.json() == refused.json()["game"] == table.game
