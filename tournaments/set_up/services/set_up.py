"""Making a tournament, changing its settings, and starting it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from functools import partial
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from rules.errors import inside
from rules.options import parse_rules
from scorekeeper import bulk
from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.games.services.versions import update_games
from scorekeeper.ids import new_id
from scorekeeper.models import Club, Game, Role
from scorekeeper.names import required_name, tidy_text
from scorekeeper.organizers.services.revoking import revoke_keys
from scorekeeper.writing import club_lock, differences, is_watched, later, record
from tournaments import quotas
from tournaments.engine.formats.registry import FORMATS
from tournaments.engine.planning.state import TournamentState
from tournaments.engine.standings import RANKING_VERSION
from tournaments.models import Stage, Tournament
from tournaments.models.tournaments import check_year
from tournaments.money.services.payments import leaving_out_the_unpaid
from tournaments.money.services.settings import MONEY_SETTINGS, store_money_settings
from tournaments.rooms.services import check_own_tables, set_room
from tournaments.running.queries.matches import rounds_published
from tournaments.running.queries.snapshot import Snapshot, numbered_stage, takes_individuals
from tournaments.running.queries.stage_specs import (
    MAX_STAGES,
    STAGE_SETTINGS,
    TOO_MANY_STAGES,
    StageSpec,
    stage_spec,
)
from tournaments.running.queries.timetables import tidy_schedule
from tournaments.running.services.advancing import (
    directed,
    directing,
    owe_room_work,
    owe_work,
    replan,
)
from tournaments.running.services.countdowns import follow_the_clock
from tournaments.set_up.queries import (
    check_room_to_start,
    check_set_up,
    checked_in,
    estimate_length,
    within_draw_quota,
)
from tournaments.set_up.services.breaks import store_breaks
from tournaments.waitlist.services import fill_places, release_places

TEXTS = ("venue", "description", "terms")
LOGGED = (
    *("name", "external_id", "private", "rules", "tables", "results_by", "check_in"),
    *("sign_up_cap", "starts_at", "closes_at", "sign_up_closes_at", "public_sign_up", "waitlist"),
    *("sign_up_opens_at", "no_show_minutes"),
    *TEXTS,
)
# A stage that has begun keeps its shape. These only change games and draws still to come.
CHANGEABLE_IN_PLAY = ("rules", "final_rules", "losers_rules", "tie_breaks", "review")


def create_tournament(
    actor: Actor, club: Club, name: str, stages: Sequence[StageSpec], **settings: Any
) -> Tournament:
    require_role(actor, Role.DIRECTOR, club.pk)
    tournament = Tournament(club=club, ranking_version=RANKING_VERSION)
    _apply(tournament, {"rules": None, **settings, "name": name})
    rows = _stages(tournament, stages)
    tournament.results_by = _results_by(tournament, rows)
    with club_lock(club.pk):
        quotas.TOURNAMENTS.check(club)
        tournament.save(force_insert=True)
        Stage.objects.bulk_create(rows)
        record(actor, tournament, "tournament.created", tournament.name)
        store_money_settings(actor, tournament, settings)
        store_breaks(actor, tournament, settings.get("breaks"))
        if room_id := settings.get("room_id"):
            set_room(actor, tournament.pk, room_id)
            tournament.refresh_from_db()
    return tournament


def change_tournament(
    actor: Actor, tournament_id: str, stages: Sequence[StageSpec] | None = None, **settings: Any
) -> None:
    """New rules apply to games not yet called. Stages can be replaced until the start."""
    with directing(actor, tournament_id) as tournament:
        rows = list(tournament.stages.all())
        before, individuals = _settings(tournament), takes_individuals(tournament, rows[0])
        check_own_tables(tournament, settings)
        _apply(tournament, settings)
        if stages is not None:
            if not tournament.is_draft:
                raise ConflictError("The tournament has started, so change its stages one by one.")
            tournament.stages.all().delete()
            rows = Stage.objects.bulk_create(_stages(tournament, stages))
        check_set_up(tournament, rows)
        _check_entries_still_fit(tournament, individuals, rows[0])
        tournament.results_by = _results_by(tournament, rows)
        tournament.save()
        store_money_settings(actor, tournament, settings)
        store_breaks(actor, tournament, settings.get("breaks"))

        old, new = differences(before, _settings(tournament))
        _pass_on_to_games(tournament, new)
        if names := [*new, *(["stages"] if stages else [])]:
            record(actor, tournament, "tournament.changed", before=old, after=new, settings=names)
            owe_work(tournament.pk)
            fill_places(tournament)
        if "room_id" in settings:
            set_room(actor, tournament_id, settings["room_id"])


def change_stage(actor: Actor, tournament_id: str, number: int, changes: StageSpec) -> None:
    with directing(actor, tournament_id) as tournament:
        rows = list(tournament.stages.all())
        stage = numbered_stage(rows, number)
        before, individuals = stage_spec(stage), takes_individuals(tournament, rows[0])
        same_format = changes.get("format", stage.format) == stage.format
        kept = before if same_format else {name: before[name] for name in STAGE_SETTINGS}
        _describe(stage, {**kept, **changes})
        old, changed = differences(before, stage_spec(stage))
        if stage.begun:
            _check_changeable(stage, changed, later_begun=any(s.begun for s in rows[number:]))
        check_set_up(tournament, rows, len(rows[0].entrants) if rows[0].entrants else None)
        _check_entries_still_fit(tournament, individuals, rows[0])
        if changed:
            if "minutes" in changed and stage.complete and stage.minutes_played is None:
                stage.minutes_played = before["minutes"]
            # A new time starts it again. If that has passed too, the next plan stops it.
            stage.stopped &= "ends_at" not in changed
            with within_draw_quota(tournament):
                stage.save()
            facts: dict[str, Any] = {"stage": number, "settings": list(changed)}
            record(actor, tournament, "stage.changed", before=old, after=changed, **facts)
            owe_work(tournament.pk)
        if _results_by(tournament, rows) != tournament.results_by:
            change_tournament(actor, tournament_id)


@directed()
def start_tournament(actor: Actor, tournament: Tournament) -> None:
    """Start it, and leave the draw to the job, unless it is previewed. Twice does nothing more."""
    if not tournament.is_draft:
        return
    with leaving_out_the_unpaid(actor, tournament) as unpaid:
        count = checked_in(tournament, without=unpaid)
        size = estimate_length(tournament, count)
    check_room_to_start(tournament, size.matches)
    tournament.status, tournament.started_at = Tournament.Status.RUNNING, timezone.now()
    tournament.ranking_version = RANKING_VERSION
    later(partial(tournament.save, update_fields=["status", "started_at", "ranking_version"]))
    record(actor, tournament, "tournament.started", entries=count)

    def without_the_unpaid(now: Snapshot) -> TournamentState:
        return replace(now.state, entries=tuple(e for e in now.state.entries if e not in unpaid))

    if is_watched():
        replan(tournament, without_the_unpaid, last=True)
    else:
        later(partial(owe_work, tournament.pk))


def delete_tournament(actor: Actor, tournament_id: str) -> None:
    """For a trial event. Its games go with it; the club's history says that it was deleted."""
    with directing(actor, tournament_id) as tournament:
        tournament.club.events.filter(parent=tournament.pk).delete()
        record(actor, tournament, "tournament.deleted", tournament.name)
        bulk.delete(Game, "parent = %s", tournament.pk)
        tournament.leads_to.update(last_name=tournament.name, was_private=tournament.private)
        promised = list(tournament.leads_to.all())
        bulk.delete(Tournament, "id = %s", tournament.pk)
        release_places(promised)
        if tournament.room_id:
            owe_room_work(tournament.room_id)


