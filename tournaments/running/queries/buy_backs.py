"""Where each entry stands with buying back."""

from tournaments.engine.planning.buy_backs import offers
from tournaments.engine.results import BuyBack
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import read_snapshot


def buy_backs_by_entry(tournament: Tournament) -> dict[str, BuyBack]:
    """By entry id, its latest offer or answer. An event that has none costs one small query."""
    has_any = tournament.matches.exclude(buy_back="").exists()
    made = offers(read_snapshot(tournament).state) if has_any else []
    return {entry: offer.status for offer in made for entry in offer.side}
