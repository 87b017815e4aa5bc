"""Checking the tournaments in a club's file, and what follows from bringing it in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, time
from fractions import Fraction
from itertools import compress
from math import ceil
from typing import Any
from zoneinfo import ZoneInfo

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
from tournaments.engine import season_table
from tournaments.engine.estimates.length import estimate
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.engine.money.contests import MEASURES
from tournaments.engine.standings import TIE_BREAKS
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
from tournaments.models.money import MAX_AMOUNT
from tournaments.money.services.settings import MONEY_SETTINGS, TIDIED
from tournaments.money.wording import PER, fee_in_words
from tournaments.players.services.players import follow_anonymising
from tournaments.players.services.renaming import finish_renamings
from tournaments.recipes.dates import dated
from tournaments.recipes.queries import outline, recipe_rules
from tournaments.running.queries.match_columns import from_columns
from tournaments.running.queries.snapshot import stage_rules, stage_state
from tournaments.running.queries.stage_specs import MAX_BEST_OF, MAX_STAGES
from tournaments.seasons.services import MAX_PLACES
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
        for room in arrival.added(Room):
            require(room.tables <= MAX_ENTRIES)
            require(_are(int, room.closed_tables) and _are(str, room.turns))
    for season in arrival.added(Season):
        with refusing(f"season “{season.name}”"):
            require(season.tie_break in season_table.TIE_BREAKS and _are(int, season.points))
            require(0 < len(season.points) <= MAX_PLACES)
    for recipe in arrival.added(Recipe):
        with refusing(f"recipe “{recipe.name}”"):
            require(outline(recipe.settings) and recipe_rules(file.club, recipe))
            start = datetime.combine(recipe.day, time(), utc := ZoneInfo("UTC"))
            _check_money(dated(recipe, start, utc, {}), len(recipe.settings["stages"]))


def _check_tournament(tournament: Tournament, stages: list[Stage]) -> None:
    stored_rules(tournament.rules)
    require((tournament.tables or 0) <= MAX_ENTRIES and len(tournament.breaks) <= MAX_BREAKS)
    require(
        all(each.key and each.minutes <= MAX_BREAK_MINUTES for each in tournament.planned_breaks)
    )
    require(_are(str, tournament.champions) and _are(str, tournament.breaks_taken))
    require(0 < len(stages) <= MAX_STAGES and _are(int, tournament.closed_tables))
    _check_money(vars(tournament), len(stages))
    if tournament.fee:
        fee_in_words(tournament.fee, tournament.currency)
    for number, (before, stage) in enumerate(zip([None, *stages], stages, strict=False), start=1):
        require(stage.number == number and len(stage.entrants or ()) <= MAX_ENTRIES)
        require(max(stage.best_of, stage.aggregate or 0) <= MAX_BEST_OF)
        require(TIE_BREAKS.keys() >= {*stage.tie_breaks} and _are(int, stage.bonus_wins.values()))
        require(all(datetime.fromisoformat(each).tzinfo for each in stage.moved_rounds.values()))
        stage.kind.check_options()
        for final, losers in ((False, False), (True, False), (False, True)):
            stage_rules(tournament, stage, final, losers)
        stage_state(tournament, stage, before, [])


def _check_money(settings: Mapping[str, Any], stages: int) -> None:
    for name, tidy in TIDIED.items():
        tidy(settings[name])
    fee, prizes, pots = settings["fee"], settings["prizes"], settings["pots"]
    require(fee is None or (fee["per"] in PER and "amount" in fee))
    require(all("amount" in pot and "for" in pot for pot in pots))
    require(all(isinstance(each["name"], str) for each in (*prizes, *pots)))
    require(all(isinstance(each.get("division", ""), str) for each in (*prizes, *pots)))
    require(all(Fraction(str(each.get("percent", 0))) >= 0 for each in prizes))
    ranges = {
        **dict.fromkeys(("amount", "early_amount", "buy_back_fee"), range(MAX_AMOUNT + 1)),
        **dict.fromkeys(("place", "full_field"), range(1, MAX_ENTRIES + 1)),
        "round_prizes_to": range(1, MAX_AMOUNT + 1),
        "stage": range(1, stages + 1),
    }
    chosen = {name: settings[name] for name in MONEY_SETTINGS if settings[name] is not None}
    for each in (chosen, fee or {}, *prizes, *pots):
        for name in each.keys() & ranges:
            require(type(each[name]) is int and each[name] in ranges[name])
        require("for" not in each or each["for"] in MEASURES)


def _are(kind: type, values: Iterable[object]) -> bool:
    return all(type(each) is kind for each in values)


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
