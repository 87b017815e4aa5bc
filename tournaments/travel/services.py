"""Checking the tournaments in a club's file, and counting its games again once it is in."""

from collections import Counter, defaultdict

from django.db.models import F
from django.dispatch import receiver

from scorekeeper.models import Game
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.signals import checking_arrival, club_arrived
from scorekeeper.travel.queries.arrivals import Arrival
from scorekeeper.travel.queries.checks import refusing, require
from scorekeeper.travel.tables import BATCH
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.models import CountedGame, Entry, Ledger, Match, Room, Stage, Tournament
from tournaments.models.breaks import MAX_BREAK_MINUTES, MAX_BREAKS
from tournaments.running.queries.match_columns import from_columns
from tournaments.running.queries.snapshot import stage_rules, stage_state
from tournaments.running.queries.stage_specs import MAX_BEST_OF, MAX_STAGES


@receiver(checking_arrival)
def check_tournaments(arrival: Arrival, **_: object) -> None:
    """Hold the file to set-up's limits, since the jobs that plan it serve every club."""
    file, stages = arrival.file, defaultdict(list)
    for stage in sorted(file.objects(Stage), key=lambda stage: stage.number):
        stages[stage.tournament_id].append(stage)
    entries = Counter(file.column(Entry, "tournament_id"))
    addresses = {"": ""}
    for tournament in file.objects(Tournament):
        tournament.club = file.club
        addresses[tournament.pk] = tournament.get_absolute_url()
        if tournament.pk in arrival.touched:
            with refusing(f"tournament “{tournament.name}”"):
                require(entries[tournament.pk] <= MAX_ENTRIES)
                _check_tournament(tournament, stages[tournament.pk])
    with refusing("draw"):
        for match in arrival.added(Match):
            from_columns(vars(match))
            require(max(match.best_of, match.aggregate or 0) <= MAX_BEST_OF)
    with refusing("list of games"):
        links = zip(file.column(Game, "parent"), file.column(Game, "parent_url"), strict=True)
        require(all(addresses[parent] == url for parent, url in links))
    with refusing("list of rooms"):
        require(all(room.tables <= MAX_ENTRIES for room in arrival.added(Room)))


def _check_tournament(tournament: Tournament, stages: list[Stage]) -> None:
    stored_rules(tournament.rules)
    require((tournament.tables or 0) <= MAX_ENTRIES and len(tournament.breaks) <= MAX_BREAKS)
    require(
        all(each.key and each.minutes <= MAX_BREAK_MINUTES for each in tournament.planned_breaks)
    )
    require(0 < len(stages) <= MAX_STAGES)
    for number, (before, stage) in enumerate(zip([None, *stages], stages, strict=False), start=1):
        require(stage.number == number and len(stage.entrants or ()) <= MAX_ENTRIES)
        require(max(stage.best_of, stage.aggregate or 0) <= MAX_BEST_OF)
        stage.kind.check_options()
        for final, losers in ((False, False), (True, False), (False, True)):
            stage_rules(tournament, stage, final, losers)
        stage_state(tournament, stage, before, [])


@receiver(club_arrived)
def count_again(arrival: Arrival, **_: object) -> None:
    """Owe the club its statistics afresh. A version cannot tell: both computers gave them out."""
    changed = list(arrival.touched.intersection(arrival.file.column(Game, "id")))
    for start in range(0, len(changed) if arrival.stored else 0, BATCH):
        CountedGame.objects.filter(pk__in=changed[start : start + BATCH]).delete()
    ledger = Ledger.objects.filter(pk=arrival.file.club.pk)
    ledger.update(read_to=0, replay_owed=True, turn=F("turn") + 1)
