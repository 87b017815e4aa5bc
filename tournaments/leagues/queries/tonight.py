"""What a league's desk opens on."""

from typing import NamedTuple

from django.utils import timezone

from tournaments.live.queries.board import Board
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.nights import Night


class Tonight(NamedTuple):
    # Today's, or else the next. None once there are no more.
    night: Night | None
    is_today: bool
    # Earlier nights with matches that were called late, as when the server was off.
    overdue: list[Night]


def read_tonight(board: Board) -> Tonight | None:
    if not board.has_dates:
        return None
    today = timezone.localdate(timezone=board.tournament.club.zone)
    to_come = (
        each for each in board.nights if each.day >= today and (each.to_play or each.undrawn)
    )
    night = next(to_come, None)
    return Tonight(
        night,
        is_today=night is not None and night.day == today,
        overdue=[each for each in board.nights if any(map(_called_late, each.to_play))],
    )


def _called_late(card: MatchCard) -> bool:
    return card.timing.due and card.timing.opened_after_its_night
