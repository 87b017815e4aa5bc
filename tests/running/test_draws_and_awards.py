"""Drawn games, match points, and scores for byes and forfeits, from set-up to the screens."""

import pytest

from scorekeeper.models import Game
from tests.clients import Event
from tests.live.test_watching import schedule
from tests.money.steps import payouts
from tests.pages import alerts, fields, submit, text
from tests.running.steps import history, row
from tests.running.test_more_ways_to_play import shown, tv

DRAWS = {"level_game": "draw"}
SWISS = {"format": "swiss"}


@pytest.fixture
def drawn(api):
    """T1 and T4 have drawn at nothing each, and T2 has beaten T3."""
    event = Event(api, 4, "round_robin", rules=DRAWS)
    event.beat("T1", "T4", (0, 0))
    event.beat("T2", "T3")
    return event


def test_a_draw_is_a_result_of_its_own_in_the_api_and_the_exports(api, drawn):
    match = drawn.match("T1", "T4")
    assert [match[name] for name in ("status", "winner", "drawn", "scores")] == [
        "finished",
        None,
        True,
        [0, 0],
    ]
    assert [each["drawn"] for each in drawn.matches()] == [True] + [False] * 5
    assert row(drawn, "T1", "played", "wins", "draws", "losses", "match_points") == (
        1,
        0,
        1,
        0,
        None,
    )
    assert row(drawn, "T2", "why") == ("Above T1 on wins (1 to 0.5).",)
    first = history(drawn, "match.finished")[0]
    assert (first["summary"], first["after"]["drawn"]) == ("Match 1 (T1 v T4) is a draw", True)
    assert [each["draws"] for each in api.get(f"{drawn.path}export/standings.json")] == [0, 1, 1, 0]
    assert api.get(f"{drawn.path}export/matches.json")[0]["drawn"] is True
    assert api.get(f"{drawn.path}export/rounds.json")[1]["Round 1"] == "Drew 0 to 0"


def test_every_screen_says_that_it_was_a_draw(client, drawn):
    for page in (
        shown(client, drawn, "standings/"),
        shown(client, drawn, "print/standings/"),
        tv(client, drawn),
    ):
        assert "W–L Drawn" in page
        assert "each of which ranks as half a win" in page
    assert "Match 1 · a draw T1 0 T4 0" in shown(client, drawn, "")
    assert "D 0: 0" in shown(client, drawn, "draw/")
    mine = schedule(client, drawn, "T4")
    assert mine["standing"] == "3rd of 4 · won 0, lost 0, drew 1"
    assert mine["results"] == [["Round 1", "Drew with T1", "0 to 0"]]


def test_a_drawn_game_is_not_taken_for_one_in_play(drawn):
    drawn.do("pause/")
    drawn.do("", {"results_by": "confirmed"}, "PATCH")

    game = Game.objects.get(pk=drawn.match("T1", "T4")["game"])
    assert (game.clock_paused_at, game.needs_confirmation) == (None, False)


def test_a_draw_can_be_corrected_to_a_win_and_back(drawn):
    drawn.beat("T4", "T1", correcting=True)
    assert row(drawn, "T4", "wins", "draws") == (1, 0)

    drawn.beat("T4", "T1", (300, 300), correcting=True)

    assert row(drawn, "T4", "wins", "draws", "points_for") == (0, 1, 300)
    assert [each["after"]["drawn"] for each in history(drawn, "match.finished")][2:] == [
        False,
        True,
    ]


def test_a_drawn_game_counts_for_a_side_prize(api):
    event = Event(api, 2, "round_robin", rules=DRAWS, prizes=[{"amount": 1000, "for": "high_game"}])

    event.beat("T1", "T2", (510, 510))

    assert payouts(event) == {"T1": 500, "T2": 500}


def test_a_play_off_is_told_on_its_page_how_to_settle_a_level_game(api, member):
    event, owner = Event(api, 8, "progressive", rules=DRAWS, start=False), member()
    page = f"/t/{event.id}/stages/2/"

    assert "Every game of a knockout needs a winner" in text(submit(owner, page))
    submit(owner, page, level_game="extra_hand")

    assert api.get(event.path)["stages"][1]["rules"] == {"level_game": "extra_hand"}
    assert "level_game" not in fields(owner.get(f"/t/{Event(api, 2).id}/stages/1/"))


def test_awards_are_set_on_the_page_and_explained_everywhere(api, client, member):
    event, owner = Event(api, 5, SWISS, start=False), member()
    typed = {
        "swiss_match_points_win": "3",
        "swiss_match_points_loss": "1",
        "swiss_bye_score_winners_average": "on",
        "swiss_forfeit_score_0": "350",
    }

    submit(owner, f"/t/{event.id}/stages/1/", **typed)
    event.do("start/")
    event.do("entries/{T4}/withdraw/")
    event.beat("T1", "T3", (510, 200))

    assert fields(owner.get(f"/t/{event.id}/stages/1/")).items() >= typed.items()
    (stage,) = api.get(event.path)["stages"]
    assert stage["match_points"] == {"win": 3, "draw": 0, "loss": 1, "game": 0}
    assert (stage["bye_score"], stage["forfeit_score"]) == ("winners_average", [350, 0])
    assert stage["tie_breaks"][:2] == ["match_points", "wins"]
    assert row(event, "T5", "match_points", "points_for", "points_against") == (3, 510, 200)
    table = shown(client, event, "standings/?scores=1")
    for words in ("Ranked by match points", "Bye, 510 to 200", "Won by forfeit, 350 to 0"):
        assert words in table
    assert (
        "Match points: 3 for a win and 1 for a loss. A bye scores the average of that round’s "
        "winners. A forfeit scores 350 to 0."
    ) in shown(client, event, "rules/")
    assert "was not set, now draw 0, game 0, loss 1, win 3" in shown(owner, event, "history/")
    assert api.get(f"{event.path}export/standings.json")[0]["match_points"] == 3


def test_a_byes_score_is_a_pair_or_the_average_and_not_both(api, member):
    event = Event(api, 5, SWISS, start=False)
    typed = {"swiss_bye_score_0": "350", "swiss_bye_score_winners_average": "on"}

    refused = submit(member(), f"/t/{event.id}/stages/1/", **typed)

    assert alerts(refused) == ["A bye’s score: type the points or tick the box, not both."]


@pytest.mark.parametrize(
    ("stage", "cause"),
    [
        ({**SWISS, "match_points": {"win": 1, "loss": 2}}, "cannot earn more than a win"),
        ({**SWISS, "match_points": {"win": 0}}, "would rank nobody"),
        ({**SWISS, "match_points": {}}, "would rank nobody"),
        ({**SWISS, "match_points": {"win": 5000}}, "must be from 0 to 1000"),
        ({**SWISS, "match_points": {"won": 2}}, "Did you mean 'win'?"),
        ({**SWISS, "tie_breaks": ["match_points"]}, "no match points to rank by"),
        ({**SWISS, "bye_score": "average"}, "Must be one of winners_average"),
        ({**SWISS, "bye_score": [350]}, "at least 2"),
        ({**SWISS, "forfeit_score": [0, 350]}, "cannot score more than the winners"),
        ({"format": "open_play", "bye_score": [350, 0]}, "no byes to score"),
        ({"format": "single_elimination", "match_points": {"win": 2}}, "no such option"),
        ({"format": "progressive", "best_of": 3}, "always one game"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(api, stage, cause):
    refused = api.send("POST", "tournaments/", {"name": "Night", "stages": [stage]})

    assert refused.status_code == 400
    assert cause in refused.json()["detail"]
