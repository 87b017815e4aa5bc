"""The OpenAPI schema, a page to browse it that needs no internet, and the kinds of problem."""

import json
from functools import cache
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from drf_spectacular.settings import spectacular_settings
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.errors import NotFoundError
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import lists, reads
from scorekeeper.web.api.parsing import ResponseSerializer
from scorekeeper.web.api.problems import TYPES
from scorekeeper.web.middleware import POLICY


@cache
def openapi() -> dict[str, Any]:
    """The schema. It is kept, because making it reads every route and serializer."""
    made = spectacular_settings.DEFAULT_GENERATOR_CLASS().get_schema(public=True)
    return dict(json.loads(json.dumps(made)))


class SchemaView(Endpoint):
    schema = None

    def get(self, request: Request) -> Response:
        return Response(openapi())


class Browse(Endpoint):
    schema = None

    def get(self, request: HttpRequest) -> HttpResponse:
        response = render(request, "web/api_docs.html")
        # Swagger UI sets styles on its elements.
        response["Content-Security-Policy"] = f"{POLICY}; style-src 'self' 'unsafe-inline'"
        return response


class ProblemTypeSerializer(ResponseSerializer):
    code = serializers.CharField()
    status = serializers.IntegerField()
    title = serializers.CharField()
    description = serializers.CharField()


def _problem_type(code: str) -> dict[str, object]:
    return {"code": code, "title": HTTPStatus(TYPES[code].status).phrase, **TYPES[code]._asdict()}


class ProblemTypes(Endpoint):
    @lists("list_problem_types", ProblemTypeSerializer)
    def get(self, request: Request) -> Response:
        return self.page(list(TYPES), _problem_type)


class ProblemTypeDetail(Endpoint):
    @reads("get_problem_type", ProblemTypeSerializer)
    def get(self, request: Request, code: str) -> Response:
        """Where a problem's `type` leads."""
        if code not in TYPES:
            raise NotFoundError("There is no such kind of problem.")
        return Response(_problem_type(code))
