from tournaments.models.entries import Entry
from tournaments.models.matches import Match, MatchGame, TableCode
from tournaments.models.tournaments import Stage, Tournament

__all__ = ["Entry", "Match", "MatchGame", "Stage", "TableCode", "Tournament"]
