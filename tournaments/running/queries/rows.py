"""A tournament's matches, games and entries as objects. A large one's are kept between reads."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet

from scorekeeper.models import Player
from tournaments.engine.results import GameResult, MatchState
from tournaments.models import Entry, Match, MatchGame
from tournaments.running.queries.match_columns import from_columns
from tournaments.running.queries.row_cache import reread

LARGE_FIELD = 128
FIELDS_KEPT = 2


class GameRow(NamedTuple):
    id: str
    scores: list[int]
    winner: int | None
    ended_by: str
    awaits_confirmation: bool
    hands_played: int
    clock_started_at: datetime
    finished_at: datetime | None
    no_show_at: datetime | None

    @property
    def result(self) -> GameResult:
        """A running score is no concern of the planner's, nor is a result not yet confirmed."""
        if not self.ended_by or self.awaits_confirmation:
            return GameResult()
        scores, forfeit = (self.scores[0], self.scores[1]), self.ended_by == "forfeit"
        ended_at = self.finished_at.timestamp() if self.finished_at else None
        return GameResult(self.winner, scores, forfeit, ended_at, drawn=self.winner is None)


class MatchRow(NamedTuple):
    state: MatchState
    stage_id: str
    number: int | None
    superseded: bool


class _Link(NamedTuple):
    number: int
    match_id: str
    game: GameRow


GAME_COLUMNS = ["number", "match_id", *(f"game__{name}" for name in GameRow._fields)]
MATCH_COLUMNS = [each.attname for each in Match._meta.concrete_fields]
ENTRY_COLUMNS = [
    *(each.attname for each in Entry._meta.concrete_fields),
    *(f"{who}__{f.attname}" for who in ("player", "partner") for f in Player._meta.concrete_fields),
]


@dataclass(frozen=True)
class Rows:
    """Threads share these objects, so never change one."""

    # By the line that `reread` knows each by.
    matches: dict[str, MatchRow] = field(default_factory=dict)
    links: dict[str, _Link] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    # By match id.
    games: dict[str, list[GameRow]] = field(default_factory=dict)


_kept: dict[str, Rows] = {}
_keeping = threading.Lock()


def read_rows(tournament_id: str) -> Rows:
    known, ours = _kept.get(tournament_id, Rows()), {"tournament": tournament_id}
    # In this order, a write that lands between two queries leaves nothing referred to but absent.
    matches = reread(Match.objects.filter(**ours), MATCH_COLUMNS, known.matches, _matches)
    played = MatchGame.objects.filter(game__parent=tournament_id)
    links = reread(played, GAME_COLUMNS, known.links, _links)
    entries = reread(Entry.objects.filter(**ours), ENTRY_COLUMNS, known.entries, _entries)

    games: dict[str, list[GameRow]] = {}
    for link in sorted(links.values(), key=lambda link: link.number):
        games.setdefault(link.match_id, []).append(link.game)
    for line, row in matches.items():
        results = tuple(game.result for game in games.get(str(row.state.id), ()))
        if results != row.state.games:
            matches[line] = row._replace(state=replace(row.state, games=results))

    rows = Rows(matches, links, entries, games)
    if len(entries) > LARGE_FIELD:
        with _keeping:
            _kept.pop(tournament_id, None)
            _kept[tournament_id] = rows
            if len(_kept) > FIELDS_KEPT:
                del _kept[next(iter(_kept))]
    return rows


def _matches(found: QuerySet[Any]) -> Iterator[tuple[str, MatchRow]]:
    for row in found.values():
        state = from_columns(row)
        yield row["line"], MatchRow(state, row["stage_id"], row["number"], row["superseded"])


def _links(found: QuerySet[Any]) -> Iterator[tuple[str, _Link]]:
    for line, number, match_id, *game in found.values_list("line", *GAME_COLUMNS):
        yield line, _Link(number, match_id, GameRow(*game))


def _entries(found: QuerySet[Any]) -> Iterator[tuple[str, Entry]]:
    return ((entry.line, entry) for entry in found.select_related("player", "partner"))
