from tournaments.models.entries import Entry
from tournaments.models.matches import Match, MatchGame
from tournaments.models.money import HandOver, Payment
from tournaments.models.namesakes import NamesakeChoice
from tournaments.models.pictures import Picture
from tournaments.models.pushes import Push, PushSubscription
from tournaments.models.qualifiers import Qualification, Qualifier
from tournaments.models.recipes import Recipe
from tournaments.models.renamings import Renaming
from tournaments.models.rooms import Room
from tournaments.models.seasons import Season
from tournaments.models.sign_ups import Acceptance, EntryLink, Letter
from tournaments.models.stand_ins import StandIn
from tournaments.models.statistics import CountedGame, Ledger, StoredCareer
from tournaments.models.table_codes import RoomCode, TableCode
from tournaments.models.tournaments import Stage, Tournament

__all__ = [
    "Acceptance",
    "CountedGame",
    "Entry",
    "EntryLink",
    "HandOver",
    "Ledger",
    "Letter",
    "Match",
    "MatchGame",
    "NamesakeChoice",
    "Payment",
    "Picture",
    "Push",
    "PushSubscription",
    "Qualification",
    "Qualifier",
    "Recipe",
    "Renaming",
    "Room",
    "RoomCode",
    "Season",
    "Stage",
    "StandIn",
    "StoredCareer",
    "TableCode",
    "Tournament",
]
