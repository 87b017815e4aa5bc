"""A tournament's matches, games and entries as objects. A large one's are kept between reads."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model

from scorekeeper.models import Game, Player
from scorekeeper.recent import Recent
from scorekeeper.server.right_of_way import between_saves
from tournaments.engine.results import GameResult, MatchState
from tournaments.models import Entry, Match, MatchGame, Stage
from tournaments.running.queries.match_columns import from_columns
from tournaments.running.queries.row_cache import Lines, Values

M = TypeVar("M", bound=Model)
LARGE_FIELD = 128
# In entries and matches. The boards that are kept hold the same objects.
ROOM = 16_384
IDLE_SECONDS = 30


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


STAGES = Lines("tournaments_stage own WHERE tournament_id = %s", own=Stage._meta.fields)
MATCHES = Lines("tournaments_match own WHERE tournament_id = %s", own=Match._meta.fields)
LINKS = Lines(
    "tournaments_matchgame link JOIN scorekeeper_game game ON game.id = game_id WHERE parent = %s",
    link=MatchGame._meta.fields,
    game=[each for each in Game._meta.fields if each.name in GameRow._fields],
)
ENTRIES = Lines(
    "tournaments_entry entry LEFT JOIN scorekeeper_player player ON player.id = player_id "
    "LEFT JOIN scorekeeper_player partner ON partner.id = partner_id WHERE tournament_id = %s",
    entry=Entry._meta.fields,
    player=Player._meta.fields,
    partner=Player._meta.fields,
)


@dataclass(frozen=True)
class Rows:
    """Threads share these objects, so never change one."""

    # By the line that `reread` knows each by.
    matches: dict[str, MatchRow] = field(default_factory=dict)
    links: dict[str, _Link] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    # By match id.
    games: dict[str, list[GameRow]] = field(default_factory=dict)


_kept: Recent[Rows] = Recent(ROOM, IDLE_SECONDS)


def read_stages(tournament_id: str) -> list[Stage]:
    """In order, and made afresh, so they may be changed."""
    stages = STAGES.reread(tournament_id, {}, lambda own: _stored(Stage, own))
    return sorted(stages.values(), key=lambda stage: stage.number)


def read_entries(tournament_id: str, just_made: Iterable[Entry] = ()) -> list[Entry]:
    """With their players, in seed order. All are made afresh but those `just_made`."""
    made = {entry.pk: entry for entry in just_made}
    entries = ENTRIES.reread(
        tournament_id,
        {},
        lambda entry, **players: made.get(entry["id"]) or _entry(entry, **players),
    )
    return sorted(entries.values(), key=lambda entry: entry.seed)


def read_rows(tournament_id: str, earlier: Rows | None = None) -> Rows:
    known = _kept.get(tournament_id) or earlier or Rows()
    # In this order, a write that lands between two queries leaves nothing referred to but absent.
    matches = MATCHES.reread(tournament_id, known.matches, _match)
    links = LINKS.reread(tournament_id, known.links, _link)
    entries = ENTRIES.reread(tournament_id, known.entries, _entry)
    games: dict[str, list[GameRow]] = {}
    for link in sorted(links.values(), key=lambda link: link.number):
        games.setdefault(link.match_id, []).append(link.game)
    for line, row in between_saves(matches.items()):
        results = tuple(game.result for game in games.get(str(row.state.id), ()))
        if results != row.state.games:
            matches[line] = row._replace(state=replace(row.state, games=results))

    rows = Rows(matches, links, entries, games)
    if len(entries) > LARGE_FIELD:
        _kept.keep(tournament_id, rows, len(entries) + len(matches))
    return rows


def _match(own: Values) -> MatchRow:
    return MatchRow(from_columns(own), own["stage_id"], own["number"], own["superseded"])


def _link(link: Values, game: Values) -> _Link:
    return _Link(link["number"], link["match_id"], GameRow(**game))


def _entry(entry: Values, **players: Values) -> Entry:
    made = _stored(Entry, entry)
    made.player, made.partner = (_stored(Player, p) if p["id"] else None for p in players.values())
    return made


def _stored(model: type[M], values: Values) -> M:
    return model.from_db(DEFAULT_DB_ALIAS, list(values), list(values.values()))