def _apply(tournament: Tournament, settings: Mapping[str, Any]) -> None:
    for name, value in settings.items():
        if isinstance(value, datetime):
            check_year(value, name)
        if name == "name":
            tournament.name = required_name(value, "The tournament")
        elif name == "rules":
            with inside("rules"):
                tournament.rules = parse_rules(tournament.club.house_words, value).as_json()
        elif name in TEXTS:
            setattr(tournament, name, tidy_text(value, name))
        elif name == "results_by":
            tournament.results_by, tournament.results_by_chosen = value, True
        elif name == "sign_up":
            tournament.sign_up_key = (tournament.sign_up_key or new_id()) if value else ""
        elif name not in (*MONEY_SETTINGS, "breaks", "room_id"):
            setattr(tournament, name, value)
    starts, ends = tournament.starts_at, tournament.closes_at
    if starts and ends and ends <= starts:
        raise InvalidError("The hall must close after the start.", "closes_at")
    opens, closes = tournament.sign_up_opens_at, tournament.sign_up_closes_at
    if opens and closes and closes <= opens:
        raise InvalidError("Sign-up must close after it opens.", "sign_up_closes_at")


def _results_by(tournament: Tournament, stages: Sequence[Stage]) -> str:
    """The organizer's choice. Without one, a league's results wait for the opponents."""
    if not tournament.results_by_is_usual:
        return tournament.results_by
    is_league = any(stage.schedule for stage in stages)
    return Tournament.ResultsBy.OPPONENTS if is_league else Tournament.ResultsBy.TABLES


