"""PostgreSQL, Redis and `scorekeeper worker`, with a push service on loopback."""

import pytest

from tests.clients import Event, LiveApi
from tests.push.push_service import PushService, make_certificate
from tests.servers import Installation, eventually

pytestmark = pytest.mark.slow


def test_a_service_that_hangs_holds_up_neither_the_bracket_nor_another(postgres, redis, tmp_path):
    certificate = make_certificate(tmp_path / "certificate")
    installation = Installation(
        tmp_path / "data",
        DATABASE_URL=postgres.new_database(),
        REDIS_URL=redis.url,
        SCOREKEEPER_URL="https://127.0.0.1",
        SCOREKEEPER_PUSH_ALLOW_PRIVATE="1",
        SSL_CERT_FILE=str(certificate),
    )
    _, token = installation.create_club()
    with (
        installation.site() as site,
        installation.worker() as worker,
        PushService(certificate) as prompt,
        PushService(certificate) as hanging,
    ):
        api = LiveApi(site.url, token)
        # As the proxy that holds the site's certificate would.
        api.headers["X-Forwarded-Proto"] = "https"
        event, key = Event(api, 4, start=False), api.get("push-key/")["public_key"]
        stuck, phone = hanging.new_phone(key), prompt.new_phone(key)
        for name, each in (("T1", stuck), ("T2", phone)):
            api.post(
                f"{event.path}entries/{event.ids[name]}/push-subscriptions/", each.subscription
            )
        hanging.answering.clear()

        event.do("start/")
        eventually(lambda: stuck.requests and phone.requests)
        event.play_sitting()
        eventually(lambda: len(phone.requests) == 2)
        assert phone.calls == [("Table 2, now", "T2 v T3"), ("Table 1, now", "T2 v T1")]

        # The second call gets no answer either, and is sent again.
        eventually(lambda: len(stuck.requests) >= 3)
        assert stuck.calls[-2:] == [("Table 1, now", "T1 v T2")] * 2
        assert len(phone.requests) == 2
        assert "Traceback" not in worker.output, worker.output
