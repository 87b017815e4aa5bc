"""A second server, or a restore, on a database that is in use."""

import pytest
from django.core.management import CommandError

from scorekeeper.server.lock import lock_for_restoring, lock_for_serving
from tests.clients import LiveApi
from tests.servers import Installation, free_port
from tests.upgrades.release import RELEASES, Release

BACKUP = Release(RELEASES / "0.1.0").backup


@pytest.mark.slow
def test_a_running_server_turns_away_a_second_one_and_a_restore_until_it_is_killed(installation):
    _, token = installation.create_club("Ours")

    with installation.site() as site:
        for port in (site.port, free_port()):
            second = installation.run("serve", "--port", port, check=False)
            assert (second.returncode, second.stdout) == (1, "")
            assert second.stderr.endswith(f"already running on this data folder, at {site.url}\n")
        restore = installation.run("restore", BACKUP, "--force", check=False)

        assert restore.returncode == 1
        assert f"is running at {site.url}. Stop it first. Nothing was changed." in restore.stderr
        assert LiveApi(site.url, token).list("tournaments/") == []

    assert "Restored" in installation.run("restore", BACKUP, "--force").stdout


@pytest.mark.slow
def test_on_postgresql_a_restore_waits_for_every_server_to_stop(tmp_path, postgres):
    installation = Installation(tmp_path, DATABASE_URL=postgres.new_database())

    with installation.site():
        refused = installation.run("restore", BACKUP, "--force", check=False)

    assert refused.returncode == 1
    assert "A server or a worker is running on this database." in refused.stderr
    assert "Restored" in installation.run("restore", BACKUP, "--force").stdout


@pytest.mark.parametrize("second", [lock_for_serving, lock_for_restoring])
def test_nothing_starts_during_a_restore(second, monkeypatch):
    monkeypatch.setattr("scorekeeper.server.lock.WAIT_SECONDS", 0)

    with lock_for_restoring(), pytest.raises(CommandError, match="being restored"), second():
        pass
