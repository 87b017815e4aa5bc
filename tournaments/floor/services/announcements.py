"""One line from the desk, on the TV and on every page of the event."""

from scorekeeper.access.actors import Actor
from scorekeeper.errors import InvalidError
from scorekeeper.games.services.versions import update_games
from scorekeeper.models import Game
from scorekeeper.names import is_visible, tidy_text
from scorekeeper.writing import record
from tournaments.floor.queries import with_its_room
from tournaments.models import Tournament
from tournaments.running.services.advancing import directing, owe_work


def announce(actor: Actor, tournament_id: str, text: str, whole_room: bool = False) -> None:
    """It takes the place of any other, and stays until it is taken down."""
    with directing(actor, tournament_id) as tournament:
        text = " ".join(tidy_text(text, "text").split())
        if not is_visible(text):
            raise InvalidError("Type what to announce.", "text")
        for each in with_its_room(tournament, whole_room):
            if each.announcement != text:
                _show(each, text)
                record(actor, each, "announcement.made", text, after={"text": text})


def take_down(actor: Actor, tournament_id: str, whole_room: bool = False) -> None:
    """In the `whole_room`, the other events lose the same words, and keep any of their own."""
    with directing(actor, tournament_id) as tournament:
        if not (text := tournament.announcement):
            return
        showing = [tournament]
        if whole_room and tournament.room_id:
            showing = list(Tournament.objects.filter(room=tournament.room_id, announcement=text))
        for each in showing:
            _show(each, "")
            record(actor, each, "announcement.removed", before={"text": text})


def _show(tournament: Tournament, text: str) -> None:
    """The games carry it too, since a pad asks for nothing but its game."""
    tournament.announcement = text
    tournament.save(update_fields=["announcement"])
    update_games(Game.objects.filter(parent=tournament.pk), announcement=text)
    # A plan that is being made has read the old words, and would give them to its new games.
    owe_work(tournament.pk)
