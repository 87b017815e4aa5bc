"""Moving a match or a night, and calling one ahead of its date."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, or_not_found
from scorekeeper.models import Event
from scorekeeper.names import tidy_text
from scorekeeper.signals import events_logged
from scorekeeper.writing import record, recording_together
from tournaments.engine.planning import nights
from tournaments.engine.planning.state import TournamentState
from tournaments.leagues.queries.warnings import date_warnings, too_late
from tournaments.live.queries.board import Board
from tournaments.models import Match, Stage, Tournament
from tournaments.models.tournaments import check_year
from tournaments.running.queries.dates import from_seconds
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.nights import Night, read_nights
from tournaments.running.queries.snapshot import Snapshot, read_snapshot
from tournaments.running.queries.timetables import Timetable
from tournaments.running.services.advancing import directed, directing, owe_work, replan

HAS_PASSED = "That time has passed, so play is called at once."


class NeedsOverrulingError(ConflictError):
    """A change that was not made, because the desk has yet to see its warnings."""

    def __init__(self, warnings: list[str]) -> None:
        super().__init__(" ".join(warnings))
        self.warnings = warnings


def change_match(
    actor: Actor, match_id: str, reason: str = "", overrule: bool = True, **changes: Any
) -> list[str]:
    """Change its `venue` or its `scheduled_at`, where None is its round's. Returns any warnings."""
    with directing(actor, _tournament_of(match_id)) as tournament:
        card, warnings = _card(_board(tournament), match_id), []
        venue = " ".join(tidy_text(changes.get("venue", card.venue) or "", "venue").split())
        if venue != card.venue:
            kind = "match.venue_changed" if venue else "match.venue_changed:usual"
            was, now = {"venue": card.venue}, {"venue": venue}
            _record(actor, tournament, card, kind, venue, reason=reason, before=was, after=now)
            replan(tournament, lambda stored: _at_venue(stored, card, venue))
        to = changes.get("scheduled_at", card.scheduled_at)
        if to != card.scheduled_at and (to or card.timing.moved):
            check_year(to, "scheduled_at")
            _record_move(actor, tournament, card, to or _round_time(tournament, card), reason)
            replan(tournament, lambda now: nights.move(now.state, [card.id], to and to.timestamp()))
            warnings = _warnings(tournament, {card.id}, to)
        if warnings and not overrule:
            raise NeedsOverrulingError(warnings)
        return warnings


def move_night(
    actor: Actor,
    tournament_id: str,
    day: date,
    scheduled_at: datetime,
    reason: str = "",
    overrule: bool = True,
) -> list[str]:
    """Move all that is still to be played on that day. Other nights stay. Returns any warnings."""
    check_year(scheduled_at, "scheduled_at")
    with directing(actor, tournament_id) as tournament:
        board = _board(tournament)
        night, to = _night(board, day), scheduled_at.astimezone(tournament.club.zone)
        leagues = [stage for stage in board.snapshot.stages if stage.schedule]
        moved = {stage.number: _move_rounds(tournament, stage, night, to) for stage in leagues}
        if not (night.to_play or night.undrawn):
            raise ConflictError("That day has no match left to move.")
        for stage in leagues:
            _move_next_stage(stage, night, to)
        with recording_together():
            before, after = {"date": day.isoformat()}, {"scheduled_at": to.isoformat()}
            record(actor, tournament, "night.moved", reason=reason, before=before, after=after)
            for card in night.to_play:
                _record_move(actor, tournament, card, to)
        ids = {card.id for card in night.to_play}
        replan(tournament, lambda now: nights.move(now.state, ids, to.timestamp()))
        late = (too_late(board, n, due, to.date()) for n, due in moved.items() if due)
        warnings = [f"The night {words}" for words in late if words]
        warnings += _warnings(tournament, ids, to)
        if warnings and not overrule:
            raise NeedsOverrulingError(warnings)
        return warnings


def call_match(actor: Actor, match_id: str, reason: str = "") -> None:
    """Play it now, whatever its date. If it is due already, nothing changes."""
    with directing(actor, _tournament_of(match_id)) as tournament:
        card = _card(_board(tournament), match_id)
        if None in card.made_from.sides:
            raise ConflictError("Who plays that match is not decided yet.")
        if not card.timing.due:
            _record(actor, tournament, card, "match.opened", reason=reason)
        replan(tournament, lambda now: nights.call_now(now.state, [card.id]))


