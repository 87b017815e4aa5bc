import pytest
from django.utils import timezone

from rules.options import OPTIONS, parse_rules
from scorekeeper import models
from scorekeeper.games.queries.change_words import rule_changes
from scorekeeper.games.queries.entry_words import entry_in_words
from scorekeeper.games.services.games import build_game
from scorekeeper.history.queries import history_rows
from tests.clients import Event
from tests.games.tables import HAND, SIDES, Table
from tests.pages import text
from tests.rulebook.test_sheet import values_of
from tournaments.desk.forms import setting_labels


def latest():
    (row,) = history_rows(models.Event.objects.order_by("-pk")[:1], setting_labels())
    return [row.heading, *row.lines]


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        (
            {"rules": {"nil": None, "set_score": "zero", "boston_wins": True}},
            [
                "Rules changed",
                "A missed bid: was “Loses 10 for each trick bid”, now “Scores nothing”",
                "A Boston wins the game: was no, now yes",
                "Nil is worth: was 100, now “No nil”",
            ],
        ),
        (
            {"sides": [{"name": "Us"}, {"name": "Kings", "players": ["", "Di"]}]},
            [
                "Names or dealer changed",
                "Team 1: was “Aces”, now “Us”",
                "Playing for “Us”: was “Ann” + “Bo”, now not named",
                "Playing for “Kings”: was “Cy” + “Di”, now unnamed + “Di”",
            ],
        ),
        (
            {"first_dealer": 3},
            ["Names or dealer changed", "Who dealt first: was Ann (seat 1), now Di (seat 4)"],
        ),
    ],
)
def test_a_games_change_names_only_what_differs(api, change, lines):
    Table.started(api).send("PATCH", "", change)

    assert latest() == lines


@pytest.mark.parametrize("name", OPTIONS)
def test_every_change_of_an_option_has_a_line_of_its_own(name):
    usual = parse_rules().as_json()
    others = [value for value in values_of(OPTIONS[name]) if value != usual[name]]
    told = {tuple(rule_changes(usual, usual | {name: value})) for value in others}

    assert [len(lines) for lines in told] == [1] * len(others)


def test_no_two_hands_or_results_read_alike():
    game = build_game(parse_rules({"trick_word": "books"}), SIDES)
    extras = [
        {},
        {"blind": [0]},
        {"time_called": True},
        {"override": True},
        {"bids": [[3, 4], 4]},
        {"bids": [[4, 3], 4]},
        *({"reneges": [{"side": 0, "player": player}]} for player in (None, 0, 1)),
        {"reneges": [{"side": 0}] * 2},
        *({"adjustments": [{"side": 0, "points": -3, "reason": why}]} for why in ("", "Talk")),
        {"adjustments": [{"side": 0, "tricks": -3}]},
    ]
    entries = [HAND | extra for extra in extras]
    entries += [{"misdeal": True}, {"misdeal": True, "time_called": True}]
    entries += [{"forfeit": 0}, {"forfeit": 1}, {"scores": [0, 0], "winner": 0}]
    entries += [
        {"scores": [score, 0], "winner": 0, "ended_by": how}
        for score in (0, 500)
        for how in ("target", "totals", "forfeit")
    ]

    assert len({entry_in_words(entry, game) for entry in entries}) == len(entries)
    rulings = {
        "reneges": [{"side": 1, "player": 1}],
        "adjustments": [{"side": 0, "tricks": -1, "reason": "Talk"}],
    }
    assert entry_in_words(HAND | rulings, game) == (
        "Aces bid 7, took 9, ruling of −1 book (“Talk”); Kings bid 4, took 4, renege by Di"
    )


def test_an_entry_to_review_says_what_was_sent(api, member):
    event = Event(api, 2)
    table = Table(api, event.matches("playing")[0]["game"])
    table.put(1)
    table.phone.put(1, HAND | {"time_called": True})

    for page in ("history", "desk"):
        assert "Hand 1: T1 bid 7, took 9; T2 bid 4, took 4; time was called" in text(
            member().get(f"/t/{event.id}/{page}/")
        )


@pytest.mark.parametrize(
    ("path", "change", "lines"),
    [
        (
            "",
            {"results_by": "desk", "tables": 4, "rules": {"target": 300}},
            [
                "Settings changed",
                "Tables: was “As needed”, now 4",
                "Who enters results: was “The tables, on their phones”, now “The desk only”",
                "Play to: was 500, now 300",
            ],
        ),
        (
            "",
            {"starts_at": "2027-01-08T00:30:00Z"},
            ["Settings changed", "Starts: was not set, now 7 Jan 2027, 7:30 p.m."],
        ),
        (
            "stages/1/",
            {"best_of": 3, "third_place": True, "final_rules": {"target": 600}},
            [
                "Stage 1 changed",
                "A match is: was “One game”, now “The best of 3”",
                "Play for third place: was no, now yes",
                "In the final · Play to: was as the event, now 600",
            ],
        ),
        (
            "entries/{T1}/",
            {"name": "Aces"},
            ["T1 is now called Aces", "Name: was “T1”, now “Aces”"],
        ),
    ],
)
def test_a_tournaments_changes_are_told_in_its_forms_labels(api, path, change, lines):
    Event(api, 4, start=False).do(path, change, "PATCH")

    with timezone.override("America/New_York"):
        assert latest() == lines
