"""Guessing passwords is limited, and organizers still get in."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db.models import F
from django.test import Client

from scorekeeper.models import FailedSignIn, User
from scorekeeper.organizers.tasks import forget_old_sign_ins
from tests.pages import alerts

PASSWORD = "thirteen tricks"
WRONG = "That email and password do not match an account."
LIMITED = "Too many attempts to sign in. Try again in 5 minutes."


def account(name):
    user = User(name=name, email=f"{name}@example.org")
    user.set_password(PASSWORD)
    user.save()


def sign_in(name, password=PASSWORD, browser=None):
    form = {"username": f"{name}@example.org", "password": password}
    response = (browser or Client()).post("/sign-in/", form)
    return "in" if response.status_code == 302 else alerts(response)[0]


@pytest.fixture(autouse=True)
def _ann(db):
    account("ann")


def test_the_limit_holds_in_another_process_and_then_lapses():
    assert [sign_in("ann", "guess") for _ in range(11)] == [WRONG] * 10 + [LIMITED]
    # All that one process knows and another does not.
    cache.clear()
    assert sign_in("ann") == LIMITED

    FailedSignIn.objects.update(created_at=F("created_at") - timedelta(minutes=5))
    forget_old_sign_ins()

    assert (FailedSignIn.objects.count(), sign_in("ann")) == (0, "in")


def test_an_empty_password_forgives_nothing():
    for _ in range(10):
        sign_in("ann", "guess")
        sign_in("ann", "")

    assert sign_in("ann") == LIMITED


def test_one_address_is_limited_across_accounts_even_if_it_has_one_of_its_own():
    for number in range(30):
        assert (sign_in("ann"), sign_in(f"other{number}", "guess")) == ("in", WRONG)

    assert sign_in("another", "guess") == LIMITED
    assert sign_in("ann", browser=Client(REMOTE_ADDR="192.0.2.7")) == "in"


def test_a_hall_of_organizers_who_each_mistype_gets_in():
    for number in range(40):
        account(name := f"organizer{number}")
        assert (sign_in(name, "typo"), sign_in(name)) == (WRONG, "in")


def test_a_stranger_in_the_hall_cannot_shut_out_a_browser_that_has_signed_in_before():
    account("bo")
    laptop, bos = Client(), Client()
    for name, browser in (("ann", laptop), ("bo", bos)):
        sign_in(name, browser=browser)
        browser.post("/sign-out/")
    for number in range(30):
        sign_in("ann" if number < 10 else f"other{number}", "guess")

    assert (sign_in("ann", browser=bos), sign_in("ANN", browser=laptop)) == (LIMITED, "in")
    assert [sign_in("ann", "guess", laptop) for _ in range(11)][-2:] == [WRONG, LIMITED]


def test_what_was_typed_is_not_stored():
    sign_in("ann", "guess")

    stored = str(FailedSignIn.objects.values().get())
    assert [each for each in ("ann@", "guess", "127.0.0.1") if each in stored] == []
