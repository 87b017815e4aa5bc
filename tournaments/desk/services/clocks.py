"""Stopping every clock in the hall, and starting them again."""

from django.db.models import F
from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError
from scorekeeper.games.services.versions import update_games
from scorekeeper.models import Game
from scorekeeper.writing import record
from tournaments.models import Tournament
from tournaments.models.matches import BETWEEN_NIGHTS
from tournaments.running.services.advancing import directing, owe_work
from tournaments.running.services.breaks import give_back_time
from tournaments.running.services.countdowns import follow_the_clock


def pause(actor: Actor, tournament_id: str, reason: str = "") -> None:
    with directing(actor, tournament_id) as tournament:
        if tournament.status != tournament.Status.RUNNING:
            raise ConflictError("Only a running tournament has clocks to pause.")
        if tournament.paused_at:
            return
        tournament.paused_at = timezone.now()
        tournament.save(update_fields=["paused_at"])
        in_play = Game.objects.filter(parent=tournament.pk, ended_by="", clock_paused_at=None)
        update_games(in_play, clock_paused_at=tournament.paused_at)
        follow_the_clock(tournament)
        record(actor, tournament, "clock.paused", reason=reason)
        owe_work(tournament.pk)


def resume(actor: Actor, tournament_id: str, reason: str = "") -> None:
    with directing(actor, tournament_id) as tournament:
        if tournament.paused_at:
            restart_clocks(actor, tournament, reason)
            owe_work(tournament.pk)


def restart_clocks(actor: Actor, tournament: Tournament, reason: str = "") -> None:
    """Of a tournament that is paused. Call it under the lock, and plan again afterwards."""
    assert tournament.paused_at
    later = F("clock_started_at") + (timezone.now() - tournament.paused_at)
    paused = Game.objects.filter(parent=tournament.pk).exclude(clock_paused_at=None)
    # A game that waits for another night stays stopped.
    paused = paused.exclude(match_link__match__in=tournament.matches.filter(BETWEEN_NIGHTS))
    # A game that ended during the pause keeps its start, so its length stays true.
    update_games(paused.filter(ended_by=""), clock_started_at=later, clock_paused_at=None)
    update_games(paused, clock_paused_at=None)
    since, tournament.paused_at = tournament.paused_at, None
    tournament.save(update_fields=["paused_at"])
    give_back_time(tournament, since, timezone.now())
    follow_the_clock(tournament)
    record(actor, tournament, "clock.resumed", reason=reason)
