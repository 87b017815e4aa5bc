"""The fixture list of a league, or of one of its teams."""

from datetime import date

from scorekeeper.errors import NotFoundError
from tournaments.live.queries.board import Board
from tournaments.running.queries.nights import Night


def fixture_list(board: Board, entry_id: str = "") -> list[Night]:
    """A team's list keeps the league's nights on which it has no match, as empty ones."""
    if not entry_id:
        return board.nights
    has_left, nights = entry_id in board.snapshot.state.left, []
    for night in board.nights:
        cards = [card for card in night.cards if entry_id in card.entries]
        undrawn = [] if has_left else night.undrawn
        is_a_league_night = any(card.timing.on_its_night for card in night.cards)
        if cards or undrawn or (is_a_league_night and not has_left):
            starts_at = cards[0].played_at if cards and not undrawn else None
            zoned = (starts_at or night.starts_at).astimezone(night.starts_at.tzinfo)
            nights.append(Night(zoned, cards, undrawn))
    return nights


def read_day(text: str) -> date:
    """The day by which an address names a night."""
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise NotFoundError("A night is named by its date, such as 2027-03-04.") from error
