"""The countdown from a call until play begins, which is kept on the game. Call these under lock."""

from datetime import timedelta

from django.utils import timezone

from scorekeeper.games.services.versions import update_games
from scorekeeper.models import Game
from tournaments.models import Tournament

NO_COUNTDOWN: dict[str, object] = {"awaits_players": False, "no_show_at": None}


def new_countdown(tournament: Tournament) -> dict[str, object]:
    """The fields of a game whose players are called now."""
    if not tournament.no_show_minutes:
        return NO_COUNTDOWN
    runs_out = timezone.now() + timedelta(minutes=tournament.no_show_minutes)
    return {"awaits_players": True, "no_show_at": None if tournament.clock_stopped_at else runs_out}


def follow_the_clock(tournament: Tournament) -> None:
    """Stop the countdowns for a pause or a break, and afterwards start them afresh.

    One that has already run out stays so.
    """
    awaited = Game.objects.filter(parent=tournament.pk, awaits_players=True)
    if not tournament.no_show_minutes:
        update_games(awaited, **NO_COUNTDOWN)
    elif stopped_at := tournament.clock_stopped_at:
        update_games(awaited.filter(no_show_at__gt=stopped_at), no_show_at=None)
    else:
        update_games(awaited.filter(no_show_at=None), **new_countdown(tournament))
