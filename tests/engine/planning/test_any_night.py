"""A seeded mix of everything that can happen, in every format."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from tests.engine.simulation import advance, by_chance, draw, offered, playing, record, start
from tests.marks import slow
from tournaments.engine.fixtures import Feed
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.open_play import OpenPlay
from tournaments.engine.formats.progressive import Progressive
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss
from tournaments.engine.planning import buy_backs, director_actions
from tournaments.engine.planning.decisions import keep, replay
from tournaments.engine.planning.plan import plan
from tournaments.engine.results import GameResult

POINTS = {"win": 3, "draw": 1, "loss": 0, "game": 1}
EVENTS = {
    "knockout": [SingleElimination(third_place=True)],
    "double": [DoubleElimination()],
    "best_of_3": [(DoubleElimination(reset=False), {"best_of": 3})],
    "buy_back": [DoubleElimination(buy_back=True)],
    "early_buy_back": [DoubleElimination(buy_back=True, buy_back_until=1), (Swiss(1), {"take": 4})],
    "swiss_buy_back": [Swiss(2), (DoubleElimination(buy_back=True), {"take": 4})],
    "consolation": [SingleElimination(third_place=True, consolation=True)],
    "flights": [SingleElimination(consolation=True, flights=2), (RoundRobin(), {"take": 3})],
    "swiss_flights": [Swiss(2), SingleElimination(consolation=True, flights=2)],
    "aggregate": [(Swiss(1), {"aggregate": 2}), (SingleElimination(), {"aggregate": 3})],
    "round_robin": [RoundRobin(2, cycles=2)],
    "swiss": [Swiss(3)],
    "reviewed": [(Swiss(3), {"review": True})],
    "rotating": [Rotating(3)],
    "open_play": [OpenPlay(90)],
    "winner_stays": [OpenPlay(90, winner_stays=True)],
    "groups_knockout": [RoundRobin(2), (SingleElimination(), {"take": 4})],
    "rotating_swiss": [Rotating(2), (Swiss(2), {"take": 8})],
    "knockout_round_robin": [SingleElimination(), (RoundRobin(), {"take": 3})],
    "three_stages": [Swiss(2), (OpenPlay(20), {"take": 5}), (DoubleElimination(), {"take": 3})],
    "progressive": [Progressive(4)],
    "reviewed_progressive": [
        (Progressive(3), {"review": True}),
        (SingleElimination(), {"take": 4}),
    ],
    "awards": [
        Swiss(3, match_points=POINTS, bye_score="winners_average", forfeit_score=[350, 0]),
        (RoundRobin(match_points=POINTS, bye_score=[350, 0]), {"take": 3}),
        (SingleElimination(), {"take": 2}),
    ],
}


class Night:
    def __init__(self, stages, seed):
        self.chance = chance = Random(seed)
        self.state = start(
            chance.randint(4, 11),
            *stages,
            tables=chance.choice([None, 1, 2, 3]),
            pins=chance.choice([{}, {}, {"1": 1, "2": 1}]),
            seed=seed,
        )
        self.checked = None

    def step(self, action):
        before = self.state
        with suppress(SetupError):
            action()
        # A refusal leaves the very state that the last step checked.
        if self.state is self.checked:
            return
        asked, self.state = self.state, advance(self.state)
        self.checked, now = self.state, scores(self.state)
        assert plan(self.state) == self.state
        assert now == scores(asked), "planning lost a score, or moved it"
        assert action in self.discards or now.keys() >= scores(before).keys()
        for stage in self.state.stages:
            check_bracket(stage)
        for was, stage in zip(asked.stages, self.state.stages, strict=True):
            if stage.stopped:
                assert called(stage) <= called(was), "a match was called after its stage stopped"
            for row in self.state.standings(stage):
                check_record(row.record)

    @property
    def discards(self):
        return self.correct, self.decide, self.take_back

    def pick(self, matches):
        matches = list(matches)
        if not matches:
            raise SetupError("Nothing to choose from.")
        return self.chance.choice(matches)

    def score(self, match):
        (stage,) = (s for s in self.state.stages if any(each is match for each in s.matches))
        if not (stage.format.no_draws_in or match.is_long) and self.chance.random() < 0.2:
            return draw(self.chance.randint(0, 400))
        return by_chance(self.chance)(match)

    def result(self):
        match = self.pick(playing(self.state))
        game = next(at for at, game in enumerate(match.games) if not game.ended)
        state = record(self.state, match, self.score(match), game)
        stage = state.current_stage
        self.state = state.with_stage(replace(stage, minutes_played=stage.minutes_played + 8))

    def correct(self):
        match = self.pick(match for match in self.state.matches() if match.called)
        forfeit = GameResult(self.chance.randrange(2), forfeit=True)
        result = self.chance.choice([*[self.score(match)] * 3, GameResult(), forfeit])
        self.state = record(self.state, match, result, self.chance.randrange(len(match.games)))

    def decide(self):
        held = [(s, m) for s in self.state.stages for m in s.matches if m.status == "held"]
        stage, match = self.pick(held)
        assert match.affected
        self.state = self.chance.choice([keep, replay])(self.state, stage, match)

    def withdraw(self):
        gone = self.state.withdrawn | {self.pick(self.state.entries)}
        self.state = replace(self.state, withdrawn=gone)

    def reinstate(self):
        entry, replaying = self.pick(sorted(self.state.left)), self.chance.random() < 0.5
        self.state = director_actions.reinstate(self.state, entry, replaying)

    def admit(self):
        self.state = director_actions.admit(self.state, str(len(self.state.entries) + 1))

    def publish(self):
        self.state = director_actions.publish(self.state)

    def swap(self):
        self.state = director_actions.swap_seats(
            self.state, *self.chance.sample(self.state.entries, 2)
        )

    def take_back(self):
        self.state = director_actions.take_back(self.state)

    def rest(self):
        stage = self.state.current_stage
        resting = {self.chance.randint(1, 3): frozenset({self.pick(self.state.entries)})}
        self.state = self.state.with_stage(replace(stage, resting=resting))

    def end(self):
        if self.chance.random() < 0.1:
            self.state = director_actions.end(self.state)

    def stop(self):
        stage = self.pick(stage for stage in self.state.stages if stage.format.can_stop)
        if (way := self.chance.random()) < 0.2:
            self.state = director_actions.end_stage(self.state, stage.number)
        elif way < 0.4:
            self.state = self.state.with_stage(replace(stage, past_its_end=True))
        elif stage is self.state.current_stage:
            self.state = self.state.with_stage(replace(stage, past_its_end=False, stopped=False))

    def go_home(self):
        self.state = director_actions.go_home(self.state, self.pick(self.state.entries))

    def answer(self):
        """Mostly an open offer. Otherwise any, which may be taken back."""
        offers = buy_backs.offers(self.state)
        is_open = [offer for offer in offers if offer.status == "offered"]
        offer = self.pick(is_open * 6 + offers)
        status = self.chance.choice(["bought", "bought", "declined", "offered"])
        self.state = buy_backs.answer(self.state, [offer], status)

    def anything(self):
        if offered(self.state) and self.chance.random() < 0.4:
            return self.answer
        usual = [self.result] * 12 + [self.correct, self.decide] * 3
        rare = [self.withdraw, self.reinstate, self.admit, self.rest, self.end, self.go_home]
        rare += [self.stop]
        rare += [self.answer] if buy_backs.offers(self.state) else []
        return self.chance.choice([*usual, *rare, self.publish, self.swap, self.take_back])

    def way_forward(self):
        matches = list(self.state.matches())
        if any(match.status == "held" for match in matches):
            return self.decide
        if playing(self.state):
            return self.result
        if offered(self.state):
            return self.answer
        assert not all(match.published for match in matches), "the tournament is stuck"
        return self.publish


def scores(state):
    """By round and teams. A new draw may put a match that it keeps elsewhere in its round."""
    return {
        (stage.number, match.fixture.order[:2], match.sides, number): game
        for stage in state.stages
        for match in stage.matches
        for number, game in enumerate(match.games)
        if game.ended
    }


def called(stage):
    return {(match.fixture.order[:2], match.sides) for match in stage.matches if match.called}


def check_record(record):
    """Its totals are those of the results that it lists."""
    won_by_bye = sum(result.kind == "bye" for result in record.results) if record.byes else 0
    assert record.played == record.wins - won_by_bye + record.draws + record.losses
    assert record.points_for == sum(result.points_for for result in record.results)
    assert record.games_scored == sum(result.games for result in record.results)


def check_bracket(stage):
    """Every match has the teams that those before it sent on, called or not."""
    by_key = {match.key: match for match in stage.matches}
    for match in stage.matches:
        if match.fixture.section.name != "reset" or match.called:
            sources = match.fixture.sources
            due = [by_key[s.key].sent_on[s.takes] if isinstance(s, Feed) else s for s in sources]
            barred = [is_barred(stage, by_key, match, source) for source in sources]
            assert list(match.sides) == [() if no else s for s, no in zip(due, barred, strict=True)]
        assert set(match.entries) <= {entry for side in stage.entrants for entry in side}


def is_barred(stage, by_key, match, source):
    """A loser who is too late to buy back, or comes to the consolation from a second match."""
    if not isinstance(source, Feed) or source.takes == "winner":
        return False
    earlier, section = by_key[source.key], match.fixture.section.name
    if section == "losers":
        return earlier.fixture.round > (stage.format.buy_back_until or 99)
    beside = (by_key[feed.key].sent_on["winner"] for feed in match.fixture.feeds)
    return section == "consolation" and earlier.sent_on["loser"] in filter(None, beside)


def live_through(event, seed):
    night = Night(EVENTS[event], seed)
    for _ in range(60):
        night.step(night.anything())
    for _ in range(500):
        if night.state.finished:
            return
        night.step(night.way_forward())
    pytest.fail("the tournament never ends")


@pytest.mark.parametrize("seed", [*range(4), *slow(range(4, 15))])
@pytest.mark.parametrize("event", EVENTS)
def test_the_event_finishes_and_no_score_changes_hands(event, seed):
    live_through(event, seed)
