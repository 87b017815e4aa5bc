import pytest

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import create_club, create_token
from scorekeeper.models import Delivery
from scorekeeper.models.webhooks import EVENT_TYPES
from tests.clients import Api
from tests.games.tables import faults, refusal

URL = "https://hook.test/spades"


def test_the_secret_is_shown_once(api):
    response = api.send("POST", "webhooks/", {"url": URL})
    made = response.json()
    assert (response.status_code, response["Location"]) == (201, f"/api/v1/webhooks/{made['id']}/")
    assert (made.pop("secret")[:6], made["event_types"]) == ("whsec_", list(EVENT_TYPES))
    assert api.list("webhooks/") == [api.get(f"webhooks/{made['id']}/")] == [made]


def test_change_switch_off_and_delete(api, hook):
    hook.test()
    change = {"url": URL, "event_types": ["match.called"], "enabled": False}
    changed = api.ok("PATCH", hook.path, change)
    assert {name: changed[name] for name in change} == change
    assert changed["disabled_because"] == "API token “Tests” switched it off."
    assert api.list(f"{hook.path}deliveries/?status=pending") == []
    assert refusal(api.send("POST", f"{hook.path}test/")) == (409, "conflict")
    assert [api.send("DELETE", hook.path).status_code for _ in range(2)] == [204, 404]
    assert Delivery.objects.count() == 0


@pytest.mark.parametrize(
    "url",
    [
        "hook.test",
        "ftp://hook.test/",
        "https:///path",
        "https://hook.test:99999/",
        "https://hook.test:0/",
        "https://[hook.test/",
        "https://me:secret@hook.test/",
        "https://hook.test/a b",
        "https://hook.test/a\r\nb",
        "https://hook.test/é",
    ],
)
def test_a_bad_address(api, url):
    assert list(faults(api.send("POST", "webhooks/", {"url": url}))) == ["#/url"]


@pytest.mark.parametrize(("types", "pointer"), [([], "#/event_types"), (["x"], "#/event_types/0")])
def test_bad_event_types(api, types, pointer):
    assert list(faults(api.send("POST", "webhooks/", {"url": URL, "event_types": types}))) == [
        pointer
    ]


def test_a_club_has_at_most_ten(api):
    statuses = [api.send("POST", "webhooks/", {"url": URL}).status_code for _ in range(11)]
    assert statuses == [201] * 10 + [409]


def test_only_the_clubs_read_write_token_reaches_one(club, hook):
    delivery = f"deliveries/{hook.test()['id']}/"
    reader = Api(create_token(SYSTEM, club, "Website", can_write=False))
    rival = Api(create_token(SYSTEM, create_club(SYSTEM, "Rivals"), "Theirs", can_write=True))
    routes = [("GET", path) for path in ("", "deliveries/", delivery)]
    routes += [("POST", path) for path in ("secret/", "test/", f"{delivery}resend/")]
    for method, path in [*routes, ("PATCH", ""), ("DELETE", "")]:
        answers = (each.send(method, hook.path + path, {}) for each in (reader, rival))
        assert [answer.status_code for answer in answers] == [403, 404]
    assert reader.send("POST", "webhooks/", {"url": URL}).status_code == 403
