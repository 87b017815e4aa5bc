"""Time a player's page as a club of 40 grows from 10,000 hands to 100,000.

    python -m benchmarks.player_page

Exits with 1 if the page then costs more than twice as much. It also times the statistics job, a
backup and a restore. Everything is in a throwaway SQLite database.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median

import django

FOLDER = tempfile.TemporaryDirectory(prefix="scorekeeper-benchmark-")
for name in ("DATABASE_URL", "REDIS_URL", "SCOREKEEPER_URL"):
    os.environ.pop(name, None)
os.environ["SCOREKEEPER_DATA_DIR"] = FOLDER.name
os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.config.settings"
django.setup()

# ruff: noqa: E402
from django.db import transaction
from django.test import Client
from django.utils import timezone

from rules.options import parse_rules
from rules.parsing import parse_hand
from scorekeeper.access.actors import SYSTEM
from scorekeeper.backups.services.backups import back_up, restore
from scorekeeper.clubs.services.clubs import create_club
from scorekeeper.clubs.services.players import new_player
from scorekeeper.games.queries.games import Scored
from scorekeeper.games.services.games import Change, build_game
from scorekeeper.games.services.results import put_result
from scorekeeper.models import Club, Event, Game, Hand, Player, Seat
from scorekeeper.server.migrating import migrate
from tournaments.demo import made_up_hand
from tournaments.models import Tournament
from tournaments.players.services.statistics import update_statistics

HANDS_A_GAME, GAMES_A_NIGHT, PLAYERS, REQUESTS = 10, 25, 40, 200
RULES = parse_rules({"target": 10_000, "max_hands": HANDS_A_GAME})


@transaction.atomic
def add_night(club: Club, players: list[Player], chance: Random) -> None:
    """Straight into the tables, because entering each hand would take minutes."""
    night = Tournament.objects.create(club=club, name="Club night", rules=RULES.as_json())
    for _ in range(GAMES_A_NIGHT):
        four = chance.sample(players, 4)
        names = [player.name for player in four]
        sides = [{"players": names[:2]}, {"players": names[2:]}]
        game, sheet = build_game(RULES, sides, club=club, parent=night.pk), None
        while not (sheet and sheet.finished):
            hands = [parse_hand(RULES, made_up_hand(chance)) for _ in range(HANDS_A_GAME)]
            sheet = Scored(game, tuple(hands)).sheet
        game.scores, game.winner, game.finished_at = sheet.scores, sheet.winner, timezone.now()
        game.save()
        Hand.objects.bulk_create(
            Hand(game=game, number=n, data=hand.as_json()) for n, hand in enumerate(hands, start=1)
        )
        Seat.objects.bulk_create(
            Seat(game=game, side=at // 2, position=at % 2, player=p) for at, p in enumerate(four)
        )
        Event.objects.bulk_create(
            Event(club=club, kind=kind, subject=game.pk, parent=night.pk)
            for kind in [*["hand.recorded"] * HANDS_A_GAME, "game.finished"]
        )


def seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def page_seconds(player: Player) -> float:
    client, path = Client(SERVER_NAME="localhost"), f"/p/{player.pk}/"
    assert "Bid accuracy by event" in client.get(path).text
    return median(seconds(lambda: client.get(path)) for _ in range(REQUESTS))


def main() -> int:
    migrate(print)
    club, chance, pages = create_club(SYSTEM, "Benchmark"), Random(1), []
    players = Player.objects.bulk_create(new_player(club.pk, f"Player {n}") for n in range(PLAYERS))

    def job() -> None:
        update_statistics(club.pk)

    for hands in (10_000, 100_000):
        while Hand.objects.count() < hands - HANDS_A_GAME * GAMES_A_NIGHT:
            add_night(club, players, chance)
        job()
        add_night(club, players, chance)
        one_night = seconds(job)
        first = Game.objects.earliest("finished_at")
        reversed_result = {"scores": first.scores[::-1]}
        put_result(Change(SYSTEM, frozenset("*")), first.pk, reversed_result)
        correction = seconds(job)
        pages.append(page_seconds(players[0]))
        print(
            f"{Hand.objects.count():>7,} hands: page {pages[-1] * 1000:.1f} ms; the job takes "
            f"{one_night:.2f} s for a night, {correction:.2f} s after correcting the first game"
        )

    file, tables = Path(FOLDER.name, "backup"), []
    saving = seconds(lambda: tables.extend(back_up(file, lambda done, total: None)))
    restoring = seconds(lambda: restore(file, tables, True, lambda done, total: None))
    size = f"{sum(table.rows for table in tables):,} rows in {file.stat().st_size / 1e6:.1f} MB"
    print(f"Backup {saving:.1f} s, restore {restoring:.1f} s, of {size}")
    print(f"The page costs {pages[1] / pages[0]:.2f} times as much. The limit is 2.")
    return int(pages[1] > 2 * pages[0])


if __name__ == "__main__":
    with FOLDER:
        sys.exit(main())
