"""Several events in one room, under a director who does anything in any order."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from scorekeeper.models import Seat
from tests.rooms.steps import Hall
from tournaments.engine.planning.plan import plan
from tournaments.engine.planning.state import Share
from tournaments.models import Match, MatchGame, Room
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.tasks import advance, advance_what_is_owed

TEAM_STAGES = [
    {"format": "single_elimination", "best_of": 3},
    {"format": "double_elimination"},
    {"format": "round_robin"},
    {"format": "swiss", "rounds": 2},
    {"format": "open_play", "minutes": 60},
    {"format": "open_play", "minutes": 60, "winner_stays": True},
]
SINGLES_STAGES = [{"format": "rotating", "rounds": 2}, {"format": "progressive", "rounds": 2}]
PEOPLE = [f"{first} {last}" for first, last in product("ABCDEF", ["Ash", "Elm", "Fir", "Oak"])]
STEPS = 30


class Day:
    def __init__(self, api, seed):
        self.api, self.chance = api, Random(seed)
        self.hall = Hall(api, self.chance.randint(2, 5))
        stages = [TEAM_STAGES[2 * seed % 6], TEAM_STAGES[(2 * seed + 3) % 6]]
        self.events = [self.enter(stage, 2) for stage in stages]
        self.events.append(self.enter(SINGLES_STAGES[seed % 2], 1))

    def enter(self, stage, size):
        people = self.chance.sample(PEOPLE, 8)
        entries = [{"players": people[at : at + size]} for at in range(0, 8, size)]
        return self.hall.event(stage["format"] + str(len(self.hall.events)), entries, stage)

    def send(self, method, path, body=None):
        answer = self.api.send(method, path, body, {"If-Match": "*"})
        assert answer.status_code in (200, 201, 409), answer.text

    def act(self):
        event, pick = self.chance.choice(self.events), self.chance.choice
        entry = f"{event.path}entries/{pick(list(event.names))}/"
        table = self.chance.randint(1, Room.objects.get().tables)
        games = self.games(match__tournament=event.id, game__finished_at__isnull=False)
        scores = {"scores": pick([[500, 300], [300, 500]])}
        actions = [
            ("PUT", f"{event.path}tables/{table}/", {"closed": pick([True, False, False])}),
            ("PATCH", self.hall.path, {"tables": self.chance.randint(1, 5)}),
            ("PATCH", entry, {"pinned_table": pick([table, None])}),
            ("POST", entry + pick(["withdraw/", "reinstate/"])),
            *[("PUT", f"games/{game}/result/", scores) for game in games[-1:]],
            *[("DELETE", f"games/{game}/result/") for game in games[:1]],
            *[("PUT", f"games/{game}/result/", scores) for game in self.in_play()] * 3,
        ]
        if self.chance.random() < 0.1:
            self.send("PATCH", event.path, {"room": None})
            event.settle()
            self.send("PATCH", event.path, {"room": self.hall.id})
        else:
            self.send(*pick(actions))

    def games(self, **wanted):
        links = MatchGame.objects.filter(**wanted)
        order = ("match__tournament__name", "match__number", "number")
        return list(links.order_by(*order).values_list("game", flat=True))

    def in_play(self):
        return self.games(match__status="playing", game__ended_by="")

    def check_nothing_is_booked_twice(self):
        tables = Match.objects.filter(status="playing").values_list("table", flat=True)
        seats = Seat.objects.filter(game__match_link__match__status="playing")
        people = seats.values_list("player", "game__match_link__match").distinct()
        assert set(Counter([*tables, *(person for person, _ in people)]).values()) <= {1}

    def check_no_table_is_idle(self):
        """Given every free table, no event could call a match whose players are free."""
        states = [read_snapshot(each).state for each in Room.objects.get().tournaments.all()]
        for state in states:
            theirs = [(s, match) for s in states if s is not state for match in s.playing()]
            share = Share(
                taken=frozenset(match.table for _, match in theirs),
                people=frozenset(p for s, m in theirs for e in m.entries for p in s.players[e]),
            )
            assert list(plan(replace(state, share=share)).matches()) == list(state.matches())

    def play_out(self):
        self.send("PATCH", self.hall.path, {"tables": 5})
        for table in Room.objects.get().closed_tables:
            self.send("PUT", f"{self.hall.path}tables/{table}/", {"closed": False})
        for _ in range(60):
            advance_what_is_owed()
            self.check_nothing_is_booked_twice()
            if held := Match.objects.filter(status="held").first():
                self.send("POST", f"matches/{held.pk}/resolve/", {"decision": "keep"})
            elif not self.in_play():
                return
            for game in self.in_play():
                self.send("PUT", f"games/{game}/result/", {"scores": [500, 300]})


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))]
)
def test_nothing_is_booked_twice_or_left_idle_and_every_event_finishes(api, wait, seed):
    day = Day(api, seed)

    for _ in range(STEPS):
        wait(1)
        day.act()
        # Now and then the job is late, and finds several changes.
        if day.chance.random() < 0.8:
            advance(day.chance.choice(day.events).id)
            advance_what_is_owed()
            day.check_no_table_is_idle()
        day.check_nothing_is_booked_twice()
    wait(60)
    day.play_out()

    assert [event.status for event in day.events] == ["finished"] * 3
