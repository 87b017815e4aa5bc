"""The director's say over the draw: held matches, rounds under review, an early end."""

from dataclasses import replace
from functools import partial
from typing import Literal

from django.db.models import Q

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, or_not_found
from scorekeeper.models import Game
from scorekeeper.writing import later, record
from tournaments.desk.services.clocks import restart_clocks
from tournaments.engine.planning import decisions, director_actions
from tournaments.engine.planning.plan import plan
from tournaments.engine.planning.state import TournamentState
from tournaments.models import Match, Tournament
from tournaments.running.queries.matches import draft_fingerprint, rounds_drawn
from tournaments.running.queries.snapshot import (
    Snapshot,
    current_stage,
    entry_names,
    find_entry,
    numbered_stage,
)
from tournaments.running.services.advancing import directed, directing, replan

Decision = Literal["replay", "keep"]
DECISIONS = {"replay": decisions.replay, "keep": decisions.keep}


def resolve(actor: Actor, match_id: str, decision: Decision, reason: str = "") -> Match:
    row = or_not_found(Match.objects.filter(pk=match_id).first())

    released: list[str] = []

    def decided(now: Snapshot) -> TournamentState:
        # Planned first, so that a correction which the job has not yet reached counts.
        state = plan(now.state)
        held = {
            str(m.id): (stage, m) for stage in state.stages for m in stage.matches if m.affected
        }
        if match_id not in held:
            raise ConflictError("That match is not held, so there is nothing to decide.")
        state = plan(DECISIONS[decision](state, *held.pop(match_id)))
        # One decision settles every hold that was on the same later matches.
        released.extend(str(m.id) for m in state.matches() if m.id in held and not m.affected)
        return state

    with directing(actor, row.tournament_id) as tournament:
        kind, after = f"match.resolved:{decision}", {"decision": decision}
        announce = partial(record, actor, tournament, kind, reason=reason, after=after)
        announce(subject=row.pk, number=row.number)
        replan(tournament, decided)
        for match in tournament.matches.filter(pk__in=released).order_by("number"):
            announce(subject=match.pk, number=match.number)
    return row


@directed()
def publish_round(actor: Actor, tournament: Tournament, reason: str = "", seen: str = "") -> None:
    """`seen`, if given, is the fingerprint of the draw that the director checked."""

    def published(now: Snapshot) -> TournamentState:
        state = director_actions.publish(now.state)
        if seen and seen != draft_fingerprint(now.state):
            raise ConflictError("The round has been drawn again since you saw it. Check it first.")
        return state

    record(actor, tournament, "round.approved", reason=reason)
    replan(tournament, published, last=True)


@directed()
def swap_seats(actor: Actor, tournament: Tournament, first_id: str, second_id: str) -> None:
    first, second = find_entry(tournament, first_id), find_entry(tournament, second_id)
    names = entry_names(tournament)
    record(actor, tournament, "round.changed", names[first.pk], names[second.pk])
    replan(tournament, lambda now: director_actions.swap_seats(now.state, first.pk, second.pk))


@directed()
def take_back_round(actor: Actor, tournament: Tournament, reason: str = "") -> None:
    """The round is drawn again from the entries as they now are, and waits to be published."""

    def taken_back(now: Snapshot) -> TournamentState:
        state = director_actions.take_back(now.state)
        left = {match.id for match in state.matches()}
        dropped = [match.id for match in now.state.matches() if match.id not in left]
        # With the lock held, since a hand may be saved at any moment until then.
        later(partial(_check_unscored, dropped))
        # Only this round waits: the stage goes on publishing the later ones as it did.
        state = plan(state)
        stage = state.stages[now.state.current_stage.number - 1]
        return state.with_stage(replace(stage, review=now.state.current_stage.review))

    number = rounds_drawn(current_stage(tournament))
    record(actor, tournament, "round.taken_back", reason=reason, round=number)
    replan(tournament, taken_back, last=True)


@directed()
def end_stage(actor: Actor, tournament: Tournament, number: int, reason: str = "") -> None:
    """Call no more of a stage's matches. Ending it twice does nothing more."""
    if not numbered_stage(list(tournament.stages.all()), number).stopped:
        record(actor, tournament, "stage.ended", reason=reason, after={"stage": number})
        replan(tournament, lambda now: director_actions.end_stage(now.state, number), last=True)


@directed()
def end_early(actor: Actor, tournament: Tournament, reason: str = "") -> None:
    """Unfinished matches are voided, and those who are level share a place."""
    if tournament.status != tournament.Status.RUNNING:
        raise ConflictError("Only a running tournament can be ended.")
    if tournament.paused_at:
        later(partial(restart_clocks, actor, tournament))
    tournament.ended_early = True
    later(partial(tournament.save, update_fields=["ended_early"]))
    record(actor, tournament, "tournament.ended", reason=reason)
    replan(tournament, lambda now: director_actions.end(now.state), last=True)


def _check_unscored(match_ids: list[str | None]) -> None:
    games = Game.objects.filter(match_link__match__in=match_ids)
    if games.filter(Q(hands__isnull=False) | Q(awaits_confirmation=True)).exists():
        raise ConflictError("This round has a score, so it cannot be taken back.")
