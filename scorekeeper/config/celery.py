from urllib.parse import parse_qsl, urlencode, urlsplit

from django.conf import settings

from scorekeeper.imports import as_if_missing

# Its messages are JSON.
with as_if_missing("yaml"):
    from celery import Celery

# Two, so that slow background work never delays a bracket.
QUEUES = ("brackets", "background")
SOCKET_TIMEOUT = 0.5


def make_app() -> Celery:
    made = Celery("scorekeeper", set_as_current=False, fixups=[])
    timeouts = {"socket_timeout": SOCKET_TIMEOUT, "socket_connect_timeout": SOCKET_TIMEOUT}
    made.conf.update(
        broker_url=_checking_certificates(settings.REDIS_URL) or "memory://localhost/",
        # The in-memory broker is polled, by default only once a second.
        broker_transport_options=(
            {**timeouts, "max_retries": 0} if settings.REDIS_URL else {"polling_interval": 0.01}
        ),
        broker_connection_timeout=SOCKET_TIMEOUT,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_default_queue="background",
        task_ignore_result=True,
        task_publish_retry=False,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
    )
    return made


def _checking_certificates(url: str) -> str:
    """Celery accepts any certificate at a `rediss://` address, unless the address says not to."""
    parts = urlsplit(url)
    if parts.scheme != "rediss":
        return url
    options = {"ssl_cert_reqs": "required", **dict(parse_qsl(parts.query))}
    return parts._replace(query=urlencode(options)).geturl()


app = make_app()
