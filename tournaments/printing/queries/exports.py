"""Standings, matches, hands and seasons as rows, in the order that the screen shows them."""

from collections.abc import Iterable, Iterator, Mapping

from scorekeeper.errors import NotFoundError
from scorekeeper.files.downloads import Rows
from scorekeeper.sheets.export import side_cells
from scorekeeper.sheets.rulings import write_rulings
from tournaments.engine.fixtures import Side
from tournaments.engine.planning.buy_backs import offers
from tournaments.live.queries.board import Board
from tournaments.models import Tournament
from tournaments.players.queries.counted_games import replayed
from tournaments.running.queries.origins import origins_in_words
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.queries.titles import side_champions
from tournaments.seasons.queries.seasons import SeasonTable
from tournaments.standings.queries.divisions import division_names
from tournaments.standings.queries.round_scores import round_scores
from tournaments.standings.queries.standings import GONE_HOME, WITHDRAWN, by_group, find_stage

EXPORTS = ("standings", "rounds", "matches", "hands")
RECORD = ("played", "wins", "losses", "byes", "points_for", "points_against", "point_difference")
# Each has a column only if somebody has any.
SOMETIMES = ("draws", "match_points")
OF_A_SIDE = ("side", "bid", "tricks", "points", "total", "bags")


def tournament_rows(tournament: Tournament, what: str, stage: int | None = None) -> Rows:
    """Without `stage`: the latest stage's standings or rounds, or all the matches or hands."""
    if what not in EXPORTS:
        raise NotFoundError(f"The exports are {', '.join(EXPORTS)}.")
    board = Board(read_snapshot(tournament))
    board.stage = find_stage(board.snapshot, stage)
    if stage:
        board.cards = [card for card in board.cards if card.stage == stage]
    writers = {"standings": _standings, "rounds": _rounds, "matches": _matches, "hands": _hands}
    return list(writers[what](board))


def _standings(board: Board) -> Iterator[list[object]]:
    rows = by_group(board.standings)
    sometimes = [name for name in SOMETIMES if any(getattr(row.record, name) for row in rows)]
    record = [*RECORD, *sometimes]
    ranked_by = [name for name in (rows[0].values() if rows else ()) if name not in record]
    entries = board.snapshot.entries
    has_divisions = bool(division_names(entries.values()))
    extras = _extra_columns(board, [row.record.entrant for row in rows])
    headings = ["rank", "name", "group", *record, "withdrawn", "gone_home", "missed", *ranked_by]
    yield [*headings, *extras, "why", *["division"] * has_divisions]
    for row in rows:
        divisions = ", ".join(division_names(entries[entry] for entry in row.record.entrant))
        yield [
            *(row.group_rank or row.rank, row.name, row.group or None),
            *(getattr(row.record, name) for name in record),
            *(row.left == WITHDRAWN, row.left == GONE_HOME, row.record.missed),
            *(_one_cell(value) for name, value in row.values().items() if name in ranked_by),
            *(of_side.get(row.record.entrant) for of_side in extras.values()),
            row.why or None,
            *[divisions or None] * has_divisions,
        ]


def _extra_columns(board: Board, sides: Iterable[Side]) -> dict[str, Mapping[Side, str]]:
    """Each is there only if the stage has something to put in it."""
    made = (offer for offer in offers(board.snapshot.state) if offer.stage == board.stage.number)
    origins = origins_in_words(board.tournament, for_club=False)
    qualified = {side: [origins[entry] for entry in side if entry in origins] for side in sides}
    columns: dict[str, Mapping[Side, str]] = {
        "buy_back": {offer.side: offer.status for offer in made},
        "first_in": side_champions(board.stage),
        "qualified": {side: " and ".join(each) for side, each in qualified.items() if each},
    }
    return {name: of_side for name, of_side in columns.items() if of_side}


def _one_cell(value: object) -> object:
    """Head to head has a value for each time that it was applied."""
    if not isinstance(value, list):
        return value
    return value[0] if len(value) == 1 else ", then ".join(map(str, value)) or None


def _rounds(board: Board) -> Iterator[list[object]]:
    rows = by_group(board.standings)
    scores = round_scores(board.stage, rows)
    yield ["rank", "name", "group", *scores.headings]
    for row in rows:
        cells = [text or None for text in scores.by_entrant[row.record.entrant]]
        yield [row.group_rank or row.rank, row.name, row.group or None, *cells]


def _matches(board: Board) -> Iterator[list[object]]:
    where = ["stage", "round", "group", "match", "table", "status"]
    has_draws = any(card.drawn for card in board.cards)
    result = ["score_1", "score_2", "winner", "forfeit", *["drawn"] * has_draws]
    dated, zone = board.has_dates, board.tournament.club.zone
    has_venues = any(card.venue for card in board.cards)
    has_stand_ins = any(card.stand_ins for card in board.cards)
    extras = ["date"] * dated + ["venue"] * has_venues + ["stand_ins"] * has_stand_ins
    yield [*where, "side_1", "side_2", *result, *extras]
    for card in board.cards:
        at = card.played_at and f"{card.played_at.astimezone(zone):%Y-%m-%d %H:%M}"
        stand_ins = "; ".join(f"{each.player} for {each.out}" for each in card.stand_ins)
        yield [
            *(card.stage, card.round_name, card.group_name or None),
            *(card.number, card.table, card.status),
            *(side.name for side in card.sides),
            *(side.score for side in card.sides),
            None if card.winner is None else card.sides[card.winner].name,
            card.forfeit,
            *[card.drawn] * has_draws,
            *[at] * dated,
            *[card.venue or None] * has_venues,
            *[stand_ins or None] * has_stand_ins,
        ]


def _hands(board: Board) -> Iterator[list[object]]:
    sides = [f"{name}_{side}" for side in (1, 2) for name in OF_A_SIDE]
    yield ["stage", "round", "match", "game", "hand", *sides, "rulings", "counted"]
    games = {
        game.id: (card, number)
        for card in board.cards
        for number, game in enumerate(card.games, start=1)
    }
    for scored in replayed(games):
        card, number = games[scored.game.pk]
        for row in scored.played.rows:
            yield [
                *(card.stage, card.round_name, card.number, number, row.number),
                *(scored.game.side_names[0], *side_cells(row, 0)),
                *(scored.game.side_names[1], *side_cells(row, 1)),
                write_rulings(row.hand) or None,
                row.counted and card.status != "void",
            ]


def season_rows(table: SeasonTable) -> Rows:
    """Each event's points, dropped ones included, and then all else that placed each row."""
    events = [f"{number}. {event}" for number, event in enumerate(table.counted, start=1)]
    numbers = range(1, len(events) + 1)
    of_each = [f"{name}_{n}" for n in numbers for name in ("place", "counted", "played")]
    rows: Rows = [
        ["rank", "name", "points", "events", *events, *of_each, "tie_break", "why", "known_as"]
    ]
    for row in table.rows:
        results = [night.result for night in row.nights]
        cells: list[object] = [row.rank, row.name, row.points, len(row.results)]
        cells += [result and result.points for result in results]
        for night in row.nights:
            result = night.result
            cells += [result and result.place, result and result.counted, night.played or None]
        rows.append([*cells, row.tie_break_figure, row.why, ", ".join(filter(None, row.label))])
    return rows
