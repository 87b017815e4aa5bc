import re
from datetime import timedelta
from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Invitation, Membership, Role, User
from scorekeeper.organizers.services.members import invite
from tests.pages import alerts, fields, submit, text

ANN = {"name": "Ann", "email": "Ann@Example.org", "password": "thirteen tricks"}


@pytest.fixture
def link(club):
    return urlsplit(invite(SYSTEM, club, Role.DIRECTOR)).path


@pytest.fixture
def ann(link):
    submit(Client(), link, **ANN)
    return User.objects.get()


def sign_in(password=ANN["password"], **options):
    return submit(Client(**options), "/sign-in/", username="ANN@example.org", password=password)


def test_an_invitation_makes_one_account_once(client, club, link):
    response = submit(client, link, **ANN)

    assert response.url == club.get_absolute_url()
    assert list(Membership.objects.values_list("user__email", "role")) == [
        ("ann@example.org", Role.DIRECTOR)
    ]
    assert Client().get(link).status_code == 404


def test_an_invitation_expires(client, link):
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))

    assert "This link has been used, withdrawn or has expired." in text(client.get(link))


def test_a_weak_password_is_named_and_costs_neither_the_link_nor_what_was_typed(client, link):
    response = submit(client, link, **ANN | {"password": "password"})

    assert (response.status_code, alerts(response)) == (400, ["This password is too common."])
    assert fields(response)["email"] == "Ann@Example.org"
    assert (User.objects.count(), Invitation.objects.count()) == (0, 1)


def test_an_address_that_has_an_account_is_told_to_sign_in(client, club, ann):
    response = submit(client, urlsplit(invite(SYSTEM, club, Role.OWNER)).path, **ANN)

    assert alerts(response) == ["That address already has an account. Sign in."]
    assert Invitation.objects.count() == 1


def test_accepting_a_lesser_role_keeps_the_greater(member, link):
    owner = member(Role.OWNER)
    owner.post(link)

    assert Membership.objects.get().role == Role.OWNER


def test_sign_up_is_closed_unless_the_operator_opens_it(client, db, settings):
    assert client.post("/join/", ANN).status_code == 404
    settings.OPEN_SIGN_UP = True
    assert client.post("/join/", ANN).url == "/clubs/new/"


def test_sign_in_ignores_the_case_of_the_address(ann):
    assert sign_in().url == "/"
    assert alerts(sign_in("wrong")) == ["That email and password do not match an account."]


def test_guessing_is_throttled_without_locking_out_other_addresses(ann):
    # Enough to fill one window, even if another begins meanwhile.
    answers = [alerts(sign_in("wrong"))[0] for _ in range(21)]

    assert any(answer.startswith("Too many attempts to sign in.") for answer in answers)
    assert sign_in(REMOTE_ADDR="192.0.2.7").status_code == 302


def choose_new_password(link):
    client = Client()
    form = client.get(urlsplit(link).path).url
    client.post(form, {"new_password1": "nine bags over", "new_password2": "nine bags over"})


def test_a_command_prints_a_password_link_that_works_once(client, ann):
    assert "scorekeeper reset_password" in text(client.get("/password/"))
    call_command("reset_password", "ann@example.org", stdout=(printed := StringIO()))

    choose_new_password(printed.getvalue().strip())

    assert sign_in("nine bags over").status_code == 302
    assert "has been used" in text(client.get(urlsplit(printed.getvalue().strip()).path))
    with pytest.raises(CommandError, match="No account has the address"):
        call_command("reset_password", "bo@example.org")


def test_a_password_link_goes_by_email_where_that_is_set_up(client, ann, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    known, unknown = (submit(client, "/password/", email=f"{n}@example.org") for n in ("ann", "bo"))

    assert known.url == unknown.url
    assert [message.to for message in mailoutbox] == [["ann@example.org"]]
    choose_new_password(re.search(r"http\S+", mailoutbox[0].body)[0])
    assert sign_in("nine bags over").status_code == 302


def test_a_form_without_its_token_is_refused(db):
    response = Client(enforce_csrf_checks=True).post("/new/", {})

    assert response.status_code == 403
    assert "The form had gone stale" in text(response)


def test_signing_out_keeps_this_phones_games(member):
    phone = member()
    game = submit(phone, "/new/").url

    phone.post("/sign-out/")

    assert "Sign in" in text(phone.get("/"))
    assert phone.get(f"{game}result/").status_code == 200


def test_a_nul_in_an_id_finds_nothing(client, club, member):
    assert "has been used or has expired" in text(client.get("/password/AA/x-y/"))
    assert member().post(f"/c/{club.pk}/tokens/", {"revoke": "\0"}).status_code == 404
