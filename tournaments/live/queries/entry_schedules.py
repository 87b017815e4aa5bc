"""What a player's own page says. Entries share a few addresses, so a hall costs few requests."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import pluralize
from django.urls import reverse

from scorekeeper.server.right_of_way import between_saves
from scorekeeper.wording import bidi_safe, number
from tournaments.live.queries.board import Board
from tournaments.running.queries.matches import MatchCard

SHARDS = 8
BYES = {"win": "A bye, which counts as a win", "noted": "Sat out", "nothing": "A bye: no match"}


def shard_of(entry_id: str) -> int:
    return int(entry_id, 36) % 251 % SHARDS


def schedules(board: Board, shard: int) -> dict[str, object]:
    ours = (entry for entry in board.places if shard_of(entry) == shard)
    return {entry: _schedule(board, entry) for entry in between_saves(ours)}


def own_schedule(board: Board, entry: str) -> dict[str, object]:
    """One entry's alone. `shared` is where the hall gets the same, if there is such a place."""
    if entry not in board.places:
        return {"entry": entry, "shared": ""}
    shared = reverse("tournament-schedules", args=[board.tournament.pk, shard_of(entry)])
    shared = "" if board.tournament.private else shared
    return {"entry": entry, "shared": shared, entry: _schedule(board, entry)}


def _schedule(board: Board, entry: str) -> dict[str, object]:
    row = board.rows.get(entry)
    standing = ""
    if row and (row.record.played or row.record.byes):
        record = f"won {row.record.wins}, lost {row.record.losses}"
        record += f", drew {row.record.draws}" if row.record.draws else ""
        where = f"{ordinal(row.group_rank)} in {row.group}" if row.group_rank else ""
        standing = f"{where or f'{ordinal(row.rank)} of {len(board.standings)}'} · {record}"
    elif row is None and (place := board.final_places.get(entry)):
        standing = f"{ordinal(place)} of {len(board.final_places)}"
    done = [c for c in board.schedules.get(entry, []) if c.winner is not None or c.drawn]
    return {
        **board.places[entry]._asdict(),
        "over": board.tournament.finished_at is not None,
        "standing": standing,
        "results": [_result(board, card, entry) for card in reversed(done)],
        "has_tally_card": board.snapshot.state.stages[0].format.for_individuals,
    }


def _result(board: Board, card: MatchCard, entry: str) -> tuple[str, str, str]:
    """The round, what happened, and the score."""
    mine, theirs = card.sides if entry in card.sides[0].entries else card.sides[::-1]
    if card.status == "bye":
        format = board.snapshot.state.stages[card.stage - 1].format
        return card.round_name, BYES[format.bye], ""
    score = "forfeit"
    if mine.score is not None and theirs.score is not None:
        games = f" game{pluralize(mine.score)}" if card.best_of > 1 else ""
        score = f"{number(mine.score)}{games} to {number(theirs.score)}"
    verb = "Drew with" if card.drawn else "Beat" if mine.won else "Lost to"
    return card.round_name, f"{verb} {bidi_safe(theirs.name)}", score
