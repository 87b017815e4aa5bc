from tournaments.models.entries import Entry
from tournaments.models.matches import Match, MatchGame, TableCode
from tournaments.models.seasons import Season
from tournaments.models.statistics import CountedGame, Ledger, StoredCareer
from tournaments.models.tournaments import Stage, Tournament

__all__ = [
    "CountedGame",
    "Entry",
    "Ledger",
    "Match",
    "MatchGame",
    "Season",
    "Stage",
    "StoredCareer",
    "TableCode",
    "Tournament",
]
