"""The desk's answer when a countdown runs out. Nothing here happens by itself."""

from collections.abc import Collection
from dataclasses import replace

from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError, or_not_found
from scorekeeper.games.services.beginning import begin_play
from scorekeeper.games.services.games import Change
from scorekeeper.games.services.results import put_result
from scorekeeper.models import Game, Role
from scorekeeper.writing import record
from tournaments.engine.planning.state import TournamentState
from tournaments.engine.results import MatchState
from tournaments.models import Match, Tournament
from tournaments.running.queries.matches import MatchCard, match_cards
from tournaments.running.queries.snapshot import Snapshot, read_snapshot
from tournaments.running.services.advancing import directing, replan


def forfeit(actor: Actor, match_id: str, sides: Collection[int], reason: str = "") -> None:
    """The `sides` that did not come lose the match. Doing it twice does nothing more."""
    if not sides or not set(sides) <= {0, 1}:
        raise InvalidError("Name side 0, side 1 or both.", "sides")
    both = len(set(sides)) == 2
    with directing(actor, _tournament_of(match_id), Role.SCORER) as tournament:
        card = _card(tournament, match_id)
        if card.neither_came if both else card.forfeit and card.winner not in sides:
            return
        if not card.no_show_at:
            raise ConflictError("That match is not waiting for its players, so nobody forfeits.")
        if card.no_show_at > timezone.now():
            raise ConflictError("The countdown has not run out yet.")
        if both:
            _record(actor, tournament, card, "match.unattended", reason)
            _store(
                tournament, card.stage, replace(card.made_from, absent=(0, 1), neither_came=True)
            )
        else:
            change = Change(actor.at_the_desk(), reason=reason or "Did not come")
            put_result(change, card.current_game.id, {"forfeit": min(sides)})


def play_after_all(actor: Actor, match_id: str, reason: str = "") -> None:
    """Take back the forfeit of both sides. The match is held if play has been built on it."""
    with directing(actor, _tournament_of(match_id), Role.SCORER) as tournament:
        if tournament.ended_early:
            raise ConflictError("The tournament has been ended.")
        if (card := _card(tournament, match_id)).neither_came:
            _record(actor, tournament, card, "match.unattended:taken_back", reason)
            # "held" remembers that it sent nobody on, until planning has judged it again.
            match = replace(card.made_from, absent=(), neither_came=False, status="held")
            _store(tournament, card.stage, match)


def all_have_begun(actor: Actor, tournament_id: str, up_to: int) -> None:
    """Stop the countdowns that run out by `up_to`, in Unix seconds: those that the desk showed."""
    with directing(actor, tournament_id, Role.SCORER):
        for game in Game.objects.filter(parent=tournament_id).exclude(no_show_at=None):
            if game.no_show_at and int(game.no_show_at.timestamp()) <= up_to:
                begin_play(actor, game.pk)


def _tournament_of(match_id: str) -> str:
    return or_not_found(Match.objects.filter(pk=match_id, superseded=False).first()).tournament_id


def _card(tournament: Tournament, match_id: str) -> MatchCard:
    cards = match_cards(read_snapshot(tournament))
    return or_not_found(next((card for card in cards if card.id == match_id), None))


def _record(actor: Actor, tournament: Tournament, card: MatchCard, kind: str, reason: str) -> None:
    names = (side.name for side in card.sides)
    record(actor, tournament, kind, *names, subject=card.id, reason=reason, number=card.number)


def _store(tournament: Tournament, stage: int, match: MatchState) -> None:
    def changed(now: Snapshot) -> TournamentState:
        return now.state.with_stage(now.state.stages[stage - 1].with_matches([match]))

    replan(tournament, changed)
