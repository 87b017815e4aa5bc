from scorekeeper.models.accounts import User
from scorekeeper.models.clubs import ApiToken, Club, Invitation, Membership, Player, Role, RuleSet
from scorekeeper.models.events import Event
from scorekeeper.models.games import Game, Hand
from scorekeeper.models.retries import StoredAnswer

__all__ = [
    "ApiToken",
    "Club",
    "Event",
    "Game",
    "Hand",
    "Invitation",
    "Membership",
    "Player",
    "Role",
    "RuleSet",
    "StoredAnswer",
    "User",
]
