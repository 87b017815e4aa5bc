"""Checking the tournaments in a club's file, and what follows from bringing it in."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress
from math import ceil

from django.db.models import F
from django.dispatch import receiver

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Club, Event, Game, Player
from scorekeeper.quotas import Quota
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.signals import checking_arrival, counting_arrival, going_away, storing_arrival
from scorekeeper.travel.club_file import ClubFile
from scorekeeper.travel.queries.arrivals import Arrival
from scorekeeper.travel.queries.checks import refusing, require
from scorekeeper.travel.tables import BATCH
from tournaments import quotas
from tournaments.engine.estimates.length import estimate
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.models import (
    CountedGame,
    Entry,
    Ledger,
    Match,
    Picture,
    Recipe,
    Room,
    Season,
    Stage,
    Tournament,
)
from tournaments.models.breaks import MAX_BREAK_MINUTES, MAX_BREAKS
from tournaments.players.services.players import follow_anonymising
from tournaments.players.services.renaming import finish_renamings
from tournaments.running.queries.match_columns import from_columns
from tournaments.running.queries.snapshot import stage_rules, stage_state
from tournaments.running.queries.stage_specs import MAX_BEST_OF, MAX_STAGES
from tournaments.set_up.queries import stage_plans


@receiver(going_away)
def finish_before_leaving(club: Club, **_: object) -> None:
    """A `Renaming` does not travel, so the file would keep the old name for good."""
    finish_renamings(SYSTEM, club.pk)


@receiver(checking_arrival)
def check_tournaments(arrival: Arrival, **_: object) -> None:
    """Hold the file to set-up's limits, since the jobs that plan it serve every club."""
    file, stages = arrival.file, _stages_by_tournament(arrival.file)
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


@receiver(counting_arrival)
def count_for_quotas(arrival: Arrival, **_: object) -> list[tuple[Quota, int]]:
    file = arrival.file
    drawn = Counter(file.column(Match, "tournament_id"))
    return [
        (quotas.TOURNAMENTS, len(file.rows[Tournament])),
        (quotas.IN_PLAY, list(file.column(Tournament, "status")).count(Tournament.Status.RUNNING)),
        (quotas.ENTRIES, len(file.rows[Entry])),
        (quotas.MATCHES, drawn.total()),
        (quotas.DRAW, max([0, *drawn.values(), *_planned_matches(arrival)])),
        (quotas.PICTURES, ceil(sum(map(len, file.column(Picture, "content"))) / quotas.MEGABYTE)),
        (quotas.SEASONS, len(file.rows[Season])),
        (quotas.ROOMS, len(file.rows[Room])),
        (quotas.RECIPES, len(file.rows[Recipe])),
    ]


def _planned_matches(arrival: Arrival) -> Iterator[int]:
    """Of each that has started, since a job may yet draw what the file does not hold."""
    file, stages = arrival.file, _stages_by_tournament(arrival.file)
    entered = file.column(Entry, "tournament_id")
    entries = Counter(compress(entered, file.column(Entry, "checked_in")))
    for each in file.objects(Tournament):
        if each.pk in arrival.touched and not each.is_draft:
            each.club = file.club
            with refusing(f"tournament “{each.name}”"):
                size = estimate(stage_plans(each, stages[each.pk]), entries[each.pk], each.tables)
            yield size.matches


def _stages_by_tournament(file: ClubFile) -> defaultdict[str, list[Stage]]:
    stages = defaultdict(list)
    for stage in sorted(file.objects(Stage), key=lambda stage: stage.number):
        stages[stage.tournament_id].append(stage)
    return stages


@receiver(storing_arrival)
def erase_what_stayed(arrival: Arrival, **_: object) -> None:
    """A name that was anonymised elsewhere is still in the webhooks' log and stored answers."""
    anonymised = arrival.subjects_of("player.anonymised")
    if not (arrival.stored and anonymised):
        return
    merged, gone = defaultdict(list), arrival.gone(Player)
    with refusing("history"):
        for event in arrival.added(Event):
            if event.kind == "player.merged" and event.before["id"] in gone:
                merged[event.subject].append(event.before["id"])
        for player_id in anonymised.intersection(arrival.file.column(Player, "id")):
            follow_anonymising(player_id, merged[player_id])


@receiver(storing_arrival)
def count_again(arrival: Arrival, **_: object) -> None:
    """Owe the club its statistics afresh. A version cannot tell: both computers gave them out."""
    changed = list(arrival.touched.intersection(arrival.file.column(Game, "id")))
    for start in range(0, len(changed) if arrival.stored else 0, BATCH):
        CountedGame.objects.filter(pk__in=changed[start : start + BATCH]).delete()
    ledger = Ledger.objects.filter(pk=arrival.file.club.pk)
    ledger.update(read_to=0, replay_owed=True, turn=F("turn") + 1)
