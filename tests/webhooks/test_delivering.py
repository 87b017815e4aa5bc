from datetime import timedelta
from email.utils import format_datetime

import pytest
from django.utils import timezone
from standardwebhooks import WebhookVerificationError

from scorekeeper.models import Delivery, Webhook
from scorekeeper.webhooks import outbound, tasks
from scorekeeper.webhooks.services.delivering import BACK_OFF
from tests.games.tables import Table, refusal
from tests.webhooks.receiver import Receiver


def outcome(hook):
    latest = hook.log()[0]
    return latest["status"], latest["attempts"], latest["response_status"]


def attempt_and_wait(hook):
    """Bounds on the seconds from the end of the attempt to the next."""
    before = timezone.now()
    hook.deliver_later()
    due_at = Delivery.objects.get().due_at
    return (due_at - timezone.now()).total_seconds(), (due_at - before).total_seconds()


def test_a_delivery_is_sent_once_and_logged(hook, receiver):
    queued = hook.test()
    hook.deliver()
    hook.deliver_later()
    (received,) = receiver.received
    assert received.verified(hook.secret) == queued["payload"]
    assert (received.path, received.headers["webhook-id"]) == ("/hook", queued["id"])
    assert received.headers["Content-Type"] == "application/json"
    assert outcome(hook) == ("delivered", 1, 204)


def test_retries_back_off_for_three_days_and_then_switch_it_off(hook, receiver, api):
    receiver.status = 500
    hook.test()
    for seconds in BACK_OFF:
        least, most = attempt_and_wait(hook)
        assert seconds <= most
        assert least <= seconds * 1.1
        hook.deliver()
    assert timedelta(seconds=sum(BACK_OFF)) == timedelta(hours=75, minutes=35, seconds=5)
    hook.deliver_later()
    assert outcome(hook) == ("failed", 10, 500)
    assert len({(each.headers["webhook-id"], each.body) for each in receiver.received}) == 1
    assert api.get(hook.path)["disabled_because"] == "The receiver accepted nothing for three days."


def test_one_event_that_it_keeps_refusing_neither_blocks_nor_disables_it(hook, receiver, api):
    receiver.status = 400
    hook.test()
    hook.deliver()
    Delivery.objects.update(failures=len(BACK_OFF), due_at=timezone.now() + timedelta(days=1))
    receiver.status = 200
    hook.test()
    hook.deliver()
    receiver.status = 400
    hook.deliver_later()
    assert [each["status"] for each in hook.log()] == ["delivered", "failed"]
    assert api.get(hook.path)["enabled"]


@pytest.mark.parametrize(("asked", "seconds"), [("900", 900), ("9" * 400, 86_400)])
def test_retry_after_is_honoured_up_to_a_day(hook, receiver, asked, seconds):
    receiver.status, receiver.headers = 429, {"Retry-After": asked}
    hook.test()
    least, most = attempt_and_wait(hook)
    assert least <= seconds <= most


def test_retry_after_may_be_a_date_or_nonsense(hook, receiver):
    then = timezone.now() + timedelta(hours=1)
    receiver.status, receiver.headers = 503, {"Retry-After": format_datetime(then, usegmt=True)}
    hook.test()
    assert 3000 < attempt_and_wait(hook)[0] <= 3600
    receiver.headers = {"Retry-After": "soon"}
    assert attempt_and_wait(hook)[0] <= BACK_OFF[1] * 1.1


def test_a_struggling_receiver_is_given_a_rest(hook, receiver):
    receiver.status = 503
    hook.test()
    hook.test()
    hook.deliver()
    assert len(receiver.received) == 1
    assert Webhook.objects.get().leased_until > timezone.now()


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_a_failure_and_is_not_followed(hook, receiver, status):
    with Receiver() as elsewhere:
        receiver.status, receiver.headers = status, {"Location": elsewhere.url}
        hook.test()
        hook.deliver()
    assert (outcome(hook), elsewhere.received) == (("pending", 1, status), [])


def test_410_switches_it_off_until_it_is_switched_on(hook, receiver, api):
    receiver.status, table = 410, Table.started(api)
    table.put(1)
    table.put(2)
    hook.deliver()
    table.put(3)
    assert [(each["status"], each["attempts"]) for each in hook.log()] == [
        ("failed", 0),
        ("failed", 1),
    ]
    assert api.get(hook.path)["disabled_because"] == "The receiver answered 410 Gone."
    resend = f"{hook.path}deliveries/{hook.log()[0]['id']}/resend/"
    assert refusal(api.send("POST", resend)) == (409, "conflict")
    receiver.status = 200
    api.ok("PATCH", hook.path, {"enabled": True})
    api.post(resend)
    hook.deliver()
    assert outcome(hook) == ("delivered", 1, 200)


def test_a_resend_has_the_same_id_and_the_current_secret(hook, receiver, api):
    delivery = hook.test()["id"]
    hook.deliver()
    secret = api.post(f"{hook.path}secret/")["secret"]
    api.post(f"{hook.path}deliveries/{delivery}/resend/")
    hook.deliver()
    first, again = receiver.received
    assert (again.headers["webhook-id"], again.verified(secret)) == (
        delivery,
        first.verified(hook.secret),
    )
    with pytest.raises(WebhookVerificationError):
        again.verified(hook.secret)
    assert outcome(hook) == ("delivered", 2, 204)


def test_a_lease_keeps_other_senders_off_until_it_runs_out(hook, receiver):
    hook.test()
    Webhook.objects.update(leased_until=timezone.now() + timedelta(hours=1))
    hook.deliver()
    assert receiver.received == []
    hook.deliver_later()
    assert outcome(hook) == ("delivered", 1, 204)


@pytest.mark.parametrize("trickling", [False, True])
def test_a_receiver_that_never_finishes_is_cut_off(hook, receiver, monkeypatch, trickling):
    monkeypatch.setattr(outbound, "SECONDS", 0.3)
    receiver.trickling = trickling
    if not trickling:
        receiver.answering.clear()
    hook.test()
    hook.deliver()
    assert outcome(hook) == ("pending", 1, None)
    assert hook.log()[0]["error"] == "It did not answer in time."


def test_the_sweep_queues_a_job_a_webhook_and_sends_nothing(
    hook, receiver, django_capture_on_commit_callbacks
):
    hook.test()
    hook.test()
    with django_capture_on_commit_callbacks() as queued:
        tasks.queue_due_deliveries()
    assert (len(queued), receiver.received) == (1, [])


def test_the_log_forgets_after_30_days_but_never_what_is_owed(hook):
    hook.test()
    hook.deliver()
    owed = hook.test()["id"]
    for days, kept in ((29, 2), (31, 1)):
        Delivery.objects.update(created_at=timezone.now() - timedelta(days=days))
        tasks.forget_old_deliveries()
        assert len(hook.log()) == kept
    assert hook.log()[0]["id"] == owed
