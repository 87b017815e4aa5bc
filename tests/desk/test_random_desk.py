"""Random events under a director's random actions.

After each step: every change has its event, what is cached equals what is fresh, and the right
teams are playing.
"""

import os
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.core.cache import cache
from django.db import connection, transaction
from django.template import Engine, Template
from django.test import Client
from django.utils import timezone

from scorekeeper.games.queries.games import _sheets, scored
from scorekeeper.models import Call, Game, Hand
from scorekeeper.models import Event as HistoryEvent
from scorekeeper.server.workers import sweep
from scorekeeper.web.views.block_cache import Remembered
from tests.clients import Api, Event
from tests.desk.random_stages import FIRST_STAGES, SECOND_STAGES
from tests.engine.planning.test_any_night import check_bracket
from tests.engine.simulation import offered
from tournaments.engine.planning import buy_backs
from tournaments.engine.planning.plan import plan
from tournaments.live.queries import shared_board
from tournaments.live.queries.board import Board
from tournaments.models import Entry, Match, Stage, Tournament
from tournaments.running.queries import rows
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.tasks import advance_what_is_owed

LONG_NIGHTS = int(os.environ.get("DESK_SEEDS", len(FIRST_STAGES)))
# Each wins a game to 100 at once, for the first side and for the second.
WINNING_HANDS = [{"bids": [10, 3], "tricks": [10, 3]}, {"bids": [3, 10], "tricks": [3, 10]}]
PUBLIC_PAGES = ["live/now/", "live/draw/", "live/standings/?stage=1", "live/entries/0/"]
# The job's own notes of what it owes, and of how long it has known that time is up.
BOOKKEEPING = {"revision", "planned_revision", "wake_at", "minutes_played", "left_before_cut"}
ANNOUNCED = ("playing", "held", "finished")


