from random import Random
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import create_club
from scorekeeper.models import Role
from scorekeeper.organizers.services.members import invite
from scorekeeper.server.address import public_url
from scorekeeper.server.migrating import migrate
from tournaments.demo import TEAMS, play_games, play_season
from tournaments.entries.services.entering import add_entries
from tournaments.models import Tournament
from tournaments.players.services.statistics import update_statistics
from tournaments.set_up.services.set_up import create_tournament, start_tournament

MARK = "scorekeeper-demo"


class Command(BaseCommand):
    help = "Add a made-up club with a season and a tournament in mid-play, unless it is there."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate(self.stdout.write)
        tournament = Tournament.objects.filter(external_id=MARK).first() or self._make()
        self.stdout.write(f"Watch the demo at {public_url(tournament.get_absolute_url())}")
        if not tournament.club.memberships.exists():
            link = invite(SYSTEM, tournament.club, Role.OWNER)
            self.stdout.write(f"To run it, make the owner's account (once): {link}")

    @transaction.atomic
    def _make(self) -> Tournament:
        club = create_club(SYSTEM, "Demo Spades Club")
        play_season(club, Random(7))
        stages = [{"format": "single_elimination", "final_rules": {"target": 500}}]
        settings = {"rules": {"target": 300}, "tables": 4, "external_id": MARK}
        tournament = create_tournament(SYSTEM, club, "Friday Night Knockout", stages, **settings)
        add_entries(SYSTEM, tournament.pk, TEAMS)
        start_tournament(SYSTEM, tournament.pk)
        chance = Random(11)
        play_games(tournament, chance, to_finish=4)
        play_games(tournament, chance, hands=3)
        update_statistics(club.pk)
        return tournament
