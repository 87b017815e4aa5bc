"""Rules as a game, a tournament or a club stores them."""

from functools import lru_cache

from rules.options import Rules, parse_rules


def stored_rules(options: dict[str, object]) -> Rules:
    return _parsed(tuple(options.items()))


@lru_cache(maxsize=256)
def _parsed(options: tuple[tuple[str, object], ...]) -> Rules:
    return parse_rules(dict(options))
