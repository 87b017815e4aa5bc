"""A tournament's board is worked out once, and shared by every screen."""

import threading
import time
from typing import NamedTuple

from scorekeeper import sql
from scorekeeper.access.actors import SYSTEM
from scorekeeper.recent import Recent
from tournaments.live.queries.board import Board
from tournaments.models import Tournament
from tournaments.running.queries.rows import LARGE_FIELD
from tournaments.running.queries.snapshot import find_tournament, read_snapshot

# A large field's board is costly, and changes many times a second: it is reused for a moment.
REUSE_SECONDS = 1.0
# In entries and matches, at about 4 kB each: 150 events of 32 teams, or three of 1,024.
ROOM = 16_384
IDLE_SECONDS = 30
LATEST_EVENT = "SELECT MAX(id) FROM scorekeeper_event WHERE parent = %s"


class _CachedBoard(NamedTuple):
    version: object
    built_at: float
    board: Board

    def is_current(self, version: object) -> bool:
        recent = time.monotonic() - self.built_at < REUSE_SECONDS
        return version == self.version or (recent and may_lag(self.board))


_boards: Recent[_CachedBoard] = Recent(ROOM, IDLE_SECONDS)
_building = threading.Lock()


def may_lag(board: Board) -> bool:
    return len(board.snapshot.entries) > LARGE_FIELD


def version_of(tournament: Tournament) -> object:
    """It differs after any change to the tournament, since each writes an event or a plan."""
    return sql.run(LATEST_EVENT, tournament.pk), tournament.planned_revision


def shared_board(tournament: Tournament) -> Board:
    """The tournament's board, worked out again only after a new event or a new plan."""
    version = version_of(tournament)
    with _building:
        kept = _boards.get(tournament.pk)
        if kept is None or not kept.is_current(version):
            earlier = kept.board if kept else None
            # Read again, or settings from before the latest event would be kept as if after it.
            tournament = find_tournament(SYSTEM, tournament.pk)
            snapshot = read_snapshot(tournament, earlier.snapshot if earlier else None)
            kept = _CachedBoard(version, time.monotonic(), Board(snapshot, earlier))
            _boards.keep(tournament.pk, kept, len(snapshot.entries) + len(kept.board.every_card))
        return kept.board
