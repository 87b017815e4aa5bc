"""The scoring keys that a side's own link gives. Each works only while that link is for the side.

Nothing is stored. The server's secret is in the signature, so a game's key cannot make one.
"""

import hmac
import re
from typing import cast

from django.utils.crypto import salted_hmac

from scorekeeper.ids import IdConverter
from scorekeeper.models import Game
from scorekeeper.models.games import KEY_PREFIX
from scorekeeper.signals import asking_side

# One that is lent to another phone scores, but does not speak for the side.
OWN, LENT = "side", "lent"
SIDE_KEY = re.compile(
    rf"{KEY_PREFIX}(?P<game>{IdConverter.regex})_(?P<link>{IdConverter.regex})"
    rf"_(?P<use>{OWN}|{LENT})_[0-9a-f]{{40}}"
)


def side_key(game: Game, link_id: str, use: str = OWN) -> str:
    signature = salted_hmac(game.key, f"{link_id}_{use}", algorithm="sha256").hexdigest()
    return f"{KEY_PREFIX}{game.pk}_{link_id}_{use}_{signature[:40]}"


def to_lend(key: str, game: Game) -> str:
    """What the holder of a valid `key` may pass on."""
    parts = SIDE_KEY.fullmatch(key)
    return side_key(game, parts["link"], LENT) if parts else key


def side_behind(key: str, game: Game) -> int | None:
    """The side whose link gave `key`, lent or not. None for another key, or one that has ended."""
    parts = SIDE_KEY.fullmatch(key)
    if not (parts and hmac.compare_digest(key, side_key(game, parts["link"], parts["use"]))):
        return None
    answers = asking_side.send(Game, game=game, link_id=parts["link"])
    return cast(int | None, next((side for _, side in answers), None))


def speaks_for(key: str, game: Game) -> int | None:
    """The side that the holder of `key` may agree to a result for."""
    parts = SIDE_KEY.fullmatch(key)
    return side_behind(key, game) if parts and parts["use"] == OWN else None
