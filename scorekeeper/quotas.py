"""How much a club may hold, if it was made through open sign-up. Other clubs have no quotas.

A quota is checked where something is added, under the club's lock. Nothing that an event in play
needs in order to finish checks one: not a hand, a result, a draw or a call to a table.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils import timezone

from scorekeeper.errors import OverQuotaError
from scorekeeper.models import Club


@dataclass
class Quota:
    # As the API has it.
    name: str
    most: int
    # What follows the number in a sentence.
    what: str
    used: Callable[[Club], int]
    remedy: str = ""

    def check(self, club: Club, adding: int = 1, in_play: bool = False) -> None:
        if club.has_quotas:
            self.check_total(self.used(club) + adding, in_play)

    def check_total(self, total: int, in_play: bool = False) -> None:
        """An event `in_play` may go a tenth over, so that a latecomer is not turned away."""
        if total > self.most + (self.most // 10 if in_play else 0):
            ask = f"{self.remedy}, or ask" if self.remedy else "Ask"
            raise OverQuotaError(
                f"That would make {total:,} {self.what}, and the quota is {self.most:,}. "
                f"{ask} whoever runs this server to lift the club’s quotas."
            )


@dataclass(frozen=True)
class Usage:
    name: str
    what: str
    most: int
    used: int


QUOTAS: list[Quota] = []


def stated(quota: Quota) -> Quota:
    """Have the club's page and the API list the quota."""
    QUOTAS.append(quota)
    return quota


def usage_of(club: Club) -> list[Usage]:
    """Nothing, for a club with no quotas."""
    quotas = QUOTAS if club.has_quotas else []
    return [Usage(each.name, each.what, each.most, each.used(club)) for each in quotas]


def _clubs(club: Club) -> int:
    return Club.objects.filter(made_by=club.made_by, has_quotas=True).count()


def _organizers(club: Club) -> int:
    """Invitations count, so that nobody who has been invited is then turned away."""
    return club.memberships.count() + club.invitations.filter(expires_at__gt=timezone.now()).count()


def _games(club: Club) -> int:
    return club.games.filter(parent="").count()


CLUBS = stated(Quota("clubs", 5, "clubs made by one account", _clubs, "Delete one"))
ORGANIZERS = stated(
    Quota("organizers", 200, "organizers and open invitations", _organizers, "Remove one")
)
TOKENS = stated(Quota("tokens", 20, "API tokens", lambda club: club.tokens.count(), "Revoke one"))
RULE_SETS = stated(
    Quota("rule_sets", 100, "sets of house rules", lambda c: c.rule_sets.count(), "Delete one")
)
GAMES = stated(Quota("games", 20_000, "games outside tournaments", _games))
PLAYERS = stated(Quota("players", 20_000, "players", lambda club: club.players.count()))