def _settings(tournament: Tournament) -> dict[str, Any]:
    settings = {name: getattr(tournament, name) for name in LOGGED}
    # Rules stored by an earlier release lack the newer options, which is no change.
    settings["rules"] = parse_rules(tournament.rules).as_json()
    settings["sign_up"] = bool(tournament.sign_up_key)
    return _as_json(settings)


def _as_json(values: Mapping[str, Any]) -> dict[str, Any]:
    return dict(json.loads(json.dumps(values, cls=DjangoJSONEncoder)))


def _pass_on_to_games(tournament: Tournament, changed: Mapping[str, Any]) -> None:
    games = Game.objects.filter(parent=tournament.pk)
    if "private" in changed:
        games.update(private=tournament.private)
    if "no_show_minutes" in changed:
        follow_the_clock(tournament)
    if "results_by" in changed:
        confirmed = tournament.results_by == Tournament.ResultsBy.CONFIRMED
        update_games(games.filter(ended_by=""), needs_confirmation=confirmed)
        # Finished games too, since one may await confirmation, or be reopened.
        each_side = tournament.results_by == Tournament.ResultsBy.OPPONENTS
        update_games(games.exclude(needs_each_side=each_side), needs_each_side=each_side)
        if tournament.results_by == Tournament.ResultsBy.DESK:
            revoke_keys(games)


def _stages(tournament: Tournament, specs: Sequence[StageSpec]) -> list[Stage]:
    if len(specs) > MAX_STAGES:
        raise InvalidError(TOO_MANY_STAGES, "stages")
    stages = [Stage(tournament=tournament, number=n) for n in range(1, len(specs) + 1)]
    for stage, spec in zip(stages, specs, strict=True):
        _describe(stage, spec)
    check_set_up(tournament, stages)
    return stages


def _describe(stage: Stage, spec: StageSpec) -> None:
    kind = FORMATS[spec["format"]]
    defaults = asdict(kind())
    for name in spec.keys() - {"format", *STAGE_SETTINGS, *defaults}:
        message = f"{kind.label} has no such option."
        raise InvalidError(message, "stages", stage.number - 1, name)
    if spec.get("schedule") is not None:
        path = "stages", stage.number - 1, "schedule"
        spec = {**spec, "schedule": tidy_schedule(stage.tournament, spec["schedule"], *path)}
    stage.format = kind.name
    stage.options = _as_json({name: spec.get(name, default) for name, default in defaults.items()})
    blank = Stage()
    for name in STAGE_SETTINGS:
        setattr(stage, name, getattr(blank, name) if spec.get(name) is None else spec[name])


def _check_changeable(stage: Stage, changed: Mapping[str, Any], later_begun: bool) -> None:
    in_play = [name for name, option in stage.kind.options().items() if option.in_play]
    for name in changed:
        if later_begun or name not in (*CHANGEABLE_IN_PLAY, *in_play):
            when = "The next stage has begun" if later_begun else "The stage has begun"
            raise ConflictError(f"{when}, so its {name.replace('_', ' ')} cannot change.")
    drawn = rounds_published(stage)
    if (changed.get("rounds") or drawn) < drawn:
        raise ConflictError(f"Round {drawn} is already drawn, so there are at least that many.")


def _check_entries_still_fit(tournament: Tournament, were_individuals: bool, first: Stage) -> None:
    if takes_individuals(tournament, first) == were_individuals:
        return
    if not tournament.is_draft or tournament.entries.exclude(partner=None).exists():
        entered, wanted = ("players", "teams") if were_individuals else ("teams", "single players")
        raise ConflictError(f"The entries are {entered}, and that set-up is for {wanted}.")
