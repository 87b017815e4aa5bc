"""What every route shares."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar, cast

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_cache_control, patch_vary_headers
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.access.actors import Actor
from scorekeeper.access.rate_limits import API_WRITES, network_of
from scorekeeper.errors import ForbiddenError, InvalidError, NotSignedInError
from scorekeeper.models import Club
from scorekeeper.web.api.idempotency import check_key, write_once
from scorekeeper.web.api.operations import Operation
from scorekeeper.web.api.paging import next_page
from scorekeeper.writing import rehearsal

NO_TOKEN = "Send a club’s token as “Authorization: Bearer TOKEN”."

T = TypeVar("T")
Handler = Callable[..., Response]


class Endpoint(APIView):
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

    @cached_property
    def given(self) -> Any:
        """The request's body, read by the serializer that the route declares."""
        return self._operation.body.read(self.request.data)

    @cached_property
    def query(self) -> Any:
        """The address's parameters, read by the serializer that the route declares."""
        return self._operation.query.of(self.request)

    @property
    def filters(self) -> dict[str, Any]:
        return {k: v for k, v in self.query.items() if k not in ("limit", "offset")}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """DRF ties view, request and answer together, so a large one would wait to be collected."""
        response = super().dispatch(request, *args, **kwargs)
        if isinstance(response, Response):
            vars(response.render()).pop("renderer_context").clear()
        vars(self.request).pop("parser_context")
        vars(self).clear()
        return response

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        method = str(request.method)
        if method in SAFE_METHODS or method not in self.allowed_methods:
            return
        if self.actor.anonymous and not self._operation.public:
            raise NotSignedInError(NO_TOKEN)
        API_WRITES.spend(self._caller)
        # Passing over it would make the very change that the caller meant only to try.
        if self.dry_run and not self._operation.dry_run:
            raise InvalidError("This route cannot be tried without saving.", "dry_run")
        # DRF looks up the handler after this, so every write gets these wrappers.
        handler = getattr(self, method.lower())
        if self.dry_run:
            setattr(self, method.lower(), partial(self.rehearse, handler))
        elif "Idempotency-Key" in request.headers:
            check_key(request.headers["Idempotency-Key"])
            if self._operation.stores:
                setattr(self, method.lower(), partial(self._once, handler))

    def rehearse(self, handler: Handler, request: Request, **kwargs: Any) -> Response:
        """Run a write and undo it. Its answer gains `effects`, unless that is a list."""
        with rehearsal() as effects:
            response = handler(request, **kwargs)
        if isinstance(response.data, dict):
            response.data["effects"] = effects
        return response

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        response = super().finalize_response(request, response, *args, **kwargs)
        patch_vary_headers(response, ["Authorization"])
        credentials = "Authorization" in request.headers or request.COOKIES
        if "Cache-Control" in response:
            return response
        if request.method in SAFE_METHODS and not credentials and response.status_code == 200:
            patch_cache_control(response, public=True, max_age=0, s_maxage=1)
        else:
            patch_cache_control(response, private=True, no_cache=True)
        return response

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        """Only `Allow`: the schema says the rest."""
        return Response(status=204)

    def created(self, body: dict[str, object]) -> Response:
        """Answer a POST to a list with 201, and the new item's address."""
        return Response(body, 201, headers={"Location": f"{self.request.path}{body['id']}/"})

    def page(
        self, items: "Sequence[T] | QuerySet[Any, T]", write: Callable[[T], object] | None = None
    ) -> Response:
        """Answer with the part of a list that was asked for, by default as the route declares."""
        limit, end = self.query["limit"], self.query["offset"] + self.query["limit"]
        found = list(items[self.query["offset"] : end + 1])
        following = next_page(self.request, offset=end) if len(found) > limit else None
        results = list(map(write or self._operation.item.write, found[:limit]))
        return Response({"results": results, "next": following})

    @property
    def _operation(self) -> Operation:
        method = "get" if self.request.method == "HEAD" else str(self.request.method).lower()
        return cast(Operation, getattr(type(self), method).operation)

    @property
    def _caller(self) -> str:
        if header := self.request.headers.get("Authorization"):
            return header.partition(" ")[2].strip()
        # Not a cookie that holds nothing: a caller could make up a new one each time.
        session = None if self.actor.anonymous else self.request.session.session_key
        return session or network_of(self.request)

    def _once(self, handler: Handler, request: Request, **kwargs: Any) -> Response:
        def write() -> Response:
            try:
                return handler(request, **kwargs)
            except Exception as error:
                return self.handle_exception(error)

        return write_once(request, request.headers["Idempotency-Key"], self._caller, write)
