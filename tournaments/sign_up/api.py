"""Players entering themselves, and what the desk can do about it."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.access.actors import Actor
from scorekeeper.access.rate_limits import network_of
from scorekeeper.errors import NotSignedInError, only_item
from scorekeeper.ids import digest
from scorekeeper.models import Role
from scorekeeper.server.address import public_url
from scorekeeper.web.api.authentication import BearerAuthentication
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import lists, writes
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from tournaments.entries.api.entries import EntryEndpoint, EntrySerializer, NewEntrySerializer
from tournaments.live.queries.shared_board import shared_board
from tournaments.models import EntryLink, Tournament
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.queries.snapshot import find_entry
from tournaments.sign_up.queries.links import entry_opened_by
from tournaments.sign_up.queries.own_matches import key_from_link, own_matches
from tournaments.sign_up.services.links import give_link
from tournaments.sign_up.services.signing_up import sign_up
from tournaments.waitlist.services import give_place


class SignUpSerializer(NewEntrySerializer):
    player_ids = None  # type: ignore[assignment]
    external_id = None  # type: ignore[assignment]
    accept_terms = serializers.BooleanField(
        required=False, help_text="Must be true if the tournament has `terms`."
    )

    example: Example = {"name": "Aces", "players": ["Ann", "Bo"], "contact": "ann@example.org"}


class SignedUpSerializer(EntrySerializer):
    url = serializers.URLField(
        allow_null=True, help_text="The entry's own secret link. Null for a repeat."
    )


class NewLinkSerializer(StrictSerializer):
    replace = serializers.BooleanField(default=False, help_text="Stop its earlier links.")


class LinkSerializer(ResponseSerializer):
    url = serializers.URLField(help_text="Shown only this once.")


class AcceptanceSerializer(ResponseSerializer):
    accepted_at = serializers.DateTimeField(source="created_at")
    terms = serializers.CharField(help_text="As they read at that time.")


class OwnGameSerializer(ResponseSerializer):
    match = serializers.CharField(source="card.id")
    game = serializers.CharField(source="game.pk")
    side = serializers.IntegerField()
    key = serializers.CharField(
        allow_null=True, help_text="Scores and confirms for that side. Null if only the desk may."
    )


class SignUpAuthentication(BearerAuthentication):
    unknown = "Send the tournament’s sign-up key. If you did, sign-up is closed."

    def actor_for(self, secret: str) -> Actor | None:
        if not (secret.isascii() and secret.isalnum()):
            return None
        keys = dict(Tournament.objects.filter(sign_up_key=secret).values_list("pk", "sign_up_key"))
        return Actor(keys=keys) if keys else None


class LinkAuthentication(BearerAuthentication):
    unknown = "Send the secret from an entry’s own link. If you did, that link has been stopped."

    def actor_for(self, secret: str) -> Actor | None:
        known = secret.isascii() and EntryLink.objects.filter(digest=digest(secret)).exists()
        return Actor(keys={"link": secret}) if known else None


class SignUp(TournamentEndpoint):
    authentication_classes = [SignUpAuthentication]

    @writes("sign_up", SignUpSerializer, {201: SignedUpSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Players enter themselves. The Bearer token is the tournament's `sign_up_key`.

        A team that is already in gets its entry's id, with the names that it has just sent.
        """
        key, caller = self.actor.keys.get(id, ""), network_of(request)
        with only_item():
            entry, link = sign_up(id, key, self.given, caller, self.given.get("accept_terms"))
        url = public_url(link) if link else None
        answer = SignedUpSerializer.write(entry, buy_back=None, qualified=[], warnings=[], url=url)
        return Response(answer, 201)


class MoveUp(EntryEndpoint):
    @writes("move_up", None, EntrySerializer, dry_run=True)
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Give a waiting entry a place out of turn, even past the cap. Only before the start."""
        return Response(self.with_warnings(give_place(self.actor, id, entry)))


class Link(TournamentEndpoint):
    @writes("give_entry_link", NewLinkSerializer, {201: LinkSerializer})
    def post(self, request: Request, id: str, entry: str) -> Response:
        """Make a link by which the entry sees what it owes, pulls out, or scores its matches."""
        return Response({"url": public_url(give_link(self.actor, id, entry, **self.given))}, 201)


class Acceptances(TournamentEndpoint):
    @lists("list_acceptances", AcceptanceSerializer, public=False)
    def get(self, request: Request, id: str, entry: str) -> Response:
        """When the entry accepted the terms. Two singles who were paired have one each."""
        self.require(Role.READER)
        return self.page(find_entry(self.tournament, entry).acceptances.all())


class OwnGames(Endpoint):
    authentication_classes = [LinkAuthentication]

    @lists("list_own_games", OwnGameSerializer, public=False)
    def get(self, request: Request) -> Response:
        """An entry's games that have no result which counts. The token is its link's secret."""
        if not (secret := self.actor.keys.get("link")):
            raise NotSignedInError(LinkAuthentication.unknown)
        entry = entry_opened_by(secret)
        return self.page(
            own_matches(shared_board(entry.tournament), entry.pk).open,
            lambda each: OwnGameSerializer.write(each, key=key_from_link(secret, each.game)),
        )
