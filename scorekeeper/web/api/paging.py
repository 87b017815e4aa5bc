"""Lists, a page at a time."""

from functools import cache
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from rest_framework import serializers
from rest_framework.request import Request

from scorekeeper.web.api.parsing import StrictSerializer, kept_serializer

DEFAULT_LIMIT = 100
MAX_LIMIT = 500


class Query(StrictSerializer):
    @classmethod
    def of(cls, request: Request) -> Any:
        """Read the known parameters. Others are let by: clients add their own to defeat caches."""
        known = kept_serializer(cls).fields
        return cls.read({k: v for k, v in request.query_params.dict().items() if k in known})


class PageQuery(Query):
    limit = serializers.IntegerField(min_value=1, max_value=MAX_LIMIT, default=DEFAULT_LIMIT)
    offset = serializers.IntegerField(min_value=0, max_value=10**9, default=0)


def next_page(request: Request, **changed: object) -> str:
    """The request's own address, with the parameters that lead on from it."""
    query = urlencode(sorted({**dict(request.GET.lists()), **changed}.items()), doseq=True)
    # The public address if one is set, since a proxy may drop the port from the Host header.
    return request.build_absolute_uri(f"{settings.PUBLIC_URL}{request.path}?{query}")


@cache
def page_of(item: type[StrictSerializer]) -> type[StrictSerializer]:
    """The schema of a page of `item`."""
    fields = {"results": item(many=True), "next": serializers.URLField(allow_null=True)}
    return type(f"{item.__name__.removesuffix('Serializer')}Page", (StrictSerializer,), fields)
