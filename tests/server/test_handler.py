"""What an answered request leaves behind for the garbage collector."""

import gc

import pytest
from django.core.signals import request_finished, request_started
from django.http import HttpRequest, HttpResponse
from django.views import View
from rest_framework.request import Request

from scorekeeper.server.front.bridge import call_wsgi
from scorekeeper.server.front.handler import Handler

SCOPE = {"method": "GET", "query_string": b"", "http_version": "1.1", "scheme": "http"}


def parts_of_requests():
    kinds = (HttpRequest, HttpResponse, Request, View)
    return [each for each in gc.get_objects(generation=0) if issubclass(type(each), kinds)]


@pytest.mark.parametrize("path", ["/api/v1/problems/", "/"])
def test_a_request_is_freed_without_a_collection(db, monkeypatch, request, path):
    # They would close the test's connection.
    for signal in (request_started, request_finished):
        monkeypatch.setattr(signal, "receivers", [])
    handler = Handler()
    gc.collect(generation=0)
    gc.disable()
    request.addfinalizer(gc.enable)

    assert call_wsgi(handler, {**SCOPE, "path": path}, [], b"").status == 200

    assert parts_of_requests() == []
