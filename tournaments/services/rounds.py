"""The director's say over the draw: held matches, rounds under review, an early end."""

from dataclasses import replace
from typing import Literal

from django.db.models import Q

from scorekeeper.access import Actor
from scorekeeper.errors import ConflictError, NotFoundError
from scorekeeper.models import Game
from tournaments.models import Match
from tournaments.planning import decisions, direction
from tournaments.planning.plan import plan
from tournaments.planning.state import TournamentState
from tournaments.queries.entries import find_entry
from tournaments.queries.snapshot import Snapshot
from tournaments.services.advancing import directing, note, owe_work, replan
from tournaments.services.clocks import resume

Decision = Literal["replay", "keep"]


def resolve(actor: Actor, match_id: str, decision: Decision, reason: str = "") -> Match:
    row = Match.objects.filter(pk=match_id).first()
    if row is None:
        raise NotFoundError

    def decided(now: Snapshot) -> TournamentState:
        # Planned first, so that a correction which the job has not yet reached counts.
        state = plan(now.state)
        for stage in state.stages:
            for match in stage.matches:
                if match.id == match_id and match.status == "held":
                    decide = decisions.replay if decision == "replay" else decisions.keep
                    return decide(state, stage, match)
        raise ConflictError("That match is not held, so there is nothing to decide.")

    with directing(actor, row.tournament_id) as tournament:
        ruling = "what followed is replayed" if decision == "replay" else "play stands"
        summary, after = f"{row}: {ruling}", {"decision": decision}
        note(
            actor, tournament, "match.resolved", summary, subject=row.pk, reason=reason, after=after
        )
        replan(tournament, decided)
    return row


def publish_round(actor: Actor, tournament_id: str, reason: str = "") -> None:
    with directing(actor, tournament_id) as tournament:
        note(
            actor, tournament, "round.approved", "The round under review is approved", reason=reason
        )
        replan(tournament, lambda now: direction.publish(now.state))


def swap_seats(actor: Actor, tournament_id: str, first_id: str, second_id: str) -> None:
    with directing(actor, tournament_id) as tournament:
        first, second = find_entry(tournament, first_id), find_entry(tournament, second_id)
        note(actor, tournament, "round.changed", f"{first} and {second} swap seats")
        replan(tournament, lambda now: direction.swap_seats(now.state, first.pk, second.pk))


def take_back_round(actor: Actor, tournament_id: str, reason: str = "") -> None:
    """The round is drawn again from the entries as they now are, and waits to be published."""

    def taken_back(now: Snapshot) -> TournamentState:
        state = direction.take_back(now.state)
        left = {match.id for match in state.matches()}
        dropped = [match.id for match in now.state.matches() if match.id not in left]
        games = Game.objects.filter(match_link__match__in=dropped)
        if games.filter(Q(hands__isnull=False) | Q(awaits_confirmation=True)).exists():
            raise ConflictError("This round has a score, so it cannot be taken back.")
        # Only this round waits: the stage goes on publishing the later ones as it did.
        state = plan(state)
        stage = state.stages[now.state.current_stage.number - 1]
        return state.with_stage(replace(stage, review=now.state.current_stage.review))

    with directing(actor, tournament_id) as tournament:
        note(actor, tournament, "round.taken_back", "The latest round is taken back", reason=reason)
        replan(tournament, taken_back)


def end_early(actor: Actor, tournament_id: str, reason: str = "") -> None:
    """Unfinished matches are voided, and those who are level share a place."""
    with directing(actor, tournament_id) as tournament:
        if tournament.status != tournament.Status.RUNNING:
            raise ConflictError("Only a running tournament can be ended.")
        resume(actor, tournament_id)
        tournament.ended_early = True
        tournament.save(update_fields=["ended_early"])
        note(actor, tournament, "tournament.ended", "The tournament is ended early", reason=reason)
        owe_work(tournament.pk)
