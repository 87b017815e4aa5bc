from scorekeeper.models.accounts import FailedSignIn, User
from scorekeeper.models.clubs import ApiToken, Club, Invitation, Membership, Role, RuleSet
from scorekeeper.models.events import Event
from scorekeeper.models.games import Call, Game, Hand, Seat
from scorekeeper.models.players import Player
from scorekeeper.models.retries import StoredAnswer
from scorekeeper.models.webhooks import Delivery, Webhook

__all__ = [
    "ApiToken",
    "Call",
    "Club",
    "Delivery",
    "Event",
    "FailedSignIn",
    "Game",
    "Hand",
    "Invitation",
    "Membership",
    "Player",
    "Role",
    "RuleSet",
    "Seat",
    "StoredAnswer",
    "User",
    "Webhook",
]
