"""Totals, a losers' bracket's rules, consolations and flights, from set-up to the screens."""

from datetime import datetime, timedelta

import pytest

from tests.clients import Event
from tests.live.test_watching import schedule
from tests.pages import alerts, fields, submit, text
from tests.running.steps import history, refusal

KNOCKOUT, DOUBLE = {"format": "single_elimination"}, {"format": "double_elimination"}


def shown(client, event, page):
    return text(client.get(f"/t/{event.id}/{page}"))


def tv(client, event):
    return " ".join(shown(client, event, f"live/tv/?slide={number}") for number in range(8))


def rule(event, match, name):
    return event.api.get(f"games/{match['game']}/")["rules"][name]


@pytest.mark.parametrize(
    ("typed", "stage"),
    [
        ({"best_of": "total 3"}, {"aggregate": 3, "best_of": 1}),
        (
            {"single_elimination_consolation": "on", "single_elimination_flights": "2"},
            {"consolation": True, "flights": 2, "aggregate": None},
        ),
        (
            {
                **DOUBLE,
                "double_elimination_buy_back": "on",
                "double_elimination_buy_back_until": "2",
                "losers_blind_nil": "200",
            },
            {"buy_back": True, "buy_back_until": 2, "losers_rules": {"blind_nil": 200}},
        ),
    ],
)
def test_each_is_set_on_the_stages_page_and_copied(api, member, typed, stage):
    event, owner = Event(api, 4, start=False), member()

    submit(owner, f"/t/{event.id}/stages/1/", **typed)

    assert fields(owner.get(f"/t/{event.id}/stages/1/")).items() >= typed.items()
    assert api.post(f"{event.path}copy/")["stages"][0].items() >= stage.items()


def test_a_stage_whose_rules_are_a_presets_name_opens_and_keeps_them(api, member):
    event = Event(api, 4, {**DOUBLE, "rules": "tournament"}, start=False)

    submit(member(), f"/t/{event.id}/stages/1/", target=300)

    assert api.get(event.path)["stages"][0]["rules"] == {"preset": "tournament", "target": 300}


def test_a_senseless_combination_is_refused_with_the_reason(api, member):
    event = Event(api, 4, DOUBLE, start=False)

    response = submit(member(), f"/t/{event.id}/stages/1/", double_elimination_buy_back_until=1)

    assert alerts(response) == ["A last round for buy-backs needs buy-backs."]
    two_player = event.attempt("stages/1/", {"losers_rules": "two_player"}, "PATCH")
    assert "is played by as many players as the winners’." in refusal(two_player)[1]


def test_a_total_is_won_on_points_by_the_side_that_lost_more_games(api, client):
    event = Event(api, 2, {**KNOCKOUT, "aggregate": 3})

    event.beat("T1", "T2", (500, 490))
    event.beat("T1", "T2", (500, 490))
    assert "total of 3 games, in game 3 T1 1000 T2 980" in shown(client, event, "")
    assert "total of 3 games, a slip a game" in shown(client, event, "print/slips/")
    event.beat("T2", "T1", (500, 100))

    (match,) = event.matches()
    assert (match["aggregate"], match["scores"], match["winner"]) == (3, [1100, 1480], 1)
    assert api.get(f"games/{match['game']}/")["title"] == "Table 1 · Final · Game 3"
    assert schedule(client, event, "T2")["results"] == [["Final", "Beat T1", "1480 to 1100"]]
    assert "the larger sum of points wins" in shown(client, event, "rules/")


def test_the_losers_bracket_alone_has_its_rules(api, client):
    stage = {**DOUBLE, "losers_rules": {"blind_nil": 200}, "final_rules": {"target": 500}}
    event = Event(api, 4, stage, rules={"blind_nil": None, "target": 300})

    event.play_out()

    assert {
        (match["section"], rule(event, match, "blind_nil"), rule(event, match, "target"))
        for match in event.matches("finished")
    } == {("winners", None, 300), ("losers", 200, 300), ("final", None, 500)}
    usual, losers = (api.get(f"{event.path}rule-sheet/{query}") for query in ("", "?losers=true"))
    assert usual != losers
    assert "In the losers’ bracket" in shown(client, event, "rules/")


