import pytest
from django.core.cache import cache
from django.test import Client
from playwright.sync_api import sync_playwright

from scorekeeper.access import SYSTEM
from scorekeeper.models import Membership, Role, User
from scorekeeper.services.clubs import create_club, create_token
from tests.clients import Api
from tests.servers import Postgres, Redis, program

# Not localhost, which browsers treat as secure: a hall's phones reach a laptop over plain HTTP.
HALL_HOST = "hall.test"
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--host-resolver-rules=MAP {HALL_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & {
            *item.fixturenames
        }:
            item.add_marker("database")


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture
def club(db):
    return create_club(SYSTEM, "Test Club")


@pytest.fixture
def api(club):
    """Acts for `club`, with a read-write token."""
    return Api(create_token(SYSTEM, club, "Tests", can_write=True))


@pytest.fixture
def stranger(db):
    return Api()


@pytest.fixture
def member(club):
    """`member(role)` gives a signed-in browser."""

    def signed_in(role=Role.OWNER, of=club):
        number = User.objects.count()
        user = User.objects.create(name=f"{role.label} {number}", email=f"user{number}@example.org")
        Membership.objects.create(club=of, user=user, role=role)
        client = Client()
        client.force_login(user)
        return client

    return signed_in


# For one module at a time: while Playwright runs, Django takes the thread for an async one.
@pytest.fixture(scope="module")
def browser():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server
