"""A hand or a result, as an event or a call recorded it, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.seating import Seat
from scorekeeper.games.queries.games import player_name
from scorekeeper.models import Game
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.wording import bidi_safe, counted, number

Entry = Mapping[str, Any]

ENDINGS = {
    "renege": "ended by a renege",
    "boston": "ended by a Boston",
    "first_hand": "ended by the first hand",
    "sets": "ended by sets",
    "floor": "ended by a fall to the floor",
    "target": "played to the target",
    "hand_limit": "played to the last hand",
    "time": "ended on time",
    "totals": "typed as totals",
    "forfeit": "by forfeit",
}
FLAGS = {
    "misdeal": "a misdeal",
    "time_called": "time was called",
    "override": "allowed against the bidding rules",
}


def entry_in_words(entry: Entry, game: Game) -> str:
    """Says all that the entry holds, so that two which differ never read alike."""
    parts = [
        f"{bidi_safe(name)} {told}"
        for side, name in enumerate(game.side_names)
        if (told := ", ".join([*_play(entry, side), *_rulings(entry, side, game)]))
        or (told := _result(entry, side))
    ]
    parts += (words for flag, words in FLAGS.items() if entry.get(flag))
    if entry.get("drawn"):
        parts.append("a draw")
    if entry.get("ended_by"):
        parts.append(ENDINGS[entry["ended_by"]])
    return "; ".join(parts)


def _play(entry: Entry, side: int) -> Iterator[str]:
    if entry.get("bids"):
        blind = " blind" if side in (entry.get("blind") or ()) else ""
        yield f"bid {_by_player(entry['bids'][side])}{blind}"
    if entry.get("tricks"):
        yield f"took {_by_player(entry['tricks'][side])}"


def _by_player(value: object) -> str:
    return " + ".join(map(str, value if isinstance(value, list) else [value])).replace("_", " ")


def _rulings(entry: Entry, side: int, game: Game) -> Iterator[str]:
    for renege in entry.get("reneges") or ():
        if renege["side"] == side and renege.get("player") is None:
            yield "renege"
        elif renege["side"] == side:
            yield f"renege by {bidi_safe(player_name(game, Seat(side, renege['player'])))}"
    for ruling in entry.get("adjustments") or ():
        if ruling["side"] == side:
            if ruling.get("tricks") is None:
                amount = counted(ruling["points"], "point")
            else:
                amount = stored_rules(game.rules).tricks(ruling["tricks"])
            reason = f" (“{bidi_safe(ruling['reason'])}”)" if ruling.get("reason") else ""
            yield f"ruling of {amount.replace('-', '−')}{reason}"


def _result(entry: Entry, side: int) -> str:
    won = entry.get("winner") == side
    if entry.get("forfeit") is not None:
        return "forfeited" if entry["forfeit"] == side else "won" if won else ""
    if entry.get("scores"):
        return number(entry["scores"][side]) + (" (won)" if won else "")
    return ""
