"""Setting a tournament up."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.clubs.queries import find_club
from scorekeeper.models import Role
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import Choice, StrictSerializer
from scorekeeper.web.api.schema import DRY_RUN
from tournaments.models import Tournament
from tournaments.running.api import serializers as shapes
from tournaments.running.api.base import TournamentEndpoint
from tournaments.set_up.services import seeding, set_up


class TournamentQuery(PageQuery):
    status = Choice(Tournament.Status.values, required=False)
    external_id = shapes.external_id_field()


class SeedingSerializer(StrictSerializer):
    by = Choice(Tournament.SeededBy.values, default="list")
    order = serializers.ListField(
        child=serializers.CharField(), default=list, help_text="With list: entry ids, best first."
    )


def _listed(request: Request, found: QuerySet[Tournament], for_club: bool) -> Response:
    found = found.filter(**TournamentQuery.filters(request))
    found = found.order_by("created_at", "pk").prefetch_related("stages")
    return page(request, found, lambda t: shapes.tournament_json(t, list(t.stages.all()), for_club))


class ClubTournaments(TournamentEndpoint):
    @extend_schema(
        operation_id="list_club_tournaments",
        tags=["tournaments"],
        parameters=[TournamentQuery],
        responses=page_of(shapes.TournamentSerializer),
    )
    def get(self, request: Request, id: str) -> Response:
        """What the club's own page lists, oldest first. Private ones take its token."""
        found, for_club = find_club(self.actor, id).tournaments, self.actor.has(Role.READER, id)
        return _listed(request, found.all() if for_club else found.filter(private=False), for_club)


class Tournaments(TournamentEndpoint):
    public = False

    @extend_schema(
        operation_id="list_tournaments",
        parameters=[TournamentQuery],
        responses=page_of(shapes.TournamentSerializer),
    )
    def get(self, request: Request) -> Response:
        """The club's tournaments, oldest first."""
        return _listed(request, self.club.tournaments.all(), for_club=True)

    @extend_schema(
        operation_id="create_tournament",
        request=shapes.NewTournamentSerializer,
        responses={201: shapes.TournamentSerializer},
    )
    def post(self, request: Request) -> Response:
        club, given = self.club, shapes.NewTournamentSerializer.read(request.data)
        made = set_up.create_tournament(self.actor, club, **given)
        return self.created(self.described(made.pk))


class TournamentDetail(TournamentEndpoint):
    @extend_schema(operation_id="get_tournament", responses=shapes.TournamentSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(self.described(id))

    @extend_schema(
        operation_id="change_tournament",
        parameters=[DRY_RUN],
        request=shapes.TournamentChangeSerializer,
        responses=shapes.TournamentSerializer,
    )
    def patch(self, request: Request, id: str) -> Response:
        """New rules apply to games not yet called. Stages can be replaced until the start."""
        given = shapes.TournamentChangeSerializer.read(request.data)
        return self.act(lambda: set_up.change_tournament(self.actor, id, **given))

    @extend_schema(operation_id="delete_tournament", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Delete it for good, with its games."""
        set_up.delete_tournament(self.actor, id)
        return Response(status=204)


class StageDetail(TournamentEndpoint):
    @extend_schema(
        operation_id="change_stage",
        parameters=[DRY_RUN],
        request=shapes.StageChangeSerializer,
        responses=shapes.TournamentSerializer,
    )
    def patch(self, request: Request, id: str, number: int) -> Response:
        """Once it has begun, only its rules, tie-breaks, review, rounds and minutes can change."""
        given = shapes.StageChangeSerializer.read(request.data)
        return self.act(lambda: set_up.change_stage(self.actor, id, number, given))


class Seeds(TournamentEndpoint):
    @extend_schema(
        operation_id="seed_entries",
        request=SeedingSerializer,
        responses=shapes.TournamentSerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        """Reorder the seeds before the start."""
        given = SeedingSerializer.read(request.data)
        return self.act(lambda: seeding.seed_entries(self.actor, id, **given))


class Start(TournamentEndpoint):
    @extend_schema(
        operation_id="start_tournament",
        parameters=[DRY_RUN],
        request=None,
        responses={202: shapes.TournamentSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        """A job makes the draw. It is stored once `settled` is true."""
        return self.act(lambda: set_up.start_tournament(self.actor, id), 202)
