"""A format is one module, and one line in the registry."""

import pytest

from scorekeeper.web.api.parsing import kept_serializer
from tests.clients import Event
from tests.pages import fields, submit, text
from tests.set_up.ladder import Ladder
from tournaments.engine.formats.registry import FORMATS
from tournaments.models import Stage


@pytest.fixture(autouse=True)
def _the_line(monkeypatch):
    monkeypatch.setitem(FORMATS, Ladder.name, Ladder)
    # A real format is listed before any request is read.
    kept_serializer.cache_clear()
    yield
    kept_serializer.cache_clear()


def test_it_is_offered_where_it_says_that_it_suits(api, club, member):
    def offered(count):
        return [offer["title"] for offer in api.post("advice/", {"entries": count})["offers"]]

    owner, page = member(), f"/c/{club.pk}/new/"

    assert offered(4) == [
        "Knockout",
        "Double elimination",
        "Round robin",
        "A ladder of 4",
        "Open play",
    ]
    assert "A ladder of 6" not in offered(6)
    shown = text(submit(owner, page, count=4))
    assert "A ladder of 4 Win, and climb a rung. 1 to 3 games each" in shown
    submit(owner, page, name="Night", count=4, offer="A ladder of 4")
    assert Stage.objects.get().kind == Ladder()


def test_its_options_are_the_same_on_the_page_and_in_the_api(api, club, member):
    owner = member()
    submit(owner, f"/c/{club.pk}/settings/", time_zone="America/Chicago")
    options = {
        "first": "top",
        "supper_at": "2030-07-03T00:00:00Z",
        "head_start": [50, 0],
        "sweets": {"win": 2, "loss": 0},
    }
    typed = {
        "ladder_first": "top",
        "ladder_supper_at": "2030-07-02T19:00",
        "ladder_head_start_0": "50",
        "ladder_sweets_win": "2",
    }
    sent = Event(api, 4, {"format": "ladder", **options, "sweets": {"win": 2}}, start=False)
    filled_in = Event(api, 4, start=False)

    submit(owner, f"/t/{filled_in.id}/stages/1/", format="ladder", **typed)

    for event in (sent, filled_in):
        assert api.get(event.path)["stages"][0].items() >= options.items()
        assert fields(owner.get(f"/t/{event.id}/stages/1/")).items() >= typed.items()


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ({"first": "middle"}, "Must be one of bottom, top"),
        ({"supper_at": "soon"}, "Datetime has wrong format"),
        ({"head_start": [50]}, "at least 2 elements"),
        ({"head_start": [50, 501]}, "Points against must be from 0 to 500."),
        ({"sweets": {"wins": 1}}, "Did you mean 'win'?"),
        ({"sweets": {"win": 10}}, "For a win must be from 0 to 9."),
    ],
)
def test_a_wrong_option_is_refused_with_the_cause(api, option, cause):
    body = {"name": "Night", "stages": [{"format": "ladder", **option}]}

    response = api.send("POST", "tournaments/", body)

    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_it_says_which_options_may_change_in_play(api):
    event = Event(api, 4, "ladder")

    assert event.attempt("stages/1/", {"first": "top"}, "PATCH").status_code == 409
    assert (
        event.attempt("stages/1/", {"supper_at": "2030-07-02T19:00Z"}, "PATCH").status_code == 200
    )


def test_it_is_played_shown_printed_and_exported(api, client, member):
    event = Event(api, 4, {"format": "ladder", "final_rules": {"target": 300}})
    game = event.match("T3", "T4")["game"]

    submit(member(), f"/g/{game}/result/", score_0=200, score_1=500, confirmed="")
    event.settle()

    assert event.pairings() == ["T2 v T4"]
    slides = " ".join(text(client.get(f"/t/{event.id}/live/tv/?slide={n}")) for n in range(4))
    for shown in (
        slides,
        *(text(client.get(f"/t/{event.id}/{p}")) for p in ("draw/", "print/draw/")),
    ):
        assert "The climb Rung 1" in shown
    event.play_out()
    targets = [api.get(f"games/{m['game']}/")["rules"]["target"] for m in event.matches()]
    assert targets == [500, 500, 300]
    assert [match["section"] for match in event.matches()] == ["rungs"] * 3
    assert event.ranks() == [(1, "T1"), (2, "T2"), (3, "T4"), (4, "T3")]
    exported = api.get(f"{event.path}export/matches.json")
    assert [(row["round"], row["winner"]) for row in exported] == [
        ("Rung 1", "T4"),
        ("Rung 2", "T2"),
        ("Top rung", "T1"),
    ]
