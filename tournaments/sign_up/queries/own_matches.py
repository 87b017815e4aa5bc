"""An entry's matches as its own link shows them, and which side that link plays on."""

from typing import Literal, NamedTuple

from django.dispatch import receiver

from scorekeeper.access.side_keys import side_behind, side_key
from scorekeeper.models import Game
from scorekeeper.signals import asking_side
from tournaments.engine.results import DONE
from tournaments.live.queries.board import Board
from tournaments.models import Entry, EntryLink, Tournament
from tournaments.running.queries.matches import MatchCard
from tournaments.sign_up.queries.links import find_link


class OpenGame(NamedTuple):
    """A game that has no result which counts yet, and what it needs of the entry."""

    card: MatchCard
    game: Game
    side: int

    @property
    def needs(self) -> Literal["scoring", "our_word", "their_word", "the_desk"]:
        if not self.game.finished:
            return "scoring"
        if self.game.disputed:
            return "the_desk"
        sides = self.game.to_confirm
        return "our_word" if sides is None or self.side in sides else "their_word"


class OwnMatches(NamedTuple):
    open: list[OpenGame]
    # Soonest first, and latest first.
    to_come: list[MatchCard]
    played: list[MatchCard]
    # Where the entry stands when it has no match to play.
    headline: str


def own_matches(board: Board, entry_id: str) -> OwnMatches:
    """A game stays open after its night, so one is known by its result and not by its table."""
    cards = [card for card in board.schedules.get(entry_id, []) if card.status != "void"]
    cards.sort(key=lambda card: (card.stage, card.timing.played_at or 0))
    to_play = [card for card in cards if card.status not in DONE]
    begun = {c.current_game.id: c for c in to_play if c.games and not c.current_game.result.ended}
    games = Game.objects.in_bulk(begun)
    opened = [
        OpenGame(card, games[game], int(entry_id in card.sides[1].entries))
        for game, card in begun.items()
    ]
    waiting = [card for card in to_play if card not in begun.values()]
    place = board.places.get(entry_id)
    return OwnMatches(
        open=sorted(opened, key=lambda each: each.card.status != "playing"),
        to_come=[card for card in waiting if card.status != "held"],
        played=[card for card in reversed(cards) if card.status in ("finished", "held")],
        headline=place.headline if place else "",
    )


def keeps_score(entry: Entry) -> bool:
    """Whether its link opens the pad."""
    return not entry.withdrawn and entry.tournament.results_by != Tournament.ResultsBy.DESK


def key_from_link(secret: str, game: Game) -> str | None:
    """The key with which the link scores the game for its side, if it may."""
    key = side_key(game, find_link(secret).pk)
    return None if side_behind(key, game) is None else key


@receiver(asking_side)
def side_of_link(game: Game, link_id: str, **_: object) -> int | None:
    """Asked at each use of a side's key, so the key ends with the link, or with a withdrawal."""
    links = EntryLink.objects.filter(pk=link_id, entry__tournament=game.parent)
    link = links.select_related("entry__tournament").first()
    if link is None or not keeps_score(link.entry):
        return None
    match = link.entry.tournament.matches.filter(game_links=game.pk)
    sides = match.values_list("sides", flat=True).first() or ()
    return next((at for at, side in enumerate(sides) if link.entry_id in (side or ())), None)
