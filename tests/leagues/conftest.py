from datetime import datetime

import pytest
from django.utils import timezone

from tests.leagues.steps import NEW_YORK
from tournaments.running.tasks import advance_what_is_owed


@pytest.fixture
def clock(club, wait):
    """The club is in New York on 1 March 2027. `clock(TIME)` sets its wall clock, and sweeps."""
    club.time_zone = NEW_YORK.key
    club.save()

    def set_to(text):
        moment = datetime.fromisoformat(text).replace(tzinfo=NEW_YORK)
        wait((moment - timezone.now()).total_seconds() / 60)
        advance_what_is_owed()

    wait(-timezone.now().microsecond / 60e6)
    set_to("2027-03-01T12:00")
    return set_to
