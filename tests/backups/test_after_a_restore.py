"""What phones and feed readers held before a restore never comes to mean something else."""

import io

import pytest
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection

from scorekeeper.backups.queries.tables import backed_up_models
from scorekeeper.games.queries.games import public_etags
from tests.games.tables import OTHER, Table
from tests.players.nights import decided, profile

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table(api):
    table = Table.started(api)
    table.put(1, key="first")
    return table


@pytest.fixture(params=["the same machine", "a fresh machine"])
def restore(request, table, tmp_path):
    """Goes back to when `table` had one hand."""
    call_command("backup", path := tmp_path / "club.backup", stdout=io.StringIO())

    def restored():
        if request.param == "a fresh machine":
            tables = [model._meta.db_table for model in backed_up_models().values()]
            flush = connection.ops.sql_flush(no_style(), tables, reset_sequences=True)
            connection.ops.execute_sql_flush(flush)
        call_command("restore", path, "--force", stdout=io.StringIO())

    return restored


def last_id(api):
    return api.list("events/")[-1]["id"]


def kinds(api, query):
    return [event["type"] for event in api.list(f"events/?{query}")]


def test_no_etag_is_given_twice(api, table, restore):
    held = []
    for _ in range(3):
        assert table.put(2, OTHER).status_code == 201
        for etag in held:
            assert api.send("GET", table.path, headers={"If-None-Match": etag}).status_code == 200
            assert table.undo(2, etag=etag).status_code == 412
        held.append(table.etag)
        assert public_etags([table.id]) == {table.id: held[-1]}
        restore()

    assert [etag[:3] for etag in held] == ['"3"', '"3-', '"3-']
    assert table.undo(1, etag=table.etag).status_code == 200


def test_a_reader_is_told_once_and_skips_nothing(api, club, table, restore):
    kept = last_id(api)
    table.put(2)
    for _ in range(2):
        cursor = last_id(api)
        restore()
        table.put(2, OTHER)

        notice, hand = api.list(f"events/?after={cursor}")
        assert (notice["type"], notice["subject"]) == ("club.restored", club.pk)
        assert notice["after"]["last_kept"] == kept
        assert hand["after"] == {"number": 2, **OTHER}
        assert int(cursor) < int(notice["id"]) < int(hand["id"]) < 2**53
        assert api.list(f"events/?after={notice['id']}") == [hand]
        assert kinds(api, f"after={kept}") == ["hand.recorded"]


def test_the_notice_obeys_filters_and_paging(api, table, restore):
    table.put(2)
    after = f"after={last_id(api)}"
    restore()
    table.put(2)

    assert kinds(api, f"{after}&type=hand.recorded") == ["hand.recorded"]
    assert kinds(api, f"{after}&type=club.restored") == ["club.restored"]
    page = api.get(f"events/?{after}&limit=1")
    following = api.get(page["next"].partition("/api/v1/")[2])
    assert [each["type"] for each in page["results"] + following["results"]] == [
        "club.restored",
        "hand.recorded",
    ]


def test_a_retry_lands_again_only_if_the_restore_lost_it(table, restore):
    table.put(2, key="second")
    restore()

    assert len(table.put(1, key="first").json()["hands"]) == 1
    table.put(2, key="second")
    assert table.history() == ["game.created", "hand.recorded", "hand.recorded"]


def test_statistics_count_what_is_played_after_it_and_not_what_was_lost(api, restore):
    for _ in range(2):
        decided(api, "Ann & Bo", "Cy & Di")
        assert profile(api, "Cy")["games"] == 1
        restore()
