"""Checks on plain JSON values, with messages that a player can act on."""

from collections.abc import Collection
from difflib import get_close_matches

from rules.errors import RulesError

MAX_POINTS = 100_000
MAX_TEXT = 200
MAX_TRICKS = 27


def quote(value: object) -> str:
    """Name a rejected value without echoing much of it."""
    if isinstance(value, str):
        return repr(value[:40])
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if isinstance(value, int | float):
        return "a number that large" if abs(value) >= 10**12 else str(value)
    return "a list" if isinstance(value, list) else "an object"


def whole_number(value: object, low: int, high: int, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise RulesError(f"{what} must be a whole number from {low} to {high}, not {quote(value)}.")
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise RulesError(f"{what} must be true or false, not {quote(value)}.")
    return value


def choice(value: object, allowed: Collection[str], what: str) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise RulesError(f"{what} must be one of {', '.join(allowed)}, not {quote(value)}.")
    return value


def text(value: object, what: str, longest: int = MAX_TEXT) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise RulesError(f"{what} must be text of at most {longest} characters.")
    # No database stores NUL or half a surrogate pair.
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in value):
        raise RulesError(f"{what} holds a NUL or a broken character.")
    return value.strip()


def items(value: object, most: int, what: str) -> list[object]:
    if not isinstance(value, list) or len(value) > most:
        raise RulesError(f"{what} must be a list of at most {most}.")
    return value


def one_a_side(value: object, sides: int, what: str) -> list[object]:
    if not isinstance(value, list) or len(value) != sides:
        raise RulesError(f"{what} must be a list with one value for each of the {sides} sides.")
    return value


def record(value: object, known: Collection[str], what: str) -> dict[str, object]:
    """An object whose keys are all `known`, so that a misspelt one is never dropped unseen."""
    if not isinstance(value, dict):
        raise RulesError(f"{what} must be an object, not {quote(value)}.")
    for key in value:
        if key not in known:
            name = str(key)[:40]
            hint = "".join(f" Did you mean {near!r}?" for near in get_close_matches(name, known, 1))
            raise RulesError(f"{what} cannot have {quote(name)}.{hint}", name)
    return value
