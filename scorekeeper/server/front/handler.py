"""Django's WSGI handler, with requests that are freed as soon as they are answered."""

from django.core.handlers.wsgi import WSGIHandler, WSGIRequest


class _Request(WSGIRequest):
    def close(self) -> None:
        """Its user and messages refer back to it, so all it holds would wait for a collection."""
        super().close()
        vars(self).clear()


class Handler(WSGIHandler):
    request_class = _Request
