"""Leaving, coming back, sitting out a round, and wins given or taken by the director."""

from dataclasses import replace

from scorekeeper.access import Actor
from scorekeeper.errors import ConflictError, InvalidError
from tournaments.models import Entry, Stage, Tournament
from tournaments.planning import direction
from tournaments.planning.state import TournamentState
from tournaments.queries.entries import find_entry
from tournaments.queries.matches import rounds_published
from tournaments.queries.snapshot import Snapshot
from tournaments.services.advancing import directing, note, owe_work, replan

# Wins that a director may give, or take away, at once.
MAX_AWARD = 100


def withdraw(actor: Actor, tournament_id: str, entry_id: str, reason: str = "") -> Entry:
    """The entry forfeits its current match and all that follow, and stays listed."""
    with directing(actor, tournament_id) as tournament:
        entry = find_entry(tournament, entry_id)
        if not entry.withdrawn:
            _mark(actor, tournament, entry, withdrawn=True, reason=reason)
            if not tournament.is_draft:
                replan(tournament, lambda now: direction.leave(now.state, entry_id))
        return entry


def reinstate(actor: Actor, tournament_id: str, entry_id: str, reason: str = "") -> Entry:
    def back(now: Snapshot) -> TournamentState:
        still_out = replace(now.state, withdrawn=now.state.withdrawn | {entry_id})
        return direction.reinstate(still_out, entry_id)

    with directing(actor, tournament_id) as tournament:
        entry = find_entry(tournament, entry_id)
        if entry.withdrawn:
            _mark(actor, tournament, entry, withdrawn=False, reason=reason)
            if entry.checked_in and not tournament.is_draft:
                replan(tournament, back)
        return entry


def sit_out(
    actor: Actor, tournament_id: str, entry_id: str, round: int | None = None, rest: bool = True
) -> None:
    """Leave the entry out of a round that is not published yet, by default the next."""
    with directing(actor, tournament_id) as tournament:
        entry, stage = find_entry(tournament, entry_id), current_stage(tournament)
        if not stage.kind.draws_by_round:
            raise ConflictError(f"{stage.kind.label} has no rounds to sit out.")
        drawn = rounds_published(stage)
        round = round or drawn + 1
        if round <= drawn:
            raise ConflictError(f"Round {round} is already drawn. Take it back first.")
        if stage.entrants and round > (stage.kind.planned_rounds(len(stage.entrants)) or 0):
            raise ConflictError(f"There is no round {round} to sit out.")
        resting = set(stage.resting.get(str(round), [])) - {entry.pk}
        stage.resting[str(round)] = sorted(resting | ({entry.pk} if rest else set()))
        stage.save(update_fields=["resting"])
        summary = f"{entry} {'sits out' if rest else 'plays in'} round {round}"
        after = {"round": round, "resting": rest}
        note(actor, tournament, "entry.changed", summary, subject=entry.pk, after=after)
        owe_work(tournament.pk)


def sit_out_the_rest(actor: Actor, tournament_id: str, entry_id: str) -> None:
    """For somebody who is going home. Unlike a withdrawal, it forfeits nothing."""
    with directing(actor, tournament_id) as tournament:
        stage = current_stage(tournament)
        first = rounds_published(stage) + 1
        last = stage.kind.planned_rounds(len(stage.entrants or ())) or 0
        # At least one, so that having no round left is refused with its cause.
        for number in range(first, max(first, last) + 1):
            sit_out(actor, tournament_id, entry_id, number)


def award_wins(actor: Actor, tournament_id: str, entry_id: str, wins: int, reason: str) -> None:
    """A bonus in the current stage, or with `wins` below 0 a penalty."""
    if not reason.strip():
        raise InvalidError("Say why, for the history.", "reason")
    with directing(actor, tournament_id) as tournament:
        entry, stage = find_entry(tournament, entry_id), current_stage(tournament)
        if stage.kind.picture == "bracket":
            raise ConflictError("A knockout is not ranked by wins. Record a forfeit instead.")
        stage.bonus_wins[entry.pk] = stage.bonus_wins.get(entry.pk, 0) + wins
        stage.save(update_fields=["bonus_wins"])
        count = "a win" if abs(wins) == 1 else f"{abs(wins)} wins"
        summary = f"{entry} is {'given' if wins >= 0 else 'docked'} {count}"
        after = {"wins": wins}
        note(
            actor,
            tournament,
            "entry.awarded",
            summary,
            subject=entry.pk,
            reason=reason,
            after=after,
        )
        owe_work(tournament.pk)


def _mark(actor: Actor, tournament: Tournament, entry: Entry, withdrawn: bool, reason: str) -> None:
    entry.withdrawn = withdrawn
    entry.save(update_fields=["withdrawn"])
    state = "withdrawn" if withdrawn else "reinstated"
    note(
        actor, tournament, f"entry.{state}", f"{entry} is {state}", subject=entry.pk, reason=reason
    )


def current_stage(tournament: Tournament) -> Stage:
    stages = list(tournament.stages.all())
    return next((stage for stage in reversed(stages) if stage.begun), stages[0])
