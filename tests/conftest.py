import gc
import json
from copy import copy
from datetime import timedelta

import ifaddr
import pytest
from django.core.cache import cache
from django.core.mail.utils import DNS_NAME
from django.dispatch import receiver
from django.test import Client
from django.utils import timezone
from playwright.sync_api import sync_playwright

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services import clubs
from scorekeeper.clubs.services.clubs import create_club, create_token
from scorekeeper.models import Invitation, Membership, Role, User, Webhook
from scorekeeper.organizers.services import confirming, members
from scorekeeper.sentences import sentence
from scorekeeper.server import address
from scorekeeper.server.process import COLLECT_AFTER
from scorekeeper.signals import events_logged
from scorekeeper.webhooks.services import webhooks
from tests.chromium import launch
from tests.clients import Api, Event
from tests.computer.laptop import Laptop
from tests.flyer.steps import encoded, upload
from tests.games.tables import Table
from tests.players.nights import night, play
from tests.servers import Postgres, Redis
from tests.sign_up.mail_server import MailServer
from tournaments.models import Tournament

# Not localhost, which browsers treat as secure: a hall's phones reach a laptop over plain HTTP.
HALL_HOST = "hall.test"
OPEN_TO_ALL = {"sign_up": True, "public_sign_up": True, "starts_at": "2030-07-02T19:00:00Z"}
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


def pytest_ignore_collect(collection_path, config):
    """The quick run would import every journey only to leave it out."""
    return (collection_path.name == "journeys" and config.option.markexpr == "not slow") or None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & {
            *item.fixturenames
        }:
            item.add_marker("database")
        if item.path.parent.name == "journeys":
            item.add_marker("slow")
    # The builds take minutes, and one that began late would leave the other worker idle.
    items.sort(key=lambda item: item.path.parent.name != "packaging")


def pytest_sessionstart():
    """Importing the tests makes many objects, and little garbage."""
    gc.set_threshold(500_000)


def pytest_collection_finish():
    """As the server does: or each garbage collection would walk through Django and every test."""
    gc.freeze()
    gc.set_threshold(*COLLECT_AFTER)


@receiver(events_logged)
def _word_every_event(events, **_):
    """Whatever a test writes must have a sentence, and the same one once it is stored."""
    for event in events:
        stored = copy(event)
        for field in ("names", "facts", "before", "after"):
            setattr(stored, field, json.loads(json.dumps(getattr(event, field), sort_keys=True)))
        assert sentence(stored) == sentence(event)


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
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def smtp(settings, monkeypatch):
    server = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.SENDS_EMAIL, settings.EMAIL_HOST, settings.EMAIL_PORT = True, "127.0.0.1", server.port
    # Otherwise Django asks a name server what this machine is called.
    monkeypatch.setitem(vars(DNS_NAME), "_fqdn", "localhost")
    server.start()
    yield server
    server.stop()


@pytest.fixture
def laptop(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    laptop = Laptop()
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: laptop.adapters)
    monkeypatch.setattr(address, "_serving", None)
    monkeypatch.setattr(address, "ADAPTER_SECONDS", 1e-9)
    laptop.joins("192.168.1.20")
    laptop.starts()
    return laptop


@pytest.fixture
def reader(club):
    return Api(create_token(SYSTEM, club, "Website", can_write=False))


@pytest.fixture
def rival(db):
    return Api(create_token(SYSTEM, create_club(SYSTEM, "Rivals"), "Theirs", can_write=True))


@pytest.fixture
def table(api):
    return Table.started(api)