def test_shorter_games_in_the_losers_bracket_bring_the_forecast_forward(api, member, wait):
    event = Event(api, 4, DOUBLE, tables=1)

    def finish():
        return datetime.fromisoformat(api.get(f"{event.path}desk/")["forecast"]["finish"])

    before = finish()
    event.do("stages/1/", {"losers_rules": {"target": 200}}, "PATCH")

    assert before - finish() == timedelta(minutes=2 * 30)
    assert "In the losers’ bracket · " in shown(member(), event, "history/")


def test_a_consolation_is_shown_with_its_champion(api, client):
    event = Event(api, 5, {**KNOCKOUT, "consolation": True})
    assert "Loser of match 2, if it is their first" in shown(client, event, "print/draw/")
    event.play_sitting()
    event.play_sitting()

    assert schedule(client, event, "T5")["round_name"] == "Consolation final"
    assert "T5 In the consolation." in shown(client, event, "standings/")
    assert "Consolation Consolation semi-final" in tv(client, event)
    event.play_out()

    assert event.ranks() == [(1, "T1"), (2, "T2"), (3, "T3"), (3, "T4"), (5, "T5")]
    assert event.match("T3", "T5")["section"] == "consolation"
    assert schedule(client, event, "T3")["headline"] == "First place: Consolation"
    assert "3rd T4 Consolation: T3" in tv(client, event)
    assert "T3 First place: Consolation. 1–1 Lost the semi-final" in shown(
        client, event, "standings/"
    )


def test_the_export_names_who_won_a_flight_or_a_consolation(api):
    event = Event(api, 8, {**KNOCKOUT, "flights": 2, "consolation": True})
    event.play_out()

    rows = api.get(f"{event.path}export/standings.json")

    assert {row["name"]: row["first_in"] for row in rows if row["first_in"]} == {
        "T3": "Flight A consolation",
        "T5": "Flight B",
        "T7": "Flight B consolation",
    }


def test_flights_are_named_drawn_and_ranked_apart(api, client):
    event = Event(api, 9, {**KNOCKOUT, "flights": 2, "final_rules": {"target": 300}})
    assert "Flight B Semi-final" in tv(client, event)
    event.play_out()

    finals = [match for match in event.matches("finished") if rule(event, match, "target") == 300]
    assert [(m["group"], m["round_name"], m["names"]) for m in finals] == [
        (2, "Final", ["T6", "T7"]),
        (1, "Final", ["T1", "T2"]),
    ]
    assert "Flight A · Final Flight B · Semi-final" in shown(client, event, "draw/")
    assert "Flight B · Final Match 6 · Flight B T6" in shown(client, event, "draw/?round=main-2-2")
    assert "Flight B: T6" in shown(client, event, "")
    assert schedule(client, event, "T7")["standing"] == "2nd in Flight B · won 1, lost 1"
    assert api.get(f"{event.path}export/rounds.json")[5] == {
        "rank": 1,
        "name": "T6",
        "group": "Flight B",
        "Quarter-final": None,
        "Semi-final": "Won 500 to 300",
        "Final": "Won 500 to 300",
    }


def test_a_season_ranks_a_flight_above_the_next(api):
    event = Event(api, 4, {**KNOCKOUT, "flights": 2})
    event.play_out()

    season = api.post("seasons/", {"name": "Spring", "tournaments": [event.id]})

    table = api.list(f"seasons/{season['id']}/standings/")
    assert [(row["rank"], row["name"]) for row in table] == [(n, f"T{n}") for n in (1, 2, 3, 4)]


def test_a_late_entry_is_told_its_flight(api):
    event = Event(api, 6, {**KNOCKOUT, "flights": 2})

    event.add({"name": "Late"})

    assert history(event, "entry.grouped")[0]["summary"] == "Late joins Flight B"
