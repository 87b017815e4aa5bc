"""Payments stay out of all that a stranger, a read-only token or a webhook is given."""

import re

from scorekeeper.models import Delivery, Role, Webhook
from scorekeeper.models.webhooks import EVENT_TYPES
from tests.access.routes import ROUTES
from tests.money.steps import paid_event, pay, places, told
from tests.players.nights import id_of
from tests.running.steps import every_row


def test_nothing_that_outsiders_can_open_shows_a_payment(api, reader, client, club):
    # No worker runs here, so nothing is ever sent to it.
    Webhook.objects.create(club=club, url="http://127.0.0.1:9/", event_types=list(EVENT_TYPES))
    event = paid_event(api, prizes=places(10000))
    pay(event, "T3", amount=4321, note="Cheque from Zed")
    pay(event, "T4", amount=1000)
    event.do("start/")
    event.play_out()
    paths = [
        "/" + route.replace("<event>", event.id).replace("<entry>", event.ids["T3"])
        for method, _, route, _ in ROUTES
        if method == "GET" and "<event>" in route and "<" not in route.replace("<e", "")
    ]
    paths.append("/api/v1/events/")

    answers = [client.get(path, headers=who) for path in paths for who in ({}, reader.headers)]

    seen = [each.content.decode(errors="ignore") for each in answers if each.status_code == 200]
    seen += Delivery.objects.values_list("body", flat=True)
    assert len(seen) > 50
    # Ids and times are random, and may hold the digits by themselves.
    secrets = ("$43.21", ",43.21", ":4321,", ": 4321", "Cheque from Zed", "payment.")
    assert [secret for secret in secrets if any(secret in each for each in seen)] == []
    assert told(event, "payment.") == ["T3 paid $43.21 in cash", "T4 paid $10 in cash"]


def test_no_cache_may_keep_a_page_of_money(api, member):
    event, desk = paid_event(api), member(Role.SCORER)
    pages = ["money/", "door/", "door/live/", "print/payouts/", "money/export/payments.csv"]

    for page in (*pages, f"money/entries/{event.ids['T1']}/"):
        assert "no-store" in desk.get(f"/t/{event.id}/{page}")["Cache-Control"]
    assert "private" in api.send("GET", f"{event.path}money/")["Cache-Control"]


def test_anonymising_takes_a_name_out_of_notes_and_leaves_the_money(api):
    event = paid_event(api, [{"players": ["Zed Quill", "Bo"], "contact": "zed@example.org"}])
    path = f"{event.path}entries/{event.ids['Zed Quill & Bo']}/payments/"
    body = {"amount": 5000, "method": "transfer", "note": "From Zed Quill, zed@example.org"}
    api.ok("POST", path, body, {"Idempotency-Key": "one-tap-at-the-door"})

    api.post(f"players/{id_of('Zed Quill')}/anonymise/")

    assert not re.search("Quill|zed@", str(list(every_row().values())))
    assert [payment["amount"] for payment in api.list(path)] == [5000]
