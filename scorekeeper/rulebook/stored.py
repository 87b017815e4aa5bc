"""Rules as a game, a tournament or a club stores them."""

import json
from functools import lru_cache

from rules.options import Rules, parse_rules


def stored_rules(options: dict[str, object]) -> Rules:
    return _parsed(json.dumps(options))


@lru_cache(maxsize=256)
def _parsed(options: str) -> Rules:
    return parse_rules(json.loads(options))
