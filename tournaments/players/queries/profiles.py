"""One player's page, read from their stored career: its cost does not grow with their games."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from scorekeeper.access.actors import Actor
from scorekeeper.models import Game, Player
from scorekeeper.names import a_to_z
from tournaments.engine.careers import Career, record_with
from tournaments.models import Tournament
from tournaments.players.queries.counted_games import clubs_owed_statistics
from tournaments.players.queries.directory import Label
from tournaments.players.queries.players import Listed, is_stranger, labels_in

# Each figure is one count divided by another.
FIGURES = {
    "bid_accuracy": ("bids_exact", "bids"),
    "tricks_off_a_bid": ("tricks_off", "bids"),
    "sets": ("sets", "contracts"),
    "bags_a_hand": ("bags", "hands"),
    "nil_success": ("nils_made", "nils"),
    "blind_nil_success": ("blind_nils_made", "blind_nils"),
}


class Figure(NamedTuple):
    """`total` divided by `out_of`, which came from so many `games`. None if there were none."""

    value: float | None
    total: int
    out_of: int
    games: int


class Meeting(NamedTuple):
    player: str
    name: str
    games: int
    wins: int
    draws: int
    label: Label

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    @property
    def standing(self) -> float:
        """As if each pair had also won two and lost two, so one lucky game does not top a list."""
        return (self.wins + self.draws / 2 + 2) / (self.games + 4)


class TrendPoint(NamedTuple):
    tournament: str
    name: str
    date: datetime
    games: int
    wins: int
    rating: float
    bid_accuracy: float | None
    bags_a_hand: float | None


class RecentGame(NamedTuple):
    game: str
    finished_at: datetime | None
    won: bool
    drawn: bool
    against: str
    scores: tuple[int, int]


@dataclass(frozen=True)
class Profile:
    listed: Listed
    uncertainty: float | None
    figures: dict[str, Figure]
    partners: list[Meeting]
    opponents: list[Meeting]
    trend: list[TrendPoint]
    recent: list[RecentGame]
    up_to_date: bool


def profile_of(actor: Actor, player: Player) -> Profile:
    public = is_stranger(actor, player.club_id)
    up_to_date = not clubs_owed_statistics().filter(pk=player.club_id).exists()
    stored = player.careers.filter(public=public).defer("settled").first()
    career = Career(**stored.career) if stored else Career()
    others = Player.objects.filter(pk__in=[*career.partners, *career.opponents])
    names = dict(others.values_list("pk", "name"))
    labels = labels_in(actor, player.club_id)
    figures = (stored.rating, stored.games, stored.wins, stored.draws) if stored else ()
    # An event that has just been made private goes at once, without waiting for the job.
    shown = {"private": False} if public else {}
    return Profile(
        Listed(player, labels.get(player.pk, Label(str(player))), *figures),
        career.uncertainty if stored else None,
        {name: _figure(career.counts, name) for name in FIGURES},
        sorted(_meetings(career.partners, names, labels), key=lambda m: -m.standing),
        sorted(_meetings(career.opponents, names, labels), key=lambda m: -m.games),
        _trend(career, shown),
        _recent(career, shown),
        up_to_date,
    )


def _figure(counts: Mapping[str, int], name: str) -> Figure:
    total, out_of = (counts.get(each, 0) for each in FIGURES[name])
    games = counts.get(f"games_with_{FIGURES[name][1]}", 0)
    return Figure(total / out_of if out_of else None, total, out_of, games)


def _meetings(
    met: Mapping[str, list[int]], names: Mapping[str, str], labels: Mapping[str, Label]
) -> list[Meeting]:
    meetings = (
        Meeting(
            other, names[other], *record_with(met, other), labels.get(other, Label(names[other]))
        )
        for other in met
        if other in names
    )
    return sorted(meetings, key=lambda meeting: (a_to_z(meeting.name), meeting.player))


def _trend(career: Career, shown: Mapping[str, bool]) -> list[TrendPoint]:
    found = Tournament.objects.filter(**shown).only("name", "starts_at", "started_at", "created_at")
    events = found.in_bulk([night["tournament"] for night in career.trend])
    points = [
        TrendPoint(
            event.pk,
            event.name,
            event.held_at,
            night["counts"]["games"],
            night["counts"]["wins"],
            night["rating"],
            _figure(night["counts"], "bid_accuracy").value,
            _figure(night["counts"], "bags_a_hand").value,
        )
        for night in career.trend
        if (event := events.get(night["tournament"]))
    ]
    return sorted(points, key=lambda point: point.date)


def _recent(career: Career, shown: Mapping[str, bool]) -> list[RecentGame]:
    found = Game.objects.filter(**shown).only(
        "finished_at", "winner", "ended_by", "sides", "scores"
    )
    games = found.in_bulk([game_id for game_id, _ in career.recent])
    return [
        RecentGame(
            game.pk,
            game.finished_at,
            game.winner == side,
            game.drawn,
            game.side_names[1 - side],
            (game.scores[side], game.scores[1 - side]),
        )
        for game_id, side in reversed(career.recent)
        if (game := games.get(game_id))
    ]
