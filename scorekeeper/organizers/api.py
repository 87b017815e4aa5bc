"""A club's organizers, invitations to join them, and replacing the codes that they could see."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access.actors import require_role
from scorekeeper.errors import NotFoundError
from scorekeeper.models import Club, Invitation, Membership, Role
from scorekeeper.organizers.queries import CODES, codes_to_replace, find_member, live_invitations
from scorekeeper.organizers.services import members
from scorekeeper.organizers.services.revoking import replace_codes
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import Choice, texts
from scorekeeper.web.api.operations import lists, writes
from scorekeeper.web.api.parsing import ResponseSerializer, StrictSerializer

ROLES = {role.word: role for role in Role if role >= Role.SCORER}


class RoleSerializer(StrictSerializer):
    role = Choice(list(ROLES), help_text="A token can neither make an owner nor change one.")

    example = {"role": "scorer"}

    @staticmethod
    def derived(held: Membership | Invitation) -> dict[str, object]:
        return {"role": Role(held.role).word}


class RemovalSerializer(ResponseSerializer):
    sometimes = ("effects", "could_see")

    effects = texts(help_text="In a dry run.")
    could_see = serializers.ListField(
        child=Choice(list(CODES)),
        help_text="In a dry run: the codes that keep working until `club/replace-codes/`.",
    )


class MemberSerializer(RemovalSerializer, RoleSerializer):
    id = serializers.CharField()
    name = serializers.CharField(source="user.name")
    email = serializers.CharField(source="user.email")


class InvitationSerializer(ResponseSerializer, RoleSerializer):
    id = serializers.CharField()
    expires_at = serializers.DateTimeField()


class InvitationWithLinkSerializer(InvitationSerializer):
    url = serializers.URLField(help_text="It works once, and is not shown again.")


class StaffEndpoint(Endpoint):
    tags = ["club"]

    @property
    def managed(self) -> Club:
        """A read-only token may sit on a public website, so it is shown nobody's address."""
        require_role(self.actor, Role.DIRECTOR, self.club.pk)
        return self.club


class Members(StaffEndpoint):
    @lists("list_members", MemberSerializer, public=False)
    def get(self, request: Request) -> Response:
        """The organizers. It takes a read-write token."""
        found = self.managed.memberships.select_related("user").order_by("created_at", "pk")
        return self.page(found)


class MemberDetail(StaffEndpoint):
    @writes("change_member", RoleSerializer, MemberSerializer, dry_run=True)
    def put(self, request: Request, id: str) -> Response:
        """What they made ends, where the new role could not have made it."""
        role = ROLES[self.given["role"]]
        member = find_member(self.managed, id)
        preview = self._change(member, role)
        return Response(MemberSerializer.write(member, role=role.word, **preview))

    @writes("remove_member", None, {204: None, 200: RemovalSerializer}, dry_run=True)
    def delete(self, request: Request, id: str) -> Response:
        """Their scoring keys end, and their webhooks are switched off. A dry run answers 200."""
        preview = self._change(find_member(self.managed, id), None)
        return Response(preview) if self.dry_run else Response(status=204)

    def _change(self, member: Membership, role: Role | None) -> dict[str, object]:
        """Change the role, and return what a dry run adds to the answer."""
        could_see = codes_to_replace(self.club, member.role, role)
        members.change_role(self.actor, self.club, member.pk, role)
        return {"could_see": could_see} if self.dry_run else {}


class Invitations(StaffEndpoint):
    @lists("list_invitations", InvitationSerializer, public=False)
    def get(self, request: Request) -> Response:
        """Those that can still be used. It takes a read-write token."""
        return self.page(live_invitations().filter(club=self.managed))

    @writes("invite_member", RoleSerializer, {201: InvitationWithLinkSerializer})
    def post(self, request: Request) -> Response:
        club, role = self.club, ROLES[self.given["role"]]
        invitation, link = members.make_invitation(self.actor, club, role)
        return Response(InvitationWithLinkSerializer.write(invitation, url=link), 201)


class InvitationDetail(StaffEndpoint):
    @writes("withdraw_invitation", None, {204: None})
    def delete(self, request: Request, id: str) -> Response:
        if not members.withdraw_invitation(self.actor, self.club, id):
            raise NotFoundError("The club has no such invitation.")
        return Response(status=204)


class ReplaceCodesSerializer(StrictSerializer):
    codes = serializers.ListField(
        child=Choice(list(CODES)),
        min_length=1,
        help_text="Only an owner, on the club's pages, can revoke `unclaimed_tokens`.",
    )

    example = {"codes": ["table_cards", "sign_up_links"]}


class ReplacedCodesSerializer(ResponseSerializer):
    webhook_secrets = serializers.DictField(
        child=serializers.CharField(), help_text="New secrets by webhook id, not shown again."
    )
    effects = texts(required=False)


class ReplaceCodes(StaffEndpoint):
    @writes("replace_codes", ReplaceCodesSerializer, ReplacedCodesSerializer, dry_run=True)
    def post(self, request: Request) -> Response:
        """Replace every code of these kinds, in all of the club's events."""
        renewed = replace_codes(self.actor, self.club, self.given["codes"])
        secrets = {} if self.dry_run else {each.pk: each.secret for each in renewed}
        return Response({"webhook_secrets": secrets})
