"""What every route shares."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.utils.cache import patch_cache_control, patch_vary_headers
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.access import Actor
from scorekeeper.api.idempotency import once
from scorekeeper.errors import ForbiddenError, InvalidError, NotSignedInError
from scorekeeper.limits import API_WRITES
from scorekeeper.models import Club

NO_TOKEN = "Send a club’s token as “Authorization: Bearer TOKEN”."


class Endpoint(APIView):
    # Writes that need no token.
    open_methods: tuple[str, ...] = ()

    @property
    def actor(self) -> Actor:
        return self.request.auth if isinstance(self.request.auth, Actor) else Actor()

    @property
    def club(self) -> Club:
        """The club that the caller's token acts for."""
        if self.actor.token:
            return self.actor.token.club
        raise (NotSignedInError if self.actor.anonymous else ForbiddenError)(NO_TOKEN)

    @property
    def dry_run(self) -> bool:
        value = self.request.query_params.get("dry_run", "false").lower()
        if value not in ("true", "false", "1", "0"):
            raise InvalidError("Must be true or false.", "dry_run")
        return value in ("true", "1")

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        method = str(request.method)
        if method in SAFE_METHODS or method not in self.allowed_methods:
            return
        if self.actor.anonymous and method not in self.open_methods:
            raise NotSignedInError(NO_TOKEN)
        if credential := request.headers.get("Authorization"):
            API_WRITES.spend(credential)
        if "Idempotency-Key" in request.headers and not self.dry_run:
            # DRF looks up the handler after this, so every write gets the wrapper.
            setattr(self, method.lower(), partial(self._once, getattr(self, method.lower())))

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        response = super().finalize_response(request, response, *args, **kwargs)
        patch_vary_headers(response, ["Authorization"])
        credentials = "Authorization" in request.headers or request.COOKIES
        if request.method in SAFE_METHODS and not credentials:
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Expose-Headers"] = "ETag"
            if response.status_code == 200 and "Cache-Control" not in response:
                patch_cache_control(response, public=True, max_age=0, s_maxage=1)
        if "Cache-Control" not in response:
            patch_cache_control(response, private=True, no_cache=True)
        return response

    def _once(self, handler: Callable[..., Response], request: Request, **kwargs: Any) -> Response:
        def write() -> Response:
            try:
                return handler(request, **kwargs)
            except Exception as error:
                return self.handle_exception(error)

        caller = (
            request.headers.get("Authorization")
            or request.session.session_key
            or request.META["REMOTE_ADDR"]
        )
        return once(request, request.headers["Idempotency-Key"], caller, write)