def stored():
    """Read without the ORM, which would take a tenth of each night."""
    found = []
    with connection.cursor() as cursor:
        for model in (Tournament, Stage, Entry, Match, Game, Hand, Call):
            cursor.execute(f"SELECT * FROM {model._meta.db_table} ORDER BY id")
            names = [column[0] for column in cursor.description]
            found += [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
    return found


def without_bookkeeping(rows):
    return [{name: row[name] for name in row.keys() - BOOKKEEPING} for row in rows]


def blocks_that_remember():
    [loader] = Engine.get_default().template_loaders
    loaded = [each for each in loader.get_template_cache.values() if isinstance(each, Template)]
    blocks = [block for each in loaded for block in each.nodelist.get_nodes_by_type(Remembered)]
    assert blocks
    return blocks


class Desk:
    """Each method from `play` to `end` is something that can happen, and may be refused."""

    def __init__(self, api, wait, seed):
        self.api, self.wait, self.chance = api, wait, Random(seed)
        first = FIRST_STAGES[seed % len(FIRST_STAGES)]
        stages = [first, self.chance.choice(SECOND_STAGES)]
        self.event = Event(
            api,
            self.chance.randint(4, 9),
            *filter(None, stages),
            tables=self.chance.choice([None, 1, 2, 3]),
            results_by=self.chance.choice(["tables", "confirmed"]),
            rules={"target": 100},
            start=False,
        )
        Tournament.objects.update(seed=seed)
        self.event.do("start/")
        season = api.post("seasons/", {"name": "Season", "tournaments": [self.event.id]})
        self.pages = [f"/t/{self.event.id}/{page}" for page in PUBLIC_PAGES]
        self.pages.append(f"/s/{season['id']}/")
        self.snapshot, self.done = self.read(), ["The start"]
        self.rows, self.checked_at, self.screen = stored(), None, Client()
        self.pages_now()
        self.remembering = blocks_that_remember()
        self.sides_of_games, self.a_cut_was_let_stand, self.time_was_up = {}, False, False

    def read(self):
        return read_snapshot(Tournament.objects.get(pk=self.event.id))

    def send(self, method, path, body=None, api=None):
        self.done.append(f"{method} {path} {body}")
        answer = (api or self.api).send(method, path, body, {"If-Match": "*"} if not api else None)
        assert answer.status_code in (200, 201, 202, 204, 400, 404, 409), answer.text
        return answer

    def direct(self, path, body=None, method="POST"):
        return self.send(method, self.event.path + path, body)

    def pick(self, items):
        return self.chance.choice(list(items) or ["a" * 16])

    def entry(self, **wanted):
        return self.pick(Entry.objects.filter(**wanted).values_list("pk", flat=True))

    def games_in_play(self):
        return [card.current_game.id for card in Board(self.snapshot).playing]

    def any_game(self):
        return self.pick(game.id for card in Board(self.snapshot).cards for game in card.games)

    def totals(self):
        scores = [self.chance.randint(100, 140), self.chance.randint(-40, 90)]
        # Level totals are a draw, or are refused.
        return {
            "scores": self.chance.choice([self.chance.sample(scores, 2)] * 5 + [scores[1:] * 2])
        }

    def play(self):
        self.wait(self.chance.randint(1, 6))
        self.send("PUT", f"games/{self.pick(self.games_in_play())}/result/", self.totals())

    def score_at_the_table(self):
        if game := Game.objects.filter(pk=self.pick(self.games_in_play())).first():
            hand = self.chance.choice(WINNING_HANDS)
            path, body = ("confirm/", None) if game.finished else ("hands/1/", hand)
            self.send("PUT" if body else "POST", f"games/{game.pk}/{path}", body, Api(game.key))

    def correct(self):
        result = self.chance.choice([self.totals()] * 3 + [{"forfeit": self.chance.randrange(2)}])
        self.send("PUT", f"games/{self.any_game()}/result/", result)

    def take_back_a_result(self):
        self.send("DELETE", f"games/{self.any_game()}/result/")

    def decide(self):
        decision = self.chance.choice(["replay", "keep"])
        match = self.pick(m.id for m in self.snapshot.state.matches() if m.status == "held")
        if self.send("POST", f"matches/{match}/resolve/", {"decision": decision}).status_code < 300:
            self.a_cut_was_let_stand |= decision == "keep"

    def withdraw(self):
        self.direct(f"entries/{self.entry()}/withdraw/")

    def go_home(self):
        self.direct(f"entries/{self.entry()}/leave/")

    def bring_back(self):
        entry = self.pick(e for e in self.snapshot.entries if e in self.snapshot.state.left)
        self.direct(f"entries/{entry}/reinstate/", {"replay": self.chance.random() < 0.3})

    def arrive_late(self):
        if len(self.snapshot.entries) < 11:
            self.direct("entries/", {"name": f"Late {len(self.snapshot.entries)}"})

    def change_an_entry(self):
        name, table = f"New {len(self.done)}", self.chance.choice([None, 1])
        change = self.chance.choice(
            [{"name": name}, {"players": [name]}, {"contact": name}, {"pinned_table": table}]
        )
        self.direct(f"entries/{self.entry()}/", change, "PATCH")

    def sit_out(self):
        self.direct(f"entries/{self.entry()}/rest/", {"rest": self.chance.random() < 0.8})

    def award(self):
        award = {"wins": self.chance.choice([-1, 1]), "reason": "A ruling"}
        self.direct(f"entries/{self.entry()}/award/", award)

    def answer_an_offer(self):
        offers = buy_backs.offers(self.snapshot.state)
        entry = self.pick([*offered(self.snapshot.state) * 4, *(each.side[0] for each in offers)])
        path = f"entries/{entry}/buy-back/"
        answers = [(path, {"accept": accept}) for accept in (True, True, True, False)]
        self.direct(
            *self.chance.choice([*answers, (path, None, "DELETE"), ("buy-backs/decline/",)])
        )

    def publish(self):
        self.direct("round/publish/")

    def swap_seats(self):
        self.direct("round/swap/", {"entries": [self.entry(), self.entry()]})

    def take_back_the_round(self):
        self.direct("round/take-back/")

    def change_the_stage(self):
        change = self.chance.choice(
            [
                {"rounds": self.chance.randint(1, 4)},
                {"tie_breaks": ["points_for"]},
                {"review": self.chance.random() < 0.5},
            ]
        )
        self.direct("stages/1/", change, "PATCH")

    def stop_a_stage(self):
        number = self.chance.choice([1, 1, 2])
        if self.chance.random() < 0.3:
            self.direct(f"stages/{number}/end/")
        else:
            ends_at = timezone.now() + timedelta(minutes=self.chance.choice([-5, 10, 30]))
            self.direct(f"stages/{number}/", {"ends_at": ends_at.isoformat()}, "PATCH")

    def close_or_open_a_table(self):
        closed = {"closed": self.chance.random() < 0.5}
        self.direct(f"tables/{self.chance.randint(1, 3)}/", closed, "PUT")

    def pause_or_resume(self):
        self.direct(self.chance.choice(["pause/", "resume/", "resume/"]))

    def set_the_clock(self):
        self.done.append("The clock is changed")
        self.wait(self.chance.choice([-60, 45]))
        sweep()

    def end(self):
        if self.chance.random() < 0.3:
            self.direct("end/")

    def anything(self):
        often = [self.play] * 14 + [self.score_at_the_table, self.decide, self.publish] * 3
        often += [self.correct, self.bring_back] * 3
        often += [self.answer_an_offer] * 8 if buy_backs.offers(self.snapshot.state) else []
        seldom = [
            *(self.take_back_a_result, self.withdraw, self.go_home, self.arrive_late),
            *(self.change_an_entry, self.sit_out, self.award, self.swap_seats),
            *(self.take_back_the_round, self.change_the_stage, self.close_or_open_a_table),
            *(self.pause_or_resume, self.set_the_clock, self.stop_a_stage, self.end),
        ]
        return self.chance.choice(often + seldom)

    def step(self, action):
        before, rows_before = self.snapshot, self.rows
        last = HistoryEvent.objects.latest("pk").pk
        action()
        if Tournament.objects.filter(wake_at__lte=timezone.now()).exists():
            # A game took the clock past a stage's end, which a server's sweep would notice.
            sweep()
        if not Tournament.objects.get().settled:
            # A screen may well ask before the job has run.
            self.pages_now()
            self.event.settle()
        self.rows, events = stored(), list(HistoryEvent.objects.filter(pk__gt=last))
        if not events:
            changed = without_bookkeeping(self.rows) != without_bookkeeping(rows_before)
            assert not changed, "a change wrote no event"
            # A refusal leaves the very state that the last step checked.
            if (self.rows, timezone.now()) == (rows_before, self.checked_at):
                return
        self.snapshot, self.checked_at = self.read(), timezone.now()
        self.check_events(before, events)
        self.check_caches()
        self.check_the_hall(before)
        self.check_draws(before)
        self.check_the_cut(before)

    def check_events(self, before, events):
        was = {match.id: match for match in before.state.matches()}
        subjects = {event.subject for event in events}
        for match in self.snapshot.state.matches():
            old = was.get(match.id)
            statuses = {match.status, old.status if old else "waiting"}
            if len(statuses) > 1 and statuses & {*ANNOUNCED}:
                assert match.id in subjects, f"{match.key} became {match.status} with no event"
        now, then = self.snapshot.tournament, before.tournament
        renamed = before.names != self.snapshot.names
        if now.finished_at and {*now.champions} != {*then.champions} and not renamed:
            assert "tournament.finished" in {event.kind for event in events}

    def pages_now(self):
        return [self.screen.get(page).content for page in self.pages]

    def check_caches(self):
        cached, snapshot = self.pages_now(), self.snapshot
        for kept in (cache, shared_board._boards, rows._kept, *(b.kept for b in self.remembering)):
            kept.clear()
        _sheets.clear()
        assert self.pages_now() == cached
        assert self.read().state == snapshot.state
        assert list(plan(snapshot.state).matches()) == list(snapshot.state.matches())
        for game in Game.objects.all():
            sheet = scored(game).sheet
            assert (game.scores, game.winner) == (list(sheet.scores), sheet.winner)
        first = [row.name for row in Board(snapshot).standings if row.rank == 1]
        assert snapshot.tournament.champions == (first if snapshot.tournament.finished_at else [])

    def check_the_hall(self, before):
        state = self.snapshot.state
        playing = [match for match in state.matches() if match.status == "playing"]
        booked = Counter(each for match in playing for each in (match.table, *match.entries))
        assert set(booked.values()) <= {1}
        assert state.withdrawn.isdisjoint(booked)
        were_playing = {m.id for m in before.state.matches() if m.status == "playing"}
        assert all(m.id in were_playing or m.table not in state.closed_tables for m in playing)
        if any(match.status == "ready" for match in state.matches()) and not state.pins:
            assert {*range(1, (state.tables or 99) + 1)} <= {*booked, *state.closed_tables}
        for stage in state.stages:
            check_bracket(stage)
        for card in Board(self.snapshot).every_card:
            sides = [side.entries for side in card.sides]
            for game in card.games:
                assert self.sides_of_games.setdefault(game.id, sides) == sides, "a score moved"

    def check_draws(self, before):
        state, was = self.snapshot.state, {match.id: match for match in before.state.matches()}
        called = {match.id for match in was.values() if match.called}
        for stage, old in zip(state.stages, before.state.stages, strict=True):
            new = [match for match in stage.matches if match.id not in was]
            if stage.format.draws_as_it_goes:
                for match in (m for m in stage.matches if m in new or not m.published):
                    resting = stage.resting.get(match.fixture.round, frozenset())
                    assert (state.left | resting).isdisjoint(match.entries)
            if stage.format.draws_by_round:
                seats = Counter((m.fixture.round, e) for m in stage.matches for e in m.entries)
                assert set(seats.values()) <= {1}
            if limit := stage.format.minutes_limit():
                assert not (new and self.time_was_up), "a match was drawn after time"
                self.time_was_up |= stage.minutes_played >= limit
            if stage.stopped or stage.past_its_end:
                assert {m.id for m in stage.matches if m.called} <= called, "called after its end"
            if before.state.ended:
                assert not any(match.called for match in new)
            if "'replay': False" in self.done[-1] and stage.format.draws_by_round:
                self.check_past_rounds_stand(old, stage)

    def check_past_rounds_stand(self, old, stage):
        latest = max((match.fixture.round for match in old.matches if match.called), default=0)
        for then, now in zip(old.matches, stage.matches, strict=False):
            if then.fixture.round < latest:
                assert now.outcome == then.outcome

    def check_the_cut(self, before):
        """The second stage holds the top of the first, unless the director has a say or had one."""
        first, *later = self.snapshot.state.stages
        if not (later and later[0].begun and first.complete) or self.a_cut_was_let_stand:
            return
        state, second = self.snapshot.state, later[0]
        if not before.state.stages[1].begun:
            assert state.left.isdisjoint(second.members)
        out = state.left - second.members
        ranked = [row["entry"] for row in self.event.standings(1) if row["entry"] not in out]
        places = len(ranked[:4]) // 2 * 2 if first.format.for_individuals else 4
        assert second.members == set(ranked[:places])

    def finish(self):
        self.direct("resume/")
        for table in self.snapshot.state.closed_tables:
            self.direct(f"tables/{table}/", {"closed": False}, "PUT")
        for _ in range(200):
            self.wait(10)
            advance_what_is_owed()
            self.snapshot = self.read()
            if self.snapshot.tournament.finished_at:
                return
            statuses = {match.status for match in self.snapshot.state.matches()}
            way_on = self.play if "playing" in statuses else self.publish
            way_on = self.answer_an_offer if offered(self.snapshot.state) else way_on
            (self.decide if "held" in statuses else way_on)()
        pytest.fail("The event never finishes")


def run_a_night(api, wait, seed, steps):
    with transaction.atomic():
        desk = Desk(api, wait, seed)
        try:
            for _ in range(steps):
                desk.step(desk.anything())
            desk.finish()
        except AssertionError as error:
            error.add_note("\n".join(desk.done))
            raise
        transaction.set_rollback(True)


@pytest.fixture(autouse=True)
def _rows_are_kept_as_for_a_large_field(monkeypatch):
    monkeypatch.setattr(rows, "LARGE_FIELD", 0)


@pytest.mark.parametrize("seed", range(len(FIRST_STAGES)))
def test_a_short_night(api, wait, seed):
    run_a_night(api, wait, seed, steps=20)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 100 + LONG_NIGHTS))
def test_a_long_night(api, wait, seed):
    run_a_night(api, wait, seed, steps=60)
