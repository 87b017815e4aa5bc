import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from scorekeeper.models import Player
from scorekeeper.webhooks import outbound
from tests.clients import Api, Event
from tests.games.tables import faults
from tests.running.steps import refusal
from tournaments.models import Push, PushSubscription
from tournaments.push.services import outbox, subscriptions
from tournaments.push.services.sending import send_pushes
from tournaments.push.tasks import forget_ended_subscriptions


@pytest.fixture
def event(api):
    return Event(api, 2, start=False)


def attempt(event, body, name="T1", api=None):
    path = f"{event.path}entries/{event.ids[name]}/push-subscriptions/"
    return (api or Api()).send("POST", path, body)


def link_of(event, name, **options):
    return event.do(f"entries/{event.ids[name]}/link/", options)["url"].split("/")[-2]


def stored():
    return set(PushSubscription.objects.values_list("pk", flat=True))


def test_the_key_follows_the_servers_secret(service, stranger, settings):
    key = stranger.get("push-key/")["public_key"]
    assert (len(key), stranger.get("push-key/")["public_key"]) == (87, key)
    settings.SECRET_KEY = "another"
    assert stranger.get("push-key/")["public_key"] != key


def test_without_https_nothing_is_pushed_or_even_looked_up(event, new_phone, stranger, settings):
    body = new_phone().subscription
    settings.PUBLIC_URL = "http://hall.test"
    assert stranger.get("push-key/") == {"public_key": None}
    message = "This site sends no notifications, because it does not use HTTPS."
    assert refusal(attempt(event, body)) == (409, message)
    with CaptureQueriesContext(connection) as queries:
        event.do("start/")
    assert [each for each in queries if "tournaments_push" in each["sql"]] == []


def test_a_phone_follows_one_entry_and_a_repeat_changes_nothing(event, follow):
    phone = follow(event, "T1")
    assert attempt(event, phone.subscription).json() == {"id": phone.id}
    assert attempt(event, phone.subscription, "T2").status_code == 201
    event.do("start/")
    send_pushes()
    assert phone.calls == [("Table 1, now", "T2 v T1")]


def test_switching_off_drops_what_was_owed_and_may_be_done_twice(event, follow, stranger):
    phone, other = follow(event, "T1"), follow(event, "T1")
    event.do("start/")
    for _ in range(2):
        assert stranger.send("DELETE", f"push-subscriptions/{phone.id}/").status_code == 204
    send_pushes()
    assert (len(phone.calls), len(other.calls), stored()) == (0, 1, {other.id})


def test_strangers_cannot_use_up_the_places_of_an_entrys_own_link(event, follow, new_phone):
    for more in ({}, {"link": link_of(event, "T1")}):
        phones = [follow(event, "T1", **more) for _ in range(8)]
        full = (409, "8 phones already follow this entry. Switch one off first.")
        assert refusal(attempt(event, new_phone().subscription | more)) == full
        assert attempt(event, phones[0].subscription | more).status_code == 201


def test_one_network_may_make_only_so_many(event, follow, new_phone, monkeypatch):
    limit = subscriptions.NEW_FROM_A_NETWORK._replace(most=1, seconds=10**9)
    monkeypatch.setattr(subscriptions, "NEW_FROM_A_NETWORK", limit)
    phone = follow(event, "T1")
    assert attempt(event, new_phone().subscription).status_code == 429
    assert attempt(event, phone.subscription, "T2").status_code == 429
    assert attempt(event, phone.subscription).json() == {"id": phone.id}


def test_bad_input_is_named(event, new_phone, settings):
    settings.PUSH_ALLOW_PRIVATE, settings.WEBHOOKS_ALLOW_PRIVATE = False, True
    good = new_phone(host="push.test").subscription
    not_https = "Give the push service’s https:// address, by its name."
    endpoints = {
        "http://push.test/a": not_https,
        "https://[::1]/a": not_https,
        "https://127.0.0.1/a": outbound.PUSHES.refusal,
        "https://localhost/a": outbound.PUSHES.refusal,
        "https://push.test/a b": "Percent-encode any spaces and accents in the address.",
        "https://push.test/" + "a" * 1000: "Ensure this field has no more than 1000 characters.",
    }
    for endpoint, message in endpoints.items():
        assert faults(attempt(event, good | {"endpoint": endpoint})) == {"#/endpoint": message}
    for name, value, message in [
        ("p256dh", "B" * 87, "That is not a P-256 public key."),
        ("p256dh", "é", "Must be 65 bytes, in base64url."),
        ("auth", "abc", "Must be 16 bytes, in base64url."),
    ]:
        body = good | {"keys": good["keys"] | {name: value}}
        assert faults(attempt(event, body)) == {f"#/keys/{name}": message}
    assert stored() == set()