@pytest.fixture
def small_season(api):
    """Three nights of one game each, between four players who change partners."""
    first = night(api, "Ann & Bo", "Cy & Di")
    play(
        first,
        "Ann & Bo",
        "Cy & Di",
        ([[4, 3], [3, 3]], [[4, 4], [2, 3]]),  # 71 to −60
        ([["nil", 5], [4, 2]], [[0, 6], [4, 3]]),  # 222 to 1
    )
    second = night(api, "Ann & Cy", "Bo & Di")
    play(
        second,
        "Ann & Cy",
        "Bo & Di",
        ([["nil", 4], [4, 4]], [[1, 4], [5, 3]]),  # −59 to 80
        ([["blind_nil", 3], [5, 4]], [[0, 5], [4, 4]]),  # 173 to −10
    )
    third = night(api, "Ann & Bo", "Cy & Di")
    play(third, "Ann & Bo", "Cy & Di", ([7, 5], [6, 7]), ([4, 6], [4, 9]))  # −30 to 115
    return first, second, third


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock. `wait(minutes)` moves it on, and gives the new time."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def move_on(minutes):
        now[0] += timedelta(minutes=minutes)
        return now[0]

    return move_on


@pytest.fixture
def callers(club, member, ids):
    other = clubs.create_club(SYSTEM, "Other Club")
    table = Client()
    table.get(f"/table/{ids['code']}/")

    def token(of, can_write):
        secret = clubs.create_token(SYSTEM, of, "Token", can_write)
        return Client(headers={"Authorization": f"Bearer {secret}"})

    return {
        "stranger": Client(),
        "table": table,
        "other club's owner": member(Role.OWNER, of=other),
        **{role.name.lower(): member(role) for role in (Role.SCORER, Role.DIRECTOR, Role.OWNER)},
        "token-ro": token(club, False),
        "token-rw": token(club, True),
        "other club's token": token(other, True),
    }


@pytest.fixture
def ids(club, api, member, settings):
    settings.OPEN_SIGN_UP = True
    entries = [{"players": [f"Ann {seed}", f"Bo {seed}"]} for seed in range(4)]
    event, draft = Event(api, entries, "swiss"), Event(api, 4, start=False, **OPEN_TO_ALL)
    upload(draft, encoded())
    high_game = [{"amount": 500, "for": "high_game"}]
    draft.do("", {"prizes": high_game, "pots": high_game}, "PATCH")
    match, entry = event.matches()[0], api.list(f"{event.path}entries/")[0]
    # No worker runs here, so nothing is ever sent to it.
    webhook = Webhook.objects.create(club=club, url="http://127.0.0.1:9/", event_types=[])
    member(Role.SCORER)
    away = api.get(f"{event.path}entries/{match['sides'][1][0]}/")
    stand_in = {"entry": away["id"], "out": away["players"][0], "in": "Gus"}
    return {
        "club": club.pk,
        "event": event.id,
        "draft": draft.id,
        "sign_up": Tournament.objects.get(pk=draft.id).sign_up_key,
        "entry": entry["id"],
        "link": draft.do("entries/{T1}/link/", {})["url"].split("/")[-2],
        "entered": draft.ids["T1"],
        "player": entry["player_ids"][0],
        "match": match["id"],
        "stand_in": api.post(f"matches/{match['id']}/stand-ins/", stand_in)["id"],
        "game": match["game"],
        "call": api.post(f"games/{match['game']}/calls/", {})["id"],
        "code": api.list(f"{event.path}tables/")[0]["url"].split("/")[-2],
        "season": api.post("seasons/", {"name": "Spring"})["id"],
        "room": api.post("rooms/", {"name": "Hall", "tables": 2})["id"],
        "recipe": api.post("recipes/", {"name": "Ours", "tournament": draft.id})["id"],
        "qualifier": draft.do("qualifiers/", {"tournament": event.id, "top": 2})["id"],
        "rule_set": clubs.save_rule_set(SYSTEM, club, "Ours", {}).pk,
        "secret": members.invite(SYSTEM, club, Role.SCORER).split("/")[-2],
        "invitation": Invitation.objects.get().pk,
        "membership": Membership.objects.get().pk,
        "webhook": webhook.pk,
        "delivery": webhooks.send_test(SYSTEM, club, webhook.pk).pk,
        "welcome": confirming.sign_up_link("new@example.org", None).split("/")[-2],
        "uidb64": "abc",
        "token": "abc",
    }
