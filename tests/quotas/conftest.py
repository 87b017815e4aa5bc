import pytest

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import set_quotas
from scorekeeper.quotas import QUOTAS


@pytest.fixture
def allow(club, monkeypatch):
    """Gives `club` quotas. `allow(rooms=1)` lowers one."""
    set_quotas(SYSTEM, club, True)

    def lower(**mosts):
        by_name = {quota.name: quota for quota in QUOTAS}
        for name, most in mosts.items():
            monkeypatch.setattr(by_name[name], "most", most)

    return lower
