"""A club's organizers, and invitations to join them."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access.actors import require_role
from scorekeeper.clubs.queries import find_member
from scorekeeper.errors import NotFoundError
from scorekeeper.models import Club, Invitation, Membership, Role
from scorekeeper.organizers.queries.codes import CODES, codes_to_replace
from scorekeeper.organizers.queries.invitations import live_invitations
from scorekeeper.organizers.services import members
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import Choice, Example, ResponseSerializer, StrictSerializer
from scorekeeper.web.api.schema import DRY_RUN
from scorekeeper.writing import rehearsal

ROLES = {role.word: role for role in Role if role >= Role.SCORER}


class RoleSerializer(StrictSerializer):
    role = Choice(list(ROLES), help_text="A token can neither make an owner nor change one.")

    example: Example = {"role": "scorer"}


class RemovalSerializer(ResponseSerializer):
    sometimes = ("effects", "could_see")

    effects = serializers.ListField(child=serializers.CharField(), help_text="In a dry run.")
    could_see = serializers.ListField(
        child=Choice(list(CODES)),
        help_text="In a dry run: the codes that keep working until `club/replace-codes/`.",
    )


class MemberSerializer(RemovalSerializer, RoleSerializer):
    id = serializers.CharField()
    name = serializers.CharField()
    email = serializers.CharField()


class InvitationSerializer(ResponseSerializer, RoleSerializer):
    id = serializers.CharField()
    expires_at = serializers.DateTimeField()


class InvitationWithLinkSerializer(InvitationSerializer):
    url = serializers.URLField(help_text="It works once, and is not shown again.")


def member_json(member: Membership) -> dict[str, object]:
    role = Role(member.role).word
    return {"id": member.pk, "name": member.user.name, "email": member.user.email, "role": role}


def invitation_json(invitation: Invitation) -> dict[str, object]:
    role = Role(invitation.role).word
    return {"id": invitation.pk, "role": role, "expires_at": invitation.expires_at}


@extend_schema(tags=["club"])
class StaffEndpoint(Endpoint):
    public = False

    @property
    def managed(self) -> Club:
        """A read-only token may sit on a public website, so it is shown nobody's address."""
        require_role(self.actor, Role.DIRECTOR, self.club.pk)
        return self.club


class Members(StaffEndpoint):
    @extend_schema(
        operation_id="list_members", parameters=[PageQuery], responses=page_of(MemberSerializer)
    )
    def get(self, request: Request) -> Response:
        """The organizers. It takes a read-write token."""
        found = self.managed.memberships.select_related("user").order_by("created_at", "pk")
        return page(request, found, member_json)


class MemberDetail(StaffEndpoint):
    @extend_schema(
        operation_id="change_member",
        parameters=[DRY_RUN],
        request=RoleSerializer,
        responses=MemberSerializer,
    )
    def put(self, request: Request, id: str) -> Response:
        """What they made ends, where the new role could not have made it."""
        role = ROLES[RoleSerializer.read(request.data)["role"]]
        member = find_member(self.managed, id)
        preview = self._change(member, role)
        return Response({**member_json(member), "role": role.word, **preview})

    @extend_schema(
        operation_id="remove_member",
        parameters=[DRY_RUN],
        responses={204: None, 200: RemovalSerializer},
    )
    def delete(self, request: Request, id: str) -> Response:
        """Their scoring keys end, and their webhooks are switched off. A dry run answers 200."""
        preview = self._change(find_member(self.managed, id), None)
        return Response(preview) if self.dry_run else Response(status=204)

    def _change(self, member: Membership, role: Role | None) -> dict[str, object]:
        """Returns what a dry run adds to the answer."""
        with rehearsal(self.dry_run) as effects:
            members.change_role(self.actor, self.club, member.pk, role)
        if not self.dry_run:
            return {}
        return {"effects": effects, "could_see": codes_to_replace(self.club, member.role, role)}


class Invitations(StaffEndpoint):
    @extend_schema(
        operation_id="list_invitations",
        parameters=[PageQuery],
        responses=page_of(InvitationSerializer),
    )
    def get(self, request: Request) -> Response:
        """Those that can still be used. It takes a read-write token."""
        return page(request, live_invitations().filter(club=self.managed), invitation_json)

    @extend_schema(
        operation_id="invite_member",
        request=RoleSerializer,
        responses={201: InvitationWithLinkSerializer},
    )
    def post(self, request: Request) -> Response:
        club, role = self.club, ROLES[RoleSerializer.read(request.data)["role"]]
        invitation, link = members.make_invitation(self.actor, club, role)
        return Response({**invitation_json(invitation), "url": link}, 201)


class InvitationDetail(StaffEndpoint):
    @extend_schema(operation_id="withdraw_invitation", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        if not members.withdraw_invitation(self.actor, self.club, id):
            raise NotFoundError("The club has no such invitation.")
        return Response(status=204)
