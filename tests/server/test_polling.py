"""What a table's phone asks every few seconds, which the front answers by itself."""

import pytest

from tests.clients import Event, LiveApi
from tests.servers import Installation

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("data"))
    with installation.site() as site:
        yield LiveApi(site.url, installation.create_club()[1])


def poller(event):
    game = event.matches()[0]["game"]
    held = {"If-None-Match": event.api.etag(game)}
    return lambda token=None: LiveApi(event.api.url, token).send(
        "GET", f"games/{game}/", None, held
    )


def test_an_unchanged_game_is_not_sent_again(api):
    answer = poller(Event(api, 2))()

    assert (answer.status_code, answer.headers["ETag"]) == (304, '"1"')
    assert answer.headers["Cache-Control"] == "private, no-cache, no-transform"
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    whole = LiveApi(api.url).send("GET", answer.url.partition("/api/v1/")[2])
    assert answer.headers["Vary"] == whole.headers["Vary"]


def test_a_changed_game_is_sent_whole_at_once(api):
    event = Event(api, 2)
    poll = poller(event)
    assert poll().status_code == 304

    event.beat("T1", "T2")

    assert poll().json()["scores"] == [500, 300]


def test_the_short_cut_is_not_for_private_games_or_revoked_tokens(api):
    assert poller(Event(api, 2, private=True))().status_code == 404
    assert poller(Event(api, 2))("revoked").status_code == 401
