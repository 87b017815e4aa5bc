"""Lists, a page at a time."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from scorekeeper.web.api.parsing import StrictSerializer

DEFAULT_LIMIT = 100
MAX_LIMIT = 500

T = TypeVar("T")


class Query(StrictSerializer):
    @classmethod
    def of(cls, request: Request) -> Any:
        """Other parameters are let by: clients add their own to defeat caches."""
        known = cls().fields
        return cls.read({k: v for k, v in request.query_params.dict().items() if k in known})


class PageQuery(Query):
    limit = serializers.IntegerField(min_value=1, max_value=MAX_LIMIT, default=DEFAULT_LIMIT)
    offset = serializers.IntegerField(min_value=0, max_value=10**9, default=0)

    @classmethod
    def filters(cls, request: Request) -> dict[str, Any]:
        return {k: v for k, v in cls.of(request).items() if k not in ("limit", "offset")}


def page(
    request: Request, items: "Sequence[T] | QuerySet[Any, T]", write: Callable[[T], object]
) -> Response:
    query = PageQuery.of(request)
    limit, end = query["limit"], query["offset"] + query["limit"]
    found = list(items[query["offset"] : end + 1])
    following = replace_query_param(request.build_absolute_uri(), "offset", end)
    results = [write(item) for item in found[:limit]]
    return Response({"results": results, "next": following if len(found) > limit else None})


@cache
def page_of(item: type[StrictSerializer]) -> type[StrictSerializer]:
    """The schema of a page of `item`."""
    fields = {"results": item(many=True), "next": serializers.URLField(allow_null=True)}
    return type(f"{item.__name__.removesuffix('Serializer')}Page", (StrictSerializer,), fields)
