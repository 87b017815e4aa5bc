"""The scoring keys that organizers are given. Each works only while its organizer is in the club.

One is worked out from the game's own key and the membership, so nothing is stored, and removing an
organizer disturbs no table that scanned its card.
"""

import hmac
import re

from scorekeeper.access.side_keys import SIDE_KEY, side_behind
from scorekeeper.ids import IdConverter
from scorekeeper.models import Game, Membership, Role, User
from scorekeeper.models.games import KEY_PREFIX

MEMBER_KEY = re.compile(
    rf"{KEY_PREFIX}(?P<game>{IdConverter.regex})_(?P<membership>{IdConverter.regex})_[0-9a-f]{{40}}"
)


def member_key(user: User | None, game: Game) -> str:
    """The user's own key to a game of their club. Empty for anybody else."""
    scorers = Membership.objects.filter(club=game.club_id, role__gte=Role.SCORER)
    membership = scorers.filter(user=user).first() if user and game.club_id else None
    return _signed(game, membership.pk) if membership else ""


def opens(key: str, game: Game) -> bool:
    """Whether `key` is the game's own, a side's, or that of one who is still its club's scorer."""
    if SIDE_KEY.fullmatch(key):
        return side_behind(key, game) is not None
    if not (parts := MEMBER_KEY.fullmatch(key)):
        return hmac.compare_digest(key.encode(errors="replace"), game.key.encode())
    membership = Membership.objects.filter(pk=parts["membership"], role__gte=Role.SCORER)
    return hmac.compare_digest(key, _signed(game, parts["membership"])) and membership.exists()


def game_opened_by(key: str) -> Game | None:
    parts = MEMBER_KEY.fullmatch(key) or SIDE_KEY.fullmatch(key)
    games = Game.objects.filter(pk=parts["game"]) if parts else Game.objects.filter(key=key)
    return next((game for game in games if opens(key, game)), None)


def _signed(game: Game, membership_id: str) -> str:
    signature = hmac.new(game.key.encode(), membership_id.encode(), "sha256").hexdigest()
    return f"{KEY_PREFIX}{game.pk}_{membership_id}_{signature[:40]}"
