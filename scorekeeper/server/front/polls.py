"""Every table polls its game, which has seldom changed."""

import re

from scorekeeper.server.front.bridge import BufferedResponse
from scorekeeper.server.front.gathering import GatheredVersions

GAME_PATH = re.compile(r"/api/v1/games/([a-z2-7]{1,32})/")
# As the API itself would answer.
HEADERS = [
    (b"cache-control", b"private, no-cache, no-transform"),
    (b"vary", b"Authorization"),
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"ETag"),
]


async def unchanged_game(
    etags: GatheredVersions, path: str, held: bytes
) -> BufferedResponse | None:
    """None leaves the request to Django."""
    game = GAME_PATH.fullmatch(path)
    if game and await etags.of(game[1]) == held.decode("latin-1"):
        return BufferedResponse(304, [(b"etag", held), *HEADERS], b"")
    return None
