"""Leaving, coming back, sitting out a round, and wins given or taken by the director."""

from dataclasses import replace
from functools import partial
from typing import Any

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import later, record
from tournaments.engine.planning import director_actions
from tournaments.engine.planning.state import TournamentState
from tournaments.models import Entry, Tournament
from tournaments.running.queries.matches import rounds_published
from tournaments.running.queries.snapshot import Snapshot, current_stage, entry_names, find_entry
from tournaments.running.services.advancing import directed, directing, owe_work, replan
from tournaments.waitlist.services import fill_places

# Wins that a director may give, or take away, at once.
MAX_AWARD = 100


@directed()
def withdraw(actor: Actor, tournament: Tournament, entry_id: str, reason: str = "") -> Entry:
    """The entry forfeits its current match and all that follow, and stays listed."""
    entry = find_entry(tournament, entry_id)
    if not entry.withdrawn:
        entry.withdrawn, entry.gone_home, entry.waiting = True, False, False
        _save(actor, tournament, entry, "entry.withdrawn", reason)
        if tournament.is_draft:
            later(partial(fill_places, tournament))
        else:
            replan(tournament, lambda now: director_actions.leave(now.state, entry_id), [entry])
    return entry


@directed()
def go_home(actor: Actor, tournament: Tournament, entry_id: str, reason: str = "") -> Entry:
    """The entry finishes any match that it is in, and is left out of later draws and of cuts.

    Unlike a withdrawal, it forfeits nothing.
    """
    entry = find_entry(tournament, entry_id)
    if not entry.checked_in:
        raise ConflictError(f"{bidi_safe(entry.name)} has not checked in.")
    if not (entry.withdrawn or entry.gone_home):
        entry.gone_home = True
        _save(actor, tournament, entry, "entry.left", reason)
        replan(tournament, lambda now: director_actions.go_home(now.state, entry_id), [entry])
    return entry


@directed()
def reinstate(
    actor: Actor, tournament: Tournament, entry_id: str, reason: str = "", replay: bool = False
) -> Entry:
    """Bring back an entry that has left. `replay` also reopens forfeits in rounds that are over."""

    def back(now: Snapshot) -> TournamentState:
        still_out = replace(now.state, withdrawn=now.state.withdrawn | {entry_id})
        return director_actions.reinstate(still_out, entry_id, replay)

    entry = find_entry(tournament, entry_id)
    if entry.withdrawn or entry.gone_home:
        entry.withdrawn = entry.gone_home = False
        # One that withdrew from the waitlist has yet to be given its tick.
        entry.checked_in |= tournament.is_draft and not tournament.check_in
        _save(actor, tournament, entry, "entry.reinstated", reason)
        if entry.checked_in and not tournament.is_draft:
            replan(tournament, back, [entry])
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
        kind = "entry.changed:resting" if rest else "entry.changed:playing"
        _record(actor, tournament, entry, kind, after={"round": round, "resting": rest})
        owe_work(tournament.pk)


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
        _record(actor, tournament, entry, "entry.awarded", reason=reason, after={"wins": wins})
        owe_work(tournament.pk)


def _save(actor: Actor, tournament: Tournament, entry: Entry, kind: str, reason: str) -> None:
    later(partial(entry.save, update_fields=["withdrawn", "gone_home", "waiting", "checked_in"]))
    _record(actor, tournament, entry, kind, reason=reason)


def _record(actor: Actor, tournament: Tournament, entry: Entry, kind: str, **details: Any) -> None:
    name = entry_names(tournament)[entry.pk]
    record(actor, tournament, kind, name, subject=entry.pk, **details)
