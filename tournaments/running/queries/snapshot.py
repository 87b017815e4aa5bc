"""A whole tournament, read in a few queries however large it is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from django.utils import timezone

from rules.options import Rules, parse_rules
from scorekeeper import sql
from scorekeeper.access.actors import Actor, require_role, require_visible
from scorekeeper.clubs.queries import find_club
from scorekeeper.errors import NotFoundError, or_not_found
from scorekeeper.models import Player, Role
from scorekeeper.names import joined, told_apart
from scorekeeper.rulebook.stored import stored_rules
from tournaments.engine.fixtures import BreakPoint, Side
from tournaments.engine.planning.state import Share, StageState, TournamentState
from tournaments.engine.results import MatchState
from tournaments.models import Entry, Stage, StandIn, Tournament
from tournaments.running.queries.rows import GameRow, Rows, read_rows, read_stages
from tournaments.running.queries.timetables import round_times

T = TypeVar("T", Stage, StageState)


@dataclass(frozen=True)
class Snapshot:
    tournament: Tournament
    stages: list[Stage]
    entries: dict[str, Entry]
    state: TournamentState
    rows: Rows
    # By match id.
    numbers: dict[str, int]
    # Voided matches that others have replaced, each with its stage's number.
    superseded: list[tuple[int, MatchState]]
    # By match id.
    stand_ins: dict[str, list[StandIn]]

    @property
    def games(self) -> dict[str, list[GameRow]]:
        """By match id."""
        return self.rows.games

    @cached_property
    def names(self) -> dict[str, str]:
        """By entry id. Namesakes are told apart by the order in which they entered."""
        in_order = sorted(self.entries.values(), key=lambda entry: entry.created_at)
        return told_apart({entry.pk: entry.name for entry in in_order})

    def name(self, side: Side | None) -> str:
        return joined(self.names[entry] for entry in side or ())

    def line_up(self, match_id: str, entry_id: str) -> list[Player]:
        """Who plays for the entry in that match from now on."""
        stand_ins = self.stand_ins.get(match_id, ())
        instead = {each.out: each.player for each in stand_ins if each.entry_id == entry_id}
        return [instead.get(player, player) for player in self.entries[entry_id].players]


def find_tournament(actor: Actor, tournament_id: str, role: Role | None = None) -> Tournament:
    tournament = or_not_found(sql.row_with(Tournament, "id", tournament_id))
    tournament.club = find_club(actor, tournament.club_id)
    require_visible(actor, tournament.club_id, tournament.private)
    if role:
        require_role(actor, role, tournament.club_id)
    return tournament


def find_entry(tournament: Tournament, entry_id: str) -> Entry:
    entry = tournament.entries.select_related("player", "partner").filter(pk=entry_id).first()
    return or_not_found(entry, "The tournament has no such entry.")


def entry_names(tournament: Tournament) -> dict[str, str]:
    """`Snapshot.names`, without reading the draw."""
    entries = tournament.entries.order_by("created_at", "seed")
    return told_apart(dict(entries.values_list("pk", "name")))


def numbered_stage(stages: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(stages):
        raise NotFoundError(f"The tournament has no stage {number}.")
    return stages[number - 1]


def current_stage(tournament: Tournament) -> Stage:
    """The latest to have begun."""
    stages = list(tournament.stages.all())
    return next((stage for stage in reversed(stages) if stage.begun), stages[0])


def stage_rules(
    tournament: Tournament, stage: Stage, final: bool = False, losers: bool = False
) -> Rules:
    part = stage.final_rules if final else stage.losers_rules if losers else None
    if stage.rules == {} and part in (None, {}):
        return stored_rules(tournament.rules)
    return parse_rules(tournament.rules, stage.rules, part)


def takes_individuals(tournament: Tournament, first_stage: Stage | None = None) -> bool:
    """Whether an entry is one player, and not a team."""
    first_stage = first_stage or read_stages(tournament.pk)[0]
    return first_stage.kind.for_individuals or stage_rules(tournament, first_stage).partners == 1


def read_snapshot(
    tournament: Tournament, earlier: Snapshot | None = None, unsaved: Sequence[Entry] = ()
) -> Snapshot:
    """As it will be once any `unsaved` entries, new or changed, have been stored.

    Rows that have not changed since an `earlier` one are shared with it.
    """
    stages = read_stages(tournament.pk)
    rows = read_rows(tournament.pk, earlier.rows if earlier else None)
    latest = {entry.pk: entry for entry in (*rows.entries.values(), *unsaved)}
    entries = sorted(latest.values(), key=lambda entry: entry.seed)

    stage_numbers = {stage.pk: stage.number for stage in stages}
    live: dict[str, list[MatchState]] = defaultdict(list)
    superseded = []
    for row in rows.matches.values():
        if row.superseded:
            superseded.append((stage_numbers[row.stage_id], row.state))
        else:
            live[row.stage_id].append(row.state)

    stand_ins = _stand_ins(tournament) if tournament.has_stand_ins else {}
    state = TournamentState(
        entries=tuple(entry.pk for entry in entries if entry.checked_in),
        stages=tuple(
            stage_state(tournament, stage, before, live[stage.pk])
            for before, stage in zip([None, *stages], stages, strict=False)
        ),
        withdrawn=frozenset(entry.pk for entry in entries if entry.withdrawn),
        gone_home=frozenset(entry.pk for entry in entries if entry.gone_home),
        twins=_twins(entries),
        tables=tournament.hall.tables,
        closed_tables=frozenset(tournament.hall.closed_tables),
        # In a room, only `plan_room` calls matches.
        share=Share(most=0, calls_elsewhere=False) if tournament.room_id else Share(),
        players=_players(entries) if tournament.room_id or stand_ins else {},
        stand_ins={
            match_id: {each.out_id: each.player_id for each in theirs}
            for match_id, theirs in stand_ins.items()
        },
        pins={entry.pk: entry.pinned_table for entry in entries if entry.pinned_table},
        seed=tournament.seed,
        ended=tournament.ended_early,
        ranking_version=tournament.ranking_version,
        on_break=bool(tournament.on_break or tournament.overdue_breaks),
        breaks_after=tuple(
            BreakPoint(each.stage, each.after_round)
            for each in tournament.breaks_to_come
            if each.stage
        ),
        now=timezone.now().timestamp(),
    )
    numbers = {str(row.state.id): row.number for row in rows.matches.values() if row.number}
    by_id = {entry.pk: entry for entry in entries}
    return Snapshot(tournament, stages, by_id, state, rows, numbers, superseded, stand_ins)


def _stand_ins(tournament: Tournament) -> dict[str, list[StandIn]]:
    by_match: dict[str, list[StandIn]] = {}
    ours = StandIn.objects.filter(entry__tournament=tournament).select_related("out", "player")
    for stand_in in ours:
        by_match.setdefault(stand_in.match_id, []).append(stand_in)
    return by_match


def stage_state(
    tournament: Tournament, stage: Stage, before: Stage | None, matches: list[MatchState]
) -> StageState:
    return StageState(
        number=stage.number,
        format=stage.kind,
        best_of=stage.best_of,
        aggregate=stage.aggregate,
        take=stage.take,
        tie_breaks=tuple(stage.tie_breaks),
        review=stage.review,
        entrants=None if stage.entrants is None else tuple(map(tuple, stage.entrants)),
        matches=tuple(sorted(matches, key=lambda match: match.fixture.order)),
        resting={int(number): frozenset(ids) for number, ids in stage.resting.items()},
        arranged={
            int(number): tuple((tuple(first), tuple(second)) for first, second in pairings)
            for number, pairings in stage.arranged.items()
        },
        bonus_wins=stage.bonus_wins,
        left_before_cut=None if stage.left_before_cut is None else frozenset(stage.left_before_cut),
        minutes_played=_minutes_played(tournament, stage),
        past_its_end=stage.ends_at is not None and timezone.now() >= stage.ends_at,
        stopped=stage.stopped,
        complete=stage.complete,
        round_time=round_times(tournament, stage, before),
    )


def _minutes_played(tournament: Tournament, stage: Stage) -> float:
    now = tournament.clock_stopped_at or timezone.now()
    on_the_clock = (now - (stage.clock_started_at or now)).total_seconds() / 60
    at_least = stage.minutes_played
    # The first release did not store it.
    if at_least is None and stage.complete:
        at_least = stage.kind.minutes_limit()
    return max(on_the_clock, at_least or 0)


def _players(entries: list[Entry]) -> dict[str, frozenset[str]]:
    return {entry.pk: frozenset(player.pk for player in entry.players) for entry in entries}


def _twins(entries: list[Entry]) -> dict[str, frozenset[str]]:
    """By entry id, the entries that share a player with it."""
    entered_as = defaultdict(set)
    for entry in entries:
        for player in filter(None, (entry.player_id, entry.partner_id)):
            entered_as[player].add(entry.pk)
    twins: dict[str, frozenset[str]] = {}
    for ids in entered_as.values():
        for each in ids if len(ids) > 1 else ():
            twins[each] = twins.get(each, frozenset()) | ids - {each}
    return twins
