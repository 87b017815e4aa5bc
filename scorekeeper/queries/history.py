"""What an event or a call has on record, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from scorekeeper.models import Game
from scorekeeper.queries.games import stored_rules
from scorekeeper.rulebook.summary import summary
from scorekeeper.rulebook.wording import number


def entry_in_words(stored: Mapping[str, Any], game: Game | None) -> str:
    """A hand or a result of `game`, or else some settings."""
    stored = stored.get("entry", stored)
    if game is None or "rules" in stored:
        return "; ".join(_setting(name, value) for name, value in stored.items())
    if stored.get("misdeal"):
        return "a misdeal"
    told = (
        f"{name} {', '.join(_of_side(stored, side))}" for side, name in enumerate(game.side_names)
    )
    return "; ".join(each.strip() for each in told)


def _of_side(stored: Mapping[str, Any], side: int) -> Iterator[str]:
    for field, verb in (("bids", "bid"), ("tricks", "took")):
        if stored.get(field):
            parts = value if isinstance(value := stored[field][side], list) else [value]
            yield f"{verb} {' + '.join(map(str, parts)).replace('_', ' ')}"
    if side in (stored.get("blind") or ()):
        yield "blind"
    yield from ("renege" for each in stored.get("reneges") or () if each["side"] == side)
    for ruling in stored.get("adjustments") or ():
        if ruling["side"] == side:
            unit = "points" if ruling.get("tricks") is None else "tricks"
            yield f"ruling of {number(ruling[unit])} {unit}"
    if stored.get("ended_by") == "forfeit" or stored.get("forfeit") is not None:
        lost = stored["forfeit"] == side if "forfeit" in stored else stored["winner"] != side
        yield "forfeited" if lost else "won"
    elif stored.get("scores"):
        yield number(stored["scores"][side]) + (" (won)" if stored.get("winner") == side else "")


def _setting(name: str, value: Any) -> str:
    if name == "rules" and "jokers" in value:
        return summary(stored_rules(value))
    return f"{name.replace('_', ' ')}: {_plain(value)}"


def _plain(value: Any) -> str:
    if isinstance(value, dict):
        value = [f"{name.replace('_', ' ')} {_plain(each)}" for name, each in value.items()]
    if isinstance(value, list):
        return ", ".join(map(_plain, value)) or "none"
    if isinstance(value, bool) or value is None:
        return {True: "yes", False: "no", None: "none"}[value]
    return str(value)
