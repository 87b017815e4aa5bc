"""Rate limits over a real Redis. A process is its own memory, which these tests swap."""

from types import SimpleNamespace

import pytest
from django.core.cache.backends.locmem import LocMemCache

from scorekeeper.access import counters, rate_limits
from scorekeeper.access.rate_limits import Limit
from scorekeeper.errors import TooManyError
from tests.servers import Installation, direct_session, post_form
from tournaments.models.table_codes import SHORT_CODE_DIGITS


@pytest.fixture
def spends(redis, settings, monkeypatch):
    """`spends(limit, "AB")` spends once in each named process, and says which were allowed."""
    shared = {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": redis.url}
    settings.CACHES = settings.CACHES | {"shared": shared}
    monkeypatch.setattr(counters, "_resting_until", 0.0)
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(time=lambda: 0.0))

    def allowed(limit, process):
        monkeypatch.setattr(counters, "cache", LocMemCache(f"{redis.url} {process}", {}))
        try:
            limit.spend("Ann")
        except TooManyError:
            return "-"
        return process

    return lambda limit, processes: "".join(allowed(limit, each) for each in processes)


def test_processes_share_a_count_and_each_keeps_its_own_while_redis_is_down(spends, redis, caplog):
    limit = Limit("tries", 3, 60)

    assert spends(limit, "ABAB") == "ABA-"
    assert spends(limit, "C") == "-"
    with pytest.raises(TooManyError):
        limit.check("Ann")

    redis.stop()

    assert spends(limit, "ADDDD") == "-DDD-"
    assert caplog.text.count("Redis did not answer") == 1


def test_writes_reach_redis_only_a_batch_at_a_time(spends):
    limit = Limit("writes", 4, 60, batch=3)

    assert spends(limit, "AA") == "AA"
    assert counters.caches["shared"].get(limit._window("Ann")[0]) is None
    assert spends(limit, "ABBBB") == "ABB--"


@pytest.mark.slow
def test_two_real_servers_share_a_limit(postgres, redis, tmp_path):
    installation = Installation(tmp_path, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url)
    phone = direct_session()

    with installation.site() as first, installation.site() as second:
        # The limit is 10. Counted apart, all 20 would be allowed.
        answers = [
            post_form(phone, f"{site.url}/table/", {"code": "0" * SHORT_CODE_DIGITS}).text
            for site in [first, second] * 10
        ]

    assert any("Too many wrong codes" in answer for answer in answers)
