"""A large field's rows are kept between reads, which must never show."""

import pytest

from scorekeeper.models import Player
from tests.clients import Event
from tests.tournaments.api.steps import HAND, decide, reopen
from tournaments.models import Tournament
from tournaments.queries import rereading, rows
from tournaments.queries.snapshot import read_snapshot


def contents(event):
    snapshot = read_snapshot(Tournament.objects.get(pk=event.id))
    entries = [(each.pk, each.name, each.player_names) for each in snapshot.entries.values()]
    voided = {match.id: match for _, match in snapshot.superseded}
    return snapshot.state, snapshot.games, snapshot.numbers, voided, entries


@pytest.mark.parametrize("most_changed", [rereading.MOST_CHANGED, 1])
def test_reading_again_gives_what_a_first_read_would(api, wait, monkeypatch, most_changed):
    monkeypatch.setattr(rows, "LARGE_FIELD", 2)
    monkeypatch.setattr(rereading, "MOST_CHANGED", most_changed)
    event = Event(api, [{"name": f"T{n}", "players": [f'A"\\{n}']} for n in range(1, 8)])
    game = event.match("T4", "T5")["game"]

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
        again = contents(event)
        del rows._kept[event.id]
        assert again == contents(event)


def test_rows_that_have_not_changed_are_not_built_again(api):
    event = Event(api, rows.LARGE_FIELD + 2, "swiss")
    before = rows.read_rows(event.id).matches

    event.beat(*event.sides(event.matches()[0]))

    after = rows.read_rows(event.id).matches
    assert (len(after), sum(row is before.get(line) for line, row in after.items())) == (65, 64)
