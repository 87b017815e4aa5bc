from tournaments.models.entries import Entry
from tournaments.models.matches import Match, MatchGame, TableCode
from tournaments.models.money import HandOver, Payment
from tournaments.models.namesakes import NamesakeChoice
from tournaments.models.seasons import Season
from tournaments.models.statistics import CountedGame, Ledger, StoredCareer
from tournaments.models.tournaments import Stage, Tournament

__all__ = [
    "CountedGame",
    "Entry",
    "HandOver",
    "Ledger",
    "Match",
    "MatchGame",
    "NamesakeChoice",
    "Payment",
    "Season",
    "Stage",
    "StoredCareer",
    "TableCode",
    "Tournament",
]
