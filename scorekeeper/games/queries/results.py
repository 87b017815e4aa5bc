"""Totals from paper that deserve a second look, or that correct a result."""

from collections.abc import Iterator

from rules.sheet import Sheet
from scorekeeper.models import Event, Game
from scorekeeper.wording import bidi_safe, number

# More than a side wins or loses in all but the rarest of hands.
BIG_HAND = 300


def has_had_a_result(game: Game) -> bool:
    """True too once that result has been taken back."""
    return game.finished or Event.objects.filter(subject=game.pk, kind="game.finished").exists()


def doubts_about_totals(game: Game, sheet: Sheet) -> Iterator[str]:
    """A sentence for each reason to check typed totals before they are saved."""
    if sheet.ended_by != "totals":
        return
    rules, scores, names = sheet.rules, sheet.scores, list(map(bidi_safe, game.side_names))
    others = Game.objects.filter(parent=game.parent, scores=scores).exclude(pk=game.pk)
    if game.parent and game.sides in others.values_list("sides", flat=True):
        yield "These sides already have a game with just these totals. Is it the same slip again?"
    usual = rules.target or BIG_HAND * (rules.max_hands or 4)
    for name, score in zip(names, scores, strict=True):
        if abs(score) > usual + BIG_HAND:
            yield f"{number(score)} for {name} is far more than a game usually reaches."
    ends_otherwise = rules.max_hands or rules.time_limit_minutes or rules.max_sets or rules.floor
    if rules.target and max(scores) < rules.target and not ends_otherwise:
        yield f"The game is to {rules.target}, and nobody reached it."
    if sheet.winner is not None and scores[sheet.winner] < max(scores):
        yield f"{names[sheet.winner]} would win with fewer points."
