"""No worker runs inside a test's transaction, so these send as one would."""

import subprocess
import sys

import pytest
from django.utils import timezone

from scorekeeper.webhooks import outbound
from tests.clients import Event
from tests.running.steps import HAND, reopen
from tests.webhooks.receiver import Receiver
from tournaments.models import Push, PushSubscription
from tournaments.push.services import sending
from tournaments.push.services.sending import send_pushes

FIRST_CALL = ("Table 1, now", "T1 v T4")


@pytest.fixture
def event(api):
    return Event(api, 4, start=False)


@pytest.fixture
def phone(event, follow):
    """It follows T1, and is owed the first call."""
    phone = follow(event, "T1")
    event.do("start/")
    return phone


@pytest.fixture
def later(phone, wait):
    """Sends what is due so many seconds on, counting from the call."""
    Push.objects.update(created_at=timezone.now())

    def send(seconds):
        wait(seconds / 60)
        send_pushes()
        return len(phone.requests)

    return send


def test_a_call_is_encrypted_signed_and_sent_once(event, phone, later):
    owed = Push.objects.get()
    assert (later(20), later(60)) == (1, 1)
    (request,) = phone.requests
    assert phone.messages == [
        {
            "title": "Table 1, now",
            "body": "T1 v T4\nTest night",
            "id": owed.pk,
            "timestamp": int(owed.created_at.timestamp() * 1000),
        }
    ]
    assert phone.claims(request)["sub"] == "https://scores.test:8443"
    headers = [request.headers[name] for name in ("TTL", "Topic", "Urgency")]
    assert headers == ["280", event.ids["T1"], "high"]


def test_each_phone_hears_of_its_own_entry_with_that_entry_first(event, follow):
    winner, loser = follow(event, "T2"), follow(event, "T3")
    event.do("start/")
    send_pushes()
    event.play_sitting()
    send_pushes()
    assert winner.calls == [("Table 2, now", "T2 v T3"), ("Table 1, now", "T2 v T1")]
    assert loser.calls == [("Table 2, now", "T3 v T2")]


def test_a_later_call_replaces_one_that_has_not_gone(event, phone):
    event.play_sitting()
    send_pushes()
    assert phone.calls == [("Table 1, now", "T1 v T2")]


def test_the_next_game_at_the_same_table_is_no_call(api, follow):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3})
    phone = follow(event, "T1")
    event.beat("T1", "T2")
    send_pushes()
    assert (event.pairings(), phone.calls) == (["T1 v T2"], [])


def test_a_game_that_is_called_back_with_its_hands_is_a_call(event, phone):
    game = event.match("T1", "T4")["game"]
    event.api.ok("PUT", f"games/{game}/hands/1/", HAND)
    event.beat("T1", "T4", correcting=True)
    reopen(event, game)
    send_pushes()
    assert phone.calls == [FIRST_CALL]


def test_a_game_that_is_moved_to_another_table_is_a_call(api, follow):
    room = api.post("rooms/", {"name": "Hall", "tables": 2})["id"]
    Event(api, 2, room=room)
    side = Event(api, 2)
    phone = follow(side, "T1")
    side.do("", {"room": room}, "PATCH")
    send_pushes()
    assert phone.calls == [("Table 2, now", "T1 v T2")]


@pytest.mark.parametrize("since", ["a hand", "a result", "five minutes", "going private"])
def test_a_call_that_is_no_longer_true_is_dropped(event, phone, later, since):
    if since == "a hand":
        event.api.ok("PUT", f"games/{event.match('T1', 'T4')['game']}/hands/1/", HAND)
    elif since == "a result":
        event.beat("T1", "T4")
    elif since == "going private":
        event.do("", {"private": True}, "PATCH")
    assert (later(300 if since == "five minutes" else 0), Push.objects.count()) == (0, 0)


def test_a_dry_run_owes_nothing(event, phone):
    send_pushes()
    event.beat("T2", "T3")
    event.do("entries/{T4}/withdraw/?dry_run=true", {})
    assert Push.objects.count() == 0
    event.do("entries/{T4}/withdraw/", {})
    assert Push.objects.count() == 1


