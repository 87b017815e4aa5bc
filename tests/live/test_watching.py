import gzip
import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders

from tests.clients import Event
from tests.pages import tags, text
from tournaments.live.queries.entry_schedules import SHARDS, shard_of

ASSET = re.compile(r'"(/static/[^"]+|\.{1,2}/[\w./-]+\.js)"')
LIVE = ["live/now/", "live/draw/", "live/standings/", "live/tv/", "live/entries/0/"]
PUBLIC = ["", "draw/", "standings/", "me/", "tv/", "embed/", "rules/", "print/", *LIVE]
PRINTS = [f"print/{what}/" for what in ("slips", "blank-slips", "seating", "draw", "standings")]
FORMATS = [
    "single_elimination",
    "double_elimination",
    "round_robin",
    "swiss",
    "rotating",
    "open_play",
]
MARKUP = "<marquee>\"'&amp; {{ 7 }} فريق 🃏"


def schedule(client, event, name):
    entry = event.ids[name]
    return client.get(f"/t/{event.id}/live/entries/{shard_of(entry)}/").json()[entry]


@pytest.mark.parametrize("kind", FORMATS)
def test_names_stay_text_and_secrets_stay_private_on_every_page(api, client, member, kind):
    entries = [{"name": f"{MARKUP}{seed}", "contact": "555-0100"} for seed in range(5)]
    event = Event(api, entries, kind, name=MARKUP, tables=1, sign_up=True)
    event.play_sitting()
    secrets = ["555-0100", "game_", api.list(f"{event.path}tables/")[0]["url"][-17:]]
    owner = member()

    for page in [*PUBLIC, *PRINTS]:
        response = client.get(f"/t/{event.id}/{page}")
        assert response.status_code == 200, page
        assert [each for each in secrets if each in response.content.decode()] == [], page
        assert "json" in response["Content-Type"] or "marquee" not in tags(response), page
    for page in ["desk/", "entries/", "history/", "tables/", "settings/", "print/cards/"]:
        response = owner.get(f"/t/{event.id}/{page}")
        assert "marquee" not in tags(response), page
        assert MARKUP in text(response), page


@pytest.mark.parametrize("page", LIVE)
def test_what_phones_poll_is_shared_and_needs_no_cookie(api, client, page):
    url = f"/t/{Event(api, 4).id}/{page}"

    response = client.get(url)

    assert response["Cache-Control"] == "public, max-age=0, s-maxage=1"
    assert ("Cookie" in response.get("Vary", ""), dict(response.cookies)) == (False, {})
    assert client.get(url, headers={"If-None-Match": response["ETag"]}).status_code == 304


def test_a_private_event_is_hidden_from_strangers_and_never_shared(api, client, member):
    event, owner = Event(api, 4, private=True), member()

    for page in [*PUBLIC, *PRINTS]:
        assert client.get(f"/t/{event.id}/{page}").status_code == 404, page
    for page in LIVE:
        response = owner.get(f"/t/{event.id}/{page}")
        assert (response.status_code, "public" in response.get("Cache-Control", "")) == (200, False)


def test_a_round_under_review_is_not_shown_to_players(api, client, member):
    event = Event(api, 4, {"format": "swiss", "review": True})

    assert "The draw appears here once it is made." in text(client.get(f"/t/{event.id}/draw/"))
    assert schedule(client, event, "T1")["headline"] == "Waiting for the next draw"
    assert "Round 1 is ready for your check" in text(member().get(f"/t/{event.id}/desk/"))


def test_my_page_follows_a_team_through_a_knockout(api, client):
    event = Event(api, 5, tables=1)
    assert [schedule(client, event, name)["headline"] for name in ("T1", "T2", "T4")] == [
        "Waiting for opponents",
        "Waiting for a table",
        "Table 1",
    ]

    event.beat("T5", "T4", (510, -20))

    assert schedule(client, event, "T4") == {
        "name": "T4",
        "headline": "Out, with thanks for playing",
        "table": None,
        "partner": "",
        "against": "",
        "round_name": "",
        "no_show_at": None,
        "call": "",
        "over": False,
        "standing": "5th of 5 · won 0, lost 1",
        "results": [["Quarter-final", "Lost to T5", "−20 to 510"]],
        "has_tally_card": False,
    }


