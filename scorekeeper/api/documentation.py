"""The OpenAPI schema, and a page to browse it that needs no internet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from drf_spectacular.views import SpectacularAPIView
from rest_framework.renderers import JSONRenderer

from scorekeeper.config.middleware import POLICY


class SchemaView(SpectacularAPIView):
    renderer_classes = [JSONRenderer]


def browse(request: HttpRequest) -> HttpResponse:
    response = render(request, "scorekeeper/api_docs.html")
    # Swagger UI sets styles on its elements.
    response["Content-Security-Policy"] = f"{POLICY}; style-src 'self' 'unsafe-inline'"
    return response
