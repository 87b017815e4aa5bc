"""Setting a tournament up."""

from functools import partial

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.clubs.queries import find_club
from scorekeeper.models import Role
from scorekeeper.web.api.fields import Choice, texts
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.models import Tournament
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import (
    NewTournamentSerializer,
    StageChangeSerializer,
    TournamentChangeSerializer,
    TournamentSerializer,
    external_id_field,
)
from tournaments.set_up.queries import size_warnings
from tournaments.set_up.services import seeding, set_up


class TournamentQuery(PageQuery):
    status = Choice(Tournament.Status.values, required=False)
    external_id = external_id_field()


class SeedingSerializer(StrictSerializer):
    by = Choice(
        Tournament.SeededBy.values,
        required=False,
        help_text="By default list, or season if one is given.",
    )
    order = texts(default=list, help_text="With list: entry ids, best first.")
    season = serializers.CharField(
        required=False, help_text="With season: its id. Partners' points in it are added."
    )


class StartedSerializer(TournamentSerializer):
    warnings = texts(help_text="Of a draw too large to be played. `estimate/` tells beforehand.")


class TournamentList(TournamentEndpoint):
    def listed(self, found: QuerySet[Tournament], for_club: bool) -> Response:
        found = found.filter(**self.filters).order_by("created_at", "pk")
        found = found.select_related("room").prefetch_related("stages")
        return self.page(found, partial(TournamentSerializer.write, for_club=for_club))


class ClubTournaments(TournamentList):
    @lists("list_club_tournaments", TournamentSerializer, TournamentQuery, tags=["tournaments"])
    def get(self, request: Request, id: str) -> Response:
        """What the club's own page lists, oldest first. Private ones take its token."""
        found, for_club = find_club(self.actor, id).tournaments, self.actor.has(Role.READER, id)
        return self.listed(found.all() if for_club else found.filter(private=False), for_club)


class Tournaments(TournamentList):
    @lists("list_tournaments", TournamentSerializer, TournamentQuery, public=False)
    def get(self, request: Request) -> Response:
        """The club's tournaments, oldest first."""
        return self.listed(self.club.tournaments.all(), for_club=True)

    @writes("create_tournament", NewTournamentSerializer, {201: TournamentSerializer})
    def post(self, request: Request) -> Response:
        made = set_up.create_tournament(self.actor, self.club, **self.given)
        return self.created(self.described(made.pk))


class TournamentDetail(TournamentEndpoint):
    @reads("get_tournament", TournamentSerializer)
    def get(self, request: Request, id: str) -> Response:
        return self.answer()

    @writes("change_tournament", TournamentChangeSerializer, TournamentSerializer, dry_run=True)
    def patch(self, request: Request, id: str) -> Response:
        """New rules apply to games not yet called. Stages can be replaced until the start."""
        set_up.change_tournament(self.actor, id, **self.given)
        return self.answer()

    @writes("delete_tournament", None, {204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Delete it for good, with its games."""
        set_up.delete_tournament(self.actor, id)
        return Response(status=204)


class StageDetail(TournamentEndpoint):
    @writes("change_stage", StageChangeSerializer, TournamentSerializer, dry_run=True)
    def patch(self, request: Request, id: str, number: int) -> Response:
        """Once it has begun, only its rules, tie-breaks, review, rounds and minutes can change."""
        set_up.change_stage(self.actor, id, number, self.given)
        return self.answer()


class Seeds(TournamentEndpoint):
    @writes("seed_entries", SeedingSerializer, TournamentSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Reorder the seeds before the start."""
        seeding.seed_entries(self.actor, id, **self.given)
        return self.answer()


class Start(TournamentEndpoint):
    @writes("start_tournament", None, {202: StartedSerializer}, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """A job makes the draw. It is stored once `settled` is true."""
        set_up.start_tournament(self.actor, id)
        return Response(self.described(id) | {"warnings": size_warnings(self.tournament)}, 202)
