"""The health page is "ok" only while a save would succeed."""

import sys

import pytest
from django.db import connection

from scorekeeper.models import StoredAnswer
from tests.clients import LiveApi
from tests.servers import direct_session

FULL = "the disk is full or read-only"


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits")
@pytest.mark.slow
def test_it_fails_while_the_disk_is_full_and_then_recovers(installation):
    resource = pytest.importorskip("resource")
    with installation.site() as site:

        def health_and_save():
            health = direct_session().get(f"{site.url}/healthz")
            saved = LiveApi(site.url).send("POST", "games/", {})
            return health.status_code, health.json()["status"], saved.status_code

        assert health_and_save() == (200, "ok", 201)
        usual = resource.prlimit(site.child.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(site.child.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        assert health_and_save() == (503, FULL, 500)
        resource.prlimit(site.child.pid, resource.RLIMIT_FSIZE, usual)
        assert health_and_save() == (200, "ok", 201)


def test_it_leaves_nothing_behind(client, db, settings):
    files = set(settings.DATA_DIR.iterdir())

    assert client.get("/healthz").json()["status"] == "ok"
    assert (StoredAnswer.objects.count(), set(settings.DATA_DIR.iterdir())) == (0, files)


@pytest.mark.skipif(connection.vendor != "postgresql", reason="is about PostgreSQL")
def test_it_fails_while_postgresql_refuses_writes(client, db):
    with connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION READ ONLY")

    health = client.get("/healthz")

    assert (health.status_code, health.json()["status"]) == (503, FULL)
