import logging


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