def test_a_failure_is_tried_again_until_it_is_taken(service, phone, later):
    service.status = 503
    assert [later(0), later(4), later(1)] == [1, 1, 2]
    service.status, service.headers = 429, {"Retry-After": "60"}
    assert [later(5), later(59)] == [3, 3]
    service.status = 201
    assert [later(1), later(100)] == [4, 4]
    assert [each.headers["TTL"] for each in phone.requests] == ["300", "295", "290", "230"]
    assert len({each["id"] for each in phone.messages}) == 1


@pytest.mark.parametrize(("status", "kept"), [(404, 0), (410, 0), (403, 1)])
def test_a_refusal_is_final_and_a_phone_that_has_gone_is_forgotten(service, later, status, kept):
    service.status = status
    assert (later(0), later(60), PushSubscription.objects.count()) == (1, 1, kept)


def test_a_push_outlives_a_sender_that_is_killed(later, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(outbound, "post", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            later(0)
    assert [later(29), later(1)] == [0, 1]


def test_a_service_that_never_answers_is_cut_off_and_tried_again(service, phone, monkeypatch):
    monkeypatch.setattr(sending, "SECONDS", 0.1)
    service.trickling = True
    send_pushes()
    assert Push.objects.get().due_at <= timezone.now() + sending.SHORTEST_WAIT


def test_addresses_that_hang_leave_senders_for_the_browsers_own(event, follow, monkeypatch):
    """Nothing is connected to. While each post hangs, another sender starts."""
    real, hanging, sent = "https://fcm.googleapis.com/fcm/send/1", [], []
    for host in ("push.test", "fcm.googleapis.com.push.test", "push.test/web.push.apple.com"):
        follow(event, "T1", endpoint=f"https://{host}/1")
    follow(event, "T2", endpoint=real)
    event.do("start/")
    late = Push.objects.filter(subscription__endpoint=real)
    late.update(due_at=timezone.now() + sending.LEASE)

    def post(url, *_):
        sent.append((url == real, len(hanging)))
        if url != real:
            hanging.append(url)
            if len(hanging) == 2:
                late.update(due_at=timezone.now())
            send_pushes()
            hanging.pop()
        return outbound.Reply(201)

    monkeypatch.setattr(outbound, "post", post)
    send_pushes()
    assert sent == [(False, 0), (False, 1), (True, 2), (False, 1)]


def test_a_redirect_is_not_followed(service, later):
    with Receiver() as elsewhere:
        service.status, service.headers = 307, {"Location": elsewhere.url}
        assert (later(0), later(60), elsewhere.received) == (1, 1, [])


@pytest.mark.parametrize("allowed", [False, True])
def test_a_name_that_leads_inside_is_refused_when_connecting(event, follow, settings, allowed):
    """Anybody may subscribe, so what the operator allows directors' webhooks does not count."""
    settings.PUSH_ALLOW_PRIVATE, settings.WEBHOOKS_ALLOW_PRIVATE = allowed, not allowed
    phone = follow(event, "T1", host="push.test")
    event.do("start/")
    send_pushes()
    assert (phone.calls, Push.objects.count()) == ([FIRST_CALL] if allowed else [], 0)


def test_the_log_never_holds_a_phones_address(service, phone, caplog):
    service.status = 500
    send_pushes()
    assert caplog.messages == ["127.0.0.1 did not take a push: 500"]


@pytest.mark.slow
@pytest.mark.parametrize("first", ["load_tasks()", "WSGIHandler()"])
def test_a_process_that_sends_no_push_imports_no_http_client(first):
    start = (
        "import django, sys; django.setup(); from django.core.handlers.wsgi import WSGIHandler;"
        f"from scorekeeper.server.jobs import load_tasks; {first};"
        "import scorekeeper.config.urls; load_tasks();"
        "print({'tournaments.push.tasks', 'pywebpush', 'aiohttp', 'requests'} & set(sys.modules));"
        "import pywebpush"
    )
    done = subprocess.run([sys.executable, "-c", start], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("{'tournaments.push.tasks'}\n", "")
