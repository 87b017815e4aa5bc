"""Results, corrections, comings and goings, and lost or repeated jobs, in any order."""

from collections import Counter

import pytest
from django.db import transaction
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from scorekeeper.games.queries.games import scored
from scorekeeper.models import Game
from scorekeeper.server.workers import sweep
from tests.clients import Event
from tournaments.engine.planning.plan import plan
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import read_snapshot

KNOCKOUT = {"format": "single_elimination", "take": 4}
SET_UPS = {
    "single": [{"format": "single_elimination", "third_place": True}],
    "best of three": [{"format": "single_elimination", "best_of": 3}],
    "double": [{"format": "double_elimination"}],
    "groups, then a cut": [{"format": "round_robin", "groups": 2}, KNOCKOUT],
    "swiss, then a cut": [{"format": "swiss", "rounds": 2}, KNOCKOUT],
    "rotating, then a cut": [{"format": "rotating", "rounds": 2}, KNOCKOUT],
    "open play": [{"format": "open_play", "minutes": 60, "winner_stays": True}],
}
# Each wins a game to 100 at once, for the first side and for the second.
WINNING_HANDS = [{"bids": [10, 3], "tricks": [10, 3]}, {"bids": [3, 10], "tricks": [3, 10]}]
PICK = st.integers(0, 50)
SIDE = st.integers(0, 1)
# How many times the job for a write is delivered.
JOBS = st.sampled_from([1, 1, 0, 2])


class Night(RuleBasedStateMachine):
    def __init__(self, api, wait, stages):
        super().__init__()
        self.api, self.wait, self.stages = api, wait, stages
        self.savepoint, self.event = transaction.savepoint(), None
        self.sides_of_games = {}

    @initialize(count=st.integers(4, 7), tables=st.sampled_from([None, 1, 2]))
    def start(self, count, tables):
        self.event = Event(self.api, count, *self.stages, tables=tables, rules={"target": 100})

    def send(self, jobs, method, path, body=None, headers=None):
        answer = self.api.send(method, path, body, headers)
        assert answer.status_code in (200, 201, 409), answer.text
        for _ in range(jobs):
            self.event.settle()
        return answer

    def games(self):
        return [game for match in self.event.matches() for game in match["games"]]

    @rule(winners=st.lists(SIDE, min_size=1, max_size=4), jobs=JOBS)
    def play(self, winners, jobs):
        for match, side in zip(self.event.matches("playing"), winners, strict=False):
            self.send(jobs, "PUT", f"games/{match['game']}/hands/1/", WINNING_HANDS[side])

    @rule(pick=PICK, side=SIDE, how=st.sampled_from(["hand", "scores", "forfeit"]), jobs=JOBS)
    def correct(self, pick, side, how, jobs):
        path, body = {
            "hand": ("hands/1/", WINNING_HANDS[side]),
            "scores": ("result/", {"scores": [pick, -pick], "winner": side}),
            "forfeit": ("result/", {"forfeit": side}),
        }[how]
        if games := self.games():
            game = games[pick % len(games)]
            self.send(jobs, "PUT", f"games/{game}/{path}", body, {"If-Match": "*"})

    @rule(pick=PICK, jobs=JOBS)
    def reopen(self, pick, jobs):
        if games := self.games():
            game = Game.objects.get(pk=games[pick % len(games)])
            path = "hands/1/" if game.result is None and game.hands_played else "result/"
            self.send(jobs, "DELETE", f"games/{game.pk}/{path}", headers={"If-Match": "*"})

    @rule(decision=st.sampled_from(["replay", "keep"]), jobs=JOBS)
    def resolve(self, decision, jobs):
        for match in self.event.matches("held")[:1]:
            self.send(jobs, "POST", f"matches/{match['id']}/resolve/", {"decision": decision})

    @rule(pick=PICK, jobs=JOBS)
    def leave_or_come_back(self, pick, jobs):
        entries = self.api.list(f"{self.event.path}entries/")
        entry = entries[pick % len(entries)]
        action = "reinstate" if entry["withdrawn"] else "withdraw"
        self.send(jobs, "POST", f"{self.event.path}entries/{entry['id']}/{action}/")

    @rule(jobs=JOBS)
    def arrive_late(self, jobs):
        if len(self.event.names) < 9:
            name = f"Late {len(self.event.names)}"
            answer = self.send(jobs, "POST", f"{self.event.path}entries/", {"name": name})
            if answer.status_code == 201:
                self.event.names[answer.json()["id"]] = name

    @invariant()
    def nothing_is_booked_twice_and_no_score_changes_hands(self):
        matches = self.event.matches()
        playing = [match for match in matches if match["status"] == "playing"]
        booked = Counter(e for m in playing for e in (m["table"], *m["sides"][0], *m["sides"][1]))
        assert set(booked.values()) <= {1}
        now = {game: match["sides"] for match in matches for game in match["games"]}
        assert {game: now.get(game) for game in self.sides_of_games} == self.sides_of_games
        self.sides_of_games = now

    @invariant()
    def what_is_cached_equals_what_the_hands_say(self):
        tournament = Tournament.objects.get(pk=self.event.id)
        for game in Game.objects.filter(parent=tournament.pk):
            sheet = scored(game).sheet
            assert (game.scores, game.winner) == (list(sheet.scores), sheet.winner)
        if tournament.settled:
            state = read_snapshot(tournament).state
            assert list(plan(state).matches()) == list(state.matches())

    def teardown(self):
        try:
            if self.event:
                self.finish()
        finally:
            transaction.savepoint_rollback(self.savepoint)

    def finish(self):
        self.wait(60)
        sweep()
        for _ in range(100):
            if self.event.status == "finished":
                self.nothing_is_booked_twice_and_no_score_changes_hands()
                return
            if self.event.matches("held"):
                self.resolve("replay", jobs=1)
            else:
                self.event.play_sitting()
        pytest.fail("The event never finishes")


@pytest.mark.parametrize("stages", SET_UPS.values(), ids=SET_UPS)
@pytest.mark.parametrize(
    ("nights", "steps"), [(2, 12), pytest.param(4, 30, marks=pytest.mark.slow)]
)
def test_the_event_can_always_finish(api, wait, stages, nights, steps):
    limits = settings(
        max_examples=nights,
        stateful_step_count=steps,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(nights)(lambda: Night(api, wait, stages)), settings=limits)
