"""A large field's rows are kept between reads, which must never show."""

import pytest

from scorekeeper.models import Player
from tests.clients import Event
from tests.running.steps import HAND, decide, reopen
from tournaments.live.queries.board import Board
from tournaments.models import Tournament
from tournaments.running.queries import row_cache, rows
from tournaments.running.queries.snapshot import read_snapshot


def snapshot_of(event):
    return read_snapshot(Tournament.objects.get(pk=event.id))


def contents(event):
    snapshot = snapshot_of(event)
    entries = [(each.pk, each.name, each.player_names) for each in snapshot.entries.values()]
    voided = {match.id: match for _, match in snapshot.superseded}
    return snapshot.state, snapshot.games, snapshot.numbers, voided, entries


@pytest.mark.parametrize("most_changed", [row_cache.MOST_CHANGED, 1])
def test_reading_again_gives_what_a_first_read_would(api, wait, monkeypatch, most_changed):
    monkeypatch.setattr(rows, "LARGE_FIELD", 2)
    monkeypatch.setattr(row_cache, "MOST_CHANGED", most_changed)
    event = Event(api, [{"name": f"T{n}", "players": [f'A"\\{n}']} for n in range(1, 8)])
    game = event.match("T4", "T5")["game"]
    board = None

    for step in [
        lambda: event.add({"name": "Late"}),
        lambda: api.ok("PUT", f"games/{game}/hands/1/", HAND),
        event.play_sitting,
        lambda: event.do("entries/{T7}/withdraw/?dry_run=true"),
        lambda: event.do("entries/{T2}/", {"name": "Kings"}, "PATCH"),
        lambda: Player.objects.filter(name='A"\\3').update(name="Renamed"),
        lambda: reopen(event, game),
        lambda: decide(event, "replay"),
        event.play_out,
    ]:
        step()
        again, board = contents(event), Board(snapshot_of(event), earlier=board)
        with monkeypatch.context() as afresh:
            afresh.setattr(rows, "_kept", {})
            assert again == contents(event)
            assert board.every_card == Board(snapshot_of(event)).every_card


def test_rows_that_have_not_changed_are_not_built_again(api):
    event = Event(api, rows.LARGE_FIELD + 2, "swiss")
    before = rows.read_rows(event.id).matches

    event.beat(*event.sides(event.matches()[0]))

    after = rows.read_rows(event.id).matches
    assert (len(after), sum(row is before.get(line) for line, row in after.items())) == (65, 64)


def test_a_hand_makes_only_its_own_card_again(api):
    event = Event(api, rows.LARGE_FIELD + 2, "swiss")
    before, match = Board(snapshot_of(event)), event.matches()[0]

    api.ok("PUT", f"games/{match['game']}/hands/1/", HAND)

    pairs = zip(before.cards, Board(snapshot_of(event), earlier=before).cards, strict=True)
    made = [new for old, new in pairs if new is not old]
    assert [(card.id, card.sides[0].score) for card in made] == [(match["id"], 91)]
