"""Strangers making accounts, with a real mail server and without one."""

import re
import time
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from django.core import signing
from django.test import Client

from scorekeeper.access import rate_limits
from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import set_quotas
from scorekeeper.models import Club, Invitation, Membership, Role, User
from scorekeeper.organizers.services.members import invite
from tests.pages import alerts, fields, submit, text

ANN = "ann@example.org"
TYPED = {"name": "Ann", "password": "thirteen tricks"}


@pytest.fixture(autouse=True)
def _open(db, settings, monkeypatch):
    settings.OPEN_SIGN_UP = True
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(time=lambda: 60.0))


def ask(email=ANN, path="/join/", **options):
    return Client(**options).post(path, {"email": email})


def link_from(smtp):
    return urlsplit(re.search(r"http\S+", smtp.last_text())[0]).path


def test_nothing_is_stored_until_the_links_form_is_sent(smtp, client):
    assert "Start a club" in text(client.get("/"))
    client.post("/join/", {"email": "Ann@Example.org", "name": "Buy pills", "password": "mine now"})
    link = link_from(smtp)

    assert smtp.subjects == [(ANN, "Make your Scorekeeper account")]
    assert "pills" not in smtp.last_text()
    assert [Client().head(link).status_code, Client().get(link).status_code] == [200, 200]
    assert not User.objects.exists()

    assert submit(client, link, **TYPED, email="other@example.org").url == "/clubs/new/"
    submit(client, "/clubs/new/", name="Eastside")

    assert list(Membership.objects.values_list("user__email", "club__has_quotas")) == [(ANN, True)]
    assert Client().post(link, TYPED).url == "/sign-in/"
    assert User.objects.count() == 1


@pytest.mark.parametrize("path", ["/join/", "/password/"])
def test_only_the_inbox_learns_whether_it_has_an_account(smtp, path):
    def answer():
        response = Client().post(path, {"email": ANN}, follow=True)
        return response.status_code, text(response)

    without = answer()
    User.objects.create(name="Buy pills", email=ANN)

    assert answer() == without
    assert smtp.subjects == [
        (ANN, "Make your Scorekeeper account"),
        (ANN, "Your Scorekeeper password"),
    ]
    assert "pills" not in smtp.last_text()


def test_a_link_can_be_sent_again_but_an_inbox_cannot_be_flooded(smtp, client):
    client.post("/join/", fields(ask()))
    ask("a.nn+1@example.org", REMOTE_ADDR="192.0.2.1")

    refused = ask("ann+2@example.org", REMOTE_ADDR="192.0.2.2")

    assert alerts(refused) == ["Too many emails to that address. Try again in 59 minutes."]
    assert [to for to, _ in smtp.subjects] == [ANN, ANN, "a.nn+1@example.org"]


def test_one_network_makes_few_accounts_however_many_addresses_it_has():
    for _ in range(29):
        rate_limits.NEW_ACCOUNTS.spend("2001:db8::/64")

    def join(number, address):
        typed = TYPED | {"email": f"{number}@example.org"}
        return alerts(Client(REMOTE_ADDR=address).post("/join/", typed))

    assert join(1, "2001:db8::1") == join(2, "2001:db8:0:1::1") == []
    assert join(3, "2001:db8::2") == [
        "Too many new accounts from this network. Try again in 59 minutes."
    ]


def test_a_link_lasts_a_day_and_cannot_be_changed(smtp, client, monkeypatch):
    ask()
    link, now = link_from(smtp), time.time()
    forged = f"/welcome/{signing.dumps(['bo@example.org', None]).split(':')[0]}:"

    assert client.get(forged + link.split(":", 1)[1]).status_code == 404
    monkeypatch.setattr(signing, "time", SimpleNamespace(time=lambda: now + 24 * 3600 + 1))
    assert "This link has expired" in text(client.get(link))


def test_a_mail_server_that_is_down_is_owned_up_to(smtp):
    smtp.stop()

    assert alerts(ask()) == ["The email could not be sent. Check the address, or try again later."]


def test_a_strangers_invitation_cannot_be_used_to_take_an_address(smtp, client, club):
    set_quotas(SYSTEM, club, True)
    invitation = urlsplit(invite(SYSTEM, club, Role.SCORER)).path

    client.post(invitation, TYPED | {"email": ANN})

    assert (User.objects.count(), Invitation.objects.count()) == (0, 1)
    assert club.name not in smtp.last_text()
    assert submit(client, link_from(smtp), **TYPED).url == club.get_absolute_url()
    assert list(Membership.objects.values_list("user__email", "role")) == [(ANN, Role.SCORER)]
    assert not Invitation.objects.exists()


def test_a_withdrawn_invitation_ends_the_link_that_was_sent_for_it(smtp, client, club):
    set_quotas(SYSTEM, club, True)
    ask(path=urlsplit(invite(SYSTEM, club, Role.SCORER)).path)
    Invitation.objects.all().delete()

    assert client.post(link_from(smtp), TYPED).status_code == 404


@pytest.mark.parametrize(
    ("way", "is_open", "has_quotas"),
    [
        ("front page", True, True),
        ("server’s link", True, False),
        ("invitation", True, True),
        ("invitation", False, False),
    ],
)
def test_whose_clubs_have_quotas(client, club, settings, way, is_open, has_quotas):
    """With no mail server, so each account is made at once."""
    settings.OPEN_SIGN_UP = is_open
    link = invite(SYSTEM, club if way == "invitation" else None, Role.OWNER)
    submit(client, "/join/" if way == "front page" else urlsplit(link).path, email=ANN, **TYPED)

    submit(client, "/clubs/new/", name="Mine")

    assert Club.objects.get(name="Mine").has_quotas == has_quotas
