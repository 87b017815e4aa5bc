from typing import Any

from django.contrib.auth import get_user
from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from scorekeeper.access.actors import Actor
from scorekeeper.access.callers import actor_for_bearer, actor_for_session


class BearerAuthentication(authentication.BaseAuthentication):
    """A club's token, or one game's scoring key."""

    unknown = "That token or scoring key is not known, or has been revoked."

    def actor_for(self, secret: str) -> Actor | None:
        return actor_for_bearer(secret)

    def authenticate(self, request: Request) -> tuple[Any, Actor] | None:
        if not (header := request.headers.get("Authorization")):
            return None
        scheme, _, secret = header.partition(" ")
        if scheme.lower() != "bearer":
            raise AuthenticationFailed("Send the token as “Authorization: Bearer TOKEN”.")
        if actor := self.actor_for(secret.strip()):
            return None, actor
        raise AuthenticationFailed(self.unknown)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class PageAuthentication(authentication.SessionAuthentication):
    """The site's own pages call the API with their cookies."""

    def authenticate(self, request: Request) -> tuple[Any, Actor] | None:
        if not request.COOKIES:
            return None
        # Until it is set, asking DRF's request for its user would lead back here.
        request.user = get_user(request)
        if (actor := actor_for_session(request)).anonymous:
            return None
        self.enforce_csrf(request)
        return request.user, actor
