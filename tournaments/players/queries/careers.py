"""Bringing careers up to date with the counted games, from as late a point as is still true."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from tournaments.engine.careers import Career, Played, take_in
from tournaments.models import CountedGame, StoredCareer

# Games further than this behind a club's latest are settled. It spans a weekly club's last night.
UNSETTLED = timedelta(days=8)

# By `public`, and then by player id.
ByAudience = dict[bool, dict[str, Career]]


class Careers(NamedTuple):
    rows: list[StoredCareer]
    # The ids of stored careers that have no game left.
    emptied: list[int]
    settled_to: datetime | None


def work_out_careers(
    club_id: str, settled_to: datetime | None, undone: Sequence[CountedGame]
) -> Careers:
    """Take the waiting games in, and the `undone` ones out. Nothing is saved.

    Without `settled_to`, no stored career is trusted.
    """
    counted = CountedGame.objects.filter(club_id=club_id).order_by("finished_at", "pk")
    stored = StoredCareer.objects.filter(player__club_id=club_id)
    new = list(counted.filter(in_careers=False))
    if settled_to is None or any(game.finished_at <= settled_to for game in (*new, *undone)):
        return _replayed(list(counted), list(stored.only("player", "public")), None)
    if not (new or undone):
        return Careers([], [], settled_to)
    # A result that was confirmed late belongs before games that are already in.
    if (
        undone
        or counted.filter(in_careers=True, finished_at__gte=new[0].finished_at).exists()
        or _settled_by(new[-1]) > settled_to
    ):
        games = list(counted.filter(finished_at__gt=settled_to))
        theirs = stored.filter(player__in=_players([*games, *undone])).defer("career")
        return _replayed(games, list(theirs), settled_to)
    rows = list(stored.filter(player__in=_players(new)))
    careers = _careers(rows, "career")
    _take_in(careers, new)
    settled = {(row.public, row.player_id): row.settled for row in rows}
    return Careers(_rows(careers, settled), [], settled_to)


def _replayed(
    games: list[CountedGame], stored: list[StoredCareer], since: datetime | None
) -> Careers:
    """Careers as they were settled at `since`, or new ones, followed by all the later `games`."""
    careers = _careers(stored if since else [], "settled")
    moments = [_settled_by(games[-1]) if games else None, since]
    settled_to = max(filter(None, moments), default=None)
    old = [game for game in games if settled_to and game.finished_at <= settled_to]
    _take_in(careers, old)
    settled = {
        (public, player_id): asdict(career)
        for public, by_player in careers.items()
        for player_id, career in by_player.items()
    }
    _take_in(careers, games[len(old) :])
    emptied = [row.pk for row in stored if row.player_id not in careers[row.public]]
    return Careers(_rows(careers, settled), emptied, settled_to)


def _settled_by(latest: CountedGame) -> datetime:
    """A midnight, so that it moves once a day at most."""
    return (latest.finished_at - UNSETTLED).replace(hour=0, minute=0, second=0, microsecond=0)


def _players(games: Iterable[CountedGame]) -> set[str | None]:
    return {line["player"] for game in games for side in game.sides for line in side}


def _careers(rows: Iterable[StoredCareer], column: str) -> ByAudience:
    careers: ByAudience = {True: {}, False: {}}
    for row in rows:
        if values := getattr(row, column):
            careers[row.public][row.player_id] = Career(**values)
    return careers


def _take_in(careers: ByAudience, games: Iterable[CountedGame]) -> None:
    for game in games:
        played = Played(game.pk, game.tournament_id, game.winner, game.sides)
        take_in(careers[False], played)
        if not game.private:
            take_in(careers[True], played)


def _rows(careers: ByAudience, settled: dict[tuple[bool, str], Any]) -> list[StoredCareer]:
    return [
        StoredCareer(
            player_id=player_id,
            public=public,
            career=vars(career),
            settled=settled.get((public, player_id)),
            rating=career.rating,
            games=career.counts["games"],
            wins=career.counts["wins"],
            draws=career.counts["draws"],
        )
        for public, by_player in careers.items()
        for player_id, career in by_player.items()
    ]
