"""Where each entry stands with buying back."""

from tournaments.engine.planning.buy_backs import Offer, offers
from tournaments.engine.results import BuyBack
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import read_snapshot


def buy_back_offers(tournament: Tournament) -> list[Offer]:
    """Every offer, open or answered. An event that has none costs one small query."""
    has_any = tournament.matches.exclude(buy_back="").exists()
    return offers(read_snapshot(tournament).state) if has_any else []


def buy_backs_by_entry(tournament: Tournament) -> dict[str, BuyBack]:
    """By entry id, its latest offer or answer."""
    return {entry: offer.status for offer in buy_back_offers(tournament) for entry in offer.side}
