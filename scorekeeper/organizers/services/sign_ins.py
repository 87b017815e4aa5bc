"""The limit on wrong passwords. It is counted in the database, so it holds across processes."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from scorekeeper.access.rate_limits import too_many
from scorekeeper.models import FailedSignIn

WINDOW = timedelta(minutes=5)
# Both count from one source only, so that nobody can lock an organizer out from elsewhere.
MOST_FOR_AN_ACCOUNT = 10
MOST_FOR_ALL_ACCOUNTS = 30


@contextmanager
def attempt(email: str, source: str) -> Iterator[None]:
    """Count the block as a failure unless it ends well, which forgives the earlier ones too.

    `source` is an address, or a browser that has signed in to this account before.
    """
    mine = FailedSignIn(account=keyed_digest(email.lower()), source=keyed_digest(source))
    # A flood is refused here, without a write.
    _check(mine)
    mine.save()
    # Guesses that were sent together all passed that check, but now they see each other.
    _check(mine)
    yield
    FailedSignIn.objects.filter(account=mine.account, source=mine.source).delete()


def keyed_digest(text: str) -> str:
    """A digest under the server's key: an address is too easy to guess for a plain one."""
    return hmac.new(settings.SECRET_KEY.encode(), f"sign-in {text}".encode(), "sha256").hexdigest()


def _check(mine: FailedSignIn) -> None:
    since = timezone.now() - WINDOW
    recent = FailedSignIn.objects.filter(source=mine.source, created_at__gt=since)
    others = recent.exclude(pk=mine.pk).order_by("-created_at")
    for failures, most in (
        (others.filter(account=mine.account), MOST_FOR_AN_ACCOUNT),
        (others, MOST_FOR_ALL_ACCOUNTS),
    ):
        if next_to_lapse := failures[most - 1 :].first():
            wait = next_to_lapse.created_at - since
            raise too_many("attempts to sign in", wait.total_seconds())
