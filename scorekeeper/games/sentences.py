"""What the history says of a game."""

from scorekeeper.games.queries.games import result_in_words
from scorekeeper.models import Call, Event, Game
from scorekeeper.sentences import Sentences, shown_names


def _result(event: Event) -> str:
    result = {name: event.after[name] for name in ("scores", "winner", "ended_by")}
    return result_in_words(event.names, Game(**result))


SENTENCES: Sentences = {
    "game.created": "Game started",
    "game.begun": "The players are at the table",
    "game.changed:names": "Names or dealer changed",
    "game.changed:rules": "Rules changed",
    "game.finished": _result,
    "game.corrected": _result,
    "game.reopened": lambda event: f"{' v '.join(shown_names(event))} is reopened",
    "game.rematched": "Rematch started",
    "hand.recorded": "Hand {after[number]} recorded",
    "hand.recorded:bids": "Bids for hand {after[number]} recorded",
    "hand.corrected": "Hand {after[number]} corrected",
    "hand.corrected:bids": "Bids for hand {after[number]} corrected",
    "hand.undone": "Hand {before[number]} undone",
    "result.proposed": lambda event: f"Awaiting confirmation: {_result(event)}",
    "result.changed": lambda event: f"Changed, and awaiting confirmation: {_result(event)}",
    "result.agreed": "{0} agrees to the result",
    "result.agreed:entered": "That result is from {0}",
    "result.withdrawn": "The result that awaited confirmation is taken back",
    "call.closed:settled": "Disputed result: settled",
    **{f"call.raised:{kind}": f"{label}" for kind, label in Call.Kind.choices},
    **{f"call.closed:{kind}": f"{label}: dealt with" for kind, label in Call.Kind.choices},
}