def test_a_private_event_tells_only_those_with_the_entrys_link(api, event, follow, new_phone):
    follow(event, "T1")
    by_link = follow(event, "T1", link=link_of(event, "T1"))
    event.do("", {"private": True}, "PATCH")
    forget_ended_subscriptions()
    assert stored() == {by_link.id}

    body = new_phone().subscription
    assert attempt(event, body).status_code == 404
    assert attempt(event, body, api=api).status_code == 409
    assert attempt(event, body | {"link": link_of(event, "T2")}).status_code == 404
    late = follow(event, "T2", link=link_of(event, "T2"))
    event.do("start/")
    send_pushes()
    assert (len(by_link.calls), len(late.calls)) == (1, 1)


def test_a_subscription_ends_with_its_link(event, follow):
    follow(event, "T1", link=link_of(event, "T1"))
    link_of(event, "T1", replace=True)
    assert stored() == set()


def test_subscriptions_end_with_the_event(api, event, follow):
    phone, elsewhere = follow(event, "T1"), follow(Event(api, 2), "T1")
    event.do("start/")
    event.play_out()
    forget_ended_subscriptions()
    assert (stored(), Push.objects.count()) == ({elsewhere.id}, 0)
    assert refusal(attempt(event, phone.subscription)) == (409, "The event is over.")


def test_anonymising_forgets_the_phones_that_follow_the_player(api, follow):
    event = Event(api, [{"players": ["Ann", "Bo"]}, {"players": ["Cy", "Di"]}], start=False)
    _, other = follow(event, "Ann & Bo"), follow(event, "Cy & Di")
    api.ok("POST", f"players/{Player.objects.get(name='Bo').pk}/anonymise/", {})
    assert stored() == {other.id}


@pytest.mark.django_db(transaction=True)
def test_a_phone_is_still_told_after_a_restore(event, follow, tmp_path, monkeypatch):
    monkeypatch.setattr(outbox, "enqueue", lambda task: None)
    phone = follow(event, "T1")
    call_command("backup", tmp_path / "copy")
    PushSubscription.objects.all().delete()
    call_command("restore", tmp_path / "copy", "--force")
    event.do("start/")
    send_pushes()
    assert phone.calls == [("Table 1, now", "T1 v T2")]


def test_a_single_who_is_paired_follows_the_team(api, follow):
    entries = [{"players": ["Ann"]}, {"players": ["Bo"]}, {"players": ["Cy", "Di"]}]
    event = Event(api, entries, start=False)
    link = link_of(event, "Bo")
    phone = follow(event, "Bo", link=link)
    event.do("entries/pair/", {"entries": [event.ids["Ann"], event.ids["Bo"]]})
    event.do("start/")
    send_pushes()
    assert phone.calls == [("Table 1, now", "Ann & Bo v Cy & Di")]
    assert Client().get(f"/e/{link}/place/").json()["entry"] == event.ids["Ann"]


def test_an_entrys_link_says_where_it_is_wanted_and_nothing_of_the_others(event):
    entry, path = event.ids["T1"], f"/e/{link_of(event, 'T1')}/place/"
    event.do("start/")
    answer = Client().get(path).json()
    assert answer[entry]["call"] == f"{event.matches()[0]['id']}:1"
    assert Client().get(answer["shared"]).json()[entry] == answer[entry]

    event.do("", {"private": True}, "PATCH")
    response = Client().get(path)
    assert response.json() == {"entry": entry, "shared": "", entry: answer[entry]}
    assert "no-store" in response["Cache-Control"]
    link_of(event, "T1", replace=True)
    assert Client().get(path).status_code == 404
