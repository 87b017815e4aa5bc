import logging
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue


class Console(QueueHandler):
    """Writes to standard error from a thread of its own, so that no request waits for a terminal.

    Windows holds up every write to a console for as long as some of its text is selected.
    """

    def __init__(self) -> None:
        super().__init__(SimpleQueue())
        self.writer: QueueListener | None = QueueListener(self.queue, logging.StreamHandler())
        self.writer.start()

    def close(self) -> None:
        """Write what is waiting. Logging calls this at exit, and may call it twice."""
        if self.writer:
            self.writer.stop()
            self.writer = None
        super().close()


class WithoutPaths(logging.Filter):
    """Names a request by its route, because its path may be a secret link."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if record.name == "django.request" and request is not None:
            match = request.resolver_match
            route = f"/{match.route}" if match else "an address that was not looked up"
            record.msg = "%s on %s %s"
            record.args = (getattr(record, "status_code", "Failure"), request.method, route)
        return True