def test_the_page_the_print_and_the_tv_rank_as_the_api_does(api, client):
    event = Event(api, 5, "round_robin")
    while event.status == "running":
        for number, match in enumerate(event.matches("playing")):
            event.beat(*event.sides(match)[:: 1 if match["number"] % 3 else -1], (500, 40 * number))
    ranked = [name for _, name in event.ranks()]

    for page in ("standings/", "print/standings/", "embed/"):
        assert re.findall(r"\b\d (T\d)", text(client.get(f"/t/{event.id}/{page}"))) == ranked
    assert re.findall(r"T\d", text(client.get(f"/t/{event.id}/live/tv/"))) == ranked[:3]
    assert re.findall(r"T\d", text(client.get(f"/t/{event.id}/live/tv/?slide=1"))) == ranked


def test_each_row_says_what_placed_it(api, client):
    event = Event(api, 4, {"format": "swiss", "rounds": 1})
    for match, margin in zip(event.matches(), (300, 100), strict=True):
        event.beat(*event.sides(match), (500, margin))

    page = text(client.get(f"/t/{event.id}/standings/"))

    assert page.count("On point difference.") == 4
    assert (
        "Ranked by wins, then opponents' wins, then fewer forfeits, then point difference, "
        "then points scored."
    ) in page


@pytest.mark.parametrize(
    "query", ["stage=9", "stage=x&page=-1", "round=%00&entry=%00", "slide=99999"]
)
def test_an_odd_query_never_breaks_a_page(api, client, query):
    event = Event(api, 4)

    statuses = {client.get(f"/t/{event.id}/{page}?{query}").status_code for page in PUBLIC}

    assert statuses == ({200, 404} if query == "stage=9" else {200})


def test_cards_and_rows_that_are_remembered_still_follow_every_change(api, client):
    event = Event(api, 2, "round_robin")
    game = event.matches()[0]["game"]

    def shown(view):
        return text(client.get(f"/t/{event.id}/live/{view}/"))

    assert "Match 1 T1 T2" in shown("now")
    assert "T1 0–0 0" in shown("standings")
    api.ok("PUT", f"games/{game}/hands/1/", {"bids": [5, 5], "tricks": [6, 7]})
    event.do("entries/{T1}/", {"name": "Aces"}, "PATCH")
    assert "Match 1 Aces 51 T2 52" in shown("now")
    event.beat("T1", "T2")
    assert "Aces 1–0 +200" in shown("standings")


def weight(content):
    return len(gzip.compress(content))


def with_assets(client, page):
    """The weight of the page, and of each style sheet, script and import, by address."""
    weights, wanted = {}, [page]
    while wanted:
        if (path := wanted.pop()) not in weights:
            static = path.startswith(settings.STATIC_URL)
            file = static and Path(finders.find(path.removeprefix(settings.STATIC_URL)))
            content = file.read_bytes() if file else client.get(path).content
            weights[path] = weight(content)
            wanted += [urljoin(path, each) for each in ASSET.findall(content.decode("latin-1"))]
    return weights


def test_pages_are_light_enough_for_a_halls_wifi(api, client):
    entries = [
        {"players": [f"Player {seed * 7919 % 1009}", f"Partner {seed}"]} for seed in range(256)
    ]
    event = Event(api, entries, "single_elimination")
    event.play_sitting()
    polled = [*LIVE, *(f"live/entries/{shard}/" for shard in range(SHARDS))]

    updates = {page: weight(client.get(f"/t/{event.id}/{page}").content) for page in polled}
    pad = f"/g/{event.matches('playing')[0]['game']}/"
    pages = [pad, *(f"/t/{event.id}/{page}" for page in ("", "draw/", "me/"))]
    loads = [with_assets(client, page) for page in pages]

    assert {page: size for page, size in updates.items() if size >= 10_000} == {}
    assert max(sum(load.values()) for load in loads) < 100_000
    # Or a change in how assets are named could leave them all unweighed.
    assert all({".css", ".js"} <= {Path(path).suffix for path in load} for load in loads)
    assert any("/rulebook/rules/" in path for path in loads[0])