@directed()
def call_night(actor: Actor, tournament: Tournament, day: date, reason: str = "") -> None:
    """Play that day's matches now. Those that are due already are left as they are."""
    night = _night(_board(tournament), day)
    if not night.to_play:
        raise ConflictError(
            "That night’s draw is not made yet." if night.undrawn else "That night is over."
        )
    if ids := {card.id for card in night.to_play if not card.timing.due}:
        after = {"date": day.isoformat()}
        record(actor, tournament, "night.opened", reason=reason, after=after)
        replan(tournament, lambda now: nights.call_now(now.state, ids), last=True)


@receiver(events_logged)
def follow_the_time_zone(events: Sequence[Event], **_: object) -> None:
    """A schedule keeps its hour in the club's new zone."""
    for event in events:
        if event.kind == "club.changed" and "time_zone" in event.after:
            running = Tournament.objects.filter(
                club=event.club_id, status=Tournament.Status.RUNNING
            )
            for tournament_id in running.values_list("pk", flat=True):
                owe_work(tournament_id)


def _tournament_of(match_id: str) -> str:
    return or_not_found(Match.objects.filter(pk=match_id).first()).tournament_id


def _board(tournament: Tournament) -> Board:
    return Board(read_snapshot(tournament))


def _card(board: Board, match_id: str) -> MatchCard:
    card = or_not_found(next((each for each in board.every_card if each.id == match_id), None))
    if card.superseded:
        raise ConflictError("That match was voided.")
    return card


def _night(board: Board, day: date) -> Night:
    for night in read_nights(board.snapshot, board.every_card):
        if night.day == day:
            return night
    raise ConflictError("No match is set for that day.")


def _round_time(tournament: Tournament, card: MatchCard) -> datetime | None:
    round_time = read_snapshot(tournament).state.stages[card.stage - 1].round_time
    return from_seconds(round_time(card.fixture.round)) if round_time else None


def _at_venue(snapshot: Snapshot, card: MatchCard, venue: str) -> TournamentState:
    stage = snapshot.state.stages[card.stage - 1]
    return snapshot.state.with_stage(stage.with_matches([replace(card.made_from, venue=venue)]))


def _move_rounds(tournament: Tournament, stage: Stage, night: Night, to: datetime) -> date | None:
    """Move the night's own rounds, for matches that are drawn later. Returns its scheduled day."""
    timetable = Timetable(tournament, stage)
    numbers = {card.fixture.round for card in night.to_play if card.stage == stage.number}
    numbers |= {each.number for each in night.undrawn if each.stage == stage.number}
    own = [n for n in sorted(numbers) if timetable.at(n).astimezone(to.tzinfo).date() == night.day]
    if not own:
        return None
    stage.moved_rounds |= dict.fromkeys(map(str, own), to.astimezone(UTC).isoformat())
    stage.save(update_fields=["moved_rounds"])
    return timetable.as_scheduled(own[0]).astimezone(to.tzinfo).date()


def _move_next_stage(league: Stage, night: Night, to: datetime) -> None:
    """Move the play-off that follows a league, if this is its night."""
    if (at := league.next_stage_at) and at.astimezone(to.tzinfo).date() == night.day:
        league.options |= {"next_stage_at": to.astimezone(UTC).isoformat()}
        league.save(update_fields=["options"])


def _warnings(tournament: Tournament, ids: set[str], to: datetime | None) -> list[str]:
    found = [each.text for each in date_warnings(_board(tournament)) if ids & {*each.matches}]
    return [HAS_PASSED, *found] if to and to < timezone.now() else found


def _record_move(
    actor: Actor, tournament: Tournament, card: MatchCard, to: datetime | None, reason: str = ""
) -> None:
    before, after = (
        {"scheduled_at": moment and moment.astimezone(tournament.club.zone).isoformat()}
        for moment in (card.scheduled_at, to)
    )
    kind = "match.moved" if to else "match.moved:undated"
    _record(actor, tournament, card, kind, reason=reason, before=before, after=after)


def _record(
    actor: Actor, tournament: Tournament, card: MatchCard, kind: str, *names: str, **more: Any
) -> None:
    sides = (side.name for side in card.sides)
    record(actor, tournament, kind, *sides, *names, subject=card.id, number=card.number, **more)
