"""A large field's rows are kept between reads, which must never show."""

from dataclasses import replace

from scorekeeper.models import Game, Player
from scorekeeper.recent import Recent
from tests.clients import Event
from tests.running.steps import HAND, decide, reopen
from tournaments.live.queries.board import Board
from tournaments.models import Entry, Match, Tournament
from tournaments.running.queries import rows
from tournaments.running.queries.match_columns import from_columns
from tournaments.running.queries.snapshot import read_snapshot


def snapshot_of(event):
    return read_snapshot(Tournament.objects.get(pk=event.id))


def contents(event):
    snapshot = snapshot_of(event)
    entries = [(each.pk, each.name, each.player_names) for each in snapshot.entries.values()]
    voided = {match.id: match for _, match in snapshot.superseded}
    return snapshot.state, snapshot.games, snapshot.numbers, voided, entries


def test_reading_again_gives_what_a_first_read_would(api, wait, monkeypatch):
    monkeypatch.setattr(rows, "LARGE_FIELD", 2)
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
            afresh.setattr(rows, "_kept", Recent(rows.ROOM, rows.IDLE_SECONDS))
            assert again == contents(event)
            assert board.every_card == Board(snapshot_of(event)).every_card


def test_rows_hold_what_the_models_do(api):
    entries = [{"players": ['Zoë "\\n" 🃏', "Bo"], "contact": "A\nB"}, {"name": "[1]"}]
    league = {"format": "round_robin", "schedule": {"first": "2030-01-01T19:00"}}
    event = Event(api, entries, league)
    api.post(f"matches/{event.matches()[0]['id']}/call/", {})
    event.settle()
    event.play_sitting()

    read = rows.read_rows(event.id)

    def fields(entry):
        return [
            row and [getattr(row, field.attname) for field in row._meta.fields]
            for row in (entry, entry.player, entry.partner)
        ]

    in_order = sorted(read.entries.values(), key=lambda entry: entry.seed)
    assert repr(list(map(fields, in_order))) == repr(list(map(fields, Entry.objects.all())))
    [match], [[game]] = read.matches.values(), read.games.values()
    assert repr(replace(match.state, games=())) == repr(from_columns(Match.objects.values().get()))
    assert repr(tuple(game)) == repr(Game.objects.values_list(*game._fields).get())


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
